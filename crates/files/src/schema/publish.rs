//! Makes the schemas of the hand-written formats from their shapes, and keeps `schemas/` current.

use std::path::Path;

use serde_json::{Map, Value, json};

use crate::input::MOST_LETTERS;
use crate::shape::{Shape, profile};
use crate::{FORMAT, Kind, settings};

/// An object with these properties and no others, each marked if it is required.
pub(super) fn object(properties: impl IntoIterator<Item = (String, Value, bool)>) -> Value {
    let (mut all, mut required) = (Map::new(), Vec::new());
    for (name, schema, is_required) in properties {
        required.extend(is_required.then(|| name.clone()));
        all.insert(name, schema);
    }
    json!({ "type": "object", "properties": all, "required": required, "additionalProperties": false })
}

fn of_shape(shape: &Shape) -> Value {
    let words = json!({ "type": "string", "maxLength": MOST_LETTERS });
    match shape {
        Shape::Format => json!({ "const": FORMAT }),
        Shape::Number => json!({ "type": "number", "minimum": 0 }),
        Shape::Whole | Shape::Degrees => json!({ "type": "integer" }),
        Shape::Switch => json!({ "type": "boolean" }),
        Shape::Words | Shape::ProfileKey => words,
        Shape::Name => {
            let mut both = object(["en", "ru"].map(|it| (it.into(), words.clone(), false)));
            both["minProperties"] = 1.into();
            json!({ "anyOf": [words, both] })
        }
        Shape::Point => {
            json!({ "type": "array", "items": { "type": "number" }, "minItems": 2, "maxItems": 2 })
        }
        Shape::Choice(words) => json!({ "enum": words }),
        Shape::List(item) => json!({ "type": "array", "items": of_shape(item) }),
        Shape::Profiles => {
            json!({ "type": "object", "additionalProperties": of_shape(&profile()) })
        }
        Shape::Table(keys) => {
            object(keys.iter().map(|it| (it.name.into(), of_shape(&it.shape), it.required)))
        }
    }
}

fn ruleset() -> Value {
    let mut schema = of_shape(&Kind::Ruleset.shape());
    for it in settings() {
        let field = &mut schema["properties"][it.section]["properties"][it.key];
        field["description"] = it.label.en.into();
    }
    schema
}

#[test]
fn the_published_schemas_are_current() {
    let schemas = [
        ("ruleset", ruleset()),
        ("army", of_shape(&Kind::Army.shape())),
        ("scenario", of_shape(&Kind::Scenario.shape())),
        ("position", of_shape(&Kind::Position.shape())),
        ("record", super::record::schema()),
    ];
    for (kind, mut schema) in schemas {
        schema["$schema"] = "http://json-schema.org/draft-07/schema#".into();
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
