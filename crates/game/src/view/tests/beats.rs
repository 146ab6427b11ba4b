//! What a replay shows is what the engine had.

use brick_bots::{Bot, Level};
use brick_files::{Record, Start, Step};
use brick_rules::SeededDice;
use serde_json::{Value, to_value};

use crate::view::{Scene, beats};

/// Does what the client does with a beat.
fn lay_over(scene: &mut Value, changes: &Value) {
    for kind in ["figures", "units"] {
        for changed in changes[kind].as_array().unwrap() {
            scene[kind][changed["id"].as_u64().unwrap() as usize] = changed.clone();
        }
    }
    scene["standing"] = changes["standing"].clone();
}

#[test]
fn the_beats_of_a_saved_battle_add_up_to_the_engines_table_after_every_step() {
    let start = Start::standard();
    let first = start.battle().unwrap();
    let (mut battle, mut dice) = (first.clone(), SeededDice::new(3, 0));
    let (mut bot, mut events) = (Bot::new(Level::Squire, 3, 0), Vec::new());
    battle.begin(&mut dice, &mut events);
    let mut steps = vec![Step { side: None, order: None, events }];
    let mut tables = vec![Scene::of(&battle)];
    while let Some(order) = bot.choose(&battle) {
        let (side, mut events) = (battle.turn(), Vec::new());
        battle.play(&order, &mut dice, &mut events).unwrap();
        steps.push(Step { side, order: Some(order), events });
        tables.push(Scene::of(&battle));
    }
    assert!(tables.len() > 50);

    let saved =
        Record { setup: start.setup, names: start.names, steps, dice: Vec::new(), play: None }
            .write();
    let mut shown = to_value(Scene::of(&first)).unwrap();
    let beats = to_value(beats(first, &Record::read(saved.as_bytes()).unwrap(), 0)).unwrap();
    for (step, table) in tables.iter().enumerate() {
        let own = beats.as_array().unwrap().iter().filter(|beat| beat["step"] == step);
        own.for_each(|beat| lay_over(&mut shown, &beat["changes"]));
        assert_eq!(shown, to_value(table).unwrap(), "step {step}");
    }
}
