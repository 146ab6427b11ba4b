//! The ways that one unit's activation might go, found by a beam search over its actions.

use brick_rules::{Battle, Mover, Order, Side, StandId, UnitId};
use smallvec::SmallVec;

use super::ideas::{nudged, poses, routes};
use super::line::Line;
use super::{Effort, Search};
use crate::aims::{attack_worth, best_attack, figure_worth};
use crate::deeds;
use crate::heed::Heed;
use crate::moves::{Moves, bring_up_strays};
use crate::outlook::{Memo, Sign};
use crate::route::Route;
use crate::squire::{self, step_up};
use crate::survey::least;

/// A ruleset may give more actions, but they are planned for only once they are this near.
const MOST_ACTIONS: usize = 3;
/// In victory points. A smaller gain is the outlook's own noise.
const WORTH_A_NUDGE: f64 = 0.02;
/// How many times his worth it costs to lose a man by one's own order.
const STRANDED: f64 = 3.0;

pub(super) struct Explorer<'a> {
    search: &'a Search<'a>,
    unit: UnitId,
    routes: Vec<Route>,
    memo: Memo,
    scratch: Battle,
    /// How many more positions may be read.
    budget: usize,
}

impl<'a> Explorer<'a> {
    pub(super) fn new(search: &'a Search<'a>, unit: UnitId, budget: usize) -> Self {
        let battle = search.battle;
        let (routes, memo) = (routes(battle, unit), search.outlook.memo(battle, unit));
        Self { search, unit, routes, memo, scratch: battle.clone(), budget }
    }

    /// Every line found, the most promising first.
    pub(super) fn lines(&mut self) -> Vec<Line> {
        let (battle, Effort { beam, .. }) = (self.search.battle, self.search.effort);
        let mut stay = Line::new(self.unit, &[]);
        while let Some(step) = step_up(&self.scratch, self.unit) {
            self.scratch.suppose(&step).ok();
            stay.orders.push(step);
        }
        self.judge(&mut stay);
        let stay = self.with_shared_moves(stay);
        let mut found = vec![stay.clone(), self.squires_line()];
        (0..self.routes.len()).for_each(|route| found.extend(self.forced_march(&stay, route)));
        let mut open = vec![stay];
        for _ in 0..MOST_ACTIONS {
            let mut next = Vec::new();
            open.drain(..).for_each(|line| self.add_actions(&line, &mut next));
            // A charge is best as it stands, and a march as the start of something.
            for key in [|it: &Line| it.lead, |it: &Line| it.lead_unarmed] {
                next.sort_by(|a, b| key(b).total_cmp(&key(a)));
                for line in next.iter_mut().take(beam) {
                    *line = self.with_shared_moves(line.clone());
                }
            }
            let has_more =
                |it: &&Line| it.supposed(battle).activation().is_some_and(|it| it.left > 0);
            open.extend(next.iter().take(beam).filter(has_more).cloned());
            found.append(&mut next);
        }
        found.sort_by(|a, b| b.lead.total_cmp(&a.lead));
        found
    }

    /// The line with its last move nudged while that helps: just into a flag's range, say, or
    /// just out of an enemy's.
    pub(super) fn polished(&mut self, mut line: Line) -> Line {
        for _ in 0..self.search.effort.nudges {
            let mut before = line.clone();
            let Some(Order::Move { stand, to }) = before.orders.pop() else { break };
            let battle = before.supposed(self.search.battle);
            let Ok(mover) = battle.mover(stand) else { break };
            let lead = line.lead;
            for to in nudged(to) {
                if self.budget > 0 && mover.suppose(to, &mut self.scratch).is_ok() {
                    let other = self.extended(&before, Order::Move { stand, to });
                    line = if other.lead > line.lead + WORTH_A_NUDGE { other } else { line };
                }
            }
            if line.lead == lead {
                break;
            }
        }
        line
    }

    /// What the squire would do, so that no search does worse for want of thinking of it.
    fn squires_line(&mut self) -> Line {
        let mut line = Line::new(self.unit, &[]);
        self.scratch.clone_from(self.search.battle);
        loop {
            let order = squire::next_order(&self.scratch, self.unit, Heed::ALL, &mut None);
            let is_closing = matches!(order, Order::Attack { .. } | Order::EndActivation { .. });
            let feats = deeds::open_to(&self.scratch, self.unit);
            if is_closing || self.scratch.suppose(&order).is_err() {
                break;
            }
            let feat = feats.iter().find(|it| order == Order::Deed(it.attempt));
            line.struck += feat.map_or(0.0, |it| it.worth);
            line.orders.push(order);
        }
        self.judge(&mut line);
        line
    }

    /// As far along a route as the anchor can get. The beam may drop its first move, which
    /// alone gains nothing.
    fn forced_march(&mut self, from: &Line, route: usize) -> Option<Line> {
        let mut line = None;
        for _ in 0..MOST_ACTIONS {
            let so_far: &Line = line.as_ref().unwrap_or(from);
            let (battle, route) = (so_far.supposed(self.search.battle), &self.routes[route]);
            let anchor = battle.anchor(self.unit)?;
            let Ok(mover) = battle.mover(anchor.id) else { break };
            let mut moves = Moves::new(&battle, &mover);
            moves.marches(route);
            let legal = moves.poses.into_iter().filter(|&to| mover.check(to).is_ok());
            let left = |to| route.left_from(&battle, anchor.moved(to).spot);
            let Some(to) = least(legal.map(|to| (to, left(to)))) else { break };
            mover.suppose(to, &mut self.scratch).ok()?;
            line = Some(self.extended(so_far, Order::Move { stand: anchor.id, to }));
        }
        line
    }

    /// Adds the line with each thing that the unit's next action might be.
    fn add_actions(&mut self, line: &Line, lines: &mut Vec<Line>) {
        let (battle, unit) = (line.supposed(self.search.battle), self.unit);
        let attack = best_attack(&battle, unit, |_| true);
        let mut orders = vec![(Order::Attack { unit, aims: attack.aims }, attack.worth)];
        let feats = deeds::open_to(&battle, unit);
        orders.extend(feats.iter().map(|it| (Order::Deed(it.attempt), it.worth)));
        orders.extend(battle.offers(unit).climbs().into_iter().map(|it| (Order::Climb(it), 0.0)));
        if battle.unit(unit).loose().next().is_some() {
            orders.extend(battle.offers(unit).reform().map(|it| (Order::Reform(it), 0.0)));
        }
        for (order, struck) in orders {
            self.scratch.clone_from(&battle);
            if self.budget > 0 && self.scratch.suppose(&order).is_ok() {
                lines.push(
                    self.extended(&Line { struck: line.struck + struck, ..line.clone() }, order),
                );
            }
        }
        for mover in battle.offers(unit).movers().filter(|it| !it.shares_action()) {
            self.add_moves(&battle, &mover, line, lines);
        }
    }

    /// The line with the best move of each stand that may still share its last action.
    fn with_shared_moves(&mut self, mut line: Line) -> Line {
        let mut battle = line.supposed(self.search.battle);
        let stands: SmallVec<[StandId; 6]> = battle.offers(self.unit).stands().collect();
        for stand in stands {
            let Some(mover) = battle.mover(stand).ok().filter(Mover::shares_action) else {
                continue;
            };
            let mut lines = Vec::new();
            self.add_moves(&battle, &mover, &line, &mut lines);
            let best = lines.into_iter().max_by(|a, b| a.lead.total_cmp(&b.lead));
            if let Some(best) = best.filter(|it| it.lead > line.lead) {
                (battle, line) = (best.supposed(self.search.battle), best);
            }
        }
        line
    }

    fn add_moves(&mut self, battle: &Battle, mover: &Mover, line: &Line, lines: &mut Vec<Line>) {
        for to in poses(battle, mover, &self.routes, self.search.effort.bearings) {
            if self.budget > 0 && mover.suppose(to, &mut self.scratch).is_ok() {
                lines.push(self.extended(line, Order::Move { stand: mover.stand().id, to }));
            }
        }
    }

    /// A line with one more order, which the scratch battle has just been given.
    fn extended(&mut self, line: &Line, order: Order) -> Line {
        let mut line = line.clone();
        line.orders.push(order);
        bring_up_strays(&mut self.scratch, self.unit, |order| line.orders.push(order));
        self.judge(&mut line);
        line
    }

    fn judge(&mut self, line: &mut Line) {
        let (Search { outlook, weights, side, .. }, battle) = (self.search, &mut self.scratch);
        self.budget = self.budget.saturating_sub(1);
        // A unit that has had no order is not yet in hand, and would be read as still to act.
        let mut waiting = 0.0;
        if battle.activation().is_none() {
            waiting = attack_worth(battle, self.unit);
            battle.suppose(&Order::EndActivation { unit: self.unit }).ok();
        }
        let reading = outlook.read_with(battle, Some(&self.memo));
        let ours = if *side == Side::Red { 1.0 } else { -1.0 };
        let blow = weights.of(Sign::Striking, reading.rounds_left);
        let lost: f64 = battle.strays(self.unit).iter().map(|it| figure_worth(battle, it.0)).sum();
        line.lead =
            ours * weights.final_lead(&reading) + blow * (line.struck + waiting) - STRANDED * lost;
        line.lead_unarmed = line.lead - blow * (ours * reading.signs[Sign::Striking] + waiting);
    }
}
