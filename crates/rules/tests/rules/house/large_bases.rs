//! H13: a figure on a large base leads a box from outside it.

use crate::support::*;

fn large(table: Table) -> Table {
    table.profile(Hero, |it| it.base = 2.0)
}

#[test]
fn he_musters_only_at_a_post_where_his_base_touches_the_tray() {
    let beside = led(muster(&PAIR, &PAIR), Hero, Face::Front, 0);
    let mut game = large(armies([beside], [muster(&PAIR, &[])])).begin();
    assert_eq!(game.play(deploy(0, 18, 1, 0)).at(4), point(18, 3));
    let flaws = large(armies([muster(&[Hero, Sword], &[])], [muster(&PAIR, &[])])).flaws();
    assert_eq!(flaws, [Flaw::Muster { unit: U(0), flaw: MusterFlaw::LargeInBox }]);
}

#[test]
fn his_whole_base_takes_up_room_and_can_be_reached() {
    let apart = |y| large(table([lone_red(Sword, 18, 8, 0), lone_blue(Hero, 18, y, 180)]));
    assert!(matches!(apart(9.25).flaws()[..], [Flaw::Overlap { by: 0.25, .. }]));
    assert_eq!([10.0, 10.1].map(|y| apart(y).begin().targets(0).len()), [1, 0]);
}

#[test]
fn no_reform_and_no_rejoining_puts_him_on_the_tray() {
    let game = large(table([red(18, 8, 0, PAIR).apart(Hero, 21, 8, 0), far_blue()])).begin();
    game.refuses(reform(0, 0, &[0, 1, 2], None), Refusal::LargeInBox { figure: F(2) });
    let game = large(table([red(18, 4, 0, PAIR).fleeing(Hero, 18, 8), far_blue()])).begin();
    let Flight { to, end, .. } = Flight::of(&game, F(2));
    assert_eq!(end, FlightEnd::Joins { unit: U(0), place: None, attached: true });
    assert_near(to.at(), point(18, 6));
}
