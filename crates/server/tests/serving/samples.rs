//! A database of each version, with a battle of every kind. The samples stand for the databases that
//! people already have, so none is ever made again: `UPDATE=1` makes only one that is missing.

use std::collections::BTreeMap;
use std::fs;

use rusqlite::Connection;

use crate::support::*;

#[test]
fn a_database_of_every_version_opens_whole_and_plays_on() {
    let fresh = Host::new();
    let database = Connection::open(fresh.database()).unwrap();
    let latest: u32 = database.pragma_query_value(None, "user_version", |it| it.get(0)).unwrap();
    for version in 1..=latest {
        let [sample, notes] =
            ["sqlite", "json"].map(|it| test_file(&format!("samples/version-{version}.{it}")));
        if version == latest && !sample.exists() && std::env::var_os("UPDATE").is_some() {
            let note = |(kind, made): (_, Made)| {
                let (Made { id, seat, invite }, facts) = (&made, facts(&fresh, &made));
                (kind, json!({"id": id, "seat": seat, "invite": invite, "facts": facts}))
            };
            let noted: BTreeMap<_, _> = every_kind(&fresh).into_iter().map(note).collect();
            fs::write(&notes, serde_json::to_string_pretty(&noted).unwrap() + "\n").unwrap();
            fresh.belongings(&belongings(0));
            Night::begun(&fresh, 3).order(&fresh, json!({"do": "pause", "paused": true}));
            // Not a backup, which would be in another journal mode than a server's own file.
            database.execute_batch("PRAGMA wal_checkpoint(TRUNCATE)").unwrap();
            fs::copy(fresh.database(), &sample).unwrap();
        }
        let noted: BTreeMap<String, Value> =
            serde_json::from_slice(&fs::read(notes).unwrap()).unwrap();
        let host = Host::on(&sample);
        for (kind, note) in &noted {
            assert_eq!(facts(&host, &Made::of(note)), note["facts"], "{kind}");
        }
        assert_eq!(
            host.belongings(&json!([])),
            if version > 1 { belongings(1) } else { json!([]) }
        );
        noted.values().for_each(|note| play_on(&host, &Made::of(note)));
        if version > 2 {
            finish_round(&host);
        }
    }
}

/// The sample's event has three players, and its clocks are paused in the first round.
fn finish_round(host: &Host) {
    let listed = host.as_owner("GET /api/events", &json!({})).json();
    let night = Night { id: listed[0]["id"].as_str().unwrap().into() };
    let (battle, [red, _]) = night.table(host, 0);
    let mut player = host.enter(&battle, Some(&Night::seat(red)));
    assert_eq!(
        (&listed[0]["name"], &player.now["clocks"]["paused"]),
        (&json!("Четверг"), &json!(true))
    );
    player.just("resign").unwrap();
    night.order(host, json!({"do": "pair", "round": 1}));
    assert_eq!(night.view(host, "")["players"][2]["name"], "Ann (3)");
}

fn belongings(revision: u32) -> Value {
    let army = r#"{"format":1,"name":"Дружина Ёжика","units":[{"front":["swordsman","archer"]}]}"#;
    json!([
        ["army", "13scetd1wfr7qx", army, revision],
        ["ruleset", "19e27wy1ktdxfy", r#"{"format":1,"chapter":{"rear_bonus":3}}"#, revision],
        ["scenario", "15zk2qp909zqw", null, revision],
        ["lesson", "box", "passed", revision],
        ["setting", "active-rules", "19e27wy1ktdxfy", revision],
    ])
}

/// What its players find when they come back.
fn facts(host: &Host, made: &Made) -> Value {
    let ([creator, guest], record) = (host.players(made), host.record(&made.id));
    let Client { brief, now, company, .. } = &creator;
    let listed = host.mine(&[&made.seat, GUEST]).into_iter().find(|it| it["id"] == made.id);
    let battle = record.replay().unwrap();
    let figures = battle.figure_ids().map(|id| battle.figure(id));
    let figures = figures.map(|it| format!("{} {}", it.spot.at(), it.wounds));
    json!({
        "title": brief["title"]["ru"],
        "seats": json!([brief["seats"], guest.brief["seats"]]).to_string(),
        "players": brief["players"].to_string(),
        "real_table": brief["real_table"],
        "invite": brief["lobby"]["invite"],
        "version": now["version"],
        "turn": now["turn"],
        "aimed": now["aimed"].is_object(),
        "seed": now["seed"],
        "left": company["left"].to_string(),
        "offer": company["offer"],
        "rematch": company["rematch"],
        "score": listed.unwrap()["progress"]["score"].to_string(),
        "steps": record.steps.len(),
        "pledges": record.dice.len(),
        "rolls": record.rolls().map(|(_, face)| face.to_string()).collect::<String>(),
        "figures": figures.collect::<Vec<_>>().join("; "),
    })
}

/// A few more orders and a resignation, after which the dice must be those first pledged.
fn play_on(host: &Host, made: &Made) {
    if host.enter(&made.id, None).brief["lobby"].is_object() {
        assert_eq!(host.join(made, GUEST, Some("marches")).status, 200);
    }
    let mut players = host.players(made);
    let real_table = players[0].brief["real_table"] == true;
    for turn in 0..4 {
        for player in &mut players {
            player.screen();
            player.until(|it| it.now["thinking"] == false);
        }
        match players.iter_mut().find(|it| it.is_to_act()) {
            Some(player) if turn == 3 => player.just("resign").unwrap(),
            Some(player) if real_table => match player.offers("attack").is_empty() {
                true => player.just("undo").unwrap(),
                false => player.attack_rolling(2),
            },
            Some(player) => player.step().unwrap(),
            None => assert!(players[0].is_over()),
        }
    }
    let record = host.record(&made.id);
    record.audit().unwrap();
    assert!(real_table || record.dice.last().unwrap().seed.is_some(), "{}", made.id);
}

/// A lesson is never stored, but a copy of one is.
fn every_kind(host: &Host) -> Vec<(&'static str, Made)> {
    let enter = |made: &Made| host.enter(&made.id, Some(&made.seat));
    let copy = |made: &Made| json!({"branch": {"battle": made.id, "steps": 999}});

    let computer = host.create(&muster(), json!({"computer": "squire"}));
    let mut player = enter(&computer);
    player.just("hurry").unwrap();
    player.until(|it| it.now["thinking"] == false);
    player.give(&["move"]).unwrap();

    let legend = host.create(&muster(), json!({"computer": "legend"}));

    let players = json!([{"computer": "random"}, {"computer": "knight"}]);
    let finished = Made::of(&host.post("", &json!({"from": muster(), "players": players})).json());
    enter(&finished).until(Client::is_over);

    let hot_seat = host.create(&melee(), "person");
    let mut player = enter(&hot_seat);
    player.step().unwrap();
    let mut aim = loop {
        match player.offers("attack").pop() {
            Some(attack) => break attack,
            None => player.step().unwrap(),
        }
    };
    aim["order"] = json!("aim");
    player.order(&aim).unwrap();

    let (online, mut players) = host.online(&melee());
    play_until(&mut players, |it| it.beats.last().unwrap()["changes"]["standing"]["round"] == 2);
    let branch = host.create(&copy(&online), "person");

    let own = |kind| json!({"file": host.get(&format!("/api/files/{kind}")).json()[0]["doc"].to_string()});
    let mut scenario = host.get("/api/files/scenario").json()[0]["doc"].take();
    scenario["name"] = json!("«Дружина Ёжика»");
    let (scenario, armies) = (json!({"file": scenario.to_string()}), json!([own("army"), "crown"]));
    let files = json!({"scenario": scenario, "armies": armies, "rules": "format = 1"});
    let waiting = host.create(&json!({"muster": files}), "guest");

    let proposed = host.open_to_own_figures();
    host.join_with(&proposed, &army("ox", &json!({"points": 1})));

    let [offered, rematched] = [1, 2].map(|askers| {
        let (made, mut players) = host.online(&melee());
        players[0].just("resign").unwrap();
        players[..askers].iter_mut().for_each(|it| it.just("rematch").unwrap());
        made
    });
    let id = enter(&rematched).company["rematch"].as_str().unwrap().to_owned();
    let rematch = Made { id, seat: rematched.seat.clone(), invite: Value::Null };

    let (left, _) = host.online(&melee());
    host.delete(&left.id, &left.seat);

    let real_table = host.real_table();
    let mut player = enter(&real_table);
    player.attack_rolling(5);
    let correction = json!({"correction": {"correction": "wounds", "figure": 0, "left": 40}});
    player.act(&correction, &[]).unwrap();

    let lesson = host.create(&json!({"lesson": "reach"}), "person");
    enter(&lesson).step().unwrap();

    vec![
        ("against the computer", computer),
        ("against the legend, not begun", legend),
        ("of computers, finished", finished),
        ("at one screen, with targets picked", hot_seat),
        ("online", online),
        ("branched", branch),
        ("of own files, waiting for its guest", waiting),
        ("with own figures proposed", proposed),
        ("resigned, with a rematch offered", offered),
        ("resigned, with a rematch begun", rematched),
        ("a rematch", rematch),
        ("left by its creator", left),
        ("at a real table", real_table),
        ("copied from a lesson", host.create(&copy(&lesson), "person")),
    ]
}
