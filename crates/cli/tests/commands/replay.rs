//! `replay`.

use brick_bots::{Bot, Level};
use brick_files::{Army, Record, Start, Step, builtin};
use brick_rules::{Battle, Phase, SeededDice, Side};
use serde_json::json;

use crate::support::*;

const ARMY: &str = r#"
format = 1
name = "Дружина Ёжика"
profiles = { hedgehog = { name = "Ёжик", dice = 2 } }
units = [{ name = "Колючки", front = ["hedgehog", "hedgehog"], rear = ["archer"] }]
"#;

fn bot_game() -> (Record, Battle) {
    let content = builtin();
    let armies = [&Army::read(ARMY.as_bytes(), &content.rules).unwrap(), &content.armies[0].1];
    let start = Start::muster(&content.rules, &content.scenarios[0].1, armies).unwrap();
    let (mut battle, mut bot) = (start.battle().unwrap(), Bot::new(Level::Squire, 1, 0));
    let mut steps = vec![Step { side: None, order: None, events: Vec::new() }];
    let mut dice = SeededDice::new(1, 0);
    battle.begin(&mut dice, &mut steps[0].events);
    while let Some(order) = bot.choose(&battle) {
        let mut step = Step { side: battle.turn(), order: Some(order.clone()), events: Vec::new() };
        battle.play(&order, &mut dice, &mut step.events).unwrap();
        steps.push(step);
    }
    (Record { setup: start.setup, names: start.names, steps, dice: Vec::new() }, battle)
}

#[test]
fn a_russian_name_is_intact_through_army_record_and_replay() {
    let army = Scratch::of(ARMY);
    assert_eq!(json(&["army", "check", army.path()]).1["name"], "Дружина Ёжика");
    let (record, battle) = bot_game();
    let file = Scratch::of(&record.write());
    let (status, answer) = json(&["replay", file.path()]);
    let Phase::Over(outcome) = battle.phase() else { panic!("the battle ends") };
    assert_eq!((status, &answer["outcome"]), (0, &json!(outcome)));
    assert_eq!(answer["sides"]["red"], "Дружина Ёжика");
    assert_eq!(answer["score"]["blue"], battle.score(Side::Blue));
    let result = brick_text::outcome(&battle, &record.names).unwrap();
    for (lang, result) in [("en", &result.en), ("ru", &result.ru)] {
        assert_has(&page(&["replay", file.path()], lang), &["Дружина Ёжика", "Колючки", result]);
    }
}

#[test]
fn an_unfinished_battle_says_so() {
    let mut record = bot_game().0;
    record.steps.truncate(3);
    let file = Scratch::of(&record.write());
    assert_eq!(json(&["replay", file.path()]).1["outcome"], json!(null));
    assert_has(&page(&["replay", file.path()], "en"), &["unfinished. The score is 0:0."]);
}
