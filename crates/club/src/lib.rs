//! A club night: who has come, who plays whom, and who leads. It has no socket, database or clock,
//! and no rule of battle. `docs/club.md` describes it.

#![allow(missing_docs, reason = "most of it is the fields of messages, which their names explain")]

mod view;

mod commands;
mod entry;

mod pairing;
mod standings;

mod event;

pub use commands::Command;
pub use entry::{Entry, NewEvent, admit};
pub use event::{Entrant, Event, GameResult, Round, System, Table};
pub use standings::Standing;
pub use view::EventView;
