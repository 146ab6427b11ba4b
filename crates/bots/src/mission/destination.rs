//! Where a task sends a unit.

use brick_rules::{Battle, Face, Facing, FigureId, Inches, Point, Slab, Stand};

use super::{Duty, Task, inside, stand_of, whereabouts};
use crate::goal::{Goal, open_side};
use crate::survey::{far_corner, is_roomy, least};

/// An enemy this near to what is guarded is gone for.
const ALARM: Inches = 10.0;
/// How far out from it the guards stand.
const CORDON: Inches = 4.0;
/// One who is sheltering flees no farther than this from the enemy.
const SAFE: Inches = 14.0;

impl Task {
    pub(crate) fn destination(&self, battle: &Battle, own: &Stand) -> Goal {
        let here = own.spot.at();
        let found = match self.duty {
            Duty::Hold(zone) => {
                Some(Goal::near(zone.at, (zone.width.min(zone.depth) / 2.0 - 1.5).max(0.0)))
            }
            Duty::Reach(zone) => Some(Goal::near(inside(&zone, here), 0.0)),
            Duty::Bar(zone) => bar(battle, own, &zone),
            Duty::Hunt(figure) => hunt(battle, own, figure),
            Duty::Guard(figure) => {
                guard(battle, own, figure, battle.mission().goals[self.goal].zone)
            }
            Duty::Shelter(_) => refuge(battle, own),
        };
        found.unwrap_or(Goal::near(here, 0.0))
    }
}

/// The enemy's units, those to come among them only until some are on the table.
fn foes(battle: &Battle, own: &Stand) -> impl Iterator<Item = Stand> + Clone {
    let is_empty = battle.round() == 0 || battle.stands_of(own.side.enemy()).is_empty();
    let units = battle.units_of(own.side.enemy());
    units
        .filter(move |&it| is_empty || battle.unit(it).deployed)
        .flat_map(|it| whereabouts(battle, it))
}

fn bar(battle: &Battle, own: &Stand, zone: &Slab) -> Option<Goal> {
    let away = |it: &Stand| zone.shape().distance_to(it.spot.at());
    let foremost = least(foes(battle, own).map(|it| (it, away(&it))))?;
    let (at, enemy) = (inside(zone, foremost.spot.at()), foremost.spot.at());
    Some(if away(&foremost) < ALARM {
        Goal::against(own, &foremost)
    } else {
        Goal::near(at.midpoint(enemy), CORDON)
    })
}

/// One in the second rank is best come at from a side.
fn hunt(battle: &Battle, own: &Stand, figure: FigureId) -> Option<Goal> {
    let enemy = stand_of(battle, figure)?;
    let is_close = own.spot.at().distance(enemy.spot.at()) < ALARM
        && !battle.is_cut_off(own.spot, enemy.spot.at());
    let is_behind = is_close && !battle.exposed(enemy.id, Face::Front).contains(&figure);
    let side = is_behind.then(|| open_side(battle, own, &enemy)).flatten();
    Some(side.unwrap_or(Goal::against(own, &enemy)))
}

/// Between him and the enemy, and ahead of him if he is bound somewhere.
fn guard(battle: &Battle, own: &Stand, figure: FigureId, bound: Option<Slab>) -> Option<Goal> {
    let ward = stand_of(battle, figure)?.spot;
    let away = |it: &Stand| it.spot.at().distance(ward.at());
    let is_upon = |it: &Stand| away(it) < ALARM && !battle.is_cut_off(ward, it.spot.at());
    let upon = foes(battle, own).filter(is_upon);
    let urgency = |it: &Stand| away(it) + it.spot.at().distance(own.spot.at());
    if let Some(enemy) = least(upon.map(|it| (it, urgency(&it)))) {
        return Some(Goal::against(own, &enemy));
    }
    let towards = |at: Point| (at - ward.at()).clamp_length_max(CORDON);
    let enemy = least(foes(battle, own).map(|it| (it.spot.at(), away(&it))));
    let ahead = bound.map(|zone| inside(&zone, ward.at()));
    let post = ward.at() + enemy.into_iter().chain(ahead).map(towards).sum::<Point>();
    Some(match battle.is_cut_off(ward, post) {
        true => Goal::near(ward.at(), CORDON),
        false => Goal::near(post, CORDON / 2.0),
    })
}

/// A near point that is far from the enemy, unless it is safe enough here.
fn refuge(battle: &Battle, own: &Stand) -> Option<Goal> {
    let here = own.spot.at();
    let safety =
        |at: Point| foes(battle, own).fold(SAFE, |it, foe| it.min(foe.spot.at().distance(at)));
    let around = (0..360).step_by(45).map(|way| here + CORDON * Facing::new(way).forward());
    let open =
        around.filter(|&at| is_roomy(at, far_corner(battle)) && !battle.is_cut_off(own.spot, at));
    let best = least(open.map(|at| (at, -safety(at))))?;
    (safety(best) > safety(here) + 1.5).then(|| Goal::near(best, 1.0))
}
