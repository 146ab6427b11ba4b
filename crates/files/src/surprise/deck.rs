//! Choices that repeat for the same number.

use brick_rules::{Dice, Inches, SeededDice};

pub(super) struct Deck(SeededDice);

impl Deck {
    pub fn new(number: u32) -> Self {
        Self(SeededDice::new(number.into(), 0))
    }

    /// Four dice make every result of a short list all but equally likely.
    fn below(&mut self, count: usize) -> usize {
        (0..4).fold(0, |sum, _| 6 * sum + usize::from(self.0.roll() - 1)) % count
    }

    pub fn pick<T: Copy>(&mut self, among: &[T]) -> T {
        among[self.below(among.len())]
    }

    /// From one length to another, by half inches.
    pub fn inches(&mut self, least: Inches, most: Inches) -> Inches {
        least + self.below((2.0 * (most - least)) as usize + 1) as f64 / 2.0
    }
}
