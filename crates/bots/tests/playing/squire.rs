//! The squire's habits, each in a small position.

use brick_bots::{Bot, Level, best_aims, best_aims_at};
use brick_files::Start;
use brick_rules::{
    Aims, Arc, Battle, BlowKind, Event, Facing, Field, FigureId, Forces, Order, Place,
    PlacedFigure, PlacedUnit, Placing, Point, Pose, Position, Profile, ProfileId, Role, Setup,
    Shot, Side, Slab, StandId, Status, UnitId,
};

const WARRIOR: ProfileId = ProfileId(0);
const ARCHER: ProfileId = ProfileId(1);
const SCOUT: ProfileId = ProfileId(2);

fn pose(x: f64, y: f64, facing: i32) -> Pose {
    Pose::new(Point::new(x, y), Facing::new(facing))
}

fn figure(profile: ProfileId, placing: Placing) -> PlacedFigure {
    PlacedFigure { profile, placing, wounded: 0 }
}

fn unit(side: Side, tray: Pose, profiles: &[ProfileId]) -> PlacedUnit {
    let figures = profiles.iter().zip(Place::ALL).map(|(&it, at)| figure(it, Placing::Boxed(at)));
    PlacedUnit { side, tray: Some(tray), figures: figures.collect() }
}

fn distant_enemy() -> PlacedUnit {
    unit(Side::Blue, pose(34.0, 22.0, 180), &[WARRIOR; 2])
}

fn field(objectives: &[[f64; 2]], wall: Option<[f64; 2]>) -> Field {
    let wall =
        wall.map(|at| Slab { at: at.into(), facing: Facing::new(0), width: 9.0, depth: 3.0 });
    let objectives = objectives.iter().map(|&at| at.into()).collect();
    Field { objectives, walls: Vec::from_iter(wall), ..Field::open(36.0, 24.0) }
}

fn position(field: Field, units: Vec<PlacedUnit>) -> Battle {
    let warrior = Profile {
        role: Role::Warrior,
        speed: 4.0,
        reach: 1.0,
        skirmisher: false,
        command: None,
        dice: 1,
        attack: 0,
        defence: 4,
        wounds: 2,
        shot: None,
        points: 10,
    };
    let archer = Profile { shot: Some(Shot { range: 12.0, attack: 0 }), ..warrior };
    let profiles = vec![warrior, archer, Profile { skirmisher: true, speed: 6.0, ..warrior }];
    let forces = Forces::Position(Position { round: 1, turn: Side::Red, units });
    Battle::new(&Setup { profiles, field, forces, ..Start::standard().setup }).unwrap()
}

/// The squire plays red for some rounds, while blue stands still and every die misses.
fn watch(battle: &mut Battle, rounds: u8) -> Vec<Event> {
    let (mut squire, mut log) = (Bot::new(Level::Squire, 0, 0), Vec::new());
    while battle.round() <= rounds {
        let Some(unit) = battle.ready_units().next() else { break };
        let order = match battle.unit(unit).side {
            Side::Red => squire.choose(battle).unwrap(),
            Side::Blue => Order::EndActivation { unit },
        };
        battle.play(&order, &mut || 1, &mut log).unwrap();
    }
    log
}

fn has_blow(log: &[Event], kind: BlowKind, arcs: &[Arc]) -> bool {
    let mut blows = log.iter().filter_map(|it| match it {
        Event::Rolled { blow, .. } => Some(blow),
        _ => None,
    });
    blows.any(|blow| blow.kind == kind && arcs.contains(&blow.arc))
}

#[test]
fn he_marches_round_a_wall() {
    let units = vec![unit(Side::Red, pose(10.0, 7.0, 0), &[WARRIOR; 4]), distant_enemy()];
    let mut battle = position(field(&[[10.0, 18.0]], Some([10.0, 11.0])), units);
    watch(&mut battle, 3);
    assert_eq!(battle.claims(Point::new(10.0, 18.0)), [4, 0]);
}

#[test]
fn he_takes_the_whole_unit_up_a_wall_and_down_again() {
    let units = vec![unit(Side::Red, pose(10.0, 3.0, 0), &[WARRIOR; 4]), distant_enemy()];
    let mut battle = position(field(&[[10.0, 11.0]], Some([10.0, 11.0])), units);
    watch(&mut battle, 3);
    assert_eq!(battle.claims(Point::new(10.0, 11.0)), [4, 0]);
    assert_eq!(battle.unit(UnitId(0)).boxed().count(), 4);

    let units = vec![unit(Side::Red, pose(10.0, 11.0, 0), &[WARRIOR; 4]), distant_enemy()];
    let mut battle = position(field(&[[10.0, 3.0]], Some([10.0, 11.0])), units);
    watch(&mut battle, 4);
    assert_eq!(battle.claims(Point::new(10.0, 3.0)), [4, 0]);
}

#[test]
fn he_goes_round_to_the_side_of_a_pinned_enemy() {
    let units = vec![
        unit(Side::Red, pose(18.0, 10.0, 0), &[WARRIOR; 4]),
        unit(Side::Red, pose(17.0, 4.0, 0), &[WARRIOR; 4]),
        unit(Side::Blue, pose(18.0, 12.0, 180), &[WARRIOR; 4]),
    ];
    let log = watch(&mut position(field(&[], None), units), 3);
    assert!(has_blow(&log, BlowKind::Strike, &[Arc::Flank, Arc::Rear]));
}

#[test]
fn he_turns_to_face_a_flanker() {
    let units = vec![
        unit(Side::Red, pose(18.0, 10.0, 0), &[WARRIOR; 4]),
        unit(Side::Blue, pose(20.0, 10.0, 270), &[WARRIOR; 4]),
    ];
    let mut battle = position(field(&[], None), units);
    watch(&mut battle, 1);
    assert_eq!(battle.unit(UnitId(0)).tray.unwrap().pose, pose(18.0, 10.0, 90));
}

#[test]
fn his_archers_come_into_range_and_no_nearer() {
    let enemy = unit(Side::Blue, pose(18.0, 22.0, 180), &[WARRIOR; 4]);
    let units = vec![unit(Side::Red, pose(18.0, 3.0, 0), &[ARCHER; 4]), enemy];
    let mut battle = position(field(&[], None), units);
    assert!(has_blow(&watch(&mut battle, 5), BlowKind::Shot, &[Arc::Front]));
    assert!(battle.unit(UnitId(0)).tray.unwrap().at().y < 15.0);
}

#[test]
fn he_catches_a_fugitive() {
    let mut band = unit(Side::Red, pose(14.0, 6.0, 0), &[WARRIOR; 2]);
    band.figures.push(figure(WARRIOR, Placing::Fleeing(pose(18.0, 9.0, 0))));
    let mut battle = position(field(&[[14.0, 18.0]], None), vec![band, distant_enemy()]);
    watch(&mut battle, 1);
    assert_eq!(battle.figure(FigureId(2)).status, Status::Steady);
}

#[test]
fn he_leaves_no_straggler_behind() {
    let mut band = unit(Side::Red, pose(10.0, 6.0, 0), &[WARRIOR; 3]);
    band.figures.push(figure(WARRIOR, Placing::Apart(pose(10.0, 1.6, 180))));
    let mut battle = position(field(&[[10.0, 20.0]], None), vec![band, distant_enemy()]);
    watch(&mut battle, 3);
    assert_eq!(battle.claims(Point::new(10.0, 20.0)), [4, 0]);
}

#[test]
fn a_skirmisher_leaves_his_unit_for_a_vacant_objective() {
    let band = unit(Side::Red, pose(8.0, 6.0, 0), &[WARRIOR, WARRIOR, SCOUT]);
    let mut battle =
        position(field(&[[8.0, 10.0], [22.0, 6.0]], None), vec![band, distant_enemy()]);
    watch(&mut battle, 3);
    let holders = battle.field().objectives.iter().map(|&at| battle.holder(at));
    assert_eq!(Vec::from_iter(holders), [Some(Side::Red); 2]);
}

#[test]
fn blows_are_not_heaped_on_the_dying_unless_a_stand_is_named() {
    let mut near = unit(Side::Blue, pose(15.0, 12.0, 180), &[WARRIOR]);
    let mut far = unit(Side::Blue, pose(21.0, 12.0, 180), &[WARRIOR]);
    (near.figures[0].wounded, far.figures[0].wounded) = (1, 1);
    let archers = unit(Side::Red, pose(18.0, 4.0, 0), &[ARCHER; 4]);
    let battle = position(field(&[], None), vec![archers, near, far]);
    let at_far = |aims: Aims| aims.iter().filter(|it| it.target == FigureId(5)).count();
    assert_eq!(at_far(best_aims(&battle, UnitId(0))), 2);
    assert_eq!(at_far(best_aims_at(&battle, UnitId(0), StandId::Tray(UnitId(2)))), 4);
}
