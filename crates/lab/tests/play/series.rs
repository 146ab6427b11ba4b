//! Series of battles in the standard scenario.

use std::sync::atomic::{AtomicU64, Ordering};

use brick_bots::Level::{self, Random, Squire};
use brick_files::Start;
use brick_lab::{Series, SeriesError, Tally, simulate};

fn standard(games: u64, seed: u64, bots: [Level; 2], threads: usize) -> Tally {
    let (series, played) =
        (Series { from: 0, games, seed, bots, threads: Some(threads) }, AtomicU64::new(0));
    let progress = || _ = played.fetch_add(1, Ordering::Relaxed);
    let tally = simulate(&Start::standard().setup, &series, &progress).unwrap();
    let ended = tally.wins.red + tally.wins.blue + tally.wins.draw;
    assert_eq!([tally.games, ended, played.into_inner()], [games; 3]);
    tally
}

#[test]
fn squires_bring_every_rule_into_play_on_any_number_of_threads() {
    let tally = standard(300, 1, [Squire; 2], 2);
    assert_eq!(tally, standard(300, 1, [Squire; 2], 1));
    let json = serde_json::to_value(tally).unwrap();
    for (group, size) in [("strikes", 3), ("battles_with", 9)] {
        let counts = json[group].as_object().unwrap();
        assert_eq!(counts.len(), size);
        counts.iter().for_each(|(name, count)| assert!(count.as_u64() > Some(0), "{name}"));
    }
    assert!(tally.shots > 0 && (100..200).contains(&tally.first_player_wins), "{tally:?}");
}

#[test]
fn the_squire_beats_random_with_either_colour() {
    assert!(standard(60, 2, [Squire, Random], 2).wins.red >= 57);
    assert!(standard(60, 2, [Random, Squire], 2).wins.blue >= 57);
}

#[test]
fn another_seed_gives_other_battles() {
    assert_ne!(standard(3, 1, [Squire; 2], 1), standard(3, 2, [Squire; 2], 1));
}

#[test]
fn a_flawed_setup_is_refused() {
    let mut setup = Start::standard().setup;
    setup.field.width = f64::NAN;
    let series = Series { from: 0, games: 1, seed: 0, bots: [Squire; 2], threads: None };
    assert!(matches!(simulate(&setup, &series, &|| {}), Err(SeriesError::Setup(_))));
}
