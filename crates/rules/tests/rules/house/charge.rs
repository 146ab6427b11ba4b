//! H5: a move into melee ends square.

use crate::support::*;

const CROOKED: Refusal = Refusal::NotSquare { stand: tray(1), limit: 1.0 };

#[test]
fn a_charge_faces_the_side_it_meets_and_covers_half_of_it() {
    let game = game([red(18, 8, 0, PAIR), blue(18, 12, 180, PAIR)]);
    game.accepts(go(tray(0), 19, 10, 0));
    game.refuses(go(tray(0), 19.1, 10, 0), CROOKED);
    game.refuses(go(tray(0), 18, 9.5, 1), CROOKED);
    game.accepts(go(tray(0), 18, 8.5, 20));
}

#[test]
fn a_charge_at_a_corner_is_refused() {
    let game = game([red(22, 8, 315, PAIR), blue(18, 12, 180, PAIR)]);
    game.refuses(go(tray(0), 20, 10.2, 315), CROOKED);
}

#[test]
fn a_leader_posted_far_out_may_not_charge_a_corner_either() {
    let led = |x, y, facing| red(x, y, facing, BOX).led_by(Hero, Face::Front, 2);
    game([led(24, 6, 315), blue(18, 12, 180, PAIR)]).refuses(go(tray(0), 22.2, 8, 315), CROOKED);
    game([led(18, 5, 0), blue(18, 12, 180, PAIR)]).accepts(go(tray(0), 18, 7, 0));
}

#[test]
fn a_round_base_need_only_be_faced() {
    let game = game([lone_red(Sword, 18, 10, 0), lone_blue(Sword, 18, 13, 180)]);
    game.accepts(go(base(0), 18, 12, 40));
    game.refuses(go(base(0), 18, 12, 50), Refusal::NotSquare { stand: base(1), limit: 1.0 });
}

#[test]
fn every_charge_on_offer_is_accepted_and_lets_the_charger_strike_that_face() {
    let game = game([red(20.5, 9, 0, [Scout, Scout]), blue(18, 12, 180, BOX)]);
    let charges: Vec<_> = game.mover(tray(0)).unwrap().charges().collect();
    assert_eq!(charges.iter().map(|it| it.face).collect::<Vec<_>>(), [Face::Front, Face::Left]);
    for Charge { face, to, .. } in charges {
        let blows = Blow::open_to(game.clone().play(Order::Move { stand: tray(0), to }), U(0));
        assert_eq!(blows[0].arc, FacingArc::from(face));
    }
}

#[test]
fn a_charge_by_a_leader_posted_far_out_comes_from_the_arc_that_he_strikes() {
    let led = red(18, 8, 0, BOX).led_by(Hero, Face::Right, 2);
    let mut game = game([led, blue(21.5, 12, 180, PAIR)]);
    let met = Encounter::of(&game, tray(0), pose(18, 10, 0)).unwrap().square_to.unwrap();
    assert_eq!((met.0.id, met.1), (tray(1), FacingArc::Front));
    let blows = Blow::open_to(game.play(go(tray(0), 18, 10, 0)), U(0));
    assert_eq!((blows[0].striker, blows[0].arc), (F(4), FacingArc::Front));
}
