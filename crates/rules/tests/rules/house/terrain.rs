//! H19: going, barriers, sight and high ground.

use crate::support::*;

fn barrier() -> Terrain {
    Terrain { impassable: true, ..Terrain::default() }
}

#[test]
fn bad_going_is_paid_by_the_inch_and_once_where_areas_overlap() {
    let river = |going| Terrain { going, ..Terrain::default() };
    let table = table([red(18, 8, 0, PAIR), far_blue()]).area(river(2.0), slab(18, 10, 10, 2));
    let game = table.area(river(3.0), slab(18, 11, 10, 1)).begin();
    game.accepts(go(tray(0), 18, 10.5, 0));
    game.refuses(go(tray(0), 18, 12, 0), Refusal::TooFar { cost: 7.5, speed: 4.0 });
    let north = Facing::new(0);
    assert_eq!(game.mover(tray(0)).unwrap().farthest(north, north, 9.0), Some(pose(18, 10.5, 0)));
}

#[test]
fn a_barrier_stops_a_move_across_it_and_a_throw() {
    let game =
        table([red(18, 8, 0, PAIR), far_blue()]).area(barrier(), slab(18, 10, 10, 0.5)).begin();
    game.refuses(go(tray(0), 18, 12, 0), Refusal::Impassable { area: AreaId(0) });
    let duel = table([lone_red(Sword, 18, 8, 0), lone_blue(Sword, 18, 9, 180)]);
    let mut game = duel.area(barrier(), slab(18, 11, 10, 1)).begin();
    assert_near(game.roll(attack(0, &[(0, 1)]), &[6]).at(1), point(18, 10));
}

#[test]
fn a_fugitive_runs_on_past_a_barrier_and_nobody_starts_in_one() {
    let table = table([red(30, 10, 0, PAIR).fleeing(Sword, 18, 9), far_blue()]);
    let game = table.clone().area(barrier(), slab(18, 5, 10, 2)).begin();
    assert_near(Flight::of(&game, F(2)).to.at(), point(18, 3.5));
    let flaws = table.area(barrier(), slab(30, 10, 1, 1)).flaws();
    assert_eq!(flaws, [Flaw::Impassable { stand: tray(0), area: AreaId(0) }]);
}

fn archery() -> Table {
    table([lone_red(Bow, 18, 8, 0), lone_blue(Sword, 18, 15, 180)])
}

#[test]
fn one_sees_into_and_out_of_a_thicket_but_not_through_it() {
    let thicket =
        |y| archery().area(Terrain { blocks_sight: true, ..Terrain::default() }, slab(18, y, 4, 2));
    assert_eq!([8, 11, 15].map(|y| thicket(y).begin().targets(0).len()), [1, 0, 1]);
}

#[test]
fn from_a_hill_he_shoots_better_and_over_others() {
    let squads = [lone_red(Bow, 18, 8, 0), lone_blue(Sword, 18, 15, 180), red(18, 12, 0, PAIR)];
    assert_eq!(table(squads.clone()).begin().targets(0), [0; 0]);
    let game =
        table(squads).area(Terrain { high: true, ..Terrain::default() }, slab(18, 8, 4, 4)).begin();
    assert_eq!(game.modifiers(0, 1), [(Reason::Height, 1)]);
}

#[test]
fn a_pike_strikes_across_a_ditch_but_not_through_a_gate() {
    let across = |kind| {
        table([lone_red(Pike, 18, 8, 0), lone_blue(Sword, 18, 11, 180)])
            .area(kind, slab(18, 9.5, 4, 1))
    };
    assert_eq!(across(barrier()).begin().targets(0), [1]);
    let gate = across(Terrain { blocks_sight: true, ..barrier() }).begin();
    gate.refuses(attack(0, &[(0, 1)]), Refusal::AreaBetween { figure: F(0), area: AreaId(0) });
}
