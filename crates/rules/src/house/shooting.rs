//! H9: range, sight and cover. The front arc and the choice of target are as in melee.

use super::meeting::Meeting;
use crate::geometry::tolerance::within;
use crate::{Battle, Blow, FigureId, Inches, Point, Reason, Refusal, Shot, Stand};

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
        battle.check_line_of_fire(figure, own, enemy)
    }

    /// Battlements cover against the ground, and terrain may cover against anyone.
    pub(super) fn add_ground_of_shot(&self, blow: &mut Blow) {
        let Self { battle, own, enemy, .. } = *self;
        let ((from, to), rules) = (battle.line(blow.striker, enemy), battle.rules().shooting);
        if battle.is_high(own.spot) && !battle.is_high(enemy.spot) {
            blow.add(Reason::Height, rules.height);
        }
        let is_below = own.spot.wall.is_none() && enemy.spot.wall.is_some();
        if is_below || battle.has_cover(from, to, [own.spot, enemy.spot]) {
            blow.add(Reason::Cover, rules.cover);
        }
    }
}

impl Battle {
    /// From a figure's centre to the nearest point of a stand.
    fn line(&self, figure: FigureId, to: &Stand) -> (Point, Point) {
        let from = self.figure(figure).spot.at();
        (from, to.shape().nearest_point(from))
    }

    /// He shoots over his own unit, and a shot to or from a height passes over those below.
    pub(super) fn check_line_of_fire(
        &self,
        figure: FigureId,
        own: &Stand,
        enemy: &Stand,
    ) -> Result<(), Refusal> {
        let (from, to) = self.line(figure, enemy);
        let high = self.is_high(own.spot) || self.is_high(enemy.spot);
        let hides = |it: &&Stand| {
            it.unit != own.unit
                && it.id != enemy.id
                && (!high || self.is_high(it.spot))
                && it.blocks(from, to, 0.0)
        };
        match self.stands().iter().find(hides) {
            Some(screen) => Err(Refusal::NoSight { figure, stand: screen.id }),
            None => self.check_sight(figure, own, enemy),
        }
    }

    /// That no wall and no terrain hides a stand from a figure.
    pub(super) fn check_sight(
        &self,
        figure: FigureId,
        own: &Stand,
        other: &Stand,
    ) -> Result<(), Refusal> {
        let (from, to) = self.line(figure, other);
        if self.wall_between(from, to, [own.spot.wall, other.spot.wall]) {
            return Err(Refusal::WallBetween { figure });
        }
        let hiding = self.hiding(from, to, [own.spot, other.spot]);
        hiding.map_or(Ok(()), |area| Err(Refusal::AreaBetween { figure, area }))
    }
}
