//! What holds for every file that any command writes.

use std::fs;
use std::path::Path;

use serde_json::Value;

use crate::support::*;
use crate::workdir::Workdir;

/// Each is followed by the name of its output.
const EVERY_OUTPUT: &[&str] = &[
    "judge position.toml --svg",
    "army print crown -o",
    "kit first-game -o",
    "bricks standard -o",
    "simulate --csv",
    "simulate --report",
    "simulate -o",
    "compare --set chapter.rear_bonus=3 -o",
    "sweep chapter.rear_bonus 2 3 -o",
    "tournament --armies crown horde -o",
    "merge a.json -o",
    "search --opponents crown -o",
    "profiles import table.csv -o",
    "profiles export",
    "edition pack ford -o",
    "schema army -o",
    "completions bash -o",
    "backup",
];

/// The code of the refusal, if there is one.
fn refusal(workdir: &Workdir, line: &str) -> Option<String> {
    let Run { status, out, err } = finish(workdir.command(line).unwrap().arg("--json"));
    let answer: Value = serde_json::from_str(&out).unwrap_or_else(|_| panic!("{line}: {err}"));
    (status != 0).then(|| answer["errors"][0]["code"].as_str().expect(&err).to_owned())
}

fn names(folder: &Path) -> Vec<String> {
    let names = folder.read_dir().unwrap().map(|it| it.unwrap().file_name().into_string());
    names.map(Result::unwrap).collect()
}

/// With `out/mine.csv`, alone in its folder.
fn workdir_with_a_file() -> (Workdir, std::path::PathBuf) {
    let workdir = Workdir::new();
    let file = workdir.path().join("out/mine.csv");
    fs::create_dir(workdir.path().join("out")).unwrap();
    fs::write(&file, "mine").unwrap();
    (workdir, file)
}

#[test]
fn no_command_that_writes_is_left_out() {
    for (path, command) in every_command() {
        let writes = command.get_arguments().any(|it| it.get_id() == "force");
        let listed = EVERY_OUTPUT.iter().any(|it| it.starts_with(&path));
        assert!(!writes || listed || path == "salvage", "add `{path}` to EVERY_OUTPUT");
    }
}

#[test]
fn a_file_is_replaced_only_by_force_and_refused_in_place_of_an_answer() {
    for line in EVERY_OUTPUT {
        let (workdir, file) = workdir_with_a_file();
        assert_eq!(refusal(&workdir, &format!("{line} out/mine.csv")).unwrap(), "file-exists");
        assert_eq!(fs::read(&file).unwrap(), b"mine", "{line}");
        let nowhere = if *line == "backup" { "backup-failed" } else { "cannot-write" };
        assert_eq!(refusal(&workdir, &format!("{line} nowhere/mine.csv")).unwrap(), nowhere);
        assert_eq!(refusal(&workdir, &format!("{line} out/mine.csv --force")), None);
        assert!(fs::read(&file).unwrap().len() > 50, "{line}");
        assert_eq!(names(file.parent().unwrap()), ["mine.csv"], "{line}");
    }
}

#[cfg(unix)]
#[test]
fn a_write_that_fails_leaves_the_old_file_and_nothing_beside_it() {
    for line in EVERY_OUTPUT {
        let (workdir, file) = workdir_with_a_file();
        let command = workdir.command(&format!("{line} out/mine.csv --force")).unwrap();
        let mut limited = std::process::Command::new("sh");
        limited.args(["-c", "trap '' XFSZ; ulimit -f 0; exec \"$@\"", "sh"]);
        limited.arg(command.get_program()).args(command.get_args()).current_dir(workdir.path());
        assert_eq!(finish(&mut limited).status, 1, "{line}");
        assert_eq!(fs::read(&file).unwrap(), b"mine", "{line}");
        assert_eq!(names(file.parent().unwrap()), ["mine.csv"], "{line}");
    }
}

#[test]
fn force_replaces_an_input_only_with_a_newer_version_of_it() {
    for line in [
        "army print mine.toml -o ./mine.toml",
        "judge position.toml --svg position.toml",
        "simulate --rules mine.toml --csv mine.toml",
        "search --scenario mine.toml -o mine.toml",
        "merge a.json --report a.json",
        "profiles import table.csv -o table.csv",
        "backup battles.sqlite",
        "salvage .",
    ] {
        assert_eq!(refusal(&Workdir::new(), &format!("{line} --force")).unwrap(), "file-exists");
    }
    let workdir = Workdir::new();
    assert_eq!(refusal(&workdir, "merge a.json b.json -o a.json --force"), None);
    assert_has(&workdir.run("merge a.json --json").unwrap(), &["\"games\":4"]);
    for (rules, start) in [("mine.toml", "format = 1"), ("mine.json", "{")] {
        fs::write(workdir.path().join(rules), "format = 1\nchapter.rear_bonus = 5").unwrap();
        workdir
            .run(&format!("profiles import table.csv --rules {rules} -o {rules} --force"))
            .unwrap();
        let written = fs::read_to_string(workdir.path().join(rules)).unwrap();
        assert!(written.starts_with(start), "{written}");
        assert_has(&written, &["rear_bonus", "Imp", "swordsman"]);
        workdir.run(&format!("army check crown --rules {rules}")).unwrap();
    }
}

#[cfg(unix)]
#[test]
fn a_link_is_followed_and_permissions_are_kept() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let (workdir, file) = workdir_with_a_file();
    let mode = |path: &Path| path.metadata().unwrap().permissions().mode() & 0o777;
    let usual = mode(&file);
    fs::set_permissions(&file, fs::Permissions::from_mode(0o640)).unwrap();
    symlink("out/mine.csv", workdir.path().join("link")).unwrap();
    symlink("out/new", workdir.path().join("ahead")).unwrap();
    assert_eq!(refusal(&workdir, "simulate --csv ahead --report out/new").unwrap(), "same-output");
    workdir.run("simulate --csv link -o ahead --force").unwrap();
    assert!(workdir.path().join("link").is_symlink() && workdir.path().join("ahead").is_symlink());
    assert_has(&fs::read_to_string(&file).unwrap(), &["battle,contest"]);
    assert_eq!([mode(&file), mode(&workdir.path().join("out/new"))], [0o640, usual]);
    workdir.run("backup link --force").unwrap();
    assert_eq!(mode(&file), 0o600, "it holds the seeds");
}

#[cfg(unix)]
#[test]
fn a_device_needs_no_force_and_stays_what_it_is() {
    assert_eq!(json(&words("simulate --games 1 --csv /dev/null -o /dev/null")).0, 0);
    let led = Scratch::of("");
    let mut command = program(&words("simulate --games 1 --json --csv /dev/stdout"));
    assert_eq!(finish(command.stdout(fs::File::create(led.path()).unwrap())).status, 0);
    assert_has(&fs::read_to_string(led.path()).unwrap(), &["battle,contest", "\"games\":1"]);
}

#[test]
fn a_database_is_not_put_beside_another_ones_log() {
    let (workdir, file) = workdir_with_a_file();
    fs::write(file.with_extension("csv-wal"), "log").unwrap();
    assert_eq!(refusal(&workdir, "backup out/mine.csv --force").unwrap(), "file-exists");
}

#[test]
fn a_salvage_replaces_an_earlier_one_only_by_force() {
    let workdir = Workdir::new();
    assert_eq!(refusal(&workdir, "salvage saved"), None);
    assert_eq!(refusal(&workdir, "salvage saved").unwrap(), "file-exists");
    assert_eq!(refusal(&workdir, "salvage saved --force"), None);
}
