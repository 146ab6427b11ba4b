//! Studies of small, quick battles.

mod answers;
mod counting;
mod merging;
mod running;
mod support;
