//! A study's results as a page of text.

use brick_lab::{Estimate, Kind, Measure, Results};
use brick_report::{Summary, Unit, army_label, measure_label, swept_label, verdict};
use brick_rules::Side;
use brick_text::{Args, Text, phrase, say};

use crate::page::{Cell, Page};

pub fn write(page: &mut Page, results: &Results) {
    let Summary { title, extent, caveat, setups, answer, findings, remarks } = Summary::of(results);
    page.heading(title, None);
    let took = say("cli-took", &Args::new().number("seconds", results.seconds()));
    page.line(Text::each(|lang| format!("{} {}", extent.get(lang), took.get(lang))));
    let setups = setups.into_iter().flat_map(|(mut label, lines)| {
        lines
            .into_iter()
            .map(move |line| vec![Cell::from(std::mem::take(&mut label)).bold(), line.into()])
    });
    page.table(&[], setups);
    if results.seed_count() > 0 {
        match results.study().kind() {
            Kind::Series => series(page, results),
            Kind::Compare => comparison(page, results),
            Kind::Sweep { values, .. } => sweep(page, results, values),
            Kind::Tournament { entrants } => tournament(page, results, entrants),
        }
    }
    // Last, so that it is on the screen when the command ends.
    page.heading(answer, None);
    if !findings.is_empty() {
        page.table(&[], findings.into_iter().map(|line| vec![line.into()]));
    }
    remarks.into_iter().for_each(|line| page.line(line));
    page.line(Cell::from(caveat).dim());
}

fn value(unit: Unit, estimate: Option<Estimate>) -> Cell {
    Cell::from(unit.value(estimate)).right()
}

fn with_interval(label: Cell, unit: Unit, estimate: Option<Estimate>) -> Vec<Cell> {
    let share = estimate.filter(|_| unit == Unit::Share).map_or(0.0, |it| it.value);
    let bar = Text::same("█".repeat((share * 16.0).round() as usize));
    let [interval, bar] = [unit.interval(estimate), bar].map(|it| Cell::from(it).dim());
    vec![label, value(unit, estimate), interval.right(), bar]
}

fn label(results: &Results, measure: Measure) -> Cell {
    measure_label(results.study(), measure).into()
}

fn series(page: &mut Page, results: &Results) {
    let wins =
        Side::BOTH.into_iter().zip([Measure::Wins, Measure::Losses]).map(|(side, measure)| {
            let army = Cell::from(army_label(&results.study().contests()[0], side.index()));
            with_interval(army.of_side(side), Unit::Share, results.estimate(0, measure))
        });
    page.heading(phrase("report-wins"), None);
    page.table(&[], wins);
    page.heading(phrase("report-measures"), None);
    let row = |it| with_interval(label(results, it), Unit::of(it), results.estimate(0, it));
    page.table(&["measure", "value", "interval"], results.measures().map(row));
}

fn comparison(page: &mut Page, results: &Results) {
    let differences = results.differences();
    let row = |measure| {
        let (unit, found) =
            (Unit::of(measure), differences.iter().find(|it| it.measure == measure));
        let mut row = vec![label(results, measure)];
        row.extend([0, 1].map(|contest| value(unit, results.estimate(contest, measure))));
        let change = found.map(|it| [unit.change(it.change), unit.change_interval(it.change)]);
        row.extend(change.unwrap_or_default().map(|it| Cell::from(it).right()));
        // The answer below speaks for all the rest.
        row.extend(found.filter(|it| it.detectable).map(|it| Cell::from(verdict(Some(it))).bold()));
        row
    };
    page.heading(phrase("report-differences"), None);
    page.table(&["measure", "a", "b", "change", "interval"], results.measures().map(row));
}

fn sweep(page: &mut Page, results: &Results, values: &[f64]) {
    let differences = results.differences();
    let cell = |measure, contest| {
        let found = differences.iter().find(|it| (it.measure, it.contest) == (measure, contest));
        let mark = if found.is_some_and(|it| it.detectable) { '*' } else { ' ' };
        let value = Unit::of(measure).value(results.estimate(contest, measure));
        Cell::from(Text::each(|lang| format!("{}{mark}", value.get(lang)))).right()
    };
    let numbers = values.iter().map(|it| Cell::number(format!("{it} ")).bold());
    let header =
        [Cell::from(swept_label(results.study())).bold()].into_iter().chain(numbers).collect();
    let row = |measure| {
        let cells = (0..values.len()).map(|contest| cell(measure, contest));
        [label(results, measure)].into_iter().chain(cells).collect()
    };
    page.heading(phrase("report-measures"), None);
    page.table(&[], [header].into_iter().chain(results.measures().map(row)));
    page.line(Cell::from(phrase("cli-starred")).dim());
}

fn tournament(page: &mut Page, results: &Results, entrants: &[Text]) {
    let (order, name) = (results.ranking(), |entrant: usize| Cell::from(entrants[entrant].clone()));
    page.heading(phrase("report-standings"), None);
    page.table(
        &[],
        order.iter().map(|&it| with_interval(name(it), Unit::Share, results.standing(it))),
    );
    let header = order.iter().map(|&it| name(it).right().dim());
    let header = [Text::default().into()].into_iter().chain(header).collect();
    let row = |&entrant: &usize| {
        let score =
            |&other: &usize| Cell::from(Unit::Share.in_full(results.score(entrant, other))).right();
        [name(entrant)].into_iter().chain(order.iter().map(score)).collect()
    };
    page.heading(phrase("report-matrix"), None);
    page.table(&[], [header].into_iter().chain(order.iter().map(row)));
    page.line(Cell::from(phrase("cli-matrix-note")).dim());
}
