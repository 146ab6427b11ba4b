//! One ability or kind of terrain as it is being edited, and all that it may name.

mod menus;
#[cfg(test)]
mod tests;
mod worked;

use std::collections::BTreeSet;

use brick_files::{Drafted, NamedProfile, Rules, builtin};
use brick_rules::{Lore, TerrainLook};
use brick_text::{Described, Problem, Text, role, tag};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::problem::Refused;
use menus::{AbilityMenus, Knob, Purpose};
use worked::Worked;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Draft {
    /// None for a new entry.
    key: Option<String>,
    /// The text of its table alone.
    entry: String,
    /// What a new ability is being made for.
    #[serde(default)]
    purpose: Purpose,
    rules: Option<String>,
    /// The text of a file whose own abilities, terrain and tags lie over the ruleset's.
    lore: Option<String>,
}

/// All that an editor may offer, by key.
#[derive(Serialize, TS)]
pub(crate) struct Glossary {
    abilities: Vec<ListedAbility>,
    terrain: Vec<ListedTerrain>,
    /// Those that have a name or are in use.
    tags: Vec<(String, Text)>,
    /// They count as tags too.
    roles: Vec<(String, Text)>,
}

#[derive(Serialize, TS)]
pub(crate) struct ListedAbility {
    described: Described,
    /// What it may be picked for.
    suits: Vec<Purpose>,
}

#[derive(Serialize, TS)]
pub(crate) struct ListedTerrain {
    described: Described,
    look: TerrainLook,
}

/// What an ability comes to, and what may be added to it.
#[derive(Serialize, TS)]
pub(crate) struct AbilityAppraisal {
    described: Described,
    errors: Vec<Problem>,
    /// None while it is faulty.
    worked: Vec<Worked>,
    menus: AbilityMenus,
    glossary: Glossary,
}

/// The same for a kind of terrain.
#[derive(Serialize, TS)]
pub(crate) struct TerrainAppraisal {
    described: Described,
    errors: Vec<Problem>,
    knobs: Vec<Knob>,
    glossary: Glossary,
}

impl Glossary {
    pub(super) fn of(lore: &Lore, rules: &Rules) -> Self {
        let abilities = lore.abilities.iter().map(|(key, it)| ListedAbility {
            described: Described::ability(key, it, lore),
            suits: Purpose::ALL.into_iter().filter(|purpose| purpose.admits(it)).collect(),
        });
        let terrain = lore.terrain.iter().map(|(key, it)| ListedTerrain {
            described: Described::terrain(key, it, lore),
            look: it.look,
        });
        let roles: Vec<_> =
            NamedProfile::roles().into_iter().map(|it| (it.tag().to_owned(), role(it))).collect();
        let profiles = rules.profiles().iter().map(|it| &it.profile).chain([rules.plain()]);
        let asked = lore.abilities.values().flat_map(|it| {
            let targets = it.deed.iter().flat_map(|deed| &deed.targets);
            it.when.foe.iter().chain(&it.when.is).chain(targets)
        });
        let tags: BTreeSet<_> =
            lore.tags.keys().chain(profiles.flat_map(|it| &it.tags)).chain(asked).collect();
        let tags = tags.into_iter().filter(|&key| roles.iter().all(|it| it.0 != *key));
        Self {
            abilities: abilities.collect(),
            terrain: terrain.collect(),
            tags: tags.map(|key| (key.clone(), tag(key, lore))).collect(),
            roles,
        }
    }
}

/// The rules and the lore that a draft is read under. A fault elsewhere in them must not keep
/// anyone from mending this entry, which may be its cause.
pub(super) fn surroundings(
    rules: Option<&str>,
    own: Option<&str>,
) -> Result<(Rules, Lore), Vec<Problem>> {
    let rules = match rules.map(|it| Rules::read_in_part(it.as_bytes())) {
        Some((rules, problems)) => {
            rules.ok_or_else(|| super::elsewhere("file-in-ruleset", problems))?
        }
        None => builtin().rules.clone(),
    };
    let lore = rules.lore_with(own.unwrap_or("{}").as_bytes())?;
    Ok((rules, lore))
}

pub(crate) fn ability(draft: Draft) -> Result<AbilityAppraisal, Refused> {
    let (rules, mut lore) = surroundings(draft.rules.as_deref(), draft.lore.as_deref())?;
    let key = draft.key.as_deref();
    let Drafted { entry, problems } = Drafted::ability(key, draft.entry.as_bytes(), &mut lore)?;
    let purpose = draft.purpose.max(key.map_or(Purpose::Own, |it| Purpose::of(it, &lore, &rules)));
    Ok(AbilityAppraisal {
        described: Described::ability(key.unwrap_or_default(), &entry, &lore),
        worked: if problems.is_empty() { worked::all(&entry, &lore, &rules) } else { Vec::new() },
        errors: problems,
        menus: AbilityMenus::of(&entry, purpose),
        glossary: Glossary::of(&lore, &rules),
    })
}

pub(crate) fn terrain(draft: Draft) -> Result<TerrainAppraisal, Refused> {
    let (rules, mut lore) = surroundings(draft.rules.as_deref(), draft.lore.as_deref())?;
    let Drafted { entry, problems } = Drafted::terrain(draft.entry.as_bytes(), &mut lore)?;
    Ok(TerrainAppraisal {
        described: Described::terrain(&draft.key.unwrap_or_default(), &entry, &lore),
        errors: problems,
        knobs: menus::terrain_knobs(),
        glossary: Glossary::of(&lore, &rules),
    })
}
