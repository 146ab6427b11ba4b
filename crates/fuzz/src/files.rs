//! The files that people write: positions, armies, rulesets and scenarios.

use std::fmt::Debug;

use brick_book::{Book, Paper, Press, Printout, verdict_svg};
use brick_files::{Appraisal, Army, Doc, Kind, Rules, Scenario, Start, builtin, suggested_cost};
use brick_text::{Lang, Measure, Problem};

use crate::seeds::{SAMPLES, found, sample};
use crate::using::{accepted, fight};

pub(crate) fn positions() -> Vec<Vec<u8>> {
    [found(SAMPLES, "position."), found("content/diagrams", ".toml")].concat()
}

pub(crate) fn armies() -> Vec<Vec<u8>> {
    [found(SAMPLES, "army.json"), found("content/armies", ".toml")].concat()
}

pub(crate) fn rulesets() -> Vec<Vec<u8>> {
    let changes = b"format = 1\nbattle = { deployment = 4 }\nplain = { speed = 4, reach = 1 }";
    [found(SAMPLES, "ruleset."), found("content", "ruleset."), vec![changes.into()]].concat()
}

pub(crate) fn scenarios() -> Vec<Vec<u8>> {
    [found(SAMPLES, "scenario."), found("content/scenarios", ".toml")].concat()
}

/// Reads a file, and opens and saves it as an editor would, which must change nothing.
fn read_and_edit<T: Debug + PartialEq>(
    kind: Kind,
    bytes: &[u8],
    read: impl Fn(&[u8]) -> Result<T, Vec<Problem>>,
) -> Option<T> {
    let doc = Doc::open(kind, bytes, &builtin().rules).0;
    let saved = doc.map(|doc| [doc.to_toml(), serde_json::to_string(&doc).unwrap()]);
    let value = accepted(read(bytes))?;
    assert_eq!(read(saved.unwrap()[bytes.len() % 2].as_bytes()).as_ref(), Ok(&value));
    Some(value)
}

fn lang_for(bytes: &[u8]) -> Lang {
    Lang::BOTH[bytes.len() / 2 % 2]
}

pub(crate) fn position(bytes: &[u8]) -> bool {
    let read = |bytes: &[u8]| Start::read_position(bytes, &builtin().rules);
    let Some(start) = read_and_edit(Kind::Position, bytes, read) else { return false };
    verdict_svg(&start.battle().unwrap(), &start.names, lang_for(bytes));
    fight(start, 8);
    true
}

pub(crate) fn army(bytes: &[u8]) -> bool {
    let rules = &builtin().rules;
    let appraisal = accepted(Appraisal::of(bytes, rules));
    let read =
        |bytes: &[u8]| Army::read(bytes, rules).map(|it| (it.name.clone(), it.units().to_vec()));
    if read_and_edit(Kind::Army, bytes, read).is_none() {
        return false;
    }
    let army = Army::read(bytes, rules).unwrap();
    assert_eq!(appraisal.unwrap().size, army.size());
    Printout::of(
        &army,
        rules,
        Press { paper: Paper::A4, lang: lang_for(bytes), lengths: Measure::Studs },
    );
    let field = b"format = 1\nname = 'Close'\ntable = { width = 24, depth = 12 }";
    muster(rules, &Scenario::read(field, rules).unwrap(), &army);
    true
}

pub(crate) fn ruleset(bytes: &[u8]) -> bool {
    if let (Some(sound_part), _) = Rules::read_in_part(bytes) {
        sound_part.differences();
        for it in sound_part.profiles() {
            suggested_cost(&it.profile, sound_part.plain(), sound_part.lore());
        }
    }
    let Some(rules) = read_and_edit(Kind::Ruleset, bytes, Rules::read) else { return false };
    Book::of(&rules.ruleset, rules.profiles(), rules.lore());
    accepted(rules.with("plain.wounds", "3"));
    if let Some(start) = accepted(Start::read_position(sample("position.toml").as_bytes(), &rules))
    {
        fight(start, 8);
    }
    if let [first, .., last] = rules.profiles() {
        let pair = [&first.name.id, &last.name.id];
        let army = serde_json::json!({"format": 1, "name": "Pair", "units": [{"front": pair}]});
        if let Some(army) = accepted(Army::read(army.to_string().as_bytes(), &rules)) {
            muster(&rules, builtin().scenario("assault").unwrap(), &army);
        }
    }
    true
}

pub(crate) fn scenario(bytes: &[u8]) -> bool {
    let rules = &builtin().rules;
    let read = |bytes: &[u8]| Scenario::read(bytes, rules);
    let Some(scenario) = read_and_edit(Kind::Scenario, bytes, read) else { return false };
    accepted(scenario.check(builtin().army(&scenario.forces[0].army).unwrap()));
    muster(rules, &scenario, &Army::read(sample("army.json").as_bytes(), rules).unwrap());
    true
}

fn muster(rules: &Rules, scenario: &Scenario, army: &Army) {
    if let Some(start) = accepted(Start::muster(rules, scenario, [army; 2])) {
        fight(start, 2 * army.units().len().min(6) + 6);
    }
}
