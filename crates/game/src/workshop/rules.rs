//! A ruleset as it is being edited, and its profiles as a spreadsheet.

use base64::prelude::{BASE64_STANDARD, Engine};
use brick_files::{Difference, NamedProfile, Rules, Setting, SheetFormat};
use brick_files::{export_profiles, settings, suggested_cost};
use brick_text::{Lang, Problem, Text, role};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::lore::Glossary;
use super::rules_of;
use crate::problem::Refused;
use crate::view::{ProfileView, Rulebook};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Draft {
    rules: String,
}

/// What a ruleset comes to, as far as it can be read.
#[derive(Serialize, TS)]
pub(crate) struct RulesetReview {
    settings: Vec<Setting>,
    /// What else the lab may vary.
    numbers: Vec<brick_files::LoreNumber>,
    /// The sound ones.
    profiles: Vec<ListedProfile>,
    glossary: Glossary,
    differences: Vec<Difference>,
    errors: Vec<Problem>,
}

#[derive(Serialize, TS)]
pub(crate) struct ListedProfile {
    key: String,
    view: ProfileView,
    role: Text,
    suggested: u16,
}

pub(crate) fn review(draft: Draft) -> Result<RulesetReview, Refused> {
    let (rules, errors) = Rules::read_in_part(draft.rules.as_bytes());
    let Some(rules) = rules else { return Err(errors.into()) };
    let listed = |NamedProfile { profile, name, lore }: &NamedProfile| ListedProfile {
        key: name.id.clone(),
        view: ProfileView::of(profile, name, lore),
        role: role(profile.role),
        suggested: suggested_cost(profile, rules.plain(), rules.lore()),
    };
    let profiles = rules.profiles().iter().map(listed).collect();
    Ok(RulesetReview {
        settings: settings(),
        numbers: brick_files::lore_numbers(rules.lore()),
        profiles,
        glossary: Glossary::of(rules.lore(), &rules),
        differences: rules.differences(),
        errors,
    })
}

pub(crate) fn book(draft: Draft) -> Result<Rulebook, Refused> {
    let rules = rules_of(Some(&draft.rules))?;
    Ok(Rulebook::under(&rules.ruleset, rules.profiles(), rules.lore()))
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Export {
    rules: Option<String>,
    format: SheetFormat,
    lang: Lang,
}

#[derive(Serialize)]
pub(crate) struct Exported {
    base64: String,
}

pub(crate) fn export(Export { rules, format, lang }: Export) -> Result<Exported, Refused> {
    let file = export_profiles(&rules_of(rules.as_deref())?, format, lang);
    Ok(Exported { base64: BASE64_STANDARD.encode(file?) })
}
