//! Running the program.

use std::process::Command;

use serde_json::Value;
use tempfile::NamedTempFile;

pub struct Run {
    pub status: i32,
    pub out: String,
    pub err: String,
}

/// The program in the cases' folder, with an English locale and no colours.
pub fn program(args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_brick-conquest"));
    command.current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cases"));
    command.args(args).env_remove("LANGUAGE").env_remove("CLICOLOR_FORCE").env("LC_ALL", "C");
    command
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
