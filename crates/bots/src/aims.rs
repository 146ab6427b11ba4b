//! Sharing out a unit's blows among their possible targets.

use arrayvec::ArrayVec;
use brick_rules::{Aim, Aims, Battle, Blow, FigureId, MOST_STEADY, StandId, Status, UnitId};

/// A fugitive is most likely lost anyway.
const FUGITIVE_SHARE: f64 = 0.25;
/// The part of a figure's worth that wounds earn short of killing him.
const WOUNDS_SHARE: f64 = 0.7;

type Picks<'a> = ArrayVec<&'a Blow, MOST_STEADY>;

/// A good target for everyone in a unit who has one, with few blows wasted on the doomed.
pub fn best_aims(battle: &Battle, unit: UnitId) -> Aims {
    aims_of(battle, &battle.blows(unit))
}

/// Like [`best_aims`], but everyone who can attack one stand does.
pub fn best_aims_at(battle: &Battle, unit: UnitId, stand: StandId) -> Aims {
    let all = battle.blows(unit);
    let at_it = |blow: &Blow| battle.stand_of(blow.target).is_some_and(|it| it.id == stand);
    let can = |striker| all.iter().any(|blow| blow.striker == striker && at_it(blow));
    let kept = all.iter().filter(|blow| at_it(blow) || !can(blow.striker));
    aims_of(battle, &kept.cloned().collect::<Vec<_>>())
}

/// What a unit's best attack from where it stands is likely to gain, in victory points.
pub(crate) fn attack_worth(battle: &Battle, unit: UnitId) -> f64 {
    share_out(battle, &battle.blows(unit)).1
}

/// The same for the blows that a unit could aim at one enemy unit alone.
pub(crate) fn attack_worth_at(battle: &Battle, unit: UnitId, enemy: UnitId) -> f64 {
    let mut blows = battle.blows(unit);
    blows.retain(|blow| battle.figure(blow.target).unit == enemy);
    share_out(battle, &blows).1
}

/// What losing a figure costs his side: his bounty, and his share of the fighting to come.
pub(crate) fn figure_worth(battle: &Battle, figure: FigureId) -> f64 {
    1.0 + f64::from(battle.bounty(figure))
}

fn aims_of(battle: &Battle, blows: &[Blow]) -> Aims {
    let (picks, _) = share_out(battle, blows);
    picks.iter().map(|blow| Aim { striker: blow.striker, target: blow.target }).collect()
}

/// Those with the fewest options pick first, and each takes the target where he adds most.
fn share_out<'a>(battle: &Battle, blows: &'a [Blow]) -> (Picks<'a>, f64) {
    let mut strikers: ArrayVec<_, MOST_STEADY> =
        blows.chunk_by(|a, b| a.striker == b.striker).collect();
    strikers.sort_by_key(|options| options.len());
    let (mut picks, mut total) = (Picks::new(), 0.0);
    for options in strikers {
        let gains = options.iter().map(|blow| {
            let earlier = picks.iter().copied().filter(|it| it.target == blow.target);
            let before = harm(battle, blow.target, earlier.clone());
            (blow, harm(battle, blow.target, earlier.chain([blow])) - before)
        });
        if let Some((blow, gain)) = gains.reduce(|a, b| if b.1 > a.1 { b } else { a }) {
            picks.push(blow);
            total += gain;
        }
    }
    (picks, total)
}

/// The worth of some blows at one figure. Hits beyond his last wound add nothing.
fn harm<'a>(battle: &Battle, target: FigureId, blows: impl Iterator<Item = &'a Blow>) -> f64 {
    // Tougher figures than this are taken to fall at this many hits.
    const MOST_HITS: usize = 7;
    let figure = battle.figure(target);
    let deadly = usize::from(figure.wounds).min(MOST_HITS);
    let mut at_least = [0.0; MOST_HITS + 1];
    at_least[0] = 1.0;
    for chance in blows.flat_map(|blow| std::iter::repeat_n(blow.chance(), blow.dice.into())) {
        for hits in (1..=deadly).rev() {
            at_least[hits] += (at_least[hits - 1] - at_least[hits]) * chance;
        }
    }
    let wounds = at_least[1..].iter().sum::<f64>() / f64::from(battle.profile(target).wounds);
    let share = if figure.status == Status::Steady { 1.0 } else { FUGITIVE_SHARE };
    let fate = WOUNDS_SHARE * wounds + (1.0 - WOUNDS_SHARE) * at_least[deadly];
    share * figure_worth(battle, target) * fate
}
