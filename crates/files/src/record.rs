//! A record: a battle's setup, its names and all that happened.

use brick_rules::{Battle, Event, Order, Setup, Side};
use brick_text::{Args, Names, Problem};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::input::{Lines, MOST_LETTERS, check_format, decode, problem};
use crate::start::battle_of;
use crate::{FORMAT, Pledge};

/// A whole or unfinished battle. It holds its own rules and profiles, so it outlives the ruleset.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Record {
    /// What it started from.
    pub setup: Setup,
    /// What its things are called.
    pub names: Names,
    /// The first is what [`Battle::begin`] logged; each of the rest is one order.
    pub steps: Vec<Step>,
    /// Where its dice came from, if anyone vouches for them.
    pub dice: Vec<Pledge>,
}

/// An order and what came of it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Step {
    /// Who gave it; nobody for the first step.
    pub side: Option<Side>,
    /// The order; none for the first step. Replaying does not judge it again.
    pub order: Option<Order>,
    /// What happened.
    pub events: Vec<Event>,
}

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
        format!(
            "{{\n\"format\": {FORMAT},\n\"setup\": {setup},\n\"names\": {names},\n\"steps\": [\n{steps}\n],\n\"dice\": {dice}\n}}\n"
        )
    }

    /// Reads a record and checks that it replays, and that its dice are those pledged.
    pub fn read(bytes: &[u8]) -> Result<Self, Vec<Problem>> {
        let one = |problem| vec![problem];
        let text = decode(bytes, Self::MOST_BYTES).map_err(one)?;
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
        Ok(record)
    }

    /// The battle as it stands after the last step.
    pub fn replay(&self) -> Result<Battle, Problem> {
        let mut battle = battle_of(&self.setup, &self.names).map_err(|mut all| all.remove(0))?;
        self.play_on(&mut battle).map_err(|(_, problem)| problem)?;
        Ok(battle)
    }

    fn play_on(&self, battle: &mut Battle) -> Result<(), (usize, Problem)> {
        for (step, Step { events, .. }) in self.steps.iter().enumerate() {
            if let Some(event) = events.iter().position(|event| battle.replay(event).is_err()) {
                let args = Args::new().count("step", step + 1).count("event", event + 1);
                return Err((step, problem("impossible-event", &args)));
            }
        }
        Ok(())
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
    let said = error.to_string();
    let detail = said.rsplit_once(" at line ").map_or(said.as_str(), |(detail, _)| detail);
    let args = Args::new().word("detail", detail.chars().take(200).collect::<String>());
    let code = if error.is_eof() { "record-cut-short" } else { "not-a-record" };
    Problem { line: Some(first_line + error.line().saturating_sub(1)), ..problem(code, &args) }
}
