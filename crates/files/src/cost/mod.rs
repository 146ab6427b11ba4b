//! What a profile might fairly cost. `docs/editions.md` gives the idea and its limits.

mod abilities;

use std::sync::LazyLock;

use brick_rules::{Command, CommandModifier, Does, Effect, Lore, Profile, Role};

use self::abilities::{FRONTAL, Gifts};
use crate::edition::load;
use crate::embedded::COSTS;
use crate::input::{self, Table};

/// The terms of the formula, by the keys of their weights in `content/costs.toml`.
pub const COST_TERMS: [&str; 22] = [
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
    "flies",
    "aura",
    "harm",
    "heal",
    "spell",
];

/// The terms that are about leading, or about how a whole stand moves.
const LEADING: std::ops::Range<usize> = 9..17;

/// Even a helpless figure counts at a flag, and fills a box.
const LEAST_WORTH: f64 = 4.0;

static WEIGHTS: LazyLock<Vec<f64>> = LazyLock::new(|| {
    let read = |file: &Table| COST_TERMS.iter().map(|term| file.need(term)).collect();
    let keys = [&["format"][..], &COST_TERMS].concat();
    load(COSTS, |bytes| input::read(&input::parse(bytes)?, &keys, read)).1
});

/// How much a profile has of each of [`COST_TERMS`].
pub fn cost_terms(profile: &Profile, lore: &Lore) -> [f64; COST_TERMS.len()] {
    let [own, skill, auras] = Gifts::of(profile, lore);
    let raised = |number: f64, effect| (number + own.sum(effect)).max(0.0);
    let dice = raised(profile.dice.into(), Effect::Dice).clamp(1.0, 8.0);
    let harm = dice * hitting(f64::from(profile.attack) + own.sum(Effect::Attack));
    let life = f64::from(profile.wounds) / 2.0 / hit_at(f64::from(profile.defence) + own.defence());
    // Not their product: a frail killer behind a harmless wall is as good as two who are both.
    let might = (harm + life) / 2.0;
    let shot = profile.shot.map_or(0.0, |it| {
        faces(2.0 + f64::from(it.attack) + own.sum(Effect::Shooting)) / 3.0
            * raised(it.range, Effect::Range)
            / 16.0
    });
    let command = match profile.command {
        Some(Command::Modifier(modifier)) => modifier,
        _ => CommandModifier::default(),
    };
    // A figure who has a switch himself is a quarter of a box that has it.
    let switch = |effect| skill.sum(effect) + own.sum(effect) / 4.0;
    let deeds = |kinds| {
        life.sqrt() * [&own, &skill, &auras].map(|it| it.deeds(kinds, lore)).iter().sum::<f64>()
    };
    [
        1.0,
        might,
        life,
        f64::from(profile.wounds == 1),
        harm * (1.0 - 1.0 / raised(profile.reach, Effect::Reach).max(1.0)),
        shot * life.sqrt(),
        might * (raised(profile.speed, Effect::Speed).sqrt() - 2.0),
        f64::from(profile.skirmisher),
        f64::from(profile.role == Role::Monster),
        f64::from(profile.is_leader()),
        f64::from(command.attack) + skill.attack(),
        f64::from(command.shooting) + skill.shooting(),
        f64::from(command.defence) + skill.defence(),
        f64::from(command.speed) + skill.sum(Effect::Speed),
        switch(Effect::Steadfast) / FRONTAL,
        switch(Effect::FreeTurns),
        switch(Effect::ClimbsFreely),
        switch(Effect::Flies),
        auras.aura(),
        deeds(&[Does::Harm]),
        deeds(&[Does::Heal]),
        deeds(&[Does::Bless, Does::Curse]),
    ]
}

/// A cost for a profile, on the scale where `plain` costs what it says. It is advice, not a rule.
pub fn suggested_cost(profile: &Profile, plain: &Profile, lore: &Lore) -> u16 {
    let cost = f64::from(plain.points) * worth(profile, lore) / worth(plain, lore);
    (cost.round() as u16).max(plain.points.min(1))
}

/// Leading costs nothing at the least: a leader's bounty should not make him a bargain warrior.
/// A drawback in what he gives earns nothing back, since he can be put where it does not matter.
fn worth(profile: &Profile, lore: &Lore) -> f64 {
    let mut terms = cost_terms(profile, lore);
    terms[LEADING.start..].iter_mut().for_each(|it| *it = it.max(0.0));
    let sum =
        |part: std::ops::Range<usize>| -> f64 { part.map(|it| terms[it] * WEIGHTS[it]).sum() };
    let own = sum(0..LEADING.start) + sum(LEADING.end..terms.len());
    own.max(LEAST_WORTH) + sum(LEADING).max(0.0)
}

/// How often a blow has 0, 1, 2 and 3 added to it, by its weapon and its arc.
const BONUSES: [f64; 4] = [0.3, 0.35, 0.25, 0.1];

/// The hits of a die at the usual enemies, where one that needs a 4 makes 1.
fn hitting(attack: f64) -> f64 {
    // A point of armour more than the usual 5, none, a flank, and the rear.
    let shares = [(1.0, 0.15), (2.0, 0.4), (3.0, 0.3), (4.0, 0.15)];
    shares.iter().map(|(usual, share)| share * faces(usual + attack)).sum::<f64>() / 3.0
}

/// The same of the usual enemies' dice at a defence.
fn hit_at(defence: f64) -> f64 {
    let each =
        (0..).zip(BONUSES).map(|(bonus, share)| share * faces(7.0 + f64::from(bonus) - defence));
    each.sum::<f64>() / 3.0
}

/// The faces of a die that wound. One always does, and one never.
fn faces(unbounded: f64) -> f64 {
    unbounded.clamp(1.0, 5.0)
}
