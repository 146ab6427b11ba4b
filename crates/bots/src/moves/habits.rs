//! The squire's shorter lists. They leave out moves that he would hardly ever choose.

use brick_rules::{Face, Pose, StandId, face_towards};

use super::Moves;
use crate::route::Route;
use crate::survey::nearest_enemy;

impl Moves<'_> {
    /// At the side of each enemy that is towards him, and with `goes_round` at any side of a tray.
    pub(crate) fn plain_charges(&mut self, goes_round: bool) {
        let mover = self.mover;
        for enemy in mover.within_charge() {
            let near = [face_towards(enemy.spot.pose, self.own.spot.at())];
            let is_tray = matches!(enemy.id, StandId::Tray(_));
            let faces = if goes_round && is_tray { &Face::ALL[..] } else { &near };
            faces.iter().filter_map(|&it| mover.charge(enemy, it)).for_each(|to| self.add(to));
        }
    }

    /// On the spot, to face each enemy who is in contact with a flank or the rear.
    pub(crate) fn turns_at_bay(&mut self) {
        let (battle, own) = (self.battle, self.own);
        for enemy in battle.engaging(own) {
            let face = face_towards(own.spot.pose, enemy.spot.at());
            self.add(Pose::new(own.spot.at(), own.spot.pose.facing.out_of(face)));
        }
    }

    pub(crate) fn plain_marches(&mut self, route: &Route) {
        if let Some((way, most)) = self.strides(route).filter(|_| self.poses.is_empty()) {
            self.edging(way, most);
        }
    }

    /// Whether the nearest enemy is outside its front arc.
    pub(crate) fn is_askew(&self) -> bool {
        let nearest = nearest_enemy(self.battle, self.own);
        nearest.is_some_and(|it| face_towards(self.own.spot.pose, it.spot.at()) != Face::Front)
    }
}
