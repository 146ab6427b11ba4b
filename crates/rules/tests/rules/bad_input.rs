//! Junk orders and extreme setups are refused or played, and never panic.

use proptest::prelude::*;

use crate::support::*;

fn keys(table: &Table) -> Vec<String> {
    let key = |flaw| match flaw {
        Flaw::OutOfRange(OutOfRange { key, .. }) => key,
        other => panic!("{other:?}"),
    };
    table.flaws().into_iter().map(key).collect()
}

#[test]
fn an_order_that_names_nothing_on_this_table_is_refused() {
    let game = game([red(18, 10, 0, PAIR), far_blue()]);
    for order in [
        pass(9),
        deploy(9, 18, 2, 0),
        go(tray(9), 18, 11, 0),
        go(base(9), 18, 11, 0),
        attack(0, &[(9, 2)]),
        attack(0, &[(0, 9)]),
        reform(0, 0, &[0, 1], Some((9, Face::Left, 0.0))),
        climb(0, Face::Front, &[0]),
        Order::StepUp { figure: F(u16::MAX) },
    ] {
        game.refuses(order, Refusal::UnknownPiece);
    }
}

#[test]
fn a_length_that_is_no_length_is_refused() {
    let playing = game([red(18, 10, 0, [Sword, Hero]), far_blue()]);
    let deploying = armies([muster(&PAIR, &[])], [muster(&PAIR, &[])]).begin();
    for junk in [f64::NAN, f64::INFINITY, f64::NEG_INFINITY, f64::MAX, -1e300] {
        for (x, y) in [(junk, 2.0), (18.0, junk), (junk, junk)] {
            assert!(matches!(playing.check(&go(tray(0), x, y, 45)), Err(Refusal::TooFar { .. })));
            assert!(matches!(deploying.check(&deploy(0, x, y, 45)), Err(Refusal::OffTable { .. })));
        }
        let posted = playing.check(&reform(0, 0, &[0], Some((1, Face::Left, junk))));
        assert!(matches!(posted, Err(Refusal::LeaderTooFar { .. })));
    }
}

#[test]
fn every_number_out_of_range_is_named() {
    let mut table = table([red(f64::NAN, 10, 0, PAIR)]).round(7).wall(point(1, 1), point(2, 9));
    table.0.rules.movement.turn_step = 0;
    table.0.profiles[1].dice = 200;
    let figures = &mut table.position().units[0].figures;
    (figures[0].profile, figures[1].wounded) = (ProfileId(99), 2);
    assert_eq!(
        keys(&table),
        [
            "rules.movement.turn_step",
            "field.walls.0.width",
            "profiles.1.dice",
            "round",
            "units.0.tray.at.0",
            "units.0.figures.0.profile",
            "units.0.figures.1.wounded",
        ]
    );
}

#[test]
fn a_battle_of_nobody_is_a_draw() {
    let draw = Phase::Over(Outcome { winner: None, ending: Ending::WipedOut });
    assert_eq!([armies([], []).begin().phase(), game([]).phase()], [draw; 2]);
}

#[test]
fn a_joiner_from_afar_finds_a_spot_among_hundreds_of_stands() {
    let runner = red(2, 998, 0, PAIR).fleeing(Scout, 500, 480);
    let mut squads = vec![runner, lone_red(Sword, 500, 20, 0), lone_blue(Sword, 500.2, 21, 0)];
    squads.extend((0..390).map(|n| blue(400 + n % 20 * 9, 100 + n / 20 * 9, n, PAIR)));
    let mut table = table(squads).size(1000, 1000);
    table.0.profiles[Scout as usize].speed = 1000.0;
    let to = table.judge().flights[0].to.at();
    assert!(base_fits(&table.battle(), F(2), to) && to.distance(point(500, 21)) < 1.0);
}

/// Every length and modifier of the rules and profiles at its least or at its most.
fn at_extremes(mut table: Table, mut bits: u64) -> Table {
    let mut pick = |least: f64, most: f64| {
        bits = bits.rotate_right(1);
        if bits & 1 == 0 { least } else { most }
    };
    let Ruleset { chapter, movement, knock_back, climbing, battle, victory, .. } =
        &mut table.0.rules;
    (climbing.gap, climbing.landing) = (pick(0.0, 6.0), pick(0.0, 6.0));
    (chapter.rear_bonus, battle.actions) = (pick(-10.0, 10.0) as i8, pick(1.0, 10.0) as u8);
    let (cohesion, engagement) = (&mut chapter.cohesion, &mut movement.engagement);
    for length in [cohesion, engagement, &mut knock_back.distance, &mut knock_back.most] {
        *length = pick(0.0, 1000.0);
    }
    for length in [&mut movement.shuffle, &mut knock_back.scatter] {
        *length = pick(0.0, 1000.0);
    }
    knock_back.tray = pick(0.0, 0.002).max(pick(0.0, 1000.0));
    (movement.parting_wounds, victory.last_round) = (pick(0.0, 50.0) as u8, pick(0.0, 255.0) as u8);
    for profile in &mut table.0.profiles {
        (profile.speed, profile.reach) = (pick(0.0, 1000.0), pick(0.0, 1000.0));
        (profile.dice, profile.wounds) = (pick(1.0, 8.0) as u8, pick(1.0, 50.0) as u8);
    }
    table
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn extreme_numbers_still_make_a_battle_that_ends(
        table in crowd(0.5..12.0),
        bits in any::<u64>(),
    ) {
        let mut game = at_extremes(table, bits).round(5).begin();
        let mut dice = SeededDice::new(bits, 0);
        while game.turn().is_some() {
            let mut offers = game.offers(game.ready_units().next().unwrap()).all();
            let pick = (0..4).fold(0, |pick, _| pick * 6 + usize::from(dice.roll()));
            game.play(offers.swap_remove(pick % offers.len()));
            prop_assert!(game.log.len() < 5000);
        }
    }
}
