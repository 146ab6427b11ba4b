//! How the bots play.

mod allocation;
mod fingerprint;
mod squire;
