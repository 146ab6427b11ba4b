//! A battle as a line of a list.

use brick_rules::{Battle, Outcome, Phase, Side};
use brick_text::{Names, Text};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::game::{Name, Player, Seating};
use crate::secret::{Key, Secret};

/// Battles, latest change first.
#[derive(Serialize, TS)]
pub struct Listing {
    /// One page of them.
    pub battles: Vec<Listed>,
    /// Whether another page follows.
    pub more: bool,
}

/// One of a person's own battles.
#[derive(Serialize, TS)]
pub struct Listed {
    id: String,
    title: Text,
    sides: [Text; 2],
    players: [Player; 2],
    /// What red's player calls himself, and blue's. A page may have kept a line without it.
    #[ts(as = "Option<[Option<Name>; 2]>", optional)]
    people: [Option<Name>; 2],
    /// The secret to open it with.
    seat: Secret,
    /// The sides that the secret plays.
    seats: Vec<Side>,
    /// Whether its guest has yet to come.
    waiting: bool,
    /// Whether red, and blue, has deleted it.
    left: [bool; 2],
    /// Whether the other player waits for an answer: to his own figures, or to a rematch.
    asked: bool,
    progress: BattleProgress,
    /// Unix seconds.
    updated: u32,
}

/// What is stored of a battle so that a list need replay nothing.
pub struct Entry {
    /// The battle's.
    pub id: String,
    /// What its things are called.
    pub names: Names,
    /// Who plays it.
    pub seating: Seating,
    /// How far it has got.
    pub progress: BattleProgress,
    /// Unix seconds.
    pub updated: u32,
}

/// How far a battle has got.
#[derive(Debug, Serialize, Deserialize, TS)]
pub struct BattleProgress {
    /// 0 during deployment.
    round: u8,
    turn: Option<Side>,
    pub score: [u32; 2],
    pub outcome: Option<Outcome>,
}

impl BattleProgress {
    /// As it stands.
    pub fn of(battle: &Battle) -> Self {
        Self {
            round: battle.round(),
            turn: battle.turn(),
            score: Side::BOTH.map(|side| battle.score(side)),
            outcome: if let Phase::Over(outcome) = battle.phase() { Some(outcome) } else { None },
        }
    }
}

impl Entry {
    /// As the holder of `key` sees it, who opens it with `seat`.
    pub fn listed(self, key: Key, seat: Secret) -> Listed {
        let Self { id, names, seating, progress, updated } = self;
        let seats = seating.sides(Some(key));
        let proposed = seating.proposal.as_ref().is_some_and(|it| !it.declined);
        Listed {
            asked: proposed || seating.offer.is_some_and(|side| !seats.contains(&side)),
            left: Side::BOTH.map(|side| seating.has_left(side)),
            id,
            sides: Side::BOTH.map(|side| names.side(side)),
            title: names.title,
            players: seating.players,
            people: seating.people.clone(),
            seat,
            seats,
            waiting: seating.waiting,
            progress,
            updated,
        }
    }
}
