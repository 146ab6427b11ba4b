//! Which artwork the table uses for a profile.

use brick_rules::{Profile, Role};

use crate::input::folded;

/// The looks that `web/src/art/looks.ts` can draw.
pub(crate) const LOOKS: &[&str] = &[
    "swordsman",
    "spearman",
    "pikeman",
    "guardsman",
    "axeman",
    "archer",
    "crossbowman",
    "scout",
    "captain",
    "standard-bearer",
    "sergeant",
    "castellan",
    "chieftain",
    "sapper",
    "knight",
    "troll",
    "forester",
    "wolf",
    "huntmaster",
    "valkyrie",
    "goblin",
    "berserker",
    "shaman",
    "minotaur",
];

/// The look that a profile's key names, or else one that shows what he can do.
pub(crate) fn fitting(key: &str, profile: &Profile) -> &'static str {
    let key = folded(key);
    LOOKS.iter().copied().find(|&look| look == key).unwrap_or(match profile.role {
        Role::Monster => "troll",
        Role::Hero if profile.reach >= 2.0 => "valkyrie",
        Role::Hero => "knight",
        Role::Commander if profile.shot.is_some() => "huntmaster",
        Role::Commander if profile.reach >= 2.0 => "sergeant",
        Role::Commander => "captain",
        Role::Warrior if profile.command.is_some() => "standard-bearer",
        Role::Warrior if profile.skirmisher => "scout",
        Role::Warrior if profile.shot.is_some() => "archer",
        Role::Warrior if profile.reach >= 3.0 => "pikeman",
        Role::Warrior if profile.reach >= 2.0 => "spearman",
        Role::Warrior => "swordsman",
    })
}
