//! Where die rolls come from. A battle never holds its dice, so it cannot leak a roll to come.

use rand_chacha::ChaCha20Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

/// A source of six-sided dice.
pub trait Dice {
    /// From 1 to 6.
    fn roll(&mut self) -> u8;
}

/// Scripted dice, for tests and lessons: any closure will do.
impl<F: FnMut() -> u8> Dice for F {
    fn roll(&mut self) -> u8 {
        self().clamp(1, 6)
    }
}

/// Dice that repeat for the same seed, on every platform.
///
/// ```
/// use brick_rules::{Dice, SeededDice};
/// let (mut a, mut b) = (SeededDice::new(7, 0), SeededDice::new(7, 0));
/// assert!((0..20).all(|_| a.roll() == b.roll()));
/// ```
#[derive(Clone, Debug)]
pub struct SeededDice(ChaCha20Rng);

impl SeededDice {
    /// The dice of one battle in a seeded series.
    pub fn new(seed: u64, battle: u64) -> Self {
        let mut stream = ChaCha20Rng::seed_from_u64(seed);
        stream.set_stream(battle);
        Self(stream)
    }

    /// Dice that nobody can predict without the secret.
    pub fn from_secret(secret: [u8; 32]) -> Self {
        Self(ChaCha20Rng::from_seed(secret))
    }
}

impl Dice for SeededDice {
    fn roll(&mut self) -> u8 {
        // The last few words would favour the low faces.
        const FAIR: u32 = u32::MAX - u32::MAX % 6;
        loop {
            let word = self.0.next_u32();
            if word < FAIR {
                return (word % 6) as u8 + 1;
            }
        }
    }
}
