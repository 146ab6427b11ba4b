//! The rough reaches shown to a player.

use crate::support::*;

#[test]
fn a_tray_threatens_a_move_and_a_strike_and_an_engaged_one_does_once_it_is_free() {
    let threat = |enemy| {
        let game = game([red(18, 10, 0, [Sword, Sword, Pike, Bow]), enemy]);
        Threat::of(&game, &game.stand(tray(0)).unwrap())
    };
    let free = Threat { melee: 6.5, shot: Some(7.5), engaged: false };
    assert_near(threat(far_blue()), Some(free));
    assert_near(threat(blue(18, 12, 180, PAIR)), Some(Threat { engaged: true, ..free }));
}

#[test]
fn a_catcher_has_room_and_moves_enough_left_to_reach_the_run() {
    let runner = red(2, 22, 0, PAIR).fleeing(Sword, 18, 10);
    let mut game = game([runner, red(27, 8, 270, PAIR), red(14, 8, 90, BOX), far_blue()]);
    let catchers = |game: &Game| Flight::of(game, F(2)).catchers(game).collect::<Vec<_>>();
    assert_eq!(catchers(&game), [U(1)]);
    assert_eq!(catchers(game.play(go(tray(1), 26, 8, 270))), []);
}
