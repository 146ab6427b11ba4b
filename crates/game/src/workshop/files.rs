//! Opening and saving files of every kind, and the built-in ones to start from.

use base64::prelude::{BASE64_STANDARD, Engine};
use brick_files::{Doc, Kind, MOST_BYTES, Rules, decode};
use brick_text::Problem;
use serde::{Deserialize, Serialize};

use super::rules_of;
use crate::problem::{Refused, caused};

/// A file's bytes, and the text of the ruleset to read it under.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Upload {
    base64: String,
    rules: Option<String>,
}

pub(super) fn bytes_of(base64: &str) -> Result<Vec<u8>, Problem> {
    BASE64_STANDARD.decode(base64).map_err(|cause| caused("bad-request", cause))
}

#[derive(Serialize)]
pub(crate) struct Opened {
    doc: Option<Doc>,
    errors: Vec<Problem>,
}

#[derive(Serialize)]
pub(crate) struct BuiltIn {
    id: &'static str,
    doc: Doc,
}

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Written {
    text: String,
}

/// A doc that is about to leave the browser, and the text of the ruleset that it was made under.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Leaving {
    kind: Kind,
    text: String,
    rules: String,
}

pub(crate) fn built_in(kind: Kind) -> Vec<BuiltIn> {
    Doc::built_in(kind).into_iter().map(|(id, doc)| BuiltIn { id, doc }).collect()
}

pub(crate) fn open(kind: Kind, upload: &Upload) -> Result<Opened, Refused> {
    let rules = rules_of(upload.rules.as_deref())?;
    let (doc, errors) = match decode(&bytes_of(&upload.base64)?, MOST_BYTES, None) {
        Ok(text) => Doc::open(kind, text.as_bytes(), &rules),
        Err(problem) => (None, vec![problem]),
    };
    Ok(Opened { doc, errors })
}

pub(crate) fn standalone(Leaving { kind, text, rules }: Leaving) -> Result<Doc, Refused> {
    let doc = Doc::parse(text.as_bytes())?;
    // A fault in the ruleset must not keep anyone from saving his army.
    let Some(rules) = Rules::read_in_part(rules.as_bytes()).0 else { return Ok(doc) };
    Ok(doc.standalone(kind, &rules)?)
}

pub(crate) fn toml(Written { text }: Written) -> Result<Written, Refused> {
    Ok(Written { text: Doc::parse(text.as_bytes())?.to_toml() })
}
