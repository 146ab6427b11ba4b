//! What only the organiser does.

use brick_files::Record;
use brick_game::problem::{Refused, refusal};
use brick_game::{Clocks, Content, Game, Muster, Player, Secret, new_id};
use brick_rules::Side;
use brick_text::{Args, Problem};
use serde::Deserialize;
use ts_rs::TS;

use crate::entry::{MOST_ROUNDS, admit, bad_rounds};
use crate::event::{Entrant, Event, GameResult, Round, System, Table};

const MOST_SCORE: u32 = 9999;

/// Rounds, tables and players count from 0.
#[derive(Debug, Deserialize, TS)]
#[serde(tag = "do", rename_all = "kebab-case", deny_unknown_fields)]
#[ts(rename = "EventCommand")]
pub enum Command {
    /// Pair this round, which must be the next.
    Pair { round: usize },
    /// Enter or correct a result. With none, the latest round's table is open again.
    Score { round: usize, table: usize, result: Option<GameResult> },
    /// Move a game to a real table, or back to the screen.
    Move { round: usize, table: usize, real: bool },
    /// Stop every clock, or start them again.
    Pause { paused: bool },
    /// Write in a player who has no phone.
    Add { name: String, army: Option<Content> },
    /// He loses a game that he is in the middle of. Taken back in that round, he plays it on.
    Drop { player: usize, dropped: bool },
    /// Give a player a new seat in place of his old one.
    Seat { player: usize },
}

impl Event {
    /// Gives the seat, if one was issued. After a refusal the event must be thrown away.
    pub fn obey(&mut self, command: Command, terms: &Muster) -> Result<Option<Secret>, Refused> {
        match command {
            Command::Pair { round } => self.pair(round)?,
            Command::Score { round, table, result } => self.score(round, table, result)?,
            Command::Move { round, table, real } => self.table(round, table)?.real = real,
            Command::Pause { paused } => self.paused = paused,
            Command::Add { name, army } => {
                let player = self.register(&name, Secret::new()?.key(), admit(terms, army)?)?;
                self.entrants[player].has_phone = false;
            }
            Command::Drop { player, dropped } => self.drop_out(player, dropped)?,
            Command::Seat { player } => {
                let (seat, entrant) = (Secret::new()?, self.entrant(player)?);
                (entrant.key, entrant.has_phone) = (seat.key(), true);
                return Ok(Some(seat));
            }
        }
        Ok(None)
    }

    /// Why no round can be paired now.
    pub fn check_pairing(&self) -> Result<(), Problem> {
        if let Some(open) = self.current().iter().position(|it| it.result.is_none()) {
            return Err(Problem::new("round-unfinished", &Args::new().count("table", open + 1)));
        }
        if self.present().len() < 2 {
            return Err(refusal("too-few-players"));
        }
        if self.system == System::RoundRobin && !self.has_strangers() {
            return Err(refusal("all-have-met"));
        }
        if self.rounds.len() < MOST_ROUNDS.into() { Ok(()) } else { Err(bad_rounds()) }
    }

    /// Whether every game that was planned has its result.
    pub fn is_over(&self) -> bool {
        let is_last = match self.system {
            System::Swiss { rounds } => self.rounds.len() >= rounds.into(),
            System::RoundRobin => !self.rounds.is_empty() && !self.has_strangers(),
        };
        is_last && self.current().iter().all(|it| it.result.is_some())
    }

    /// A table's battle, with both players seated.
    pub fn game_at(&self, id: &str, table: &Table, terms: &Muster) -> Result<Game, Refused> {
        let [red, blue] = table.players.map(|it| &self.entrants[it]);
        let start =
            terms.with(Side::Red, red.army.clone()).with(Side::Blue, blue.army.clone()).start()?;
        let mut game = Game::pledged(Record::from(start), [Player::Person, Player::Guest])?;
        (game.seating.host, game.seating.guest) = (Some(red.key), Some(blue.key));
        game.seating.people = [red, blue].map(|it| Some(it.name.clone()));
        game.seating.event = Some(id.to_owned());
        game.clocks = self.minutes.map(Clocks::of_minutes).transpose()?;
        game.clocks.iter_mut().for_each(|it| it.paused = self.is_halted(table));
        Ok(game)
    }

    fn pair(&mut self, round: usize) -> Result<(), Problem> {
        if round != self.rounds.len() {
            return Err(refusal("round-has-changed"));
        }
        self.check_pairing()?;
        let pairs = self.next_pairs();
        let table = |players: [usize; 2]| {
            let real = self.real_tables || players.iter().any(|&it| !self.entrants[it].has_phone);
            Ok(Table { players, battle: new_id()?, real, result: None })
        };
        let tables = pairs.tables.into_iter().map(table).collect::<Result<_, Problem>>()?;
        self.rounds.push(Round { tables, byes: pairs.byes });
        Ok(())
    }

    fn score(
        &mut self,
        round: usize,
        table: usize,
        result: Option<GameResult>,
    ) -> Result<(), Problem> {
        if result.is_some_and(|it| it.score.iter().any(|&it| it > MOST_SCORE)) {
            return Err(Problem::new("bad-score", &Args::new().number("most", MOST_SCORE)));
        }
        let is_past = round.saturating_add(1) < self.rounds.len();
        let table = self.table(round, table)?;
        if is_past && result.is_none() {
            return Err(refusal("round-has-changed"));
        }
        table.result = result;
        Ok(())
    }

    fn drop_out(&mut self, player: usize, dropped: bool) -> Result<(), Problem> {
        let was_dropped = self.entrant(player)?.dropped;
        if was_dropped && !dropped {
            self.check_room()?;
        }
        self.entrants[player].dropped = dropped;
        let tables = self.rounds.last_mut().into_iter().flat_map(|it| &mut it.tables);
        for table in tables {
            let own = Side::BOTH.into_iter().find(|it| table.players[it.index()] == player);
            let forfeit = own.map(|it| GameResult { winner: Some(it.enemy()), score: [0; 2] });
            if dropped {
                table.result = table.result.or(forfeit);
            } else if was_dropped && table.result == forfeit {
                table.result = None;
            }
        }
        Ok(())
    }

    fn table(&mut self, round: usize, table: usize) -> Result<&mut Table, Problem> {
        let found = self.rounds.get_mut(round).and_then(|it| it.tables.get_mut(table));
        found.ok_or_else(|| refusal("no-such-table"))
    }

    fn entrant(&mut self, player: usize) -> Result<&mut Entrant, Problem> {
        self.entrants.get_mut(player).ok_or_else(|| refusal("no-such-player"))
    }
}
