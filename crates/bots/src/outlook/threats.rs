//! What a side could do to the enemy, now or after one move.

use arrayvec::ArrayVec;
use brick_rules::{
    Battle, Face, FacingArc, Gait, Ground, Inches, MOST_STEADY, Point, Pose, Side, Stand, StandId,
    UnitId,
};

use super::band::{Band, is_fresh};
use super::{Memo, Sign, Signs};
use crate::aims::attack_worth;
use crate::matchup::{HIT, company, is_plain, melee_worth};
use crate::survey::nearest_enemy;

/// Farther enemies than this are all alike.
const HORIZON: Inches = 20.0;

/// What a unit's attack is worth from where it stands, and what a charge would add.
#[derive(Clone, Copy)]
pub(super) struct Threat {
    blows: f64,
    gain: f64,
}

impl Threat {
    pub(super) fn of<'a>(
        battle: &Battle,
        unit: UnitId,
        bands: impl Iterator<Item = &'a Band<'a>>,
    ) -> Self {
        let blows = attack_worth(battle, unit);
        let charges: f64 =
            bands.filter(|it| !it.is_engaged).map(|it| best_charge(battle, it)).sum();
        Self { blows, gain: (charges - blows).max(0.0) }
    }
}

pub(super) fn read(
    battle: &Battle,
    side: Side,
    is_next: bool,
    bands: &[Band],
    memo: Option<&Memo>,
    signs: &mut Signs,
) {
    let mut best: f64 = 0.0;
    for unit in battle.units_of(side) {
        let own: ArrayVec<_, MOST_STEADY> =
            bands.iter().filter(|band| band.stand.unit == unit).collect();
        let own = || own.iter().copied();
        let known = memo.and_then(|it| it.threat(battle, unit, own().map(|band| band.stand)));
        let Threat { blows, gain } = known.unwrap_or_else(|| Threat::of(battle, unit, own()));
        if is_fresh(battle, unit) {
            signs[Sign::BlowsNow] += blows;
            signs[Sign::ChargesNow] += gain;
            best = best.max(blows + gain);
        } else {
            signs[Sign::BlowsLater] += blows;
            signs[Sign::ChargesLater] += gain;
        }
        if battle.activation().is_some_and(|it| it.unit == unit && it.left > 0 && !it.attacked) {
            signs[Sign::Striking] += blows;
        }
        own().for_each(|band| read_bearing(battle, band, blows, signs));
    }
    signs[if is_next { Sign::BestNext } else { Sign::BestAfter }] += best;
}

/// How a band stands to the nearest enemy.
fn read_bearing(battle: &Battle, band: &Band, blows: f64, signs: &mut Signs) {
    let Some(enemy) = nearest_enemy(battle, band.stand) else { return };
    let offset = enemy.spot.at() - band.stand.spot.at();
    let distance = offset.length();
    signs[Sign::Distant] += band.might * distance.min(HORIZON) / 10.0;
    if band.is_engaged {
        signs[Sign::Pinned] += band.might * f64::from(blows == 0.0);
        return;
    }
    let away = (1.0 - band.stand.spot.pose.facing.forward().dot(offset) / distance) / 2.0;
    signs[Sign::BackTurned] += band.might * away * (1.0 - distance / HORIZON).max(0.0);
    signs[Sign::Shooters] += band.shooters * f64::from(distance < band.range + band.speed);
}

/// A guess at the worth of a band's best charge. Trying each one out would be too slow.
fn best_charge(battle: &Battle, band: &Band) -> f64 {
    let (own, mut best) = (band.stand, 0.0);
    let enemies = battle.stands_of(own.side.enemy()).iter();
    for enemy in enemies.filter(|it| it.steady && it.may_be_near(own.spot.at(), band.speed + 2.0)) {
        for face in Face::ALL {
            // Where all enemies are alike, the band's own sums will do, and are far quicker.
            if !is_plain(battle) {
                if can_reach(battle, band, enemy, face) {
                    best = melee_worth(battle, company(battle, own), (enemy, face), true).max(best);
                }
                continue;
            }
            let bonus = f64::from(FacingArc::from(face).bonus(battle.rules()));
            // A bonus makes more hits, and throws those who are hit farther.
            let hits = (band.hits + band.dice * bonus / 6.0).min(band.dice * 5.0 / 6.0);
            let worth = HIT * hits * (1.0 + 0.15 * bonus);
            if worth > best && can_reach(battle, band, enemy, face) {
                best = worth;
            }
        }
    }
    best
}

fn can_reach(battle: &Battle, band: &Band, enemy: &Stand, face: Face) -> bool {
    let (own, apart) = (band.stand, enemy.half() + band.stand.half());
    let inward = Pose::new(enemy.spot.at(), enemy.spot.pose.facing.in_through(face));
    let from = inward.local(own.spot.at());
    let is_round = matches!(enemy.id, StandId::Base(_));
    // He must be on that side already, or his path would lie through the enemy.
    let is_outside = if is_round { -from.y >= 0.5 * from.x.abs() } else { -from.y >= apart - 0.1 };
    let contact = inward.shifted(Point::new(from.x.clamp(-0.75, 0.75), -apart - 0.4));
    let is_free = |it: &Stand| {
        it.unit == own.unit
            || it.id == enemy.id
            || it.spot.at().distance(contact.at) > 0.9 * (it.half() + own.half())
    };
    let is_walkable = || {
        let is_rough = Ground::hindering(battle).next().is_some();
        let toll = || battle.toll(own.spot.at(), contact.at) + contact.at.distance(own.spot.at());
        battle.field().wall_under(contact.at) == own.spot.wall
            && (!is_rough || (!battle.is_cut_off(own.spot, contact.at) && toll() <= band.speed))
    };
    (is_outside || band.flies)
        && contact.at.distance(own.spot.at()) <= band.speed
        && (band.flies || is_walkable())
        && (is_round || Gait::of(battle, own).cost(contact) <= band.speed)
        && battle.stands().iter().all(is_free)
}
