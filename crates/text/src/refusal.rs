//! Why an order was refused, in words.

use brick_rules::{Battle, Refusal};
use serde::Deserialize;
use serde_json::Value;

use crate::{Args, Names, Problem, Text, say};

/// The refusal of an order. Its message is `refusal-CODE`, with its fields for arguments,
/// `$troops` for its unit as a subject, and `$shuffle` for how far an engaged stand may go.
pub fn refusal(refusal: &Refusal, battle: &Battle, names: &Names) -> Problem {
    let fields = serde_json::to_value(refusal).unwrap_or_default();
    let mut args = Args::new().number("shuffle", battle.rules().movement.shuffle);
    for (key, value) in fields.as_object().into_iter().flatten() {
        args = match (name(key, value, battle, names), value.as_f64()) {
            (Some(name), _) => args.text(key, name),
            (None, Some(number)) => args.number(key, number),
            // JSON has no infinite length, and gives null for one.
            (None, None) => args.word(key, value.as_str().unwrap_or("∞")),
        };
    }
    if let Ok(unit) = Deserialize::deserialize(&fields["unit"]) {
        args = args.text("troops", names.troops(unit));
    }
    let code = fields["code"].as_str().unwrap_or_default().to_owned();
    let message = say(&format!("refusal-{code}"), &args);
    Problem { code, message, rule: Some(refusal.rule()), line: None }
}

/// What a field is called, if it is one that holds an id.
fn name(key: &str, id: &Value, battle: &Battle, names: &Names) -> Option<Text> {
    Some(match key {
        "figure" => names.figure(battle, Deserialize::deserialize(id).ok()?),
        "stand" => names.stand(battle, Deserialize::deserialize(id).ok()?),
        "unit" => names.unit(Deserialize::deserialize(id).ok()?),
        "area" => crate::area_name(battle, Deserialize::deserialize(id).ok()?),
        "ability" => crate::ability_name(Deserialize::deserialize(id).ok()?, battle.lore()),
        "side" => names.army(Deserialize::deserialize(id).ok()?),
        _ => return None,
    })
}
