//! What a stand risks by where it is, roughly in victory points.

use brick_rules::{Battle, Face, Facing, FacingArc, Stand, StandId, face_towards};

use crate::matchup::{is_plain, melee_worth};
use crate::survey::{enemies, nearest_enemy};

/// For each enemy figure who could charge its front, a flank or its rear.
const CHARGED: [f64; 3] = [0.06, 0.16, 0.35];
/// The same as a share of what that charge would be worth, where chargers differ widely.
const CHARGE_SHARE: [f64; 3] = [0.2, 0.33, 0.55];
/// For each point by which an enemy has the better of a melee.
const OUTMATCHED: f64 = 0.5;
/// For a tray with its back to an enemy nearby.
const BACK_TURNED: f64 = 0.18;

/// What a stand risks from enemies who are free to charge it, and by looking the wrong way.
pub(super) fn exposure(battle: &Battle, own: &Stand) -> f64 {
    if battle.unit(own.unit).attached.is_some_and(|leader| own.id == StandId::Base(leader)) {
        return 0.0;
    }
    let pose = own.spot.pose;
    let chargers = enemies(battle, own.side).filter(|enemy| {
        let gap = enemy.spot.at().distance(pose.at) - enemy.half() - own.half();
        (enemy.spot.wall == own.spot.wall || battle.flies(enemy.id))
            && gap < 10.0
            && gap <= battle.speed_of(battle.figures_on(enemy.id)) + 0.5
            && !battle.is_engaged(enemy)
    });
    let charges = chargers.map(|enemy| {
        let (face, figures) = (face_towards(pose, enemy.spot.at()), battle.figures_on(enemy.id));
        let arc = FacingArc::from(face) as usize;
        if is_plain(battle) {
            CHARGED[arc] * figures.count() as f64
        } else {
            CHARGE_SHARE[arc] * melee_worth(battle, figures, (own, face), true)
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
    own.half() * (dread * charges.sum::<f64>() + BACK_TURNED * turned) + outmatched(battle, own)
}

/// A melee goes on, so one with an enemy who has the better of it costs more than his first reply.
fn outmatched(battle: &Battle, own: &Stand) -> f64 {
    if !battle.has_abilities_in_blows() {
        return 0.0;
    }
    let face = |of: &Stand, to: &Stand| face_towards(of.spot.pose, to.spot.at());
    let blows = |by: &Stand, at: &Stand| {
        melee_worth(battle, battle.figures_on(by.id), (at, face(at, by)), false)
    };
    let facing = battle.engaging(own).filter(|it| face(it, own) == Face::Front);
    OUTMATCHED * facing.map(|it| (blows(it, own) - blows(own, it)).max(0.0)).sum::<f64>()
}
