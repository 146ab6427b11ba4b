//! The lab among other people, with each limit set low.

use std::time::Duration;

use crate::support::*;

#[test]
fn a_live_battle_is_played_to_its_end_while_the_lab_is_full() {
    let mut host = Host::with_lab(true, |it| it.lab.open = 4);
    let studies = [1, 2, 3, 4].map(|client| host.study(client, &series(), ENDLESS));
    host.try_study(5, &series(), 10).is_refused(503, "lab-full");
    #[cfg(target_os = "linux")]
    eventually(|| nicest_lab_threads() >= 2);

    let made = host.create(&muster(), json!({"computer": "squire"}));
    let mut player = host.enter(&made.id, Some(&made.seat));
    let has_answered = |it: &Client| it.is_over() || it.is_to_act();
    player.until(has_answered);
    while !player.is_over() {
        player.step().unwrap();
        player.until(has_answered);
    }
    let stages = studies.each_ref().map(|study| study.status()["stage"].clone());
    assert_eq!(stages, ["playing", "playing", "waiting", "waiting"]);

    let path = studies[0].path.clone();
    host.restart();
    host.get(&path).is_refused(404, "no-such-study");
}

/// How many of this process's lab threads have the lowest priority.
#[cfg(target_os = "linux")]
fn nicest_lab_threads() -> usize {
    let tasks = std::fs::read_dir("/proc/self/task").unwrap().flatten();
    let stats = tasks.flat_map(|task| std::fs::read_to_string(task.path().join("stat")));
    stats.filter(|stat| stat.contains("(lab-") && stat.split(' ').nth(18) == Some("19")).count()
}

#[test]
fn studies_take_their_turns_in_order_and_one_may_leave_the_queue() {
    let host = Host::with_lab(false, |_| {});
    let [first, _second, leaver, next, last] = [(); 5].map(|()| host.study(1, &series(), ENDLESS));
    assert_eq!(last.status(), json!({"stage": "waiting", "ahead": 2}));
    let left = json!({"stage": "done", "played": 0, "total": ENDLESS, "cut": "cancelled"});
    assert_eq!(leaver.cancel(), left);
    first.cancel();
    next.wait_for(1);
    assert_eq!(last.status(), json!({"stage": "waiting", "ahead": 0}));
}

#[test]
fn an_address_has_only_so_many_studies_at_once_and_in_an_hour() {
    let host = Host::with_lab(true, |it| (it.lab.open_per_address, it.lab.per_hour) = (1, 3));
    let _others = [2, 3].map(|client| host.study(client, &series(), ENDLESS));
    let own = host.study(1, &series(), 10);
    host.try_study(1, &series(), 10).is_refused(429, "too-many-studies");
    own.cancel();
    host.study(1, &series(), 10).cancel();
    host.try_study(1, &series(), 10).is_refused(429, "too-fast");
    host.study(4, &series(), 10);
}

#[test]
fn a_study_ends_at_the_time_limit_of_a_shared_server() {
    let brief = Duration::from_millis(2);
    let host = Host::with_lab(true, |it| (it.lab.time, it.idle) = (brief, brief));
    assert_eq!(host.study(1, &series(), ENDLESS).end()["cut"], "out-of-time");
}

#[test]
fn a_study_that_nobody_asks_about_gives_up_its_place() {
    let brief = Duration::from_millis(20);
    let host =
        Host::with_lab(false, |it| (it.lab.open, it.lab.unwatched, it.idle) = (1, brief, brief));
    let forgotten = host.study(1, &series(), ENDLESS);
    eventually(|| host.try_study(1, &series(), 1).status == 200);
    assert_eq!(forgotten.status()["cut"], "unwatched");
}

#[test]
fn the_findings_seen_longest_ago_make_room_for_new_ones() {
    let host = Host::with_lab(false, |it| it.lab.kept = 2);
    let finished = |host| {
        let study = Host::study(host, 1, &series(), 1);
        study.end();
        study
    };
    let [reread, unread] = [finished(&host), finished(&host)];
    reread.status();
    let all = [reread, unread, finished(&host)];
    assert_eq!(all.map(|it| it.file("report.json").status), [200, 404, 200]);

    let small = Host::with_lab(false, |it| it.lab.kept_bytes = 1);
    let all = [finished(&small), finished(&small)];
    assert_eq!(all.map(|it| it.file("report.json").status), [404, 200]);
}
