//! Serves the game to browsers. It keeps battles and carries orders; every rule is the engine's.
//!
//! ```
//! use brick_server::{Config, Limits, Server, backup};
//!
//! let folder = tempfile::tempdir()?;
//! let server = Server::bind(Config {
//!     listen: "127.0.0.1:0".parse()?,
//!     data: Some(folder.path().into()),
//!     public: None,
//!     lang: brick_text::Lang::En,
//!     limits: Limits::default(),
//! })
//! .unwrap();
//! assert!(server.url().starts_with("http://127.0.0.1:"));
//!
//! let copy = backup(Some(folder.path()), &folder.path().join("copy.sqlite")).unwrap();
//! assert_eq!(copy.battles, 0);
//!
//! // `run` would serve until Ctrl+C.
//! server.run_until(async {});
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// A module uses only those in the groups below its own.

mod server;
#[cfg(test)]
mod typescript;

mod http;

mod hall;
mod lab;
mod workshop;

mod room;

mod fair_play;

mod advice;
mod protocol;
mod venue;

mod store;
mod view;

mod game;

mod lesson;
mod muster;
mod pool;
mod secret;

mod limits;
mod lock;
mod problem;

pub use http::PublicUrl;
pub use limits::{LabLimits, Limits};
pub use server::{Config, Server};
pub use store::{Backup, backup, running_owner_secret};
