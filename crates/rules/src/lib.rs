//! The rules of Brick Conquest, and nothing else: no input, output, clocks or wording.
//!
//! `chapter/` holds the author's rules and our rulings on them, `house/` the house rules, and
//! `battle/` the machine that sequences both: an [`Order`] is checked, resolved with [`Dice`]
//! into [`Event`]s, and only those change the [`Battle`].
//!
//! ```
//! use brick_rules::{Aim, Battle, Event, FigureId, Order, Setup, UnitId};
//!
//! // A red pair touches the flank of a blue box. `brick-files` makes setups from people's files.
//! let file = std::fs::read_to_string("tests/flank.toml").unwrap();
//! let setup: Setup = toml::from_str(&file).unwrap();
//! let (mut battle, mut log) = (Battle::new(&setup).unwrap(), Vec::new());
//! let mut dice = || 3;
//! battle.begin(&mut dice, &mut log);
//!
//! let (striker, target) = (FigureId(0), FigureId(2));
//! let aims = [Aim { striker, target }].into_iter().collect();
//! battle.play(&Order::Attack { unit: UnitId(0), aims }, &mut dice, &mut log).unwrap();
//! // With the flank's +1, a 3 reaches a defence of 4.
//! assert!(log.contains(&Event::Wounded { figure: target, wounds: 1, left: 1 }));
//! ```

mod battle;
mod chapter;
mod dice;
mod geometry;
mod house;
mod judge;
mod model;
mod rule;

pub use battle::{
    Aim, Aims, Battle, Cause, Correction, Ending, Event, Flaw, Forces, Ground, ImpossibleEvent,
    Offers, Order, Outcome, Phase, PlacedFigure, PlacedUnit, Placing, Position, Refusal, Setup,
    Token,
};
pub use chapter::{Attachment, FacingArc, Flight, FlightEnd, Muster, MusterFlaw, face_towards};
pub use dice::{Dice, SeededDice};
pub use geometry::{BASE_RADIUS, Face, Facing, Inches, Point, Pose, Shape, TRAY_HALF};
pub use house::{
    Activation, Attempt, Blow, BlowKind, Charge, Climb, Defeat, Encounter, Fighter, Gait,
    GoalState, Modifier, Mover, Odds, PartingBlow, Posting, Prowess, Reason, Reform, Rout, Target,
    TargetOdds, Threat, Zone, hire,
};
pub use judge::{Judgement, judge};
pub use model::{
    Ability, AbilityId, Area, AreaId, Arrival, BattleRules, ChapterRules, ClimbRules, Command,
    CommandModifier, Covers, Deed, Does, Edge, Effect, Field, Figure, FigureId, Gives, Goal,
    GoalKind, KnockBackRules, Lang, Lore, MOST_STEADY, Members, Misfit, Mission, MoveRules,
    OutOfRange, Place, Post, Profile, ProfileId, Rank, Role, Ruleset, Rulings, ShootingRules, Shot,
    Side, Slab, Spot, Stand, StandId, Status, Terrain, TerrainLook, Text, Unfit, Unit, UnitId,
    VictoryRules, WallId, When,
};
pub use rule::{Rule, RuleKind};
