//! One profile as it is being edited.

use brick_files::{NamedProfile, suggested_cost};
use brick_rules::{Profile, Role};
use brick_text::{Problem, Text, role};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::lore::{Glossary, surroundings};
use crate::problem::Refused;
use crate::view::ProfileView;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Draft {
    key: String,
    /// The text of his table alone.
    profile: String,
    rules: Option<String>,
    /// The text of a file whose own abilities and tags lie over the ruleset's.
    lore: Option<String>,
}

/// What a profile comes to, and what there is to choose from.
#[derive(Serialize, TS)]
pub(crate) struct Appraisal {
    /// None if he is faulty.
    view: Option<ProfileView>,
    suggested: Option<u16>,
    errors: Vec<Problem>,
    /// What he has for every field that he leaves out.
    plain: Profile,
    roles: Vec<(Role, Text)>,
    glossary: Glossary,
}

pub(crate) fn appraise(draft: Draft) -> Result<Appraisal, Refused> {
    let (rules, lore) = surroundings(draft.rules.as_deref(), draft.lore.as_deref())?;
    let read = NamedProfile::read_alone(&draft.key, draft.profile.as_bytes(), &rules, &lore);
    let (plain, sound) = (rules.plain().clone(), read.as_ref().ok());
    Ok(Appraisal {
        view: sound.map(ProfileView::named),
        suggested: sound.map(|it| suggested_cost(&it.profile, &plain, &lore)),
        errors: read.err().unwrap_or_default(),
        plain,
        roles: NamedProfile::roles().into_iter().map(|it| (it, role(it))).collect(),
        glossary: Glossary::of(&lore, &rules),
    })
}
