//! A change that is meant only to be faster or tidier must leave seeded play as it was. One that
//! is meant to change play runs `UPDATE=1 cargo test`, and comes with a match result.

use brick_bots::{Bot, Level};
use brick_files::{Start, builtin};
use brick_rules::{Battle, SeededDice};
use sha2::{Digest, Sha256};

const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/playing/fingerprint.txt");

/// Each army and each scenario, in ever new pairings.
fn start(index: usize) -> Battle {
    let (content, armies) = (builtin(), &builtin().armies);
    let (_, scenario) = &content.scenarios[index % content.scenarios.len()];
    let armies = [index / 4, index / 4 + index].map(|it| &armies[it % armies.len()].1);
    Start::muster(&content.rules, scenario, armies).unwrap().battle().unwrap()
}

/// Of every event, to the last bit of every length. The squire plays until `from_round`.
fn fingerprint(level: Level, battles: usize, from_round: u8) -> String {
    let mut hash = Sha256::new();
    for index in 0..battles {
        let (mut battle, mut dice, mut log) =
            (start(index), SeededDice::new(1, index as u64), Vec::new());
        let mut bots = [Level::Squire, level].map(|it| Bot::new(it, 1, index as u64));
        battle.begin(&mut dice, &mut log);
        while let Some(order) = bots[usize::from(battle.round() >= from_round)].choose(&battle) {
            battle.play(&order, &mut dice, &mut log).unwrap();
        }
        hash.update(serde_json::to_vec(&log).unwrap());
    }
    format!("{level} {}\n", hex::encode(&hash.finalize()[..8]))
}

#[test]
fn seeded_play_is_as_it_was() {
    let last = builtin().rules.ruleset.battle.rounds;
    let levels = [
        (Level::Random, 32, 0),
        (Level::Page, 32, 0),
        (Level::Squire, 32, 0),
        (Level::Knight, 2, 0),
        (Level::Legend, 1, last),
    ];
    let found = levels.map(|(level, battles, from)| fingerprint(level, battles, from)).concat();
    if std::env::var_os("UPDATE").is_some() {
        std::fs::write(FILE, &found).unwrap();
    }
    assert_eq!(found, std::fs::read_to_string(FILE).unwrap());
}

#[test]
fn the_legend_chooses_alike_on_any_number_of_threads() {
    let (mut battle, mut dice, mut log) = (start(0), SeededDice::new(2, 0), Vec::new());
    let mut squire = Bot::new(Level::Squire, 2, 0);
    while battle.round() < 3 {
        battle.play(&squire.choose(&battle).unwrap(), &mut dice, &mut log).unwrap();
    }
    let [one, three] = [1, 3].map(|threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| brick_bots::advice::counsel(&battle, Level::Legend).unwrap())
    });
    assert_eq!(one, three);
}
