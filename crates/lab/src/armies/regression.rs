//! Least squares over rows that arrive one at a time.

use nalgebra::{DMatrix, DVector};

use crate::Estimate;
use crate::estimate::quantile;

pub(super) struct Regression {
    products: DMatrix<f64>,
    gains: DVector<f64>,
    squares: f64,
    rows: f64,
}

/// Weights, and how far chance may have moved them.
pub(super) struct Fit {
    weights: DVector<f64>,
    covariance: DMatrix<f64>,
    freedom: f64,
}

impl Regression {
    pub fn new(columns: usize) -> Self {
        let (products, gains) = (DMatrix::zeros(columns, columns), DVector::zeros(columns));
        Self { products, gains, squares: 0.0, rows: 0.0 }
    }

    pub fn add(&mut self, row: &[f64], result: f64) {
        let filled: Vec<_> = row.iter().copied().enumerate().filter(|it| it.1 != 0.0).collect();
        for &(column, value) in &filled {
            self.gains[column] += value * result;
            filled.iter().for_each(|&(other, by)| self.products[(other, column)] += value * by);
        }
        self.squares += result * result;
        self.rows += 1.0;
    }

    /// Makes the rows so far count for only a part of what they did.
    pub fn fade(&mut self, part: f64) {
        self.products *= part;
        self.gains *= part;
        self.squares *= part;
        self.rows *= part;
    }

    fn steadied(&self, ridge: f64) -> DMatrix<f64> {
        &self.products + DMatrix::from_diagonal_element(self.gains.len(), self.gains.len(), ridge)
    }

    /// The weights, each drawn towards 0 as if by `ridge` rows that showed no effect.
    pub fn weights(&self, ridge: f64) -> Option<Vec<f64>> {
        Some(self.steadied(ridge).cholesky()?.solve(&self.gains).as_slice().to_vec())
    }

    /// None until there are more rows than columns.
    pub fn fit(&self) -> Option<Fit> {
        let freedom = Some(self.rows - self.gains.len() as f64).filter(|&it| it >= 1.0)?;
        // So that a column that is all zeros gets a huge interval, and spoils no other.
        let factors = self.steadied(1e-6).cholesky()?;
        let weights = factors.solve(&self.gains);
        let noise = (self.squares - weights.dot(&self.gains)).max(0.0) / freedom;
        Some(Fit { weights, covariance: factors.inverse() * noise, freedom })
    }
}

impl Fit {
    fn margin(&self, mix: &DVector<f64>) -> f64 {
        quantile(self.freedom) * mix.dot(&(&self.covariance * mix)).max(0.0).sqrt()
    }

    /// A weight in points, where the amounts of the columns in `basket` are worth `price`.
    /// None unless the basket is clearly worth something. The interval is the delta method's.
    pub fn priced(&self, column: usize, basket: &[f64], price: f64) -> Option<Estimate> {
        let basket = DVector::from_column_slice(basket);
        let worth = basket.dot(&self.weights);
        (worth > 2.0 * self.margin(&basket)).then(|| {
            let ratio = self.weights[column] / worth;
            let mut slope = basket * -ratio;
            slope[column] += 1.0;
            let (value, margin) = (price * ratio, price / worth * self.margin(&slope));
            Estimate { value, low: value - margin, high: value + margin }
        })
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};
    use rand_chacha::ChaCha8Rng;

    use super::*;

    #[test]
    fn a_price_is_within_its_interval_at_the_stated_rate() {
        let mut rng = ChaCha8Rng::seed_from_u64(1);
        let mut covers = || {
            let mut regression = Regression::new(2);
            for _ in 0..60 {
                let [a, b, noise] = [(); 3].map(|()| rng.random_range(-1.0..1.0));
                regression.add(&[a, b], a + 3.0 * b + noise);
            }
            let price = regression.fit().unwrap().priced(1, &[1.0, 1.0], 40.0).unwrap();
            (price.low..price.high).contains(&30.0)
        };
        let covered = (0..1000).filter(|_| covers()).count();
        assert!((930..=970).contains(&covered), "{covered}");
    }
}
