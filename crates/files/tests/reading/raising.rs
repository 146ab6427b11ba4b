//! H22 in files: a ruleset's peoples and hire, and a scenario's limit on shooters.

use brick_files::{Appraisal, Army, Doc, Kind, Rules, Size, builtin};
use brick_rules::Side;

use crate::support::*;

const RULES: &str = "format = 1
peoples = ['Elf', 'dwarf']
battle = { hire = 50 }
profiles.elf = { tags = 'elf', points = 10, shot = { range = 8 } }
profiles.dwarf = { tags = 'dwarf', points = 30 }";

const ALLIES: &str = "format = 1
name = 'Allies'
units = [{ front = ['dwarf', 'elf'], rear = ['elf'] }]";

fn allies() -> Army {
    Army::read(ALLIES.as_bytes(), &Rules::read(RULES.as_bytes()).unwrap()).unwrap()
}

#[test]
fn hire_is_part_of_an_armys_points_in_a_battle_and_in_the_builder() {
    let size = Size { points: 60, hire: 10, units: 1, shooters: 2 };
    let appraisal = Appraisal::of(ALLIES.as_bytes(), &Rules::read(RULES.as_bytes()).unwrap());
    assert_eq!([allies().size(), appraisal.unwrap().size], [size; 2]);
}

#[test]
fn an_army_that_hire_makes_too_dear_is_told_how_much_it_adds() {
    let limited = |points| scenario(format!("format = 1\nname = 'Ford'\npoints = {points}"));
    assert_eq!(limited(60).unwrap().check(&allies()), Ok(()));
    let refused = limited(59).unwrap().check(&allies());
    assert_refused(refused, "too-many-points", None, &["60", "59", "10"]);
}

#[test]
fn a_scenario_limits_shooters_and_a_side_may_have_its_own_limit() {
    let ford = scenario("format = 1\nname = 'Ford'\nshooters = 1\nblue.shooters = 2").unwrap();
    assert_eq!(ford.check_for(Side::Blue, &allies()), Ok(()));
    assert_refused(ford.check_for(Side::Red, &allies()), "too-many-shooters", None, &["2", "1"]);
}

#[test]
fn peoples_are_the_built_in_ones_unless_a_ruleset_lists_its_own() {
    let peoples = |file: &str| Rules::read(file.as_bytes()).unwrap().peoples;
    assert_eq!(peoples(RULES), ["elf", "dwarf"]);
    assert_eq!(peoples("format = 1"), builtin().rules.peoples);
    assert_eq!(peoples("format = 1\npeoples = []"), [""; 0]);
    assert!(builtin().rules.peoples.len() > 1);
}

#[test]
fn a_saved_ruleset_keeps_its_peoples_even_if_it_has_none() {
    for file in [RULES, "format = 1\npeoples = []"] {
        let saved = Doc::open(Kind::Ruleset, file.as_bytes(), &builtin().rules).0.unwrap();
        assert_eq!(Rules::read(saved.to_toml().as_bytes()), Rules::read(file.as_bytes()));
    }
}

#[test]
fn an_army_of_the_first_release_that_no_longer_fits_opens_says_so_and_loses_nothing() {
    let (file, rules) = (sample("army-of-many-peoples.toml"), &builtin().rules);
    let (opened, problems) = Doc::open(Kind::Army, &file, rules);
    assert_eq!(problems, []);
    let army = Army::read(opened.unwrap().to_toml().as_bytes(), rules).unwrap();
    assert_eq!(army.units(), Army::read(&file, rules).unwrap().units());
    assert_eq!(army.units().iter().flat_map(|it| it.members()).count(), 20);
    let standard = scenario(text_of("content/scenarios/standard.toml")).unwrap();
    let codes: Vec<_> = faults(standard.check(&army)).into_iter().map(|it| it.0).collect();
    assert_eq!(codes, ["too-many-points", "too-many-shooters"]);
}
