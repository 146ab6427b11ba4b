//! How stands would fare against each other, with all that abilities do to their blows.

use brick_rules::{
    Aim, Battle, Blow, BlowKind, Face, FacingArc, Fighter, FigureId, Inches, Prowess, Stand,
    StandId,
};

use crate::mission::stake;
use crate::survey::{least, nearest_enemy};

/// A hit that a charge is expected to make, in the victory points of an attack's worth.
pub(crate) const HIT: f64 = 0.9;
/// A figure in the second rank needs this much to reach past the first.
const SECOND_RANK_REACH: Inches = 1.5;
/// Figures are sized up against one with this defence, and with nothing added to his dice.
const USUAL_DEFENCE: i32 = 4;

/// Whether one enemy is much like another: no ability changes a blow, and no goal singles him out.
#[inline]
pub(crate) fn is_plain(battle: &Battle) -> bool {
    !battle.has_abilities_in_blows() && battle.mission().goals.is_empty()
}

/// Whether he could strike an enemy who touched the front of his stand.
pub(crate) fn reaches_ahead(battle: &Battle, figure: FigureId) -> bool {
    battle.figure(figure).place.is_none_or(|it| it.is_front())
        || Fighter::of(battle, figure).reach() >= SECOND_RANK_REACH
}

/// Those who fight and move as one with a stand.
pub(crate) fn company(battle: &Battle, stand: &Stand) -> impl Iterator<Item = FigureId> + Clone {
    let is_tray = stand.id == StandId::Tray(stand.unit);
    battle.figures_on(stand.id).chain(battle.unit(stand.unit).attached.filter(|_| is_tray))
}

/// The blows that some figures would have at one face of an enemy, if they were there.
pub(crate) fn strikes(
    battle: &Battle,
    strikers: impl Iterator<Item = FigureId>,
    (enemy, face): (&Stand, Face),
    charged: bool,
) -> impl Iterator<Item = Blow> {
    let exposed = battle.exposed(enemy.id, face).into_iter();
    let target = least(exposed.map(|it| (it, -stake(battle, it))));
    strikers.filter(|&it| reaches_ahead(battle, it)).filter_map(move |striker| {
        let aim = Aim { striker, target: target? };
        Some(Blow::supposed(battle, aim, BlowKind::Strike, face.into(), charged))
    })
}

/// Roughly what such blows are worth. A bonus also throws those who are hit farther.
pub(crate) fn melee_worth(
    battle: &Battle,
    strikers: impl Iterator<Item = FigureId>,
    at: (&Stand, Face),
    charged: bool,
) -> f64 {
    let (mut hits, mut target) = (0.0, None);
    for blow in strikes(battle, strikers, at, charged) {
        (hits, target) = (hits + f64::from(blow.dice) * blow.chance(), Some(blow.target));
    }
    let staked = |it| stake(battle, it) / f64::from(battle.figure(it).wounds.max(1));
    let bonus = f64::from(FacingArc::from(at.1).bonus(battle.rules()));
    hits * (HIT * (1.0 + 0.15 * bonus) + 0.5 * target.map_or(0.0, staked))
}

/// What a stand would gain by charging an enemy's front, less what his reply would cost it.
pub(crate) fn advantage(battle: &Battle, own: &Stand, enemy: &Stand) -> f64 {
    melee_worth(battle, company(battle, own), (enemy, Face::Front), true)
        - melee_worth(battle, company(battle, enemy), (own, Face::Front), false)
}

/// A figure against a usual enemy.
#[derive(Clone, Copy)]
pub(crate) struct Rating {
    pub dice: f64,
    /// To be expected of his dice, and of his shot.
    pub hits: f64,
    pub shot: f64,
    /// The chance that a die hits him.
    pub softness: f64,
}

impl Rating {
    pub(crate) fn of(prowess: Prowess) -> Self {
        let chance = |added| Blow::chance_to_make_up(USUAL_DEFENCE - added);
        let dice = f64::from(prowess.dice);
        Self {
            dice,
            hits: dice * chance(prowess.attack),
            shot: prowess.shooting.map_or(0.0, chance),
            softness: Blow::chance_to_make_up(prowess.defence),
        }
    }

    /// The hits a round that he makes or escapes, beyond another's.
    pub(crate) fn above(self, other: Self) -> f64 {
        self.hits - other.hits + 0.5 * (self.shot - other.shot) + other.softness - self.softness
    }
}

/// How much a stand's strength matters just now, from 0 to 1.
pub(crate) fn nearness(battle: &Battle, own: &Stand) -> f64 {
    let Some(enemy) = nearest_enemy(battle, own) else { return 0.0 };
    let is_parted = enemy.spot.wall.is_none() && battle.is_cut_off(own.spot, enemy.spot.at());
    let distance = enemy.spot.at().distance(own.spot.at()) + 5.0 * f64::from(is_parted);
    ((12.0 - distance) / 9.0).clamp(0.0, 1.0)
}

/// What banners, spells and the ground add to a stand where it is, in hits a round.
pub(crate) fn favour(battle: &Battle, stand: &Stand) -> f64 {
    let command = battle.command_of(stand.unit);
    let added = battle.figures_on(stand.id).map(|figure| {
        let unaided = Prowess::unaided(battle.profile(figure), command);
        Rating::of(unaided.aided(battle, figure)).above(Rating::of(unaided))
    });
    weighed_favour(battle, stand, added.sum())
}

/// It counts for less far from the enemy, as the stand will have moved on before it fights.
pub(crate) fn weighed_favour(battle: &Battle, stand: &Stand, added: f64) -> f64 {
    if added == 0.0 { 0.0 } else { added * (0.25 + 0.75 * nearness(battle, stand)) }
}
