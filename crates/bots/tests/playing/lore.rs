//! Abilities, terrain and goals of the tests' own, under names that no bot has met.

use brick_bots::Level;
use brick_rules::{Attempt, Battle, Event, Goal, GoalKind, Point, Side, Slab};

use crate::table::*;

pub const THINKERS: [Level; 3] = [Level::Squire, Level::Knight, Level::Legend];

const LORE: &str = "
[abilities]
dash = { when = { charged = true }, gives = { attack = 2, dice = 1 } }
hedge = { when = { foe = 'horse', arc = 'front' }, gives = { attack = 3, dice = 1, stops_charge = true } }
song = { covers = 'friends', within = 4, gives = { attack = 2 } }
mired = { gives = { defence = -2 } }
tough = { gives = { defence = 2 } }
soar = { gives = { flies = true } }
salve = { deed = { does = 'heal', range = 6, dice = 2, needs = 3 } }
burst = { deed = { does = 'harm', range = 12, radius = 2.5, dice = 1 } }
spark = { deed = { does = 'harm', range = 12, dice = 2, uses = 1 } }
bless = { deed = { does = 'bless', range = 6, grants = 'tough', needs = 2, in_melee = true } }
jinx = { deed = { does = 'curse', range = 6, grants = 'mired', needs = 2, in_melee = true } }
botch = { deed = { does = 'bless', range = 6, grants = 'mired', needs = 2, in_melee = true } }
ram = { deed = { does = 'break', range = 2, dice = 3, needs = 3 } }
key = { deed = { does = 'open', range = 3, needs = 1 } }
[terrain]
bog = { abilities = ['mired'] }
deep = { going = 6 }
cliff = { impassable = true }
door = { impassable = true, blocks_sight = true, wounds = 3 }
[profiles.horse]
speed = 7
tags = ['horse']
abilities = ['dash']
[profiles.swift]
speed = 6
[profiles.prince]
tags = ['prince']
[profiles.iron]
defence = 9
wounds = 3
";

/// Each of these is also a profile: a plain man with that ability.
const OWNED: [&str; 11] =
    ["hedge", "song", "soar", "salve", "burst", "spark", "bless", "jinx", "botch", "ram", "key"];

/// A wall from edge to edge along y = 12, with a door at x = 18.
pub const DOOR: &str = "areas = [{ kind = 'door', at = [18, 11.5], width = 4, depth = 1 }]
walls = [{ at = [8, 12], width = 16, depth = 2 }, { at = [28, 12], width = 16, depth = 2 }]";

pub fn with_lore(keys: &str, goals: &[Goal], units: &[String]) -> Battle {
    let owners = OWNED.map(|key| format!("[profiles.{key}]\nabilities = ['{key}']\n")).concat();
    let mut setup = setup(&format!("{keys}\n{LORE}{owners}"), units);
    setup.mission.goals = goals.to_vec();
    Battle::new(&setup).unwrap()
}

/// One that wins. Its zone, if it is of a kind that has one, is 4 by 4 about a point.
pub fn goal(side: Side, kind: GoalKind, who: &[&str], [x, y]: [i32; 2]) -> Goal {
    let zone =
        Slab { at: Point::new(x.into(), y.into()), width: 4.0, depth: 4.0, ..Slab::default() };
    let (zone, who) = (kind.has_zone().then_some(zone), who.iter().map(|&it| it.into()).collect());
    Goal { side, kind, name: None, zone, who, count: None, round: None, points: 0, wins: true }
}

pub fn attempts(log: &[Event]) -> Vec<Attempt> {
    let attempt =
        |it: &Event| if let Event::Attempted { attempt, .. } = *it { Some(attempt) } else { None };
    log.iter().filter_map(attempt).collect()
}
