//! What holds in every position. The geometry here is the test's own, not the engine's.

use brick_rules::{Arrival, Battle, FigureId, Ground, Point, Stand, StandId, Status};

use crate::support::watch_all;

/// R2's tolerance, and a little for rounding.
const SLACK: f64 = 0.0011;

/// A stand's outline: the corners of a polygon, grown by a radius.
fn outline(stand: &Stand) -> (Vec<Point>, f64) {
    let (sin, cos) = f64::from(stand.spot.pose.facing.degrees()).to_radians().sin_cos();
    let (ahead, right) = (Point::new(sin, cos), Point::new(cos, -sin));
    let corners = [ahead + right, ahead - right, -ahead - right, right - ahead];
    match stand.id {
        StandId::Tray(_) => (corners.map(|corner| stand.spot.at() + corner).to_vec(), 0.0),
        StandId::Base(_) => (vec![stand.spot.at()], stand.radius),
    }
}

/// Edge to edge, negative for an overlap: the widest gap between the two shadows on any line
/// along a side or through two corners.
fn gap(a: &Stand, b: &Stand) -> f64 {
    let ((a, a_radius), (b, b_radius)) = (outline(a), outline(b));
    let all = || a.iter().chain(&b);
    let axes = all().flat_map(|&p| all().filter_map(move |&q| (p - q).try_normalize()));
    let gaps = axes.map(|axis| {
        let low = b.iter().map(|it| it.dot(axis)).fold(f64::MAX, f64::min);
        low - a.iter().map(|it| it.dot(axis)).fold(f64::MIN, f64::max)
    });
    gaps.reduce(f64::max).unwrap_or(0.0) - a_radius - b_radius
}

fn stands_never_overlap_or_leave_the_table(battle: &Battle) {
    assert_eq!(battle.table_flaws(), []);
    let far_corner = Point::new(battle.field().width, battle.field().depth);
    for (index, stand) in battle.stands().iter().enumerate() {
        let (corners, radius) = outline(stand);
        for corner in corners {
            let margin = corner.min(far_corner - corner).min_element() - radius;
            assert!(margin >= -SLACK, "{stand:?} is off the table");
        }
        let earlier = battle.stands()[..index].iter();
        for other in earlier.filter(|it| it.spot.at().distance(stand.spot.at()) < 3.0) {
            assert!(gap(stand, other) >= -SLACK, "{stand:?} overlaps {other:?}");
        }
    }
}

/// How many times a figure is to be seen on the table.
fn sightings(battle: &Battle, figure: FigureId) -> usize {
    let on = |stand: &Stand| match stand.id {
        StandId::Tray(unit) => battle.unit(unit).boxed().filter(|&it| it == figure).count(),
        StandId::Base(it) => usize::from(it == figure),
    };
    battle.stands().iter().map(on).sum()
}

fn no_figure_is_duplicated_or_lost(battle: &Battle) {
    for id in battle.figure_ids() {
        let figure = battle.figure(id);
        assert_eq!(sightings(battle, id), usize::from(figure.is_on_table()), "{figure:?}");
        assert_eq!(figure.wounds == 0, figure.status == Status::Dead, "{figure:?}");
        assert_eq!(figure.status == Status::Reserve, !battle.unit(figure.unit).deployed);
        let listed = matches!(figure.status, Status::Steady | Status::Reserve);
        for unit in battle.unit_ids() {
            let entries = battle.unit(unit).steady.iter().filter(|&&it| it == id).count();
            assert_eq!(entries, usize::from(listed && unit == figure.unit), "{figure:?}");
        }
    }
}

fn a_unit_has_four_places_and_one_leader_besides(battle: &Battle) {
    for unit in battle.unit_ids() {
        let members = battle.figure_ids().filter(|&it| {
            battle.figure(it).unit == unit && battle.figure(it).status == Status::Steady
        });
        let is_outside = |it| battle.figure(it).place.is_none() && battle.profile(it).is_leader();
        let room = 4 + usize::from(members.clone().any(is_outside));
        assert!(members.count() <= room, "{:?}", battle.unit(unit));
    }
}

/// Each steady figure off his tray, with his distance from his anchor; nobody during a move.
fn apart(battle: &Battle) -> impl Iterator<Item = (FigureId, f64)> {
    let is_moving = battle.activation().is_some_and(|activation| activation.is_moving());
    battle.stands().iter().filter(move |stand| stand.steady && !is_moving).filter_map(|stand| {
        let StandId::Base(figure) = stand.id else { return None };
        Some((figure, gap(stand, &battle.anchor(stand.unit).unwrap())))
    })
}

fn between_actions_only_skirmishers_are_far_from_their_anchor(battle: &Battle) {
    for (figure, distance) in apart(battle) {
        let is_near = distance <= battle.rules().chapter.cohesion + SLACK;
        assert!(is_near || battle.profile(figure).skirmisher, "{figure:?} is {distance} away");
    }
}

fn bases_are_their_figures_own_and_large_ones_keep_off_trays(battle: &Battle) {
    for id in battle.figure_ids().filter(|&it| battle.figure(it).is_on_table()) {
        let (stand, base) = (battle.stand_of(id).unwrap(), battle.profile(id).base);
        assert_eq!(base, if stand.id == StandId::Base(id) { 2.0 * stand.radius } else { 1.0 });
    }
}

fn nobody_stands_in_impassable_ground_or_has_more_wounds_than_he_began_with(battle: &Battle) {
    for ground in Ground::all(battle).filter(|it| it.kind.impassable && !it.is_open) {
        for stand in battle.stands().iter().filter(|it| it.spot.wall.is_none()) {
            assert!(ground.shape.distance_to(stand.spot.at()) >= stand.half() - SLACK, "{stand:?}");
        }
    }
    assert!(battle.figure_ids().all(|it| battle.figure(it).wounds <= battle.profile(it).wounds));
}

fn no_unit_comes_before_its_round(battle: &Battle) {
    let is_early = |it: &Arrival| battle.unit(it.unit).deployed && it.round > battle.round();
    assert!(!battle.mission().arrivals.iter().any(is_early));
}

/// Fails unless every invariant holds.
pub fn check_invariants(battle: &Battle) {
    stands_never_overlap_or_leave_the_table(battle);
    bases_are_their_figures_own_and_large_ones_keep_off_trays(battle);
    nobody_stands_in_impassable_ground_or_has_more_wounds_than_he_began_with(battle);
    no_unit_comes_before_its_round(battle);
    no_figure_is_duplicated_or_lost(battle);
    a_unit_has_four_places_and_one_leader_besides(battle);
    between_actions_only_skirmishers_are_far_from_their_anchor(battle);
}

#[test]
fn the_invariants_hold_for_the_built_in_armies() {
    let (mut stragglers, mut far_skirmishers) = (0, 0);
    watch_all(|battle| {
        check_invariants(battle);
        for (_, distance) in apart(battle) {
            let is_far = distance > battle.rules().chapter.cohesion + SLACK;
            far_skirmishers += usize::from(is_far);
            stragglers += usize::from(!is_far && distance > 2.0);
        }
    });
    assert!(stragglers > 0 && far_skirmishers > 0, "cohesion was never put to the test");
}
