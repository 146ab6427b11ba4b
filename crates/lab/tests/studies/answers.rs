//! Studies whose true answer is known.

use brick_lab::{Measure, Results, Study, steps};

use crate::support::*;

fn detected(results: &Results) -> Vec<(usize, Measure)> {
    let differences = results.differences().into_iter();
    differences.filter(|it| it.detectable).map(|it| (it.contest, it.measure)).collect()
}

#[test]
fn identical_rulesets_show_no_difference() {
    let pairing = changed(&pairing("twin", "man"), "profiles.twin.attack", "1");
    let differences = run(&Study::compare(&pairing, &pairing, 1).unwrap(), 0..40).differences();
    assert!(differences.len() > 15);
    for it in differences {
        assert!(it.change.value == 0.0 && it.change.low < 0.0 && !it.detectable, "{it:?}");
    }
}

#[test]
fn swapping_sides_leaves_equal_armies_exactly_level() {
    let results = run(&tournament(&["man", "twin"]), 0..30);
    assert_eq!((results.battles(), results.score(0, 1).unwrap().value), (60, 0.5));
    assert!(results.tally(0).wins.draw < 30);
}

#[test]
fn a_planted_advantage_is_found_on_the_right_side() {
    let even = pairing("twin", "man");
    for (key, sign) in [("profiles.twin.dice", 1.0), ("profiles.man.dice", -1.0)] {
        let results = run(&Study::compare(&even, &changed(&even, key, "3"), 1).unwrap(), 0..60);
        let score = results.differences().into_iter().find(|it| it.measure == Measure::Score);
        assert!(score.is_some_and(|it| it.detectable && it.change.value * sign > 0.1), "{score:?}");
        assert!(!detected(&results).contains(&(1, Measure::WithClimbed)));
    }
}

#[test]
fn a_sweep_finds_what_its_number_governs_and_nothing_if_it_governs_nothing() {
    let sweep = |key, from, to| {
        let values = steps(from, to, 2.0).unwrap();
        run(&Study::sweep(&pairing("man", "man"), key, &values, 1).unwrap(), 0..50)
    };
    let results = sweep("plain.wounds", 1.0, 5.0);
    let lost = [0, 1, 2].map(|it| results.estimate(it, Measure::FiguresLost).unwrap().value);
    assert!(lost[0] > lost[1] && lost[0] > lost[2], "{lost:?}");
    assert!(detected(&results).contains(&(2, Measure::FiguresLost)));
    assert_eq!(detected(&sweep("shooting.height", 0.0, 2.0)), []);
}

#[test]
fn the_strongest_army_tops_a_tournament_wherever_it_is_listed() {
    let results = run(&tournament(&["man", "giant", "twin"]), 0..20);
    assert_eq!(results.ranking()[0], 1);
    for other in [0, 2] {
        let [won, lost] = [results.score(1, other), results.score(other, 1)].map(Option::unwrap);
        assert!(won.low > 0.5 && (won.low + lost.high - 1.0).abs() < 1e-12, "{won:?}");
    }
    let total: f64 = (0..3).map(|it| results.standing(it).unwrap().value).sum();
    assert!((total - 1.5).abs() < 1e-12 && results.score(1, 1).is_none());
}

#[test]
fn intervals_of_short_runs_cover_what_all_the_runs_together_find() {
    let study = Study::series(&changed(&pairing("man", "man"), "battle.rounds", "2"), 1).unwrap();
    let runs: Vec<_> = (0..60).map(|it| run(&study, it * 25..(it + 1) * 25)).collect();
    let all = runs[1..].iter().fold(runs[0].clone(), |all, it| all.merge(it).unwrap());
    let measures = [Measure::Red, Measure::FirstPlayer, Measure::Margin, Measure::UnitsFormed];
    let covered = measures.into_iter().flat_map(|measure| {
        let truth = all.estimate(0, measure).unwrap().value;
        let estimates = runs.iter().filter_map(move |it| it.estimate(0, measure));
        estimates.filter(move |it| (it.low..=it.high).contains(&truth))
    });
    let coverage = covered.count() as f64 / 240.0;
    assert!((0.9..0.997).contains(&coverage), "{coverage}");
}

#[test]
fn a_sweep_or_a_tournament_of_the_wrong_size_is_refused() {
    for (to, step) in [(0.0, 1.0), (100.0, 1.0), (3.0, 0.0), (f64::NAN, 1.0), (3.0, f64::INFINITY)]
    {
        assert_eq!(steps(0.0, to, step).unwrap_err().code, "sweep-values", "{to} by {step}");
    }
    let pairing = pairing("man", "man");
    let refused = Study::tournament(&pairing.rules, &pairing.scenario, &[], 1).unwrap_err();
    assert_eq!(refused[0].code, "tournament-size");
}
