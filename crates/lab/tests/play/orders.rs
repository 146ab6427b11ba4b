//! Which orders are accepted, and that the others do no harm.

use brick_bots::{Bot, Level};
use brick_rules::{
    Aim, Battle, Climb, Face, Facing, FigureId, Order, Point, Pose, Post, Posting, Reform,
    SeededDice, StandId, UnitId, WallId,
};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use strum::VariantArray;

use crate::support::watch_all;

/// Plays an order on a copy, and says whether it was accepted. A refusal must leave no trace.
fn is_accepted(battle: &Battle, order: &Order) -> bool {
    let (mut copy, mut log, mut rolls) = (battle.clone(), Vec::new(), 0);
    let mut dice = || {
        rolls += 1;
        5
    };
    let played = copy.play(order, &mut dice, &mut log).is_ok();
    assert_eq!(played, battle.check(order).is_ok(), "{order:?}");
    if played {
        assert_eq!(copy.table_flaws(), [], "{order:?}");
    } else {
        assert_eq!((&copy, log.len(), rolls), (battle, 0, 0), "{order:?}");
    }
    played
}

/// Fails unless a unit has offers just when it is ready, and they are accepted.
pub fn check_offers(battle: &Battle, unit: UnitId) {
    let offers = battle.offers(unit).all();
    assert_eq!(offers.is_empty(), battle.ready_units().all(|ready| ready != unit));
    // Deployments come by the hundred, and are much alike.
    let stride = 1 + offers.len() / 50;
    offers.iter().step_by(stride).for_each(|it| assert!(is_accepted(battle, it), "{it:?}"));
}

#[test]
fn whatever_is_offered_is_accepted() {
    let mut position = 0;
    watch_all(|battle| {
        position += 1;
        battle.unit_ids().filter(|_| position % 3 == 0).for_each(|it| check_offers(battle, it));
    });
}

#[test]
fn a_bot_handed_any_position_gives_an_accepted_order() {
    let seen = std::sync::atomic::AtomicUsize::new(0);
    watch_all(|battle| {
        // Those who search are slow, and are handed fewer.
        let count = seen.fetch_add(1, std::sync::atomic::Ordering::Relaxed);
        let strides = [1, 3, 1, 23, 997];
        for (&level, _) in
            Level::VARIANTS.iter().zip(strides).filter(|it| count.is_multiple_of(it.1))
        {
            let order = Bot::new(level, 1, 1).choose(battle);
            assert_eq!(order.is_some(), battle.turn().is_some());
            assert!(order.is_none_or(|order| battle.check(&order).is_ok()));
        }
    });
}

/// Makes up orders, mostly about the unit that may act, so that they get past the first check.
struct Junk<'a> {
    battle: &'a Battle,
    unit: UnitId,
    rng: &'a mut ChaCha8Rng,
}

impl Junk<'_> {
    fn id(&mut self, likely: u16) -> u16 {
        let any = self.rng.random_range(0..45);
        *[likely, likely, likely, likely, likely, any, u16::MAX].choose(self.rng).unwrap()
    }

    fn figure(&mut self) -> FigureId {
        let member = self.battle.unit(self.unit).steady.choose(self.rng).map_or(0, |it| it.0);
        FigureId(self.id(member))
    }

    fn number(&mut self, near: f64) -> f64 {
        let wild = [f64::NAN, f64::INFINITY, f64::NEG_INFINITY, f64::MAX, -1e300, 1e-300];
        let tame = near + self.rng.random_range(-4.0..4.0);
        if self.rng.random_ratio(1, 4) { *wild.choose(self.rng).unwrap() } else { tame }
    }

    fn order(&mut self) -> Order {
        let (unit, figure) = (UnitId(self.id(self.unit.0)), self.figure());
        let near = self.battle.anchor(self.unit).map_or(Point::splat(2.0), |it| it.spot.at());
        let facing = Facing::new(self.rng.random());
        let to = Pose::new(Point::new(self.number(near.x), self.number(near.y)), facing);
        let (face, count) = (*Face::ALL.choose(self.rng).unwrap(), self.rng.random_range(0..=5));
        let aims = (0..count)
            .map(|_| Aim { striker: self.figure(), target: FigureId(self.rng.random_range(0..45)) })
            .collect();
        match self.rng.random_range(0..10) {
            0 => Order::Deploy { unit, to },
            1 => Order::Move { stand: StandId::Tray(unit), to },
            2 => Order::Move { stand: StandId::Base(figure), to },
            3 => Order::EndMove { unit },
            4 => Order::StepUp { figure },
            5 => {
                let mut places = self.battle.unit(self.unit).places;
                places[count % 4] = (count > 1).then(|| self.figure());
                let post = Post { face, gap: self.number(0.0) };
                let leader = self.rng.random_ratio(1, 2).then_some(Posting { figure, post });
                Order::Reform(Reform { unit, facing, places, leader })
            }
            6 => {
                let figures = (0..count).map(|_| self.figure()).collect();
                Order::Climb(Climb { unit, wall: WallId(self.id(0)), face, figures })
            }
            7 => Order::Aim { unit, aims },
            8 => Order::Attack { unit, aims },
            _ => Order::EndActivation { unit },
        }
    }
}

/// Tries a made-up order on a copy, and says whether it was accepted.
pub fn try_junk(battle: &Battle, rng: &mut ChaCha8Rng) -> bool {
    let unit = battle.ready_units().last().unwrap_or(UnitId(0));
    is_accepted(battle, &Junk { battle, unit, rng }.order())
}

#[test]
fn a_refused_order_changes_nothing() {
    let (mut rng, mut verdicts) = (ChaCha8Rng::seed_from_u64(1), [0; 2]);
    watch_all(|battle| {
        (0..10).for_each(|_| verdicts[usize::from(try_junk(battle, &mut rng))] += 1);
    });
    assert!(verdicts.iter().all(|&count| count > 1000), "refused and accepted: {verdicts:?}");
}

#[test]
fn fugitives_take_no_orders() {
    let mut tried = 0;
    watch_all(|battle| {
        for figure in battle.fugitives() {
            let (unit, pose) = (battle.figure(figure).unit, battle.figure(figure).spot.pose);
            let turn = Pose::new(pose.at, pose.facing.turned(10));
            let mut orders = vec![
                Order::Move { stand: StandId::Base(figure), to: turn },
                Order::StepUp { figure },
            ];
            orders.extend(battle.figure_ids().map(|target| Order::Attack {
                unit,
                aims: [Aim { striker: figure, target }].into_iter().collect(),
            }));
            let mut places = battle.unit(unit).places;
            if let Some(empty) = places.iter_mut().find(|place| place.is_none()) {
                *empty = Some(figure);
                let facing = battle.anchor(unit).map_or(pose, |it| it.spot.pose).facing;
                orders.push(Order::Reform(Reform { unit, facing, places, leader: None }));
            }
            orders.iter().for_each(|order| assert!(battle.check(order).is_err(), "{order:?}"));
            tried += usize::from(battle.ready_units().any(|ready| ready == unit));
        }
    });
    assert!(tried > 0, "no fugitive's unit was ever free to act");
}

#[test]
fn a_copy_plays_like_its_original_and_apart_from_it() {
    let mut reused: Option<Battle> = None;
    watch_all(|battle| {
        let Some(order) = Bot::new(Level::Random, 2, 2).choose(battle) else { return };
        let mut fresh = battle.clone();
        let reused = reused.get_or_insert_with(|| battle.clone());
        reused.clone_from(battle);
        assert_eq!((&fresh, &*reused), (battle, battle));
        let play = |copy: &mut Battle| {
            let mut log = Vec::new();
            copy.play(&order, &mut SeededDice::new(3, 3), &mut log).map(|()| log).unwrap()
        };
        let log = play(&mut fresh);
        assert_eq!(reused, battle);
        assert_ne!(&fresh, battle);
        assert_eq!((play(reused), &*reused), (log, &fresh));
    });
}
