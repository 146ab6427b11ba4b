//! Two armies and two bots under one ruleset: the unit that studies are made of.

use brick_bots::Level;
use brick_files::{Army, Record, Rules, Scenario, Start, builtin};
use brick_rules::{Forces, Setup, Side};
use brick_text::{Names, Problem, Text};
use serde::{Deserialize, Serialize};

/// What a contest is made from. The first army and bot are the contender's.
#[derive(Clone, Debug)]
pub struct Pairing {
    /// The ruleset, whose profiles the armies take.
    pub rules: Rules,
    /// The table and its limits.
    pub scenario: Scenario,
    /// The contender and its opponent.
    pub armies: [Army; 2],
    /// Who plays each.
    pub bots: [Level; 2],
}

impl Pairing {
    /// The standard scenario with its own army on both sides, played by squires.
    pub fn standard() -> Self {
        let content = builtin();
        let scenario = content.scenario("standard").expect("the standard scenario is built in");
        let army =
            content.army(&scenario.force(Side::Red).army).expect("a scenario's army is built in");
        let (rules, armies) = (content.rules.clone(), [army.clone(), army.clone()]);
        Self { rules, scenario: scenario.clone(), armies, bots: [Level::Squire; 2] }
    }
}

/// A contender and its opponent, ready to play.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Contest {
    /// The names of the contender's army and its opponent's.
    pub armies: [Text; 2],
    /// Who plays each.
    pub bots: [Level; 2],
    /// Whether the contender plays blue as well as red.
    pub both_colours: bool,
    /// The battle in which the contender is red.
    pub setup: Setup,
    /// What that battle's things are called.
    pub names: Names,
}

impl Contest {
    pub(crate) fn new(pairing: &Pairing, both_colours: bool) -> Result<Self, Vec<Problem>> {
        let Pairing { rules, scenario, armies, bots } = pairing;
        let Start { setup, names } = Start::muster(rules, scenario, armies.each_ref())?;
        if both_colours {
            Start::muster(rules, scenario, [&armies[1], &armies[0]])?;
        }
        let armies = armies.each_ref().map(|army| army.name.clone());
        Ok(Self { armies, bots: *bots, both_colours, setup, names })
    }

    /// Whether the two sides are alike, so that swapping them would give the same battle.
    pub fn is_mirror(&self) -> bool {
        self.bots[0] == self.bots[1]
            && matches!(&self.setup.forces, Forces::Armies([red, blue]) if red == blue)
    }

    /// The contender's colour in each of a seed's battles.
    pub(crate) fn colours(&self) -> &'static [Side] {
        if self.both_colours && !self.is_mirror() { &Side::BOTH } else { &[Side::Red] }
    }

    /// Red's and blue's of a pair that lists the contender's first.
    pub fn seated<T>(mut pair: [T; 2], contender: Side) -> [T; 2] {
        pair.rotate_left(contender.index());
        pair
    }

    /// The record of a battle before its first step. Profiles keep their ids in either colour.
    pub(crate) fn blank_record(&self, contender: Side) -> Record {
        let (mut setup, mut names) = (self.setup.clone(), self.names.clone());
        if let (Side::Blue, Forces::Armies(armies)) = (contender, &mut setup.forces) {
            names.units.rotate_left(armies[0].len());
            armies.reverse();
            // Sides that are called by their colours keep them.
            if names.sides == self.armies {
                names.sides.reverse();
            }
        }
        Record { setup, names, steps: Vec::new(), dice: Vec::new(), play: None }
    }
}
