//! `compare`, `sweep`, `tournament` and `merge`, and what they share with `simulate`.

use std::fs;

use serde_json::{Value, json};

use crate::support::{self, *};

fn answer(args: &[&str]) -> Value {
    let (status, mut answer) = support::json(args);
    assert_eq!(status, 0, "{answer}");
    answer.as_object_mut().unwrap().remove("seconds").unwrap();
    answer
}

#[test]
fn a_comparison_changes_only_b() {
    let line = "compare --games 1 --set chapter.rear_bonus=7 --set Profiles.Archer.shot.range=9 --b-army marches";
    let found = answer(&words(line));
    let [a, b] = [0, 1].map(|it| &found["study"]["contests"][it]);
    let range = |it: &Value| it["setup"]["profiles"].to_string().contains("\"range\":9.0");
    let bonus = |it: &Value| it["setup"]["rules"]["chapter"]["rear_bonus"] == 7;
    assert_eq!([bonus(a), range(a), bonus(b), range(b)], [false, false, true, true]);
    assert_eq!([&b["armies"][0]["en"], &b["armies"][1]["en"]], ["Marches", "Crown"]);
    assert_eq!(found["games"], 3);
}

#[test]
fn every_study_is_readable_and_says_who_played() {
    for (line, english, russian) in [
        ("compare --set shooting.height=2", "No detectable difference", "Разница не обнаружена"),
        ("sweep shooting.cover -1 0", "into cover -1 0", "Перебор значений"),
        ("tournament --bots squire random", "Each against each", "Каждый с каждым"),
    ] {
        let rules = Scratch::of("format = 1\nbattle = { rounds = 1 }");
        let args = [words(line), vec!["--games", "2", "--rules", rules.path()]].concat();
        assert_has(&page(&args, "en"), &[english, "not human results"]);
        assert_has(&page(&args, "ru"), &[russian, "Играли боты: оруженосец"]);
    }
}

#[test]
fn saved_answers_merge_to_one_run_with_its_report() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name| folder.path().join(name).to_str().unwrap().to_owned();
    let (direct, merged, csv) = (path("direct.html"), path("merged.html"), path("rows.csv"));
    let part = |range| Scratch::of(&answer(&words(&format!("simulate {range}"))).to_string());
    let (first, second) = (part("--games 2"), part("--games 1 --from 2"));
    let link = ["--game-url", "http://localhost:9000/"];
    let whole =
        [&words("simulate --games 3 --csv")[..], &[&csv, "--report", &direct], &link].concat();
    let joined = [&["merge", second.path(), first.path(), "--report", &merged][..], &link].concat();
    assert_eq!(answer(&joined), answer(&whole));
    let [direct, merged, csv] = [direct, merged, csv].map(|it| fs::read_to_string(it).unwrap());
    assert!(direct == merged && direct.contains("href=\"http://localhost:9000/replay#"));
    assert_eq!(csv.lines().count(), 4);

    let (status, twice) = support::json(&["merge", first.path(), first.path()]);
    assert_eq!((status, &twice["errors"][0]["code"]), (1, &json!("seeds-overlap")));
}

#[test]
fn bad_flags_are_refused_with_the_cause_before_anything_is_played() {
    for (line, status, cause) in [
        ("compare", 2, "--set"),
        ("compare --set rear_bonus", 2, "a key and a value"),
        ("compare --set rear_bonus=3", 1, "“chapter.rear_bonus”?"),
        ("compare --set chapter.rear_bonsu=3", 1, "“rear_bonus”?"),
        ("compare --set profiles.archr.attack=1", 1, "“archer”?"),
        ("compare --set archer.attack=1", 1, "“profiles.archer.attack”?"),
        ("compare --set battle.rounds=0", 1, "--set battle.rounds=0: error"),
        ("compare --set profiles.swordsman.points=999", 1, "crown: error"),
        ("sweep chapter.cohesion 1 x", 2, "needs a number"),
        ("sweep chapter.cohesion 1 4 --step 0", 1, "from 2 to 25"),
        ("sweep chapter.rear_bonus 1 2 --step 0.5", 1, "1.5"),
        ("tournament --armies crown", 1, "not 1"),
        ("tournament --armies crown crown", 1, "entered twice"),
        ("simulate --from -1", 2, "from 0"),
        ("simulate --from 18446744073709551615", 1, "beyond the last"),
        ("simulate --game-url javascript:x", 2, "address"),
        ("simulate --games 99999999 --report nowhere/x.html", 1, "cannot be written"),
        ("simulate --csv x --report x", 1, "the same file"),
        ("merge armies/pair.toml", 1, "not the lab’s results"),
    ] {
        let run = run(&words(line));
        assert_eq!((run.status, run.out.as_str()), (status, ""), "{line}");
        assert_has(&run.err, &[cause]);
    }
}

#[cfg(unix)]
#[test]
fn ctrl_c_prints_what_was_played() {
    use std::io::{BufRead, BufReader, Read};
    use std::process::{Command, Stdio};

    let line =
        "compare --set battle.rounds=1 --bot random --games 99999999 --json --csv /dev/stderr";
    let mut command = program(&words(line));
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let (mut rows, mut rest) = (BufReader::new(child.stderr.take().unwrap()), String::new());
    // The headings and a row show that it is under way.
    assert_eq!(rows.by_ref().lines().take(2).count(), 2);
    assert!(
        Command::new("kill").args(["-INT", &child.id().to_string()]).status().unwrap().success()
    );
    let drained = std::thread::spawn(move || rows.read_to_string(&mut rest).map(|_| rest));
    let ended = child.wait_with_output().unwrap();
    let found: Value = serde_json::from_slice(&ended.stdout).unwrap();
    let end = found["seeds"][0][1].as_u64().unwrap();
    assert!(ended.status.success() && end > 0 && found["games"] == 2 * end);
    assert_has(&drained.join().unwrap().unwrap(), &[&format!("--from {end} ")]);
}
