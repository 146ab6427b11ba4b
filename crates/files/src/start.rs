//! What a battle starts from, with its names.

use brick_rules::{Battle, Forces, Setup, Side};
use brick_text::{Names, Problem, Text, term};

use crate::flaws::flaw_problem;
use crate::input::Faults;
use crate::roster::Cast;
use crate::{Army, PositionFile, Rules, Scenario, builtin};

/// A setup that [`Battle::new`] accepts, and what its things are called.
#[derive(Clone, Debug, PartialEq)]
pub struct Start {
    /// For the engine.
    pub setup: Setup,
    /// For people.
    pub names: Names,
}

/// What sides are called when their armies' names will not do.
pub(crate) fn colours() -> [Text; 2] {
    Side::BOTH.map(|side| term("side", side))
}

impl Start {
    /// Red's army and blue's, ready to deploy. They take their profiles from `rules`, whichever
    /// ruleset they were first read under, and must keep to the scenario's limits and have room.
    pub fn muster(
        rules: &Rules,
        scenario: &Scenario,
        armies: [&Army; 2],
    ) -> Result<Self, Vec<Problem>> {
        let start = Self::pair(rules, scenario, armies)?;
        start.check_room(armies.map(|it| &it.name)).map(|()| start)
    }

    /// The same, whether or not they have room.
    pub fn pair(
        rules: &Rules,
        scenario: &Scenario,
        armies: [&Army; 2],
    ) -> Result<Self, Vec<Problem>> {
        let admit = |army: &Army| {
            let army = army.under(rules)?;
            scenario.check(&army).map(|()| army)
        };
        let armies = match armies.map(admit) {
            [Ok(red), Ok(blue)] => [red, blue],
            [Err(red), Err(blue)] if red != blue => return Err([red, blue].concat()),
            [Err(problems), _] | [_, Err(problems)] => return Err(problems),
        };
        let mut cast = Cast::default();
        let musters = (armies.each_ref())
            .map(|army| army.units().iter().map(|unit| unit.muster(&mut cast)).collect());
        let (profiles, profile_names) = cast.split();
        let [red, blue] = armies.each_ref().map(|army| army.name.clone());
        let names = Names {
            title: scenario.name.clone(),
            sides: if red.en == blue.en || red.ru == blue.ru { colours() } else { [red, blue] },
            units: armies.iter().flat_map(Army::units).map(|unit| unit.name.clone()).collect(),
            profiles: profile_names,
            figures: Vec::new(),
        };
        let (field, forces) = (scenario.field.clone(), Forces::Armies(musters));
        let start = Self { setup: Setup { rules: rules.ruleset, profiles, field, forces }, names };
        start.battle().map(|_| start)
    }

    /// Reads a position file.
    pub fn read_position(bytes: &[u8], rules: &Rules) -> Result<Self, Vec<Problem>> {
        PositionFile::read(bytes, rules).map(|file| file.start)
    }

    /// The standard scenario, with its army on both sides.
    pub fn standard() -> Self {
        let content = builtin();
        let scenario = content.scenario("standard").expect("the standard scenario is built in");
        let army = content.army(&scenario.army).expect("a scenario's army is built in");
        Self::muster(&content.rules, scenario, [army; 2]).expect("a scenario admits its own army")
    }

    /// Its battle, not yet begun.
    pub fn battle(&self) -> Result<Battle, Vec<Problem>> {
        battle_of(&self.setup, &self.names)
    }
}

pub(crate) fn battle_of(setup: &Setup, names: &Names) -> Result<Battle, Vec<Problem>> {
    let faults = Faults::default();
    let battle = Battle::new(setup).map_err(|flaws| {
        flaws.iter().for_each(|flaw| faults.add("", || flaw_problem(flaw, names)));
    });
    faults.verdict(battle.ok())
}
