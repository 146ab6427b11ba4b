//! Seeded battles to watch.

use brick_bots::{Bot, Level};
use brick_files::{Start, Step, builtin};
use brick_rules::{Battle, Rulings, SeededDice, Setup};

/// The standard scenario with two of the built-in armies.
pub fn start(armies: [&str; 2]) -> Start {
    start_in("standard", armies)
}

/// A built-in scenario with two of the built-in armies.
pub fn start_in(scenario: &str, armies: [&str; 2]) -> Start {
    let content = builtin();
    let armies = armies.map(|id| content.army(id).unwrap());
    Start::muster(&content.rules, content.scenario(scenario).unwrap(), armies).unwrap()
}

/// Every pairing of bots under every setting of the switches, with the armies in rotation.
pub fn variety() -> impl Iterator<Item = (Start, [Level; 2], u64)> {
    use Level::{Random, Squire};
    let armies = [["crown", "marches"], ["marches", "crown"], ["marches", "marches"]];
    let bots = [[Random, Random], [Squire, Squire], [Squire, Random], [Random, Squire]];
    (0..32).map(move |index: usize| {
        let mut start = start(armies[index % armies.len()]);
        start.setup.rules.rulings = Rulings {
            flank_picks_any: index & 4 != 0,
            arc_bonus_for_shots: index & 8 != 0,
            last_fugitive_runs: index & 16 != 0,
        };
        (start, bots[index % bots.len()], index as u64)
    })
}

/// Plays a battle out, showing every position to `watch`. Fails if a bot's order is refused, or
/// if the battle takes more orders than its rounds have room for.
pub fn play(
    setup: &Setup,
    levels: [Level; 2],
    seed: u64,
    mut watch: impl FnMut(&Battle),
) -> (Battle, Vec<Step>) {
    let mut battle = Battle::new(setup).unwrap();
    let (mut dice, mut events) = (SeededDice::new(seed, 0), Vec::new());
    let mut bots = [0, 1].map(|side| Bot::new(levels[side], seed, side as u64));
    battle.begin(&mut dice, &mut events);
    let mut steps = vec![Step { side: None, order: None, events }];
    // In one action a unit's five may each move, two may step up, and the move may be ended.
    let activation = 8 * usize::from(setup.rules.battle.actions) + 3;
    let most =
        battle.unit_ids().count() * (1 + activation * usize::from(setup.rules.battle.rounds));
    watch(&battle);
    while let Some(side) = battle.turn() {
        assert!(steps.len() <= most, "battle {seed} does not end");
        let (order, mut events) = (bots[side.index()].choose(&battle).unwrap(), Vec::new());
        assert_eq!(battle.play(&order, &mut dice, &mut events), Ok(()), "{seed}: {order:?}");
        steps.push(Step { side: Some(side), order: Some(order), events });
        watch(&battle);
    }
    assert_eq!(bots[0].choose(&battle), None);
    (battle, steps)
}

/// Shows `watch` every position of a variety of battles.
pub fn watch_all(mut watch: impl FnMut(&Battle)) {
    for (start, bots, seed) in variety() {
        play(&start.setup, bots, seed, &mut watch);
    }
}
