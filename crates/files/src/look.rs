//! Which artwork the table uses for a profile.

use brick_rules::{Covers, Does, Lore, Profile, Role};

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
    "horse-archer",
    "khan",
    "acolyte",
    "golem",
    "rider",
    "dragon",
    "wyrmling",
    "catapult",
    "wizard",
    "healer",
    "king",
    "wagon",
];

/// The look that a profile's key or tag names, or else one that shows what he can do.
pub(crate) fn fitting(key: &str, profile: &Profile, lore: &Lore) -> &'static str {
    let named = named(&folded(key)).or_else(|| profile.tags.iter().find_map(|tag| tagged(tag)));
    named.or_else(|| by_abilities(profile, lore)).unwrap_or_else(|| by_numbers(profile))
}

fn named(word: &str) -> Option<&'static str> {
    LOOKS.iter().copied().find(|&look| look == word)
}

fn tagged(tag: &str) -> Option<&'static str> {
    match tag {
        "mounted" | "cavalry" => Some("rider"),
        "machine" => Some("catapult"),
        _ => named(tag),
    }
}

fn by_abilities(profile: &Profile, lore: &Lore) -> Option<&'static str> {
    let abilities = || profile.ability_keys().filter_map(|key| lore.abilities.get(key));
    let is_huge = profile.role == Role::Monster || profile.is_large();
    if abilities().any(|it| it.gives.flies) {
        return Some(if is_huge { "dragon" } else { "wyrmling" });
    }
    abilities().find_map(|ability| match &ability.deed {
        _ if profile.role == Role::Monster => None,
        Some(deed) => match deed.does {
            Does::Harm if deed.least > 0.0 => Some("catapult"),
            Does::Harm | Does::Bless | Does::Curse => Some("wizard"),
            Does::Heal => Some("healer"),
            Does::Break => Some("sapper"),
            Does::Open => None,
        },
        None => (ability.covers == Some(Covers::Friends)).then_some("standard-bearer"),
    })
}

fn by_numbers(profile: &Profile) -> &'static str {
    match profile.role {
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
    }
}
