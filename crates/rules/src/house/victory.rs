//! H15, H16: objectives, losses and who wins.

use std::cmp::Ordering;

use crate::battle::Resolver;
use crate::geometry::tolerance::within;
use crate::{
    Battle, Cause, Ending, Event, FigureId, Flight, FlightEnd, Inches, Outcome, Point, Role, Side,
    Stand, Status, TRAY_HALF,
};

impl Battle {
    /// What the enemy scores when a figure is lost.
    pub fn bounty(&self, figure: FigureId) -> u8 {
        let (profile, rules) = (self.profile(figure), self.rules().victory);
        match profile.role {
            Role::Monster => rules.monster,
            _ if profile.is_leader() => rules.leader,
            _ => rules.warrior,
        }
    }

    /// H15: what holding an objective scores at the end of a round.
    pub fn objective_points(&self, round: u8) -> u8 {
        let (victory, last) = (self.rules().victory, self.rules().battle.rounds);
        match round {
            _ if !(victory.from_round..=last).contains(&round) => 0,
            _ if round == last => victory.objective.saturating_add(victory.last_round),
            _ => victory.objective,
        }
    }

    /// Each side's steady figures near an objective. For one on a wall, only those on it count.
    pub fn claims(&self, objective: Point) -> [u16; 2] {
        Side::BOTH.map(|side| self.stands_of(side).iter().map(|it| self.claim(it, objective)).sum())
    }

    /// How many figures of one stand count in [`Self::claims`].
    #[inline]
    pub fn claim(&self, stand: &Stand, objective: Point) -> u16 {
        let range = self.rules().victory.objective_range;
        if stand.may_be_near(objective, range) && stand.steady {
            self.near_claim(stand, objective, range)
        } else {
            0
        }
    }

    fn near_claim(&self, stand: &Stand, objective: Point, range: Inches) -> u16 {
        if self.field().wall_under(objective).is_some_and(|it| stand.spot.wall != Some(it)) {
            return 0;
        }
        // Every place is well within a tray's half width of its centre.
        let well_within = (range - TRAY_HALF).max(0.0);
        if stand.spot.at().distance_squared(objective) < well_within * well_within {
            return self.figures_on(stand.id).count() as u16;
        }
        let is_near = |&figure: &FigureId| within(self.base(figure).distance_to(objective), range);
        self.figures_on(stand.id).filter(is_near).count() as u16
    }

    /// The side with most steady figures near an objective.
    pub fn holder(&self, objective: Point) -> Option<Side> {
        let [red, blue] = self.claims(objective);
        leader(red.cmp(&blue))
    }

    /// The side with more points.
    pub(super) fn ahead(&self) -> Option<Side> {
        leader(self.score(Side::Red).cmp(&self.score(Side::Blue)))
    }

    /// The points that an event is worth to the other side.
    pub(crate) fn score_for(&self, event: &Event) -> Option<Event> {
        match *event {
            Event::Killed { figure } => Some(self.loss(figure, Cause::Killed)),
            Event::Ran(Flight { figure, end: FlightEnd::Leaves, .. }) => {
                Some(self.loss(figure, Cause::Fled))
            }
            _ => None,
        }
    }

    fn loss(&self, figure: FigureId, cause: fn(FigureId) -> Cause) -> Event {
        Event::Scored {
            side: self.side_of(figure).enemy(),
            points: self.bounty(figure),
            cause: cause(figure),
        }
    }
}

fn leader(red_against_blue: Ordering) -> Option<Side> {
    match red_against_blue {
        Ordering::Greater => Some(Side::Red),
        Ordering::Less => Some(Side::Blue),
        Ordering::Equal => None,
    }
}

impl Resolver<'_> {
    pub(super) fn score_objectives(&mut self) {
        let points = self.objective_points(self.round());
        if points == 0 {
            return;
        }
        for index in 0..self.field().objectives.len() {
            if let Some(side) = self.holder(self.field().objectives[index]) {
                let cause = Cause::Objective(index as u16);
                self.emit(Event::Scored { side, points, cause });
            }
        }
    }

    /// A fugitive still running counts as lost, so that rallying always pays.
    pub(super) fn end_on_points(&mut self) {
        for figure in self.figure_ids() {
            if self.figure(figure).status == Status::Fugitive {
                self.emit(self.loss(figure, Cause::Running));
            }
        }
        self.emit(Event::Ended(Outcome { winner: self.ahead(), ending: Ending::Points }));
    }

    /// Returns whether a goal, or a side's loss of its last figure, has ended the battle.
    pub(crate) fn end_if_decided(&mut self) -> bool {
        self.judge_goals(false) || self.end_if_wiped_out()
    }

    /// A side loses at once when it has nobody on the table and nobody to come.
    fn end_if_wiped_out(&mut self) -> bool {
        let is_to_come = |it| !self.unit(it).deployed && self.unit(it).arrives > 0;
        let is_left =
            |side| !self.stands_of(side).is_empty() || self.units_of(side).any(is_to_come);
        let [red, blue] = Side::BOTH.map(is_left);
        if !(red && blue) {
            self.emit(Event::Ended(Outcome {
                winner: leader(red.cmp(&blue)),
                ending: Ending::WipedOut,
            }));
        }
        !(red && blue)
    }
}
