//! The game's short words: roles, abilities, and the reasons for modifiers.

use brick_rules::{Command, CommandModifier, Reason, Role, RuleKind};
use serde::Serialize;

use crate::{Args, Text, phrase, say};

/// A plain enum's variant as files spell it, such as `front-left`.
pub fn code(variant: impl Serialize) -> String {
    serde_json::to_value(variant)
        .ok()
        .and_then(|it| it.as_str().map(From::from))
        .unwrap_or_default()
}

/// The word for one of a family, such as an `arc`, `edge`, `place`, `side` or `skill`.
///
/// ```
/// assert_eq!(brick_text::term("arc", brick_rules::FacingArc::Rear).ru, "тыл");
/// ```
pub fn term(family: &str, variant: impl Serialize) -> Text {
    phrase(&format!("{family}-{}", code(variant)))
}

/// The short label of a modifier.
pub fn reason(reason: Reason) -> Text {
    term("reason", reason)
}

/// Warrior, commander, hero or monster.
pub fn role(role: Role) -> Text {
    term("role", role)
}

/// Whose a rule is.
pub fn kind(kind: RuleKind) -> Text {
    term("kind", kind)
}

/// What a command ability does for a unit, in a phrase.
pub fn ability(command: &Command) -> Text {
    let CommandModifier { attack, shooting, defence, speed } = match *command {
        Command::Skill(skill) => return term("ability", skill),
        Command::Modifier(modifier) => modifier,
    };
    let parts: Vec<_> =
        [("attack", attack), ("shooting", shooting), ("defence", defence), ("speed", speed)]
            .into_iter()
            .filter(|&(_, value)| value != 0)
            .map(|(to, value)| say(&format!("ability-{to}"), &Args::new().signed("value", value)))
            .collect();
    if parts.is_empty() {
        return phrase("ability-none");
    }
    Text::joined(&parts, ", ")
}
