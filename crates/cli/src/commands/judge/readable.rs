//! The verdict for people, with the odds of every blow.

use brick_rules::{Blow, FigureId, Flight, FlightEnd, Odds, Rule};
use brick_text::{Args, Text, command, modifier, phrase, say, term};

use super::Case;
use crate::page::{Cell, Page, listed, percent};

const BLOW_COLUMNS: &[&str] =
    &["attacker", "target", "arc", "dice", "needs", "wounds", "kills", "modifiers"];

impl Case {
    pub(super) fn write(&self, page: &mut Page) {
        let (found, field) = (&self.judgement, self.battle.field());
        let size = Args::new()
            .number("width", field.width)
            .number("depth", field.depth)
            .count("units", self.battle.unit_ids().count())
            .count("figures", self.battle.figure_ids().count());
        page.heading(self.file.start.names.title.clone(), None);
        page.line(say("cli-position-size", &size));

        page.heading(phrase("cli-abandoned"), Some(Rule::A12));
        let fugitives = found.abandoned.iter().map(|&figure| {
            let unit = &self.file.start.names.units[self.battle.figure(figure).unit.index()];
            vec![self.figure(figure), unit.clone().into()]
        });
        page.table(&["figure", "unit"], fugitives);

        page.heading(phrase("cli-abilities"), Some(Rule::A3));
        let leaders = self.battle.figure_ids().filter_map(|leader| self.command_row(leader));
        page.table(&["leader", "ability", "covers"], leaders);

        let blows =
            [("cli-strikes", Rule::R6, &found.strikes), ("cli-shots", Rule::H9, &found.shots)];
        for (title, rule, blows) in blows {
            page.heading(phrase(title), Some(rule));
            page.table(BLOW_COLUMNS, blows.iter().map(|blow| self.blow_row(blow)));
        }

        page.heading(phrase("cli-flights"), Some(Rule::A15));
        let flights = found.flights.iter().map(|it| self.flight_row(it));
        page.table(&["figure", "edge", "outcome"], flights);
    }

    fn figure(&self, id: FigureId) -> Cell {
        let profile = &self.file.start.names.profiles[self.battle.figure(id).profile.index()].name;
        let name = Text::each(|lang| format!("{} ({})", self.id(id), profile.get(lang)));
        Cell::from(name).of_side(self.battle.side_of(id))
    }

    fn command_row(&self, leader: FigureId) -> Option<Vec<Cell>> {
        let said = command(self.battle.profile(leader).command.as_ref()?, self.battle.lore());
        let covered = self.judgement.commanded.iter().filter(|(_, by)| by.contains(&leader));
        let covered = listed(covered.map(|&(figure, _)| Text::same(self.id(figure))));
        Some(vec![self.figure(leader), said.into(), covered.into()])
    }

    fn blow_row(&self, blow: &Blow) -> Vec<Cell> {
        let odds = Odds::of(&self.battle, std::slice::from_ref(blow));
        let killed: f64 = odds.targets.iter().map(|it| it.killed).sum();
        let modifiers = blow.modifiers.iter().map(|it| {
            let args = Args::new()
                .signed("value", it.value)
                .text("reason", modifier(it, self.battle.lore()));
            say("cli-modifier", &args.word("rule", it.reason.rule().id()))
        });
        let sum = Args::new().number("defence", blow.defence).count("count", blow.modifiers.len());
        vec![
            self.figure(blow.striker),
            self.figure(blow.target),
            term("arc", blow.arc).into(),
            Cell::number(blow.dice),
            Cell::number(format!("{}+", blow.needs())).bold(),
            percent(odds.wounds.iter().skip(1).sum()),
            percent(killed),
            say("cli-against-defence", &sum.text("modifiers", listed(modifiers))).into(),
        ]
    }

    fn flight_row(&self, flight: &Flight) -> Vec<Cell> {
        let args = Args::new().number("x", flight.to.at().x).number("y", flight.to.at().y);
        let outcome = match flight.end {
            FlightEnd::Leaves => phrase("cli-leaves"),
            FlightEnd::Runs => say("cli-runs", &args),
            FlightEnd::Joins { unit, place, .. } => {
                let args = args.text("unit", self.file.start.names.units[unit.index()].clone());
                match place {
                    Some(place) => say("cli-joins-box", &args.text("place", term("place", place))),
                    None => say("cli-joins-beside", &args),
                }
            }
        };
        vec![self.figure(flight.figure), term("edge", flight.edge).into(), outcome.into()]
    }
}
