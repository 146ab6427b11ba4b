//! A game as a page holds it: every change is kept as text, and opened again from that.

use std::path::Path;

use brick_rules::Side;
use serde_json::{Value, from_value, json, to_value};

use super::{FORMAT, Kept, LocalGame, LocalReply};
use crate::problem::Refused;
use crate::{Computer, Request};

fn create(players: Value) -> Result<Kept, Refused> {
    let muster = json!({ "scenario": "standard", "armies": ["crown", "horde"] });
    let asked = json!({ "from": { "muster": muster }, "players": players });
    LocalGame::create(from_value(asked).unwrap(), None)
}

fn open(kept: &Kept) -> LocalGame {
    LocalGame::open(&kept.saved).unwrap()
}

fn at_one_screen() -> LocalGame {
    open(&create(json!(["person", "person"])).unwrap())
}

fn against_the_squire() -> LocalGame {
    open(&create(json!(["person", { "computer": "squire" }])).unwrap())
}

fn change(local: &LocalGame, request: Request) -> Vec<Kept> {
    match local.reply(request).unwrap() {
        LocalReply::Change(kept) => kept,
        LocalReply::Answer(answer) => panic!("nothing changed: {answer:?}"),
    }
}

fn any_order(local: &LocalGame) -> Request {
    let battle = &local.game.battle;
    let order = battle.ready_units().flat_map(|unit| battle.offers(unit).all()).next().unwrap();
    Request::Order { version: local.game.version, order, auto_end: None }
}

/// After the next order, a person's or the computer's.
fn advanced(local: &LocalGame) -> Kept {
    match local.game.computer_to_act() {
        Some(_) => local.after_thinking(&mut Computer::default()).unwrap(),
        None => change(local, any_order(local)).remove(0),
    }
}

fn refusal_of(text: &str) -> String {
    LocalGame::open(text).err().expect("it opened").code.to_string()
}

#[test]
fn a_new_battle_is_listed_with_the_seats_of_its_people() {
    let kept = create(json!([{ "computer": "squire" }, "person"])).unwrap();
    assert_eq!((kept.version, kept.stored, kept.computer_to_act), (0, true, true));
    let listed = to_value(&kept.listed).unwrap();
    assert_eq!((&listed["id"], &listed["seats"]), (&json!(kept.id), &json!(["blue"])));
    assert_eq!(at_one_screen().seats(), Side::BOTH);
}

#[test]
fn a_battle_with_a_guest_needs_a_server() {
    let refused = create(json!(["person", "guest"])).err().unwrap();
    assert_eq!(refused.errors[0].code, "needs-server");
}

#[test]
fn an_order_gives_the_next_version_and_is_stale_for_that_one() {
    let before = at_one_screen();
    let after = open(&advanced(&before));
    assert_eq!([&before, &after].map(|it| it.game.version), [0, 1]);
    assert_eq!([&before, &after].map(|it| it.game.battle.turn()), Side::BOTH.map(Some));
    assert_eq!(after.reply(any_order(&before)).err().unwrap().code, "stale");
}

#[test]
fn a_battle_opened_anew_for_every_order_keeps_its_dice_to_the_end() {
    let mut local = against_the_squire();
    let seed = local.game.seed;
    while local.game.battle.turn().is_some() {
        assert!(local.game.export().dice.iter().all(|pledge| pledge.seed.is_none()));
        let kept = advanced(&local);
        local = open(&kept);
        assert_eq!(Kept::of(local.id.clone(), local.game.clone()).saved, kept.saved);
    }
    assert!(seed.is_some() && local.game.revealed() == seed);
}

#[test]
fn another_tab_is_told_what_an_undo_took_back_and_what_followed() {
    let told = |now: &LocalGame, earlier| {
        let update = to_value(now.since(earlier).unwrap()).unwrap();
        (update["kept"].clone(), update["beats"].as_array().unwrap().is_empty())
    };
    let first = at_one_screen();
    let ordered = open(&advanced(&first));
    let undone = open(&change(&ordered, Request::Undo { version: 1 })[0]);
    let begun = json!(first.game.record.steps.len());
    assert_eq!(told(&ordered, &first), (begun.clone(), false));
    assert_eq!(told(&undone, &ordered), (begun.clone(), true));

    // As long as the record that the tab has seen, but with another order.
    let battle = &undone.game.battle;
    let order = battle.ready_units().flat_map(|unit| battle.offers(unit).all()).last().unwrap();
    let other = open(&change(&undone, Request::Order { version: 2, order, auto_end: None })[0]);
    assert_eq!(told(&other, &ordered), (begun, false));
}

#[test]
fn a_rematch_is_kept_together_with_the_battle_that_leads_to_it() {
    let live = against_the_squire();
    assert_eq!(live.reply(Request::Rematch).err().unwrap().code, "not-over");
    let over = open(&change(&live, Request::Resign { version: 0 })[0]);
    let [old, new] = &change(&over, Request::Rematch)[..] else { panic!("two are to be kept") };
    assert!(old.id == live.id && new.id != live.id);
    assert_eq!(to_value(open(old).welcome()).unwrap()["company"]["rematch"], new.id);
    assert_eq!(open(new).seats(), [Side::Blue]);
}

#[test]
fn a_newer_format_is_told_from_damage() {
    let saved = advanced(&at_one_screen()).saved;
    let mut newer: Value = serde_json::from_str(&saved).unwrap();
    newer["format"] = json!(FORMAT + 1);
    assert_eq!(refusal_of(&newer.to_string()), "newer-battle");
    newer["weather"] = json!("rain");
    assert_eq!(refusal_of(&newer.to_string()), "newer-battle");
    assert_eq!(refusal_of(&saved[..saved.floor_char_boundary(500)]), "kept-battle-damaged");
}

/// The samples stand for what people have, so `UPDATE=1` makes only one that is missing.
#[test]
fn a_battle_kept_in_any_format_goes_on() {
    const ORDERS: u32 = 40;
    for format in 1..=FORMAT {
        let sample = format!("tests/samples/kept-{format}.json");
        let sample = Path::new(env!("CARGO_MANIFEST_DIR")).join(sample);
        if format == FORMAT && !sample.exists() && std::env::var_os("UPDATE").is_some() {
            let last = (1..ORDERS).fold(against_the_squire(), |it, _| open(&advanced(&it)));
            std::fs::write(&sample, advanced(&last).saved).unwrap();
        }
        let local = LocalGame::open(&std::fs::read_to_string(sample).unwrap()).unwrap();
        assert_eq!((local.game.version, local.seats()), (ORDERS, vec![Side::Red]));
        assert!(local.game.battle.round() > 0);
        assert_eq!(advanced(&local).version, ORDERS + 1);
    }
}
