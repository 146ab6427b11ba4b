//! Seeded random positions for property tests.

use std::ops::Range;

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use strum::VariantArray;

use super::*;

pub fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(2);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

pub fn any_pose(within: Range<f64>) -> impl Strategy<Value = Pose> {
    (within.clone(), within, 0..360).prop_map(|(x, y, facing)| pose(x, y, facing))
}

/// On a half-inch grid and at right angles, so that touching, ties and diagonals are common.
fn tidy_pose(within: Range<f64>) -> impl Strategy<Value = Pose> {
    any_pose(within).prop_map(|it| {
        Pose::new((it.at * 2.0).round() / 2.0, Facing::new(it.facing.degrees() / 90 * 90))
    })
}

/// A crowded table 24 square, with a wall and a wood. Whatever does not fit is left out.
pub fn crowd(within: Range<f64>) -> BoxedStrategy<Table> {
    prop_oneof![crowd_at(any_pose(within.clone()).boxed()), crowd_at(tidy_pose(within).boxed())]
        .boxed()
}

fn crowd_at(poses: BoxedStrategy<Pose>) -> impl Strategy<Value = Table> {
    let kind = || select(Kind::VARIANTS);
    let apart = proptest::collection::vec((kind(), poses.clone(), any::<bool>()), 0..4);
    let squad =
        (select(&Side::BOTH), poses.clone(), proptest::collection::vec(kind(), 0..5), apart);
    (proptest::collection::vec(squad, 8), poses.clone(), poses).prop_map(|(squads, wall, wood)| {
        let mut table = table([]).size(24, 24).wood(wood.at, 2);
        table.0.field.walls.push(Slab { at: wall.at, facing: wall.facing, width: 5.0, depth: 3.0 });
        for (side, tray, ranks, apart) in squads {
            let mut squad = trayless(side);
            let fits = |squad: &Squad| {
                let mut tried = table.clone();
                tried.position().units.push(squad.0.clone());
                tried.flaws().is_empty()
            };
            squad = Some(squad.clone().on_tray(tray, &ranks)).filter(fits).unwrap_or(squad);
            for (kind, pose, flees) in apart {
                let placing = if flees { Placing::Fleeing(pose) } else { Placing::Apart(pose) };
                squad = Some(squad.clone().with(kind, placing)).filter(fits).unwrap_or(squad);
            }
            table.position().units.push(squad.0);
        }
        table
    })
}

/// Whether a base would be wholly on the table and on one level, and overlap no other stand.
pub fn base_fits(battle: &Battle, figure: F, at: Point) -> bool {
    let (field, least) = (battle.field(), BASE_RADIUS - 0.001);
    let mut others = battle.stands().iter().filter(|it| it.id != StandId::Base(figure));
    at.min_element() >= least
        && (point(field.width, field.depth) - at).min_element() >= least
        && field.walls.iter().all(|wall| wall.shape().distance_to(at).abs() >= least)
        && others.all(|it| it.shape().distance_to(at) >= least)
}
