//! What a table of profiles would add to a ruleset and change in it.

use brick_files::{
    Difference, Doc, Import, ImportedProfile, SheetChoices, SheetColumn, sheet_headings,
};
use brick_text::{Problem, Text};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::files::bytes_of;
use super::rules_of;
use crate::problem::Refused;
use crate::view::ProfileView;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Offer {
    base64: String,
    rules: Option<String>,
    #[serde(default)]
    choices: SheetChoices,
}

/// How a table is read, for a person to see before it is applied.
#[derive(Serialize, TS)]
pub(crate) struct SheetPreview {
    columns: Vec<SheetColumn>,
    /// What a column may be matched with.
    headings: Vec<(&'static str, Text)>,
    /// Those without a fault.
    rows: Vec<SheetRow>,
    /// The lines of the others.
    faulty: Vec<usize>,
    passed: Vec<Problem>,
    errors: Vec<Problem>,
    /// The ruleset with the table laid over it; none while there are errors.
    #[ts(type = "unknown")]
    doc: Option<Doc>,
}

#[derive(Serialize, TS)]
pub(crate) struct SheetRow {
    line: usize,
    view: ProfileView,
    added: bool,
    changes: Vec<Difference>,
}

pub(crate) fn preview(offer: Offer) -> Result<SheetPreview, Refused> {
    let rules = rules_of(offer.rules.as_deref())?;
    let import = Import::read(&bytes_of(&offer.base64)?, &rules, &offer.choices)?;
    let doc = import.table.and_then(|it| it.laid_over(offer.rules.and(Some(&rules))));
    let row = |it: &ImportedProfile| SheetRow {
        line: it.line,
        view: ProfileView::named(&it.after),
        added: it.before.is_none(),
        changes: it.changes(),
    };
    Ok(SheetPreview {
        columns: import.columns,
        headings: sheet_headings(),
        rows: import.profiles.iter().map(row).collect(),
        faulty: import.faulty,
        passed: import.passed_over,
        errors: doc.as_ref().err().cloned().unwrap_or_default(),
        doc: doc.ok(),
    })
}
