//! The table that a judgement describes.

use brick_rules::{Battle, Event, SeededDice};

/// A position after the check of R10 and before anything else: strays are Abandoned, and a last
/// survivor is steady again.
pub fn checked(position: &Battle) -> Battle {
    let (mut battle, mut opening) = (position.clone(), Vec::new());
    position.clone().begin(&mut SeededDice::new(0, 0), &mut opening);
    // The rest of the opening may end the round, or the battle.
    let is_check = |it: &&Event| matches!(it, Event::Abandoned { .. } | Event::LastSurvivor { .. });
    for event in opening.iter().take_while(is_check) {
        battle.replay(event).expect("the engine's own event can happen");
    }
    battle
}
