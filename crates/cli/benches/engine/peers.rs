//! Other games' programs, measured straight after ours on the same machine.

use std::path::Path;
use std::process::{Command, Stdio};

use serde_json::{Value, json};

use crate::speed::squire_battle_ms;
use crate::{middle, rounded};

/// Wesnoth's games vary widely, and so does the machine. So it and the squire take turns, and the
/// ratio is the median of the laps.
const LAPS: usize = 5;
const WESNOTH: [&str; 3] = ["wesnoth.sh", TURNS, GAMES_A_LAP];
const TURNS: &str = "8";
const GAMES_A_LAP: &str = "13";

pub fn measure(folder: &Path, ours: &Value) -> Value {
    let number = |value: &Value| value.as_f64().unwrap();
    let backgammon = number(&run(folder, "python3", &["openspiel.py"])["backgammon"]["actions_s"]);
    let laps = [(); LAPS].map(|()| (run(folder, "bash", &WESNOTH), squire_battle_ms(1)));
    let wesnoth = |key| middle(laps.iter().map(|it| number(it.0.pointer(key).unwrap())));
    let ratios = laps.each_ref().map(|(game, ms)| rounded(1e3 * number(&game["play_s"]) / ms));
    json!({
        "wesnoth_game_s": wesnoth("/play_s"),
        "wesnoth_turn_s": { "p50": wesnoth("/side_turn_s/p50"), "p95": wesnoth("/side_turn_s/p95") },
        "squire_battle_ms": rounded(middle(laps.iter().map(|it| it.1))),
        "squire_battle_times_faster": middle(ratios.into_iter()),
        "squire_battle_times_faster_by_lap": ratios,
        "backgammon_actions_per_s": backgammon,
        "random_play_times_faster": rounded(number(&ours["random_orders_per_s"]) / backgammon),
    })
}

/// Each script prints its figures last, as JSON.
fn run(folder: &Path, program: &str, arguments: &[&str]) -> Value {
    let mut command = Command::new(program);
    let output =
        command.args(arguments).current_dir(folder).stderr(Stdio::inherit()).output().unwrap();
    assert!(output.status.success(), "{arguments:?} failed");
    serde_json::from_str(String::from_utf8_lossy(&output.stdout).lines().last().unwrap()).unwrap()
}
