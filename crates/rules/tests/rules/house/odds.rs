//! The odds shown for an attack equal playing out every roll of its dice.

use crate::support::*;

fn assert_odds_equal_every_roll(game: &Game, pairs: &[(u16, u16)]) -> Odds {
    let blows: Vec<_> = aims(pairs).into_iter().map(|aim| Blow::of(game, aim).unwrap()).collect();
    let odds = Odds::of(game, &blows);
    let rolls = 6_u32.pow(blows.iter().map(|blow| u32::from(blow.dice)).sum());
    let share = 1.0 / f64::from(rolls);
    let mut counted = Odds { wounds: vec![0.0; odds.wounds.len()], expected: 0.0, ..odds.clone() };
    counted.targets.iter_mut().for_each(|it| (it.wounded, it.killed) = (0.0, 0.0));
    for mut roll in 0..rolls {
        let mut dice = || {
            let face = roll % 6 + 1;
            roll /= 6;
            face as u8
        };
        let mut after = game.battle.clone();
        after.play(&attack(0, pairs), &mut dice, &mut Vec::new()).unwrap();
        let lost = |figure| game.figure(figure).wounds - after.figure(figure).wounds;
        let dealt: u8 = game.figure_ids().map(lost).sum();
        counted.wounds[usize::from(dealt)] += share;
        counted.expected += f64::from(dealt) * share;
        for target in counted.targets.iter_mut().filter(|it| lost(it.figure) > 0) {
            match after.figure(target.figure).status {
                Status::Dead => target.killed += share,
                _ => target.wounded += share,
            }
        }
    }
    assert_eq!(format!("{odds:.9?}"), format!("{counted:.9?}"));
    odds
}

#[test]
fn several_strikers_on_a_target_with_one_wound_left() {
    let game = game([red(18, 10, 0, [Axe, Sword, Spear]), blue(18, 12, 180, PAIR).wounded()]);
    let odds = assert_odds_equal_every_roll(&game, &[(0, 3), (1, 3), (2, 3)]);
    assert_near(odds.wounds, vec![1.0 / 36.0, 35.0 / 36.0]);
}

#[test]
fn strikers_under_a_commander_split_between_two_ranks_from_a_flank() {
    let attackers = red(20, 12, 270, [Axe, Captain, Spear, Pike]);
    let game = game([attackers, blue(18, 12, 180, [Guard, Sword, Bearer])]);
    let odds = assert_odds_equal_every_roll(&game, &[(0, 4), (1, 6), (2, 4), (3, 6)]);
    assert_eq!(odds.targets.iter().map(|it| it.figure).collect::<Vec<_>>(), [F(4), F(6)]);
}

#[test]
fn a_volley_into_cover() {
    let table = table([red(18, 10, 0, [Bow; 3]), blue(18, 16, 180, PAIR)]);
    let game = table.wood(point(18, 16), 2).begin();
    let odds = assert_odds_equal_every_roll(&game, &[(0, 3), (1, 3), (2, 3)]);
    assert_near(odds.targets[0].killed, 7.0 / 27.0);
}
