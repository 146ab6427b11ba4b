//! What a mission's goals are likely to bring each side.

use brick_rules::{Battle, Goal, GoalKind, GoalState, Point, Side};

use super::band::Bands;
use super::forces::{Force, Site, forces};
use super::prospect::Contest;
use super::{Race, Sign, Signs};
use crate::mission::{allotted, inside, is_open, stand_of, ward, whereabouts};
use crate::route::{Going, Route};
use crate::survey::rounds_left;

/// The share of a later round's points that is counted on.
const LATER: f64 = 0.7;

/// The ways to all that goals are about, as they lie when the outlook is made.
#[derive(Default)]
pub(super) struct Goals {
    /// By goal: to its zone, and to its figure.
    sites: Vec<[Option<Site>; 2]>,
    /// By unit.
    goings: Vec<Going>,
    /// By unit: the way to its task, and what an inch of that counts for.
    tasks: Vec<Option<(Route, f64)>>,
}

impl Goals {
    pub(super) fn new(battle: &Battle) -> Self {
        if battle.mission().goals.is_empty() {
            return Self::default();
        }
        let going =
            |unit| whereabouts(battle, unit).map_or(Going::Plain, |it| Going::of(battle, &it));
        let goings: Vec<_> = battle.unit_ids().map(going).collect();
        let sites = battle.mission().goals.iter().map(|goal| {
            let named = ward(battle, goal).and_then(|it| stand_of(battle, it));
            let places = [goal.zone.map(|it| it.at), named.map(|it| it.spot.at())];
            places.map(|at| Some(Site::new(battle, &goings, at?)))
        });
        let mut tasks: Vec<_> = battle.unit_ids().map(|_| None).collect();
        for (own, task) in Side::BOTH.into_iter().flat_map(|side| allotted(battle, side)) {
            let route = Route::new(battle, &own, task.destination(battle, &own));
            tasks[own.unit.index()] = Some((route, task.haste(battle)));
        }
        Self { sites: sites.collect(), goings, tasks }
    }

    pub(super) fn read(&self, battle: &Battle, bands: &[Bands; 2], signs: &mut [Signs; 2]) -> Race {
        let mut race = Race::default();
        if self.sites.is_empty() {
            return race;
        }
        // The enemy's marches are the same whatever the side in hand does.
        for band in battle.turn().into_iter().flat_map(|side| &bands[side.index()]) {
            if let Some((route, haste)) = &self.tasks[band.stand.unit.index()] {
                let left = route.left_from(battle, band.stand.spot);
                signs[band.stand.side.index()][Sign::Astray] += haste * band.heads * left / 10.0;
            }
        }
        let forces = forces(battle, bands);
        for ((goal, state), sites) in GoalState::all(battle).zip(&self.sites) {
            if is_open(goal, state) {
                let view =
                    View { battle, goal, state, sites, goings: &self.goings, forces: &forces };
                view.read(&mut signs[goal.side.index()], &mut race);
            }
        }
        race
    }
}

/// One goal in one position.
struct View<'a> {
    battle: &'a Battle,
    goal: &'a Goal,
    state: GoalState,
    sites: &'a [Option<Site>; 2],
    goings: &'a [Going],
    forces: &'a [Force],
}

impl View<'_> {
    fn read(&self, signs: &mut Signs, race: &mut Race) {
        let Self { battle, goal, state, .. } = *self;
        let until = f64::from(state.from_round.saturating_sub(battle.round()));
        let prospect = match goal.kind {
            GoalKind::Hold => {
                let holding = self.for_zone().holding();
                if !goal.wins {
                    return signs[Sign::Goals] +=
                        f64::from(goal.points) * self.rounds_held(holding);
                }
                holding[until.min(2.0) as usize]
            }
            GoalKind::BreakThrough => {
                let contest = self.for_zone();
                let (in_time, delay) = contest.arriving();
                in_time / (1.0 + delay * (0.15 + contest.opposition(delay)))
            }
            GoalKind::Escort => {
                let contest = self.for_zone();
                let (in_time, delay) = contest.arriving();
                let peril = self.peril(1.2 * delay + 0.5);
                race.add(goal.side.enemy(), true, peril * f64::from(goal.wins));
                in_time * (1.0 - peril) / (1.0 + 0.35 * delay * contest.opposition(delay))
            }
            GoalKind::Slay => self.peril(f64::INFINITY),
            // Its risk is counted once, with the enemy's goal.
            GoalKind::Survive if self.is_hunted() => 1.0,
            GoalKind::Survive => 1.0 - self.peril(until + 1.0),
        };
        if goal.wins {
            signs[Sign::Stakes] += prospect;
            let is_late = matches!(goal.kind, GoalKind::Hold | GoalKind::Survive);
            race.add(goal.side, is_late, prospect);
        } else {
            signs[Sign::Goals] += f64::from(goal.points) * prospect;
        }
    }

    fn is_hunted(&self) -> bool {
        let Self { battle, goal, .. } = *self;
        let is_opposite = |it: &Goal| {
            (it.kind, it.side, &it.who) == (GoalKind::Slay, goal.side.enemy(), &goal.who) && it.wins
        };
        let is_last = self.state.from_round == battle.rules().battle.rounds;
        let stand = self.state.counted >= self.state.needed;
        goal.wins && is_last && stand && battle.mission().goals.iter().any(is_opposite)
    }

    /// In how many of the rounds that score the zone is likely to be held.
    fn rounds_held(&self, holding: [f64; 3]) -> f64 {
        let first = self.state.from_round.saturating_sub(self.battle.round());
        let rounds = (first..=rounds_left(self.battle)).map(usize::from);
        rounds.map(|on| if on < 2 { holding[on] } else { LATER * holding[2] }).sum()
    }

    fn for_zone(&self) -> Contest<'_> {
        self.contest(0, |from| self.goal.zone.map_or(from, |zone| inside(&zone, from)))
    }

    fn peril(&self, rounds: f64) -> f64 {
        let ward = ward(self.battle, self.goal);
        let found = ward.zip(ward.and_then(|it| stand_of(self.battle, it)));
        found.map_or(0.0, |(ward, stand)| self.contest(1, |_| stand.spot.at()).peril(ward, rounds))
    }

    fn contest(&self, site: usize, to: impl Fn(Point) -> Point) -> Contest<'_> {
        let Self { battle, goal, state, .. } = *self;
        let distance = |Force { stand, .. }: &Force| {
            let (going, to) = (self.goings[stand.unit.index()], to(stand.spot.at()));
            self.sites[site].as_ref().map_or(0.0, |it| it.distance(battle, going, stand, to))
        };
        let forces = self.forces.iter().map(|it| (it, distance(it))).collect();
        Contest { battle, goal, state, forces }
    }
}
