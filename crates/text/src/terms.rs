//! The game's short words: roles, arcs, edges and the like.

use brick_rules::{Role, RuleKind};
use serde::Serialize;

use crate::{Text, phrase};

/// A plain enum's variant as files spell it, such as `front-left`.
pub fn code(variant: impl Serialize) -> String {
    serde_json::to_value(variant)
        .ok()
        .and_then(|it| it.as_str().map(From::from))
        .unwrap_or_default()
}

/// The word for one of a family, such as an `arc`, `edge`, `place` or `side`.
///
/// ```
/// assert_eq!(brick_text::term("arc", brick_rules::FacingArc::Rear).ru, "тыл");
/// ```
pub fn term(family: &str, variant: impl Serialize) -> Text {
    phrase(&format!("{family}-{}", code(variant)))
}

/// Warrior, commander, hero or monster.
pub fn role(role: Role) -> Text {
    term("role", role)
}

/// Whose a rule is.
pub fn kind(kind: RuleKind) -> Text {
    term("kind", kind)
}
