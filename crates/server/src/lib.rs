//! Serves the game to browsers. It keeps battles and carries orders; every rule is the engine's.
//!
//! ```
//! use brick_server::{Clock, Config, Folder, Limits, Server};
//!
//! let folder = tempfile::tempdir()?;
//! let server = Server::bind(Config {
//!     listen: "127.0.0.1:0".parse()?,
//!     data: Some(folder.path().into()),
//!     public: None,
//!     lang: brick_text::Lang::En,
//!     limits: Limits::default(),
//!     clock: Clock::default(),
//! })
//! .unwrap();
//! assert!(server.url().starts_with("http://127.0.0.1:"));
//!
//! let data = Folder::at(Some(folder.path())).unwrap();
//! assert_eq!(data.backup(&folder.path().join("copy.sqlite")), Ok(0));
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

mod club;

mod battles;
mod lab;

mod room;

mod fair_play;

mod resources;

mod store;

mod pool;

mod clock;
mod limits;
mod lock;

pub use clock::Clock;
pub use http::PublicUrl;
pub use limits::{LabLimits, Limits};
pub use server::{Config, Server};
pub use store::{Folder, Salvaged, running_owner_secret};
