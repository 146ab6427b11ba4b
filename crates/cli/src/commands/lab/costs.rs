//! `costs`: each profile's fair cost, or the weights of the formula.

use brick_lab::{Cost, Costs, Estimate, Formula};
use brick_report::Unit;
use brick_text::{Args, Text, phrase, say};

use super::proving;
use crate::arguments;
use crate::output::Output;
use crate::page::{Cell, Page};
use crate::refusal::Refused;

/// A cost is called unfair if its whole interval is this far off. Among two dozen profiles, one
/// would be outside its bare interval by chance.
const TOLERANCE: f64 = 0.05;

pub fn costs(asked: &arguments::proving::Costs, output: Output) -> Result<(), Refused> {
    let (trials, it) = (&asked.trials, proving::load(&asked.trials)?.1);
    if asked.formula {
        let found = proving::run(trials, output, |games, workers, control| {
            it.formula(games, workers, control)
        })?;
        proving::answer(&it, ("cli-formula-title", found.games), &found, output, |page| {
            weights(page, &found)
        })
    } else {
        let found = proving::run(trials, output, |games, workers, control| {
            it.costs(games, workers, control)
        })?;
        proving::answer(&it, ("cli-costs-title", found.games), &found, output, |page| {
            prices(page, &found)
        })
    }
}

fn estimated(estimate: Option<Estimate>) -> [Cell; 2] {
    let [value, interval] = [Unit::Count.value(estimate), Unit::Count.interval(estimate)];
    [Cell::from(value).right(), Cell::from(interval).dim().right()]
}

fn verdict(cost: &Cost) -> Option<Text> {
    let (fair, points) = (cost.fair?, f64::from(cost.points));
    let cheap = (fair.low > points * (1.0 + TOLERANCE)).then_some("cli-too-cheap");
    cheap.or((fair.high < points * (1.0 - TOLERANCE)).then_some("cli-too-dear")).map(phrase)
}

fn prices(page: &mut Page, found: &Costs) {
    let row = |it: &Cost| {
        let mut row = vec![
            it.name.clone().into(),
            Cell::from(Text::same(&it.id)).dim(),
            Cell::number(it.points),
        ];
        row.extend(estimated(it.fair));
        row.extend(verdict(it).map(|it| Cell::from(it).bold()));
        row
    };
    page.table(&["figure", "key", "points", "fair", "interval"], found.profiles.iter().map(row));
    if found.unit.is_some() {
        page.line(say(
            "cli-unit-worth",
            &Args::new().text("points", Unit::Count.in_full(found.unit)),
        ));
    }
    if found.profiles.iter().any(|it| it.fair.is_none()) {
        page.line(phrase("cli-unpriced"));
    }
    page.line(phrase("cli-costs-note"));
}

fn weights(page: &mut Page, found: &Formula) {
    let row =
        |&(term, weight)| [Text::same(term).into()].into_iter().chain(estimated(weight)).collect();
    page.table(&["key", "value", "interval"], found.weights.iter().map(row));
    if found.weights.iter().any(|it| it.1.is_none()) {
        page.line(phrase("cli-unpriced"));
    }
}
