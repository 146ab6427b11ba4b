//! Gathering a battle's facts as it is played.

use brick_rules::{Battle, Blow, BlowKind, Event, FigureId, Order, Side, Status};

use crate::facts::Fate;
use crate::{Facts, Firing};

/// Harm is counted in these parts of a point, so that it stays a whole number.
pub(crate) const HUNDREDTHS: u64 = 100;

/// A battle just after it began, or just after an order.
pub(crate) struct Moment<'a> {
    pub battle: &'a Battle,
    pub order: Option<(Side, &'a Order)>,
    pub events: &'a [Event],
}

pub(crate) struct Watcher {
    facts: Facts,
    orders: u64,
    /// Each figure's wounds left, and who last wounded him.
    health: Vec<(u8, Option<FigureId>)>,
}

impl Watcher {
    pub fn new(start: &Battle) -> Self {
        let fate = |id| Fate {
            side: start.side_of(id),
            profile: start.figure(id).profile,
            leader: start.profile(id).is_leader(),
            status: start.figure(id).status,
            at: start.figure(id).spot.at(),
            strikes: 0,
            shots: 0,
            harm: 0,
        };
        let facts = Facts {
            // A position is already in its round; a deployment has yet to roll for the first.
            first: start.turn().filter(|_| start.round() > 0),
            fates: start.figure_ids().map(fate).collect(),
            ..Facts::default()
        };
        let health = start.figure_ids().map(|id| (start.figure(id).wounds, None)).collect();
        Self { facts, orders: 0, health }
    }

    pub fn see(&mut self, &Moment { battle, order, events }: &Moment) {
        self.orders += u64::from(order.is_some());
        if let Some(firing) = order.and_then(|(_, order)| Firing::of_order(order)) {
            self.facts.fired[firing as usize] += 1;
        }
        for event in events {
            Firing::of_event(battle, event, &mut |firing| self.facts.fired[firing as usize] += 1);
            self.note(battle, event);
        }
        for (id, fate) in battle.figure_ids().zip(&mut self.facts.fates) {
            fate.at = battle.figure(id).spot.at();
        }
    }

    fn note(&mut self, battle: &Battle, event: &Event) {
        let facts = &mut self.facts;
        match *event {
            Event::RoundBegan { round, first, .. } => {
                facts.first = facts.first.or(Some(first));
                facts.scores.push((round.saturating_sub(1), facts.score));
            }
            Event::Scored { side, points, .. } => facts.score[side.index()] += u32::from(points),
            Event::Rolled { ref blow, hits, .. } => self.note_blow(battle, blow, hits),
            Event::Healed { figure, left, .. } | Event::PartingBlow { figure, left, .. } => {
                self.health[figure.index()].0 = left;
            }
            // The order that Abandons a figure may also end the round, and then he has run on.
            Event::Thrown { figure, to, .. }
            | Event::FigureMoved { figure, to, .. }
            | Event::Climbed { figure, to } => facts.fates[figure.index()].at = to.at(),
            Event::Abandoned { figure, .. } => facts.broke.push(facts.fates[figure.index()].at),
            Event::Ended(outcome) => facts.winner = outcome.winner,
            _ => {}
        }
    }

    fn note_blow(&mut self, battle: &Battle, blow: &Blow, hits: u8) {
        let striker = &mut self.facts.fates[blow.striker.index()];
        match blow.kind {
            BlowKind::Strike => striker.strikes += 1,
            BlowKind::Shot | BlowKind::Deed => striker.shots += 1,
        }
        let (left, last) = &mut self.health[blow.target.index()];
        let wounds = hits.min(*left);
        *left -= wounds;
        // A blast may fall on friends, which is no credit to him.
        if wounds > 0 && battle.side_of(blow.striker) != battle.side_of(blow.target) {
            *last = Some(blow.striker);
            striker.harm += cost_of_wounds(battle, blow.target, wounds);
        }
    }

    pub fn finish(self, battle: &Battle) -> Facts {
        let Self { mut facts, orders, health } = self;
        for (id, (left, last)) in battle.figure_ids().zip(health) {
            let status = battle.figure(id).status;
            facts.fates[id.index()].status = status;
            // Whoever drove a figure off has taken the rest of him.
            if let (Status::Fled | Status::Fugitive, Some(striker)) = (status, last) {
                facts.fates[striker.index()].harm += cost_of_wounds(battle, id, left);
            }
        }
        let deployed = |&id: &_| battle.unit(id).deployed;
        let boxed = battle.unit_ids().filter(deployed).map(|id| battle.unit(id).boxed().count());
        facts.formed = boxed.filter(|&count| count >= 2).count() as u64;
        facts.units = battle.unit_ids().count() as u64;
        facts.rounds = battle.round();
        facts.score = Side::BOTH.map(|side| battle.score(side));
        facts.tally = facts.count(orders);
        facts
    }
}

fn cost_of_wounds(battle: &Battle, figure: FigureId, wounds: u8) -> u64 {
    let profile = battle.profile(figure);
    HUNDREDTHS * u64::from(profile.points) * u64::from(wounds) / u64::from(profile.wounds)
}
