//! Battles that have stalled the computer players of other games.

use brick_bots::Level;
use brick_rules::{
    Ending, Event, Facing, Forces, Outcome, Phase, PlacedFigure, PlacedUnit, Placing, Point, Pose,
    Position, ProfileId, Side, Slab,
};

use crate::support::{play, start};

/// The legend is the knight with more effort, and too slow for whole battles here.
const LEVELS: [Level; 3] = [Level::Random, Level::Squire, Level::Knight];

#[test]
fn a_side_with_only_fugitives_is_passed_over_until_they_are_gone() {
    let unit = |side, placing: fn(Pose) -> Placing, y| {
        let figures = [16.0, 18.0].map(|x| PlacedFigure {
            profile: ProfileId(0),
            placing: placing(Pose::new(Point::new(x, y), Facing::new(0))),
            wounded: 0,
        });
        PlacedUnit { side, tray: None, figures: figures.to_vec() }
    };
    let mut setup = start(["crown"; 2]).setup;
    setup.rules.rulings.last_fugitive_runs = true;
    let units =
        vec![unit(Side::Red, Placing::Fleeing, 9.0), unit(Side::Blue, Placing::Apart, 22.0)];
    setup.forces = Forces::Position(Position { round: 1, turn: Side::Red, units });
    for level in LEVELS {
        let (end, steps) = play(&setup, [level; 2], 1, |it| assert_ne!(it.turn(), Some(Side::Red)));
        let outcome = Outcome { winner: Some(Side::Blue), ending: Ending::WipedOut };
        assert_eq!(end.phase(), Phase::Over(outcome));
        assert!(steps.len() > 1, "blue had his turns meanwhile");
    }
}

#[test]
fn the_fastest_units_on_the_largest_table_finish_their_battle() {
    let mut setup = start(["crown", "marches"]).setup;
    (setup.field.width, setup.field.depth) = (1000.0, 1000.0);
    setup.profiles.iter_mut().for_each(|profile| profile.speed = 1000.0);
    for level in LEVELS {
        let (_, steps) = play(&setup, [level; 2], 1, |it| assert_eq!(it.table_flaws(), []));
        let mut events = steps.iter().flat_map(|step| &step.events);
        assert!(events.any(|it| matches!(it, Event::TrayMoved { distance: 500.0.., .. })));
    }
}

#[test]
fn a_field_of_crooked_walls_stalls_nobody_whatever_the_number_of_actions() {
    let mut setup = start(["marches", "crown"]).setup;
    let wall = |n: i32| Slab {
        at: Point::new(f64::from(5 + 9 * (n % 4)), f64::from(8 + 8 * (n / 4))),
        facing: Facing::new(37 * n),
        width: 5.0,
        depth: 2.5,
    };
    setup.field.walls = (0..8).map(wall).collect();
    setup.field.objectives = vec![wall(1).at, wall(6).at, Point::new(27.5, 12.0)];
    for actions in 1..=4 {
        setup.rules.battle.actions = actions;
        for level in LEVELS {
            let (_, steps) = play(&setup, [Level::Squire, level], actions.into(), |battle| {
                assert_eq!(battle.table_flaws(), []);
            });
            let mut events = steps.iter().flat_map(|step| &step.events);
            assert!(events.any(|it| matches!(it, Event::Climbed { .. })), "{actions} actions");
        }
    }
}
