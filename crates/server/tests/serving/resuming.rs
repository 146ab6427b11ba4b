//! Coming back to a battle: from its file, from a lesson's orders, or on a new socket.

use std::io::Read;

use brick_files::{Play, Record};
use flate2::read::GzDecoder;

use crate::support::*;

fn import(host: &Host, record: &str) -> Client {
    let made = Made::of(&host.post("", &json!({"from": {"record": record}})).json());
    host.enter(&made.id, Some(&made.seat))
}

#[test]
fn the_computer_plays_on_in_an_imported_battle_at_his_level_and_on_his_side() {
    let (host, players) = (Host::new(), json!([{"computer": "knight"}, "person"]));
    let made = Made::of(&host.post("", &json!({"from": melee(), "players": players})).json());
    let record = host.export(&made.id);
    let mut blue = import(&host, &record);
    assert_eq!((&blue.brief["players"], &blue.brief["seats"]), (&players, &json!(["blue"])));
    blue.until(Client::is_to_act);
    blue.give(&["end-activation"]).unwrap();
    blue.until(Client::is_to_act);

    let named = host.create(&json!({"record": record}), "person");
    assert_eq!(host.record(&named.id).play, None);
}

#[test]
fn an_imported_battle_stays_at_its_real_table_or_between_people() {
    let host = Host::new();
    assert_eq!(import(&host, &host.export(&host.real_table().id)).brief["real_table"], true);
    let old = include_str!("../../../files/tests/samples/record-unfinished.json");
    for record in [old, &host.export(&host.online(&melee()).0.id)] {
        let Client { brief, .. } = import(&host, record);
        assert_eq!(brief["players"], json!(["person", "person"]));
        assert_eq!(brief["real_table"], false);
    }
}

#[test]
fn a_level_that_the_game_lacks_is_refused_by_name() {
    let host = Host::new();
    let play = Some(Play { computers: [None, Some("dragon".into())], real_table: false });
    let record = Record { play, ..host.record(&host.create(&melee(), "person").id) };
    let reply = host.post("", &json!({"from": {"record": record.write()}}));
    reply.is_refused(400, "unknown-level");
    assert!(reply.body.contains("dragon"));
}

#[test]
fn an_export_is_named_after_its_sides_its_round_and_its_id() {
    let host = Host::new();
    let mut record = host.record(&host.create(&melee(), "person").id);
    record.names.sides[0].en = "../A\r\n\"b\"".into();
    record.names.sides[0].ru = "Ё".repeat(900);
    let id = host.create(&json!({"record": record.write()}), "person").id;
    let name = |query: &str| {
        let reply = host.get(&format!("/api/battles/{id}/record{query}"));
        let name = reply.header("content-disposition").unwrap().split_once("''").unwrap().1;
        percent_encoding::percent_decode_str(name).decode_utf8().unwrap().into_owned()
    };
    assert_eq!(name(""), format!("A b vs Blue, round 1 ({}).json", &id[..6]));
    let russian = format!("{} — Синие, раунд 1 ({}).json", "Ё".repeat(40), &id[..6]);
    assert_eq!(name("?lang=ru"), russian);
}

#[test]
fn a_lessons_orders_bring_a_new_server_to_the_same_place() {
    let (mut host, from) = (Host::new(), json!({"lesson": "reach"}));
    let made = host.create(&from, "person");
    let mut learner = host.enter(&made.id, Some(&made.seat));
    learner.step().unwrap();
    learner.step().unwrap();
    learner.just("undo").unwrap();
    let (beats, now) = learner.screen();
    assert_eq!(now["lesson"]["done"], 1);
    drop(learner);

    host.restart();
    let mut orders = now["lesson"]["orders"].as_array().unwrap().clone();
    orders.push(json!({"order": "end-activation", "unit": 99}));
    let made = Made::of(&host.post("", &json!({"from": from, "orders": orders})).json());
    let back = host.enter(&made.id, Some(&made.seat));
    assert_eq!((back.beats, &back.now["lesson"]), (beats, &now["lesson"]));
}

#[test]
fn a_long_welcome_is_compressed_only_for_a_client_that_asks() {
    let host = Host::new();
    let players = json!([{"computer": "squire"}, {"computer": "squire"}]);
    let id = Made::of(&host.post("", &json!({"from": muster(), "players": players})).json()).id;
    host.enter(&id, None).until(Client::is_over);
    let mut client = Client::open(&host, &id);
    client.say(&json!({"type": "hello", "gzip": true}));
    let (packed, mut text) = (client.socket.read().unwrap().into_data(), String::new());
    GzDecoder::new(&packed[..]).read_to_string(&mut text).unwrap();
    let welcome: Value = serde_json::from_str(&text).unwrap();
    assert_eq!(welcome["beats"], json!(host.enter(&id, None).beats));
    assert!(packed.len() * 5 < text.len(), "{} of {}", packed.len(), text.len());
}
