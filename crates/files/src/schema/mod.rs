//! The formats' JSON Schemas. They are kept in `schemas/`, and a test makes them anew.

#[cfg(test)]
mod publish;

macro_rules! published {
    ($($kind:literal),*) => {
        [$(($kind, include_str!(concat!("../../../../schemas/", $kind, ".schema.json")))),*]
    };
}

/// Each format's name and JSON Schema.
pub const SCHEMAS: [(&str, &str); 6] =
    published!("ruleset", "army", "scenario", "position", "record", "campaign");
