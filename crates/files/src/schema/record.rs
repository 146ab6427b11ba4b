//! A record's schema, translated from the TypeScript that the engine's types already describe
//! themselves in. So a new order or event reaches it with no further work.

use std::collections::BTreeMap;

use brick_rules::{Event, Field, Order, Place, Pose, Post, Profile, Ruleset, Side};
use brick_text::Names;
use serde_json::{Value, json};
use ts_rs::{Config, TS, TypeVisitor};

use super::publish::object;
use crate::FORMAT;

const RECORD: &str = "{ format: number, setup: Setup, names: Names, steps: Array<Step>, \
    dice?: Array<Pledge>, play?: Play, checksum: string }";

/// The types that no client sees. Real records are validated to keep these true.
const FRAME: [(&str, &str); 11] = [
    ("Setup", "{ rules: Ruleset, profiles: Array<Profile>, field: Field, forces: Forces }"),
    ("Forces", "{ armies: [Array<Muster>, Array<Muster>] } | { position: Position }"),
    ("Muster", "{ front: Array<number>, rear: Array<number>, attached: Attachment | null }"),
    ("Attachment", "{ profile: number, post: Post }"),
    ("Position", "{ round: number, turn: Side, units: Array<PlacedUnit> }"),
    ("PlacedUnit", "{ side: Side, tray: Pose | null, figures: Array<PlacedFigure> }"),
    ("PlacedFigure", "{ profile: number, placing: Placing, wounded: number }"),
    ("Placing", "{ boxed: Place } | { apart: Pose } | { fleeing: Pose }"),
    ("Step", "{ side: Side | null, order: Order | null, events: Array<Event> }"),
    ("Pledge", "{ after: number, commitment: string, seed: string | null }"),
    ("Play", "{ computers: [string | null, string | null], real_table: boolean }"),
];

pub(super) fn schema() -> Value {
    let mut types = Types(FRAME.map(|(name, it)| (name.to_owned(), it.to_owned())).into());
    types.visit::<Ruleset>();
    types.visit::<Profile>();
    types.visit::<Field>();
    types.visit::<Post>();
    types.visit::<Side>();
    types.visit::<Pose>();
    types.visit::<Place>();
    types.visit::<Names>();
    types.visit::<Order>();
    types.visit::<Event>();
    let mut schema = types.translate(RECORD);
    schema["properties"]["format"] = json!({ "const": FORMAT });
    schema["definitions"] = types.0.iter().map(|(name, it)| (name, types.translate(it))).collect();
    schema
}

/// Each type's TypeScript, by name.
struct Types(BTreeMap<String, String>);

impl TypeVisitor for Types {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        let config = Config::default();
        if T::output_path().is_some() && !self.0.contains_key(&T::ident(&config)) {
            let parts = T::inline(&config);
            let uncommented =
                parts.split("/**").map(|it| it.split_once("*/").map_or(it, |it| it.1));
            self.0.insert(T::ident(&config), uncommented.collect());
            T::visit_dependencies(self);
        }
    }
}

impl Types {
    fn translate(&self, source: &str) -> Value {
        let source = source.trim();
        let inside = |open: &str, close| source.strip_prefix(open)?.strip_suffix(close);
        let each = |parts: Vec<&str>| parts.iter().map(|it| self.translate(it)).collect::<Vec<_>>();
        if let choices @ [_, _, ..] = &split(source, '|')[..] {
            json!({ "anyOf": each(choices.to_vec()) })
        } else if split(source, '&').len() > 1 || source.starts_with('{') {
            match &self.forms(source).into_iter().map(object).collect::<Vec<_>>()[..] {
                [only] => only.clone(),
                several => json!({ "anyOf": several }),
            }
        } else if let Some(item) = inside("Array<", '>') {
            json!({ "type": "array", "items": self.translate(item) })
        } else if let Some(items) = inside("[", ']').map(|it| each(split(it, ','))) {
            json!({ "type": "array", "items": items, "minItems": items.len(), "maxItems": items.len() })
        } else if let Some(word) = inside("\"", '"') {
            json!({ "const": word })
        } else if ["number", "string", "boolean", "null"].contains(&source) {
            json!({ "type": source })
        } else {
            assert!(self.0.contains_key(source), "no schema for the TypeScript {source}");
            json!({ "$ref": format!("#/definitions/{source}") })
        }
    }

    /// The properties of each form that objects joined by `|` and `&` can take.
    fn forms(&self, source: &str) -> Vec<Vec<(String, Value, bool)>> {
        if let choices @ [_, _, ..] = &split(source, '|')[..] {
            choices.iter().flat_map(|it| self.forms(it)).collect()
        } else if let [first, second] = split(source, '&')[..] {
            let (heads, tails) = (self.forms(first), self.forms(second));
            let joined = |head: &Vec<_>| tails.iter().map(|it| [&head[..], it].concat()).collect();
            heads.iter().flat_map(|head| -> Vec<_> { joined(head) }).collect()
        } else if let Some(fields) = source.strip_prefix('{').and_then(|it| it.strip_suffix('}')) {
            vec![split(fields, ',').into_iter().map(|it| self.property(it)).collect()]
        } else {
            self.forms(self.0[source].trim())
        }
    }

    /// What may be null may also be left out.
    fn property(&self, field: &str) -> (String, Value, bool) {
        let (name, kind) = field.split_once(':').expect("a field has a type");
        let required = !name.ends_with('?') && !kind.ends_with("| null");
        (name.trim_matches(['"', '?']).to_owned(), self.translate(kind), required)
    }
}

/// At each `mark` that is outside all brackets.
fn split(source: &str, mark: char) -> Vec<&str> {
    let mut depth = 0;
    let parts = source.split(|it| {
        depth += i32::from("{[<".contains(it)) - i32::from("}]>".contains(it));
        depth == 0 && it == mark
    });
    parts.map(str::trim).filter(|it| !it.is_empty()).collect()
}
