//! H8: picking targets, dice and wounds.

use crate::support::*;

fn clash(reds: [Kind; 2], blues: [Kind; 2]) -> Game {
    game([red(18, 10, 0, reds), blue(18, 12, 180, blues)])
}

/// The faces with which `F(0)` wounds a target of some defence.
fn wounding(striker: Kind, defence: i8) -> Vec<u8> {
    let mut table = table([red(18, 10, 0, [striker]), blue(18, 12, 180, [Troll])]);
    table.0.profiles[Troll as usize].defence = defence;
    let wounds = |die| table.begin().roll(attack(0, &[(0, 1)]), &[die]).figure(F(1)).wounds < 5;
    (1..=6).filter(|&die| wounds(die)).collect()
}

#[test]
fn a_die_wounds_when_it_and_the_attack_reach_the_defence() {
    assert_eq!([wounding(Sword, 4), wounding(Sword, 5)], [vec![4, 5, 6], vec![5, 6]]);
    assert_eq!(wounding(Axe, 5), [4, 5, 6]);
}

#[test]
fn a_natural_one_misses_and_a_natural_six_hits() {
    assert_eq!([wounding(Axe, 1), wounding(Sword, 20)], [vec![2, 3, 4, 5, 6], vec![6]]);
}

#[test]
fn each_figure_rolls_all_his_dice_at_his_own_target() {
    let mut game = clash([Axe, Sword], [Sword, Troll]);
    game.roll(attack(0, &[(0, 2), (1, 3)]), &[3, 3, 4]);
    assert_eq!((game.status(2), game.figure(F(3)).wounds), (Status::Dead, 4));
}

#[test]
fn an_attack_names_living_enemies_and_each_striker_once() {
    let mut game = clash(PAIR, PAIR);
    game.refuses(attack(0, &[]), Refusal::NobodyNamed);
    game.refuses(attack(0, &[(0, 1)]), Refusal::NotAnEnemy { figure: F(1) });
    game.refuses(attack(0, &[(0, 2), (0, 3)]), Refusal::NamedTwice { figure: F(0) });
    game.refuses(attack(0, &[(2, 0)]), Refusal::NotInUnit { figure: F(2), unit: U(0) });
    game.roll(attack(0, &[(0, 2), (1, 2)]), &[6, 6]).play(pass(0));
    game.refuses(attack(1, &[(2, 0)]), Refusal::NotOnTable { figure: F(2) });
    game.end_round().refuses(attack(0, &[(0, 2)]), Refusal::NotOnTable { figure: F(2) });
}

#[test]
fn aiming_is_free_and_lasts_until_it_is_dropped_or_the_unit_acts() {
    let pick = |pairs: &[(u16, u16)]| Order::Aim { unit: U(0), aims: aims(pairs) };
    let mut game = clash(PAIR, PAIR);
    let before = game.battle.clone();
    game.refuses(pick(&[(0, 1)]), Refusal::NotAnEnemy { figure: F(1) });
    game.play(pick(&[(0, 2)]));
    assert_eq!((game.aims(), game.activation()), (&aims(&[(0, 2)]), None));
    assert_eq!(game.clone().play(pick(&[])).battle, before);
    assert!(game.play(attack(0, &[(0, 3)])).aims().is_empty());
    game.refuses(pick(&[(0, 2)]), Refusal::AlreadyAttacked { unit: U(0) });
}
