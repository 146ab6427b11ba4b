//! Events from a damaged record are refused, or leave a battle that can be played on.

use proptest::prelude::*;
use proptest::sample::Index;

use crate::support::*;

fn ground(x: f64, y: f64) -> Spot {
    Spot { pose: pose(x, y, 0), wall: None }
}

fn joins(figure: u16, unit: u16, place: Option<Place>) -> Event {
    let end = FlightEnd::Joins { unit: U(unit), place, attached: false };
    Event::Ran(Flight { figure: F(figure), edge: Edge::South, to: ground(20.0, 5.0), end })
}

#[track_caller]
fn assert_impossible(game: &Game, event: Event) {
    let mut battle = game.battle.clone();
    assert_eq!(battle.replay(&event), Err(ImpossibleEvent), "{event:?}");
    assert_eq!(battle, game.battle);
}

#[test]
fn what_the_table_cannot_do_is_refused_and_changes_nothing() {
    let game = game([red(18, 10, 0, PAIR).fleeing(Sword, 5, 5), far_blue()]);
    let moved = |to| Event::TrayMoved { unit: U(0), to, distance: 1.0 };
    for event in [
        Event::Killed { figure: F(99) },
        Event::Finished { unit: U(99) },
        Event::Wounded { figure: F(0), wounds: 1, left: 9 },
        Event::SteppedUp { figure: F(0), place: Place::FrontRight },
        Event::Deployed { unit: U(0), to: ground(5.0, 2.0) },
        Event::RoundBegan { round: 7, die: Some(1), first: Side::Red },
        Event::LastSurvivor { figure: F(2), was_fleeing: true },
        Event::Scored { side: Side::Red, points: 2, cause: Cause::Objective(0) },
        moved(ground(f64::NAN, 5.0)),
        moved(ground(40.0, 5.0)),
        moved(Spot { wall: Some(WallId(0)), ..ground(5.0, 5.0) }),
        joins(2, 1, None),
        joins(2, 0, Some(Place::FrontLeft)),
    ] {
        assert_impossible(&game, event);
    }
}

#[test]
fn no_event_gives_the_turn_to_a_side_that_can_give_no_order() {
    let mut game = game([red(18, 10, 0, PAIR), far_blue()]);
    let activation = game.play(go(tray(0), 18, 11, 0)).activation().unwrap();
    assert_impossible(&game, Event::RoundBegan { round: 2, die: Some(6), first: Side::Blue });
    game.play(pass(0));
    assert_impossible(&game, Event::Acted(activation));
    assert_impossible(&game, Event::Turn { side: Side::Red });
    let mut deploying = armies([muster(&PAIR, &[])], [muster(&PAIR, &[])]).begin();
    assert_impossible(deploying.play(deploy(0, 18, 2, 0)), Event::Turn { side: Side::Red });
}

#[test]
fn a_unit_crammed_with_five_warriors_has_no_room_for_a_leader() {
    let runners = red(2, 22, 0, PAIR).fleeing(Sword, 10, 10).fleeing(Hero, 18, 8);
    let mut game = game([runners, red(18, 5, 0, BOX), far_blue()]);
    game.battle.replay(&joins(2, 1, None)).unwrap();
    assert_eq!(game.end_round().status(3), Status::Fugitive);
}

#[test]
fn beginning_again_resumes_a_record_cut_between_activations_and_leaves_one_under_way() {
    let mut game = game([red(18, 10, 0, PAIR), far_blue()]);
    game.play(go(tray(0), 18, 11, 0));
    assert_eq!(Game::begin(game.battle.clone()).log, []);
    game.battle.replay(&Event::Finished { unit: U(0) }).unwrap();
    assert_eq!(Game::begin(game.battle).turn(), Some(Side::Blue));
}

/// Plays whatever is offered until the battle ends.
fn play_out(battle: &mut Battle, seed: u64) -> Vec<Event> {
    let (mut dice, mut log) = (SeededDice::new(seed, 0), Vec::new());
    battle.begin(&mut dice, &mut log);
    while battle.turn().is_some() {
        let offers = battle.offers(battle.ready_units().next().expect("nobody can act")).all();
        let order = &offers[log.len() * usize::from(dice.roll()) % offers.len()];
        battle.play(order, &mut dice, &mut log).unwrap();
    }
    log
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_battle_survives_the_shuffled_events_of_another(
        tables in [crowd(4.0..14.0), crowd(4.0..14.0)],
        picks in proptest::collection::vec(any::<Index>(), 60),
        seed in any::<u64>(),
    ) {
        let [mut other, mut battle] = tables.map(|table| table.round(5).battle());
        let events = play_out(&mut other, seed);
        for event in picks.iter().map(|pick| pick.get(&events)) {
            let before = battle.clone();
            if !matches!(event, Event::Ended(_)) && battle.replay(event).is_err() {
                prop_assert_eq!(&battle, &before);
            }
        }
        play_out(&mut battle, seed);
    }
}
