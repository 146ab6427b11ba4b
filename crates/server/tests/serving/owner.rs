//! The owner's secret. Every request here comes from loopback, as it would through a bare proxy.

use std::fs;
use std::time::Duration;

use crate::support::*;

#[test]
fn only_the_owner_is_given_the_local_battles_that_his_browser_has_forgotten() {
    let mut host = Host::new();
    let local = host.create(&muster(), "person");
    host.create(&muster(), "guest");
    let lesson = host.get("/api/lessons").json()[0]["id"].clone();
    let lesson = host.create(&json!({"lesson": lesson}), "person");
    assert_eq!(host.enter(&lesson.id, Some(&lesson.seat)).brief["seats"], json!(["red"]));
    let asked = json!({"seats": [GUEST], "battles": [local.id]}).to_string();
    for guess in ["", GUEST, &host.owner_secret[..31], &local.seat] {
        let listing = host.request("POST /api/battles/mine", &[("x-owner-secret", guess)], &asked);
        assert_eq!(listing.json()["battles"], json!([]));
    }
    let [listed] = &host.mine(&[&lesson.seat])[..] else { panic!("only the local one is listed") };
    let spare = listed["seat"].as_str();
    assert_eq!(host.enter(&local.id, spare).brief["seats"], json!(["red", "blue"]));
    assert_eq!(host.enter(&local.id, None).brief["seats"], json!([]));
    assert_eq!(
        host.get("/api/server").json(),
        json!({"addresses": [], "door": false, "owner": false})
    );

    host.config.public = Some("https://Bricks.example:443/".parse().unwrap());
    host.restart();
    assert!(host.mine(&[]).is_empty());
    assert_eq!(host.mine(&[&local.seat])[0]["id"], local.id);
    let reach = host.as_owner("GET /api/server", &Value::Null).json();
    assert_eq!(
        reach,
        json!({"addresses": ["https://bricks.example"], "door": null, "owner": true})
    );

    // A spare that a browser holds is a seat like any other.
    let held = host.post("/mine", &json!({"seats": [spare], "battles": [local.id]})).json();
    assert_eq!(held["battles"][0]["seat"].as_str(), spare);
    assert_eq!(host.enter(&local.id, spare).brief["seats"], json!(["red", "blue"]));
}

#[test]
fn the_secret_outlasts_a_restart_in_a_file_that_only_the_owner_reads() {
    let mut host = Host::new();
    let (first, file) = (host.owner_secret.clone(), host.folder.path().join("owner.secret"));
    host.restart();
    assert_eq!(host.owner_secret, first);
    assert_ne!(Host::new().owner_secret, first);

    fs::write(&file, "").unwrap();
    host.restart();
    assert!(host.owner_secret.len() == 32 && host.owner_secret != first);
    #[cfg(unix)]
    assert_eq!(std::os::unix::fs::MetadataExt::mode(&file.metadata().unwrap()) & 0o777, 0o600);
}

#[test]
fn without_the_secret_this_machine_plays_freely_but_its_studies_are_limited() {
    let brief = Duration::from_millis(2);
    let host = Host::with_lab(false, |it| {
        (it.lab.time, it.idle, it.lab.per_hour, it.battles_per_hour) = (brief, brief, 1, 1);
    });
    for _ in 0..2 {
        assert_eq!(host.try_create(&muster(), json!("person")).status, 200);
    }
    let owners = host.study(1, &series(), ENDLESS);
    let asked = json!({"study": series(), "battles": ENDLESS, "seed": 1}).to_string();
    let start = || host.request("POST /api/studies", &[], &asked);
    let path = format!("/api/studies/{}", start().json()["id"].as_str().unwrap());
    eventually(|| host.get(&path).json()["cut"] == "out-of-time");
    start().is_refused(429, "too-fast");
    assert_eq!(owners.status()["stage"], "playing");
}

#[test]
fn only_the_owner_issues_a_lost_seat_again_and_the_old_one_stops_working() {
    let mut host = Host::with(|it| it.public = Some("https://bricks.example".parse().unwrap()));
    let (made, mut players) = host.online(&melee());
    players[0].just("resign").unwrap();
    players.iter_mut().for_each(|it| it.just("rematch").unwrap());
    players[1].until(|it| it.company["rematch"].is_string());
    let rematch = players[1].company["rematch"].as_str().unwrap().to_owned();

    let (call, blue) = (format!("POST /api/battles/{}/seat", made.id), json!({"side": "blue"}));
    let opponents =
        [("authorization", &*format!("Bearer {}", made.seat)), ("x-owner-secret", &made.seat)];
    host.request(&call, &opponents, &blue.to_string()).is_refused(403, "owner-only");
    host.post("/all", &json!({"skip": 0})).is_refused(403, "owner-only");
    let all = host.as_owner("POST /api/battles/all", &json!({"skip": 0})).json();
    assert_eq!(all["battles"].as_array().unwrap().len(), 2);

    let issued = Made::of(&host.as_owner(&call, &blue).json());
    players[1].until(|it| it.brief["seats"] == json!([]));
    host.restart();
    for (id, side, other) in [(&made.id, "blue", "red"), (&rematch, "red", "blue")] {
        let seats = [&*issued.seat, GUEST, &made.seat]
            .map(|it| host.enter(id, Some(it)).brief["seats"].take());
        assert_eq!(seats, [json!([side]), json!([]), json!([other])]);
    }
}

#[test]
fn a_waiting_host_gets_an_invitation_with_his_new_seat_and_an_empty_seat_is_not_issued() {
    let host = Host::new();
    let call = format!("POST /api/battles/{}/seat", host.create(&muster(), "guest").id);
    host.as_owner(&call, &json!({"side": "blue"})).is_refused(400, "no-seat-to-issue");
    let mut issued = Made::of(&host.as_owner(&call, &json!({"side": "red"})).json());
    issued.invite = host.enter(&issued.id, Some(&issued.seat)).brief["lobby"]["invite"].take();
    assert_eq!(host.join(&issued, GUEST, None).status, 200);
}
