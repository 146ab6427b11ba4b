//! Estimates with 95% intervals.
//!
//! Every measure is a ratio of two totals. Blows in one battle are not independent, and neither
//! are battles on one seed, so the unit of sampling is the seed: each gives one part and one whole.

#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};
use statrs::distribution::{ContinuousCDF, StudentsT};

use crate::absorb::Absorb;

/// The chance that an interval misses, and that any verdict of a study is a false alarm.
const RISK: f64 = 0.05;

/// A value and its 95% interval.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Estimate {
    /// What was observed.
    pub value: f64,
    /// The interval's lower end.
    pub low: f64,
    /// Its upper end.
    pub high: f64,
}

/// What one seed adds to a ratio: its part and its whole.
pub(crate) type Ratio = [u64; 2];

/// The seeds, then the sums of part, whole, part², part × whole and whole².
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Moments([u64; 6]);

/// The sums of the four products of one ratio's terms with another's on the same seed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Products([u64; 4]);

impl Absorb for Moments {
    fn absorb(&mut self, other: &Self) {
        self.0.absorb(&other.0);
    }
}

impl Absorb for Products {
    fn absorb(&mut self, other: &Self) {
        self.0.absorb(&other.0);
    }
}

fn student(freedom: f64) -> StudentsT {
    // Beyond a thousand it is the normal curve to three figures.
    let freedom = freedom.clamp(1.0, 1000.0);
    StudentsT::new(0.0, 1.0, freedom).expect("the degrees of freedom are positive")
}

/// How many standard errors an interval reaches to each side.
pub(crate) fn quantile(freedom: f64) -> f64 {
    student(freedom).inverse_cdf(1.0 - RISK / 2.0)
}

fn products([a, b]: Ratio, [c, d]: Ratio) -> [u64; 4] {
    [(a, c), (a, d), (b, c), (b, d)].map(|(x, y)| x.saturating_mul(y))
}

impl Products {
    pub fn add(&mut self, first: Ratio, second: Ratio) {
        self.0.absorb(&products(first, second));
    }

    /// The covariance of two ratios, by the delta method.
    fn covariance(&self, first: &Moments, second: &Moments) -> f64 {
        let [parts, part_whole, whole_part, wholes] = self.0.map(|it| it as f64);
        let (a, b) = (first.value(), second.value());
        let residuals = parts - b * part_whole - a * whole_part + a * b * wholes;
        let seeds = first.seeds();
        residuals / (first.whole() * second.whole()) * seeds / (seeds - 1.0).max(1.0)
    }

    /// How much the second ratio exceeds the first, and the p-value of there being no difference.
    pub fn change(&self, first: &Moments, second: &Moments) -> Option<(Estimate, f64)> {
        if !(first.has_spread() && second.has_spread()) {
            return None;
        }
        let paired = first.variance() + second.variance() - 2.0 * self.covariance(first, second);
        // As if one more event had differed: a rare thing never seen to differ may still do so.
        let error = (paired.max(0.0) + 1.0 / (first.whole() * second.whole())).sqrt();
        let value = second.value() - first.value();
        let margin = first.quantile() * error;
        let chance = 2.0 * student(first.seeds() - 1.0).sf(value.abs() / error);
        Some((Estimate { value, low: value - margin, high: value + margin }, chance))
    }
}

impl Moments {
    pub fn add(&mut self, ratio @ [part, whole]: Ratio) {
        let [parts, mixed, _, wholes] = products(ratio, ratio);
        self.0.absorb(&[1, part, whole, parts, mixed, wholes]);
    }

    fn seeds(&self) -> f64 {
        self.0[0] as f64
    }

    fn whole(&self) -> f64 {
        self.0[2] as f64
    }

    fn value(&self) -> f64 {
        self.0[1] as f64 / self.whole()
    }

    fn has_spread(&self) -> bool {
        self.seeds() > 1.0 && self.whole() > 0.0
    }

    fn variance(&self) -> f64 {
        let [.., parts, mixed, wholes] = self.0;
        Products([parts, mixed, mixed, wholes]).covariance(self, self).max(0.0)
    }

    fn quantile(&self) -> f64 {
        quantile(self.seeds() - 1.0)
    }

    /// A ratio from 0 to 1: Wilson's interval, on as many independent trials as would give the
    /// variance that the seeds show.
    pub fn share(&self) -> Option<Estimate> {
        if self.whole() == 0.0 {
            return None;
        }
        let value = self.value().min(1.0);
        let trials = value * (1.0 - value) / self.variance();
        let trials = if trials.is_normal() { trials } else { self.seeds().max(1.0) };
        let weight = self.quantile().powi(2) / trials.min(self.whole());
        let centre = (value + weight / 2.0) / (1.0 + weight);
        let margin = (weight * (value * (1.0 - value) + weight / 4.0)).sqrt() / (1.0 + weight);
        let (low, high) =
            ((centre - margin).clamp(0.0, value), (centre + margin).clamp(value, 1.0));
        Some(Estimate { value, low, high })
    }

    /// Any other ratio: Student's interval, or Poisson's for a thing that never happened.
    pub fn mean(&self) -> Option<Estimate> {
        self.has_spread().then(|| {
            let (value, margin) = (self.value(), self.quantile() * self.variance().sqrt());
            let unseen = -(RISK / 2.0).ln() / self.whole();
            let high = if value == 0.0 { unseen } else { value + margin };
            Estimate { value, low: (value - margin).max(0.0), high }
        })
    }
}

/// Which of some p-values stand out, by Holm's method: the risk is that of any false alarm at all.
pub(crate) fn detectable(chances: &[f64]) -> Vec<bool> {
    let mut order: Vec<_> = (0..chances.len()).collect();
    order.sort_by(|&a, &b| chances[a].total_cmp(&chances[b]));
    let mut verdicts = vec![false; chances.len()];
    for (rank, &index) in order.iter().enumerate() {
        if chances[index] * (chances.len() - rank) as f64 > RISK {
            break;
        }
        verdicts[index] = true;
    }
    verdicts
}
