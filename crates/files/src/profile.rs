//! One profile of a file.

use brick_rules::{Command, Profile, Role, Rule, Skill};
use brick_text::{Problem, ProfileName, Text};

use crate::input::{self, Entry, Faults, Read, Table, every, problem};
use crate::look::{LOOKS, fitting};
use crate::shape::{CommandDoc, PlainDoc, ProfileDoc};
use crate::sheet::labels;
use crate::suggested_cost;

/// A kind of figure: what he can do and what he is called.
#[derive(Clone, Debug, PartialEq)]
pub struct NamedProfile {
    /// His numbers.
    pub profile: Profile,
    /// His key, name and look.
    pub name: ProfileName,
}

impl NamedProfile {
    /// Reads one profile's table with no file around it, as an editor has it.
    pub fn read_alone(key: &str, bytes: &[u8], plain: &Profile) -> Result<Self, Vec<Problem>> {
        let (tree, faults) = (input::parse(bytes)?, Faults::with_labels(labels()));
        faults.verdict(Self::read(key, &Entry::root(&tree, &faults), plain))
    }

    /// The roles that a profile may have.
    pub fn roles() -> Vec<Role> {
        every()
    }

    /// The skills that a profile may have.
    pub fn skills() -> Vec<Skill> {
        every()
    }

    pub(crate) fn read(key: &str, entry: &Entry, plain: &Profile) -> Option<Self> {
        let table = entry.table(&ProfileDoc::keys())?;
        let name = table.get("name").unwrap_or_else(|| Text::same(key));
        let look = table.child("look").and_then(|look| look.choice(LOOKS));
        let mut profile = numbers(&table, plain)?;
        if table.child("points").is_none() {
            profile.points = suggested_cost(&profile, plain);
        }
        let look = look.unwrap_or_else(|| fitting(key, &profile)).to_owned();
        Some(Self { profile, name: ProfileName { id: key.to_owned(), name, look } })
    }
}

/// A ruleset's plain warrior.
pub(crate) fn read_plain(entry: &Entry, usual: &Profile) -> Option<Profile> {
    entry.flawless(|| numbers(&entry.table(&PlainDoc::keys())?, usual))
}

fn numbers(table: &Table, plain: &Profile) -> Option<Profile> {
    let profile = PlainDoc::read_over(table, plain)?;
    table.check_ranges(profile.out_of_range());
    Some(profile)
}

impl Read for Command {
    fn read(entry: &Entry) -> Option<Self> {
        let table = entry.table(&CommandDoc::keys())?;
        let code = match (table.child("modifier"), table.child("skill")) {
            (Some(modifier), None) => return modifier.read().map(Self::Modifier),
            (None, Some(skill)) => return skill.read().map(Self::Skill),
            (Some(_), Some(_)) => "modifier-and-skill",
            (None, None) => "no-ability",
        };
        entry.report_with(|args| Problem { rule: Some(Rule::A3), ..problem(code, &args) });
        None
    }
}
