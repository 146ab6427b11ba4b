//! Tries a scenario with its own armies. One that they could not play is at fault.

use brick_files::{Army, Edition, Rules, Scenario, Start};
use brick_rules::{Battle, Side};
use brick_text::Problem;

use super::lines::{Fault, List, Listing, Thing};

/// The ids of red's army and blue's, and what is wrong with their battle. None if the rules lack
/// their figures, which is no fault of the scenario's: other armies may play it.
pub(super) fn of(
    scenario: &Scenario,
    edition: &Edition,
    listing: &Listing,
) -> Option<([String; 2], Vec<Fault>)> {
    let (ids, rules) = (Side::BOTH.map(|it| edition.usual_army(scenario, it)), &edition.rules);
    let [red, blue] = ids.map(|id| edition.army(id)?.under(rules).ok());
    Some((ids.map(String::from), faults(scenario, [&red?, &blue?], rules, listing)))
}

fn faults(scenario: &Scenario, armies: [&Army; 2], rules: &Rules, listing: &Listing) -> Vec<Fault> {
    let cramped = Start::pair(rules, scenario, armies).and_then(|start| {
        let (battle, problems) = (start.battle()?, start.check_room(armies.map(|it| &it.name)));
        let places = Side::BOTH.into_iter().filter_map(|side| cramped(&battle, scenario, side));
        let fault = |(problem, thing): (Problem, _)| Fault { problem, thing };
        let places = places.chain(std::iter::repeat(None));
        Ok(problems.err().into_iter().flatten().zip(places).map(fault).collect())
    });
    cramped.unwrap_or_else(|problems| listing.faults(problems))
}

/// None if a side has room. Otherwise, the troop or the zone that has too little, if there is one.
fn cramped(battle: &Battle, scenario: &Scenario, side: Side) -> Option<Option<Thing>> {
    let (force, units) = (scenario.force(side), battle.units_of(side).collect::<Vec<_>>());
    let due = units.iter().filter(|&&it| battle.zone(it).is_due()).count();
    let mut given = force.troops.iter().zip(&units[units.len() - force.troops.len()..]);
    let troop =
        given.position(|(it, &unit)| it.zone.is_some() && battle.zone(unit).first_free().is_none());
    let zone = force.zones.first().map(|_| (List::Zones, 0));
    let place = troop.map(|index| (List::Troops, index)).or(zone);
    let thing = place.map(|(list, index)| Thing { list, index, side: Some(side) });
    (battle.room_to_deploy()[side.index()] < due).then_some(thing)
}
