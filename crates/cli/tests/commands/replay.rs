//! `replay`.

use brick_bots::{Bot, Level};
use brick_files::{Army, Pledge, Record, Seed, Start, Step, builtin};
use brick_rules::{Battle, Event, Phase, Side};
use serde_json::json;

use crate::support::*;

const ARMY: &str = r#"
format = 1
name = "Дружина Ёжика"
profiles = { hedgehog = { name = "Ёжик", dice = 2 } }
units = [{ name = "Колючки", front = ["hedgehog", "hedgehog"], rear = ["archer"] }]
"#;

const SEED: Seed = Seed([7; 32]);

fn bot_game() -> (Record, Battle) {
    let content = builtin();
    let armies = [&Army::read(ARMY.as_bytes(), &content.rules).unwrap(), &content.armies[0].1];
    let start = Start::muster(&content.rules, &content.scenarios[0].1, armies).unwrap();
    let (mut battle, mut bot) = (start.battle().unwrap(), Bot::new(Level::Squire, 1, 0));
    let mut steps = vec![Step { side: None, order: None, events: Vec::new() }];
    let mut dice = SEED.dice_after(0);
    battle.begin(&mut dice, &mut steps[0].events);
    while let Some(order) = bot.choose(&battle) {
        let mut step = Step { side: battle.turn(), order: Some(order.clone()), events: Vec::new() };
        battle.play(&order, &mut dice, &mut step.events).unwrap();
        steps.push(step);
    }
    (Record { setup: start.setup, names: start.names, steps, dice: Vec::new(), play: None }, battle)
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

fn pledged() -> Record {
    let pledge = Pledge { after: 0, commitment: SEED.commitment(), seed: Some(SEED) };
    Record { dice: vec![pledge], ..bot_game().0 }
}

#[test]
fn it_says_which_dice_are_proven() {
    let mut record = pledged();
    let (file, last) = (Scratch::of(&record.write()), record.rolls().count());
    let run = json!({"first": 1, "last": last, "commitment": SEED.commitment(), "proven": true});
    assert_eq!(json(&["replay", file.path()]).1["dice"], json!([run]));
    assert_has(&page(&["replay", file.path()], "en"), &[&format!("1–{last} are proven")]);
    assert_has(&page(&["replay", file.path()], "ru"), &[&format!("1–{last} подтверждены")]);

    record.dice[0] = Pledge { after: 3, commitment: SEED.commitment(), seed: None };
    let file = Scratch::of(&record.write());
    let said = page(&["replay", file.path()], "en");
    assert_has(&said, &["1–3 are not proven", &format!("4–{last} are not proven")]);
    assert!(!said.contains("are proven"));
}

#[test]
fn a_tampered_proof_is_refused() {
    let refusal = |tamper: fn(&mut Record)| {
        let mut record = pledged();
        tamper(&mut record);
        let (status, answer) = json(&["replay", Scratch::of(&record.write()).path()]);
        assert_eq!(status, 1);
        answer["errors"][0]["code"].clone()
    };
    fn change_last_attack(record: &mut Record) {
        let mut events = record.steps.iter_mut().flat_map(|step| &mut step.events).rev();
        let die = events.find_map(|event| match event {
            Event::Rolled { dice, .. } => dice.last_mut(),
            _ => None,
        });
        die.into_iter().for_each(|face| *face = *face % 6 + 1);
    }
    assert_eq!(refusal(change_last_attack), "wrong-die");
    assert_eq!(refusal(|it| it.dice[0].after = 1), "wrong-die");
    assert_eq!(refusal(|it| it.dice[0].seed = Some(Seed([8; 32]))), "wrong-seed");
    assert_eq!(refusal(|it| it.dice[0].after = usize::MAX), "bad-pledge");
    assert_eq!(refusal(|it| it.dice[0].commitment = "\u{1b}[2J".into()), "bad-pledge");
}
