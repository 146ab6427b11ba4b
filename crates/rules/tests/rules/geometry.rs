//! R1, R2: gaps and paths against brute force.

use proptest::prelude::*;

use crate::support::*;

fn any_shape() -> impl Strategy<Value = Shape> {
    prop_oneof![
        (any_pose(0.0..7.0), 0.5..2.0).prop_map(|(it, radius)| Shape::Disc(it.at, radius)),
        (any_pose(0.0..7.0), 0.5..3.0, 0.5..3.0)
            .prop_map(|(it, x, y)| Shape::Block(it, point(x, y))),
    ]
}

/// Points of an outline, no more than 0.06 apart.
fn outline(shape: Shape) -> Vec<Point> {
    let on_outline = |n: i32| match shape {
        Shape::Disc(centre, radius) => centre + Point::from_angle(f64::from(n) / 63.0) * radius,
        Shape::Block(pose, half) => {
            let side = Facing::new(n / 100 * 90);
            pose.offset((side.forward() + side.right() * (f64::from(n % 100) / 50.0 - 1.0)) * half)
        }
    };
    (0..400).map(on_outline).collect()
}

fn holds(shape: Shape, point: Point) -> bool {
    match shape {
        Shape::Disc(centre, radius) => centre.distance(point) < radius,
        Shape::Block(pose, half) => pose.local(point).abs().cmplt(half).all(),
    }
}

fn nearest(points: &[Point], to: Point) -> Inches {
    points.iter().map(|it| it.distance_squared(to)).fold(f64::MAX, f64::min).sqrt()
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_gap_is_the_least_distance_between_two_outlines(a in any_shape(), b in any_shape()) {
        let (around_a, around_b, gap) = (outline(a), outline(b), a.gap(&b));
        prop_assert!((gap - b.gap(&a)).abs() < 1e-12);
        if around_a.iter().any(|&it| holds(b, it)) || around_b.iter().any(|&it| holds(a, it)) {
            prop_assert!(gap < 0.0);
        } else {
            let least = around_a.iter().map(|&it| nearest(&around_b, it)).fold(f64::MAX, f64::min);
            prop_assert!((least - gap).abs() < 0.05, "{least} against {gap}");
        }
        prop_assert_eq!(a.overlaps(&b), gap < -0.001);
        prop_assert!(a.is_within(&b, gap.max(0.0)));
        prop_assert_eq!(a.is_within(&b, 1.0), gap <= 1.001);
    }

    #[test]
    fn the_nearest_point_is_as_near_as_any(shape in any_shape(), to in any_pose(0.0..7.0)) {
        let (least, distance) = (nearest(&outline(shape), to.at), shape.distance_to(to.at));
        prop_assert!((least - distance.abs()).abs() < 0.035);
        prop_assert_eq!(distance < 0.0, holds(shape, to.at));
        prop_assert!((shape.nearest_point(to.at).distance(to.at) - distance.max(0.0)).abs() < 1e-9);
    }

    #[test]
    fn a_path_is_blocked_just_when_some_step_of_it_is(
        enemy in any_pose(10.9..13.1),
        boxed in any::<bool>(),
        bearing in 0..360,
    ) {
        let (Point { x, y }, facing) = (enemy.at, enemy.facing.degrees());
        let squad = if boxed { blue(x, y, facing, PAIR) } else { lone_blue(Sword, x, y, facing) };
        let from = Pose::new(point(12, 12), Facing::new(bearing)).shifted(Point::NEG_Y * 4.0);
        let mut table = table([lone_red(Sword, from.at.x, from.at.y, bearing), squad]);
        table.0.profiles[Sword as usize].speed = 8.0;
        let battle = table.rules(|it| it.movement.engagement = 0.0).battle();
        let shape = battle.stand_of(F(1)).unwrap().shape();
        let mut steps = (0..=8000).map(|step| from.offset(Point::Y * f64::from(step) / 1000.0));
        let hit = steps.find(|&at| shape.distance_to(at) < 0.499);
        let mover = battle.mover(base(0)).unwrap();
        let checked = mover.check(from.shifted(Point::Y * 8.0));
        prop_assert_eq!(matches!(checked, Err(Refusal::EnemyInTheWay { .. })), hit.is_some());
        let stop = mover.farthest(from.facing, from.facing, 8.0).unwrap().at;
        // It stops a quarter inch short of an enemy whom it would not meet square.
        let short = hit.map_or(8.0, |hit| from.local(hit).y) - from.local(stop).y;
        prop_assert!((-1e-9..0.55).contains(&short), "{short}");
    }
}
