//! Rough reaches for a player's eye: upper bounds that ignore turning and obstacles.

use crate::geometry::tolerance::within;
use crate::{Battle, Fighter, Flight, Inches, Point, Pose, Shape, Stand, StandId, UnitId};

/// How far from its centre a stand could do harm in one activation.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Threat {
    /// By moving and then striking.
    pub melee: Inches,
    /// By shooting from where it stands, within its front arc.
    pub shot: Option<Inches>,
    /// Whether it must first be rid of a melee, as it is when its enemy withdraws or falls.
    pub engaged: bool,
}

impl Threat {
    /// What a steady stand threatens. An attached leader counts with his tray.
    pub fn of(battle: &Battle, stand: &Stand) -> Option<Self> {
        let unit = battle.unit(stand.unit);
        if !stand.steady || unit.attached.map(StandId::Base) == Some(stand.id) {
            return None;
        }
        let figures = battle.moving_with(stand.id);
        let ahead = |figure| {
            let offset = stand.spot.pose.local(battle.figure(figure).spot.at());
            if unit.attached == Some(figure) { offset.length() } else { offset.y }
        };
        let reaches = figures.clone().map(|it| ahead(it) + Fighter::of(battle, it).reach());
        let ranges = figures
            .clone()
            .filter_map(|it| Some(ahead(it) + Fighter::of(battle, it).shot()?.range));
        let moves = battle.rules().battle.actions - 1;
        let march = f64::from(moves) * battle.speed_of(figures);
        Some(Self {
            melee: march + reaches.reduce(f64::max)?,
            shot: ranges.reduce(f64::max),
            engaged: battle.is_engaged(stand),
        })
    }
}

impl Flight {
    /// The units with room for the fugitive whose moves left in this round could take them into
    /// his run (A16).
    pub fn catchers(self, battle: &Battle) -> impl Iterator<Item = UnitId> {
        let (from, to) = (battle.figure(self.figure).spot.at(), self.to.at());
        let path = Shape::Block(
            Pose::new(from.midpoint(to), self.edge.facing()),
            Point::new(0.0, from.distance(to) / 2.0),
        );
        battle.units_of(battle.side_of(self.figure)).filter(move |&unit| {
            let Some(anchor) = battle.anchor(unit) else { return false };
            let acting = battle.activation().filter(|it| it.unit == unit);
            let actions = acting.map_or(battle.rules().battle.actions, |it| it.left);
            let moves = if battle.is_engaged(&anchor) { actions.min(1) } else { actions };
            let speed = battle.speed_of(battle.moving_with(anchor.id));
            battle.is_waiting(unit)
                && battle.has_room(unit, self.figure)
                && within(
                    anchor.shape().gap(&path) - battle.profile(self.figure).radius(),
                    f64::from(moves) * speed,
                )
        })
    }
}
