//! `simulate`.

use serde_json::Value;

use crate::support::*;

fn tally(more: &[&str]) -> Value {
    let (status, mut answer) =
        json(&[&["simulate", "--games", "6", "--blue", "random"], more].concat());
    assert_eq!(status, 0, "{answer}");
    assert!(answer.as_object_mut().unwrap().remove("seconds").unwrap().is_number());
    answer
}

#[test]
fn the_answer_depends_on_the_seed_and_not_on_the_threads() {
    let one = tally(&["--seed", "7", "--threads", "1"]);
    assert_eq!(one, tally(&["--seed", "7", "--threads", "2"]));
    assert_ne!(one, tally(&["--seed", "8", "--threads", "2"]));
    let ended: u64 =
        ["red", "blue", "draw"].iter().map(|it| one["wins"][it].as_u64().unwrap()).sum();
    assert_eq!((ended, one["games"].as_u64()), (6, Some(6)));
}

#[test]
fn armies_scenario_and_rules_can_each_be_replaced() {
    let rules = Scratch::of("format = 1\nbattle = { rounds = 1 }");
    let scenario = Scratch::of("format = 1\nname = 'Meadow'");
    let usual = tally(&[]);
    for more in [
        ["--red-army", "marches"],
        ["--blue-army", "armies/pair.toml"],
        ["--scenario", scenario.path()],
        ["--rules", rules.path()],
    ] {
        assert_ne!(tally(&more), usual, "{more:?}");
    }
}

#[test]
fn the_faults_of_both_armies_are_listed() {
    let files = ["armies/refused-single.toml", "armies/refused-column.toml"];
    let (status, answer) = json(&["simulate", "--red-army", files[0], "--blue-army", files[1]]);
    assert_eq!(
        (status, [0, 1].map(|it| answer["errors"][it]["file"].as_str().unwrap())),
        (1, files)
    );
}

#[test]
fn the_readable_answer_names_the_players() {
    let args = ["simulate", "--games", "2", "--red", "Random", "--blue-army", "marches"];
    assert_has(
        &page(&args, "en"),
        &["Battles: 2.", "Red: Crown (random)", "Blue: Marches (squire)"],
    );
    assert_has(&page(&args, "ru"), &["Битв: 2.", "Синие: Порубежье (оруженосец)", "Удары с тыла"]);
}
