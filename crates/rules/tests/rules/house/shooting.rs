//! A5, R8, H9: range, sight and cover.

use crate::support::*;

/// An archer, `F(0)`, looks north from (18, 8) at an enemy, `F(1)`.
fn archery(y: f64, facing: i32, others: impl IntoIterator<Item = Squad>) -> Table {
    table([lone_red(Bow, 18, 8, 0), lone_blue(Sword, 18, y, facing)].into_iter().chain(others))
}

fn shot() -> Order {
    attack(0, &[(0, 1)])
}

#[test]
fn range_runs_from_his_centre_to_the_targets_stand() {
    archery(16.5, 180, []).begin().accepts(shot());
    let too_far = Refusal::OutOfRange { figure: F(0), distance: 8.5, range: 8.0 };
    archery(17.0, 180, []).begin().refuses(shot(), too_far);
}

#[test]
fn he_shoots_only_into_his_front_arc() {
    let behind = Refusal::NotInFront { figure: F(0), stand: base(1) };
    archery(4.0, 0, []).begin().refuses(shot(), behind);
}

#[test]
fn a_shot_wounds_and_throws_nobody() {
    let mut game = archery(14.0, 180, []).begin();
    game.roll(shot(), &[6]);
    assert_near((game.figure(F(1)).wounds, game.at(1)), (1, point(18, 14)));
}

#[test]
fn the_second_rank_shoots_over_the_first_and_over_its_leader() {
    let archers = red(18, 8, 0, [Sword, Sword, Bow, Bow]).led_by(Hero, Face::Front, 0);
    let game = game([archers, blue(18, 14, 180, BOX)]);
    let blow = Blow::of(&game, aim(2, 5)).unwrap();
    assert_eq!((blow.kind, blow.second_rank), (BlowKind::Shot, true));
    assert_eq!(game.targets(2), [5, 6]);
}

#[test]
fn any_other_unit_blocks_sight() {
    for screen in [red(18, 11, 0, PAIR), blue(18, 11, 0, PAIR)] {
        let hidden = Refusal::NoSight { figure: F(0), stand: tray(2) };
        archery(15.0, 180, [screen]).begin().refuses(shot(), hidden);
    }
    archery(15.0, 180, [red(19, 11, 0, PAIR)]).begin().accepts(shot());
}

#[test]
fn a_wall_blocks_sight_across_it() {
    let game = archery(15.0, 180, []).wall(point(10, 11), point(26, 13)).begin();
    game.refuses(shot(), Refusal::WallBetween { figure: F(0) });
}

#[test]
fn nobody_shoots_out_of_a_melee_or_into_one() {
    let pinned = archery(14.0, 180, [lone_blue(Sword, 19.5, 8, 0)]).begin();
    pinned.refuses(shot(), Refusal::EngagedShooter { figure: F(0) });
    let melee = archery(14.0, 180, [lone_red(Sword, 19.5, 14, 0)]).begin();
    melee.refuses(shot(), Refusal::IntoMelee { stand: base(1) });
}

#[test]
fn an_archer_strikes_what_he_can_reach() {
    assert_eq!(
        Blow::of(&archery(9.0, 180, []).battle(), aim(0, 1)).unwrap().kind,
        BlowKind::Strike
    );
}

#[test]
fn a_wood_covers_those_in_it_or_behind_it_but_not_from_a_shooter_inside() {
    let wood_at = |y| archery(14.0, 180, []).wood(point(18, y), 1.5).begin().modifiers(0, 1);
    let cover = vec![(Reason::Cover, -1)];
    assert_eq!([14, 11, 8, 17].map(wood_at), [cover.clone(), cover, vec![], vec![]]);
}

#[test]
fn a_wall_gives_height_to_a_shooter_and_cover_to_a_target_and_lifts_both_over_the_ground() {
    let walled = |y: i32| {
        let table = archery(15.0, 180, [red(18, 11, 0, PAIR)]);
        table.wall(point(10, y - 1), point(26, y + 1)).begin().modifiers(0, 1)
    };
    assert_eq!([walled(8), walled(15)], [[(Reason::Height, 1)], [(Reason::Cover, -1)]]);
}

#[test]
fn arcs_add_nothing_to_a_shot_unless_the_switch_is_on() {
    let modifiers = |facing, on| {
        let table = archery(14.0, facing, []).rules(|it| it.rulings.arc_bonus_for_shots = on);
        table.begin().modifiers(0, 1)
    };
    assert_eq!([modifiers(0, false), modifiers(90, false)], [[]; 2]);
    assert_eq!(
        [modifiers(0, true), modifiers(90, true)],
        [[(Reason::Rear, 2)], [(Reason::Flank, 1)]]
    );
}
