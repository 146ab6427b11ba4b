//! Armies that have no room to deploy.

use brick_rules::{Battle, Forces, Rule, Ruleset, Setup, Side};
use brick_text::{Args, Problem, Text};

use crate::input::problem;
use crate::roster::Cast;
use crate::{Army, Scenario, Start};

/// An army in one side's zone.
#[derive(PartialEq)]
struct Fit<'a> {
    army: &'a Text,
    units: usize,
    room: usize,
}

impl Scenario {
    /// Refuses an army that could not all deploy, on one side of the table or on the other.
    pub fn check_room(&self, army: &Army, rules: &Ruleset) -> Result<(), Vec<Problem>> {
        let mut cast = Cast::default();
        let units: Vec<_> = army.units().iter().map(|unit| unit.muster(&mut cast)).collect();
        let profiles = cast.split().0;
        let alone = |side: Side| {
            let mut armies = [units.clone(), Vec::new()];
            armies.rotate_left(side.index());
            let (profiles, field) = (profiles.clone(), self.field.clone());
            let setup = Setup { rules: *rules, profiles, field, forces: Forces::Armies(armies) };
            let room = Battle::new(&setup).map_or(0, |it| it.room_to_deploy()[side.index()]);
            Fit { army: &army.name, units: units.len(), room }
        };
        check_fits(&self.name, Side::BOTH.map(alone))
    }
}

impl Start {
    /// Refuses it if some unit could not deploy. Takes the names of red's army and blue's.
    pub fn check_room(&self, names: [&Text; 2]) -> Result<(), Vec<Problem>> {
        let Forces::Armies(armies) = &self.setup.forces else { return Ok(()) };
        let room = self.battle()?.room_to_deploy();
        let fit = |it: usize| Fit { army: names[it], units: armies[it].len(), room: room[it] };
        check_fits(&self.names.title, [0, 1].map(fit))
    }
}

fn check_fits(scenario: &Text, [red, blue]: [Fit; 2]) -> Result<(), Vec<Problem>> {
    let fits = if red == blue { vec![("either", red)] } else { vec![("red", red), ("blue", blue)] };
    let short = fits.into_iter().filter(|(_, it)| it.room < it.units).map(|(side, it)| {
        let args = Args::new().text("army", it.army.clone()).text("scenario", scenario.clone());
        let args = args.word("side", side).count("count", it.units).count("room", it.room);
        Problem { rule: Some(Rule::H1), ..problem("no-room-to-deploy", &args) }
    });
    let problems: Vec<_> = short.collect();
    if problems.is_empty() { Ok(()) } else { Err(problems) }
}
