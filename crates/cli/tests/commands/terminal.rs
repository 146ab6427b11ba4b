//! Pipes, colours, and the system's errors.

use std::io::PipeWriter;

use crate::support::*;
use crate::workdir::{EVERY_ANSWER, Workdir};

fn closed_pipe() -> PipeWriter {
    std::io::pipe().unwrap().1
}

#[test]
fn a_closed_pipe_ends_every_command_quietly() {
    let rows = cfg!(unix).then_some("simulate --csv=/dev/stdout");
    let more = ["--help", "--version", "army check crown --json"].into_iter().chain(rows);
    for line in EVERY_ANSWER.iter().copied().chain(more) {
        let workdir = Workdir::new();
        let Run { status, err, .. } = finish(workdir.command(line).unwrap().stdout(closed_pipe()));
        assert_eq!((status, err.as_str()), (0, ""), "{line}");
    }
}

#[test]
fn the_status_is_the_same_with_nowhere_to_complain() {
    let folder = tempfile::tempdir().unwrap();
    for (line, status) in [
        ("simulate --games 1 --report noted.html", 0),
        ("judge missing.toml", 1),
        ("judge missing.toml --json", 1),
        ("jugde", 2),
        ("army", 2),
    ] {
        let mut command = program(&words(line));
        command.current_dir(&folder).stdout(closed_pipe()).stderr(closed_pipe());
        assert_eq!(finish(&mut command).status, status, "{line}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn colour_is_for_a_terminal_and_no_color_always_turns_it_off() {
    for line in ["--help", "army check crown", "judge missing.toml"] {
        let coloured = |Run { out, err, .. }| (out + &err).contains("\u{1b}[1m");
        let on_terminal = |settings: &[(&str, &str)]| {
            let typed = format!("'{}' {line}", env!("CARGO_BIN_EXE_brick-conquest"));
            let mut script = std::process::Command::new("script");
            isolate(&mut script).args(["-qc", &typed, "/dev/null"]).env("TERM", "xterm");
            coloured(finish(script.envs(settings.iter().copied())))
        };
        assert!(on_terminal(&[]), "{line}");
        assert!(!on_terminal(&[("NO_COLOR", "1")]), "{line}");
        assert!(!on_terminal(&[("NO_COLOR", "1"), ("CLICOLOR_FORCE", "1")]), "{line}");
        assert!(!coloured(finish(program(&words(line)).env("TERM", "xterm"))), "{line}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error() {
    for line in ["army check crown --json", "--help"] {
        let full = std::fs::File::create("/dev/full").unwrap();
        let Run { status, err, .. } = finish(program(&words(line)).stdout(full));
        assert_eq!(status, 1);
        assert_has(&err, &["the disk is full"]);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn the_systems_errors_are_worded_in_russian() {
    for (line, cause) in [
        ("army print crown -o /dev/full", "на диске нет места"),
        ("army print crown -o nowhere/crown.html", "нет такого файла или папки"),
        ("army print crown -o armies", "Это папка"),
        ("judge armies/pair.toml/position.toml", "часть пути — файл"),
        ("serve --listen 127.0.0.1:0 --data armies/pair.toml/data", "часть пути — файл"),
    ] {
        let Run { status, err, .. } = run(&[words(line), vec!["--lang=ru"]].concat());
        assert_eq!(status, 1, "{line}");
        assert_has(&err, &[cause]);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_file_that_fails_after_the_battles_does_not_cost_the_answer() {
    for flag in ["--csv", "--report"] {
        let Run { status, out, err } = run(&["simulate", "--games=1", "--json", flag, "/dev/full"]);
        let answer: serde_json::Value = serde_json::from_str(&out).unwrap();
        assert_eq!((status, answer["games"].as_u64()), (1, Some(1)));
        assert_has(&err, &["/dev/full: error:"]);
    }
}
