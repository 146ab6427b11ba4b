//! Each limit, set low. Time passes only when a test says so.

use std::io::Read;
use std::time::Duration;

use crate::support::*;

fn behind_proxy(adjust: impl FnOnce(&mut brick_server::Limits)) -> Host {
    Host::with_time_held(|config| {
        config.public = Some("https://bricks.example".parse().unwrap());
        adjust(&mut config.limits);
    })
}

#[test]
fn large_bodies_and_messages_are_refused() {
    let host = Host::with_time_held(|_| {});
    for (call, length) in [("POST /api/battles", "67108865"), ("POST /api/army", "4194305")] {
        host.request(call, &[("content-length", length)], "").is_refused(413, "request-too-large");
    }
    let mut client = host.enter(&host.create(&muster(), "person").id, None);
    assert!(client.ask(json!({"type": "ping", "pad": "x".repeat(16_000)})).is_ok());
    client.say(&json!({"id": 1, "type": "ping", "pad": "x".repeat(17_000)}));
    assert_eq!(client.dismissal(), "request-too-large");
}

#[test]
fn battles_are_limited_and_deleting_one_makes_room() {
    let host = Host::with_time_held(|it| it.limits.battles = 1);
    let made = host.create(&muster(), "person");
    host.try_create(&muster(), json!("person")).is_refused(507, "too-many-battles");
    let mut player = host.enter(&made.id, Some(&made.seat));
    player.just("resign").unwrap();
    assert_eq!(player.just("rematch").unwrap_err(), "too-many-battles");
    host.delete(&made.id, &made.seat);
    assert_eq!(host.try_create(&muster(), json!("person")).status, 200);
}

#[test]
fn a_battle_that_is_too_long_can_only_be_given_up() {
    let host = Host::with_time_held(|it| it.limits.steps = 4);
    let made = host.create(&muster(), "person");
    let mut player = host.enter(&made.id, Some(&made.seat));
    let refusal = (0..4).find_map(|_| player.step().err());
    assert_eq!(refusal.unwrap(), "battle-too-long");
    player.just("resign").unwrap();
    host.create(&json!({"record": host.export(&made.id)}), "person");
}

#[test]
fn a_record_larger_than_any_other_request_is_imported() {
    let host = Host::with_time_held(|_| {});
    let made = host.create(&melee(), "person");
    let record = host.export(&made.id) + &"\n".repeat(5 << 20);
    let copy = host.create(&json!({"record": record}), "person");
    assert_eq!(host.record(&copy.id).steps, host.record(&made.id).steps);
}

#[test]
fn a_battle_leaves_memory_when_nobody_has_it_open_and_so_in_the_end_does_a_lesson() {
    let host = Host::with_time_held(|it| it.limits.rooms = 1);
    let [first, second] = [(); 2].map(|()| host.create(&muster(), "person"));
    let record = || host.get(&format!("/api/battles/{}/record", second.id));
    let player = host.enter(&first.id, None);
    record().is_refused(503, "server-full");
    drop(player);
    let in_the_end = |holds: &dyn Fn() -> bool| {
        eventually(|| {
            host.wait(Duration::from_secs(3600));
            holds()
        });
    };
    in_the_end(&|| record().status == 200);
    let lesson = json!({"lesson": host.get("/api/lessons").json()[0]["id"]});
    in_the_end(&|| host.try_create(&lesson, json!("person")).status == 200);
    host.wait(host.config.limits.idle * 2);
    record().is_refused(503, "server-full");
    in_the_end(&|| record().status == 200);
}

#[test]
fn a_replay_is_stored_only_if_it_is_too_large_to_wait_in_memory() {
    let mut host = Host::with_time_held(|_| {});
    let small = host.export(&host.create(&muster(), "person").id);
    let large = small.clone() + &" ".repeat(256 << 10);
    let made = [small, large].map(|it| host.create(&json!({"replay": it}), "person"));
    host.restart();
    let statuses = made.map(|it| host.get(&format!("/api/battles/{}/record", it.id)).status);
    assert_eq!(statuses, [404, 200]);
}

#[test]
fn requests_and_new_battles_are_counted_for_each_address() {
    let host = behind_proxy(|it| (it.requests_per_second, it.battles_per_hour) = (2, 1));
    let health = |from| host.request("GET /healthz", &[("x-forwarded-for", from)], "");
    assert_eq!([(); 4].map(|()| health("192.0.2.9, 192.0.2.1").status), [200; 4]);
    health("192.0.2.1").is_refused(429, "too-fast");
    assert_eq!(health("192.0.2.9").status, 200, "what the client claims is not counted");
    let body = json!({"from": muster(), "players": ["person", "person"]}).to_string();
    let create = |from| host.request("POST /api/battles", &[("x-forwarded-for", from)], &body);
    assert_eq!(create("2001:db8::1").status, 200);
    create("2001:db8::2").is_refused(429, "too-fast");
    assert_eq!(create("192.0.2.2").status, 200);
    host.wait(Duration::from_secs(3599));
    assert_eq!([health("192.0.2.1").status, create("2001:db8::2").status], [200, 429]);
    host.wait(Duration::from_secs(1));
    assert_eq!(create("2001:db8::2").status, 200);
}

#[test]
fn a_socket_that_asks_too_fast_is_told_and_stays_open() {
    let host = Host::with_time_held(|it| it.limits.messages_per_second = 5);
    let mut client = host.enter(&host.create(&muster(), "person").id, None);
    (0..10).for_each(|_| client.just("ping").unwrap());
    assert_eq!(client.just("ping").unwrap_err(), "too-fast");
    host.wait(Duration::from_millis(200));
    assert_eq!([(); 2].map(|()| client.just("ping").is_ok()), [true, false]);
}

#[test]
fn connections_are_limited_in_all_and_for_each_address() {
    let host = Host::with_time_held(|it| it.limits.connections = 2);
    let [_kept, dropped] = [Client::open(&host, "a"), Client::open(&host, "b")];
    reply(host.connect()).is_refused(503, "server-full");
    drop(dropped);
    let opens = |host: &Host| {
        tungstenite::client(format!("ws://{}/api/battles/c/socket", host.address), host.connect())
            .is_ok()
    };
    eventually(|| opens(&host));

    let host = behind_proxy(|it| it.connections_per_address = 1);
    let only = Client::open(&host, "a");
    assert!(!opens(&host));
    drop(only);
    eventually(|| opens(&host));
}

#[test]
fn spectators_are_limited_and_never_keep_a_player_out() {
    let host = Host::with_time_held(|it| it.limits.watchers = 1);
    let made = host.create(&muster(), "person");
    let _watcher = host.enter(&made.id, None);
    assert_eq!(Client::greet(&host, &made.id, Some("guess")).dismissal(), "too-many-watchers");
    host.enter(&made.id, Some(&made.seat)).step().unwrap();
}

#[test]
fn silent_connections_are_dropped() {
    let host = Host::with_time_held(|_| {});
    let made = host.create(&muster(), "person");
    let (mut silent, mut shy) = (host.connect(), Client::open(&host, &made.id));
    for stream in [&silent, shy.socket.get_ref()] {
        stream.set_nonblocking(true).unwrap();
        // The server may not have begun to wait for it yet.
        eventually(|| {
            host.wait(host.config.limits.patience);
            stream.peek(&mut [0]).is_ok()
        });
        stream.set_nonblocking(false).unwrap();
    }
    silent.read_to_end(&mut Vec::new()).unwrap();
    assert!(shy.socket.read().unwrap().is_close());
}

#[test]
fn a_socket_that_answers_no_ping_is_dropped() {
    let host = Host::with_time_held(|_| {});
    let (_, [mut red, mut asleep]) = host.online(&muster());
    red.until(|it| it.company["present"] == json!([true, true]));
    host.wait(host.config.limits.patience);
    // A pong goes out only with a client's next read or write.
    for client in [&mut red, &mut asleep] {
        while !client.socket.read().unwrap().is_ping() {}
    }
    red.just("ping").unwrap();
    host.wait(host.config.limits.patience);
    red.until(|it| it.company["present"] == json!([true, false]));
}

#[test]
fn a_client_that_does_not_read_holds_up_nobody_and_catches_up_later() {
    let host = Host::with_time_held(|_| {});
    let made = host.create(&muster(), "person");
    let (mut player, mut slow) =
        (host.enter(&made.id, Some(&made.seat)), host.enter(&made.id, None));
    // It asks without reading until the server, unable to answer, stops listening to it.
    slow.socket.get_ref().set_write_timeout(Some(Duration::from_millis(200))).unwrap();
    let question = json!({"id": 2, "type": "x".repeat(15_000)}).to_string();
    while slow.socket.send(question.as_str().into()).is_ok() {}
    for _ in 0..40 {
        player.step().unwrap();
        player.just("undo").unwrap();
    }
    player.step().unwrap();
    slow.until(|it| it.now == player.now);
    assert_eq!(slow.beats, player.beats);
}
