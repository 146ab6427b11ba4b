//! How the bots play.

mod allocation;
mod any_rules;
mod fingerprint;
mod squire;
