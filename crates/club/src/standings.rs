//! Who leads, and by which tie-break.

use brick_files::{Cell, xlsx_table};
use brick_rules::Side;
use brick_text::{Lang, Problem, Text, phrase};
use serde::Serialize;
use ts_rs::TS;

use crate::event::{Event, System};

pub(crate) const WIN: u32 = 3;
const DRAW: u32 = 1;

/// One player's line. Lines are ordered by `points`, then `opponents`, then `margin`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "EventStanding")]
pub struct Standing {
    pub player: usize,
    /// From 1. Those whom no tie-break parts share one.
    pub place: usize,
    pub points: u32,
    pub won: u32,
    pub drawn: u32,
    pub lost: u32,
    /// A Swiss bye counts as a win. A rest in a round-robin counts for nothing.
    pub byes: u32,
    /// The sum of the points of those whom he has played.
    pub opponents: u32,
    /// What he scored in his battles, less what they did.
    pub margin: i32,
}

impl Event {
    /// By player.
    pub(crate) fn tallies(&self) -> Vec<Standing> {
        let mut all: Vec<_> = (0..self.entrants.len())
            .map(|player| Standing { player, ..Standing::default() })
            .collect();
        let seats = || {
            let decided = self.tables().filter_map(|it| Some((it.players, it.result?)));
            decided.flat_map(|(players, result)| Side::BOTH.map(|side| (players, result, side)))
        };
        for (players, result, side) in seats() {
            let own = &mut all[players[side.index()]];
            *result.winner.map_or(&mut own.drawn, |it| {
                if it == side { &mut own.won } else { &mut own.lost }
            }) += 1;
            own.margin +=
                result.score[side.index()] as i32 - result.score[side.enemy().index()] as i32;
        }
        self.rounds.iter().flat_map(|it| &it.byes).for_each(|&it| all[it].byes += 1);
        let bye = if self.system == System::RoundRobin { 0 } else { WIN };
        all.iter_mut().for_each(|it| it.points = WIN * it.won + DRAW * it.drawn + bye * it.byes);
        for (players, _, side) in seats() {
            all[players[side.index()]].opponents += all[players[side.enemy().index()]].points;
        }
        all
    }

    /// The best first. One who left before he was ever paired is not in it.
    pub fn standings(&self) -> Vec<Standing> {
        let mut all = self.tallies();
        all.retain(|it| !self.entrants[it.player].dropped || self.has_played(it.player));
        let merit = |it: &Standing| (it.points, it.opponents, it.margin);
        all.sort_by_key(|it| std::cmp::Reverse(merit(it)));
        let place = |own| 1 + all.iter().filter(|it| merit(it) > merit(own)).count();
        all.iter().map(|it| Standing { place: place(it), ..it.clone() }).collect()
    }

    /// The standings as a workbook. In a CSV file a name such as `007` or `1-2` would not stay text.
    pub fn spreadsheet(&self, lang: Lang) -> Result<Vec<u8>, Problem> {
        const COLUMNS: [&str; 11] = [
            "place",
            "player",
            "army",
            "points",
            "won",
            "drawn",
            "lost",
            "byes",
            "opponents",
            "margin",
            "dropped",
        ];
        let head = COLUMNS.map(|it| Cell::Words(phrase(&format!("standings-{it}"))));
        let row = |it: Standing| {
            let who = &self.entrants[it.player];
            let mut cells =
                vec![Cell::Number(it.place as f64), Cell::Words(Text::same(who.name.as_str()))];
            cells.push(Cell::Words(who.army_name.clone()));
            let counts = [it.points, it.won, it.drawn, it.lost, it.byes, it.opponents];
            cells.extend(
                counts.map(f64::from).into_iter().chain([it.margin.into()]).map(Cell::Number),
            );
            cells.push(if who.dropped {
                Cell::Words(phrase("standings-yes"))
            } else {
                Cell::Empty
            });
            cells
        };
        let rows = [head.into()].into_iter().chain(self.standings().into_iter().map(row));
        xlsx_table(&phrase("standings-title"), &rows.collect::<Vec<_>>(), lang)
    }
}
