//! What a blessing or a curse is worth: the engine casts it on a copy, and the unit is sized up
//! before and after.

use brick_rules::{
    Aim, Attempt, Battle, Blow, BlowKind, Deed, Effect, Face, FacingArc, Fighter, FigureId, Order,
    Stand, UnitId,
};

use crate::matchup::{HIT, company, melee_worth, nearness, strikes};
use crate::survey::{nearest_enemy, rounds_left};

/// About so much of its first round is over before it matters.
const SPENT: f64 = 0.3;
/// For each inch of a move or of range, for a way of moving, for a deed, and for a man thrown out.
const INCH: f64 = 0.12;
const KNACK: f64 = 0.3;
const DEED: f64 = 0.5;
const THROWN: f64 = 0.6;

/// To the caster's side, if it works.
pub(super) fn worth(battle: &Battle, attempt: Attempt, deed: &Deed, unit: UnitId) -> f64 {
    let mut cast = battle.clone();
    if cast.suppose_rolling(&Order::Deed(attempt), 6).is_err() {
        return 0.0;
    }
    let gain = fitness(&cast, unit) - fitness(battle, unit);
    let is_friend = battle.unit(unit).side == battle.side_of(attempt.figure);
    let rounds = deed.rounds.min(rounds_left(battle).saturating_add(1)).min(3);
    (f64::from(rounds) - SPENT) * if is_friend { gain } else { -gain }
}

/// What a unit is good for in a round, roughly in victory points.
fn fitness(battle: &Battle, unit: UnitId) -> f64 {
    let Some(own) = battle.anchor(unit) else { return 0.0 };
    let members = || company(battle, &own).map(|it| Fighter::of(battle, it));
    let has = |&&effect: &&Effect| members().all(|it| it.given(effect).is_some());
    let knacks = Effect::ALL.iter().filter(|it| it.is_switch() && !it.is_of_a_blow()).filter(has);
    let range = members().filter_map(Fighter::shot).fold(0.0, |most, it| it.range.max(most));
    let free = INCH * (battle.speed_of(company(battle, &own)) + range / 2.0)
        + KNACK * knacks.count() as f64;
    let deeds = members().map(|it| it.deeds().count()).max().unwrap_or(0);
    let fight = nearest_enemy(battle, &own)
        .map_or(0.0, |enemy| harm(battle, &own, enemy) - harm(battle, enemy, &own));
    free * f64::from(!battle.is_engaged(&own))
        + nearness(battle, &own) * (fight + DEED * deeds as f64)
}

/// What one stand might do to another in a round, by steel or by shot.
fn harm(battle: &Battle, own: &Stand, enemy: &Stand) -> f64 {
    let (is_free, at) = (!battle.is_engaged(own), (enemy, Face::Front));
    let throws = strikes(battle, company(battle, own), at, is_free)
        .map(|it| f64::from(it.dice) * it.chance_to_throw(battle, battle.rules().chapter.cohesion));
    let shot = |striker: FigureId| {
        let aim = Aim { striker, target: battle.figures_on(enemy.id).next()? };
        Fighter::of(battle, striker).shot().filter(|_| is_free)?;
        Some(Blow::supposed(battle, aim, BlowKind::Shot, FacingArc::Front, false).chance())
    };
    melee_worth(battle, company(battle, own), at, is_free)
        + THROWN * throws.sum::<f64>()
        + HIT * company(battle, own).filter_map(shot).sum::<f64>()
}
