//! A record's file: writing it, and reading it with each fault on its line.

use brick_rules::{Battle, Setup};
use brick_text::{Args, Names, Problem};
use jsonc_parser::errors::ParseErrorKind::{UnterminatedArray, UnterminatedObject};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::checksum::checksum;
use super::{Play, Pledge, Record, Step};
use crate::FORMAT;
use crate::input::{Damage, MOST_LETTERS, Node, Source, Typed, Value};
use crate::input::{check_format, problem, unfenced, utf8_text};
use crate::start::battle_of;

/// A battle and all that happened in it.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct RecordFile {
    #[serde(rename = "format")]
    #[schemars(extend("const" = FORMAT))]
    _format: u32,
    setup: Setup,
    names: Names,
    steps: Vec<Step>,
    dice: Option<Vec<Pledge>>,
    play: Option<Play>,
    #[schemars(required)]
    checksum: Option<String>,
}

impl Record {
    /// The largest record file.
    pub const MOST_BYTES: usize = 32 << 20;

    /// As JSON, a step to a line.
    pub fn write(&self) -> String {
        fn json(part: &impl Serialize) -> String {
            serde_json::to_string(part).expect("a record has no map with unusual keys")
        }
        let (setup, names, dice) = (json(&self.setup), json(&self.names), json(&self.dice));
        let steps = self.steps.iter().map(json).collect::<Vec<_>>().join(",\n");
        let play = self.play.as_ref().map(|it| format!("\"play\": {},\n", json(it)));
        let play = play.unwrap_or_default();
        let mut whole = serde_json::json!(self);
        whole["format"] = FORMAT.into();
        let checksum = checksum(&whole);
        format!(
            "{{\n\"format\": {FORMAT},\n\"setup\": {setup},\n\"names\": {names},\n\"steps\": [\n{steps}\n],\n\
             \"dice\": {dice},\n{play}\"checksum\": \"{checksum}\"\n}}\n"
        )
    }

    /// Reads a record and checks that it replays, that its dice are those pledged, and that it is
    /// as it was written.
    pub fn read(bytes: &[u8]) -> Result<Self, Vec<Problem>> {
        let one = |problem| vec![problem];
        let mut tree = parse(&utf8_text(bytes, Self::MOST_BYTES).map_err(one)?).map_err(one)?;
        match (&tree.value, tree.get("format").map(|it| &it.value)) {
            (_, Some(Value::Number(version))) => check_format(Some(*version)).map_err(one)?,
            (Value::Table(_), None | Some(Value::Null)) => check_format(None).map_err(one)?,
            _ => {}
        }
        let RecordFile { setup, names, steps, dice, play, checksum: given, .. } =
            RecordFile::deserialize(Typed(&tree)).map_err(|it| one(damaged(it)))?;
        let record = Self { setup, names, steps, dice: dice.unwrap_or_default(), play };
        let at = |path: &str, problems: Vec<Problem>| -> Vec<_> {
            let line = tree.get(path).map(|it| it.line);
            problems.into_iter().map(|problem| Problem { line, ..problem }).collect()
        };
        check_lengths(&record.names).map_err(|it| at("names", one(it)))?;
        let mut battle = battle_of(&record.setup, &record.names).map_err(|all| at("setup", all))?;
        let unnamed = record.name_problems(&battle);
        if !unnamed.is_empty() {
            return Err(at("names", unnamed));
        }
        record.play_on(&mut battle).map_err(|(step, it)| at(&format!("steps.{step}"), one(it)))?;
        record.audit().map_err(|it| at("dice", one(it)))?;
        // Last, since the other checks can say where the damage is.
        tree.remove("checksum");
        if given != Some(checksum(&tree)) {
            return Err(one(problem("record-altered", &Args::new())));
        }
        Ok(record)
    }

    fn name_problems(&self, battle: &Battle) -> Vec<Problem> {
        let Names { units, profiles, figures, .. } = &self.names;
        let lists = [
            ("units", units.len(), battle.unit_ids().count()),
            ("profiles", profiles.len(), self.setup.profiles.len()),
            (
                "figures",
                figures.len(),
                if figures.is_empty() { 0 } else { battle.figure_ids().count() },
            ),
        ];
        let uneven = lists.into_iter().filter(|(_, count, needed)| count != needed);
        let worded = uneven.map(|(key, count, needed)| {
            let args = Args::new().word("key", key).count("count", count).count("needed", needed);
            problem("names-do-not-match", &args)
        });
        worded.collect()
    }
}

fn check_lengths(names: &Names) -> Result<(), Problem> {
    let Names { title, sides, units, profiles, figures, edition } = names;
    let texts =
        [title].into_iter().chain(sides).chain(units).chain(edition.iter().map(|it| &it.name));
    let texts = texts.chain(profiles.iter().map(|it| &it.name)).flat_map(|it| [&it.en, &it.ru]);
    let ids = profiles.iter().flat_map(|it| [&it.id, &it.look].into_iter().chain(&it.picture));
    let ids = ids.chain(figures);
    let count = texts.chain(ids).map(|it| it.chars().count()).max().unwrap_or(0);
    if count > MOST_LETTERS {
        let args = Args::new().word("key", "names").count("count", count);
        return Err(problem("too-long", &args.count("most", MOST_LETTERS)));
    }
    Ok(())
}

fn parse(text: &str) -> Result<Node, Problem> {
    let text = unfenced(text);
    Source::of(&text).json(|error| {
        let is_open = matches!(error.kind(), UnterminatedArray | UnterminatedObject);
        let is_last = !text.get(error.range().end..).is_some_and(|it| it.contains('}'));
        if (is_open || is_last) && text.trim_start().starts_with('{') {
            let line = Some(text.trim_end().lines().count());
            return Problem { line, ..problem("record-cut-short", &Args::new()) };
        }
        damaged(Damage { cause: "syntax", line: Some(error.line_display()), ..Damage::default() })
    })
}

fn damaged(Damage { cause, name, line, .. }: Damage) -> Problem {
    Problem {
        line,
        ..problem("not-a-record", &Args::new().word("cause", cause).word("name", name))
    }
}
