//! `edition pack`, `edition check` and `--edition`.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};

use crate::support::*;
use crate::workdir::Workdir;

fn answer(workdir: &Workdir, line: &str) -> Value {
    serde_json::from_str(&workdir.run(&format!("{line} --json")).unwrap()).unwrap()
}

#[test]
fn a_folder_and_its_zip_are_the_same_edition() {
    let workdir = Workdir::new();
    workdir.run("edition pack ford -o a.zip").unwrap();
    workdir.run("edition pack a.zip -o b.zip").unwrap();
    let [first, second] = ["a.zip", "b.zip"].map(|it| fs::read(workdir.path().join(it)).unwrap());
    assert!(first == second);
    let checked = answer(&workdir, "edition check a.zip");
    assert_eq!(checked, answer(&workdir, "edition check ford"));
    assert_eq!(checked["name"], "The Dragon’s Ford");
    assert_eq!(checked["armies"], json!(["brood", "kingdom"]));
    assert_eq!(checked["scenarios"], json!(["convoy", "ford", "king"]));
    assert_has(&workdir.run("edition pack ford -o a.zip").unwrap_err(), &["--force"]);
}

#[test]
fn its_armies_and_scenarios_are_the_defaults_and_go_by_their_ids() {
    let example = format!("{ROOT}/examples/edition");
    let said = |line: &str| {
        let Run { out, err, .. } = run(&[words(line), vec!["--edition", &example]].concat());
        out + &err
    };
    assert_has(&said("simulate --games 1"), &["The Convoy", "The Kingdom", "The Dragon’s Brood"]);
    assert_has(
        &said("tournament --scenario ford --games 1"),
        &["The Kingdom", "The Dragon’s Brood"],
    );
    assert_has(&said("army check brood --scenario king"), &["fits scenario “Kill the King”"]);
    assert_has(&said("army check brod"), &["The edition has: brood, kingdom."]);
    assert_has(&said("army print brood"), &["url(data:image/png;base64,"]);
    let both = run(&words("army check crown --rules a --edition b"));
    assert_eq!(both.status, 2);
    assert_has(&both.err, &["--edition or --rules, not both"]);
}

#[test]
fn a_fault_names_the_file_within_the_folder_and_nothing_is_packed() {
    let workdir = Workdir::new();
    copy_folder(&Path::new(ROOT).join("examples/edition"), &workdir.path().join("ford"));
    let army = "format = 1\nname = 'Few'\nunits = [{ front = ['rider', 'ridre'] }]";
    fs::write(workdir.path().join("ford/armies/few.toml"), army).unwrap();
    let said = workdir.run("edition pack ford -o a.zip").unwrap_err();
    assert_has(&said, &["few.toml:3: error:", "Did you mean “rider”?"]);
    assert!(!workdir.path().join("a.zip").exists());
}

#[cfg(unix)]
#[test]
fn a_link_in_the_folder_is_never_followed() {
    let workdir = Workdir::new();
    let at = |path: &str| workdir.path().join(path);
    fs::create_dir_all(at("mine/chapters")).unwrap();
    fs::create_dir(at("outside")).unwrap();
    fs::write(at("mine/ruleset.toml"), "format = 1").unwrap();
    fs::write(at("outside/diary.md"), "Private").unwrap();
    std::os::unix::fs::symlink(at("outside/diary.md"), at("mine/chapters/diary.md")).unwrap();
    std::os::unix::fs::symlink(at("outside"), at("mine/armies")).unwrap();
    let said = workdir.run("edition pack mine -o a.zip").unwrap_err();
    assert_has(&said, &["mine/armies: error: This is a link", "diary.md: error: This is a link"]);
}
