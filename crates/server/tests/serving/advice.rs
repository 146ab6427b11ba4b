//! Hints and reviews: who may have them, and that they hold.

use crate::support::*;

fn hint(host: &Host, made: &Made, seat: &str, version: &Value) -> Reply {
    let (call, bearer) = (format!("POST /api/battles/{}/hint", made.id), format!("Bearer {seat}"));
    host.request(&call, &[("authorization", &bearer)], &json!({"version": version}).to_string())
}

fn review(host: &Host, made: &Made, side: &str) -> Reply {
    host.post(&format!("/{}/review", made.id), &json!({"side": side}))
}

fn finished_review(host: &Host, made: &Made, side: &str) -> Value {
    eventually(|| review(host, made, side).json()["mistakes"].is_array());
    review(host, made, side).json()
}

#[test]
fn a_hint_says_why_and_wins_against_the_legend() {
    let host = Host::new();
    let made = host.create(&last_chance(), json!({"computer": "legend"}));
    let mut player = host.enter(&made.id, Some(&made.seat));
    let plan = hint(&host, &made, &made.seat, &player.now["version"]).json()["plan"].clone();
    assert_eq!(
        (&plan["remarks"][0]["rule"], &plan["flags"]),
        (&json!("H15"), &json!([[5.0, 14.0]]))
    );
    assert!(plan["remarks"][0]["text"]["ru"].as_str().unwrap().contains("берёт флаг на юге"));
    plan["orders"].as_array().unwrap().iter().for_each(|order| player.order(order).unwrap());
    player.until(Client::is_over);
    assert_eq!(player.beats.last().unwrap()["changes"]["standing"]["phase"]["winner"], "red");
    hint(&host, &made, &made.seat, &player.now["version"]).is_refused(400, "battle-over");
}

#[test]
fn a_hint_is_for_a_player_and_for_the_battle_as_it_is() {
    let host = Host::new();
    let made = host.create(&muster(), "person");
    let mut player = host.enter(&made.id, Some(&made.seat));
    let version = player.now["version"].clone();
    hint(&host, &made, GUEST, &version).is_refused(403, "only-watching");
    hint(&host, &made, &made.seat, &json!("now")).is_refused(400, "bad-request");
    let deployment = hint(&host, &made, &made.seat, &version).json();
    player.order(&deployment["plan"]["orders"][0]).unwrap();
    hint(&host, &made, &made.seat, &version).is_refused(400, "stale");
}

#[test]
fn two_people_online_get_no_advice_until_the_battle_is_over() {
    let host = Host::new();
    let (made, [mut red, _blue]) = host.online(&last_chance());
    hint(&host, &made, &made.seat, &red.now["version"]).is_refused(403, "no-advice-online");
    review(&host, &made, "red").is_refused(403, "no-advice-online");
    red.just("resign").unwrap();
    assert_eq!(finished_review(&host, &made, "red")["decisions"], 0);
}

#[test]
fn no_copy_of_a_live_online_battle_gets_the_computers_help_until_that_is_over() {
    let mut host = Host::new();
    let (live, _) = host.online(&last_chance());
    let branch = |of: &Made, steps| json!({"branch": {"battle": of.id, "steps": steps}});
    let early = host.create(&branch(&live, 0), "person");
    let sources = [
        branch(&live, 99),
        branch(&early, 99),
        json!({"record": host.export(&live.id)}),
        json!({"record": host.export(&early.id)}),
    ];
    let copies = sources.each_ref().map(|from| host.create(from, "person"));
    host.restart();
    let squire = || json!({"computer": "squire"});
    for (from, copy) in sources.iter().zip(&copies) {
        hint(&host, copy, &copy.seat, &json!(0)).is_refused(403, "no-advice-online");
        review(&host, copy, "red").is_refused(403, "no-advice-online");
        host.try_create(from, squire()).is_refused(403, "no-advice-online");
        let hurried = host.enter(&copy.id, Some(&copy.seat)).just("hurry");
        assert_eq!(hurried.unwrap_err(), "no-advice-online");
        host.record(&copy.id).audit().unwrap();
    }
    let unrelated = host.create(&branch(&host.create(&last_chance(), "person"), 99), "person");
    assert_eq!(hint(&host, &unrelated, &unrelated.seat, &json!(0)).status, 200);

    host.enter(&live.id, Some(GUEST)).just("resign").unwrap();
    assert_eq!(hint(&host, &copies[0], &copies[0].seat, &json!(0)).status, 200);
    assert_eq!(host.try_create(&sources[2], squire()).status, 200);
}

#[test]
fn an_imported_record_is_reviewed_and_again_once_it_has_gone_on() {
    let host = Host::new();
    let played = host.create(&last_chance(), "person");
    host.enter(&played.id, Some(&played.seat)).give(&["end-activation"]).unwrap();
    let made = host.create(&json!({"record": host.export(&played.id)}), "person");
    let found = finished_review(&host, &made, "red");
    let mistake = &found["mistakes"][0];
    assert_eq!((&mistake["chances"], &found["progress"]), (&json!([0.5, 1.0]), &json!(1.0)));
    assert_eq!(mistake["given"]["deeds"][0]["en"], "Hold: stay put and do nothing.");
    assert_eq!(mistake["better"]["remarks"][0]["rule"], "H15");

    assert_eq!(finished_review(&host, &made, "blue")["decisions"], 0);
    host.enter(&made.id, Some(&made.seat)).give(&["end-activation"]).unwrap();
    let found = finished_review(&host, &made, "blue");
    assert_eq!((&found["decisions"], &found["mistakes"]), (&json!(1), &json!([])));
    review(&host, &made, "green").is_refused(400, "bad-request");
}

#[test]
fn a_lesson_is_reviewed() {
    let host = Host::new();
    let made = host.create(&json!({"lesson": host.get("/api/lessons").json()[0]["id"]}), "person");
    host.enter(&made.id, Some(&made.seat)).step().unwrap();
    assert_eq!(finished_review(&host, &made, "red")["examined"], 1);
}

#[test]
fn searches_are_limited_and_asking_again_is_free() {
    let host = Host::with(|config| {
        config.public = Some("https://bricks.example".parse().unwrap());
        (config.limits.hints_per_minute, config.limits.reviews_per_hour) = (1, 1);
    });
    let [first, second] = [(); 2].map(|()| host.create(&muster(), "person"));
    let ask = |made: &Made| hint(&host, made, &made.seat, &json!(0));
    assert_eq!([ask(&first).status, ask(&first).status], [200; 2]);
    ask(&second).is_refused(429, "too-fast");
    finished_review(&host, &first, "red");
    review(&host, &first, "blue").is_refused(429, "too-fast");
}
