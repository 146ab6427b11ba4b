//! What a profile might fairly cost. `docs/designing.md` explains the formula.

use brick_rules::{Command, Profile, Role};

/// A cost for a profile, on the scale where `plain` costs what it says. It is advice, not a rule.
pub fn suggested_cost(profile: &Profile, plain: &Profile) -> u16 {
    let cost = f64::from(plain.points) * worth(profile) / worth(plain);
    (cost.round() as u16).max(plain.points.min(1))
}

/// 10 for the built-in plain warrior.
fn worth(profile: &Profile) -> f64 {
    let melee = f64::from(profile.dice) * faces(3, profile.attack) * (0.85 + 0.15 * profile.reach);
    let shot = profile.shot.map_or(0.0, |it| faces(3, it.attack) * it.range / 16.0);
    let life = f64::from(profile.wounds) / faces(7, profile.defence.saturating_neg());
    let pace = 0.6 + 0.1 * profile.speed;
    let role = match profile.role {
        Role::Monster => 10.0,
        Role::Hero => 4.0,
        Role::Warrior | Role::Commander => 0.0,
    };
    let command = match profile.command {
        Some(Command::Modifier(it)) => {
            let dice = f64::from(it.attack) + f64::from(it.shooting) + f64::from(it.defence);
            (10.0 * dice + 4.0 * f64::from(it.speed)).max(0.0)
        }
        Some(Command::Skill(_)) => 6.0,
        None => 0.0,
    };
    2.0 + 8.0 * ((melee + shot) * life / 2.0).sqrt() * pace + role + command
}

/// The faces of a die that wound. One always does, and one never.
fn faces(usual: i8, more: i8) -> f64 {
    f64::from(usual.saturating_add(more).clamp(1, 5))
}
