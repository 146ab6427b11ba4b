//! A record's file: writing it, and reading it with each fault on its line.

use brick_rules::Battle;
use brick_text::{Args, Names, Problem};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::Record;
use super::checksum::checksum;
use crate::FORMAT;
use crate::input::{Lines, MOST_LETTERS, check_format, clipped, problem, utf8_text};
use crate::start::battle_of;

#[derive(Deserialize)]
struct Version {
    format: Option<f64>,
}

/// The parts still as text, so that each fault can be given its step and line.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Parts<'a> {
    #[serde(rename = "format")]
    _format: f64,
    #[serde(borrow)]
    setup: &'a RawValue,
    names: &'a RawValue,
    steps: Vec<&'a RawValue>,
    dice: Option<&'a RawValue>,
    play: Option<&'a RawValue>,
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
        let checksum = checksum(whole);
        format!(
            "{{\n\"format\": {FORMAT},\n\"setup\": {setup},\n\"names\": {names},\n\"steps\": [\n{steps}\n],\n\
             \"dice\": {dice},\n{play}\"checksum\": \"{checksum}\"\n}}\n"
        )
    }

    /// Reads a record and checks that it replays, that its dice are those pledged, and that it is
    /// as it was written.
    pub fn read(bytes: &[u8]) -> Result<Self, Vec<Problem>> {
        let one = |problem| vec![problem];
        let text = utf8_text(bytes, Self::MOST_BYTES).map_err(one)?;
        let unreadable = |error| one(damaged(&error, 1));
        let version: Version = serde_json::from_str(&text).map_err(unreadable)?;
        check_format(version.format).map_err(one)?;
        let parts: Parts = serde_json::from_str(&text).map_err(unreadable)?;
        let source = Source { text: &text, lines: Lines::of(&text) };
        let steps = parts.steps.iter().map(|step| source.read(step));
        let record = Self {
            setup: source.read(parts.setup).map_err(one)?,
            names: source.read(parts.names).map_err(one)?,
            steps: steps.collect::<Result<_, _>>().map_err(one)?,
            dice: parts.dice.map_or(Ok(Vec::new()), |it| source.read(it)).map_err(one)?,
            play: parts.play.map(|it| source.read(it)).transpose().map_err(one)?,
        };
        check_lengths(&record.names).map_err(|it| source.place(parts.names, one(it)))?;
        let mut battle = battle_of(&record.setup, &record.names)
            .map_err(|problems| source.place(parts.setup, problems))?;
        let unnamed = record.name_problems(&battle);
        if !unnamed.is_empty() {
            return Err(source.place(parts.names, unnamed));
        }
        let played = record.play_on(&mut battle);
        played.map_err(|(step, problem)| source.place(parts.steps[step], one(problem)))?;
        let line = parts.dice.map(|part| source.line_of(part));
        record.audit().map_err(|problem| one(Problem { line, ..problem }))?;
        // Last, since the other checks can say where the damage is.
        if parts.checksum != Some(checksum(serde_json::from_str(&text).map_err(unreadable)?)) {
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

fn check_lengths(Names { title, sides, units, profiles, figures }: &Names) -> Result<(), Problem> {
    let texts = [title].into_iter().chain(sides).chain(units);
    let texts = texts.chain(profiles.iter().map(|it| &it.name)).flat_map(|it| [&it.en, &it.ru]);
    let ids = profiles.iter().flat_map(|it| [&it.id, &it.look]).chain(figures);
    let count = texts.chain(ids).map(|it| it.chars().count()).max().unwrap_or(0);
    if count > MOST_LETTERS {
        let args = Args::new().word("key", "names").count("count", count);
        return Err(problem("too-long", &args.count("most", MOST_LETTERS)));
    }
    Ok(())
}

struct Source<'a> {
    text: &'a str,
    lines: Lines,
}

impl Source<'_> {
    fn line_of(&self, part: &RawValue) -> usize {
        self.lines.at(part.get().as_ptr().addr() - self.text.as_ptr().addr())
    }

    fn read<T: DeserializeOwned>(&self, part: &RawValue) -> Result<T, Problem> {
        serde_json::from_str(part.get()).map_err(|error| damaged(&error, self.line_of(part)))
    }

    fn place(&self, part: &RawValue, problems: Vec<Problem>) -> Vec<Problem> {
        let line = Some(self.line_of(part));
        problems.into_iter().map(|problem| Problem { line, ..problem }).collect()
    }
}

fn damaged(error: &serde_json::Error, first_line: usize) -> Problem {
    let detail = error.to_string();
    // Serde words its errors in English, with the name that they concern in backticks.
    let cause = match detail.split_once(" `") {
        _ if error.is_syntax() => "syntax",
        Some(("missing field", _)) => "missing",
        Some(("unknown field" | "unknown variant", _)) => "unknown",
        Some(("duplicate field", _)) => "duplicate",
        _ => "value",
    };
    let name = clipped(detail.split('`').nth(1).unwrap_or_default());
    let args = Args::new().word("cause", cause).word("name", name);
    let code = if error.is_eof() { "record-cut-short" } else { "not-a-record" };
    Problem { line: Some(first_line + error.line().saturating_sub(1)), ..problem(code, &args) }
}
