//! H18: spells, healing, shots at an area, and work on gates.

use crate::support::*;

/// Red's hero, `F(0)`, has the deed, and a wounded friend beside him. Blue's box is `F(2)` to `F(5)`.
fn caster(what: Deed) -> Table {
    let own = red(18, 6, 0, [Hero, Sword]).wounded();
    table([own, blue(18, 14, 180, BOX)]).able(Hero, "a-deed", deed(Deed { range: 8.0, ..what }))
}

const IT: AbilityId = AbilityId(0);

fn at(figure: u16) -> Order {
    Order::Deed(Attempt { figure: F(0), ability: IT, target: Target::Figure(F(figure)) })
}

fn wounds(game: &Game) -> Vec<u8> {
    game.figure_ids().map(|it| game.figure(it).wounds).collect()
}

#[test]
fn harm_picks_any_figure_throws_nobody_and_is_the_units_attack() {
    let mut game = caster(Deed { dice: 2, attack: 1, ..Deed::default() }).begin();
    assert_eq!(wounds(game.roll(at(5), &[3, 2])), [2, 1, 2, 2, 2, 1]);
    assert!(game.figure(F(5)).place.is_some());
    game.refuses(at(5), Refusal::AlreadyAttacked { unit: U(0) });
}

#[test]
fn harm_with_a_radius_falls_on_friends_too_but_not_on_the_doer() {
    let blast = Deed { radius: 1.0, in_melee: true, ..Deed::default() };
    let table = table([red(18, 12, 0, [Hero, Sword]), blue(18, 14, 180, BOX)]);
    let game = table.able(Hero, "a-deed", deed(blast)).begin();
    assert_eq!(wounds(game.clone().roll(at(2), &[6; 4])), [3, 1, 1, 1, 1, 2]);
    assert_eq!(wounds(game.clone().roll(at(3), &[6; 3])), [3, 2, 1, 1, 2, 1]);
}

#[test]
fn uses_run_out_for_the_whole_battle_even_on_a_miss() {
    let mut game = caster(Deed { uses: Some(1), ..Deed::default() }).begin();
    game.roll(at(2), &[1]).end_round();
    game.refuses(at(2), Refusal::NoUsesLeft { figure: F(0), ability: IT });
    assert_eq!(game.offers(U(0)).deeds(), []);
}

#[test]
fn range_least_sight_and_melee_each_refuse_it() {
    let (figure, ability) = (F(0), IT);
    let near = Refusal::DeedTooNear { figure, ability, distance: 6.5, least: 7.0 };
    caster(Deed { least: 7.0, ..Deed::default() }).begin().refuses(at(2), near);
    let mut game = caster(Deed::default()).begin();
    game.play(go(tray(0), 18, 4, 0));
    game.refuses(at(2), Refusal::DeedTooFar { figure, ability, distance: 8.5, range: 8.0 });
    let walled =
        |indirect| caster(Deed { indirect, ..Deed::default() }).wall(point(9, 9), point(27, 11));
    walled(false).begin().refuses(at(2), Refusal::WallBetween { figure });
    walled(true).begin().accepts(at(2));
    let melee = table([red(18, 12, 0, [Hero, Sword]), blue(18, 14, 180, BOX)]);
    let melee = melee.able(Hero, "a-deed", deed(Deed::default())).begin();
    melee.refuses(at(2), Refusal::EngagedDoer { figure, ability });
}

#[test]
fn healing_is_for_a_wounded_friend_and_stops_at_his_profiles_wounds() {
    let mut game = caster(Deed { does: Does::Heal, dice: 3, ..Deed::default() }).begin();
    game.refuses(at(2), Refusal::WrongTarget { ability: IT });
    assert_eq!(wounds(game.clone().roll(at(1), &[3, 3, 3]))[1], 1);
    assert_eq!(wounds(game.roll(at(1), &[4, 5, 6]))[1], 2);
    game.refuses(at(1), Refusal::WrongTarget { ability: IT });
}

#[test]
fn a_curse_lies_on_the_whole_unit_for_its_rounds() {
    let curse = Deed {
        does: Does::Curse,
        needs: 1,
        grants: Some("slow".into()),
        rounds: 2,
        ..Deed::default()
    };
    let mut game =
        caster(curse).knowing("slow", gives(Gives { speed: -3.0, ..Gives::default() })).begin();
    let speed = |game: &Game| Fighter::of(game, F(5)).speed();
    assert_eq!(speed(game.play(at(2))), 1.0);
    assert_eq!(speed(game.end_round()), 1.0);
    assert_eq!(speed(game.end_round()), 4.0);
}

fn gate(what: Deed) -> (Game, Order) {
    let kind = Terrain { impassable: true, blocks_sight: true, wounds: 3, ..Terrain::default() };
    let order = Attempt { figure: F(0), ability: IT, target: Target::Area(AreaId(0)) };
    (caster(what).area(kind, slab(18, 8.5, 4, 1)).begin(), Order::Deed(order))
}

#[test]
fn a_gate_bars_the_way_until_its_last_wound() {
    let (mut game, batter) = gate(Deed { does: Does::Break, dice: 2, ..Deed::default() });
    game.roll(batter.clone(), &[4, 4]);
    game.refuses(go(tray(0), 18, 10, 0), Refusal::Impassable { area: AreaId(0) });
    game.end_round().roll(batter.clone(), &[6, 6]).play(go(tray(0), 18, 10, 0)).end_round();
    game.refuses(batter, Refusal::WrongTarget { ability: IT });
}

#[test]
fn an_open_gate_shuts_again_but_not_on_anybody() {
    let (mut game, turn_key) = gate(Deed { does: Does::Open, needs: 1, ..Deed::default() });
    game.play(turn_key.clone()).play(go(tray(0), 18, 8, 0)).end_round();
    game.refuses(turn_key.clone(), Refusal::InTheGateway { stand: tray(0), area: AreaId(0) });
    game.play(go(tray(0), 18, 10, 0)).play(turn_key);
    assert!(!Ground::of(&game, AreaId(0)).unwrap().is_open);
}
