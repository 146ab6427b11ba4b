//! H22: figures of another people than the army's own cost more, and so do many of one leader.

use crate::{Profile, Role, Ruleset};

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
    (hire + repeats(rules.battle.copies.into(), figures)).try_into().unwrap_or(u32::MAX)
}

/// The points of each leader and monster beyond the first few like him. Another name is no disguise.
fn repeats<'a>(copies: usize, figures: impl Iterator<Item = &'a Profile>) -> u64 {
    let rare: Vec<_> = figures.filter(|it| it.is_leader() || it.role == Role::Monster).collect();
    let is_repeat = |&(index, profile): &(usize, &&Profile)| {
        copies > 0 && rare[..index].iter().filter(|it| *it == profile).nth(copies - 1).is_some()
    };
    rare.iter().enumerate().filter(is_repeat).map(|it| u64::from(it.1.points)).sum()
}
