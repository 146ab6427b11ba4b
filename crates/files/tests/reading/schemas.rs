//! The published schemas say what the readers do.

use std::collections::BTreeSet;
use std::path::Path;

use boon::{Compiler, Schemas};
use brick_files::{Doc, Kind, Pledge, Record, SCHEMAS, Seed, Start, Step, builtin};
use brick_rules::SeededDice;
use brick_text::Problem;
use serde_json::{Value, json};

use crate::support::*;

const KINDS: [(Kind, &str); 4] = [
    (Kind::Ruleset, "ruleset"),
    (Kind::Army, "army"),
    (Kind::Scenario, "scenario"),
    (Kind::Position, "position"),
];

fn schema(name: &str) -> Value {
    serde_json::from_str(SCHEMAS.iter().find(|it| it.0 == name).unwrap().1).unwrap()
}

fn validator(name: &str) -> impl Fn(&Value) -> Result<(), String> + use<> {
    let (mut compiler, mut schemas) = (Compiler::new(), Schemas::new());
    compiler.add_resource("urn:schema", schema(name)).unwrap();
    let index = compiler.compile("urn:schema", &mut schemas).unwrap();
    move |file| schemas.validate(file, index).map_err(|error| format!("{error:#}"))
}

fn files_in(folder: &str) -> Vec<String> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(folder);
    let paths = folder.read_dir().unwrap().map(|it| it.unwrap().path());
    let paths = paths.filter(|it| it.extension().is_some_and(|it| it == "toml"));
    paths.map(|it| std::fs::read_to_string(it).unwrap()).collect()
}

/// The JSON pointer of every object in a file.
fn objects(value: &Value, at: String) -> Vec<String> {
    let inner = |(key, it): (String, &Value)| objects(it, format!("{at}/{key}"));
    match value {
        Value::Array(items) => (0..).map(|it| it.to_string()).zip(items).flat_map(inner).collect(),
        Value::Object(pairs) => {
            let pairs = pairs.keys().cloned().zip(pairs.values());
            pairs.flat_map(inner).chain([at.clone()]).collect()
        }
        _ => Vec::new(),
    }
}

fn assert_strict(validate: impl Fn(&Value) -> Result<(), String>, file: &Value) {
    assert_eq!(validate(file), Ok(()));
    for at in objects(file, String::new()) {
        let mut spoiled = file.clone();
        spoiled.pointer_mut(&at).unwrap()["unheard_of"] = 1.into();
        assert!(validate(&spoiled).is_err(), "an unknown key passes at {at}");
    }
}

#[test]
fn every_file_that_is_accepted_validates_and_survives_being_saved() {
    let folders = [
        vec!["content"],
        vec!["content/armies", "crates/cli/tests/cases/armies"],
        vec!["content/scenarios"],
        vec!["crates/cli/tests/cases/positions"],
    ];
    for ((kind, name), folders) in KINDS.into_iter().zip(folders) {
        let (validate, mut accepted) = (validator(name), 0);
        for file in folders.into_iter().flat_map(files_in) {
            let open = |file: &str| Doc::open(kind, file.as_bytes(), &builtin().rules);
            let (Some(doc), []) = (open(&file).0, &open(&file).1[..]) else { continue };
            assert_eq!(validate(&toml::from_str(&file).unwrap()), Ok(()), "{file}");
            assert_eq!(validate(&json!(doc)), Ok(()), "{file}");
            assert_eq!(open(&doc.to_toml()), (Some(doc), Vec::new()));
            accepted += 1;
        }
        assert!(accepted > 0, "no {name} was tried");
    }
}

#[test]
fn the_samples_validate_but_not_with_an_unknown_key_anywhere() {
    for ((_, name), file) in KINDS.into_iter().zip([RULESET, ARMY, SCENARIO, POSITION]) {
        assert_strict(validator(name), &toml::from_str(file).unwrap());
    }
}

/// A battle in which each side takes some order on offer.
fn played(start: Start, orders: usize) -> Value {
    let (mut battle, mut dice, mut events) =
        (start.battle().unwrap(), SeededDice::new(1, 0), vec![]);
    battle.begin(&mut dice, &mut events);
    let mut steps = vec![Step { side: None, order: None, events }];
    while let Some(side) = battle.turn().filter(|_| steps.len() <= orders) {
        let offers: Vec<_> =
            battle.ready_units().flat_map(|unit| battle.offers(unit).all()).collect();
        let (order, mut events) = (offers[steps.len() * 7 % offers.len()].clone(), Vec::new());
        battle.play(&order, &mut dice, &mut events).unwrap();
        steps.push(Step { side: Some(side), order: Some(order), events });
    }
    let seed = Seed([7; 32]);
    let dice = vec![Pledge { after: 0, commitment: seed.commitment(), seed: Some(seed) }];
    let play =
        Some(brick_files::Play { computers: [None, Some("knight".into())], real_table: false });
    let record = Record { steps, dice, play, ..start.into() };
    serde_json::from_str(&record.write()).unwrap()
}

#[test]
fn records_validate_but_not_with_an_unknown_key_anywhere() {
    let validate = validator("record");
    assert_eq!(validate(&played(Start::standard(), 400)), Ok(()));
    assert_eq!(validate(&played(position(POSITION).unwrap(), 100)), Ok(()));
    assert_strict(validate, &played(position(POSITION).unwrap(), 3));
}

/// The least that a schema allows.
fn least(schema: &Value) -> Value {
    match schema["type"].as_str() {
        Some("object") => {
            let required = schema["required"].as_array().into_iter().flatten();
            let names = required.map(|it| it.as_str().unwrap());
            names.map(|name| (name, least(&schema["properties"][name]))).collect()
        }
        Some("array") => {
            json!(vec![least(&schema["items"]); schema.get("minItems").map_or(1, |_| 2)])
        }
        Some("number" | "integer") => schema.get("const").cloned().unwrap_or(json!(2)),
        Some("boolean") => json!(true),
        _ => schema["enum"].get(0).cloned().unwrap_or(json!("swordsman")),
    }
}

/// Asks a reader what it takes at one place of a file, by giving it what it cannot take.
fn assert_agrees(schema: &Value, read: &dyn Fn(Value) -> Vec<Problem>) {
    let said = |value, code: &str| {
        let problems = read(value).into_iter().filter(|it| it.code == code);
        problems.map(|it| it.message.en).collect::<Vec<_>>()
    };
    let assert_offers = |value, code, expected: BTreeSet<&str>| {
        let messages = said(value, code);
        let list = messages[0].split_once("Choose from: ").unwrap().1.trim_end_matches('.');
        let mut offered: BTreeSet<_> = list.split(", ").collect();
        let cut_short = offered.remove("…") && offered.is_subset(&expected);
        assert!(cut_short || offered == expected, "{offered:?} are read, not {expected:?}");
    };
    let with = |key: &str, value| {
        let mut table = least(schema);
        table[key] = value;
        table
    };
    let nonsense = "#".repeat(50);
    assert_eq!(said(least(schema), "wrong-type"), [""; 0]);
    if let Some(properties) = schema["properties"].as_object() {
        let names = properties.keys().map(String::as_str).collect();
        assert_offers(with(&nonsense, json!(1)), "unknown-key", names);
        assert_eq!(said(least(schema), "missing-key"), [""; 0]);
        for (key, inner) in properties.iter().filter(|it| it.0 != "format") {
            let required = schema["required"].as_array().is_some_and(|it| it.contains(&json!(key)));
            assert_eq!(!said(with(key, Value::Null), "missing-key").is_empty(), required, "{key}");
            assert_agrees(inner, &|value| read(with(key, value)));
        }
    } else if let Some(words) = schema["enum"].as_array() {
        assert_offers(
            json!(nonsense),
            "unknown-word",
            words.iter().flat_map(Value::as_str).collect(),
        );
    } else if schema["type"] == "object" {
        assert_agrees(&schema["additionalProperties"], &|value| read(with("his", value)));
    } else if schema["type"] == "array" && schema.get("minItems").is_none() {
        assert_agrees(&schema["items"], &|value| read(json!([value])));
    } else if schema["type"] == "integer" || schema["type"] == "number" {
        assert_eq!(said(json!(2.5), "not-whole").is_empty(), schema["type"] == "number");
    }
}

#[test]
fn each_reader_takes_just_the_keys_words_and_numbers_of_its_schema() {
    for (kind, name) in KINDS {
        let read = |file: Value| Doc::open(kind, file.to_string().as_bytes(), &builtin().rules).1;
        assert_agrees(&schema(name), &read);
    }
}
