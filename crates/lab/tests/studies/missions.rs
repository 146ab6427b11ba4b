//! Studies of abilities and missions.

use brick_files::{Army, Rules, Scenario};
use brick_lab::{Firing, Pairing, Study};

use crate::support::*;

const RULES: &str = "format = 1
    abilities.fury = { gives = { attack = 1 } }
    profiles = { brute = { abilities = ['fury'], points = 10 }, man = {}, king = { tags = 'king' } }";

/// The scenario gives red a king to keep alive, and a guard that comes late.
const MISSION: &str = "format = 1\nname = 'Siege'\nrounds = 3\ntable = { width = 12, depth = 12 }
    red.troops = [{ front = ['king', 'man'] }, { front = ['man', 'man'], round = 2 }]
    red.goals = [{ kind = 'survive', who = 'king', round = 1, points = 1 }]";

fn pairing() -> Pairing {
    let rules = Rules::read(RULES.as_bytes()).unwrap();
    let army = |units: &str| {
        Army::read(
            format!("format = 1\nname = '{}'\nunits = [{units}]", units.len()).as_bytes(),
            &rules,
        )
        .unwrap()
    };
    let armies = [
        army("{ front = ['brute', 'brute'] }"),
        army("{ front = ['man', 'man'] }, { front = ['man', 'man'] }"),
    ];
    let scenario = Scenario::read(MISSION.as_bytes(), &rules).unwrap();
    Pairing { rules, scenario, armies, ..Pairing::standard() }
}

#[test]
fn when_colours_are_swapped_the_missions_troops_stay_with_their_side() {
    let pairing = pairing();
    let study = Study::compare(&pairing, &pairing, 1).unwrap();
    let swapped = study.contests()[0].blank_record(brick_rules::Side::Blue);
    let [first, second] = &pairing.armies;
    let direct =
        brick_files::Start::muster(&pairing.rules, &pairing.scenario, [second, first]).unwrap();
    assert_eq!(
        (&swapped.names.units, &swapped.setup.mission),
        (&direct.names.units, &direct.setup.mission)
    );
    let figures = |setup| {
        let battle = brick_rules::Battle::new(setup).unwrap();
        battle
            .figure_ids()
            .map(|it| (battle.side_of(it), battle.profile(it).clone()))
            .collect::<Vec<_>>()
    };
    assert_eq!(figures(&swapped.setup), figures(&direct.setup));
}

#[test]
fn an_abilitys_number_can_be_swept_and_its_blows_and_the_goals_are_counted() {
    let study = Study::sweep(&pairing(), "abilities.fury.gives.attack", &[0.0, 2.0], 1).unwrap();
    let results = run(&study, 0..8);
    let times = |contest, firing| {
        results.fired(contest).iter().find(|it| it.firing == firing).unwrap().times.value
    };
    assert!(times(0, Firing::AbilityBlows) == 0.0 && times(1, Firing::AbilityBlows) > 0.0);
    assert!(times(0, Firing::Arrivals) > 0.5 && times(0, Firing::GoalsScored) > 0.5);
}
