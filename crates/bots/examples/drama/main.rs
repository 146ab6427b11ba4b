//! Measures whether battles between knights are worth playing. `docs/balance.md` has the method.
//!
//! `cargo run --release -p brick-bots --example drama -- [BATTLES] [ARMY] [SEED]`
//!
//! With no army, or `all`, the built-in ones meet in every pairing.

mod story;

use std::error::Error;

use brick_bots::{Bot, Level};
use brick_files::{Start, builtin};
use brick_rules::{Blow, CommandModifier, Prowess, SeededDice, Side};
use rayon::prelude::*;

use crate::story::Story;

fn main() -> Result<(), Box<dyn Error>> {
    let argument = |index, or: &str| std::env::args().nth(index).unwrap_or(or.into());
    let (count, seed): (u64, u64) = (argument(1, "600").parse()?, argument(3, "2027").parse()?);
    let (content, only) = (builtin(), argument(2, "all"));
    let scenario = content.scenario("standard").ok_or("no standard scenario")?;
    let armies = content.armies.iter().filter(|it| only == "all" || it.0 == only);
    let pairs = armies.clone().flat_map(|red| armies.clone().map(move |blue| [&red.1, &blue.1]));
    let starts = pairs.flat_map(|it| Start::muster(&content.rules, scenario, it));
    let starts: Vec<_> = starts.flat_map(|it| it.battle()).collect();
    if starts.is_empty() {
        return Err(format!("there is no army called {only}").into());
    }
    let play = |index: u64| {
        let bots = [seed, !seed].map(|it| Bot::new(Level::Knight, it, index));
        Story::of(starts[index as usize % starts.len()].clone(), bots, SeededDice::new(seed, index))
    };
    let stories: Vec<_> = (0..count).into_par_iter().map(play).collect();
    println!("pairs of profiles whose face falls by arc: {:.1}%", 100.0 * falling_pairs());
    let show = |label, of: fn(&Story) -> [u32; 2]| println!("{label}: {}", share(&stories, of));
    show("strikes whose face falls by arc", |it| [it.falling, it.strikes]);
    show("melees at a round's end that began before it", |it| [it.lasting, it.melees]);
    show("late activations that change nothing", |it| [it.idle, it.late]);
    show("late activations with no attack", |it| [it.unarmed, it.late]);
    show("battles in which a tray gives ground", |it| [it.gave_ground.min(1), 1]);
    show("battles in which a tray breaks", |it| [it.broke.min(1), 1]);
    show("battles with a rejoining", |it| [it.rejoined.min(1), 1]);
    show("fugitives who rejoin", |it| [it.rejoined, it.abandoned]);
    show("won by the side behind after round 3", |it| won_by(it, it.behind));
    show("decided battles won by the first player", |it| won_by(it, it.winner.and(it.first)));
    Ok(())
}

fn won_by(story: &Story, side: Option<Side>) -> [u32; 2] {
    side.map_or([0, 0], |it| [u32::from(story.winner == Some(it)), 1])
}

/// By their own numbers, with no leader and no ability.
fn falling_pairs() -> f64 {
    let rules = &builtin().rules;
    let all =
        rules.profiles().iter().map(|it| Prowess::unaided(&it.profile, CommandModifier::default()));
    let bonuses = [0, rules.ruleset.chapter.flank_bonus, rules.ruleset.chapter.rear_bonus];
    let pairs = all.clone().flat_map(|a| all.clone().map(move |b| b.defence - a.attack));
    let falls = |&short: &i32| {
        let [front, flank, rear] = bonuses.map(|it| Blow::chance_to_make_up(short - i32::from(it)));
        front < flank && flank < rear
    };
    pairs.clone().filter(falls).count() as f64 / pairs.count() as f64
}

/// A ratio of sums, with its 95% interval by the delta method over battles.
fn share(stories: &[Story], of: fn(&Story) -> [u32; 2]) -> String {
    let counts = stories.iter().map(|it| of(it).map(f64::from));
    let [part, whole] = [0, 1].map(|index| counts.clone().map(|it| it[index]).sum::<f64>());
    let ratio = part / whole;
    let doubt = 1.96 * counts.map(|[a, b]| (a - ratio * b).powi(2)).sum::<f64>().sqrt() / whole;
    let [value, low, high] = [ratio, ratio - doubt, ratio + doubt].map(|it| 100.0 * it);
    format!("{value:.1}% ({low:.1} to {high:.1})")
}
