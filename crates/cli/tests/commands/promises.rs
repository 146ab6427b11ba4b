//! What scripts rely on: commands, flags, JSON keys and types, CSV columns, codes and statuses.
//!
//! Each is a line in `tests/promises`. `UPDATE=1` adds new lines and never takes one away, so
//! refreshing the files cannot hide a break.

use std::collections::BTreeSet;
use std::fs;

use serde_json::Value;

use crate::support::*;
use crate::workdir::{EVERY_ANSWER, Workdir};

type Facts = BTreeSet<String>;

fn assert_kept(name: &str, facts: &Facts) {
    let path = format!("{}/tests/promises/{name}.txt", env!("CARGO_MANIFEST_DIR"));
    let mut promised: Facts = fs::read_to_string(&path).unwrap().lines().map(Into::into).collect();
    if std::env::var_os("UPDATE").is_some() {
        promised.extend(facts.iter().cloned());
        fs::write(&path, promised.iter().map(|it| format!("{it}\n")).collect::<String>()).unwrap();
    }
    let broken: Vec<_> = promised.difference(facts).collect();
    assert!(
        broken.is_empty(),
        "These lines of {path} no longer hold. Restore what a release had; delete only a line that \
         was never released: {broken:#?}"
    );
    let new: Vec<_> = facts.difference(&promised).collect();
    assert!(new.is_empty(), "Record these with UPDATE=1 cargo test --workspace promises: {new:#?}");
}

#[test]
fn commands_and_flags() {
    let mut facts = Facts::new();
    for (path, command) in every_command() {
        let inherited =
            |it: &&clap::Arg| !path.is_empty() && (it.is_global_set() || it.get_id() == "help");
        let command_name = format!("brick-conquest {path}").trim().to_owned();
        for argument in command.get_arguments().filter(|it| !inherited(it)) {
            let name = match argument.get_long() {
                Some(long) => format!("{command_name} --{long}"),
                None => format!("{command_name} #{}", argument.get_index().unwrap()),
            };
            let need = if argument.is_required_set() { "required" } else { "optional" };
            let mut said = vec![format!("{need}, takes {}", argument.get_num_args().unwrap())];
            said.extend(argument.get_short().map(|it| format!("also -{it}")));
            if matches!(argument.get_action(), clap::ArgAction::Append) {
                said.push("may be repeated".into());
            }
            if argument.get_action().takes_values() {
                let defaults = argument.get_default_values().iter();
                said.extend(defaults.map(|it| format!("by default {}", it.display())));
                let choices = argument.get_possible_values();
                said.extend(choices.iter().map(|it| format!("may be {}", it.get_name())));
            }
            facts.extend(said.iter().map(|it| format!("{name}: {it}")));
        }
    }
    assert_kept("arguments", &facts);
}

/// The type at each path, such as `.strikes[].arc: string`.
fn add_shape(path: &str, value: &Value, of_bots: bool, facts: &mut Facts) {
    // These are stored files within an answer, and frozen samples stand for them.
    let is_file =
        [" .study", " .sums", " .army", "schema army "].iter().any(|it| path.ends_with(it));
    let is_estimate = ["value", "low", "high"].iter().all(|key| value[key].is_f64())
        && !path.ends_with(".differences[]");
    let kind = match value {
        // Which of the two it is depends on how the battles went.
        _ if of_bots && (is_estimate || value.is_null()) => "estimate or null",
        Value::Object(_) if is_file => "object",
        Value::Object(keys) => {
            let add = |(key, it)| add_shape(&format!("{path}.{key}"), it, of_bots, facts);
            return keys.iter().for_each(add);
        }
        Value::Array(items) => {
            return items.iter().for_each(|it| add_shape(&format!("{path}[]"), it, of_bots, facts));
        }
        Value::Null => "null",
        Value::Bool(_) => "boolean",
        Value::Number(number) if number.is_f64() => "number",
        Value::Number(_) => "integer",
        Value::String(_) => "string",
    };
    facts.insert(format!("{}: {kind}", path.trim_end()));
}

#[test]
fn answers() {
    let mut facts = Facts::new();
    let serve = "serve --public-url https://bricks.example.org";
    for line in EVERY_ANSWER.iter().chain([&serve]) {
        let answer: Value =
            serde_json::from_str(&Workdir::new().run(&format!("{line} --json")).unwrap()).unwrap();
        let short: Vec<_> = line.split(' ').take_while(|it| !it.contains('.')).collect();
        let name = if answer["games"].is_null() { short.join(" ") } else { short[0].to_owned() };
        add_shape(&format!("{name} "), &answer, !answer["games"].is_null(), &mut facts);
    }
    let workdir = Workdir::new();
    workdir.run("simulate --csv rows.csv").unwrap();
    let rows = fs::read_to_string(workdir.path().join("rows.csv")).unwrap();
    let headings = rows.trim_start_matches('\u{feff}').lines().next().unwrap().split(',');
    facts.extend(headings.zip(1..).map(|(it, at)| format!("--csv column {at:02}: {it}")));
    assert_kept("answers", &facts);
}

#[test]
fn refusals() {
    let mut facts = Facts::new();
    for line in [
        "jugde",
        "judge",
        "judge missing.toml",
        "judge armies",
        "judge armies/pair.toml/position.toml",
        "judge positions/refused-overlap.toml",
        "army check crwon",
        "army check crown --scenario siege",
        "army check armies/refused-leader-too-far.toml",
        "army print crown -o armies/pair.toml/crown.html",
        "army print crown -o armies/pair.toml",
        "simulate --set nothing=1",
        "simulate --from 18446744073709551615",
        "simulate --csv x --report ./x",
        "sweep chapter.cohesion 1 1",
        "tournament --armies crown",
        "tournament --armies crown crown",
        "merge armies/pair.toml",
        "search --profiles archr",
        "search -o armies/pair.toml",
        "replay armies/pair.toml",
        "profiles export mine.toml",
        "backup copy.sqlite --data armies",
    ] {
        let (status, answer) = json(&words(line));
        facts.insert(format!("{line}: status {status}, {}", answer["errors"][0]["code"]));
        add_shape("any refusal ", &answer, false, &mut facts);
    }
    assert_kept("refusals", &facts);
}
