//! The things on the table and the numbers that govern them. No rule is decided here.

mod field;
mod figure;
mod ids;
mod limits;
mod profile;
mod ruleset;
mod stand;
mod unit;

pub use field::{Edge, Field, Slab, Wood};
pub use figure::{Figure, Status};
pub use ids::{FigureId, ProfileId, Side, UnitId, WallId};
pub(crate) use limits::Limits;
pub use limits::OutOfRange;
pub use profile::{Command, CommandModifier, Profile, Role, Shot, Skill};
pub use ruleset::{
    BattleRules, ChapterRules, ClimbRules, KnockBackRules, MoveRules, Ruleset, Rulings,
    ShootingRules, VictoryRules,
};
pub use stand::{Spot, Stand, StandId};
pub(crate) use unit::Filled;
pub use unit::{MOST_STEADY, Members, Place, Post, Unit};
