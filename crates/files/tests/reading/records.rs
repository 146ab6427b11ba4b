//! Writing a battle down and reading it back.

use brick_files::{Play, Record, Start, Step, builtin};
use brick_rules::{Battle, Event, FigureId, Order, SeededDice};

use crate::support::*;

/// The sample armies deployed, and the first round begun.
pub fn deployed() -> (Record, Battle) {
    let (ours, theirs) = (army(ARMY).unwrap(), army(edited(ARMY, "Ёжика", "Лиса")).unwrap());
    let start = Start::muster(&rules(), &scenario(SCENARIO).unwrap(), [&ours, &theirs]).unwrap();
    let (mut battle, mut dice, mut events) =
        (start.battle().unwrap(), SeededDice::new(1, 0), vec![]);
    battle.begin(&mut dice, &mut events);
    let mut steps = vec![Step { side: None, order: None, events }];
    while battle.round() == 0 {
        let side = battle.turn().unwrap();
        let unit = battle.units_of(side).find(|&it| !battle.unit(it).deployed).unwrap();
        let order = Order::Deploy { unit, to: battle.zone(unit).first_free().unwrap() };
        let mut events = Vec::new();
        battle.play(&order, &mut dice, &mut events).unwrap();
        steps.push(Step { side: Some(side), order: Some(order), events });
    }
    (Record { steps, ..start.into() }, battle)
}

fn spoiled(spoil: impl FnOnce(&mut Record)) -> Reading<Record> {
    let mut record = deployed().0;
    spoil(&mut record);
    Record::read(record.write().as_bytes())
}

#[test]
fn a_record_comes_back_whole_though_its_profiles_are_in_no_ruleset() {
    let (record, battle) = deployed();
    let read = Record::read(record.write().as_bytes()).unwrap();
    assert_eq!((&read, read.replay()), (&record, Ok(battle)));
    assert_eq!(read.names.sides[0].ru, "Дружина Ёжика");
    assert!(read.names.profiles.iter().any(|it| it.id == "slinger"));
    assert!(builtin().rules.profiles().iter().all(|it| it.name.id != "slinger"));
}

#[test]
fn a_record_survives_being_saved_again_by_an_editor() {
    let record = deployed().0;
    let value: serde_json::Value = serde_json::from_str(&record.write()).unwrap();
    let saved = format!("\u{feff}{value:#}").replace('\n', "\r\n");
    let saved = edited(&edited(&saved, "4.0,", "4,"), "Ё", "\\u0401");
    assert_eq!(Record::read(saved.as_bytes()), Ok(record));
}

#[test]
fn a_record_may_be_pasted_in_a_fence_and_have_its_whole_numbers_pointed() {
    let record = deployed().0;
    let pasted = format!("```json\n{}```", edited(&record.write(), "\"unit\":0", "\"unit\":0.0"));
    assert_eq!(Record::read(pasted.as_bytes()), Ok(record));
}

#[test]
fn a_record_that_ends_anywhere_is_called_cut_short() {
    let file = deployed().0.write();
    for end in (1..file.trim_end().len()).step_by(7).filter(|&it| file.is_char_boundary(it)) {
        let cut = &file[..end];
        let line = Some(cut.trim_end().lines().count());
        assert_eq!(
            faults(Record::read(cut.as_bytes())),
            [("record-cut-short".into(), line)],
            "{cut}"
        );
    }
}

#[test]
fn a_newer_or_missing_format_is_refused() {
    assert_refused(
        Record::read(br#"{"format": 4, "moves": []}"#),
        "newer-format",
        None,
        &["4", "1"],
    );
    assert_refused(Record::read(b"{}"), "no-format", None, &["1"]);
}

#[test]
fn damage_is_named_with_its_line() {
    let dead = |record: &mut Record| {
        record.steps[2].events.insert(1, Event::Killed { figure: FigureId(99) })
    };
    assert_refused(spoiled(dead), "impossible-event", Some(8), &["3", "2"]);
    assert_refused(spoiled(|it| it.setup.profiles[0].dice = 0), "out-of-range", Some(3), &["dice"]);
    assert_refused(
        spoiled(|it| it.names.units.truncate(1)),
        "names-do-not-match",
        Some(4),
        &["1", "4"],
    );
    let file = deployed().0.write();
    let unknown = edited(&file, "\"deployed\"", "\"teleported\"");
    assert_refused(Record::read(unknown.as_bytes()), "not-a-record", Some(7), &["teleported"]);
    for (old, new, name) in [
        ("\"title\"", "\"motto\":1,\"title\"", "motto"),
        ("\"rounds\"", "\"actions\":2,\"rounds\"", "actions"),
        ("\"unit\":0,", "", "unit"),
        ("\"wall\":", "\"height\":1e999,\"wall\":", ""),
    ] {
        let spoiled = edited(&file, old, new);
        let line = file.lines().position(|it| it.contains(old)).map(|it| it + 1);
        assert_refused(Record::read(spoiled.as_bytes()), "not-a-record", line, &[name]);
    }
    let half = &file[..file.find("\"deployed\"").unwrap()];
    assert_refused(Record::read(half.as_bytes()), "record-cut-short", Some(7), &[]);
    assert_refused(Record::read(ARMY.as_bytes()), "not-a-record", Some(1), &[]);
}

#[test]
fn who_plays_on_comes_back_and_is_under_the_checksum() {
    let play = Some(Play { computers: [Some("knight".into()), None], real_table: false });
    let record = Record { play, ..deployed().0 };
    let file = record.write();
    assert_eq!(Record::read(file.as_bytes()), Ok(record));
    let eased = edited(&file, r#"["knight",null]"#, r#"["random",null]"#);
    assert_refused(Record::read(eased.as_bytes()), "record-altered", None, &[]);
}
