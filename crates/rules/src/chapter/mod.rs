//! The author's rules (A1 to A16) and our rulings on them (R1 to R15), a file to a subject.
//! `docs/rule-map.md` leads from each to its code and its test.

mod abandonment;
mod arcs;
mod command;
mod flight;
mod formation;
mod melee;
mod muster;
mod rejoining;
mod stands;

pub use arcs::{FacingArc, face_towards};
pub use flight::{Flight, FlightEnd};
pub(crate) use melee::is_in_front;
pub use muster::{Attachment, Muster, MusterFlaw};
