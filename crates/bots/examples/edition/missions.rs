//! Each mission between bots who see its goals, and then with each side blind to them in turn.

use brick_files::{Army, Rules, Scenario, Start};
use brick_rules::Side;

use crate::play::{End, Series, interval, mean, read};

pub const KEYS: [&str; 3] = ["ford", "convoy", "king"];

pub fn report(key: &str, rules: &Rules, series: &Series) {
    let scenario =
        Scenario::read_among(&read(&format!("scenarios/{key}")), rules, &["kingdom", "brood"])
            .unwrap();
    let army = |name| Army::read(&read(&format!("armies/{name}")), rules).unwrap();
    let (kingdom, brood) = (army("kingdom"), army("brood"));
    // The Kingdom is red on even seeds.
    let setups = [[&kingdom, &brood], [&brood, &kingdom]]
        .map(|armies| Start::muster(rules, &scenario, armies).unwrap().setup);
    let ends: Vec<(u64, [End; 3])> = series.each(|seed| {
        let play = |blind| series.play(&setups[seed as usize % 2], seed, blind, |_, _| {});
        (seed, [None, Some(Side::Red), Some(Side::Blue)].map(play))
    });
    let [seeing, red_blind, blue_blind] =
        [0, 1, 2].map(|it| mean(ends.iter().map(|end| end.1[it].score)));
    let of_kingdom = |&(seed, [end, ..]): &(u64, [End; 3])| {
        if seed % 2 == 0 { end.score } else { 100.0 - end.score }
    };
    println!(
        "{key:10} red scores {seeing:.0}%: {red_blind:.0}% if he is blind, {blue_blind:.0}% if blue \
         is; the Kingdom scores {:.0}%",
        mean(ends.iter().map(of_kingdom))
    );
    // Red's gain by seeing and blue's, averaged: the battle in which both see cancels out.
    let gain =
        |of: fn(&End) -> f64| interval(ends.iter().map(|(_, it)| (of(&it[2]) - of(&it[1])) / 2.0));
    println!(
        "{:10} seeing gains: margin {}, score {}",
        "",
        gain(|it| it.margin),
        gain(|it| it.score)
    );
}
