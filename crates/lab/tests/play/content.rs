//! The built-in armies on the built-in scenarios.

use std::collections::BTreeSet;

use brick_bots::Level::Squire;
use brick_files::builtin;
use brick_rules::{Event, Side};

use crate::support::{play, start_in};

#[test]
fn every_profile_serves_in_an_army_and_has_a_look_of_its_own() {
    let units = builtin().armies.iter().flat_map(|(_, army)| army.units());
    let serving: BTreeSet<_> =
        units.flat_map(|unit| unit.members()).map(|it| (&it.name.id, &it.name.look)).collect();
    let looks: BTreeSet<_> = serving.iter().map(|(_, look)| look).collect();
    assert_eq!([serving.len(), looks.len()], [builtin().rules.profiles().len(); 2]);
}

#[test]
fn every_army_deploys_whole_and_fights_to_the_end_on_either_side_of_every_scenario() {
    let armies = &builtin().armies;
    for (scenario, _) in &builtin().scenarios {
        for (seed, (red, _)) in armies.iter().enumerate() {
            let blue = &armies[(seed + 1) % armies.len()].0;
            let setup = start_in(scenario, [red, blue]).setup;
            let (end, steps) = play(&setup, [Squire; 2], seed as u64, |_| {});
            let events = || steps.iter().flat_map(|step| &step.events);
            let which = format!("{red} against {blue} in {scenario}");
            assert!(end.unit_ids().all(|unit| end.unit(unit).deployed), "{which}");
            assert!(events().any(|it| matches!(it, Event::Killed { .. })), "{which}");
            assert!(events().any(|it| matches!(it, Event::Ended(_))), "{which}");
        }
    }
}

#[test]
fn in_the_assault_blue_mans_the_wall_at_once_and_red_climbs_it() {
    for (army, _) in &builtin().armies {
        let (mut manned, mut stormed) = (false, false);
        for seed in 0..3 {
            play(&start_in("assault", [army; 2]).setup, [Squire; 2], seed, |battle| {
                let is_up = |side| {
                    battle.stands().iter().any(|it| it.side == side && it.spot.wall.is_some())
                };
                manned |= battle.round() == 1 && is_up(Side::Blue);
                stormed |= is_up(Side::Red);
            });
        }
        assert!(manned && stormed, "{army}: manned {manned}, stormed {stormed}");
    }
}
