//! What one battle shows of the game's design.

use brick_bots::Bot;
use brick_rules::{
    Battle, Blow, BlowKind, Event, FacingArc, Flight, FlightEnd, Order, Phase, SeededDice, Side,
    UnitId,
};

/// The score at the end of this round says who is behind, and later rounds are late.
const HALF_TIME: u8 = 3;

#[derive(Default, serde::Serialize)]
pub struct Story {
    pub winner: Option<Side>,
    pub lead: i64,
    pub first: Option<Side>,
    pub behind: Option<Side>,
    pub strikes: u32,
    /// Strikes that would need a lower face from a flank than from the front, and lower yet from
    /// the rear.
    pub falling: u32,
    pub gave_ground: u32,
    pub broke: u32,
    pub abandoned: u32,
    pub rejoined: u32,
    pub late: u32,
    /// Late activations with no attack and no deed.
    pub unarmed: u32,
    /// Those of them that also left [`Stakes`] as they were.
    pub idle: u32,
    /// Pairs of units in melee at a round's end, and those that have been so since the last.
    pub melees: u32,
    pub lasting: u32,
    pub orders: u32,
}

/// What a unit can change with no dice.
#[derive(PartialEq)]
struct Stakes {
    melees: Vec<[UnitId; 2]>,
    holders: Vec<Option<Side>>,
    caught: usize,
    boxed: usize,
}

impl Stakes {
    fn of(battle: &Battle) -> Self {
        let is_caught = |it: &&Flight| matches!(it.end, FlightEnd::Joins { .. });
        Self {
            melees: melees(battle),
            holders: battle.field().objectives.iter().map(|&at| battle.holder(at)).collect(),
            caught: Flight::coming(battle).iter().filter(is_caught).count(),
            boxed: battle.unit_ids().map(|it| battle.unit(it).boxed().count()).sum(),
        }
    }
}

fn melees(battle: &Battle) -> Vec<[UnitId; 2]> {
    let red = battle.stands_of(Side::Red).iter().filter(|it| it.steady);
    let mut pairs: Vec<_> =
        red.flat_map(|own| battle.engaging(own).map(|it| [own.unit, it.unit])).collect();
    pairs.sort();
    pairs.dedup();
    pairs
}

impl Story {
    pub fn of(mut battle: Battle, mut bots: [Bot; 2], mut dice: SeededDice) -> Self {
        let (mut story, mut log) = (Self::default(), Vec::new());
        let (mut opening, mut rolled, mut earlier) = (None, false, Vec::new());
        battle.begin(&mut dice, &mut log);
        while let Some(order) = battle.turn().and_then(|it| bots[it.index()].choose(&battle)) {
            let mut shown = battle.clone();
            if battle.activation().is_none() {
                (opening, rolled) =
                    ((battle.round() > HALF_TIME).then(|| Stakes::of(&battle)), false);
            }
            rolled |= matches!(order, Order::Attack { .. } | Order::Deed(_));
            log.clear();
            battle.play(&order, &mut dice, &mut log).expect("a bot's order is accepted");
            story.orders += 1;
            for event in &log {
                match *event {
                    Event::Finished { .. } if opening.is_some() => {
                        story.late += 1;
                        story.unarmed += u32::from(!rolled);
                        story.idle += u32::from(!rolled && opening == Some(Stakes::of(&shown)));
                    }
                    Event::RoundBegan { round, first, .. } => {
                        story.first = story.first.or(Some(first));
                        if round == HALF_TIME + 1 {
                            let lead = lead(&shown);
                            story.behind = (lead != 0).then_some(Side::BOTH[usize::from(lead > 0)]);
                        }
                        let now = melees(&shown);
                        story.melees += now.len() as u32;
                        story.lasting +=
                            now.iter().filter(|&it| earlier.contains(it)).count() as u32;
                        earlier = now;
                    }
                    _ => story.note(&shown, event),
                }
                shown.replay(event).expect("it has just happened");
            }
            let now = melees(&battle);
            earlier.retain(|it| now.contains(it));
        }
        let Phase::Over(end) = battle.phase() else { unreachable!() };
        Self { winner: end.winner, lead: lead(&battle), ..story }
    }

    fn note(&mut self, battle: &Battle, event: &Event) {
        match event {
            Event::Rolled { blow, .. } if blow.kind == BlowKind::Strike => {
                self.strikes += 1;
                self.falling += u32::from(falls_by_arc(battle, blow));
            }
            Event::GaveGround { .. } => self.gave_ground += 1,
            Event::Broke { .. } => self.broke += 1,
            Event::Abandoned { .. } => self.abandoned += 1,
            Event::Ran(Flight { end: FlightEnd::Joins { .. }, .. }) => self.rejoined += 1,
            _ => {}
        }
    }
}

fn lead(battle: &Battle) -> i64 {
    i64::from(battle.score(Side::Red)) - i64::from(battle.score(Side::Blue))
}

/// With its leaders, its abilities and the ground that it was struck on.
fn falls_by_arc(battle: &Battle, blow: &Blow) -> bool {
    let aim = brick_rules::Aim { striker: blow.striker, target: blow.target };
    let charged = battle.activation().is_some_and(|it| it.charged);
    let ground = blow.modifiers.iter().filter(|it| it.reason == brick_rules::Reason::FromBelow);
    let [front, flank, rear] = [FacingArc::Front, FacingArc::Flank, FacingArc::Rear].map(|arc| {
        let mut supposed = Blow::supposed(battle, aim, BlowKind::Strike, arc, charged);
        supposed.modifiers.extend(ground.clone().copied());
        supposed.needs()
    });
    front > flank && flank > rear
}
