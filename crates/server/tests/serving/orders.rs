//! The server decides: turns, repeats, undo, and what a reload finds.

use brick_files::Record;
use brick_text::Text;

use crate::support::*;

#[test]
fn out_of_turn_stale_and_repeated_orders_are_answered_and_change_nothing() {
    let host = Host::new();
    let (made, [mut red, mut blue]) = host.online(&muster());
    let (order, version) = (red.offers("deploy").remove(0), red.now["version"].clone());
    assert_eq!(blue.order(&order).unwrap_err(), "not-your-turn");
    assert_eq!(blue.just("hurry").unwrap_err(), "not-your-turn");
    red.order(&order).unwrap();
    let record = host.export(&made.id);
    let again = json!({"type": "order", "order": order, "version": version});
    assert_eq!(red.ask(again).unwrap_err(), "stale");
    assert_eq!(red.ask(json!({"type": "undo", "version": version})).unwrap_err(), "stale");
    assert_eq!(red.order(&order).unwrap_err(), "not-your-turn");
    blue.screen();
    assert_eq!(blue.order(&order).unwrap_err(), "not-your-turn", "a unit of the other side");
    assert_eq!(blue.order(&json!({"order": "win"})).unwrap_err(), "bad-request");
    assert_eq!(blue.ask(json!({"type": "offers", "unit": 999})).unwrap()["offers"], json!([]));
    assert_eq!(host.export(&made.id), record);
}

#[test]
fn online_two_moves_two_undos_and_a_new_move_leave_both_screens_alike() {
    let mut host = Host::new();
    let (made, mut players) = host.online(&muster());
    play_until(&mut players, |it| it.beats.last().unwrap()["changes"]["standing"]["round"] == 1);
    players.sort_by_key(|it| !it.is_to_act());
    let ([mut mover, mut other], before) = (players, host.export(&made.id));
    assert_eq!(mover.just("undo").unwrap_err(), "dice-seen");
    mover.give(&["move"]).unwrap();
    mover.give(&["move"]).unwrap();
    other.screen();
    assert_eq!(other.just("undo").unwrap_err(), "opponent-acted");
    mover.just("undo").unwrap();
    mover.just("undo").unwrap();
    assert_eq!(host.export(&made.id), before);
    let new = mover.offers("move").pop().unwrap();
    mover.order(&new).unwrap();
    let screen = mover.screen();
    assert_eq!(other.screen(), screen);

    host.restart();
    let mut players = host.players(&made);
    assert!(players.iter_mut().all(|it| it.screen() == screen));
    players.sort_by_key(|it| !it.is_to_act());
    let [mut mover, mut other] = players;
    mover.give(&["end-activation"]).unwrap();
    other.screen();
    other.give(&["move"]).unwrap();
    mover.screen();
    assert_eq!(mover.just("undo").unwrap_err(), "opponent-acted");
}

#[test]
fn after_a_move_and_an_attack_an_undo_is_refused() {
    let host = Host::new();
    let made = host.create(&json!({"position": MELEE.replace("[18, 13]", "[18, 15]")}), "person");
    let mut player = host.enter(&made.id, Some(&made.seat));
    let charge = player.offers("move").into_iter().find(|charge| {
        player.order(charge).unwrap();
        let arrives = !player.offers("attack").is_empty();
        player.just("undo").unwrap();
        arrives
    });
    player.order(&charge.unwrap()).unwrap();
    player.give(&["attack"]).unwrap();
    let before = (host.export(&made.id), player.screen());
    assert_eq!(player.just("undo").unwrap_err(), "dice-seen");
    assert_eq!((host.export(&made.id), player.screen()), before);
}

#[test]
fn against_the_computer_an_undo_takes_back_its_reply_too() {
    let host = Host::new();
    let made = host.create(&muster(), json!({"computer": "squire"}));
    let (mut player, before) = (host.enter(&made.id, Some(&made.seat)), host.export(&made.id));
    assert_eq!(player.just("undo").unwrap_err(), "nothing-to-undo");
    player.step().unwrap();
    player.until(Client::is_to_act);
    assert_eq!(host.record(&made.id).steps.len(), 3);
    player.just("undo").unwrap();
    assert_eq!(host.export(&made.id), before);
}

#[test]
fn a_restart_in_the_middle_of_an_activation_keeps_the_seat_and_the_picked_targets() {
    let mut host = Host::new();
    let (made, players) = host.online(&melee());
    let side = players.iter().position(Client::is_to_act).unwrap();
    let mut player = players.into_iter().nth(side).unwrap();
    let mut aim = player.offers("attack").remove(0);
    aim["order"] = json!("aim");
    player.order(&aim).unwrap();
    assert!(player.now["aimed"].is_object());
    host.restart();
    let back = &mut host.players(&made)[side];
    assert_eq!((&back.brief, &back.beats, &back.now), (&player.brief, &player.beats, &player.now));
    back.give(&["attack"]).unwrap();
}

#[test]
fn a_battle_of_computers_is_stored_as_it_was_played_and_opens_without_its_profiles() {
    let mut host = Host::new();
    let bot = json!({"computer": "squire"});
    let made = host.post("", &json!({"from": muster(), "players": [bot, bot]})).json();
    let id = made["id"].as_str().unwrap();
    // Nothing woke them before the restart, so it is loading that must.
    host.restart();
    let mut live = host.enter(id, None);
    live.until(Client::is_over);
    host.restart();
    assert_eq!(host.enter(id, None).screen(), (live.beats.clone(), live.now.clone()));

    let mut record = host.record(id);
    record.names.profiles.iter_mut().for_each(|it| it.id += "-since-removed");
    let copy = host.create(&json!({"record": record.write()}), "person");
    assert_eq!(host.enter(&copy.id, None).beats, live.beats);
}

#[test]
fn a_record_cut_between_activations_goes_on() {
    let host = Host::new();
    let made = host.create(&melee(), "person");
    host.enter(&made.id, Some(&made.seat)).give(&["end-activation"]).unwrap();
    let whole = host.record(&made.id);
    let mut cut = whole.clone();
    let turn = cut.steps.last_mut().unwrap().events.pop().unwrap();
    let resumed = host.record(&host.create(&json!({"record": cut.write()}), "person").id);
    assert_eq!(resumed.steps.last().unwrap().events, [turn]);
    let copy = host.record(&host.create(&json!({"record": whole.write()}), "person").id);
    assert_eq!(copy.steps, whole.steps);
}

#[test]
fn names_stay_text_through_import_storage_list_socket_and_export() {
    let mut host = Host::new();
    let mut record = host.record(&host.create(&melee(), "guest").id);
    let names = [
        "«Дружина Ёжика»",
        "<img src=x onerror=alert(1)></script>",
        "'); DROP TABLE battles; --",
        "a\0b\u{1b}[2J\r\n\u{202e}{ $unit }",
    ];
    for name in names {
        record.names.title = Text::same(name);
        record.names.sides[0] = Text::same(name);
        record.names.units.fill(Text::same(name));
        let made = host.create(&json!({"record": record.write()}), "person");
        host.restart();
        let mut player = host.enter(&made.id, Some(&made.seat));
        player.step().unwrap();
        assert_eq!(player.brief["units"][0]["ru"], name);
        let listed = host.mine(&[]).into_iter().find(|it| it["id"] == made.id).unwrap();
        assert_eq!(listed["title"]["en"], name);
        let export = host.get(&format!("/api/battles/{}/record", made.id));
        assert!(export.head.contains("content-type: application/json"));
        assert_eq!(Record::read(export.body.as_bytes()).unwrap().names, record.names);
    }
    record.names.title = Text::same("я".repeat(1001));
    host.try_create(&json!({"record": record.write()}), json!("person"))
        .is_refused(400, "too-long");
}
