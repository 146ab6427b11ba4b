//! A request in, answers and changes out: battles with their records, views, lessons, advice and
//! the workshop. It has no socket, database, thread or clock, so a server and a page share it.
//!
//! ```
//! use brick_game::{Game, NewBattle, Reply, Request};
//! use brick_rules::Side;
//!
//! let asked: NewBattle = serde_json::from_str(
//!     r#"{"from": {"muster": {"scenario": "standard", "armies": ["crown", "crown"]}}}"#,
//! )?;
//! let mut game: Game = asked.into_game(None).unwrap();
//! let reply = game.reply(&[Side::Red], Request::Resign { version: 0 });
//! let Ok(Reply::Change(revision)) = reply else { panic!("red may resign") };
//!
//! // Nothing has changed until the caller has saved the revision and adopts it.
//! assert!(game.battle.turn().is_some());
//! game.adopt(*revision);
//! assert!(game.battle.turn().is_none());
//! # Ok::<(), serde_json::Error>(())
//! ```

#![allow(missing_docs, reason = "most of it is the fields of messages, which their names explain")]

// A module uses only those in the groups below its own.

mod local;
mod typescript;

mod listing;
mod new_battle;
mod reply;
pub mod study;
mod workshop;

mod advice;
mod protocol;

mod view;

mod game;

mod lesson;
mod muster;
mod secret;

pub mod problem;

pub use advice::{Hint, HintWanted, ReviewView, ReviewWanted, Reviewing};
pub use brick_kit::TableModels;
pub use game::{Clocks, Computer, Game, MOST_STEPS, Name, Player, Proposal, Revision, Seating};
pub use listing::{BattleProgress, Entry, Listed, Listing};
pub use local::{Kept, LocalGame, LocalReply};
pub use muster::{ArmyLimits, Content, Muster, Strangers};
pub use new_battle::{Created, NewBattle};
pub use protocol::{Answer, Attendance, Envelope, Greeting, Notice, Request};
pub use reply::Reply;
pub use secret::{Key, Secret, new_id};
pub use typescript::visit_types;
pub use view::{Catalog, Rulebook, ScenarioPreview, Terms, lessons};
pub use workshop::{TOOLS, Tool, built_in_files, open_file};
