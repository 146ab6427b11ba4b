//! What the bots make of abilities, deeds and terrain.

use brick_bots::Level;
use brick_rules::{Event, FacingArc, FigureId, Order, Point, Reason, Side, Target, Token, UnitId};

use crate::lore::*;
use crate::table::*;

/// The legend is the knight with more time, and too slow for long marches.
const QUICK: [Level; 2] = [Level::Squire, Level::Knight];

#[test]
fn riders_charge_the_swords_or_a_flank_and_not_the_points_of_pikes() {
    for (level, pikes) in THINKERS.into_iter().flat_map(|it| [(it, 14), (it, 22)]) {
        let units = [
            unit("red", [18, 6, 0], &["horse"; 2]),
            unit("blue", [pikes, 12, 180], &["hedge"; 2]),
            pair("blue", [36 - pikes, 12, 180]),
        ];
        let (after, log) = watch(with_lore("", &[], &units), level, 1, 1);
        assert!(!blows(&log).is_empty(), "{level}");
        for blow in blows(&log) {
            let is_at_swords = after.figure(blow.target).unit == UnitId(2);
            assert!(is_at_swords || blow.arc != FacingArc::Front, "{level}");
            assert!(blow.modifiers.iter().any(|it| it.reason == Reason::Ability), "{level}");
        }
    }
}

#[test]
fn riders_keep_off_the_front_of_lone_pikes() {
    let units =
        [unit("red", [18, 5, 0], &["horse"; 2]), unit("blue", [18, 12, 180], &["hedge"; 2])];
    for level in QUICK {
        let (_, log) = watch(with_lore("", &[], &units), level, 3, 1);
        assert!(blows(&log).iter().all(|it| it.arc != FacingArc::Front), "{level}");
    }
}

#[test]
fn they_heal_the_wounded() {
    let ours = unit("red", [18, 4, 0], &["salve", "chief place = 'front-right', wounded = 1"]);
    for level in THINKERS {
        let (after, _) = watch(
            with_lore("objectives = [[18, 4]]", &[], &[ours.clone(), far_enemy()]),
            level,
            1,
            6,
        );
        assert_eq!(after.figure(FigureId(1)).wounds, 2, "{level}");
    }
}

#[test]
fn they_aim_a_blast_away_from_their_friends() {
    let units = [
        unit("red", [18, 4, 0], &["burst", "man"]),
        unit("red", [12, 14, 180], &["man"; 4]),
        unit("blue", [12, 12, 0], &["man"; 3]),
        pair("blue", [23, 13, 180]),
    ];
    for level in THINKERS {
        let (after, log) = watch(with_lore("", &[], &units), level, 1, 1);
        assert_eq!(attempts(&log).len(), 1, "{level}");
        assert!(blows(&log).iter().all(|it| after.side_of(it.target) == Side::Blue), "{level}");
    }
}

#[test]
fn a_single_use_is_kept_from_a_poor_target_until_time_runs_out() {
    let units =
        [unit("red", [18, 2, 0], &["spark", "man"]), unit("blue", [18, 14, 180], &["iron"; 2])];
    for level in QUICK {
        let keys = |round| format!("round = {round}\nobjectives = [[18, 2]]");
        let uses =
            |round| attempts(&watch(with_lore(&keys(round), &[], &units), level, 1, 1).1).len();
        assert_eq!([uses(2), uses(6)], [0, 1], "{level}");
    }
}

#[test]
fn a_spell_is_cast_for_what_it_grants() {
    for level in THINKERS {
        let enchanted = |caster| {
            let units =
                [unit("red", [18, 10, 0], &["man", "man", caster]), pair("blue", [18, 12, 180])];
            let (_, log) = watch(with_lore("", &[], &units), level, 1, 2);
            log.iter().find_map(|it| {
                if let Event::Enchanted { unit, .. } = *it { Some(unit) } else { None }
            })
        };
        assert_eq!([enchanted("bless"), enchanted("botch")], [Some(OURS), None], "{level}");
    }
}

#[test]
fn a_curse_comes_before_the_blows_that_it_helps() {
    let units = [unit("red", [18, 10, 0], &["man", "man", "jinx"]), pair("blue", [18, 12, 180])];
    for level in THINKERS {
        let (_, log) = watch(with_lore("", &[], &units), level, 1, 2);
        assert_eq!(blows(&log).iter().map(|it| it.needs()).collect::<Vec<_>>(), [2, 2], "{level}");
    }
}

#[test]
fn of_two_like_enemies_they_charge_the_one_near_their_banner() {
    for (level, x) in QUICK.into_iter().flat_map(|it| [(it, 13), (it, 23)]) {
        let (west, east) = (pair("blue", [15, 13, 180]), pair("blue", [21, 13, 180]));
        let (ours, singer) =
            (unit("red", [18, 7, 0], &["swift"; 2]), unit("red", [x, 9, 0], &["song"]));
        let mut battle =
            with_lore("turn = 'blue'\nobjectives = [[18, 11]]", &[], &[ours, singer, west, east]);
        for unit in [2, 1, 3].map(UnitId) {
            battle.play(&Order::EndActivation { unit }, &mut || 1, &mut Vec::new()).unwrap();
        }
        let (_, log) = watch(battle, level, 1, 1);
        assert!(blows(&log).iter().any(|it| it.needs() == 2), "{level} {x}");
    }
}

#[test]
fn the_squire_holds_a_flag_from_firm_ground() {
    let units = [unit("red", [18, 8, 0], &["man"; 4]), pair("blue", [18, 17, 180])];
    let y = |areas| {
        let battle =
            with_lore(&format!("objectives = [[18, 10.5]]\nareas = [{areas}]"), &[], &units);
        watch(battle, Level::Squire, 1, 1).0.anchor(OURS).unwrap().spot.at().y
    };
    let (firm, boggy) = (y(""), y("{ kind = 'bog', at = [18, 10.5], radius = 1.5 }"));
    assert!(firm > 10.0 && boggy < 9.0, "{firm} {boggy}");
}

#[test]
fn they_go_round_cliffs_and_by_the_ford() {
    for (level, kind) in QUICK.into_iter().flat_map(|it| [(it, "cliff"), (it, "deep")]) {
        let keys = format!(
            "objectives = [[8, 18]]\nareas = [{{ kind = '{kind}', at = [6, 12], width = 12, depth = 4 }}]"
        );
        let (after, log) =
            watch(with_lore(&keys, &[], &[pair("red", [8, 6, 0]), far_enemy()]), level, 3, 1);
        let is_east = |it: &Event| matches!(it, Event::TrayMoved { to, .. } if to.at().x > 12.0);
        assert!(log.iter().any(is_east), "{level} {kind}");
        assert_eq!(after.holder(Point::new(8.0, 18.0)), Some(Side::Red), "{level} {kind}");
    }
}

#[test]
fn they_get_past_a_wall_by_whatever_they_have() {
    let (flag, keys) = (Point::new(16.0, 20.0), format!("objectives = [[16, 20]]\n{DOOR}"));
    for level in QUICK {
        for (man, rounds) in [("ram", 3), ("key", 3), ("soar", 3), ("man", 4)] {
            let units = [unit("red", [15, 6, 0], &[man; 2]), far_enemy()];
            let (after, log) = watch(with_lore(&keys, &[], &units), level, rounds, 6);
            assert_eq!(after.holder(flag), Some(Side::Red), "{level} {man}");
            let climbs = log.iter().any(|it| matches!(it, Event::Climbed { .. }));
            assert_eq!(climbs, man == "man", "{level} {man}");
        }
    }
}

#[test]
fn a_gate_that_bars_only_the_enemy_is_left_alone() {
    let keys = format!("objectives = [[18, 8]]\n{DOOR}");
    let units = [unit("red", [18, 10, 0], &["ram", "key"]), pair("blue", [18, 16, 180])];
    for level in THINKERS {
        let (after, log) = watch(with_lore(&keys, &[], &units), level, 1, 6);
        assert!(attempts(&log).iter().all(|it| !matches!(it.target, Target::Area(_))), "{level}");
        assert_eq!(after.tokens(), [] as [Token; 0], "{level}");
    }
}
