//! How the bots play and what they advise, mostly in positions small enough to check by eye.

mod abilities;
mod allocation;
mod any_rules;
mod deploying;
mod fingerprint;
mod lore;
mod missions;
mod motives;
#[path = "../../../rules/tests/rules/support/numbers.rs"]
#[expect(dead_code, reason = "only its ruleset is wanted")]
mod numbers;
mod page;
mod reasons;
mod review;
mod squire;
mod table;
mod tactics;
