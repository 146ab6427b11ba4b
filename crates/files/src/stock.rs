//! The figures and terrain that built-in and dealt scenarios bring with them.

use std::sync::LazyLock;

use brick_rules::{Lore, Profile, Ruleset};
use brick_text::ProfileName;

use crate::edition::load;
use crate::embedded::SURPRISE;
use crate::{Difference, NamedProfile, Rules, builtin, differences};

static STOCK: LazyLock<(Vec<NamedProfile>, Vec<Difference>)> = LazyLock::new(|| {
    let (_, dealt) = load(SURPRISE, Rules::read);
    let scenarios = builtin().scenarios.iter().map(|it| &it.1);
    let troops = scenarios.clone().flat_map(|it| &it.forces).flat_map(|it| &it.troops);
    let figures: Vec<_> = troops.flat_map(|it| it.unit.members()).chain(dealt.profiles()).collect();
    let lores = scenarios.map(|it| &it.lore).chain(figures.iter().map(|it| &it.lore));
    let entries = lores.chain([dealt.lore()]).flat_map(|it| differences(&dealt.ruleset, it, []));
    (figures.iter().copied().cloned().collect(), entries.collect())
});

/// The [`differences`] of a battle, less whatever is just as a scenario of the game's own has it.
pub fn own_differences<'a>(
    ruleset: &Ruleset,
    lore: &Lore,
    profiles: impl Iterator<Item = (&'a Profile, &'a ProfileName)>,
) -> Vec<Difference> {
    let (figures, entries) = &*STOCK;
    let own = profiles.filter(|&own| figures.iter().all(|it| (&it.profile, &it.name) != own));
    differences(ruleset, lore, own).into_iter().filter(|it| !entries.contains(it)).collect()
}
