//! One profile of a file.

use brick_rules::{Command, Lore, Profile, Role, Rule};
use brick_text::{Problem, ProfileName, Text};

use crate::input::{self, Entry, Faults, Read, Table, every, folded, problem};
use crate::look::{LOOKS, fitting};
use crate::lore::fold_all;
use crate::shape::{CommandDoc, PlainDoc, ProfileDoc};
use crate::sheet::labels;
use crate::{Rules, picture_name, suggested_cost};

/// A kind of figure: what he can do and what he is called.
#[derive(Clone, Debug, PartialEq)]
pub struct NamedProfile {
    /// His numbers.
    pub profile: Profile,
    /// His key, name, look and picture.
    pub name: ProfileName,
    /// His abilities, with all that they name.
    pub lore: Lore,
}

impl NamedProfile {
    /// Reads one profile's table with no file around it, as an editor has it. `lore` is that of
    /// the file which he belongs to.
    pub fn read_alone(
        key: &str,
        bytes: &[u8],
        rules: &Rules,
        lore: &Lore,
    ) -> Result<Self, Vec<Problem>> {
        let (tree, faults) = (input::parse(bytes)?, Faults::with_labels(labels()));
        faults.verdict(Self::read(key, &Entry::root(&tree, &faults), rules.plain(), lore))
    }

    /// The same figure, with his abilities as some lore has them.
    pub(crate) fn under(self, lore: &Lore) -> Self {
        Self { lore: lore.used_by(&self.profile), ..self }
    }

    /// The roles that a profile may have.
    pub fn roles() -> Vec<Role> {
        every()
    }

    pub(crate) fn read(key: &str, entry: &Entry, plain: &Profile, lore: &Lore) -> Option<Self> {
        let table = entry.table(&ProfileDoc::keys())?;
        let name = table.get("name").unwrap_or_else(|| Text::same(key));
        let look = table.child("look").and_then(|look| look.choice(LOOKS));
        let picture = table.get::<String>("picture").map(|it| picture_name(&it));
        let mut profile = numbers(&table, plain, lore)?;
        if table.child("points").is_none() {
            profile.points = suggested_cost(&profile, plain, lore);
        }
        let look = look.unwrap_or_else(|| fitting(key, &profile, lore)).to_owned();
        Some(Self {
            lore: lore.used_by(&profile),
            profile,
            name: ProfileName { id: key.to_owned(), name, look, picture },
        })
    }
}

/// A ruleset's plain warrior.
pub(crate) fn read_plain(entry: &Entry, usual: &Profile, lore: &Lore) -> Option<Profile> {
    entry.flawless(|| numbers(&entry.table(&PlainDoc::keys())?, usual, lore))
}

fn numbers(table: &Table, plain: &Profile, lore: &Lore) -> Option<Profile> {
    let mut profile = PlainDoc::read_over(table, plain)?;
    [&mut profile.tags, &mut profile.abilities].into_iter().for_each(fold_all);
    table.check_fit(profile.misfits(lore), lore);
    table.check_ranges(profile.out_of_range());
    Some(profile)
}

impl Read for Command {
    fn read(entry: &Entry) -> Option<Self> {
        let table = entry.table(&CommandDoc::keys())?;
        let code = match (table.child("modifier"), table.child("skill")) {
            (Some(modifier), None) => return modifier.read().map(Self::Modifier),
            (None, Some(skill)) => {
                return skill.read().map(|key: String| Self::Skill(folded(&key)));
            }
            (Some(_), Some(_)) => "modifier-and-skill",
            (None, None) => "no-ability",
        };
        entry.report_with(|args| Problem { rule: Some(Rule::A3), ..problem(code, &args) });
        None
    }
}
