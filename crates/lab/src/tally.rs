//! Counts of what happened. They are whole numbers, so they add up in any order.

use brick_rules::Side;

use crate::absorb::counts;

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

impl Wins {
    /// Won by a side.
    pub const fn of(&self, side: Side) -> u64 {
        match side {
            Side::Red => self.red,
            Side::Blue => self.blue,
        }
    }
}
