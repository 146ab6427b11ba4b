//! H17: who has an ability, when it holds, and what it gives.

use crate::support::*;

const NONE: Gives = Gives {
    attack: 0,
    dice: 0,
    reach: 0.0,
    defence: 0,
    shooting: 0,
    range: 0.0,
    speed: 0.0,
    steadfast: false,
    stops_charge: false,
    free_turns: false,
    climbs_freely: false,
    flies: false,
};

fn blow(battle: &Battle, striker: u16, target: u16) -> (u8, u8) {
    let blow = Blow::of(battle, aim(striker, target)).unwrap();
    (blow.needs(), blow.dice)
}

fn lances(table: Table) -> Table {
    let when = When { charged: Some(true), ..When::default() };
    table.able(Spear, "charge", Ability { when, ..gives(Gives { attack: 2, dice: 1, ..NONE }) })
}

/// Red's spears, `F(0)` and `F(1)`, are two inches from blue's front.
fn lists(enemy: Kind) -> Table {
    lances(table([red(18, 8, 0, [Spear; 2]), blue(18, 12, 180, [enemy; 2])]))
}

#[test]
fn a_charge_counts_in_the_activation_that_moved_into_melee_and_not_after() {
    let mut game = lists(Sword).begin();
    assert_eq!(blow(game.play(go(tray(0), 18, 10, 0)), 0, 2), (2, 2));
    assert_eq!(blow(game.play(pass(0)), 0, 2), (4, 1));
    assert_eq!(blow(game.end_round(), 0, 2), (4, 1));
}

#[test]
fn a_move_that_ends_short_of_melee_is_no_charge() {
    assert_eq!(blow(lists(Sword).begin().play(go(tray(0), 18, 8.75, 0)), 0, 2), (4, 1));
}

#[test]
fn a_man_who_runs_to_his_units_melee_brings_it_no_charge() {
    let squad = red(18, 10, 0, [Spear; 2]).apart(Spear, 21, 10, 0);
    let mut game = lances(table([squad, blue(18, 12, 180, PAIR)])).begin();
    assert_eq!(blow(game.play(go(base(2), 19.5, 12, 270)), 0, 3), (4, 1));
}

#[test]
fn pikes_stop_a_charge_and_are_named_for_it() {
    let mut game =
        lists(Pike).able(Pike, "pikes", gives(Gives { stops_charge: true, ..NONE })).begin();
    assert_eq!(blow(game.play(go(tray(0), 18, 10, 0)), 0, 2), (4, 1));
    let named = Blow::of(&game, aim(0, 2)).unwrap().modifiers[0].ability;
    assert_eq!(named, game.lore().id_of("pikes"));
}

#[test]
fn a_supposed_blow_is_the_one_that_is_then_struck() {
    let mut game = lists(Guard).able(Guard, "mail", gives(Gives { defence: 1, ..NONE })).begin();
    let supposed = Blow::supposed(&game, aim(0, 2), BlowKind::Strike, FacingArc::Front, true);
    assert_eq!(Blow::of(game.play(go(tray(0), 18, 10, 0)), aim(0, 2)), Ok(supposed));
}

#[test]
fn any_number_of_abilities_are_listed_and_dice_stay_within_eight() {
    let add = |table: Table, index| {
        table.able(Sword, &format!("a{index}"), gives(Gives { attack: 1, dice: 1, ..NONE }))
    };
    let many = (0..12).fold(table([red(18, 10, 0, PAIR), blue(18, 12, 180, PAIR)]), add).begin();
    assert_eq!((many.modifiers(0, 2).len(), blow(&many, 0, 2)), (12, (2, 8)));
}

#[test]
fn attack_is_for_melee_and_shooting_and_range_are_for_shots() {
    let archery = |gift| {
        let table = table([lone_red(Bow, 18, 8, 0), lone_blue(Sword, 18, 17.5, 180)]);
        table.able(Bow, "gift", gives(gift)).begin()
    };
    assert_eq!(archery(Gives { shooting: 1, ..NONE }).targets(0), [0; 0]);
    assert_eq!(blow(&archery(Gives { range: 1.0, attack: 2, dice: 2, ..NONE }), 0, 1), (4, 1));
    assert_eq!(blow(&archery(Gives { range: 1.0, shooting: 1, ..NONE }), 0, 1), (3, 1));
}

#[test]
fn the_slowest_sets_the_pace_after_abilities_and_a_fugitive_keeps_only_his_own() {
    let fleet = |speed| gives(Gives { speed, ..NONE });
    let table = table([red(18, 10, 0, [Sergeant, Guard]).fleeing(Guard, 10, 8), far_blue()]);
    let game = table.knowing("drill", fleet(2.0)).able(Guard, "boots", fleet(0.5)).begin();
    assert_eq!(game.mover(tray(0)).unwrap().speed(), 5.5);
    assert_eq!(Flight::of(&game, F(2)).to.at(), point(10, 4.5));
}

#[test]
fn a_tray_flies_over_enemies_and_onto_a_wall_only_if_all_on_it_fly() {
    let field = |second| {
        let table = table([red(18, 8, 0, [Scout, second]), lone_blue(Sword, 18, 9.75, 180)]);
        let table = table.wall(point(10, 13), point(26, 16)).profile(Sword, |it| it.speed = 6.0);
        table.able(Scout, "wings", gives(Gives { flies: true, ..NONE })).begin()
    };
    let mut game = field(Scout);
    assert!(game.play(go(tray(0), 18, 14, 0)).used("wings"));
    assert_eq!(game.figure(F(0)).spot.wall, Some(WallId(0)));
    field(Sword).refuses(go(tray(0), 18, 14, 0), Refusal::MustClimb);
}

#[test]
fn a_setup_that_names_what_it_lacks_is_refused() {
    let table = table([red(18, 10, 0, PAIR)]).profile(Sword, |it| it.abilities.push("x".into()));
    assert!(matches!(&table.flaws()[..], [Flaw::Misfit(it)] if it.cause == Unfit::UnknownAbility));
}
