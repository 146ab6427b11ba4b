//! Serves the game to browsers. It keeps battles and carries orders; every rule is the engine's.

mod game;
mod hall;
mod http;
mod lesson;
mod new_battle;
mod protocol;
mod room;
mod server;
#[cfg(test)]
mod typescript;
mod view;

pub use server::{Config, Server};
