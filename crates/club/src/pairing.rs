//! Who plays whom. A round is the matching of greatest weight, so a repeat is never made that
//! any other pairing of that round would avoid.

use std::cmp::Reverse;

use mwmatching::{Matching, SENTINEL};

use crate::event::{Event, System};
use crate::standings::WIN;

/// What a Swiss round pays for two who have met, and for a second bye. Each is more than all that
/// is less important can come to in a round of 32 tables.
const REPEAT: i32 = 100_000_000;
const SECOND_BYE: i32 = 2_000_000;
/// Gaps in points count by their squares, up to this one.
const WIDEST_GAP: u32 = 20 * WIN;
/// The circle method's pairs come first in a round-robin, since they finish in the fewest rounds.
/// Whoever that leaves idle, after someone has come or gone, plays too: first those with most to go.
const DUE: i32 = 10_000;

/// A round that is yet to be given its battles.
pub(crate) struct Pairs {
    /// Red and blue, the leaders first.
    pub tables: Vec<[usize; 2]>,
    pub byes: Vec<usize>,
}

impl Event {
    pub(crate) fn next_pairs(&self) -> Pairs {
        let (tallies, mut players) = (self.tallies(), self.present());
        // A key is as good as a lot drawn from a hat.
        players.sort_by_key(|&it| (Reverse(tallies[it].points), self.entrants[it].key.0));
        let met = self.meetings();
        let has_seat = |it: &usize| players.contains(it) || met[*it].iter().any(|&it| it > 0);
        let circle: Vec<_> = (0..self.entrants.len()).filter(has_seat).collect();
        let to_go = |it: usize| players.iter().filter(|&&other| met[it][other] == 0).count();
        let to_go: Vec<_> = (0..self.entrants.len()).map(to_go).collect();
        let mut edges = Vec::new();
        let each = || players.iter().copied().enumerate();
        for ((i, a), (j, b)) in each().flat_map(|a| each().skip(a.0 + 1).map(move |b| (a, b))) {
            let weight = match self.system {
                System::Swiss { .. } => {
                    Some(swiss(tallies[a].points.abs_diff(tallies[b].points), met[a][b], REPEAT))
                }
                System::RoundRobin => (met[a][b] == 0).then(|| {
                    let is_due =
                        round_in(&circle, [a, b]) == self.rounds.len() % rounds_of(&circle);
                    i32::from(is_due) * DUE + (to_go[a] + to_go[b]) as i32
                }),
            };
            edges.extend(weight.map(|it| (i, j, it)));
        }
        if self.system != System::RoundRobin && players.len() % 2 == 1 {
            // The bye is an opponent who has no points.
            let bye = |it: usize| swiss(tallies[it].points, tallies[it].byes as i32, SECOND_BYE);
            edges.extend(each().map(|(i, it)| (i, players.len(), bye(it))));
        }
        let mates = Matching::new(edges).solve();
        let mut pairs = Pairs { tables: Vec::new(), byes: Vec::new() };
        for (i, player) in each() {
            match mates.get(i).copied().unwrap_or(SENTINEL) {
                mate if mate >= players.len() => pairs.byes.push(player),
                mate if mate > i => pairs.tables.push(self.coloured([player, players[mate]])),
                _ => {}
            }
        }
        pairs
    }

    /// Whether any two who are still here have yet to meet.
    pub(crate) fn has_strangers(&self) -> bool {
        let (met, present) = (self.meetings(), self.present());
        present.iter().any(|&a| present.iter().any(|&b| a != b && met[a][b] == 0))
    }

    /// How often each two players have been paired.
    fn meetings(&self) -> Vec<Vec<i32>> {
        let mut met = vec![vec![0; self.entrants.len()]; self.entrants.len()];
        for [a, b] in self.tables().map(|it| it.players) {
            met[a][b] += 1;
            met[b][a] += 1;
        }
        met
    }

    /// Whoever has been red less often is red, or else whoever was red longer ago.
    fn coloured(&self, mut pair: [usize; 2]) -> [usize; 2] {
        pair.sort_by_key(|&player| {
            let sides =
                self.tables().filter_map(|it| it.players.iter().position(|&it| it == player));
            sides
                .fold((0, 0), |(sum, _), side| if side == 0 { (sum + 1, 1) } else { (sum - 1, -1) })
        });
        pair
    }
}

fn rounds_of(circle: &[usize]) -> usize {
    circle.len().next_multiple_of(2) - 1
}

/// When the circle method pairs two. The last seat is its hub.
fn round_in(circle: &[usize], pair: [usize; 2]) -> usize {
    let ([x, y], hub) =
        (pair.map(|it| circle.partition_point(|&seat| seat < it)), rounds_of(circle));
    (if x.max(y) == hub { 2 * x.min(y) } else { x + y }) % hub
}

/// Any two may be paired, and always for some gain, so nobody is left out.
fn swiss(gap: u32, met: i32, repeat: i32) -> i32 {
    let repeats = if met == 0 { 0 } else { repeat + 4000 * met.min(10) };
    3 * REPEAT - repeats - gap.min(WIDEST_GAP).pow(2) as i32
}
