//! The built server, played against through its protocol.

mod crash;
mod example_bot;
mod wire;
