//! Armies that have no room to deploy.

use brick_rules::{Battle, Rule, Ruleset, Side};
use brick_text::{Args, Problem, Text};

use crate::input::problem;
use crate::{Army, Scenario, Start};

/// An army in one side's zone.
#[derive(PartialEq)]
struct Fit<'a> {
    army: &'a Text,
    units: usize,
    room: usize,
}

impl<'a> Fit<'a> {
    fn of(battle: &Battle, side: Side, army: &'a Text) -> Self {
        let units = battle.units_of(side).filter(|&it| battle.zone(it).is_due()).count();
        Self { army, units, room: battle.room_to_deploy()[side.index()] }
    }
}

impl Scenario {
    /// Refuses an army that could not all deploy, on one side of the table or on the other.
    pub fn check_room(&self, army: &Army, rules: &Ruleset) -> Result<(), Vec<Problem>> {
        let alone = |side: Side| {
            let mut brought = [army.units(), &[]];
            brought.rotate_left(side.index());
            let battle = Battle::new(&self.setup(rules, brought).0);
            battle.map_or(Fit { army: &army.name, units: army.units().len(), room: 0 }, |it| {
                Fit::of(&it, side, &army.name)
            })
        };
        check_fits(&self.name, Side::BOTH.map(alone))
    }
}

impl Start {
    /// Refuses it if some unit could not deploy. Takes the names of red's army and blue's.
    pub fn check_room(&self, names: [&Text; 2]) -> Result<(), Vec<Problem>> {
        let battle = self.battle()?;
        check_fits(&self.names.title, Side::BOTH.map(|it| Fit::of(&battle, it, names[it.index()])))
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
