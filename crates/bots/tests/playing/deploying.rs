//! An army that has room takes the field whole.

use brick_bots::{Bot, Level};
use brick_files::{Army, Scenario, Start, builtin};
use brick_rules::{Phase, SeededDice};

const LANE: &str = "format = 1\nname = 'Lane'\ntable = { width = 13, depth = 14 }
walls = [{ at = [4, 4.5], width = 3, depth = 2 }]";
const BOX: &str = "[[units]]\nfront = ['swordsman', 'swordsman']\nrear = ['archer', 'archer']\n";

#[test]
fn no_bot_crowds_out_a_unit_of_the_largest_army_that_fits() {
    let (rules, lane) =
        (&builtin().rules, Scenario::read(LANE.as_bytes(), &builtin().rules).unwrap());
    let led = |post| format!("{BOX}attached = {{ profile = 'captain', post = '{post}' }}\n");
    let army = |boxes| {
        let units = [BOX.repeat(boxes), led("left"), led("right"), led("rear")].concat();
        Army::read(format!("format = 1\nname = 'Host'\n{units}").as_bytes(), rules).unwrap()
    };
    let mut starts = (4..12).rev().map(|boxes| Start::muster(rules, &lane, [&army(boxes); 2]));
    let start = starts.find_map(Result::ok).unwrap();
    for (level, seed) in [Level::Random, Level::Squire].into_iter().cycle().zip(0..10) {
        let (mut battle, mut bot) = (start.battle().unwrap(), Bot::new(level, seed, 0));
        let (mut dice, mut log) = (SeededDice::new(seed, 0), Vec::new());
        battle.begin(&mut dice, &mut log);
        while battle.phase() == Phase::Deployment {
            battle.play(&bot.choose(&battle).unwrap(), &mut dice, &mut log).unwrap();
        }
        assert!(battle.unit_ids().all(|it| battle.unit(it).deployed), "{level} {seed}");
    }
}
