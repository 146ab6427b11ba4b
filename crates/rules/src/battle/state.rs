//! The state of a battle, and ways to read it.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Index;
use crate::model::Filled;
use crate::{
    Activation, Aims, BASE_RADIUS, Field, Figure, FigureId, Lore, Mission, Profile, Ruleset, Side,
    Spot, Stand, StandId, Status, Token, Unit, UnitId,
};

/// How far a battle has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "phase", rename_all = "kebab-case")]
pub enum Phase {
    /// Units are being put on the table.
    Deployment,
    /// Rounds are being played.
    Play,
    /// It has ended.
    Over(Outcome),
}

/// How a battle ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[schemars(inline)]
pub struct Outcome {
    /// None for a draw.
    pub winner: Option<Side>,
    /// Why it ended.
    pub ending: Ending,
}

/// Why a battle ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Ending {
    /// The last round was played.
    Points,
    /// A side has no figures left.
    WipedOut,
    /// A player gave up.
    Resigned,
    /// A goal decided it.
    Mission,
}

/// What never changes during a battle, shared among its copies.
#[derive(Debug, PartialEq)]
pub(super) struct Fixed {
    pub rules: Ruleset,
    pub profiles: Vec<Profile>,
    pub lore: Lore,
    pub field: Field,
    pub mission: Mission,
    pub index: Index,
}

/// A battle: small, flat and cheap to copy. It holds no dice, and no names but its lore's.
///
/// Orders are found through [`Battle::offers`], [`Battle::mover`] and [`Battle::zone`]. An answer
/// with a type of its own is asked of that type, as in [`crate::Blow::of`].
///
/// Ids are indexes. [`Battle::check`], [`Battle::play`], [`Battle::mover`] and
/// [`Battle::replay`] refuse unknown ones; the plain readers expect ids of this battle.
#[derive(Debug, PartialEq)]
pub struct Battle {
    pub(super) fixed: std::sync::Arc<Fixed>,
    pub(super) figures: Vec<Figure>,
    pub(super) units: Vec<Unit>,
    /// Follows from the two above, red's first. Kept because nearly every rule scans it.
    pub(super) stands: Vec<Stand>,
    pub(super) red_stands: usize,
    pub(super) tokens: Vec<Token>,
    pub(super) progress: Progress,
}

/// Whose turn it is, and what is half done.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Progress {
    pub phase: Phase,
    pub round: u8,
    /// Who began this round.
    pub first: Side,
    pub turn: Side,
    pub activation: Option<Activation>,
    pub aims: Aims,
    pub score: [u32; 2],
    /// The rank in listed order of the next figure to join a unit.
    pub next_listed: u32,
}

impl Clone for Battle {
    fn clone(&self) -> Self {
        Self {
            fixed: self.fixed.clone(),
            figures: self.figures.clone(),
            units: self.units.clone(),
            stands: self.stands.clone(),
            red_stands: self.red_stands,
            tokens: self.tokens.clone(),
            progress: self.progress.clone(),
        }
    }

    /// Allocates nothing, which is what a bot's scratch copy wants.
    fn clone_from(&mut self, source: &Self) {
        if !std::sync::Arc::ptr_eq(&self.fixed, &source.fixed) {
            self.fixed = source.fixed.clone();
        }
        self.figures.clone_from(&source.figures);
        self.units.clone_from(&source.units);
        self.stands.clone_from(&source.stands);
        self.red_stands = source.red_stands;
        self.tokens.clone_from(&source.tokens);
        self.progress.clone_from(&source.progress);
    }
}

impl Battle {
    /// The numbers and switches it is played by.
    pub fn rules(&self) -> &Ruleset {
        &self.fixed.rules
    }

    /// The table.
    pub fn field(&self) -> &Field {
        &self.fixed.field
    }

    /// Its abilities and kinds of terrain.
    pub fn lore(&self) -> &Lore {
        &self.fixed.lore
    }

    /// What is asked beyond flags and losses.
    pub fn mission(&self) -> &Mission {
        &self.fixed.mission
    }

    #[inline]
    pub(crate) fn index(&self) -> &Index {
        &self.fixed.index
    }

    /// How far it has got.
    pub fn phase(&self) -> Phase {
        self.progress.phase
    }

    /// From 1; 0 during deployment.
    pub fn round(&self) -> u8 {
        self.progress.round
    }

    pub(crate) fn first(&self) -> Side {
        self.progress.first
    }

    /// The side that gives the next order; none once it is over.
    pub fn turn(&self) -> Option<Side> {
        (!matches!(self.phase(), Phase::Over(_))).then_some(self.progress.turn)
    }

    /// The activation that is under way.
    pub fn activation(&self) -> Option<Activation> {
        self.progress.activation
    }

    /// Targets picked for an attack that has not been rolled yet.
    pub fn aims(&self) -> &Aims {
        &self.progress.aims
    }

    /// A side's victory points.
    pub fn score(&self, side: Side) -> u32 {
        self.progress.score[side.index()]
    }

    /// A figure.
    pub fn figure(&self, id: FigureId) -> &Figure {
        &self.figures[id.index()]
    }

    /// A figure's numbers.
    #[inline]
    pub fn profile(&self, figure: FigureId) -> &Profile {
        &self.fixed.profiles[self.figure(figure).profile.index()]
    }

    /// A figure's side.
    pub fn side_of(&self, figure: FigureId) -> Side {
        self.unit(self.figure(figure).unit).side
    }

    /// A unit.
    pub fn unit(&self, id: UnitId) -> &Unit {
        &self.units[id.index()]
    }

    /// Whether a unit has yet to deploy, and its time has come and is not over.
    pub(crate) fn is_due(&self, id: UnitId) -> bool {
        let unit = self.unit(id);
        let is_over = unit.arrives == 0 && self.phase() != Phase::Deployment;
        !unit.deployed && unit.arrives <= self.round() && !is_over
    }

    /// Every figure, on the table or not.
    pub fn figure_ids(&self) -> impl Iterator<Item = FigureId> + Clone + use<> {
        (0..self.figures.len() as u16).map(FigureId)
    }

    /// Every unit, in listed order.
    pub fn unit_ids(&self) -> impl Iterator<Item = UnitId> + Clone + use<> {
        (0..self.units.len() as u16).map(UnitId)
    }

    /// A side's units, in listed order.
    pub fn units_of(&self, side: Side) -> impl Iterator<Item = UnitId> + Clone {
        self.unit_ids().filter(move |&unit| self.unit(unit).side == side)
    }

    /// Every Abandoned figure.
    pub fn fugitives(&self) -> impl Iterator<Item = FigureId> + Clone {
        self.stands.iter().filter_map(|stand| match stand.id {
            StandId::Base(figure) if !stand.steady => Some(figure),
            _ => None,
        })
    }

    /// Every stand on the table.
    pub fn stands(&self) -> &[Stand] {
        &self.stands
    }

    /// A side's stands.
    #[inline]
    pub fn stands_of(&self, side: Side) -> &[Stand] {
        let (red, blue) = self.stands.split_at(self.red_stands);
        if side == Side::Red { red } else { blue }
    }

    /// The stands of a unit's steady members.
    #[inline]
    pub fn steady_stands(&self, id: UnitId) -> impl Iterator<Item = &Stand> + Clone {
        let unit = self.unit(id);
        let count = usize::from(unit.tray.is_some())
            + unit.steady.len().saturating_sub(unit.places.iter().flatten().count());
        self.stands_of(unit.side).iter().filter(move |it| it.unit == id && it.steady).take(count)
    }

    /// A stand, if it is on the table.
    #[inline]
    pub fn stand(&self, id: StandId) -> Option<Stand> {
        match id {
            StandId::Tray(unit) => {
                let found = self.units.get(unit.index()).filter(|it| it.deployed)?;
                let (side, spot) = (found.side, found.tray?);
                Some(Stand { id, unit, side, spot, steady: true, radius: BASE_RADIUS })
            }
            StandId::Base(figure) => {
                let on_base = |it: &&Figure| it.is_on_table() && it.place.is_none();
                Some(self.on_base(figure, self.figures.get(figure.index()).filter(on_base)?.spot))
            }
        }
    }

    /// The stand that a figure would be, on his own base at a spot.
    #[inline]
    pub(crate) fn on_base(&self, id: FigureId, spot: Spot) -> Stand {
        let Figure { unit, status, .. } = *self.figure(id);
        let (side, steady) = (self.unit(unit).side, status != Status::Fugitive);
        Stand { id: StandId::Base(id), unit, side, spot, steady, radius: self.profile(id).radius() }
    }

    /// The figures that a stand holds.
    #[inline]
    pub fn figures_on(&self, stand: StandId) -> impl Iterator<Item = FigureId> + Clone + use<> {
        let places = match stand {
            StandId::Tray(unit) => self.unit(unit).places,
            StandId::Base(figure) => [Some(figure), None, None, None],
        };
        Filled::new(places, None)
    }

    /// The stand that a figure is on: his tray or his own base.
    pub fn stand_of(&self, id: FigureId) -> Option<Stand> {
        let figure = self.figures.get(id.index())?;
        self.stand(if figure.place.is_some() {
            StandId::Tray(figure.unit)
        } else {
            StandId::Base(id)
        })
    }
}
