//! What a row says of a profile, and how that changes him. What it does not say stays as it was.

use std::collections::BTreeMap;

use brick_rules::{Command, CommandModifier, Profile};

use super::COLUMNS;
use super::cells::is_none;
use super::lists::{LISTS, ability_key, put_list};
use crate::Rules;
use crate::input::{Node, Value, is_zero};

const MODIFIER: &str = "command.modifier";
const SKILL: &str = "command.skill";

/// By path. `None` takes a value away.
pub(super) struct Values<'a>(pub BTreeMap<&'static str, Option<&'a str>>);

impl<'a> Values<'a> {
    /// `cells` has every column that is read, and the empty ones too.
    pub(super) fn of(cells: &BTreeMap<&'static str, &'a str>, before: Option<&Profile>) -> Self {
        // A row as an export writes it is the whole profile, so there an empty range is no bow.
        let may_lack = |path: &str| path.contains('.') || LISTS.contains(&path);
        let mut needed = COLUMNS
            .iter()
            .filter(|it| !may_lack(it.path) && !["points", "base"].contains(&it.path));
        let is_whole = needed.all(|it| cells.get(it.path).is_some_and(|it| !it.is_empty()));
        let said = cells.iter().filter_map(|(&path, &typed)| match typed {
            "" => (is_whole && may_lack(path)).then_some((path, None)),
            _ if is_whole && is_zero(typed) && before.is_some_and(|it| is_hollow(it, path)) => None,
            _ => Some((path, Some(typed).filter(|it| !is_none(path, it)))),
        });
        Self(said.collect())
    }

    pub(super) fn lay_over(&self, profile: &mut Node, rules: &Rules) {
        for (&path, &typed) in &self.0 {
            match typed {
                _ if LISTS.contains(&path) => put_list(profile, path, typed, rules),
                Some(typed) if path == SKILL => {
                    profile.put(path, Value::Words(ability_key(typed, rules.lore()).to_owned()));
                }
                Some(typed) => profile.put(path, Value::Words(typed.to_owned())),
                None => profile.remove(path),
            }
        }
        let says =
            |part, given| self.0.iter().any(|it| it.0.starts_with(part) && it.1.is_some() == given);
        if says("shot.range", false) {
            profile.remove("shot");
        }
        // One ability takes the place of the other. Both in one row are refused by the reader.
        match (says(MODIFIER, true), says(SKILL, true)) {
            (true, false) => profile.remove(SKILL),
            (false, true) => profile.remove(MODIFIER),
            _ if says(MODIFIER, false) && profile.get(MODIFIER).is_some_and(is_all_zero) => {
                profile.remove(MODIFIER);
            }
            _ => {}
        }
    }
}

/// A file may give a bow of no range, or a modifier of nothing. Its export must not lose them.
fn is_hollow(profile: &Profile, path: &str) -> bool {
    let nothing = Command::Modifier(CommandModifier::default());
    path == "shot.range" && profile.shot.is_some_and(|it| it.range == 0.0)
        || path.starts_with(MODIFIER) && profile.command == Some(nothing)
}

fn is_all_zero(modifier: &Node) -> bool {
    matches!(&modifier.value, Value::Table(parts) if parts.iter().all(|it| it.1.value == Value::Number(0.0)))
}
