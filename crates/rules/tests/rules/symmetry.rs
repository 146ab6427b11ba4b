//! A position mirrored or turned gives the same blows and odds.

use proptest::prelude::*;

use crate::support::*;

type Rated = (Blow, Odds);

fn transformed(mut table: Table, moved: impl Fn(Pose) -> Pose, places: [usize; 4]) -> Table {
    for wall in &mut table.0.field.walls {
        Pose { at: wall.at, facing: wall.facing } = moved(wall.pose());
    }
    for wood in &mut table.0.field.areas {
        wood.at = moved(Pose::new(wood.at, Facing::default())).at;
    }
    for unit in &mut table.position().units {
        unit.tray = unit.tray.map(&moved);
        for figure in &mut unit.figures {
            match &mut figure.placing {
                Placing::Boxed(place) => *place = Place::ALL[places[place.index()]],
                Placing::Apart(pose) | Placing::Fleeing(pose) => *pose = moved(*pose),
            }
        }
    }
    table
}

/// Every blow with its odds. A fugitive faces an edge, and edges do not turn, so blows at
/// fugitives are compared only in who strikes whom.
fn blows(table: &Table) -> Vec<(F, F, Option<Rated>)> {
    let battle = table.battle();
    let described = |blow: Blow| {
        let steady = battle.figure(blow.target).status == Status::Steady;
        let odds = Odds::of(&battle, std::slice::from_ref(&blow));
        (blow.striker, blow.target, steady.then_some((blow, odds)))
    };
    let mut blows: Vec<_> =
        battle.unit_ids().flat_map(|it| Blow::open_to(&battle, it)).map(described).collect();
    blows.sort_by_key(|&(striker, target, _)| (striker, target));
    blows
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn a_mirrored_position_gives_mirrored_blows(table in crowd(7.0..17.0)) {
        let mirror = |it: Pose| pose(24.0 - it.at.x, it.at.y, -it.facing.degrees());
        let mirrored = transformed(table.clone(), mirror, [1, 0, 3, 2]);
        prop_assert_eq!(blows(&table), blows(&mirrored));
        prop_assert_eq!(table.judge().abandoned, mirrored.judge().abandoned);
    }

    #[test]
    fn a_turned_position_gives_turned_blows(table in crowd(7.0..17.0), degrees in 1..360) {
        let turn = |it: Pose| {
            let at = pose(12, 12, degrees).offset(it.at - point(12, 12));
            Pose::new(at, it.facing.turned(degrees))
        };
        let turned = transformed(table.clone(), turn, [0, 1, 2, 3]);
        prop_assert_eq!(blows(&table), blows(&turned));
        prop_assert_eq!(table.judge().abandoned, turned.judge().abandoned);
    }
}
