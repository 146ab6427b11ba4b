//! A7, R5: a front, two flanks and a rear.

use crate::support::*;

const DIAGONALS: [(f64, f64, FacingArc, FacingArc); 4] = [
    (1.0, 1.0, FacingArc::Front, FacingArc::Flank),
    (-1.0, 1.0, FacingArc::Front, FacingArc::Flank),
    (1.0, -1.0, FacingArc::Flank, FacingArc::Rear),
    (-1.0, -1.0, FacingArc::Flank, FacingArc::Rear),
];

#[test]
fn an_attacker_exactly_on_a_diagonal_is_in_the_arc_nearer_the_front_at_every_facing() {
    for facing in 0..360 {
        for (x, y, nearer, _) in DIAGONALS {
            let at = pose(18.3, 11.7, facing).offset(point(x, y) * 2.0);
            let inward = Facing::towards(point(18.3, 11.7) - at).degrees();
            let squads = [lone_red(Pike, at.x, at.y, inward), blue(18.3, 11.7, facing, BOX)];
            let strikes = table(squads).judge().strikes;
            let arcs = strikes.iter().filter(|it| it.striker == F(0)).map(|it| it.arc);
            assert_eq!(arcs.collect::<Vec<_>>(), [nearer; 2], "facing {facing}, at {x} {y}");
        }
    }
}

#[test]
fn a_thousandth_past_a_diagonal_is_on_it_and_two_thousandths_are_not() {
    for facing in 0..360 {
        for (x, y, nearer, farther) in DIAGONALS {
            let (stand, rearwards) = (pose(18, 12, facing), point(x * y, -1).normalize());
            let arc = |past| {
                FacingArc::holding(stand, stand.offset(point(x, y) * 5.0 + rearwards * past))
            };
            assert_eq!([arc(0.001), arc(0.002)], [nearer, farther]);
        }
    }
}

#[test]
fn the_centre_of_the_attackers_stand_decides_not_his_own() {
    // The striker himself, at (20.5, 10.4), is past the diagonal.
    let game = game([red(20, 9.9, 0, [Nobody, Pike]), blue(18, 12, 180, BOX)]);
    assert_eq!(FacingArc::holding(pose(18, 12, 180), game.at(0)), FacingArc::Flank);
    assert_eq!(Blow::of(&game, aim(0, 1)).unwrap().arc, FacingArc::Front);
}
