//! Two armies and two bots under one ruleset: the unit that studies are made of.

use brick_bots::Level;
use brick_files::{Army, Record, Rules, Scenario, Start, builtin};
use brick_rules::{Forces, Muster, Setup, Side};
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
    /// How many of red's last units, and of blue's, the scenario gives. They keep their colour.
    #[serde(default)]
    given: [usize; 2],
}

impl Contest {
    pub(crate) fn new(pairing: &Pairing, both_colours: bool) -> Result<Self, Vec<Problem>> {
        let Pairing { rules, scenario, armies, bots } = pairing;
        let Start { setup, names } = Start::muster(rules, scenario, armies.each_ref())?;
        if both_colours {
            Start::muster(rules, scenario, [&armies[1], &armies[0]])?;
        }
        let armies = armies.each_ref().map(|army| army.name.clone());
        let given = scenario.forces.each_ref().map(|it| it.troops.len());
        Ok(Self { armies, bots: *bots, both_colours, setup, names, given })
    }

    /// Whether the two sides are alike, so that swapping them would give the same battle.
    pub fn is_mirror(&self) -> bool {
        self.bots[0] == self.bots[1] && self.brought().is_some_and(|[red, blue]| red == blue)
    }

    fn brought(&self) -> Option<[&[Muster]; 2]> {
        let Forces::Armies(armies) = &self.setup.forces else { return None };
        Some([0, 1].map(|it| &armies[it][..armies[it].len().saturating_sub(self.given[it])]))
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
    pub fn blank_record(&self, contender: Side) -> Record {
        let (mut setup, mut names) = (self.setup.clone(), self.names.clone());
        if let (Side::Blue, Forces::Armies(armies), Some(brought)) =
            (contender, &mut setup.forces, self.brought())
        {
            let ([red, blue], reds) = (brought.map(<[_]>::len), armies[0].len());
            let all = armies.concat();
            let order: Vec<_> = (reds..reds + blue)
                .chain(red..reds)
                .chain(0..red)
                .chain(reds + blue..all.len())
                .collect();
            let (first, second) = order.split_at(reds - red + blue);
            *armies = [first, second].map(|ids| ids.iter().map(|&it| all[it].clone()).collect());
            names.units = order.iter().filter_map(|&it| names.units.get(it).cloned()).collect();
            for arrival in &mut setup.mission.arrivals {
                let moved = order.iter().position(|&it| it == arrival.unit.index());
                arrival.unit.0 = moved.map_or(arrival.unit.0, |it| it as u16);
            }
            // Sides that are called by their colours keep them.
            if names.sides == self.armies {
                names.sides.reverse();
            }
        }
        Start { setup, names }.into()
    }
}
