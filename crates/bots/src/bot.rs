//! A computer player of some level.

use brick_rules::{Battle, Order};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray};
use ts_rs::TS;

use crate::{random, squire};

/// How well a computer player plays.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, Display, EnumString, VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Level {
    /// Any order that the engine offers.
    Random,
    /// A quick player of sound habits, who looks no further than the activation in hand.
    Squire,
}

/// A computer player. It remembers no plan, so it can be handed any position, for either side.
#[derive(Clone, Debug)]
pub struct Bot {
    level: Level,
    whim: ChaCha8Rng,
}

impl Bot {
    /// A player whose choices repeat for the same seed and index.
    pub fn new(level: Level, seed: u64, battle_index: u64) -> Self {
        // Keyed unlike dice of the same seed, so that his whims say nothing of the rolls.
        let mut key = *b"........ a bot's own whims .....";
        key[..8].copy_from_slice(&seed.to_le_bytes());
        let mut whim = ChaCha8Rng::from_seed(key);
        whim.set_stream(battle_index);
        Self { level, whim }
    }

    /// An accepted order for the side whose turn it is; none once the battle is over.
    pub fn choose(&mut self, battle: &Battle) -> Option<Order> {
        match self.level {
            Level::Random => random::choose(battle, &mut self.whim),
            Level::Squire => squire::choose(battle, &mut self.whim),
        }
    }
}
