//! Studies of small, quick battles.

mod answers;
mod armies;
mod counting;
mod merging;
mod missions;
mod running;
mod samples;
mod support;
