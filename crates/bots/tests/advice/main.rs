//! Advice, in positions small enough to check by eye.

mod motives;
#[path = "../../../rules/tests/rules/support/numbers.rs"]
#[expect(dead_code, reason = "only its ruleset is wanted")]
mod numbers;
mod review;
mod table;
mod tactics;
