//! Counts of what happened. They are whole numbers, so they add up in any order.

use std::ops::Add;

use brick_rules::{Arc, Blow, BlowKind, Event, FlightEnd, Reason, Side};
use serde::Serialize;

macro_rules! counts {
    ($(#[$doc:meta])* $name:ident { $($(#[$field_doc:meta])* $field:ident: $kind:ty,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
        pub struct $name { $($(#[$field_doc])* pub $field: $kind,)* }

        impl Add for $name {
            type Output = Self;

            fn add(self, other: Self) -> Self {
                Self { $($field: self.$field + other.$field,)* }
            }
        }
    };
}

counts! {
    /// What happened in some battles.
    Tally {
        /// Battles played.
        games: u64,
        /// Orders carried out.
        orders: u64,
        /// How they ended.
        wins: Wins,
        /// Battles won by the side that started the first round.
        first_player_wins: u64,
        /// Melee blows, by the arc they came from.
        strikes: Strikes,
        /// Shots.
        shots: u64,
        /// Battles in which each thing happened at least once.
        battles_with: BattlesWith,
    }
}

counts! {
    /// Battles by their result.
    Wins {
        /// Won by red.
        red: u64,
        /// Won by blue.
        blue: u64,
        /// Won by neither.
        draw: u64,
    }
}

counts! {
    /// Melee blows by arc.
    Strikes {
        /// A9.
        front: u64,
        /// A10.
        flank: u64,
        /// A11.
        rear: u64,
    }
}

counts! {
    /// Battles in which a thing happened at least once.
    BattlesWith {
        /// A strike from the second rank (A5).
        second_rank_strike: u64,
        /// A shot from the second rank (A5).
        second_rank_shot: u64,
        /// A command modifier applied to a roll, or a skill was used (A3).
        command_used: u64,
        /// A figure was thrown.
        knocked_back: u64,
        /// A figure went up or down a wall.
        climbed: u64,
        /// A figure was Abandoned (A12).
        abandoned: u64,
        /// A fugitive joined a unit (A16).
        rejoined: u64,
        /// A fugitive left the table (A15).
        fled: u64,
        /// A unit came down to one figure (A14).
        last_survivor: u64,
    }
}

impl Tally {
    /// One battle's tally. Without a `starter`, it is whoever began the log's first round.
    pub(crate) fn of_battle(log: &[Event], orders: u64, mut starter: Option<Side>) -> Self {
        let mut tally = Self { games: 1, orders, ..Self::default() };
        for event in log {
            let with = &mut tally.battles_with;
            match event {
                Event::RoundBegan { first, .. } => starter = starter.or(Some(*first)),
                Event::Rolled { blow, .. } => tally.count_blow(blow),
                Event::SkillUsed { .. } => with.command_used = 1,
                Event::Thrown { .. } => with.knocked_back = 1,
                Event::Climbed { .. } => with.climbed = 1,
                Event::Abandoned { .. } => with.abandoned = 1,
                Event::LastSurvivor { .. } => with.last_survivor = 1,
                Event::Ran(flight) => match flight.end {
                    FlightEnd::Joins { .. } => with.rejoined = 1,
                    FlightEnd::Leaves => with.fled = 1,
                    FlightEnd::Runs => {}
                },
                Event::Ended(outcome) => tally.count_result(outcome.winner, starter),
                _ => {}
            }
        }
        tally
    }

    fn count_blow(&mut self, blow: &Blow) {
        let with = &mut self.battles_with;
        let (count, from_behind) = match (blow.kind, blow.arc) {
            (BlowKind::Shot, _) => (&mut self.shots, &mut with.second_rank_shot),
            (_, Arc::Front) => (&mut self.strikes.front, &mut with.second_rank_strike),
            (_, Arc::Flank) => (&mut self.strikes.flank, &mut with.second_rank_strike),
            (_, Arc::Rear) => (&mut self.strikes.rear, &mut with.second_rank_strike),
        };
        *count += 1;
        *from_behind |= u64::from(blow.second_rank);
        let mut reasons = blow.modifiers.iter().map(|modifier| modifier.reason);
        let commanded = reasons.any(|it| matches!(it, Reason::Command | Reason::EnemyCommand));
        with.command_used |= u64::from(commanded);
    }

    fn count_result(&mut self, winner: Option<Side>, starter: Option<Side>) {
        match winner {
            Some(Side::Red) => self.wins.red += 1,
            Some(Side::Blue) => self.wins.blue += 1,
            None => self.wins.draw += 1,
        }
        self.first_player_wins += u64::from(winner.is_some() && winner == starter);
    }
}
