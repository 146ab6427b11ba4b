//! Sharing out a unit's blows among their possible targets.

use arrayvec::ArrayVec;
use brick_rules::{
    Aim, Aims, Battle, Blow, Face, Fighter, FigureId, Inches, MOST_STEADY, Order, Stand, StandId,
    Status, UnitId, face_towards,
};
use smallvec::SmallVec;

use crate::deeds;
use crate::mission::stake;

/// A fugitive is most likely lost anyway.
const FUGITIVE_SHARE: f64 = 0.35;
/// The part of a figure's worth that wounds earn short of killing him.
const WOUNDS_SHARE: f64 = 0.56;
/// The part of what is left of a figure that throwing him out of his unit earns. He may be
/// stopped short, or caught.
const THROWN_SHARE: f64 = 0.45;
/// Tougher figures than this are taken to fall at this many hits.
const MOST_HITS: usize = 5;
/// Few weapons reach a stand that is farther than this from the centre of their own.
const MELEE_RANGE: Inches = 2.0;
/// The usual worth of a shot.
const FAIR_SHOT: f64 = 0.33;

/// A unit's best attack from where it stands.
#[derive(Default)]
pub(crate) struct Attack {
    pub aims: Aims,
    /// What it is likely to gain, roughly in victory points.
    pub worth: f64,
}

/// A good target for everyone in a unit who has one, with few blows wasted on the doomed.
pub fn best_aims(battle: &Battle, unit: UnitId) -> Aims {
    best_attack(battle, unit, |_| true).aims
}

/// Like [`best_aims`], but everyone who can attack one stand does.
pub fn best_aims_at(battle: &Battle, unit: UnitId, stand: StandId) -> Aims {
    let mut aims = best_attack(battle, unit, |it| it.id == stand).aims;
    let others = best_attack(battle, unit, |it| it.id != stand).aims;
    let is_idle = |aim: &Aim| aims.iter().all(|it| it.striker != aim.striker);
    let idle: Aims = others.into_iter().filter(is_idle).collect();
    aims.extend(idle);
    aims
}

/// What a unit does that will move no more: a deed or an attack if it can, and otherwise it stops.
pub(crate) fn closing_order(battle: &Battle, unit: UnitId) -> Order {
    let Attack { aims, worth } = best_attack(battle, unit, |_| true);
    let attack = Some(Order::Attack { unit, aims }).filter(|it| battle.check(it).is_ok());
    let actions = battle.activation_for(unit).map_or(0, |it| it.left);
    let worth = if attack.is_some() { worth } else { 0.0 };
    let deed = deeds::rather_than(&deeds::open_to(battle, unit), worth, actions);
    deed.or(attack).unwrap_or(Order::EndActivation { unit })
}

/// What a unit's best attack or harmful deed from where it stands is likely to gain.
pub(crate) fn attack_worth(battle: &Battle, unit: UnitId) -> f64 {
    best_attack(battle, unit, |_| true).worth.max(deeds::harm_worth(battle, unit))
}

/// The same at a glance, for an attack that is not for now. Away from a melee, each shooter with an
/// enemy before him and in range is taken to have a fair shot.
pub(crate) fn attack_at_a_glance(battle: &Battle, unit: UnitId) -> f64 {
    let (foes, mut shots) = (battle.stands_of(battle.unit(unit).side.enemy()), 0);
    for own in battle.steady_stands(unit) {
        let at = own.spot.at();
        if foes.iter().any(|it| it.may_be_near(at, MELEE_RANGE)) {
            return attack_worth(battle, unit);
        }
        let is_seen = |it: &Stand, range| {
            it.may_be_near(at, range) && face_towards(own.spot.pose, it.spot.at()) == Face::Front
        };
        let weapons = battle.figures_on(own.id).filter_map(|it| Fighter::of(battle, it).shot());
        shots += weapons.filter(|shot| foes.iter().any(|it| is_seen(it, shot.range))).count();
    }
    (FAIR_SHOT * shots as f64).max(deeds::harm_worth(battle, unit))
}

/// What one blow by itself is likely to cost its target's side.
pub(crate) fn blow_worth(battle: &Battle, blow: &Blow) -> f64 {
    Toll::none(blow.target).with(battle, &Chance::of(battle, blow)).worth
}

/// What a wound that does not kill him costs a figure's side.
pub(crate) fn wound_worth(battle: &Battle, figure: FigureId) -> f64 {
    figure_worth(battle, figure) * WOUNDS_SHARE / f64::from(battle.profile(figure).wounds)
}

/// What losing a figure costs his side: his bounty, his share of the fighting to come, and his
/// part in the mission.
pub(crate) fn figure_worth(battle: &Battle, figure: FigureId) -> f64 {
    1.0 + f64::from(battle.bounty(figure)) + stake(battle, figure)
}

/// The best attack on some of the enemy's stands. Those with the fewest options pick first,
/// and each takes the target where he adds most.
pub(crate) fn best_attack(battle: &Battle, unit: UnitId, at: impl Fn(&Stand) -> bool) -> Attack {
    let mut chances = SmallVec::<[Chance; 16]>::new();
    Blow::each_open_to(battle, unit, at, |blow| chances.push(Chance::of(battle, blow)));
    let members = &battle.unit(unit).steady;
    chances.sort_by_key(|chance| members.iter().position(|&it| it == chance.aim.striker));
    if chances.is_empty() { Attack::default() } else { share_out(battle, &chances) }
}

fn share_out(battle: &Battle, chances: &[Chance]) -> Attack {
    let mut strikers: ArrayVec<_, MOST_STEADY> =
        chances.chunk_by(|a, b| a.aim.striker == b.aim.striker).collect();
    strikers.sort_by_key(|options| options.len());
    let (mut tolls, mut attack) = (ArrayVec::<Toll, MOST_STEADY>::new(), Attack::default());
    for options in strikers {
        let gains = options.iter().map(|chance| {
            let earlier = tolls.iter().rfind(|it| it.target == chance.aim.target);
            let before = earlier.copied().unwrap_or_else(|| Toll::none(chance.aim.target));
            let after = before.with(battle, chance);
            (chance.aim, after, after.worth - before.worth)
        });
        if let Some((aim, toll, gain)) = gains.reduce(|a, b| if b.2 > a.2 { b } else { a }) {
            tolls.push(toll);
            attack.aims.push(aim);
            attack.worth += gain;
        }
    }
    attack
}

/// What each die of a blow may do.
struct Chance {
    aim: Aim,
    dice: u8,
    hit: f64,
    /// To throw the target so far that he is Abandoned.
    throw: f64,
}

impl Chance {
    fn of(battle: &Battle, blow: &Blow) -> Self {
        let target = battle.figure(blow.target);
        let unit = battle.unit(target.unit);
        let can_stray = target.wounds > 1
            && target.status == Status::Steady
            && unit.steady.len() > 1
            && !battle.profile(blow.target).skirmisher;
        // A straggler is some way out already.
        let slack = if unit.is_in_formation(blow.target) { 1.0 } else { 0.5 };
        let beyond = slack * battle.rules().chapter.cohesion;
        Self {
            aim: Aim { striker: blow.striker, target: blow.target },
            dice: blow.dice,
            hit: blow.chance(),
            throw: if can_stray { blow.chance_to_throw(battle, beyond) } else { 0.0 },
        }
    }
}

/// What some blows at one figure may do. Hits beyond his last wound add nothing.
#[derive(Clone, Copy)]
struct Toll {
    target: FigureId,
    /// The chance of more hits than the index.
    over: [f64; MOST_HITS],
    thrown: f64,
    worth: f64,
}

impl Toll {
    const fn none(target: FigureId) -> Self {
        Self { target, over: [0.0; MOST_HITS], thrown: 0.0, worth: 0.0 }
    }

    fn with(mut self, battle: &Battle, chance: &Chance) -> Self {
        let figure = battle.figure(self.target);
        let deadly = usize::from(figure.wounds).clamp(1, MOST_HITS);
        for _ in 0..chance.dice {
            let mut one_fewer = 1.0;
            for over in &mut self.over[..deadly] {
                (*over, one_fewer) = (*over + (one_fewer - *over) * chance.hit, *over);
            }
            self.thrown += (1.0 - self.thrown) * chance.throw;
        }
        let (hit, dead) = (self.over[0], self.over[deadly - 1]);
        let wound = WOUNDS_SHARE / f64::from(battle.profile(self.target).wounds);
        let left = 1.0 - WOUNDS_SHARE + wound * (deadly - 1) as f64;
        let fate = wound * self.over.iter().sum::<f64>()
            + (1.0 - WOUNDS_SHARE) * dead
            + THROWN_SHARE * left * self.thrown * (1.0 - dead / hit);
        let share = if figure.status == Status::Steady { 1.0 } else { FUGITIVE_SHARE };
        Self { worth: share * figure_worth(battle, self.target) * fate, ..self }
    }
}
