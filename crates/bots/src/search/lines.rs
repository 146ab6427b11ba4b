//! The ways that one unit's activation might go, found by a beam search over its actions.

use brick_rules::{Battle, Facing, Mover, Order, Side, StandId, UnitId};
use smallvec::SmallVec;

use super::{Effort, Search};
use crate::aims::{best_attack, figure_worth};
use crate::goal::{Goal, open_side};
use crate::moves::{Moves, Poses, bring_up_strays};
use crate::outlook::Sign;
use crate::route::Route;
use crate::squire::step_up;
use crate::survey::{enemies, nearest, nearest_enemy};

/// A ruleset may give more actions, but they are planned for only once they are this near.
const MOST_ACTIONS: usize = 3;
/// How many times his worth it costs to lose a man by one's own order.
const STRANDED: f64 = 3.0;

/// Orders to one unit. After the last it attacks if it can, and stops.
#[derive(Clone, Debug)]
pub(super) struct Line {
    pub unit: UnitId,
    pub orders: SmallVec<[Order; 4]>,
    /// What an attack among the orders is worth, as it is supposed to miss.
    struck: f64,
    /// The side's likely lead at the end of the battle.
    pub lead: f64,
    /// The same without a closing attack, which a further move would take the place of.
    lead_unarmed: f64,
}

impl Line {
    pub(super) fn new(unit: UnitId, orders: &[Order]) -> Self {
        Self { unit, orders: orders.into(), struck: 0.0, lead: 0.0, lead_unarmed: 0.0 }
    }

    /// The battle after its orders, every die missing.
    fn supposed(&self, battle: &Battle) -> Battle {
        let mut after = battle.clone();
        self.orders.iter().try_for_each(|order| after.suppose(order)).ok();
        after
    }
}

pub(super) struct Explorer<'a> {
    search: &'a Search<'a>,
    unit: UnitId,
    routes: Vec<Route>,
    scratch: Battle,
    /// How many more positions may be read.
    budget: usize,
}

impl<'a> Explorer<'a> {
    pub(super) fn new(search: &'a Search<'a>, unit: UnitId, budget: usize) -> Self {
        let battle = search.battle;
        Self { search, unit, routes: routes(battle, unit), scratch: battle.clone(), budget }
    }

    /// Every line found, the most promising first.
    pub(super) fn lines(mut self) -> Vec<Line> {
        let (battle, Effort { beam, .. }) = (self.search.battle, self.search.effort);
        let mut stay = Line::new(self.unit, &[]);
        while let Some(step) = step_up(&self.scratch, self.unit) {
            self.scratch.suppose(&step).ok();
            stay.orders.push(step);
        }
        self.judge(&mut stay);
        let stay = self.with_shared_moves(stay);
        let (mut found, mut open) = (vec![stay.clone()], vec![stay]);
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

    /// Adds the line with each thing that the unit's next action might be.
    fn add_actions(&mut self, line: &Line, lines: &mut Vec<Line>) {
        let (battle, unit) = (line.supposed(self.search.battle), self.unit);
        let attack = best_attack(&battle, unit, |_| true);
        let mut orders = vec![(Order::Attack { unit, aims: attack.aims }, attack.worth)];
        orders.extend(battle.climbs(unit).into_iter().map(|it| (Order::Climb(it), 0.0)));
        if battle.unit(unit).loose().next().is_some() {
            orders.extend(battle.suggested_reform(unit).map(|it| (Order::Reform(it), 0.0)));
        }
        for (order, struck) in orders {
            self.scratch.clone_from(&battle);
            if self.budget > 0 && self.scratch.suppose(&order).is_ok() {
                lines.push(
                    self.extended(&Line { struck: line.struck + struck, ..line.clone() }, order),
                );
            }
        }
        for mover in movers(&battle, unit).filter(|it| !it.shares_action()) {
            self.add_moves(&battle, &mover, line, lines);
        }
    }

    /// The line with the best move of each stand that may still share its last action.
    fn with_shared_moves(&mut self, mut line: Line) -> Line {
        let mut battle = line.supposed(self.search.battle);
        let stands: SmallVec<[StandId; 6]> = battle.movable_stands(self.unit).collect();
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
        for to in self.poses(battle, mover) {
            if self.budget > 0 && mover.suppose(to, &mut self.scratch).is_ok() {
                lines.push(self.extended(line, Order::Move { stand: mover.stand().id, to }));
            }
        }
    }

    fn poses(&self, battle: &Battle, mover: &Mover) -> Poses {
        let (own, mut moves) = (mover.stand(), Moves::new(battle, mover));
        moves.for_comrades();
        moves.turns();
        moves.charges();
        moves.giving_ground();
        let is_anchor = battle.anchor(own.unit).is_some_and(|it| it.id == own.id);
        self.routes
            .iter()
            .filter(|it| is_anchor || it.goal.round.is_none())
            .for_each(|it| moves.marches(it));
        if is_anchor {
            let facing = own.spot.pose.facing;
            let wary = nearest_enemy(battle, own).map_or(facing, |it| moves.towards(it.spot.at()));
            let bearings = (0..360).step_by(360 / self.search.effort.bearings);
            for way in bearings.map(|turn| Facing::turned(facing, turn)) {
                let length = moves.along(way, wary, f64::INFINITY);
                if length > 2.5 {
                    moves.along(way, wary, length / 2.0);
                }
            }
        }
        moves.poses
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
            waiting = best_attack(battle, self.unit, |_| true).worth;
            battle.suppose(&Order::EndActivation { unit: self.unit }).ok();
        }
        let reading = outlook.read(battle);
        let ours = if *side == Side::Red { 1.0 } else { -1.0 };
        let blow = weights.of(Sign::Striking, reading.rounds_left);
        let lost: f64 = battle.strays(self.unit).iter().map(|it| figure_worth(battle, it.0)).sum();
        line.lead =
            ours * weights.final_lead(&reading) + blow * (line.struck + waiting) - STRANDED * lost;
        line.lead_unarmed = line.lead - blow * (ours * reading.signs[Sign::Striking] + waiting);
    }
}

fn movers(battle: &Battle, unit: UnitId) -> impl Iterator<Item = Mover<'_>> {
    battle.movable_stands(unit).filter_map(|it| battle.mover(it).ok())
}

/// To the nearest objectives, and to the nearest enemies and round their sides.
fn routes(battle: &Battle, unit: UnitId) -> Vec<Route> {
    let Some(own) = battle.anchor(unit) else { return Vec::new() };
    let objectives =
        nearest::<_, 3>(battle.field().objectives.iter(), |at| at.distance(own.spot.at()));
    let foes =
        nearest::<_, 2>(enemies(battle, own.side), |it| it.spot.at().distance(own.spot.at()));
    let goals = (objectives.iter().map(|&&at| Goal::objective(battle, at)))
        .chain(foes.iter().map(|it| Goal::near(it.spot.at(), it.half() + own.half())))
        .chain(foes.iter().filter_map(|it| open_side(battle, &own, it)));
    goals.map(|goal| Route::new(battle, &own, goal)).collect()
}

/// The first few lines of one unit, leaving out those that end much as an earlier one does.
pub(super) fn distinct(battle: &Battle, lines: Vec<Line>, most: usize) -> Vec<Line> {
    let mut kept: Vec<(Line, Battle)> = Vec::new();
    for line in lines.into_iter().take(8 * most) {
        let after = line.supposed(battle);
        let is_alike = |(other, theirs): &(Line, Battle)| {
            let can_strike =
                |it: &Battle| it.activation().is_none_or(|it| it.left > 0 || it.attacked);
            let is_near = |&figure| {
                let [a, b] = [&after, theirs].map(|it| it.figure(figure).spot.pose);
                a.at.distance(b.at) < 1.5 && a.facing.angle_to(b.facing) < 45
            };
            (can_strike(&after) == can_strike(theirs) || line.lead == other.lead)
                && battle.unit(line.unit).steady.iter().all(is_near)
        };
        if !kept.iter().any(is_alike) {
            kept.push((line, after));
        }
        if kept.len() == most.div_ceil(2) {
            break;
        }
    }
    kept.into_iter().map(|(line, _)| line).collect()
}
