//! One profile as it is being edited.

use brick_files::{NamedProfile, suggested_cost};
use brick_rules::{Command, Profile, Role};
use brick_text::{Problem, Text, command, role};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::rules_of;
use crate::problem::Refused;
use crate::view::ProfileView;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Draft {
    key: String,
    /// The text of his table alone.
    profile: String,
    rules: Option<String>,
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
    skills: Vec<(String, Text)>,
}

pub(crate) fn appraise(draft: Draft) -> Result<Appraisal, Refused> {
    let rules = rules_of(draft.rules.as_deref())?;
    let (plain, lore) = (rules.plain().clone(), rules.lore());
    let read = NamedProfile::read_alone(&draft.key, draft.profile.as_bytes(), &rules);
    let sound = read.as_ref().ok();
    let skill = |it: &String| (it.clone(), command(&Command::Skill(it.clone()), lore));
    let skills = lore.abilities.iter().filter(|it| it.1.covers.is_none());
    Ok(Appraisal {
        view: sound.map(ProfileView::named),
        suggested: sound.map(|it| suggested_cost(&it.profile, &plain, lore)),
        errors: read.err().unwrap_or_default(),
        plain,
        roles: NamedProfile::roles().into_iter().map(|it| (it, role(it))).collect(),
        skills: skills.map(|it| skill(it.0)).collect(),
    })
}
