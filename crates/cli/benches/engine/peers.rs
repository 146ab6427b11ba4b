//! Other games' programs, measured straight after ours on the same machine.

use std::path::Path;
use std::process::{Command, Stdio};

use serde_json::{Value, json};

use crate::rounded;

pub fn measure(folder: &Path, ours: &Value) -> Value {
    let wesnoth = run(folder, "bash", "wesnoth.sh");
    let backgammon = run(folder, "python3", "openspiel.py")["backgammon"]["actions_s"].clone();
    let number = |value: &Value| value.as_f64().unwrap();
    json!({
        "wesnoth_game_s": wesnoth["play_s"],
        "wesnoth_turn_s": wesnoth["side_turn_s"],
        "backgammon_actions_per_s": backgammon,
        "squire_battle_times_faster": rounded(1e3 * number(&wesnoth["play_s"]) / number(&ours["squire_battle_ms"])),
        "random_play_times_faster": rounded(number(&ours["random_orders_per_s"]) / number(&backgammon)),
    })
}

/// Each script prints its figures last, as JSON.
fn run(folder: &Path, program: &str, script: &str) -> Value {
    let mut command = Command::new(program);
    let output = command.arg(script).current_dir(folder).stderr(Stdio::inherit()).output().unwrap();
    assert!(output.status.success(), "{script} failed");
    serde_json::from_str(String::from_utf8_lossy(&output.stdout).lines().last().unwrap()).unwrap()
}
