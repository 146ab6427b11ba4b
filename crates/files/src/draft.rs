//! Abilities and kinds of terrain as an editor has them: one at a time, and often faulty.

use brick_rules::{Ability, Effect, Lore, Misfit, OutOfRange, Terrain};
use brick_text::{Problem, Text, phrase};

use crate::Rules;
use crate::input::{self, Entry, Faults, Read, folded};
use crate::lore::{read_lore, settled_ability, settled_terrain};
use crate::shape::{DeedDoc, TerrainDoc};

/// An entry as far as it can be read, with its faults.
#[derive(Debug)]
pub struct Drafted<T> {
    /// The entry; a blank one if it could not be read.
    pub entry: T,
    /// They call keys by their labels.
    pub problems: Vec<Problem>,
}

/// What a form calls a dotted key of an ability or of a kind of terrain.
pub fn lore_label(path: &str) -> Text {
    phrase(&format!("field-{}", path.replace(['.', '_'], "-")))
}

impl Rules {
    /// Their lore with a file's own laid over it, whatever the file's faults.
    pub fn lore_with(&self, file: &[u8]) -> Result<Lore, Vec<Problem>> {
        let (tree, unheard) = (input::parse(file)?, Faults::unheard());
        Ok(read_lore(&Entry::root(&tree, &unheard), self.lore()))
    }
}

impl Drafted<Ability> {
    /// Reads one ability's table. With a key, it takes the place of that entry of the lore.
    pub fn ability(key: Option<&str>, table: &[u8], lore: &mut Lore) -> Result<Self, Vec<Problem>> {
        let gives = Effect::ALL.iter().map(|it| format!("gives.{}", it.key()));
        let deed = DeedDoc::keys().into_iter().map(|key| format!("deed.{key}"));
        let paths = gives.chain(deed).chain(["name", "text", "within"].map(From::from));
        drafted(table, paths, lore, |ability, lore| {
            let ability = settled_ability("", ability);
            lore.abilities.extend(key.map(|key| (folded(key), ability.clone())));
            (ability.out_of_range(), ability.misfits(lore), ability)
        })
    }
}

impl Drafted<Terrain> {
    /// Reads the table of one kind of terrain.
    pub fn terrain(table: &[u8], lore: &mut Lore) -> Result<Self, Vec<Problem>> {
        let paths = TerrainDoc::keys().into_iter().map(From::from);
        drafted(table, paths, lore, |kind, lore| {
            let kind = settled_terrain("", kind);
            (kind.out_of_range(), kind.misfits(lore), kind)
        })
    }
}

fn drafted<T: Read + Default>(
    table: &[u8],
    paths: impl Iterator<Item = String>,
    lore: &mut Lore,
    settle: impl FnOnce(T, &mut Lore) -> (Vec<OutOfRange>, Vec<Misfit>, T),
) -> Result<Drafted<T>, Vec<Problem>> {
    let labels = paths.map(|path| (path.clone(), lore_label(&path)));
    let (tree, faults) = (input::parse(table)?, Faults::with_labels(labels));
    let root = Entry::root(&tree, &faults);
    let (out_of_range, misfits, entry) = settle(root.read().unwrap_or_default(), lore);
    root.check_ranges(out_of_range);
    root.check_fit(misfits, lore);
    Ok(Drafted { entry, problems: faults.verdict(Some(())).err().unwrap_or_default() })
}
