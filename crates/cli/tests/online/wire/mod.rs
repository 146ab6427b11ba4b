//! A small client of the protocol, shared by the crash test and the load benchmark.

mod duel;
mod server;
mod socket;

pub use duel::{Duel, Seats};
pub use server::{Api, Server};

/// The connection broke. Anything else that goes wrong is a panic, so it is never taken for a crash.
#[derive(Debug)]
pub struct Lost;

impl<E: std::error::Error> From<E> for Lost {
    fn from(_: E) -> Self {
        Self
    }
}
