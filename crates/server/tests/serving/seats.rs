//! Invitations, seats, presence, rematches and one's own list.

use crate::support::*;

#[test]
fn an_invitation_seats_the_first_who_takes_it_with_the_army_he_picks() {
    let mut host = Host::new();
    let made = host.create(&muster(), "guest");
    host.restart();
    let (mut red, watcher) = (host.enter(&made.id, Some(&made.seat)), host.enter(&made.id, None));
    assert_eq!(
        red.brief["lobby"],
        json!({"side": "blue", "army": "crown", "invite": made.invite, "proposal": null})
    );
    assert_eq!(
        watcher.brief["lobby"],
        json!({"side": "blue", "army": "crown", "invite": null, "proposal": null})
    );
    assert_eq!(red.step().unwrap_err(), "waiting-for-guest");
    let commitment = red.brief["commitment"].clone();

    let guess = Made { id: made.id.clone(), seat: String::new(), invite: json!(made.seat) };
    host.join(&guess, GUEST, None).is_refused(403, "bad-invitation");
    for weak in ["1234", made.invite.as_str().unwrap(), &made.seat] {
        host.join(&made, weak, None).is_refused(400, "weak-seat");
    }
    host.join(&made, GUEST, Some("orcs")).is_refused(400, "unknown-content");
    assert_eq!(host.join(&made, GUEST, Some("marches")).status, 200);
    red.until(|it| it.brief["lobby"].is_null());
    assert_eq!(red.brief["sides"][1]["en"], "Marches");
    assert_eq!(red.brief["commitment"], commitment);
    red.step().unwrap();

    host.restart();
    host.join(&made, &"f".repeat(32), None).is_refused(409, "seat-taken");
    assert_eq!(host.join(&made, GUEST, Some("crown")).json()["seat"], GUEST, "a retry");
    let blue = host.enter(&made.id, Some(GUEST));
    assert_eq!(
        (&blue.brief["seats"], &blue.brief["sides"]),
        (&json!(["blue"]), &red.brief["sides"])
    );
    assert_eq!(blue.beats, red.beats);
}

#[test]
fn of_guests_who_come_at_once_one_is_seated() {
    let host = Host::new();
    let made = host.create(&muster(), "guest");
    let mut statuses = std::thread::scope(|scope| {
        let (host, made) = (&host, &made);
        let guests = ["1", "2", "3", "4"]
            .map(|it| scope.spawn(move || host.join(made, &it.repeat(32), None)));
        guests.map(|guest| guest.join().unwrap().status)
    });
    statuses.sort_unstable();
    assert_eq!(statuses, [200, 409, 409, 409]);
    let alone = json!({"from": muster(), "players": ["guest", {"computer": "squire"}]});
    host.post("", &alone).is_refused(400, "bad-players");
}

#[test]
fn a_spectator_sees_all_and_can_do_nothing() {
    let host = Host::new();
    let (made, [mut red, _blue]) = host.online(&muster());
    for seat in [None, Some("guess"), made.invite.as_str()] {
        let mut watcher = host.enter(&made.id, seat);
        assert_eq!(watcher.brief["seats"], json!([]));
        assert_eq!(watcher.step().unwrap_err(), "only-watching");
        for kind in ["undo", "hurry", "resign", "rematch", "decline"] {
            assert_eq!(watcher.just(kind).unwrap_err(), "only-watching");
        }
        host.delete(&made.id, seat.unwrap_or_default()).is_refused(403, "only-watching");
    }
    let mut watcher = host.enter(&made.id, None);
    red.step().unwrap();
    assert_eq!(watcher.screen(), red.screen());
    assert_eq!(red.now["version"], 2, "the join and the order");
}

#[test]
fn no_secret_is_stored_or_sent_to_anyone_else() {
    let mut host = Host::new();
    let made = host.create(&muster(), "guest");
    let mut watcher = host.enter(&made.id, None);
    host.join(&made, GUEST, None);
    host.enter(&made.id, Some(&made.seat)).step().unwrap();
    watcher.screen();
    let shown = watcher.traffic + &host.export(&made.id);
    drop(watcher.socket);
    host.stop();
    let stored = String::from_utf8_lossy(&std::fs::read(host.database()).unwrap()).into_owned();
    assert!(stored.contains(&made.id));
    for secret in [&made.seat, made.invite.as_str().unwrap(), GUEST] {
        assert!(!shown.contains(secret) && !stored.contains(secret));
    }
}

#[test]
fn a_side_is_present_while_any_of_its_devices_is() {
    let host = Host::new();
    let (made, [mut red, laptop]) = host.online(&muster());
    let (mut phone, _watcher) = (host.enter(&made.id, Some(GUEST)), host.enter(&made.id, None));
    red.until(|it| it.company["watchers"] == 1);
    drop(laptop);
    assert_eq!(red.hear()["company"]["present"], json!([true, true]));
    red.step().unwrap();
    phone.screen();
    phone.step().unwrap();
    drop(phone);
    red.until(|it| it.company["present"] == json!([true, false]));
}

#[test]
fn a_rematch_takes_both_and_swaps_sides_but_not_armies_or_seats() {
    let mut host = Host::new();
    let made = host.create(&muster(), "guest");
    host.join(&made, GUEST, Some("marches"));
    let [mut red, mut blue] = host.players(&made);
    assert_eq!(red.just("rematch").unwrap_err(), "not-over");
    blue.just("resign").unwrap();
    red.just("rematch").unwrap();
    red.just("rematch").unwrap();
    assert_eq!(host.mine(&[GUEST]).len(), 1);

    host.restart();
    let ([red, mut blue], mut watcher) = (host.players(&made), host.enter(&made.id, None));
    assert_eq!(blue.company["offer"], "red");
    blue.just("rematch").unwrap();
    blue.just("rematch").unwrap();
    watcher.until(|it| it.company["rematch"].is_string());
    let next = Made { id: watcher.company["rematch"].as_str().unwrap().into(), ..made };
    let [creator, mut guest] = host.players(&next);
    assert_eq!(
        (&creator.brief["seats"], &guest.brief["seats"]),
        (&json!(["blue"]), &json!(["red"]))
    );
    assert_ne!(guest.brief["commitment"], red.brief["commitment"]);
    let direct = json!({"muster": {"scenario": "standard", "armies": ["marches", "crown"]}});
    let direct = host.enter(&host.create(&direct, "person").id, None);
    for key in ["sides", "units"] {
        assert_eq!(guest.brief[key], direct.brief[key]);
    }
    guest.step().unwrap();
    assert_eq!(host.mine(&[GUEST]).iter().filter(|it| it["seat"] == GUEST).count(), 2);
}

#[test]
fn no_rematch_puts_an_army_on_a_side_where_it_has_no_room() {
    let army = |name, units| {
        let units = "[[units]]\nfront = ['swordsman', 'swordsman']\n".repeat(units);
        json!({ "file": format!("format = 1\nname = '{name}'\n{units}") })
    };
    let lane = "format = 1\nname = 'Lane'\ntable = { width = 12, depth = 14 }\n\
        walls = [{ at = [6, 10.5], width = 12, depth = 2 }]";
    let armies = [army("Many", 7), army("Few", 6)];
    let host = Host::new();
    let made =
        host.create(&json!({"muster": {"scenario": {"file": lane}, "armies": armies}}), "person");
    let mut player = host.enter(&made.id, Some(&made.seat));
    player.just("resign").unwrap();
    assert_eq!(player.just("rematch").unwrap_err(), "no-room-to-deploy");
}

#[test]
fn an_offer_of_a_rematch_is_listed_and_can_be_declined_or_taken_back() {
    let host = Host::new();
    let (made, [mut red, mut blue]) = host.online(&melee());
    blue.just("resign").unwrap();
    red.just("rematch").unwrap();
    let asked = |seat| host.mine(&[seat])[0]["asked"].clone();
    assert_eq!([asked(GUEST), asked(&made.seat)], [true, false]);
    blue.just("decline").unwrap();
    red.until(|it| it.company["declined"] == "blue" && it.company["offer"].is_null());
    blue.just("rematch").unwrap();
    red.until(|it| it.company["offer"] == "blue");
    blue.just("decline").unwrap();
    red.until(|it| it.company["offer"].is_null());
    assert!(red.company["declined"].is_null() && red.company["rematch"].is_null());
}

#[test]
fn a_rematch_that_was_deleted_is_no_longer_pointed_to() {
    let mut host = Host::new();
    let (made, mut players) = host.online(&melee());
    players[0].just("resign").unwrap();
    players.iter_mut().for_each(|it| it.just("rematch").unwrap());
    let [mut red, _blue] = players;
    red.until(|it| it.company["rematch"].is_string());
    host.delete(red.company["rematch"].as_str().unwrap(), GUEST);
    red.until(|it| it.company["rematch"].is_null());
    host.restart();
    assert!(host.enter(&made.id, Some(GUEST)).company["rematch"].is_null());
}

#[test]
fn deleting_an_online_battle_resigns_it_and_leaves_it_to_the_opponent() {
    let host = Host::new();
    let (made, [mut red, mut blue]) = host.online(&muster());
    assert_eq!(host.delete(&made.id, &made.seat).status, 200);
    blue.until(|it| it.company["left"] == json!([true, false]));
    assert_eq!(host.mine(&[GUEST])[0]["progress"]["outcome"]["winner"], "blue");
    assert_eq!(host.mine(&[GUEST])[0]["left"], json!([true, false]));
    assert!(host.mine(&[&made.seat]).is_empty());
    assert_eq!(blue.just("rematch").unwrap_err(), "opponent-left");
    assert_eq!(red.just("rematch").unwrap_err(), "only-watching");
    assert_eq!(host.delete(&made.id, GUEST).status, 200);
    assert_eq!(blue.dismissal(), "no-such-battle");
    host.get(&format!("/api/battles/{}/record", made.id)).is_refused(404, "no-such-battle");
}

#[test]
fn a_long_list_comes_in_pages_latest_first() {
    let host = Host::new();
    let first = host.create(&melee(), "person");
    (0..200).for_each(|_| drop(host.create(&melee(), "person")));
    let page =
        |skip| host.as_owner("POST /api/battles/mine", &json!({"seats": [], "skip": skip})).json();
    assert_eq!((&page(0)["more"], &page(200)["more"]), (&json!(true), &json!(false)));
    assert_eq!(page(200)["battles"].as_array().unwrap().len(), 1);
    let mut player = host.enter(&first.id, Some(&first.seat));
    // Two changes may share a millisecond.
    eventually(|| player.just("hurry").is_ok() && page(0)["battles"][0]["id"] == first.id);
}

#[test]
fn a_rematch_begins_while_spectators_crowd_in() {
    let host = Host::new();
    let made = host.create(&melee(), "person");
    let mut player = host.enter(&made.id, Some(&made.seat));
    player.just("resign").unwrap();
    for _ in 0..10 {
        let mut crowd: Vec<_> = (0..8).map(|_| Client::greet(&host, &made.id, None)).collect();
        player.just("rematch").unwrap();
        crowd.iter_mut().for_each(|it| it.until(|it| it.company["rematch"].is_string()));
        player.screen();
        let rematch = player.company["rematch"].as_str().unwrap();
        assert_eq!(host.delete(rematch, &made.seat).status, 200);
    }
}
