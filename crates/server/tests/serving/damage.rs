//! A damaged database is noticed, left as it is, and gives up its sound battles.

use std::fs;
use std::path::PathBuf;

use brick_server::{Salvaged, Server};

use crate::support::*;

const PAGE: usize = 4096;
/// The root of that table, from 0.
const OPENINGS: usize = 5;
const FRAME: usize = 24 + PAGE;

fn log(host: &Host) -> PathBuf {
    host.folder.path().join("battles.sqlite-wal")
}

/// The main file and the log.
fn files(host: &Host) -> [Vec<u8>; 2] {
    [host.database(), log(host)].map(|it| fs::read(it).unwrap_or_default())
}

fn lay(host: &Host, [main, logged]: &[Vec<u8>; 2]) {
    fs::write(host.database(), main).unwrap();
    fs::write(log(host), logged).unwrap();
}

fn overwritten(bytes: &[u8], at: usize, with: u8) -> Vec<u8> {
    [&bytes[..at], &[with; PAGE], &bytes[at + PAGE..]].concat()
}

/// Online battles a few orders in, each with its record.
fn played(host: &Host, battles: usize) -> Vec<(Made, String)> {
    let play = |_| {
        let (made, mut players) = host.online(&muster());
        for turn in 0..4 {
            players[turn % 2].screen();
            players[turn % 2].step().unwrap();
        }
        let record = host.export(&made.id);
        (made, record)
    };
    (0..battles).map(play).collect()
}

#[track_caller]
fn assert_refused(host: &Host) {
    let before = files(host);
    let problem = Server::bind(host.config.clone()).err().expect("it started");
    assert_eq!(problem.code, "damaged-database", "{}", problem.message.en);
    assert!(problem.message.ru.contains("brick-conquest salvage"));
    assert!(!problem.message.ru.contains("malformed"));
    let copied = host.data().backup(&host.folder.path().join("copy"));
    assert_eq!(copied.unwrap_err().code, "damaged-database");
    assert!(files(host) == before);
}

/// What was salvaged, and a server on it.
fn salvaged(host: &Host) -> (Salvaged, Host) {
    let (before, mut found) = (files(host), None);
    let spare = Host::with(|config| {
        let to = config.data.as_ref().unwrap().join("battles.sqlite");
        found = Some(host.data().salvage(&to).unwrap());
    });
    assert!(files(host) == before);
    (found.unwrap(), spare)
}

#[test]
fn any_page_overwritten_is_refused_and_costs_only_what_was_on_it() {
    let mut host = Host::new();
    let battles = played(&host, 2);
    host.stop();
    let [whole, _] = files(&host);
    let mut harmed = [0; 3];
    for (page, with) in (0..whole.len() / PAGE).flat_map(|page| [(page, 0xa5), (page, 0)]) {
        lay(&host, &[overwritten(&whole, page * PAGE, with), Vec::new()]);
        assert_refused(&host);
        // With so few battles, one page has the beginnings of them all.
        if with == 0 || page == OPENINGS {
            continue;
        }
        let (Salvaged { battles: count, shortened, unseated, lost, .. }, spare) = salvaged(&host);
        assert!(count + lost.len() == 2 && lost.len() <= 1, "page {page}: {lost:?}");
        for (made, record) in battles.iter().filter(|it| !lost.contains(&it.0.id)) {
            let is_whole = !shortened.contains(&made.id);
            assert_eq!(spare.export(&made.id) == *record, is_whole, "page {page}");
            let seats = spare.players(made).map(|it| it.brief["seats"].clone());
            let is_seated = seats == [json!(["red"]), json!(["blue"])];
            assert_eq!(is_seated, !unseated.contains(&made.id), "page {page}");
            spare.record(&made.id);
        }
        for (sum, ids) in harmed.iter_mut().zip([shortened, unseated, lost]) {
            *sum += ids.len();
        }
    }
    assert!(harmed.iter().all(|it| *it > 0), "{harmed:?}");
}

#[test]
fn what_a_kill_left_is_refused_once_either_file_is_harmed() {
    let mut host = Host::new();
    played(&host, 6);
    host.restart();
    let (made, record) = played(&host, 1).remove(0);
    let [main, logged] = files(&host);
    host.stop();
    for size in [0, 1, 100, PAGE, main.len() / 2 / PAGE * PAGE, main.len() - 1] {
        lay(&host, &[main[..size].to_vec(), logged.clone()]);
        assert_refused(&host);
    }
    fs::remove_file(host.database()).unwrap();
    assert_refused(&host);
    assert!(!host.database().exists());
    assert_eq!(salvaged(&host).1.export(&made.id), record);

    for at in [0, 32 + FRAME, logged.len() / 2] {
        lay(&host, &[main.clone(), overwritten(&logged, at, 0xa5)]);
        assert_refused(&host);
        assert!(salvaged(&host).0.battles >= 6);
    }
    // A power cut can do this much, to an order that nobody was told of.
    lay(&host, &[main, overwritten(&logged, logged.len() - FRAME - PAGE, 0)]);
    host.restart();
    assert_eq!(host.record(&made.id).steps.len(), 4);
}

#[test]
fn a_file_emptied_after_a_clean_stop_is_not_taken_for_a_new_one() {
    let mut host = Host::new();
    host.stop();
    fs::write(host.database(), "").unwrap();
    assert_refused(&host);
    let salvaged = host.data().salvage(&host.folder.path().join("saved"));
    assert_eq!(salvaged.unwrap_err().code, "nothing-to-salvage");
    fs::remove_file(host.database()).unwrap();
    host.restart();
}

#[test]
fn the_owners_belongings_are_salvaged_wherever_a_migration_has_put_them() {
    let mut host = Host::on(&test_file("samples/version-1.sqlite"));
    let long = "Ё".repeat(3 * PAGE);
    let kept = host.belongings(&json!([["army", "a", long, 0], ["army", "b", null, 0]]));
    host.stop();
    let [whole, _] = files(&host);
    // No damage, the list of tables, and a page of the battles.
    for page in [None, Some(0), Some(OPENINGS)] {
        let main = page.map_or_else(|| whole.clone(), |it| overwritten(&whole, it * PAGE, 0xa5));
        lay(&host, &[main, Vec::new()]);
        let (found, spare) = salvaged(&host);
        assert_eq!(found, Salvaged { battles: 13, belongings: 1, ..Salvaged::default() });
        assert_eq!(spare.belongings(&json!([])), kept);
    }
}

#[test]
fn a_deleted_battle_is_not_salvaged() {
    let mut host = Host::new();
    let mut made: Vec<_> = (0..20).map(|_| host.create(&muster(), "person")).collect();
    made.drain(5..15).for_each(|it| drop(host.delete(&it.id, &it.seat)));
    assert_eq!(host.data().salvage(&log(&host)).unwrap_err().code, "data-in-use");
    host.stop();
    let [whole, _] = files(&host);
    // The header, and the page above all the openings.
    for page in [0, OPENINGS] {
        lay(&host, &[overwritten(&whole, page * PAGE, 0xa5), Vec::new()]);
        assert_eq!(salvaged(&host).0, Salvaged { battles: 10, ..Salvaged::default() });
    }
}

/// A large database is not read before the server answers, and not at all if it is as it was left.
#[test]
fn damage_found_while_serving_ends_all_writing() {
    for is_unnoticed in [false, true] {
        let mut host = Host::with(|it| it.limits.checked_first_bytes = 0);
        let [sound, harmed] = [(); 2].map(|()| host.create(&muster(), "person"));
        host.stop();
        let changed = fs::metadata(host.database()).unwrap().modified().unwrap();
        let [whole, _] = files(&host);
        fs::write(host.database(), overwritten(&whole, whole.len() - PAGE, 0)).unwrap();
        let file = fs::File::options().write(true).open(host.database()).unwrap();
        file.set_modified(if is_unnoticed { changed } else { std::time::UNIX_EPOCH }).unwrap();
        host.restart();
        let mut player = host.enter(&sound.id, Some(&sound.seat));
        if is_unnoticed {
            player.step().unwrap();
            assert_eq!(Client::greet(&host, &harmed.id, None).dismissal(), "damaged-database");
        }
        let before = files(&host);
        assert_eq!(player.step().unwrap_err(), "damaged-database");
        host.try_create(&muster(), json!("person")).is_refused(500, "damaged-database");
        let record = host.export(&sound.id);
        host.stop();
        assert!(files(&host) == before);
        assert_refused(&host);
        assert_eq!(salvaged(&host).1.export(&sound.id), record);
    }
}
