//! The verdict for people, with the odds of every blow.

use brick_rules::{
    Attempt, Blow, FigureId, Flight, FlightEnd, Modifier, Odds, Reason, Rule, Target,
};
use brick_text::{
    Args, Text, ability_name, area_name, command, modifier, modifier_amount, phrase, say, term,
};

use super::Case;
use crate::page::{Cell, Page, listed, percent};

const BLOW_COLUMNS: &[&str] =
    &["attacker", "target", "arc", "dice", "needs", "wounds", "kills", "modifiers"];
const DEED_COLUMNS: &[&str] =
    &["figure", "ability", "target", "dice", "needs", "works", "kills", "modifiers"];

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

        if !found.deeds.is_empty() {
            page.heading(phrase("cli-deeds"), Some(Rule::H18));
            page.table(DEED_COLUMNS, found.deeds.iter().flat_map(|&it| self.deed_rows(it)));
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
        let mut row =
            vec![self.figure(blow.striker), self.figure(blow.target), term("arc", blow.arc).into()];
        row.extend(self.odds(blow));
        row
    }

    /// Its dice, what they need, the chances to wound and to kill, and why.
    fn odds(&self, blow: &Blow) -> [Cell; 5] {
        let odds = Odds::of(&self.battle, std::slice::from_ref(blow));
        let killed: f64 = odds.targets.iter().map(|it| it.killed).sum();
        let modifiers = blow.modifiers.iter().map(|it| self.modifier(it));
        let sum = Args::new().number("defence", blow.defence).count("count", blow.modifiers.len());
        [
            Cell::number(blow.dice),
            Cell::number(format!("{}+", blow.needs())).bold(),
            percent(odds.wounds.iter().skip(1).sum()),
            percent(killed),
            say("cli-against-defence", &sum.text("modifiers", listed(modifiers))).into(),
        ]
    }

    fn modifier(&self, it: &Modifier) -> Text {
        let mut reason = modifier(it, self.battle.lore());
        if it.reason == Reason::EnemyAbility {
            reason = say("cli-of-target", &Args::new().text("reason", reason));
        }
        let args = Args::new().text("reason", reason).word("rule", it.reason.rule().id());
        let Some(amount) = modifier_amount(it) else { return say("cli-named", &args) };
        let id = if it.ability.is_some() { "cli-ability" } else { "cli-modifier" };
        say(id, &args.text("value", amount))
    }

    /// Harm has a row for each figure that it falls on.
    fn deed_rows(&self, attempt: Attempt) -> Vec<Vec<Cell>> {
        let (table, blank) = (&self.judgement.table, || Cell::from(Text::default()));
        let Some(deed) = attempt.deed(table) else { return Vec::new() };
        let name = ability_name(attempt.ability, table.lore());
        let mut first = vec![self.figure(attempt.figure), name.into(), self.target(attempt.target)];
        let blows = attempt.blows(table);
        first.extend(blows.first().map_or_else(
            || {
                let needs = Cell::number(format!("{}+", deed.needs)).bold();
                [
                    Cell::number(deed.dice),
                    needs,
                    percent(attempt.chances(table).iter().skip(1).sum()),
                    blank().right(),
                    blank(),
                ]
            },
            |blow| self.odds(blow),
        ));
        let others = blows.iter().skip(1).map(|blow| {
            let who =
                [blank(), Cell::from(phrase("cli-also-hits")).dim(), self.figure(blow.target)];
            who.into_iter().chain(self.odds(blow)).collect()
        });
        [first].into_iter().chain(others).collect()
    }

    fn target(&self, target: Target) -> Cell {
        match target {
            Target::Figure(figure) => self.figure(figure),
            Target::Area(area) => {
                let at = self.battle.field().areas[area.index()].at;
                let args = Args::new().text("kind", area_name(&self.battle, area));
                say("cli-area", &args.number("x", at.x).number("y", at.y)).into()
            }
        }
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
