//! Chess clocks, and the names of an online battle's players.

use std::time::Duration;

use rusqlite::Connection;

use crate::support::*;

fn host() -> Host {
    Host::with_time_held(|it| it.limits.patience = Duration::from_secs(99_999))
}

/// A minute a side. The guest takes an hour over his first order, which costs nobody anything.
fn timed(host: &Host) -> Made {
    let asked =
        json!({"from": muster(), "players": ["person", "guest"], "minutes": 1, "name": "Ann"});
    let made = Made::of(&host.post("", &asked).json());
    let join = json!({"invite": made.invite, "seat": GUEST, "army": null, "name": "ann"});
    assert_eq!(host.post(&format!("/{}/join", made.id), &join).status, 200);
    let [mut red, mut blue] = host.players(&made);
    red.step().unwrap();
    host.wait(Duration::from_secs(3600));
    blue.screen();
    blue.step().unwrap();
    made
}

#[test]
fn only_the_side_to_act_spends_time_and_it_loses_when_that_is_gone() {
    let host = host();
    let made = timed(&host);
    let [mut red, mut blue] = host.players(&made);
    host.wait(Duration::from_secs(20));
    red.step().unwrap();
    assert_eq!(red.now["clocks"]["left"], json!([40_000, 60_000]));
    host.wait(Duration::from_secs(60));
    red.until(Client::is_over);
    assert_eq!(red.now["clocks"]["left"], json!([40_000, 0]));
    assert_eq!(host.mine(&[GUEST])[0]["progress"]["outcome"]["winner"], "red");

    blue.screen();
    [&mut red, &mut blue].into_iter().for_each(|it| it.just("rematch").unwrap());
    red.until(|it| it.company["rematch"].is_string());
    let again = host.enter(red.company["rematch"].as_str().unwrap(), None);
    assert_eq!(again.now["clocks"]["left"], json!([60_000, 60_000]));
    assert_eq!(again.brief["people"], json!(["ann (2)", "Ann"]));
}

#[test]
fn thinking_is_saved_as_it_goes_and_no_time_passes_while_the_server_is_down() {
    let mut host = host();
    let made = timed(&host);
    let _watcher = host.enter(&made.id, None);
    host.wait(Duration::from_secs(25));
    let database = Connection::open(host.database()).unwrap();
    let saved = || {
        database
            .query_row("SELECT clocks ->> '$.left[0]' FROM battles", [], |it| it.get::<_, u32>(0))
    };
    eventually(|| saved() == Ok(35_000));
    host.stop();
    host.wait(Duration::from_secs(3600));
    host.restart();
    assert_eq!(host.enter(&made.id, None).now["clocks"]["left"], json!([35_000, 60_000]));
}

#[test]
fn clocks_need_a_guest_and_a_sensible_time() {
    let host = Host::new();
    for (blue, minutes, code) in [
        ("person", 5, "clocks-need-guest"),
        ("guest", 0, "bad-minutes"),
        ("guest", u32::MAX, "bad-minutes"),
    ] {
        host.post("", &json!({"from": muster(), "players": ["person", blue], "minutes": minutes}))
            .is_refused(400, code);
    }
}
