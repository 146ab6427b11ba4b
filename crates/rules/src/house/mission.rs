//! H20: how each goal stands, and what it scores and wins.

use serde::Serialize;
use ts_rs::TS;

use crate::battle::Resolver;
use crate::geometry::tolerance::within;
use crate::{Battle, Cause, Ending, Event, FigureId, Goal, GoalKind, Outcome, Side, Status, Token};

/// How far a goal has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct GoalState {
    /// The figures that count now: those in the zone, those slain, or those still steady.
    pub counted: u16,
    /// How many it takes. To hold takes more than the enemy has there.
    pub needed: u16,
    /// How many could yet count.
    pub possible: u16,
    /// See [`Goal::first_round`].
    pub from_round: u8,
    /// Whether it has been met, and so scores no more. Ground that is held scores in every round.
    pub met: bool,
}

impl Goal {
    /// The figures that it is about, wherever they are: the enemy's for `slay`.
    pub fn figures(&self, battle: &Battle) -> impl Iterator<Item = FigureId> + Clone {
        battle.figure_ids().filter(move |&it| self.is_about(battle, it))
    }

    /// Whether a figure is one of [`Self::figures`].
    pub fn is_about(&self, battle: &Battle, figure: FigureId) -> bool {
        let side = if self.kind == GoalKind::Slay { self.side.enemy() } else { self.side };
        battle.side_of(figure) == side
            && (self.who.is_empty() || battle.profile(figure).has_any(&self.who))
    }

    /// Whether a figure is steady, and has his centre in its zone if it has one.
    pub fn has_in_place(&self, battle: &Battle, id: FigureId) -> bool {
        let figure = battle.figure(id);
        figure.status == Status::Steady
            && self.zone.is_none_or(|it| within(it.shape().distance_to(figure.spot.at()), 0.0))
    }
}

impl GoalState {
    /// Each goal of a battle's mission, with how it stands.
    pub fn all(battle: &Battle) -> impl Iterator<Item = (&Goal, Self)> {
        let goals = (0..).zip(&battle.mission().goals);
        goals.map(|(index, goal)| (goal, Self::of(battle, index, goal)))
    }

    /// How the goal with an index stands.
    pub fn of(battle: &Battle, index: u8, goal: &Goal) -> Self {
        let (named, last) = (goal.figures(battle), battle.rules().battle.rounds);
        let all = named.clone().count() as u16;
        let lost = named.clone().filter(|&it| battle.is_lost(it)).count() as u16;
        let placed = named.filter(|&it| goal.has_in_place(battle, it)).count() as u16;
        let asked = goal.count.map_or(if goal.takes_all() { all.max(1) } else { 1 }, u16::from);
        let contests = |&it: &FigureId| {
            goal.kind == GoalKind::Hold
                && battle.side_of(it) != goal.side
                && goal.has_in_place(battle, it)
        };
        let slays = goal.kind == GoalKind::Slay;
        Self {
            counted: if slays { lost } else { placed },
            needed: asked.max(battle.figure_ids().filter(contests).count() as u16 + 1),
            possible: if slays { all } else { all - lost },
            from_round: goal.first_round(last),
            met: battle.tokens().contains(&Token::Met { goal: index }),
        }
    }
}

impl Resolver<'_> {
    /// Scores the goals that are met now, and returns whether one has ended the battle. If both
    /// sides win at once, the points decide.
    pub(super) fn judge_goals(&mut self, at_round_end: bool) -> bool {
        let mut wins = [false; 2];
        for index in 0..self.mission().goals.len() as u8 {
            let goal = &self.mission().goals[usize::from(index)];
            let (now, &Goal { side, kind, points, wins: decides, .. }) =
                (GoalState::of(self, index, goal), goal);
            let is_due = kind == GoalKind::Slay || (at_round_end && self.round() >= now.from_round);
            if now.met {
                continue;
            }
            if is_due && now.counted >= now.needed {
                if kind != GoalKind::Hold || decides {
                    self.emit(Event::Achieved { goal: index });
                }
                if points > 0 {
                    self.emit(Event::Scored { side, points, cause: Cause::Goal(index) });
                }
                wins[side.index()] |= decides;
            } else if decides && kind == GoalKind::Escort && now.possible < now.needed {
                self.emit(Event::Failed { goal: index });
                wins[side.enemy().index()] = true;
            }
        }
        match wins {
            [false, false] => return false,
            [true, true] => self.end_on_points(),
            [red, _] => {
                let winner = Some(if red { Side::Red } else { Side::Blue });
                self.emit(Event::Ended(Outcome { winner, ending: Ending::Mission }));
            }
        }
        true
    }
}
