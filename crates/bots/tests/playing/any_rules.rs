//! A designer may set any number to anything within its limits.

use brick_bots::{Bot, Level, win_chance};
use brick_files::{Start, builtin};
use brick_rules::{Battle, Field, Mission, Point, SeededDice, Setup, Side};

type Change = fn(&mut Setup);

const CHANGES: [(&str, Change); 9] = [
    ("one action", |it| it.rules.battle.actions = 1),
    ("five actions", |it| it.rules.battle.actions = 5),
    ("no cohesion", |it| it.rules.chapter.cohesion = 0.0),
    ("nobody moves", |it| it.profiles.iter_mut().for_each(|it| it.speed = 0.0)),
    ("all are skirmishers", |it| it.profiles.iter_mut().for_each(|it| it.skirmisher = true)),
    ("giants", |it| {
        it.profiles.iter_mut().for_each(|it| (it.dice, it.wounds, it.reach) = (8, 50, 30.0))
    }),
    ("a small bare table", |it| {
        (it.field, it.mission) = (Field::open(9.0, 9.0), Mission::default())
    }),
    ("flags in one heap", |it| it.field.objectives = vec![Point::ZERO; 12]),
    ("nothing scores", |it| {
        let victory = &mut it.rules.victory;
        (victory.objective, victory.warrior, victory.leader, victory.monster) = (0, 0, 0, 0);
    }),
];

#[test]
fn the_searchers_give_accepted_orders_and_real_chances_under_odd_rules() {
    let content = builtin();
    for (index, (name, change)) in CHANGES.into_iter().enumerate() {
        let (_, scenario) = &content.scenarios[index % content.scenarios.len()];
        let armies = [index, index + 1].map(|it| &content.armies[it % content.armies.len()].1);
        let mut setup = Start::muster(&content.rules, scenario, armies).unwrap().setup;
        (setup.rules.battle.rounds, setup.mission.rounds) = (2, None);
        setup.mission.goals.iter_mut().for_each(|it| it.round = it.round.min(Some(2)));
        setup.mission.arrivals.iter_mut().for_each(|it| it.round = it.round.min(2));
        change(&mut setup);
        let mut battle = Battle::new(&setup).unwrap();
        let (mut dice, mut log) = (SeededDice::new(3, 0), Vec::new());
        let mut bots = [Level::Knight, Level::Legend].map(|level| Bot::new(level, 3, 0));
        battle.begin(&mut dice, &mut log);
        while let Some(side) = battle.turn() {
            // The legend is slow, and has only the last word.
            let is_last =
                battle.round() == 2 && side == Side::Blue && battle.units_to_act(side) == 1;
            let order = bots[usize::from(is_last)].choose(&battle).unwrap();
            assert_eq!(battle.play(&order, &mut dice, &mut log), Ok(()), "{name}: {order:?}");
            assert!((0.0..=1.0).contains(&win_chance(&battle, side)), "{name}");
        }
    }
}
