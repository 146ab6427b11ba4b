//! What a deed is likely to gain, roughly in victory points.

use brick_rules::{
    AreaId, Attempt, Battle, Blow, Deed, Does, Fighter, Ground, Side, Stand, Target,
};

use super::spell;
use crate::aims::{blow_worth, wound_worth};
use crate::goal::Goal;
use crate::route::Route;
use crate::survey::rounds_left;

/// How many times its worth a blow at a friend costs.
const FRIENDLY_FIRE: f64 = 1.25;
/// For clearing the way, and for barring the enemy's.
const GATE: f64 = 4.0;
/// What a use is worth keeping for: for each die of harm or healing, and for anything else.
const KEEPING: [f64; 2] = [0.15, 0.45];

pub(super) fn of(battle: &Battle, attempt: Attempt, deed: &Deed) -> f64 {
    let side = battle.side_of(attempt.figure);
    let expected =
        || (0..).zip(attempt.chances(battle)).map(|(hits, it)| f64::from(hits) * it).sum::<f64>();
    match (deed.does, attempt.target) {
        (Does::Harm, _) => {
            let sign =
                |it: &Blow| if battle.side_of(it.target) == side { -FRIENDLY_FIRE } else { 1.0 };
            attempt.blows(battle).iter().map(|it| sign(it) * blow_worth(battle, it)).sum()
        }
        (Does::Heal, Target::Figure(figure)) => wound_worth(battle, figure) * expected(),
        (_, Target::Figure(figure)) => {
            expected() * spell::worth(battle, attempt, deed, battle.figure(figure).unit)
        }
        (_, Target::Area(area)) => {
            let Some(gate) = Ground::of(battle, area) else { return 0.0 };
            let done = match deed.does {
                Does::Break => expected() / f64::from(gate.wounds),
                _ => expected(),
            };
            let is_needed = |side| is_needed_by(battle, side, area);
            let is_wanted =
                is_needed(side) != gate.is_open && (!gate.is_open || is_needed(side.enemy()));
            GATE * done * f64::from(is_wanted)
        }
    }
}

/// Whether any of a side's units is on its way through a gate.
fn is_needed_by(battle: &Battle, side: Side, gate: AreaId) -> bool {
    let passes = |own: Stand| {
        let route = Route::new(battle, &own, Goal::of_unit(battle, &own));
        route.way(battle, own.spot.at()).gate == Some(gate)
    };
    battle.units_of(side).any(|unit| battle.anchor(unit).is_some_and(passes))
}

/// What one of a few uses might gain later. It is nothing once there is no time for them all.
pub(super) fn of_keeping(battle: &Battle, attempt: Attempt, deed: &Deed) -> f64 {
    let uses = Fighter::of(battle, attempt.figure).uses_left(attempt.ability);
    let Some(uses) = uses else { return 0.0 };
    let spare = (f64::from(rounds_left(battle)) + 1.0 - f64::from(uses)).clamp(0.0, 2.0) / 2.0;
    let victims = 1.0 + deed.radius.min(3.0);
    spare
        * match deed.does {
            Does::Harm | Does::Heal => KEEPING[0] * f64::from(deed.dice) * victims,
            _ => KEEPING[1],
        }
}
