//! Intervals against made-up battles whose truth is known.

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::*;

const STUDIES: usize = 1000;

/// The share of studies whose interval holds the truth.
fn coverage(truth: f64, mut study: impl FnMut(&mut ChaCha8Rng) -> Option<Estimate>) -> f64 {
    let mut rng = ChaCha8Rng::seed_from_u64(7);
    let holds = |it: Estimate| (it.low..=it.high).contains(&truth);
    (0..STUDIES).filter(|_| holds(study(&mut rng).unwrap())).count() as f64 / STUDIES as f64
}

#[track_caller]
fn assert_about_95(coverage: f64) {
    assert!((0.93..=0.975).contains(&coverage), "{coverage}");
}

fn moments(seeds: usize, mut seed: impl FnMut() -> Ratio) -> Moments {
    let mut moments = Moments::default();
    (0..seeds).for_each(|_| moments.add(seed()));
    moments
}

fn hits(rng: &mut ChaCha8Rng, tries: u64, chance: f64) -> u64 {
    (0..tries).filter(|_| rng.random_bool(chance)).count() as u64
}

/// Half the battles have 20 blows, 10% from a flank, and half 60, 50% from a flank: 40% in all.
fn blows(rng: &mut ChaCha8Rng, long: bool) -> Ratio {
    let (count, part) = if long { (60, 30) } else { (20, 2) };
    [part + rng.random_range(0..=4) - 2, count]
}

#[test]
fn a_share_of_battles_is_covered_whether_common_or_rare() {
    for (truth, seeds) in [(0.5, 60), (0.04, 150)] {
        let study = |rng: &mut _| moments(seeds, || [hits(rng, 1, truth), 1]).share();
        assert_about_95(coverage(truth, study));
    }
}

#[test]
fn a_share_of_blows_is_covered_only_because_battles_are_the_unit() {
    let study = |rng: &mut ChaCha8Rng| {
        moments(50, || {
            let long = rng.random_bool(0.5);
            blows(rng, long)
        })
    };
    assert_about_95(coverage(0.4, |rng| study(rng).share()));
    let blow_by_blow =
        |Moments([_, part, whole, ..])| Moments([whole, part, whole, part, part, whole]);
    assert!(coverage(0.4, |rng| blow_by_blow(study(rng)).share()) < 0.8);
}

#[test]
fn a_skewed_count_a_battle_is_covered() {
    // The mean of the squares of 0 to 4.
    let study = |rng: &mut ChaCha8Rng| moments(60, || [rng.random_range(0..5u64).pow(2), 1]).mean();
    assert_about_95(coverage(6.0, study));
}

fn change(seeds: usize, mut seed: impl FnMut() -> [Ratio; 2]) -> (Estimate, f64) {
    let (mut first, mut second, mut both) = <(Moments, Moments, Products)>::default();
    for [a, b] in (0..seeds).map(|_| seed()) {
        first.add(a);
        second.add(b);
        both.add(a, b);
    }
    both.change(&first, &second).unwrap()
}

#[test]
fn a_paired_difference_is_covered_and_narrower_than_an_unpaired_one() {
    // Four more blows of a mean 40 come from a flank.
    let study = |rng: &mut ChaCha8Rng, paired: bool| {
        let seed = || {
            let long = rng.random_bool(0.5);
            let also_long = if paired { long } else { rng.random_bool(0.5) };
            let [part, whole] = blows(rng, also_long);
            [blows(rng, long), [part + 4, whole]]
        };
        change(50, seed).0
    };
    for paired in [true, false] {
        assert_about_95(coverage(0.1, |rng| Some(study(rng, paired))));
    }
    let width = |paired| {
        let Estimate { low, high, .. } = study(&mut ChaCha8Rng::seed_from_u64(1), paired);
        high - low
    };
    assert!(width(true) < 0.7 * width(false));
}

#[test]
fn of_twenty_unchanged_measures_one_seldom_stands_out() {
    let mut rng = ChaCha8Rng::seed_from_u64(3);
    let (mut corrected, mut uncorrected) = (0, 0);
    for _ in 0..200 {
        let mut seed = || [(); 2].map(|()| [rng.random_range(0..10), 1]);
        let chances = [(); 20].map(|()| change(20, &mut seed).1);
        corrected += usize::from(detectable(&chances).contains(&true));
        uncorrected += usize::from(chances.iter().any(|&it| it < RISK));
    }
    assert!(corrected <= 16 && uncorrected > 100, "{corrected}, {uncorrected}");
}

#[test]
fn holm_steps_down_and_stops_at_the_first_that_fails() {
    assert_eq!(detectable(&[0.04, 0.001, 0.016, 0.03]), [false, true, true, false]);
}

#[test]
fn what_never_happened_is_not_called_impossible() {
    let never = moments(100, || [0, 1]);
    for Estimate { value, low, high } in [never.share().unwrap(), never.mean().unwrap()] {
        assert!(value == 0.0 && low == 0.0 && (0.03..0.04).contains(&high), "{high}");
    }
    assert_eq!(moments(100, || [0, 0]).share(), None);
}
