//! A battle that follows a real table: its dice are typed in, and it can be corrected.

use brick_rules::{AbilityId, Battle, Correction, Event, FigureId, Order, Side};
use brick_text::{Args, Problem};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Game, Revision};
use crate::problem::refusal;

/// Something done at a real table.
#[derive(Clone, Debug, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Act {
    Order(Order),
    Correction(Correction),
}

/// What a die is rolled for.
#[derive(Clone, Debug, Serialize, TS)]
#[serde(tag = "for", rename_all = "kebab-case")]
pub enum Wanted {
    Blow {
        striker: FigureId,
        target: FigureId,
        needs: u8,
    },
    /// A deed that does no harm, and so has no blows.
    Deed {
        figure: FigureId,
        ability: AbilityId,
        needs: u8,
    },
    /// Who starts the round.
    Round {
        round: u8,
    },
}

/// An act tried with the dice typed so far, and with 1s for the rest.
pub(crate) struct Rehearsal {
    /// Every die that it rolls, as far as can be told from those typed.
    pub wanted: Vec<Wanted>,
    revision: Revision,
}

impl Rehearsal {
    /// It stands only if exactly the dice that it rolls were typed.
    pub(crate) fn into_revision(self, typed: usize) -> Result<Revision, Problem> {
        if self.wanted.len() != typed {
            let args = Args::new().count("wanted", self.wanted.len()).count("typed", typed);
            return Err(Problem::new("dice-count", &args));
        }
        Ok(self.revision)
    }
}

impl Game {
    pub(crate) fn rehearse(
        &self,
        seats: &[Side],
        act: Act,
        typed: &[u8],
        auto_end: bool,
    ) -> Result<Rehearsal, Problem> {
        if !self.seating.real_table {
            return Err(refusal("no-real-table"));
        }
        if let Some(&face) = typed.iter().find(|face| !(1..=6).contains(*face)) {
            return Err(Problem::new("no-such-face", &Args::new().number("face", face)));
        }
        let (side, mut revision, mut faces) = (self.turn_of(seats)?, self.revision(), typed.iter());
        let mut dice = || faces.next().copied().unwrap_or(1);
        let done = match act {
            Act::Order(order) => revision.play(side, order, &mut dice, auto_end),
            Act::Correction(correction) => {
                let mut events = Vec::new();
                let corrected = revision.battle.correct(correction, &mut dice, &mut events);
                corrected.map(|()| revision.push(side, None, events))
            }
        };
        done.map_err(|refusal| self.word(&refusal))?;
        let wanted =
            revision.steps.iter().flat_map(|step| wanted_by(&self.battle, &step.events)).collect();
        Ok(Rehearsal { wanted, revision })
    }
}

fn wanted_by(battle: &Battle, events: &[Event]) -> Vec<Wanted> {
    let of = |event: &Event| match event {
        Event::Rolled { blow, dice, .. } => {
            let (striker, target) = (blow.striker, blow.target);
            vec![Wanted::Blow { striker, target, needs: blow.needs() }; dice.len()]
        }
        Event::Attempted { attempt, dice } => {
            let needs = attempt.deed(battle).map_or(1, |it| it.needs);
            vec![
                Wanted::Deed { figure: attempt.figure, ability: attempt.ability, needs };
                dice.len()
            ]
        }
        Event::RoundBegan { round, die: Some(_), .. } => vec![Wanted::Round { round: *round }],
        _ => Vec::new(),
    };
    events.iter().flat_map(of).collect()
}
