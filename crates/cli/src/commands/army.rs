//! `army check`: whether an army is legal, and its cost.

use brick_files::{Army, ArmyUnit, Attached, NamedProfile, Scenario};
use brick_rules::Face;
use brick_text::{Args, Described, Lang, Text, command, phrase, say};
use serde::Serialize;

use crate::arguments::Check;
use crate::load;
use crate::output::Output;
use crate::page::{Cell, Page, listed};
use crate::refusal::{Refused, both};

#[derive(Serialize)]
struct Answer<'a> {
    name: &'a str,
    points: u32,
    units: Vec<Unit<'a>>,
}

#[derive(Serialize)]
struct Unit<'a> {
    name: &'a str,
    points: u32,
    front: Vec<&'a str>,
    rear: Vec<&'a str>,
    attached: Option<Leader<'a>>,
}

#[derive(Serialize)]
struct Leader<'a> {
    profile: &'a str,
    post: Face,
    gap: f64,
}

pub fn run(asked: &Check, output: Output) -> Result<(), Refused> {
    let edition = load::edition(&asked.under)?;
    let scenario = asked.limits.as_deref().map(|it| load::scenario(it, &edition)).transpose();
    let (army, scenario) = both(load::army(&asked.army, &edition), scenario)?;
    if let Some(scenario) = &scenario {
        load::admit(scenario, &army, &asked.army)?;
        scenario
            .check_room(&army, &edition.rules.ruleset)
            .map_err(|it| Refused::in_file(&asked.army, it))?;
    }
    let units = army.units().iter().map(|unit| unit_answer(unit, output.lang)).collect();
    let answer = Answer { name: army.name.get(output.lang), points: army.points(), units };
    output.answer(&answer, |page| write(page, &army, scenario.as_ref()))
}

fn unit_answer(unit: &ArmyUnit, lang: Lang) -> Unit<'_> {
    let [front, rear] =
        [&unit.front, &unit.rear].map(|rank| rank.iter().map(|it| it.name.id.as_str()).collect());
    let attached = unit.attached.as_ref().map(|Attached { leader, post }| Leader {
        profile: &leader.name.id,
        post: post.face,
        gap: post.gap,
    });
    Unit { name: unit.name.get(lang), points: unit.points(), front, rear, attached }
}

fn write(page: &mut Page, army: &Army, scenario: Option<&Scenario>) {
    let figures = army.units().iter().flat_map(ArmyUnit::members).count();
    let args = Args::new().number("points", army.points()).count("units", army.units().len());
    page.heading(army.name.clone(), None);
    page.line(say("cli-army-size", &args.count("figures", figures)));
    if army.size().hire > 0 {
        page.line(say("cli-army-hire", &Args::new().number("hire", army.size().hire)));
    }
    page.line(match scenario {
        Some(it) => say("cli-army-fits", &Args::new().text("scenario", it.name.clone())),
        None => phrase("cli-army-legal"),
    });
    page.heading(phrase("cli-units"), None);
    let rows = army.units().iter().map(|unit| {
        let title = [Cell::from(unit.name.clone()).bold(), Cell::number(unit.points())];
        title.into_iter().chain(formation(unit)).collect()
    });
    page.table(&["unit", "points", "front", "rear", "attached"], rows);
    page.heading(phrase("cli-abilities"), Some(brick_rules::Rule::A3));
    let abilities = army.units().iter().flat_map(|unit| {
        unit.members().filter_map(|NamedProfile { profile, name, lore }| {
            let cells =
                [unit.name.clone(), name.name.clone(), command(profile.command.as_ref()?, lore)];
            Some(cells.map(Cell::from).into())
        })
    });
    page.table(&[], abilities);
    own_abilities(page, army);
}

/// Once for each profile that has any.
fn own_abilities(page: &mut Page, army: &Army) {
    let mut rows = Vec::new();
    for NamedProfile { profile, name, lore } in army.units().iter().flat_map(ArmyUnit::members) {
        for ability in Described::all_of(profile, lore) {
            let row = [name.name.clone(), ability.line()];
            if !rows.contains(&row) {
                rows.push(row);
            }
        }
    }
    if !rows.is_empty() {
        page.heading(phrase("book-lore-abilities"), Some(brick_rules::Rule::H17));
        page.table(&[], rows.into_iter().map(|it| it.map(Cell::from).into()));
    }
}

/// The columns `front`, `rear` and `attached`.
pub fn formation(unit: &ArmyUnit) -> [Cell; 3] {
    let rank = |rank: &[NamedProfile]| listed(rank.iter().map(|it| it.name.name.clone()));
    [rank(&unit.front), rank(&unit.rear), listed(unit.attached.as_ref().map(posted))]
        .map(Cell::from)
}

fn posted(Attached { leader, post }: &Attached) -> Text {
    let args = Args::new().text("leader", leader.name.name.clone()).number("gap", post.gap);
    say("cli-posted", &args.text("post", brick_text::term("cli-post", post.face)))
}
