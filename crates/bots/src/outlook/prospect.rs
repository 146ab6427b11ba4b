//! How likely one goal is to be met. A prospect runs from 0 to 1, and is even at a half.

use brick_rules::{Battle, FigureId, Goal, GoalState, Inches, Prowess, Side, Status};
use smallvec::SmallVec;

use super::forces::Force;
use crate::matchup::{Rating, company};
use crate::mission::losses_to_settle;
use crate::survey::rounds_left;

/// The share of the blows that hunters could strike which falls on their quarry, guards aside.
const ON_TARGET: f64 = 0.25;
/// From centre to centre, a stand this near can strike, and a guard this near is in time.
const CONTACT: Inches = 2.5;
const GUARDING: Inches = 5.0;

/// A goal, and each force with how far it is from what the goal is about.
pub(super) struct Contest<'a> {
    pub battle: &'a Battle,
    pub goal: &'a Goal,
    pub state: GoalState,
    pub forces: SmallVec<[(&'a Force, Inches); 24]>,
}

/// From 0 to 1 as a lead grows. `doubt` is the lead that is three parts in four of the way.
fn likely(lead: f64, doubt: f64) -> f64 {
    0.5 + 0.5 * lead / (lead.abs() + doubt)
}

/// Like `max(0)`, but it slopes everywhere, so that the far still have a reason to come.
fn softly(amount: f64) -> f64 {
    (amount + (amount * amount + 0.1).sqrt()) / 2.0
}

impl Contest<'_> {
    fn of(&self, side: Side) -> impl Iterator<Item = (&Force, Inches)> {
        self.forces.iter().copied().filter(move |it| it.0.stand.side == side)
    }

    /// How many of a force count for the goal or against it, and how many of those are in place.
    fn heads(&self, force: &Force) -> (f64, f64) {
        let Self { battle, goal, .. } = *self;
        let counts = |&it: &FigureId| force.stand.side != goal.side || goal.is_about(battle, it);
        company(battle, &force.stand).filter(counts).fold((0.0, 0.0), |(all, there), it| {
            (all + 1.0, there + f64::from(goal.has_in_place(battle, it)))
        })
    }

    /// That its zone is held when this round ends, the next, and those after.
    pub(super) fn holding(&self) -> [f64; 3] {
        let (mut coming, mut moving) = ([[0.0; 3]; 2], 0.0);
        for &(force, left) in &self.forces {
            let ((heads, there), delay) = (self.heads(force), force.delay(left));
            let arrives = (3.0 * (1.1 - delay)).clamp(0.0, 1.0) * f64::from(force.is_fresh);
            let pull = |turns: f64| 1.0 / (1.0 + (1.6 * delay / turns).powi(2));
            let coming = &mut coming[usize::from(force.stand.side != self.goal.side)];
            coming[0] += there + 0.7 * (heads - there) * arrives;
            coming[1] += heads * pull(1.0 + 0.5 * f64::from(force.is_fresh));
            coming[2] += heads * pull(2.0);
            moving += arrives;
        }
        let least = f64::from(self.goal.count.unwrap_or(1)) - 1.0;
        let doubts = [0.1 + 0.5 * f64::min(moving, 2.0), 2.5, 4.0];
        [0, 1, 2].map(|it| likely(coming[0][it] - coming[1][it].max(least) - 0.5, doubts[it]))
    }

    /// That enough of its figures have time to reach its zone, and how long they will take.
    pub(super) fn arriving(&self) -> (f64, f64) {
        let mut comers = SmallVec::<[(f64, f64, f64); 16]>::new();
        for (force, left) in self.of(self.goal.side) {
            let (heads, there) = self.heads(force);
            let delay = force.delay(left.max(0.5));
            comers.extend([(0.0, f64::INFINITY, there), (delay, force.turns, heads - there)]);
        }
        comers.sort_by(|a, b| a.0.total_cmp(&b.0));
        let mut wanted = f64::from(self.state.needed);
        let last = comers.into_iter().filter(|it| it.1 > 0.0).find(|it| {
            wanted -= it.2;
            wanted <= 0.0
        });
        // Those who are missing are in flight, and may yet be caught.
        let Some((delay, turns, _)) = last else {
            return (0.1 * f64::from(rounds_left(self.battle).min(1)), 3.0);
        };
        let early = f64::from(self.state.from_round.saturating_sub(self.battle.round()));
        let spare = (turns - delay).min(4.0) + 0.15;
        (likely(spare, 0.05 + 0.15 * delay), delay.max(0.5 * early))
    }

    /// The share of those who can be at its zone in so many activations that is the enemy's.
    pub(super) fn opposition(&self, within: f64) -> f64 {
        let [ours, theirs] = [self.goal.side, self.goal.side.enemy()].map(|side| {
            let in_time = |it: &Force, left| (1.0 + within - it.delay(left)).clamp(0.0, 1.0);
            self.of(side).map(|(it, left)| it.heads * in_time(it, left)).sum::<f64>()
        });
        theirs / (ours + theirs + 0.1)
    }

    /// That the losses which settle it are suffered within so many rounds. The distances are to
    /// one of its figures, who stands for them all.
    pub(super) fn peril(&self, ward: FigureId, rounds: f64) -> f64 {
        let (battle, figure) = (self.battle, self.battle.figure(ward));
        let side = battle.side_of(ward);
        let blows = |force: &Force, distance: Inches| {
            let turns = force.turns.min(rounds);
            force.hits * softly(turns - force.delay(distance)) * turns.min(1.0)
        };
        let hunters = self.of(side.enemy()).map(|(it, left)| {
            // A charge and its blows take one activation.
            blows(it, left - CONTACT - if it.is_engaged { 0.0 } else { 0.7 * it.step })
        });
        let guards = self.of(side).map(|(it, left)| blows(it, left - GUARDING));
        let (hunters, guards) = (hunters.sum::<f64>(), guards.sum::<f64>());
        let command = battle.command_of(figure.unit);
        let prowess = Prowess::unaided(battle.profile(ward), command).aided(battle, ward);
        let share = 2.0 * Rating::of(prowess).softness * hunters / (hunters + guards + 0.01);
        let harm = ON_TARGET * hunters * share;
        let others = f64::from(losses_to_settle(self.goal, self.state) - 1);
        let wounds = f64::from(figure.wounds) + others * f64::from(battle.profile(ward).wounds);
        let peril = harm / (harm + wounds.max(1.0));
        let is_fleeing = figure.status == Status::Fugitive && others == 0.0;
        if is_fleeing { 0.5 + peril / 2.0 } else { peril }
    }
}
