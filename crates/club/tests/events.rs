//! Pairings and standings, over seeded events of every size.

use std::collections::BTreeSet;
use std::io::Cursor;

use brick_club::{Command, Entrant, Event, GameResult, NewEvent, System, admit};
use brick_game::{Content, Muster, Secret};
use brick_rules::Side::{self, Blue, Red};
use brick_text::Lang;
use calamine::{Data, Reader, Xlsx};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::json;

struct Night {
    event: Event,
    terms: Muster,
    luck: ChaCha8Rng,
}

impl Night {
    fn of(system: System, players: usize, seed: u64) -> Self {
        let muster = json!({"scenario": "standard", "armies": ["crown", "crown"]});
        let asked =
            json!({"name": "Night", "muster": muster, "system": system, "real_tables": true});
        let (event, terms) = serde_json::from_value::<NewEvent>(asked).unwrap().open().unwrap();
        let mut night = Self { event, terms, luck: ChaCha8Rng::seed_from_u64(seed) };
        night.register("First").unwrap();
        night.event.entrants[0].key.0 = night.luck.random();
        (1..players).for_each(|_| night.arrive());
        night
    }

    fn register(&mut self, name: &str) -> Result<String, String> {
        let (key, entry) = (Secret::new().unwrap().key(), admit(&self.terms, None).unwrap());
        let player = self.event.register(name, key, entry).map_err(|it| it.code)?;
        Ok(self.event.entrants[player].name.as_str().into())
    }

    /// With no check of his army, which would take most of the tests' time.
    fn arrive(&mut self) {
        let mut new = Entrant { dropped: false, ..self.event.entrants[0].clone() };
        new.key.0 = self.luck.random();
        self.event.entrants.push(new);
    }

    fn obey(&mut self, command: Command) -> Result<(), String> {
        self.event.obey(command, &self.terms).map(drop).map_err(|it| it.errors[0].code.clone())
    }

    fn pair(&mut self) -> Result<(), String> {
        self.obey(Command::Pair { round: self.event.rounds.len() })?;
        let round = self.event.rounds.last().unwrap();
        let mut seated: Vec<_> =
            round.tables.iter().flat_map(|it| it.players).chain(round.byes.clone()).collect();
        seated.sort_unstable();
        assert_eq!(seated, self.event.present(), "everyone who is there has one place");
        assert!(!round.tables.is_empty());
        Ok(())
    }

    fn score(&mut self, round: usize, table: usize, winner: Option<Side>, score: [u32; 2]) {
        self.obey(Command::Score { round, table, result: Some(GameResult { winner, score }) })
            .unwrap();
    }

    fn play(&mut self) {
        for table in 0..self.event.current().len() {
            let winner =
                [None, Some(Red), Some(Red), Some(Blue), Some(Blue)][self.luck.random_range(0..5)];
            self.score(self.event.rounds.len() - 1, table, winner, [0, 0]);
        }
    }

    fn come_and_go(&mut self) {
        let present = self.event.present();
        if present.len() > 2 && self.luck.random_bool(0.3) {
            let player = present[self.luck.random_range(0..present.len())];
            self.obey(Command::Drop { player, dropped: true }).unwrap();
        }
        if self.event.present().len() < 64 && self.luck.random_bool(0.3) {
            self.arrive();
        }
    }

    fn met(&self) -> BTreeSet<[usize; 2]> {
        self.event.tables().map(|it| sorted(it.players)).collect()
    }
}

fn sorted([a, b]: [usize; 2]) -> [usize; 2] {
    [a.min(b), a.max(b)]
}

/// Tries every pairing, and every bye, for one with at most so many repeats.
fn can_pair(players: &[usize], met: &BTreeSet<[usize; 2]>, repeats: usize) -> bool {
    let [first, rest @ ..] = players else { return true };
    let with = |index: usize| {
        let left = repeats.checked_sub(met.contains(&sorted([*first, rest[index]])).into());
        left.is_some_and(|left| can_pair(&[&rest[..index], &rest[index + 1..]].concat(), met, left))
    };
    (0..rest.len()).any(with) || (players.len() % 2 == 1 && can_pair(rest, met, repeats))
}

#[test]
fn a_swiss_round_repeats_no_game_that_it_could_avoid() {
    let mut forced = 0;
    for (players, seed) in
        (2..=64).flat_map(|it| (0..if it < 12 { 12 } else { 1 }).map(move |seed| (it, seed)))
    {
        let mut night =
            Night::of(System::Swiss { rounds: 9 }, players, seed * 100 + players as u64);
        for _ in 0..if players < 12 { 9 } else { 6 } {
            let met = night.met();
            night.pair().unwrap();
            let repeats =
                night.event.current().iter().filter(|it| met.contains(&sorted(it.players))).count();
            let present = night.event.present();
            assert!(
                repeats == 0 || !can_pair(&present, &met, repeats - 1),
                "{players} players, seed {seed}"
            );
            assert_eq!(night.event.rounds.last().unwrap().byes.len(), present.len() % 2);
            forced += repeats;
            night.play();
            if seed % 2 == 0 {
                night.come_and_go();
            }
        }
    }
    assert!(forced > 100, "the small events must run out of new opponents");
}

#[test]
fn swiss_winners_meet_winners_and_a_bye_goes_to_someone_new() {
    for players in 5..=64 {
        let mut night = Night::of(System::Swiss { rounds: 3 }, players, players as u64);
        for round in 0..3 {
            assert!(!night.event.is_over());
            let standings = night.event.standings();
            let points = |player| standings.iter().find(|it| it.player == player).unwrap().points;
            night.pair().unwrap();
            let uneven = night
                .event
                .current()
                .iter()
                .filter(|it| points(it.players[0]) != points(it.players[1]));
            assert!(round != 1 || uneven.count() <= 1, "{players} players");
            (0..players / 2).for_each(|table| night.score(round, table, Some(Red), [1, 0]));
        }
        assert!(night.event.is_over());
        assert!(night.event.standings().iter().all(|it| it.byes <= 1), "{players} players");
    }
}

#[test]
fn a_round_robin_takes_the_fewest_rounds() {
    for players in 2..=64 {
        let mut night = Night::of(System::RoundRobin, players, 1);
        while !night.event.is_over() {
            night.pair().unwrap();
            night.play();
        }
        let games = players * (players - 1) / 2;
        assert_eq!((night.met().len(), night.event.tables().count()), (games, games));
        assert_eq!(night.event.rounds.len(), players.next_multiple_of(2) - 1);
        assert_eq!(night.pair().unwrap_err(), "all-have-met");
    }
}

#[test]
fn a_round_robin_that_people_join_and_leave_still_pairs_everyone_once() {
    for players in (2..=20).chain([33, 64]) {
        let mut night = Night::of(System::RoundRobin, players, players as u64);
        while !night.event.is_over() {
            night.pair().unwrap();
            night.play();
            if night.event.rounds.len() < 6 {
                night.come_and_go();
            }
        }
        let (met, present) = (night.met(), night.event.present());
        assert_eq!(met.len(), night.event.tables().count());
        assert!(present.iter().all(|&a| present.iter().all(|&b| a >= b || met.contains(&[a, b]))));
    }
}

#[test]
fn ties_go_by_opponents_and_then_by_margin_and_follow_a_correction() {
    let mut night = Night::of(System::Swiss { rounds: 2 }, 4, 1);
    night.pair().unwrap();
    let [[a, b], [c, d]] = [0, 1].map(|it| night.event.current()[it].players);
    assert_eq!(night.pair().unwrap_err(), "round-unfinished");
    night.score(0, 0, Some(Red), [5, 4]);
    night.score(0, 1, Some(Red), [9, 1]);
    let order = |night: &Night| {
        night
            .event
            .standings()
            .iter()
            .map(|it| (it.player, it.points, it.opponents))
            .collect::<Vec<_>>()
    };
    assert_eq!(order(&night), [(c, 3, 0), (a, 3, 0), (b, 0, 3), (d, 0, 3)]);

    night.pair().unwrap();
    for (table, winner) in [(0, a), (1, d)] {
        let red = night.event.current()[table].players[0];
        night.score(1, table, Some(if red == winner { Red } else { Blue }), [0, 0]);
    }
    assert_eq!(order(&night), [(a, 6, 3), (c, 3, 9), (d, 3, 3), (b, 0, 9)]);
    night.score(0, 0, None, [4, 4]);
    assert_eq!(order(&night), [(a, 4, 4), (c, 3, 7), (d, 3, 4), (b, 1, 7)]);
}

#[test]
fn one_who_drops_out_loses_his_game_and_keeps_his_line() {
    let mut night = Night::of(System::Swiss { rounds: 2 }, 4, 1);
    night.pair().unwrap();
    let player = night.event.current()[1].players[0];
    night.obey(Command::Drop { player, dropped: true }).unwrap();
    let results: Vec<_> =
        night.event.current().iter().map(|it| it.result.map(|it| it.winner)).collect();
    assert_eq!(results, [None, Some(Some(Blue))]);
    assert!(night.event.standings().iter().any(|it| (it.player, it.lost) == (player, 1)));
    night.obey(Command::Drop { player, dropped: false }).unwrap();
    assert!(night.event.current().iter().all(|it| it.result.is_none()));
}

#[test]
fn namesakes_are_told_apart_and_names_stay_text() {
    let mut night = Night::of(System::RoundRobin, 1, 1);
    let names = ["Пётр", " петр\u{200b} ", "Пётр (2)", "=1+1", "a,@b", "007"]
        .map(|it| night.register(it).unwrap());
    assert_eq!(names, ["Пётр", "петр (2)", "Пётр (2) (2)", "=1+1", "a,@b", "007"]);
    for bad in ["", " \u{202e}", &"я".repeat(41)] {
        assert_eq!(night.register(bad).unwrap_err(), "bad-name");
    }
    let mut book = Xlsx::new(Cursor::new(night.event.spreadsheet(Lang::En).unwrap())).unwrap();
    let sheet = book.worksheet_range("Standings").unwrap();
    let cells: Vec<_> = sheet.rows().skip(2).map(|it| it[1].clone()).collect();
    assert_eq!(cells, names.map(Data::String));
    assert!(book.worksheet_formula("Standings").unwrap().is_empty());
    (7..64).for_each(|_| night.arrive());
    assert_eq!(night.register("Late").unwrap_err(), "event-full");
}

#[test]
fn an_army_must_keep_to_the_limits_and_bring_no_figures_of_its_own() {
    let mut terms = Night::of(System::RoundRobin, 1, 1).terms;
    terms.limits = serde_json::from_value(json!({"points": 30})).unwrap();
    let check = |army: Option<&str>| {
        let army = army.map(|it| Content::Own { file: format!("format = 1\nname = 'A'\n{it}") });
        admit(&terms, army).err().map(|it| it.errors[0].code.clone())
    };
    assert_eq!(check(None).unwrap(), "too-many-points");
    assert_eq!(check(Some("units = [{ front = ['archer', 'archer'] }]")), None);
    assert_eq!(
        check(Some("profiles.ox.points = 1\nunits = [{ front = ['ox', 'ox'] }]")).unwrap(),
        "own-figure"
    );
}
