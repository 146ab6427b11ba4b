//! `replay`: a record's log and result, and which of its dice are proven.

use brick_files::{DiceRun, Record};
use brick_rules::{Battle, Outcome, Phase, Rule, Side};
use brick_text::{Args, Die, Line, Names, Text, Tone, passage, phrase, say};
use serde::Serialize;

use crate::arguments::Replay;
use crate::load;
use crate::output::Output;
use crate::page::{Cell, Page};
use crate::refusal::Refused;

#[derive(Serialize)]
struct Answer<'a> {
    title: &'a str,
    sides: BySide<&'a str>,
    round: u8,
    score: BySide<u32>,
    outcome: Option<Outcome>,
    log: Vec<Entry<'a>>,
    dice: &'a [DiceRun],
}

#[derive(Serialize)]
struct BySide<T> {
    red: T,
    blue: T,
}

impl<T> BySide<T> {
    fn of(value: impl Fn(Side) -> T) -> Self {
        Self { red: value(Side::Red), blue: value(Side::Blue) }
    }
}

#[derive(Serialize)]
struct Entry<'a> {
    text: &'a str,
    side: Option<Side>,
    rule: Option<Rule>,
    dice: &'a [Die],
}

pub fn run(asked: &Replay, output: Output) -> Result<(), Refused> {
    let record = load::file(&asked.record, Record::MOST_BYTES, Record::read)?;
    let (lines, battle) = (log_of(&record)?, record.replay()?);
    let (names, lang, runs) = (&record.names, output.lang, record.audit()?);
    let log = lines.iter().map(|Line { text, side, rule, dice, .. }| Entry {
        text: text.get(lang),
        side: *side,
        rule: *rule,
        dice,
    });
    let answer = Answer {
        title: names.title.get(lang),
        sides: BySide::of(|side| names.sides[side.index()].get(lang)),
        round: battle.round(),
        score: BySide::of(|side| battle.score(side)),
        outcome: if let Phase::Over(outcome) = battle.phase() { Some(outcome) } else { None },
        log: log.collect(),
        dice: &runs,
    };
    output.answer(&answer, |page| {
        write(page, &lines, &battle, names);
        write_proof(page, &runs);
    })
}

fn log_of(record: &Record) -> Result<Vec<Line>, Refused> {
    let mut battle = Record { steps: Vec::new(), ..record.clone() }.replay()?;
    let mut lines = Vec::new();
    for step in &record.steps {
        let mut events = step.events.as_slice();
        while !events.is_empty() {
            let (taken, line) = passage(&battle, events, &record.names);
            lines.extend(line);
            for event in events.split_off(..taken).unwrap_or_default() {
                battle.replay(event).expect("the record was replayed when it was read");
            }
        }
    }
    Ok(lines)
}

fn write(page: &mut Page, lines: &[Line], battle: &Battle, names: &Names) {
    let [red, blue] = names.sides.clone();
    let sides = Args::new().text("red", red).text("blue", blue);
    page.heading(names.title.clone(), None);
    page.line(say("cli-versus", &sides));
    for mut section in lines.chunk_by(|_, next| next.tone != Tone::Round) {
        if section[0].tone == Tone::Round {
            page.heading(section[0].text.clone(), None);
            section = &section[1..];
        }
        if !section.is_empty() {
            page.table(&[], section.iter().map(|line| row(line, names)));
        }
    }
    if battle.turn().is_some() {
        let score = Args::new().number("red", battle.score(Side::Red));
        page.heading(say("cli-unfinished", &score.number("blue", battle.score(Side::Blue))), None);
    }
}

fn write_proof(page: &mut Page, runs: &[DiceRun]) {
    if !runs.is_empty() {
        page.heading(phrase("cli-dice"), None);
    }
    for DiceRun { first, last, commitment, proven } in runs {
        let id = match commitment {
            Some(_) if *proven => "cli-dice-proven",
            Some(_) => "cli-dice-sealed",
            None => "cli-dice-unpledged",
        };
        let args = Args::new().count("first", *first).count("last", *last);
        page.line(say(id, &args.word("commitment", commitment.clone().unwrap_or_default())));
    }
    if runs.iter().any(|run| run.proven) {
        page.line(phrase("cli-dice-compare"));
    }
}

fn row(line: &Line, names: &Names) -> Vec<Cell> {
    let side = line.side.map(|side| Cell::from(names.sides[side.index()].clone()).of_side(side));
    let dice: String = line.dice.iter().map(|die| format!(" [{}]", die.face)).collect();
    let text = Cell::from(Text::each(|lang| format!("{}{dice}", line.text.get(lang))));
    vec![
        side.unwrap_or_else(|| Text::default().into()),
        Cell::from(Text::same(line.rule.map_or("", Rule::id))).dim(),
        if line.tone == Tone::Notable { text.bold() } else { text },
    ]
}
