//! How large an army is, in all that a scenario may limit.

use brick_rules::hire;

use crate::{NamedProfile, Rules};

/// An army's size.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Size {
    /// What it costs in all.
    pub points: u32,
    /// The part of that which is paid for figures of other peoples and for repeats (H22).
    pub hire: u32,
    /// Its units.
    pub units: u32,
    /// Its figures who shoot, or harm by a deed.
    pub shooters: u32,
}

impl Size {
    /// Of some figures in so many units.
    pub fn of<'a>(
        figures: impl Iterator<Item = &'a NamedProfile> + Clone,
        units: usize,
        rules: &Rules,
    ) -> Self {
        let profiles = figures.clone().map(|it| &it.profile);
        let hire = hire(&rules.ruleset, &rules.peoples, profiles.clone());
        Self {
            points: profiles.map(|it| u32::from(it.points)).sum::<u32>() + hire,
            hire,
            units: units as u32,
            shooters: figures.filter(|it| it.profile.is_shooter(&it.lore)).count() as u32,
        }
    }
}
