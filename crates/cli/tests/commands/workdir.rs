//! Running a command as a manual writes it: in a scratch folder that is given the files it reads,
//! with few and short battles, and with a server on a free loopback port.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

use clap::CommandFactory;
use tempfile::TempDir;

use crate::arguments::Arguments;
use crate::support::*;

/// Each command that answers and ends, in each of the forms that its answer takes.
pub const EVERY_ANSWER: &[&str] = &[
    "judge position.toml",
    "army check mine.toml",
    "army print crown",
    "army print crown -o crown.html",
    "kit standard",
    "kit first-game -o first.html",
    "bricks standard -o table.csv",
    "simulate",
    "compare --set chapter.rear_bonus=3",
    "sweep chapter.rear_bonus 2 3",
    "tournament --armies crown horde",
    "merge a.json",
    "campaign simulate legends --bot squire",
    "costs",
    "costs --formula",
    "search --opponents crown",
    "replay battle.json",
    "profiles import profiles.csv --alone",
    "profiles export profiles.csv",
    "edition pack examples/edition -o ford.zip",
    "edition check ford.zip",
    "schema army",
    "backup copy.sqlite",
    "salvage saved",
    "completions bash",
    "completions bash -o script.bash",
];

const ARMY: &str = r#"format = 1
name = "NAME"
[[units]]
front = ["swordsman", "swordsman"]
rear = ["archer", "archer"]
attached = { profile = "captain", post = "left", gap = 0.5 }"#;
const POSITION: &str = include_str!("position.toml");
const RECORD: &str = include_str!("../../../files/tests/samples/record.json");
const RULES: &str = "format = 1\nchapter.rear_bonus = 3";
const SCENARIO: &str = "format = 1\nname = 'Meadow'";
const TABLE: &str = "name,speed\nImp,2.5";

pub struct Workdir(TempDir);

impl Workdir {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    /// Runs what follows the program's name, which may end in `> FILE`. A server is only started.
    pub fn run(&self, line: &str) -> Result<String, String> {
        let (line, file) = line.split_once('>').map_or((line, None), |(a, b)| (a, Some(b.trim())));
        let mut command = self.command(line)?;
        if command.get_args().any(|it| it == "--listen") {
            let (mut server, said) = Serving::start(command.stderr(Stdio::piped()));
            let complaint = || std::io::read_to_string(server.0.stderr.take().unwrap()).unwrap();
            return Some(said).filter(|it| !it.is_empty()).ok_or_else(complaint);
        }
        let Run { status, out, err } = finish(&mut command);
        if status != 0 {
            return Err(format!("status {status}: {err}{out}"));
        }
        if let Some(file) = file {
            fs::write(self.path().join(file.rsplit('/').next().unwrap()), &out).unwrap();
        }
        Ok(out)
    }

    pub fn command(&self, line: &str) -> Result<Command, String> {
        let words = shlex::split(line).ok_or("a quote is not closed")?;
        let mut words: Vec<_> = words.into_iter().map(kept_inside).collect();
        if words.is_empty() {
            words.push("serve".into());
        }
        match Arguments::command().no_binary_name(true).try_get_matches_from(&words) {
            Ok(matches) => self.prepare(&mut words, &matches),
            Err(error) if error.use_stderr() => return Err(error.to_string()),
            Err(_) => {}
        }
        let mut command = program(&[]);
        command.args(words).current_dir(self.path());
        Ok(command)
    }

    fn prepare(&self, words: &mut Vec<String>, mut matches: &clap::ArgMatches) {
        let mut command = Arguments::command();
        while let Some((name, inner)) = matches.subcommand() {
            (command, matches) = (command.find_subcommand(name).unwrap().clone(), inner);
        }
        for argument in command.get_arguments() {
            let id = argument.get_id().as_str();
            for (index, name) in matches.get_raw(id).into_iter().flatten().enumerate() {
                self.supply(id, index, name.to_str().unwrap());
            }
            match argument.get_long() {
                Some("games") => replace(words, "--games", "2"),
                Some("set") => words.extend(["--set".into(), "battle.rounds=1".into()]),
                Some("listen") => replace(words, "--listen", "127.0.0.1:0"),
                Some("data") => replace(words, "--data", "."),
                _ => {}
            }
        }
        words.retain(|it| it != "--open");
    }

    /// Makes the file that an argument reads, unless an earlier command did.
    fn supply(&self, argument: &str, index: usize, name: &str) {
        if argument == "backup_file" {
            self.run("serve").unwrap();
        }
        if argument == "new_folder" {
            let sample = Path::new(ROOT).join("crates/server/tests/samples/version-1.sqlite");
            fs::copy(sample, self.path().join("battles.sqlite")).unwrap();
        }
        let (path, in_repository) = (self.path().join(name), Path::new(ROOT).join(name));
        if ["edition", "folder", "checked"].contains(&argument) && !path.exists() {
            return self.supply_edition(&path);
        }
        if path.exists() || path.extension().is_none() {
            return;
        }
        let content = match argument {
            _ if name.contains('/') && in_repository.is_file() => {
                fs::read_to_string(in_repository).unwrap()
            }
            "army" | "armies" | "b_army" | "blue_army" | "red_army" | "trial" | "opponent"
            | "opponents" => ARMY.replace("NAME", name),
            "rules" | "b_rules" => RULES.into(),
            "scenario" | "limits" => SCENARIO.into(),
            "position" => POSITION.into(),
            "record" => RECORD.into(),
            "table" => TABLE.into(),
            "results" => self.run(&format!("simulate --json --from {index}00")).unwrap(),
            _ => return,
        };
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
    }

    /// The example, as a zip or as a folder, or the edition that the page on campaigns shows.
    fn supply_edition(&self, path: &Path) {
        let example = Path::new(ROOT).join("examples/edition");
        if path.ends_with("tale") {
            let page = fs::read_to_string(Path::new(ROOT).join("docs/campaigns.md")).unwrap();
            let campaign = page.split("```toml\n").nth(1).and_then(|it| it.split("```").next());
            fs::create_dir_all(path.join("campaigns")).unwrap();
            fs::write(path.join("campaigns/debt.toml"), campaign.unwrap()).unwrap();
            fs::write(path.join("ruleset.toml"), "format = 1").unwrap();
        } else if path.extension().is_some() {
            let [from, to] = [&example, path].map(|it| it.to_str().unwrap());
            assert_eq!(run(&["edition", "pack", from, "-o", to]).err, "");
        } else {
            copy_folder(&example, path);
        }
    }
}

/// A path that leads out of the folder keeps only its last part.
fn kept_inside(word: String) -> String {
    let leads_out = word.starts_with(['/', '~', '$']) || word.contains("../");
    if leads_out { word.rsplit('/').next().unwrap().to_owned() } else { word }
}

fn replace(words: &mut Vec<String>, flag: &str, value: &str) {
    if let Some(at) = words.iter().position(|it| it == flag) {
        words.drain(at..at + 2);
    }
    words.retain(|it| !it.starts_with(&format!("{flag}=")));
    words.extend([flag.into(), value.into()]);
}

#[test]
fn no_command_is_left_out_of_every_answer() {
    for (path, command) in every_command() {
        let listed = EVERY_ANSWER.iter().any(|it| it.starts_with(&path));
        assert!(listed || command.get_name() == "serve", "add `{path}` to EVERY_ANSWER");
    }
}
