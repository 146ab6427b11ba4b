//! H9: range, sight and cover. The front arc and the choice of target are as in melee.

use super::meeting::Meeting;
use crate::geometry::tolerance::within;
use crate::{FigureId, Inches, Refusal, Shape, Shot, Stand};

impl Meeting<'_> {
    pub(super) fn may_shoot(
        &self,
        figure: FigureId,
        Shot { range, .. }: Shot,
        distance: Inches,
    ) -> Result<(), Refusal> {
        let Self { battle, own, enemy, .. } = *self;
        if !within(distance, range) {
            return Err(Refusal::OutOfRange { figure, distance, range });
        }
        if self.is_own_engaged() {
            return Err(Refusal::EngagedShooter { figure });
        }
        if self.is_enemy_engaged() {
            return Err(Refusal::IntoMelee { stand: enemy.id });
        }
        let from = battle.figure(figure).spot.at();
        let to = enemy.shape().nearest_point(from);
        // He shoots over his own unit, and a shot to or from a wall passes over the ground.
        let high = own.spot.wall.or(enemy.spot.wall).is_some();
        let hides = |it: &&Stand| {
            it.unit != own.unit
                && it.id != enemy.id
                && (it.spot.wall.is_some() || !high)
                && it.blocks(from, to, 0.0)
        };
        if let Some(screen) = battle.stands().iter().find(hides) {
            return Err(Refusal::NoSight { figure, stand: screen.id });
        }
        if battle.wall_between(from, to, [own.spot.wall, enemy.spot.wall]) {
            return Err(Refusal::WallBetween { figure });
        }
        Ok(())
    }

    /// Battlements cover against the ground. A wood covers those in it, and those behind it
    /// unless the shooter is in it himself.
    pub(super) fn has_cover(&self, figure: FigureId) -> bool {
        let Self { battle, own, enemy, .. } = *self;
        let from = battle.figure(figure).spot.at();
        let to = enemy.shape().nearest_point(from);
        let mut woods = battle.field().woods.iter().map(|wood| Shape::Disc(wood.at, wood.radius));
        (own.spot.wall.is_none() && enemy.spot.wall.is_some())
            || woods.any(|wood| {
                let holds = |stand: &Stand| within(wood.distance_to(stand.spot.at()), 0.0);
                holds(enemy) || (!holds(own) && wood.blocks(from, to, 0.0))
            })
    }
}
