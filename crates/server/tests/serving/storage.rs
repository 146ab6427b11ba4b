//! The database, when things go wrong with it.

use std::fs;

use brick_server::Server;
use rusqlite::Connection;

use crate::support::*;

fn tamper(host: &Host, sql: &str) {
    Connection::open(host.database()).unwrap().execute_batch(sql).unwrap();
}

const BREAK_WRITES: &str =
    "CREATE TRIGGER broken BEFORE UPDATE ON battles BEGIN SELECT raise(ABORT, 'broken'); END";

#[test]
fn on_a_full_disk_an_order_is_refused_and_its_dice_are_neither_shown_nor_spent() {
    let mut host = Host::new();
    let (ballast, made) = (host.create(&muster(), "person"), host.create(&melee(), "person"));
    (0..10).for_each(|_| drop(host.create(&muster(), "person")));
    host.stop();
    host.config.limits.database_bytes = fs::metadata(host.database()).unwrap().len();
    host.restart();
    let (mut player, mut watcher) =
        (host.enter(&made.id, Some(&made.seat)), host.enter(&made.id, None));
    let (before, refusal) = loop {
        let before = (host.export(&made.id), player.screen());
        if let Err(refusal) = player.step() {
            break (before, refusal);
        }
    };
    assert_eq!(refusal, "disk-full");
    assert_eq!(player.step().unwrap_err(), "disk-full");
    assert_eq!((host.export(&made.id), player.screen()), before);
    assert_eq!(watcher.screen(), before.1);
    assert_eq!(host.enter(&made.id, None).screen(), before.1);
    host.try_create(&muster(), json!("person")).is_refused(507, "disk-full");

    assert_eq!(host.delete(&ballast.id, &ballast.seat).status, 200);
    for other in host.mine(&[]).iter().filter(|it| it["id"] != made.id) {
        host.delete(other["id"].as_str().unwrap(), other["seat"].as_str().unwrap());
    }
    play_until(&mut [player], Client::is_over);
    host.restart();
    assert!(host.record(&made.id).audit().unwrap()[0].proven);
}

#[test]
fn an_attack_an_undo_or_a_join_that_cannot_be_saved_is_not_made() {
    let host = Host::new();
    let (made, waiting) = (host.create(&melee(), "person"), host.create(&muster(), "guest"));
    let mut player = host.enter(&made.id, Some(&made.seat));
    player.give(&["end-activation"]).unwrap();
    let before = (host.export(&made.id), player.screen());
    tamper(&host, BREAK_WRITES);
    assert_eq!(player.give(&["attack"]).unwrap_err(), "storage-failed");
    assert_eq!(player.just("undo").unwrap_err(), "storage-failed");
    host.join(&waiting, &"f".repeat(32), None).is_refused(500, "storage-failed");
    assert_eq!((host.export(&made.id), host.enter(&made.id, None).screen()), before);
    tamper(&host, "DROP TRIGGER broken");
    assert_eq!(host.join(&waiting, GUEST, None).status, 200);
    play_until(&mut [player], Client::is_over);
    assert!(host.record(&made.id).audit().unwrap()[0].proven);
}

#[test]
fn a_player_whose_leaving_cannot_be_saved_has_not_resigned() {
    let host = Host::new();
    let (made, [_, mut blue]) = host.online(&melee());
    tamper(&host, &BREAK_WRITES.replace("UPDATE ON", "UPDATE OF host ON"));
    host.delete(&made.id, &made.seat).is_refused(500, "storage-failed");
    assert!(blue.screen().1["turn"].is_string());
}

#[test]
fn a_computer_whose_order_cannot_be_saved_says_so_and_goes_on_when_it_can() {
    let host = Host::new();
    let players = json!([{"computer": "squire"}, "person"]);
    let made = host.post("", &json!({"from": muster(), "players": players})).json();
    tamper(&host, BREAK_WRITES);
    let mut player = host.enter(made["id"].as_str().unwrap(), made["seat"].as_str());
    player.until(|it| it.company["trouble"]["code"] == "storage-failed");
    tamper(&host, "DROP TRIGGER broken");
    player.until(|it| it.is_to_act() && it.company["trouble"].is_null());
}

#[test]
fn a_damaged_foreign_or_newer_database_is_named_and_left_as_it_is() {
    let mut host = Host::new();
    host.create(&muster(), "person");
    host.stop();
    let whole = fs::read(host.database()).unwrap();
    let after = |sql| {
        fs::write(host.database(), &whole).unwrap();
        tamper(&host, sql);
        fs::read(host.database()).unwrap()
    };
    for (bytes, code) in [
        (b"Dear diary, this is no database at all.".repeat(9), "damaged-database"),
        (whole[..whole.len() / 2].to_vec(), "damaged-database"),
        ([&whole[..100], &[0xff; 900], &whole[1000..]].concat(), "damaged-database"),
        (after("PRAGMA user_version = 99"), "newer-database"),
        (after("PRAGMA application_id = 7"), "foreign-database"),
    ] {
        fs::write(host.database(), &bytes).unwrap();
        let problem = Server::bind(host.config.clone()).err().unwrap();
        assert_eq!(problem.code, code);
        assert!(problem.message.ru.contains("battles.sqlite"));
        let copy = host.folder.path().join("copy");
        assert_eq!(host.data().backup(&copy).unwrap_err().code, code);
        assert!(fs::read(host.database()).unwrap() == bytes && !copy.exists(), "{code}");
    }
}

#[test]
fn a_journal_beside_a_foreign_database_does_not_make_it_ours() {
    let mut host = Host::new();
    host.stop();
    tamper(&host, "PRAGMA journal_mode = DELETE; PRAGMA application_id = 7");
    let before = fs::read(host.database()).unwrap();
    fs::write(host.folder.path().join("battles.sqlite-journal"), "").unwrap();
    assert_eq!(Server::bind(host.config.clone()).err().unwrap().code, "foreign-database");
    assert!(fs::read(host.database()).unwrap() == before);
}

#[cfg(unix)]
#[test]
fn only_its_owner_can_read_the_seeds() {
    use std::os::unix::fs::PermissionsExt;
    let host = Host::new();
    host.create(&melee(), "person");
    for file in ["battles.sqlite", "battles.sqlite-wal"] {
        let mode = fs::metadata(host.folder.path().join(file)).unwrap().permissions().mode();
        assert_eq!(mode & 0o777, 0o600, "{file}");
    }
}

#[test]
fn erasing_a_battle_leaves_no_row_of_it() {
    let host = Host::new();
    let made = host.create(&melee(), "person");
    host.delete(&made.id, &made.seat);
    let rows = "SELECT (SELECT count(*) FROM openings) + (SELECT count(*) FROM steps)";
    let left = Connection::open(host.database()).unwrap().query_row(rows, [], |it| it.get(0));
    assert_eq!(left, Ok(0));
}

#[test]
fn one_damaged_battle_spoils_no_other() {
    let host = Host::new();
    let [bad, good] = [(); 2].map(|()| host.create(&muster(), "person"));
    tamper(&host, &format!("UPDATE steps SET step = '{{' WHERE battle = '{}'", bad.id));
    assert_eq!(Client::greet(&host, &bad.id, None).dismissal(), "battle-damaged");
    host.enter(&good.id, Some(&good.seat)).step().unwrap();
    assert_eq!(host.mine(&[]).len(), 2);
    let refused = host.data().backup(&host.folder.path().join("copy")).unwrap_err();
    assert!(refused.code == "damaged-database" && refused.message.en.contains(&bad.id));
}

#[test]
fn a_folder_has_one_server() {
    let host = Host::new();
    assert_eq!(Server::bind(host.config.clone()).err().unwrap().code, "data-in-use");
    assert_eq!(Server::bind(config(&host.database())).err().unwrap().code, "cannot-use-data");
}

#[test]
fn a_backup_made_while_serving_can_be_served() {
    let (host, mut spare) = (Host::new(), Host::new());
    let (made, [mut red, _]) = host.online(&muster());
    red.step().unwrap();
    spare.stop();
    fs::remove_file(spare.database()).unwrap();
    assert_eq!(host.data().backup(&spare.database()), Ok(1));
    spare.restart();
    let [_, mut blue] = spare.players(&made);
    assert_eq!(blue.screen(), red.screen());
    blue.step().unwrap();
}

#[test]
fn a_stopping_server_tells_its_sockets_to_come_again() {
    let mut host = Host::new();
    let mut client = host.enter(&host.create(&muster(), "person").id, None);
    host.stop();
    let tungstenite::Message::Close(Some(frame)) = client.socket.read().unwrap() else { panic!() };
    assert_eq!(u16::from(frame.code), 1013);
    assert!(!host.folder.path().join("battles.sqlite-wal").exists());
}
