//! What a profile might fairly cost. `docs/designing.md` explains the formula.

use brick_rules::{Command, Profile, Role};

/// A cost for a profile, at the scale where `plain` costs what it says. It is advice, not a rule.
pub fn suggested_cost(profile: &Profile, plain: &Profile) -> u16 {
    let cost = f64::from(plain.points) * worth(profile) / worth(plain);
    (cost.round() as u16).max(plain.points.min(1))
}

fn worth(profile: &Profile) -> f64 {
    let melee = f64::from(profile.dice) * chance(3 + i32::from(profile.attack));
    let shot = profile.shot.map_or(0.0, |it| chance(3 + i32::from(it.attack)) * it.range / 16.0);
    let harm = melee * (0.85 + 0.15 * profile.reach) + shot;
    let life = f64::from(profile.wounds) / chance(7 - i32::from(profile.defence));
    let pace = 0.6 + 0.1 * profile.speed + if profile.skirmisher { 0.2 } else { 0.0 };
    let command = match profile.command {
        Some(Command::Modifier(it)) => {
            let dice = f64::from(it.attack) + f64::from(it.shooting) + f64::from(it.defence);
            (10.0 * dice + 3.0 * f64::from(it.speed)).max(0.0)
        }
        Some(Command::Skill(_)) => 5.0,
        None => 0.0,
    };
    let throws = if profile.role == Role::Monster { 5.0 } else { 0.0 };
    1.0 + 6.0 * (harm * life).sqrt() * pace + command + throws
}

/// That a die shows one of so many faces. One face always succeeds and one always fails.
fn chance(faces: i32) -> f64 {
    f64::from(faces.clamp(1, 5)) / 6.0
}
