//! Derives the schemas, and keeps `schemas/` current.

use std::path::Path;

use schemars::generate::SchemaSettings;
use schemars::transform::RecursiveTransform;
use schemars::{JsonSchema, Schema};
use serde_json::{Value, json};

use crate::input::MOST_LETTERS;
use crate::record::RecordFile;
use crate::shape::{ArmyDoc, CampaignDoc, PositionDoc, RulesetDoc, ScenarioDoc};
use crate::{FORMAT, settings};

fn derived<T: JsonSchema>(settings: SchemaSettings) -> Value {
    let settings = settings.with_transform(RecursiveTransform(closed));
    settings.into_generator().into_root_schema_for::<T>().to_value()
}

/// Allows no unknown key, and names no type of Rust's, which a strict validator would refuse.
fn closed(schema: &mut Schema) {
    let Some(schema) = schema.as_object_mut() else { return };
    schema.remove("format");
    if schema.contains_key("oneOf") && schema.contains_key("properties") {
        // An enum in an enum: each form of the inner one has the outer one's tag.
        let tag = schema.remove("properties").unwrap();
        for form in schema["oneOf"].as_array_mut().unwrap() {
            form["properties"].as_object_mut().unwrap().extend(tag.as_object().cloned().unwrap());
        }
    } else if schema.contains_key("properties") {
        schema.insert("additionalProperties".into(), false.into());
    }
}

/// A key as the program writes it, which is never null. Bounds are the readers' concern.
fn as_written(schema: &mut Schema) {
    let Some(schema) = schema.as_object_mut() else { return };
    let keys = schema.get_mut("properties").and_then(Value::as_object_mut);
    for key in keys.into_iter().flat_map(|it| it.values_mut()) {
        if key["anyOf"][1]["type"] == "null" {
            *key = key["anyOf"][0].take();
        } else if key["type"].is_array() {
            key["type"] = key["type"][0].take();
        }
        if key["type"] == "number" {
            key["minimum"] = 0.into();
        }
    }
    if let Some(Value::Array(words)) = schema.remove("oneOf") {
        schema.insert("enum".into(), words.iter().map(|it| it["const"].clone()).collect());
    }
    let is_whole = schema.get("type") == Some(&json!("integer"));
    schema.retain(|key, _| {
        key != "description" && !(is_whole && ["minimum", "maximum"].contains(&key.as_str()))
    });
    if let Some(Value::Array(words)) = schema.get_mut("enum") {
        words.retain(|it| !it.is_null());
    } else if schema.get("type") == Some(&json!("string")) {
        schema.insert("maxLength".into(), MOST_LETTERS.into());
    }
}

fn hand_written<T: JsonSchema>() -> Value {
    let settings = SchemaSettings::draft07().with(|it| it.inline_subschemas = true);
    derived::<T>(settings.with_transform(RecursiveTransform(as_written)))
}

#[test]
fn the_published_schemas_are_current() {
    let mut ruleset = hand_written::<RulesetDoc>();
    for it in settings() {
        ruleset["properties"][it.section]["properties"][it.key]["description"] = it.label.en.into();
    }
    let schemas = [
        ("ruleset", ruleset),
        ("army", hand_written::<ArmyDoc>()),
        ("scenario", hand_written::<ScenarioDoc>()),
        ("position", hand_written::<PositionDoc>()),
        ("campaign", hand_written::<CampaignDoc>()),
        ("record", derived::<RecordFile>(SchemaSettings::draft07())),
    ];
    for (kind, mut schema) in schemas {
        schema["title"] = format!("Brick Conquest {kind}, format {FORMAT}").into();
        let text = format!("{schema:#}\n");
        let name = format!("schemas/{kind}.schema.json");
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(&name);
        let current = std::fs::read_to_string(&path).is_ok_and(|kept| kept == text);
        if !current && std::env::var_os("UPDATE").is_some() {
            std::fs::write(path, text).unwrap();
        } else {
            assert!(current, "{name} is stale: UPDATE=1 cargo test -p brick-files --lib");
        }
    }
}
