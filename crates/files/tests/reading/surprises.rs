//! Scenarios that are dealt from a number.

use std::collections::BTreeSet;

use brick_files::{Force, Rules, Scenario, Start, builtin, own_differences};
use brick_rules::{Field, Goal, GoalKind, Point, Setup, Side, Slab};

const NUMBERS: std::ops::Range<u32> = 0..300;

fn dealt(number: u32) -> Scenario {
    builtin().scenario_or_deal(&format!("surprise-{number}")).unwrap().into_owned()
}

fn turned(field: &Field, at: Point) -> Point {
    Point::new(field.width, field.depth) - at
}

#[test]
fn a_deal_is_the_same_for_both_sides_after_a_half_turn() {
    for number in NUMBERS {
        let Scenario { field, forces: [red, blue], .. } = dealt(number);
        let slab = |it: Slab| Slab { at: turned(&field, it.at), ..it };
        let has_twins = |all: &[Slab]| all.iter().all(|&it| all.contains(&slab(it)));
        assert!(has_twins(&field.walls) && has_twins(&field.roads), "{number}");
        for mut area in field.areas.clone() {
            area.at = turned(&field, area.at);
            assert!(field.areas.contains(&area), "{number}");
        }
        for &flag in &field.objectives {
            assert!(field.objectives.contains(&turned(&field, flag)), "{number}");
            assert!(flag.distance(field.table().at) < 11.0, "{number}");
        }
        let goal = |it: Goal| Goal { side: Side::Blue, zone: it.zone.map(slab), ..it };
        let mut twin = Force {
            zones: red.zones.iter().copied().map(slab).collect(),
            goals: red.goals.iter().cloned().map(goal).collect(),
            ..red
        };
        twin.troops.iter_mut().for_each(|it| it.zone = it.zone.map(slab));
        assert_eq!(twin, blue, "{number}");
    }
}

#[test]
fn a_deal_has_the_standard_limits_and_room_for_every_built_in_army() {
    let (content, standard) = (builtin(), builtin().scenario("standard").unwrap());
    for number in NUMBERS {
        let scenario = dealt(number);
        let limits =
            Force { zones: vec![], troops: vec![], goals: vec![], ..scenario.forces[0].clone() };
        assert_eq!(limits, standard.forces[0]);
        // The sides are alike, so an army that fits one fits the other.
        for pair in content.armies.chunks(2) {
            let armies = [&pair[0].1, &pair[pair.len() - 1].1];
            assert_eq!(Start::muster(&content.rules, &scenario, armies).err(), None, "{number}");
        }
    }
}

#[test]
fn deals_differ_in_ground_deployment_and_goals() {
    let deals: Vec<_> = NUMBERS.map(dealt).collect();
    let different =
        |of: fn(&Scenario) -> String| deals.iter().map(of).collect::<BTreeSet<_>>().len();
    assert_eq!(different(|it| format!("{:?}", it.field)), deals.len());
    assert!(different(|it| it.about.ru.clone()) > 100);
    assert_eq!(different(|it| format!("{:?}", it.forces[0].zones)), 5);
    let is_common =
        |has: &dyn Fn(&Scenario) -> bool| deals.iter().filter(|it| has(it)).count() > 30;
    for kind in [GoalKind::Hold, GoalKind::BreakThrough, GoalKind::Slay] {
        assert!(is_common(&|it| it.forces[0].goals.iter().any(|goal| goal.kind == kind)));
    }
    for kind in ["wood", "hill", "river", "lake"] {
        assert!(is_common(&|it| it.field.areas.iter().any(|area| area.kind == kind)), "{kind}");
    }
    assert!(is_common(&|it| !it.field.walls.is_empty()));
    assert!(is_common(&|it| it.forces[0].troops.iter().any(|troop| troop.round > 0)));
    assert!(deals.iter().all(|it| it.field.walls.len() + it.field.areas.len() >= 2));
}

/// People pass numbers to each other, so a change to the dealing must be meant.
#[test]
fn a_number_keeps_its_deal() {
    let Scenario { name, field, .. } = dealt(1234);
    assert_eq!(name.en, "The Hunt among the Ruins, no. 1234");
    assert_eq!(name.ru, "Охота среди руин, № 1234");
    let woods: Vec<_> = field.areas.iter().map(|it| it.at.to_array()).collect();
    assert_eq!(woods, [[23.5, 10.0], [12.5, 14.0]]);
}

#[test]
fn a_deal_needs_none_of_the_built_in_profiles() {
    let rules = Rules::read(b"format = 1\n[profiles.elf]\nname = 'Elf'").unwrap();
    assert!((0..40).all(|number| dealt(number).under(&rules).is_ok()));
}

#[test]
fn what_a_scenario_of_the_games_own_brings_is_no_change_of_the_rules() {
    let content = builtin();
    let count = |scenario: &Scenario, edit: fn(&mut Setup)| {
        let (mut setup, names) = scenario.setup(&content.rules.ruleset, [&[], &[]]);
        edit(&mut setup);
        own_differences(&setup.rules, &setup.lore, setup.profiles.iter().zip(&names)).len()
    };
    for scenario in content.scenarios.iter().map(|it| it.1.clone()).chain((0..20).map(dealt)) {
        assert_eq!(count(&scenario, |_| ()), 0, "{}", scenario.name.en);
    }
    assert_eq!(count(&dealt(1234), |it| it.profiles[0].wounds += 1), 1);
}

#[test]
fn only_a_whole_number_names_a_deal() {
    assert!(builtin().scenario_or_deal("Surprise-4294967295").is_some());
    for id in ["surprise", "surprise-", "surprise-1.5", "surprise-+1", "surprise-4294967296"] {
        assert_eq!(builtin().scenario_or_deal(id), None, "{id}");
    }
}
