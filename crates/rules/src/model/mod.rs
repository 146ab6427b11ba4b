//! The things on the table and the numbers that govern them. No rule is decided here.

mod ability;
mod deed;
mod field;
mod figure;
mod ids;
mod limits;
mod lore;
mod misfit;
mod mission;
mod profile;
mod ruleset;
mod stand;
mod stored;
mod terrain;
mod text;
mod unit;

pub use ability::{Ability, Covers, Effect, Gives, Rank, When};
pub use deed::{Deed, Does};
pub use field::{Edge, Field, Slab};
pub use figure::{Figure, Status};
pub use ids::{AbilityId, AreaId, FigureId, ProfileId, Side, UnitId, WallId};
pub(crate) use limits::Limits;
pub use limits::OutOfRange;
pub use lore::Lore;
pub(crate) use misfit::Misfits;
pub use misfit::{Misfit, Unfit};
pub use mission::{Arrival, Goal, GoalKind, Mission};
pub use profile::{Command, CommandModifier, Profile, Role, Shot};
pub use ruleset::{
    BattleRules, ChapterRules, ClimbRules, KnockBackRules, MoveRules, Ruleset, Rulings,
    ShootingRules, VictoryRules,
};
pub use stand::{Spot, Stand, StandId};
pub use terrain::{Area, Terrain, TerrainLook};
pub use text::{Lang, Text};
pub(crate) use unit::Filled;
pub use unit::{MOST_STEADY, Members, Place, Post, Unit};
