//! What a battle starts from, with its names.

use brick_rules::{Battle, GoalState, Setup, Side};
use brick_text::{Args, Names, Problem, Text, goal, goal_name, term};

use crate::flaws::flaw_problem;
use crate::input::{Faults, problem};
use crate::{Army, ArmyUnit, PositionFile, Rules, Scenario, Size, builtin};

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
        let scenario = &scenario.under(rules)?;
        let admit = |side: Side| {
            let army = armies[side.index()].under(rules)?;
            scenario.check_for(side, &army).map(|()| army)
        };
        let armies = match Side::BOTH.map(admit) {
            [Ok(red), Ok(blue)] => [red, blue],
            [Err(red), Err(blue)] if red != blue => return Err([red, blue].concat()),
            [Err(problems), _] | [_, Err(problems)] => return Err(problems),
        };
        let sides = armies.each_ref().map(|army| &army.name);
        Self::arrayed(rules, scenario, armies.each_ref().map(Army::units), sides)
    }

    /// As [`Self::muster`], for legal units and a scenario that are already under these rules.
    pub fn of_units(
        rules: &Rules,
        scenario: &Scenario,
        brought: [&[ArmyUnit]; 2],
        sides: [&Text; 2],
    ) -> Result<Self, Vec<Problem>> {
        let exceeded = Side::BOTH.map(|side| {
            let units = brought[side.index()];
            let size = Size::of(units.iter().flat_map(ArmyUnit::members), units.len(), rules);
            scenario.exceeded_for(side, sides[side.index()], size)
        });
        if exceeded.iter().any(|it| !it.is_empty()) {
            return Err(exceeded.concat());
        }
        let start = Self::arrayed(rules, scenario, brought, sides)?;
        start.check_room(sides).map(|()| start)
    }

    fn arrayed(
        rules: &Rules,
        scenario: &Scenario,
        brought: [&[ArmyUnit]; 2],
        sides: [&Text; 2],
    ) -> Result<Self, Vec<Problem>> {
        let (setup, profile_names) = scenario.setup(&rules.ruleset, brought);
        let units = Side::BOTH.map(|side| {
            let units = scenario.units_of(side, brought[side.index()]);
            Names::tell_apart(&units.map(|unit| unit.name.clone()).collect::<Vec<_>>())
        });
        let [red, blue] = sides.map(Text::clone);
        let names = Names {
            title: scenario.name.clone(),
            sides: if red.en == blue.en || red.ru == blue.ru { colours() } else { [red, blue] },
            units: units.concat(),
            profiles: profile_names,
            figures: Vec::new(),
            edition: None,
        };
        let start = Self { setup, names };
        check_goals(&start.battle()?, scenario).map(|()| start)
    }

    /// Reads a position file.
    pub fn read_position(bytes: &[u8], rules: &Rules) -> Result<Self, Vec<Problem>> {
        PositionFile::read(bytes, rules).map(|file| file.start)
    }

    /// The standard scenario, with its army on both sides.
    pub fn standard() -> Self {
        let content = builtin();
        let scenario = content.scenario("standard").expect("the standard scenario is built in");
        let army =
            content.army(&scenario.force(Side::Red).army).expect("a scenario's army is built in");
        Self::muster(&content.rules, scenario, [army; 2]).expect("a scenario admits its own army")
    }

    /// Its battle, not yet begun.
    pub fn battle(&self) -> Result<Battle, Vec<Problem>> {
        battle_of(&self.setup, &self.names)
    }
}

/// Refuses a battle whose armies lack the figures that a goal is about.
fn check_goals(battle: &Battle, scenario: &Scenario) -> Result<(), Vec<Problem>> {
    let goals = GoalState::all(battle).zip(scenario.goal_lines());
    let hopeless = goals.filter(|((_, it), _)| it.possible < it.needed);
    let problems = hopeless.map(|((it, standing), line)| {
        let args = Args::new().text("goal", goal_name(it));
        let args = args.text("about", goal(it, battle.lore(), battle.rules().battle.rounds));
        let args = args.number("needed", standing.needed).number("possible", standing.possible);
        Problem { line: Some(line), ..problem("goal-without-figures", &args) }
    });
    let problems: Vec<_> = problems.collect();
    if problems.is_empty() { Ok(()) } else { Err(problems) }
}

pub(crate) fn battle_of(setup: &Setup, names: &Names) -> Result<Battle, Vec<Problem>> {
    let faults = Faults::default();
    let battle = Battle::new(setup).map_err(|flaws| {
        flaws.iter().for_each(|flaw| faults.add("", || flaw_problem(flaw, names)));
    });
    faults.verdict(battle.ok())
}
