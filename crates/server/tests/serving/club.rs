//! A club's events: who may do what, and what outlasts a restart.

use std::time::Duration;

use rusqlite::Connection;

use crate::support::*;

#[test]
fn only_the_owner_makes_lists_commands_and_deletes() {
    let host = Host::new();
    let Night { id } = Night::begun(&host, 2);
    let player = format!("Bearer {}", Night::seat(0));
    for (call, body) in [
        ("GET /api/events".to_owned(), json!({})),
        ("POST /api/events".to_owned(), Night::terms()),
        (format!("POST /api/events/{id}/command"), json!({"do": "seat", "player": 1})),
        (format!("DELETE /api/events/{id}"), json!({})),
        ("POST /api/server/door".to_owned(), json!({"open": true})),
    ] {
        host.request(&call, &[("authorization", &player)], &body.to_string())
            .is_refused(403, "owner-only");
    }
}

#[test]
fn a_battle_seats_its_players_by_name_and_gives_the_event_its_result() {
    let mut host = Host::new();
    let night = Night::begun(&host, 3);
    let (battle, [red, blue]) = night.table(&host, 0);
    let mut player = host.enter(&battle, Some(&Night::seat(red)));
    let names = [red, blue].map(|it| ["Ann", "Ann (2)", "Ann (3)"][it]);
    assert_eq!([&player.brief["seats"], &player.brief["people"]], [&json!(["red"]), &json!(names)]);
    player.just("resign").unwrap();

    // Nobody has looked at the event since, and the result is there all the same.
    host.restart();
    let view = night.view(&host, &Night::seat(blue));
    assert_eq!(view["you"], blue);
    assert_eq!(view["rounds"][0]["tables"][0]["result"]["winner"], "blue");
    assert!(!view.to_string().contains(&Night::seat(red)));

    let draw = json!({"winner": null, "score": [2, 2]});
    night.order(&host, json!({"do": "score", "round": 0, "table": 0, "result": draw}));
    host.restart();
    assert_eq!(night.view(&host, "")["rounds"][0]["tables"][0]["result"], draw);
}

#[test]
fn asking_twice_enters_once_and_pairs_once() {
    let host = Host::new();
    let night = Night::begun(&host, 2);
    assert_eq!(
        night.register(&host, "Ann", &Night::seat(1)).json()["players"].as_array().unwrap().len(),
        2
    );
    night.register(&host, "Ann", "weak").is_refused(400, "weak-seat");
    let again = host.as_owner(
        &format!("POST /api/events/{}/command", night.id),
        &json!({"do": "pair", "round": 0}),
    );
    again.is_refused(400, "round-has-changed");
}

#[test]
fn a_new_seat_puts_an_end_to_the_old_one_everywhere() {
    let host = Host::new();
    let night = Night::begun(&host, 2);
    let (battle, [red, _]) = night.table(&host, 0);
    let mut old = host.enter(&battle, Some(&Night::seat(red)));
    let issued = night.order(&host, json!({"do": "seat", "player": red}));
    let seat = issued["seat"].as_str().unwrap();
    old.until(|it| it.brief["seats"] == json!([]));
    assert_eq!(old.just("resign").unwrap_err(), "only-watching");
    assert_eq!(night.view(&host, &Night::seat(red))["you"], Value::Null);
    assert_eq!(night.view(&host, seat)["you"], red);
    host.enter(&battle, Some(seat)).step().unwrap();

    host.as_owner(&format!("POST /api/battles/{battle}/seat"), &json!({"side": "red"}))
        .is_refused(400, "battle-of-event");
    host.delete(&battle, seat).is_refused(400, "battle-of-event");
    assert_eq!(host.as_owner(&format!("DELETE /api/events/{}", night.id), &json!({})).status, 200);
    assert_eq!(host.delete(&battle, seat).status, 200);
}

#[test]
fn a_pause_stops_the_clocks_even_if_a_kill_came_before_the_battles_heard_of_it() {
    let mut host = Host::with_time_held(|it| it.limits.patience = Duration::from_secs(9999));
    let night = Night::begun(&host, 2);
    let (battle, [red, blue]) = night.table(&host, 0);
    for player in [red, blue] {
        host.enter(&battle, Some(&Night::seat(player))).step().unwrap();
    }
    host.stop();
    let paused = "UPDATE events SET event = json_set(event, '$.paused', json('true'))";
    Connection::open(host.database()).unwrap().execute(paused, []).unwrap();
    host.restart();
    assert_eq!(night.view(&host, "")["paused"], true);

    host.wait(Duration::from_secs(3600));
    let mut player = host.enter(&battle, Some(&Night::seat(red)));
    assert_eq!(player.step().unwrap_err(), "clocks-paused");
    night.order(&host, json!({"do": "pause", "paused": false}));
    host.wait(Duration::from_secs(2));
    player.step().unwrap();
    assert_eq!(player.now["clocks"]["left"], json!([598_000, 600_000]));

    // With the event gone, nobody could start them again.
    night.order(&host, json!({"do": "pause", "paused": true}));
    host.as_owner(&format!("DELETE /api/events/{}", night.id), &json!({}));
    host.enter(&battle, Some(&Night::seat(blue))).step().unwrap();
}

#[test]
fn an_event_is_salvaged_with_its_battles() {
    let mut host = Host::new();
    let night = Night::begun(&host, 4);
    let before = night.view(&host, "");
    host.stop();
    let copy = host.folder.path().join("salvaged.sqlite");
    assert_eq!(host.data().salvage(&copy).unwrap().battles, 2);
    let host = Host::on(&copy);
    assert_eq!(night.view(&host, ""), before);
    assert!(host.enter(&night.table(&host, 0).0, None).now["clocks"].is_object());
}
