//! Running the program.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};

use clap::CommandFactory;
use serde_json::Value;
use tempfile::NamedTempFile;

use crate::arguments::Arguments;

pub const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");

pub struct Run {
    pub status: i32,
    pub out: String,
    pub err: String,
}

/// The program in the cases' folder, with an English locale, no colours and no browser.
pub fn program(args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_brick-conquest"));
    command.current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cases"));
    isolate(command.args(args));
    command
}

pub fn isolate(command: &mut Command) -> &mut Command {
    let settings = "LANGUAGE CLICOLOR CLICOLOR_FORCE NO_COLOR BROWSER DISPLAY WAYLAND_DISPLAY \
                    WSL_DISTRO_NAME";
    settings.split(' ').fold(command, Command::env_remove).env("LC_ALL", "C")
}

pub fn words(line: &str) -> Vec<&str> {
    line.split_whitespace().collect()
}

/// The program and each of its commands, with the words that lead to it, such as `army check`.
pub fn every_command() -> Vec<(String, clap::Command)> {
    let mut program = Arguments::command().disable_help_subcommand(true);
    program.build();
    let (mut found, mut next) = (vec![(String::new(), program)], 0);
    while let Some((path, command)) = found.get(next).cloned() {
        let path_of = |it: &clap::Command| format!("{path} {}", it.get_name()).trim().to_owned();
        found.extend(command.get_subcommands().map(|it| (path_of(it), it.clone())));
        next += 1;
    }
    found
}

/// A server that lasts as long as the value.
pub struct Serving(pub Child);

impl Serving {
    /// Also gives the first line that it prints.
    pub fn start(command: &mut Command) -> (Self, String) {
        let mut server = Self(command.stdout(Stdio::piped()).spawn().unwrap());
        let mut line = String::new();
        BufReader::new(server.0.stdout.take().unwrap()).read_line(&mut line).unwrap();
        (server, line.trim_end().to_owned())
    }
}

impl Drop for Serving {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

pub fn finish(command: &mut Command) -> Run {
    let done = command.output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { status: done.status.code().unwrap(), out: text(done.stdout), err: text(done.stderr) }
}

pub fn run(args: &[&str]) -> Run {
    finish(&mut program(args))
}

/// The exit status and the one JSON document, which is all that may be printed.
pub fn json(args: &[&str]) -> (i32, Value) {
    let Run { status, out, err } = run(&[args, &["--json"]].concat());
    assert_eq!(err, "", "{args:?}");
    (status, serde_json::from_str(&out).unwrap())
}

/// The readable answer of a command that succeeds, with runs of spaces made one.
pub fn page(args: &[&str], lang: &str) -> String {
    let Run { status, out, err } = run(&[args, &["--lang", lang]].concat());
    assert_eq!((status, err.as_str()), (0, ""), "{args:?}");
    out.split(' ').filter(|it| !it.is_empty()).collect::<Vec<_>>().join(" ")
}

#[track_caller]
pub fn assert_has(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "no {part:?} in:\n{text}");
    }
}

/// A file that lasts as long as the value.
pub struct Scratch(NamedTempFile);

impl Scratch {
    pub fn of(content: &str) -> Self {
        let file = NamedTempFile::new().unwrap();
        std::fs::write(&file, content).unwrap();
        Self(file)
    }

    pub fn path(&self) -> &str {
        self.0.path().to_str().unwrap()
    }
}

pub fn copy_folder(from: &Path, to: &Path) {
    for entry in walkdir::WalkDir::new(from).into_iter().map(Result::unwrap) {
        let copy = to.join(entry.path().strip_prefix(from).unwrap());
        if entry.file_type().is_dir() {
            std::fs::create_dir_all(copy).unwrap();
        } else {
            std::fs::copy(entry.path(), copy).unwrap();
        }
    }
}
