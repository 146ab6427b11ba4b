//! An army that is still being built: its cost so far, and each fault under the unit it concerns.

use brick_rules::Setup;
use brick_text::{Problem, Text};

use crate::input::{self, Entry, Faults, Node, folded};
use crate::lore::read_lore;
use crate::roster::{Roster, read_profiles};
use crate::shape::ArmyDoc;
use crate::{ArmyUnit, NamedProfile, Rules, Scenario, Size};

/// All that [`Army::read`](crate::Army::read) would say of a file.
#[derive(Debug, Default)]
pub struct Appraisal {
    /// The faults that belong to no one unit.
    pub problems: Vec<Problem>,
    /// Each listed unit.
    pub units: Vec<UnitAppraisal>,
    /// The sound profiles that it may name: its own, then the ruleset's.
    pub profiles: Vec<NamedProfile>,
    /// What the army is called.
    pub name: Text,
    /// What its known figures come to.
    pub size: Size,
}

/// One unit, legal or not.
#[derive(Debug)]
pub struct UnitAppraisal {
    /// Its known figures.
    figures: Vec<NamedProfile>,
    /// Its faults.
    pub problems: Vec<Problem>,
}

impl Appraisal {
    /// Appraises an army file. Only one that does not parse is refused.
    pub fn of(bytes: &[u8], rules: &Rules) -> Result<Self, Vec<Problem>> {
        let tree = input::parse(bytes)?;
        let mut appraisal = Self { profiles: profiles(&tree, rules), ..Self::default() };
        let read = input::read(&tree, &ArmyDoc::keys(), |file| {
            appraisal.name = file.need("name").unwrap_or_default();
            let roster = Roster::read(file, rules);
            let listed = file.require("units")?.filled_list(Setup::MOST_UNITS / 2)?;
            let appraise = |index| UnitAppraisal::of(&tree, index, &roster, rules);
            appraisal.units = (0..listed.len()).map(appraise).collect();
            let figures = appraisal.units.iter().flat_map(|it| &it.figures);
            appraisal.size = Size::of(figures, listed.len(), rules);
            Some(())
        });
        Ok(Self { problems: read.err().unwrap_or_default(), ..appraisal })
    }

    /// Every limit of a scenario that it exceeds.
    pub fn exceeded(&self, scenario: &Scenario) -> Vec<Problem> {
        scenario.exceeded(&self.name, self.size)
    }
}

impl UnitAppraisal {
    /// What its known figures cost.
    pub fn points(&self) -> u32 {
        self.figures.iter().map(|it| u32::from(it.profile.points)).sum()
    }

    fn of(tree: &Node, index: usize, roster: &Roster, rules: &Rules) -> Self {
        let (faults, unheard) = (Faults::default(), Faults::unheard());
        let path = format!("units.{index}");
        let entry = Entry::root(tree, &faults).find(&path);
        if let Some(unit) = ArmyUnit::read(&entry, index, roster) {
            unit.check(&entry, rules);
        }
        let listed = figures(&Entry::root(tree, &unheard).find(&path));
        Self {
            figures: listed.filter_map(|figure| roster.named(&figure)).collect(),
            problems: faults.verdict(Some(())).err().unwrap_or_default(),
        }
    }
}

fn figures<'a>(unit: &Entry<'a>) -> impl Iterator<Item = Entry<'a>> + use<'a> {
    let ranks = ["front", "rear"].map(|rank| unit.child(rank)?.list(Setup::MOST_LISTED));
    let leader = unit.child("attached").and_then(|it| it.child("profile"));
    ranks.into_iter().flatten().flatten().chain(leader)
}

/// The sound profiles that a file may name: its own, then the ruleset's.
pub(crate) fn profiles(tree: &Node, rules: &Rules) -> Vec<NamedProfile> {
    let unheard = Faults::unheard();
    let file = Entry::root(tree, &unheard);
    let (lore, own) = (read_lore(&file, rules.lore()), file.child("profiles"));
    let own = own.map(|entry| read_profiles(&entry, rules.plain(), &lore)).unwrap_or_default();
    let taken: Vec<_> = own.iter().map(|(key, _)| folded(key)).collect();
    let shared = rules.profiles().iter().filter(|it| !taken.contains(&folded(&it.name.id)));
    own.into_iter()
        .filter_map(|(_, profile)| profile)
        .chain(shared.map(|it| it.clone().under(&lore)))
        .collect()
}
