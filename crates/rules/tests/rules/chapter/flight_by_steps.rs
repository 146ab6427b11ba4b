//! R13 to R15 against a fugitive who feels his way in tiny steps.

use proptest::prelude::*;

use crate::support::*;

const STEP: Inches = 0.002;

/// Where he stops, and how: in a unit, off the table or still running.
fn by_steps(battle: &Battle, figure: F, edge: Edge) -> (Point, Result<U, FlightEnd>) {
    let hosts = battle.units_of(battle.side_of(figure)).filter(|&it| battle.has_room(it, figure));
    let anchors: Vec<_> = hosts.filter_map(|unit| battle.anchor(unit)).collect();
    let (mut at, mut run) = (battle.figure(figure).spot.at(), 0.0);
    loop {
        if let Some(anchor) = anchors.iter().find(|it| it.shape().distance_to(at) < 0.499) {
            return (at, Ok(anchor.unit));
        }
        if battle.field().distance_to(edge, at) <= 0.501 {
            return (at, Err(FlightEnd::Leaves));
        }
        if run > battle.profile(figure).speed - STEP / 2.0 && base_fits(battle, figure, at) {
            return (at, Err(FlightEnd::Runs));
        }
        (at, run) = (at + edge.facing().forward() * STEP, run + STEP);
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_run_ends_where_small_steps_would_end_it(table in crowd(0.5..12.0)) {
        let battle = table.battle();
        for figure in battle.fugitives() {
            let flight = Flight::of(&battle, figure);
            let (at, end) = by_steps(&battle, figure, flight.edge);
            if let FlightEnd::Joins { unit, .. } = flight.end {
                prop_assert_eq!(Ok(unit), end);
            } else {
                prop_assert_eq!(Err(flight.end), end);
                // Where he grazes something, a thousandth across is up to 0.05 along.
                prop_assert!(flight.to.at().distance(at) < 0.05, "{flight:?} against {at}");
            }
        }
    }

    #[test]
    fn no_clear_spot_is_nearer_than_the_one_a_joiner_takes(
        others in proptest::collection::vec((any_pose(-2.0..2.0), any::<bool>()), 6),
        wall in any_pose(-3.0..3.0),
    ) {
        let (met, runner) = (point(18, 6), red(2, 22, 0, PAIR).fleeing(Scout, 18, 11));
        let mut table = table([runner, lone_red(Sword, 18, 5, 0)]);
        let mut add = |change: &dyn Fn(&mut Table)| {
            let mut tried = table.clone();
            change(&mut tried);
            if tried.flaws().is_empty() {
                table = tried;
            }
        };
        let slab = Slab { at: met + wall.at, facing: wall.facing, width: 3.0, depth: 2.0 };
        add(&|it| it.0.field.walls.push(slab));
        for (pose, boxed) in others {
            let (Point { x, y }, facing) = (met + pose.at, pose.facing.degrees());
            let squad = if boxed { blue(x, y, facing, PAIR) } else { lone_blue(Sword, x, y, 0) };
            add(&|it| it.position().units.push(squad.0.clone()));
        }
        let battle = table.battle();
        let to = Flight::of(&battle, F(2)).to.at();
        prop_assert!(base_fits(&battle, F(2), to));
        for ring in 0..50 {
            let radius = (to.distance(met) - 0.02) * f64::from(ring) / 49.0;
            for bearing in (0..360).step_by(2).filter(|_| radius > 0.0) {
                let nearer = met + Facing::new(bearing).forward() * radius;
                prop_assert!(!base_fits(&battle, F(2), nearer), "{nearer} is nearer than {to}");
            }
        }
    }
}
