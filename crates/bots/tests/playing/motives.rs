//! Each motive is given when it is true, and not otherwise.

use brick_bots::advice::{Course, Motive, Motive::*, counsel};
use brick_bots::{Level, best_aims};
use brick_files::Start;
use brick_rules::{Aim, Battle, BlowKind, FacingArc, FigureId, Order, StandId, UnitId};

use crate::table::*;

const THEIRS: StandId = StandId::Tray(UnitId(1));

fn motives(battle: &Battle, orders: &[Order]) -> Vec<Motive> {
    Course::new(battle, orders).unwrap().motives()
}

fn attack(battle: &Battle) -> Vec<Motive> {
    motives(battle, &[Order::Attack { unit: OURS, aims: best_aims(battle, OURS) }])
}

/// Our first man's blow at the enemy who stands first in the list.
fn one_blow(ours: [i32; 3], enemy: &[&str]) -> Vec<Motive> {
    let battle = position("", &[pair("red", ours), unit("blue", [10, 10, 0], enemy)]);
    let aims = [Aim { striker: FigureId(0), target: FigureId(2) }].into_iter().collect();
    motives(&battle, &[Order::Attack { unit: OURS, aims }])
}

#[test]
fn an_attack_has_its_arc_its_odds_and_its_chance_to_throw_a_man_out() {
    // A die throws him beyond 3 if it beats the defence by 2.
    for (ours, bonus, hits, throws) in [
        ([8, 10, 90], Some((FacingArc::Flank, 1)), 4.0, 2.0),
        ([10, 8, 0], Some((FacingArc::Rear, 2)), 5.0, 3.0),
    ] {
        // The loss of one of three does not beat the tray.
        let found = one_blow(ours, &["man place = 'rear-left'", "man", "man place = 'front-left'"]);
        let [
            Outflanks { arc, bonus: value },
            Attacks { chance, .. },
            MayThrowOut { figure, chance: out },
        ] = found[..]
        else {
            panic!("{found:?}")
        };
        assert_eq!((Some((arc, value)), figure), (bonus, FigureId(2)));
        assert!(
            (chance - hits / 6.0).abs() < 1e-9 && (out - throws / 6.0).abs() < 0.03,
            "{found:?}"
        );
    }
}

#[test]
fn a_frontal_blow_has_no_bonus_and_the_dead_are_not_thrown() {
    let found = one_blow([10, 12, 180], &["man place = 'front-left', wounded = 1", "man"]);
    let odds = Attacks { kind: BlowKind::Strike, chance: 0.5, expected: 0.5 };
    assert_eq!(found, [odds, MayKill { figure: FigureId(2), chance: 0.5 }]);
}

#[test]
fn a_charge_pins_an_enemy_who_was_free() {
    let battle = position("", &[pair("red", [10, 5, 0]), pair("blue", [10, 10, 180])]);
    assert_eq!(motives(&battle, &[go([10, 8, 0]), END]), [Pins { enemy: THEIRS }]);
}

#[test]
fn archers_get_into_range_once_and_then_shoot() {
    let at = |y| position("", &[unit("red", [10, y, 0], &["bow"; 2]), pair("blue", [10, 16, 180])]);
    let found = motives(&at(4), &[go([10, 8, 0]), END]);
    assert!(matches!(found[..], [GetsInRange { .. }, Approaches { .. }]), "{found:?}");
    assert!(matches!(attack(&at(8))[..], [Attacks { kind: BlowKind::Shot, .. }, ..]));
    assert!(!attack(&at(8)).iter().any(|it| matches!(it, GetsInRange { .. })));
}

#[test]
fn a_fugitive_is_caught_only_in_his_path() {
    let ours = unit("red", [10, 3, 90], &["man", "man", "man at = [14, 7], abandoned = true"]);
    let battle = position("", &[ours, far_enemy()]);
    let catches = Catches { figure: FigureId(2) };
    assert!(motives(&battle, &[go([14, 3, 90]), END]).contains(&catches));
    assert!(!motives(&battle, &[go([11, 3, 90]), END]).contains(&catches));
}

#[test]
fn a_flag_is_headed_for_taken_held_and_given_up() {
    let at =
        |y| position("objectives = [[30, 2], [10, 14]]", &[pair("red", [10, y, 0]), far_enemy()]);
    let first = |y, orders: &[Order]| motives(&at(y), orders)[0];
    assert_eq!(first(2, &[go([10, 6, 0]), END]), HeadsFor { flag: 1, distance: 7.0 });
    assert_eq!(first(8, &[go([10, 12, 0]), END]), Takes { flag: 1, claims: [2, 0] });
    assert_eq!(first(12, &[END]), Holds { flag: 1, claims: [2, 0] });
    assert!(motives(&at(15), &[go([10, 19, 0]), END]).ends_with(&[GivesUp { flag: 1 }]));
}

#[test]
fn a_flag_held_already_explains_no_move_that_brings_nobody_to_it() {
    let holds = |ours| Holds { flag: 0, claims: [ours, 0] };
    let units = [pair("red", [10, 6, 0]), far_enemy(), pair("red", [10, 14, 0])];
    let battle = position("objectives = [[10, 12]]", &units);
    assert_eq!(motives(&battle, &[go([10, 10, 0]), END]), [holds(4)]);
    let battle = position("objectives = [[10, 12]]", &[pair("red", [10, 12, 180]), far_enemy()]);
    assert_eq!(motives(&battle, &[go([10, 11, 180]), END]), [Positional, holds(2)]);
}

#[test]
fn a_unit_whose_last_step_goes_away_heads_for_nothing() {
    let units = [pair("red", [10, 2, 0]), pair("blue", [10, 20, 180])];
    let battle = position("objectives = [[10, 14]]", &units);
    let ending = |last| motives(&battle, &[go([10, 6, 0]), go(last)]);
    assert!(matches!(ending([10, 6, 90])[..], [HeadsFor { .. }, Approaches { .. }]));
    assert_eq!(ending([10, 5, 0]), [Positional]);
}

#[test]
fn equal_numbers_only_contest_a_flag() {
    let units = [pair("red", [10, 6, 0]), pair("blue", [10, 14, 180])];
    let battle = position("objectives = [[10, 12]]", &units);
    assert_eq!(motives(&battle, &[go([10, 10, 0]), END]), [Contests { flag: 0 }]);
}

#[test]
fn a_flanker_is_faced_evaded_or_invited() {
    let facing = |way| position("", &[pair("red", [10, 10, way]), pair("blue", [15, 10, 270])]);
    assert_eq!(motives(&facing(0), &[go([10, 10, 90]), END]), [Faces { enemy: THEIRS }]);
    assert_eq!(motives(&facing(270), &[go([6, 10, 270]), END]), [Evades]);
    let opens = OpensSide { enemy: THEIRS, arc: FacingArc::Flank };
    assert_eq!(motives(&facing(90), &[go([10, 10, 0]), END]), [Positional, opens]);
}

#[test]
fn a_commander_is_taken_out_of_reach_or_out_of_danger() {
    let at = |y| {
        position("", &[unit("red", [10, y, 0], &["chief", "man"]), pair("blue", [10, 12, 180])])
    };
    let shelters = |wholly| Shelters { leader: FigureId(0), wholly };
    assert_eq!(motives(&at(10), &[go([10, 8, 0])]), [shelters(false), BreaksOff]);
    assert_eq!(motives(&at(6), &[go([10, 4, 0]), END]), [shelters(true), Evades]);
}

#[test]
fn a_straggler_is_called_back_kept_or_stranded() {
    let ours = unit("red", [10, 10, 0], &["man", "man", "man at = [10, 7]"]);
    let (mut battle, figure) = (position("", &[ours, far_enemy()]), FigureId(2));
    let reform = Order::Reform(battle.offers(OURS).reform().unwrap());
    assert_eq!(motives(&battle, &[reform, END]), [Regroups { count: 1 }]);
    assert!(motives(&battle, &[go([10, 14, 0]), END]).ends_with(&[Strands { figure }]));
    battle.play(&go([10, 14, 0]), &mut || 1, &mut Vec::new()).unwrap();
    let follow = Order::Move { stand: StandId::Base(figure), to: pose([10, 11, 0]) };
    assert_eq!(motives(&battle, &[follow, END]), [Keeps { figure }]);
}

#[test]
fn climbing_counts_only_upwards() {
    let wall = "walls = [{ at = [10, 13], width = 8, depth = 4 }]";
    let climb = |y| {
        let battle = position(wall, &[pair("red", [10, y, 0]), far_enemy()]);
        motives(&battle, &[Order::Climb(battle.offers(OURS).climbs().remove(0)), END])
    };
    assert!(climb(10).contains(&Climbs) && !climb(14).contains(&Climbs));
}

#[test]
fn waiting_is_safe_only_beyond_a_charge() {
    let at = |y| position("", &[pair("red", [10, y, 0]), pair("blue", [10, 16, 180])]);
    assert_eq!(motives(&at(4), &[END]), [Waits { safe: true }]);
    for y in [11, 13, 14] {
        assert_eq!(motives(&at(y), &[END]), [Waits { safe: false }]);
    }
    assert_eq!(
        motives(&at(4), &[go([10, 8, 0]), END]),
        [Approaches { enemy: THEIRS, distance: 6.0 }]
    );
}

#[test]
fn a_deployment_is_measured_to_the_nearest_flag() {
    let mut battle = Battle::new(&Start::standard().setup).unwrap();
    battle.begin(&mut || 1, &mut Vec::new());
    let course = Course::new(&battle, &counsel(&battle, Level::Legend).unwrap()).unwrap();
    let [Deploys { flag, distance }] = course.motives()[..] else { panic!() };
    let tray = course.after.anchor(course.unit).unwrap().shape();
    let distances: Vec<_> =
        battle.field().objectives.iter().map(|&it| tray.distance_to(it)).collect();
    assert!(distances[flag] == distance && distances.iter().all(|&it| it >= distance));
}

#[test]
fn refused_orders_make_no_course() {
    let battle = position("", &[pair("red", [10, 4, 0]), far_enemy()]);
    assert!(Course::new(&battle, &[go([10, 20, 0])]).is_none());
    assert!(Course::new(&battle, &[]).is_none());
}
