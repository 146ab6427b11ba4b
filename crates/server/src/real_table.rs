//! A battle that follows a real table: its dice are typed in, and it can be corrected.

use brick_rules::{Battle, Correction, Event, FigureId, Order, Side};
use brick_text::{Args, Problem};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::game::Game;
use crate::problem::refusal;

/// Something done at a real table.
#[derive(Clone, Debug, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Act {
    Order(Order),
    Correction(Correction),
}

/// What a die is rolled for.
#[derive(Clone, Debug, Serialize, TS)]
#[serde(tag = "for", rename_all = "kebab-case")]
pub(crate) enum Wanted {
    Blow {
        striker: FigureId,
        target: FigureId,
        needs: u8,
    },
    /// Who starts the round.
    Round {
        round: u8,
    },
}

impl Game {
    /// Every die that an act would roll, as far as can be told from those typed so far.
    pub(crate) fn dice_for(&self, act: &Act, typed: &[u8]) -> Result<Vec<Wanted>, Problem> {
        Ok(wanted_by(&self.rehearse(act, typed)?.1))
    }

    /// Carries out an act with exactly the dice that it rolls.
    pub(crate) fn act(&mut self, side: Side, act: Act, typed: &[u8]) -> Result<(), Problem> {
        let (battle, events) = self.rehearse(&act, typed)?;
        let wanted = wanted_by(&events).len();
        if wanted != typed.len() {
            let args = Args::new().count("wanted", wanted).count("typed", typed.len());
            return Err(Problem::new("dice-count", &args));
        }
        self.battle = battle;
        self.push(Some(side), if let Act::Order(order) = act { Some(order) } else { None }, events);
        Ok(())
    }

    /// On a copy, with 1s for the dice that are not typed yet.
    fn rehearse(&self, act: &Act, typed: &[u8]) -> Result<(Battle, Vec<Event>), Problem> {
        if !self.seating.real_table {
            return Err(refusal("no-real-table"));
        }
        if let Some(&face) = typed.iter().find(|face| !(1..=6).contains(*face)) {
            return Err(Problem::new("no-such-face", &Args::new().number("face", face)));
        }
        let (mut battle, mut events, mut faces) = (self.battle.clone(), Vec::new(), typed.iter());
        let mut dice = || faces.next().copied().unwrap_or(1);
        let done = match act {
            Act::Order(order) => battle.play(order, &mut dice, &mut events),
            Act::Correction(correction) => battle.correct(*correction, &mut dice, &mut events),
        };
        done.map(|()| (battle, events)).map_err(|it| self.word(&it))
    }
}

fn wanted_by(events: &[Event]) -> Vec<Wanted> {
    let of = |event: &Event| match event {
        Event::Rolled { blow, dice, .. } => {
            let (striker, target) = (blow.striker, blow.target);
            vec![Wanted::Blow { striker, target, needs: blow.needs() }; dice.len()]
        }
        Event::RoundBegan { round, .. } => vec![Wanted::Round { round: *round }],
        _ => Vec::new(),
    };
    events.iter().flat_map(of).collect()
}
