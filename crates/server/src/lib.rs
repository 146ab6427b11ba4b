//! Serves the game to browsers. It keeps battles and carries orders; every rule is the engine's.

mod advice;
mod answer;
mod game;
mod hall;
mod http;
mod lab;
mod lesson;
mod limits;
mod mine;
mod muster;
mod new_battle;
mod pool;
mod problem;
mod protocol;
mod real_table;
mod room;
mod seating;
mod secret;
mod server;
mod site;
mod store;
#[cfg(test)]
mod typescript;
mod view;
mod workshop;

pub use limits::{LabLimits, Limits};
pub use server::{Config, Server};
pub use site::PublicUrl;
pub use store::{Backup, backup};
