//! H22: figures of another people than the army's own cost more.

use crate::{Profile, Ruleset};

/// H22: what an army pays beyond its figures' points. It is of the people that it spends most on.
pub fn hire<'a>(
    rules: &Ruleset,
    peoples: &[String],
    figures: impl Iterator<Item = &'a Profile> + Clone,
) -> u32 {
    let spent_on = |tags: &[String]| -> u64 {
        figures.clone().filter(|it| it.has_any(tags)).map(|it| u64::from(it.points)).sum()
    };
    let own = peoples.chunks(1).map(spent_on).max().unwrap_or(0);
    let hire = ((spent_on(peoples) - own) * u64::from(rules.battle.hire)).div_ceil(100);
    hire.try_into().unwrap_or(u32::MAX)
}
