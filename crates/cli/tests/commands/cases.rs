//! The worked cases. NAME.toml is the input, and NAME.expected.json holds the parts of the answer
//! that it is about; its `error` is a refusal's code, or null for input that must be accepted.

use std::path::Path;

use serde_json::{Value, json};

use crate::support::*;

fn sorted(items: impl Iterator<Item = Value>) -> Value {
    let mut items: Vec<_> = items.collect();
    items.sort_by_key(Value::to_string);
    items.into()
}

fn items(list: &Value) -> impl Iterator<Item = Value> {
    list.as_array().unwrap().iter().cloned()
}

/// The part in a form that does not depend on order.
fn settled(key: &str, part: &Value) -> Value {
    match key {
        "abandoned" => sorted(items(part)),
        "strikes" => sorted(
            items(part).map(|it| json!([it["striker"], it["target"], it["arc"], it["bonus"]])),
        ),
        "commanded" => {
            let led = part.as_object().unwrap().iter().filter(|(_, by)| items(by).count() > 0);
            led.map(|(figure, by)| (figure.clone(), sorted(items(by)))).collect()
        }
        _ => part.clone(),
    }
}

fn same_flight((wanted, got): (Value, Value)) -> bool {
    let near = |a: &Value, b: &Value| {
        a.as_f64().zip(b.as_f64()).is_some_and(|(a, b)| (a - b).abs() <= 0.02)
    };
    wanted.as_object().unwrap().iter().all(|(key, value)| match key.as_str() {
        "to" => (0..2).all(|axis| near(&value[axis], &got["to"][axis])),
        _ => got.get(key) == Some(value),
    })
}

fn holds(key: &str, wanted: &Value, answer: &Value) -> bool {
    match key {
        "error" if wanted.is_null() => answer.get("errors").is_none(),
        "error" => items(&answer["errors"]).any(|it| it["code"] == *wanted),
        "blows" => {
            let name = |it: &Value| format!("{}>{}", it["striker"], it["target"]).replace('"', "");
            let blows =
                items(&answer["strikes"]).map(|it| (name(&it), json!([it["needs"], it["dice"]])));
            *wanted == blows.collect::<Value>()
        }
        "flights" => {
            let got = &answer[key];
            items(wanted).count() == items(got).count()
                && items(wanted).zip(items(got)).all(same_flight)
        }
        _ => settled(key, wanted) == settled(key, &answer[key]),
    }
}

fn check_folder(folder: &str, command: &[&str], least: usize) {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases").join(folder);
    let files = folder.read_dir().unwrap().map(|it| it.unwrap().path());
    let inputs: Vec<_> = files.filter(|it| it.extension().is_some_and(|it| it == "toml")).collect();
    assert!(inputs.len() >= least);
    for input in inputs {
        let expected = std::fs::read(input.with_extension("expected.json")).unwrap();
        let expected: Value = serde_json::from_slice(&expected).unwrap();
        let args = [command, &[input.to_str().unwrap()]].concat();
        let (status, answer) = json(&args);
        assert_eq!(status, i32::from(!expected["error"].is_null()), "{input:?}: {answer}");
        for (key, wanted) in expected.as_object().unwrap() {
            assert!(holds(key, wanted, &answer), "{input:?}: {key} is not {wanted} in {answer}");
        }
        assert_eq!(run(&args).status, status, "{input:?} in its readable form");
    }
}

#[test]
fn every_position_is_judged_as_worked() {
    check_folder("positions", &["judge"], 44);
}

#[test]
fn every_army_is_checked_as_worked() {
    check_folder("armies", &["army", "check"], 12);
}

#[test]
fn every_ability_counts_as_worked() {
    check_folder("abilities", &["judge"], 15);
}
