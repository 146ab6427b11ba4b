//! A review blames choices, and only those that it can better.

use brick_bots::Level;
use brick_bots::advice::{Motive, Review, Step, Weighed, counsel};
use brick_rules::{Battle, Blow, Correction, Event, FigureId, Order, Side, UnitId};

use crate::table::*;

struct Game {
    start: Battle,
    battle: Battle,
    steps: Vec<(Option<Order>, Vec<Event>)>,
}

impl Game {
    fn new(start: Battle) -> Self {
        Self { battle: start.clone(), start, steps: vec![(None, Vec::new())] }
    }

    /// Every die shows the same face.
    fn play(&mut self, orders: &[Order], face: u8) {
        for order in orders {
            let mut events = Vec::new();
            self.battle.play(order, &mut || face, &mut events).unwrap();
            self.steps.push((Some(order.clone()), events));
        }
    }

    fn steps(&self) -> Vec<Step<'_>> {
        self.steps.iter().map(|(order, events)| (order.as_ref(), &events[..])).collect()
    }

    fn begin_review(&self, side: Side) -> Review {
        Review::new(&self.start, &self.steps(), side)
    }

    fn review(&self, side: Side) -> Review {
        let mut review = self.begin_review(side);
        while review.mistakes().is_none() {
            let before = review.progress();
            review.advance();
            assert!(review.progress() > before && review.progress() <= 1.0);
        }
        review
    }
}

const THEIR_END: Order = Order::EndActivation { unit: UnitId(1) };

/// The last round, with a flag one step from red and nothing else to win.
fn last_chance() -> Game {
    let units = [pair("red", [10, 6, 0]), far_enemy()];
    Game::new(position("round = 6\nobjectives = [[10, 12]]", &units))
}

#[test]
fn walking_away_from_the_winning_flag_is_found() {
    let mut game = last_chance();
    let blunder = [go([10, 4, 0]), END];
    game.play(&blunder, 1);
    game.play(&[THEIR_END], 1);
    let review = game.review(Side::Red);
    let [mistake] = review.mistakes().unwrap() else { panic!("{review:?}") };
    assert_eq!((mistake.decision.steps, &mistake.decision.given.orders[..]), (1, &blunder[..]));
    assert!(matches!(mistake.better.motives()[0], Motive::Takes { .. }));
    assert_eq!(mistake.chances, [0.5, 1.0]);
    assert!(game.review(Side::Blue).mistakes().unwrap().is_empty());
}

#[test]
fn the_curve_has_the_figures_of_a_mistake_before_it_and_after_it() {
    for (side, other) in [("red", "blue"), ("blue", "red")] {
        let units = [pair(side, [10, 6, 0]), pair(other, [33, 22, 180])];
        let keys = format!("round = 6\nturn = '{side}'\nobjectives = [[10, 12]]");
        let mut game = Game::new(position(&keys, &units));
        let side = game.battle.turn().unwrap();
        game.play(&[go([10, 4, 0]), END], 1);
        let chances = |review: Review| -> Vec<_> {
            let own = |red: f64| if side == Side::Red { red } else { 1.0 - red };
            review.curve().iter().map(|it| own(it.red)).collect()
        };
        assert_ne!(chances(game.begin_review(side)), [1.0, 0.5]);
        assert_eq!(chances(game.review(side)), [1.0, 0.5]);
    }
}

#[test]
fn a_mistake_that_ends_in_dice_has_both_its_chances_on_the_curve() {
    let units = [pair("red", [10, 6, 180]), pair("blue", [10, 1, 0])];
    let mut game = Game::new(position("round = 6\nobjectives = [[10, 12]]", &units));
    game.play(&[go([10, 3, 180])], 1);
    let blow = &Blow::open_to(&game.battle, OURS)[0];
    let aim = brick_rules::Aim { striker: blow.striker, target: blow.target };
    let aims: brick_rules::Aims = [aim].into_iter().collect();
    game.play(
        &[Order::Aim { unit: OURS, aims: aims.clone() }, Order::Attack { unit: OURS, aims }],
        1,
    );
    let review = game.review(Side::Red);
    let [given, better] = review.mistakes().unwrap()[0].chances;
    let curve: Vec<_> = review.curve().iter().map(|it| (it.steps, it.weighed, it.red)).collect();
    assert_eq!(
        curve[..2],
        [(1, Some(Weighed::Better(0)), better), (3, Some(Weighed::Given(0)), given)]
    );
    assert_eq!((curve[2].0, curve[2].1), (4, None));
}

#[test]
fn another_way_to_win_is_no_mistake() {
    let mut game = last_chance();
    game.play(&[go([10, 9, 0]), END, THEIR_END], 1);
    assert!(game.review(Side::Red).mistakes().unwrap().is_empty());
    let moments = game.begin_review(Side::Red).curve();
    assert_eq!(moments.iter().map(|it| it.steps).collect::<Vec<_>>(), [1, 3, 4]);
    assert_eq!(moments[2].red, 1.0);
}

#[test]
fn the_dice_that_fell_change_no_verdict() {
    let verdict = |face| {
        let frail = ["man place = 'front-left', wounded = 1", "man"];
        let units = [pair("red", [5, 10, 90]), unit("blue", [10, 10, 0], &frail)];
        let mut game = Game::new(position("round = 6", &units));
        let orders = counsel(&game.battle, Level::Legend).unwrap();
        assert!(matches!(orders.last(), Some(Order::Attack { .. })), "{orders:?}");
        game.play(&orders, face);
        let review = game.review(Side::Red);
        (review.examined, review.mistakes().unwrap().len())
    };
    assert_eq!([verdict(1), verdict(6)], [(1, 0); 2]);
}

#[test]
fn an_activation_cut_short_is_not_judged_and_giving_up_is_not_on_the_curve() {
    let mut game = last_chance();
    game.play(&[go([10, 4, 0])], 1);
    let mut events = Vec::new();
    game.battle.resign(Side::Red, &mut events).unwrap();
    game.steps.push((None, events));
    assert_eq!(game.review(Side::Red).decisions, 0);
    assert_eq!(game.begin_review(Side::Red).curve().len(), 1);
}

#[test]
fn a_decision_begins_anew_after_a_correction() {
    let mut game = last_chance();
    game.play(&[go([10, 7, 0])], 1);
    let (wounds, mut events) = (Correction::Wounds { figure: FigureId(0), left: 1 }, Vec::new());
    game.battle.correct(wounds, &mut || 1, &mut events).unwrap();
    game.steps.push((None, events));
    game.play(&[END], 1);
    let review = game.review(Side::Red);
    assert_eq!((review.decisions, review.mistakes().unwrap()[0].decision.steps), (1, 3));
}

#[test]
fn orders_that_the_rules_now_refuse_are_counted_and_passed_over() {
    let mut game = last_chance();
    game.play(&[go([10, 4, 0]), END], 1);
    game.steps[1].0 = Some(go([30, 4, 0]));
    let review = game.review(Side::Red);
    assert_eq!((review.decisions, review.examined, review.mistakes().unwrap().len()), (1, 0, 0));
}

#[test]
fn a_huge_record_is_sampled() {
    // Events are not judged by the rules, so a record may hand one unit the turn for ever.
    let mut game = last_chance();
    game.steps.extend(vec![(Some(END), vec![Event::Turn { side: Side::Red }]); 9000]);
    let review = game.begin_review(Side::Red);
    assert_eq!((review.decisions, review.examined), (9000, 100));
    assert!((250..=301).contains(&review.curve().len()));
}
