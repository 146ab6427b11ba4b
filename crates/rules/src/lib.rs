//! The rules of Brick Conquest, and nothing else: no input, output, clocks or wording.
//!
//! `chapter/` holds the author's rules and our rulings on them, `house/` the house rules, and
//! `battle/` the machine that sequences both: an [`Order`] is checked, resolved with [`Dice`]
//! into [`Event`]s, and only those change the [`Battle`].

mod battle;
mod chapter;
mod dice;
mod geometry;
mod house;
mod judge;
mod model;
mod rule;

pub use battle::{
    Aim, Aims, Battle, Cause, Correction, Ending, Event, Flaw, Forces, ImpossibleEvent, Order,
    Outcome, Phase, PlacedFigure, PlacedUnit, Placing, Position, Refusal, Setup,
};
pub use chapter::{Arc, Attachment, Flight, FlightEnd, Muster, MusterFlaw};
pub use dice::{Dice, SeededDice};
pub use geometry::{BASE_RADIUS, Face, Facing, Inches, Point, Pose, Shape, TRAY_HALF};
pub use house::{
    Activation, Blow, BlowKind, Charge, Climb, Gait, Modifier, Mover, Odds, Posting, Reason,
    Reform, TargetOdds, Threat, Zone,
};
pub use judge::{Judgement, judge};
pub use model::*;
pub use rule::{Rule, RuleKind};
