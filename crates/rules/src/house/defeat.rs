//! H21: a tray that loses half its figures to one melee attack gives ground, or breaks.

use arrayvec::ArrayVec;
use serde::Serialize;
use ts_rs::TS;

use super::knock_back::Throw;
use crate::battle::Resolver;
use crate::geometry::tolerance::within;
use crate::{
    Battle, Blow, BlowKind, Event, FacingArc, FigureId, Inches, MOST_STEADY, Point, Role, Slab,
    Spot, Stand, StandId, UnitId,
};

/// The trays that an attack's strikes have hit, as they stood before it.
#[derive(Default)]
pub(super) struct Struck(ArrayVec<Tray, MOST_STEADY>);

struct Tray {
    unit: UnitId,
    figures: usize,
    is_outflanked: bool,
}

impl Struck {
    pub(super) fn note_hit(&mut self, battle: &Battle, blow: &Blow) {
        let target = battle.figure(blow.target);
        if blow.kind != BlowKind::Strike || target.place.is_none() {
            return;
        }
        let (unit, is_outflanked) = (target.unit, blow.arc != FacingArc::Front);
        match self.0.iter_mut().find(|it| it.unit == unit) {
            Some(tray) => tray.is_outflanked |= is_outflanked,
            None => {
                let figures = battle.unit(unit).boxed().count();
                self.0.push(Tray { unit, figures, is_outflanked });
            }
        }
    }
}

impl Battle {
    /// Straight back, and on past any friends that it would end on. An enemy, a wall or an edge
    /// leaves it nowhere to go.
    fn retreat_of(&self, tray: &Stand) -> Option<(Spot, Inches)> {
        const STEP: Inches = 0.25;
        const MOST_STEPS: u8 = 16;
        let (from, half) = (tray.spot.at(), tray.half());
        let leader = self.unit(tray.unit).attached.map(StandId::Base);
        let goes_too = |it: &Stand| it.id == tray.id || Some(it.id) == leader;
        let is_open = |&(to, _): &(Spot, Inches)| {
            let bars = |wall: &Slab| to.wall.is_none() && wall.shape().blocks(from, to.at(), half);
            !self.stands_of(tray.side.enemy()).iter().any(|it| it.blocks(from, to.at(), half))
                && !self.field().walls.iter().any(bars)
                && (to.wall.is_some() || self.barrier_across(from, to.at(), half).is_none())
        };
        let lengths =
            (0..=MOST_STEPS).map(|it| self.rules().knock_back.tray + STEP * f64::from(it));
        let spots = lengths.map(|length| (tray.spot.shifted(Point::NEG_Y * length), length));
        spots.take_while(is_open).find(|&(to, _)| {
            self.room_for(&tray.moved(to.pose).shape(), goes_too) == Ok(to.wall)
                && self.check_post(tray.unit, to).is_ok()
        })
    }

    fn is_beaten(&self, before: &Tray, mut left: impl Iterator<Item = FigureId> + Clone) -> bool {
        2 * left.clone().count() <= before.figures
            && left.all(|it| self.profile(it).role != Role::Monster)
    }
}

/// What would become of a tray if an attack beat it, as the table stands before the dice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Defeat {
    /// Whose it is.
    pub unit: UnitId,
    /// How many of its figures must be killed or thrown off it.
    pub losses: usize,
    /// Whether it has a monster, who must be among them.
    pub monster: bool,
    /// What it then does.
    pub rout: Rout,
}

/// What a beaten tray does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Rout {
    /// It has room behind it.
    GivesGround,
    /// It breaks, being struck in the flank or the rear.
    Outflanked,
    /// It breaks, having nowhere to go.
    Cornered,
}

impl Defeat {
    /// The trays at which enough of some blows are aimed to beat them.
    pub fn risked(battle: &Battle, blows: &[Blow]) -> Vec<Self> {
        if within(battle.rules().knock_back.tray, 0.0) {
            return Vec::new();
        }
        let mut struck = Struck::default();
        blows.iter().take(MOST_STEADY).for_each(|it| struck.note_hit(battle, it));
        let defeat = |before: &Tray| {
            let (unit, boxed) = (before.unit, battle.unit(before.unit).boxed());
            let spared = boxed.clone().filter(|&it| blows.iter().all(|blow| blow.target != it));
            let tray = battle.stand(StandId::Tray(unit))?;
            let monsters = boxed.filter(|&it| battle.profile(it).role == Role::Monster).count();
            let rout = match battle.retreat_of(&tray) {
                _ if before.is_outflanked => Rout::Outflanked,
                Some(_) => Rout::GivesGround,
                None => Rout::Cornered,
            };
            let losses = before.figures.div_ceil(2).max(monsters);
            battle.is_beaten(before, spared).then_some(Self {
                unit,
                losses,
                monster: monsters > 0,
                rout,
            })
        };
        struck.0.iter().filter_map(defeat).collect()
    }
}

impl Resolver<'_> {
    /// H21, once the dead are removed and the wounded are thrown.
    pub(super) fn settle_melee(&mut self, struck: &Struck) {
        let Some(winner) = self.activation() else { return };
        if within(self.rules().knock_back.tray, 0.0) {
            return;
        }
        let mut has_won = false;
        for before in &struck.0 {
            if self.is_beaten(before, self.unit(before.unit).boxed()) {
                self.drive_off(before);
                has_won = true;
            }
        }
        if has_won {
            self.emit(Event::Prevailed { unit: winner.unit });
            self.emit(Event::Acted(winner.with_one_more_action()));
        }
    }

    fn drive_off(&mut self, &Tray { unit, is_outflanked, .. }: &Tray) {
        let Some(tray) = self.stand(StandId::Tray(unit)) else { return };
        if let Some((to, distance)) = (!is_outflanked).then(|| self.retreat_of(&tray)).flatten() {
            return self.emit(Event::GaveGround { unit, to, distance });
        }
        self.emit(Event::Broke { unit, outflanked: is_outflanked });
        let throw = Throw::outwards(tray.spot.at(), self.rules().knock_back.scatter);
        for figure in self.unit(unit).boxed() {
            self.knock_back(figure, throw);
        }
    }
}
