//! What a stand risks by where it is, roughly in victory points.

use brick_rules::{Battle, Face, Facing, FacingArc, Fighter, Inches, Stand, StandId, face_towards};

use crate::matchup::melee_worth;
use crate::survey::{enemies, nearest_enemy};

/// For each enemy figure who could charge its front, a flank or its rear.
const CHARGED: [f64; 3] = [0.06, 0.16, 0.35];
/// The same as a share of what that charge would be worth, where chargers differ widely.
const CHARGE_SHARE: [f64; 3] = [0.12, 0.22, 0.4];
/// The share of that which counts once he has acted, as the next round may begin with ours.
const SPENT: f64 = 0.6;
/// No charge is feared from farther off.
const FARTHEST: Inches = 10.0;
/// The share of an enemy's reply in a melee that counts.
const REPLY: f64 = 0.27;
/// For each point by which he has the better of it.
const OUTMATCHED: f64 = 1.3;
/// For a tray with its back to an enemy nearby.
const BACK_TURNED: f64 = 0.18;

/// What a stand risks from enemies who are free to charge it or are fighting it, and by looking
/// the wrong way.
pub(super) fn exposure(battle: &Battle, own: &Stand) -> f64 {
    if battle.unit(own.unit).attached.is_some_and(|leader| own.id == StandId::Base(leader)) {
        return 0.0;
    }
    let pose = own.spot.pose;
    let near =
        enemies(battle, own.side).filter(|it| it.may_be_near(pose.at, FARTHEST + own.half()));
    let chargers = near.filter(|enemy| {
        let gap = enemy.spot.at().distance(pose.at) - enemy.half() - own.half();
        (enemy.spot.wall == own.spot.wall || battle.flies(enemy.id))
            && gap < FARTHEST
            && gap <= battle.speed_of(battle.figures_on(enemy.id)) + 0.5
            && !battle.is_engaged(enemy)
    });
    let charges = chargers.map(|enemy| {
        let (face, figures) = (face_towards(pose, enemy.spot.at()), battle.figures_on(enemy.id));
        let arc = FacingArc::from(face) as usize;
        let share = if battle.unit(enemy.unit).activated { SPENT } else { 1.0 };
        if is_special(battle, [own, enemy]) {
            share * CHARGE_SHARE[arc] * melee_worth(battle, figures, (own, face), true)
        } else {
            share * CHARGED[arc] * figures.count() as f64
        }
    });
    let offset = nearest_enemy(battle, own).map(|enemy| enemy.spot.at() - pose.at);
    let turned = offset.filter(|it| it.length() < 12.0).map_or(0.0, |offset| {
        f64::from(pose.facing.angle_to(Facing::towards(offset)).saturating_sub(15)) / 165.0
    });
    // Shooters have most to lose by a melee.
    let figures = battle.figures_on(own.id);
    let shooters = figures.clone().filter(|&it| battle.profile(it).shot.is_some()).count();
    let dread = 1.0 + 2.0 * shooters as f64 / figures.count() as f64;
    own.half() * (dread * charges.sum::<f64>() + BACK_TURNED * turned) + replies(battle, own)
}

/// A melee goes on, so one with an enemy who has the better of it costs more than his first reply.
fn replies(battle: &Battle, own: &Stand) -> f64 {
    let face = |of: &Stand, to: &Stand| face_towards(of.spot.pose, to.spot.at());
    let blows = |by: &Stand, at: &Stand| {
        melee_worth(battle, battle.figures_on(by.id), (at, face(at, by)), false)
    };
    let cost = |enemy: &Stand| {
        let reply = blows(enemy, own);
        let deficit =
            if is_special(battle, [own, enemy]) { reply - blows(own, enemy) } else { 0.0 };
        REPLY * reply + OUTMATCHED * deficit.max(0.0)
    };
    battle.engaging(own).filter(|it| face(it, own) == Face::Front).map(cost).sum()
}

/// Whether an ability or a goal may set a fight between two stands apart from any other.
fn is_special(battle: &Battle, stands: [&Stand; 2]) -> bool {
    let is_gifted = |stand: &Stand| {
        battle.figures_on(stand.id).any(|it| Fighter::of(battle, it).has_abilities_in_blows())
    };
    !battle.mission().goals.is_empty() || stands.into_iter().any(is_gifted)
}
