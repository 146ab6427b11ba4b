//! What a profile might fairly cost. `docs/designing.md` explains the formula.

use std::sync::LazyLock;

use brick_rules::{Command, CommandModifier, Effect, Lore, Profile, Role};

use crate::content::load;
use crate::embedded::COSTS;
use crate::input::{self, Table};

/// The terms of the formula, by the keys of their weights in `content/costs.toml`.
pub const COST_TERMS: [&str; 17] = [
    "figure",
    "might",
    "life",
    "frail",
    "reach",
    "shot",
    "speed",
    "skirmisher",
    "monster",
    "leader",
    "command_attack",
    "command_shooting",
    "command_defence",
    "command_speed",
    "shield_wall",
    "drill",
    "escalade",
];

/// The terms from here on are a leader's.
const LEADING: usize = 9;

static WEIGHTS: LazyLock<Vec<f64>> = LazyLock::new(|| {
    let read = |file: &Table| COST_TERMS.iter().map(|term| file.need(term)).collect();
    let keys = [&["format"][..], &COST_TERMS].concat();
    load(COSTS, |bytes| input::read(&input::parse(bytes)?, &keys, read)).1
});

/// How much a profile has of each of [`COST_TERMS`].
pub fn cost_terms(profile: &Profile, lore: &Lore) -> [f64; COST_TERMS.len()] {
    let harm = f64::from(profile.dice) * faces(3, profile.attack) / 3.0;
    let life = 1.5 * f64::from(profile.wounds) / faces(7, profile.defence.saturating_neg());
    let might = (harm * life).sqrt();
    let shot = profile.shot.map_or(0.0, |it| faces(3, it.attack) / 3.0 * it.range / 16.0);
    let command = match profile.command {
        Some(Command::Modifier(modifier)) => modifier,
        _ => CommandModifier::default(),
    };
    let skill = profile.skill().and_then(|key| lore.abilities.get(key));
    let knows = |effect| skill.map_or(0.0, |it| it.gives.amount(effect));
    [
        1.0,
        might,
        life,
        f64::from(profile.wounds == 1),
        might * (1.0 - 1.0 / profile.reach.max(1.0)),
        shot * life.sqrt(),
        might * (profile.speed.sqrt() - 2.0),
        f64::from(profile.skirmisher),
        f64::from(profile.role == Role::Monster),
        f64::from(profile.is_leader()),
        command.attack.into(),
        command.shooting.into(),
        command.defence.into(),
        command.speed.into(),
        knows(Effect::Steadfast),
        knows(Effect::FreeTurns),
        knows(Effect::ClimbsFreely),
    ]
}

/// A cost for a profile, on the scale where `plain` costs what it says. It is advice, not a rule.
pub fn suggested_cost(profile: &Profile, plain: &Profile, lore: &Lore) -> u16 {
    let cost = f64::from(plain.points) * worth(profile, lore) / worth(plain, lore);
    (cost.round() as u16).max(plain.points.min(1))
}

/// Leading costs nothing at the least: a leader's bounty should not make him a bargain warrior.
fn worth(profile: &Profile, lore: &Lore) -> f64 {
    let terms = cost_terms(profile, lore);
    let sum = |terms: &[f64], weights: &[f64]| -> f64 {
        terms.iter().zip(weights).map(|(term, weight)| term * weight).sum()
    };
    let own = sum(&terms[..LEADING], &WEIGHTS[..LEADING]);
    own.max(1.0) + sum(&terms[LEADING..], &WEIGHTS[LEADING..]).max(0.0)
}

/// The faces of a die that wound. One always does, and one never.
fn faces(usual: i8, more: i8) -> f64 {
    f64::from(usual.saturating_add(more).clamp(1, 5))
}
