//! A computer player of some level.

use brick_rules::{Battle, Order, Phase};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray};
use ts_rs::TS;

use crate::deployment::{self, leaving_room};
use crate::search::{Effort, Search};
use crate::{Weights, page, random, squire};

/// How well a computer player plays.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, Display, EnumString, VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Level {
    /// Any order that the engine offers.
    Random,
    /// A gentle opponent, who plays sensibly and makes a beginner's mistakes.
    Page,
    /// A quick player of sound habits, who looks no further than the activation in hand.
    Squire,
    /// Compares the activations of all his units, and looks ahead to the enemy's reply.
    Knight,
    /// Searches more widely and several activations deep, on the threads of the current rayon pool.
    Legend,
}

impl Level {
    pub(crate) fn effort(self, battle: &Battle, is_quick: bool) -> Option<Effort> {
        match self {
            Self::Random | Self::Page | Self::Squire => None,
            Self::Knight => Some(Effort::KNIGHT),
            Self::Legend if is_quick => Some(Effort::QUICK_LEGEND),
            Self::Legend => Some(Effort::legend(battle)),
        }
    }
}

/// A computer player. He can be handed any position, for either side, but thinks less if he is
/// kept from one order of an activation to the next.
#[derive(Clone, Debug)]
pub struct Bot {
    level: Level,
    is_quick: bool,
    rng: ChaCha8Rng,
    weights: Option<Box<Weights>>,
    pending: Option<PendingOrders>,
    scratch: Option<Battle>,
}

/// The orders still to give, the last first, and the position that the next is meant for.
#[derive(Clone, Debug)]
struct PendingOrders {
    expected: Battle,
    orders: Vec<Order>,
}

impl Bot {
    /// A player whose choices repeat for the same seed and index.
    pub fn new(level: Level, seed: u64, battle_index: u64) -> Self {
        // Keyed unlike dice of the same seed, so that his choices say nothing of the rolls.
        let mut key = *b"........ a bot's own whims .....";
        key[..8].copy_from_slice(&seed.to_le_bytes());
        let mut rng = ChaCha8Rng::from_seed(key);
        rng.set_stream(battle_index);
        Self { level, is_quick: false, rng, weights: None, pending: None, scratch: None }
    }

    /// The same player with other weights than [`Weights::TUNED`], for tuning them.
    #[must_use]
    pub fn with_weights(self, weights: &Weights) -> Self {
        Self { weights: Some(Box::new(weights.clone())), ..self }
    }

    /// The same player, but a legend makes only as many trials as he does for advice.
    #[must_use]
    pub fn quick(self) -> Self {
        Self { is_quick: true, ..self }
    }

    /// An accepted order for the side whose turn it is; none once the battle is over.
    pub fn choose(&mut self, battle: &Battle) -> Option<Order> {
        self.prefer(battle).map(|order| leaving_room(battle, order))
    }

    /// Where every level but the random one would put a unit down; none after deployment.
    pub fn deploy(&mut self, battle: &Battle) -> Option<Order> {
        let chosen = deployment::choose(battle, &mut self.rng);
        chosen.filter(|_| battle.phase() == Phase::Deployment).map(|it| leaving_room(battle, it))
    }

    fn prefer(&mut self, battle: &Battle) -> Option<Order> {
        match self.level {
            Level::Random => return random::choose(battle, &mut self.rng),
            Level::Page => return page::choose(battle, &mut self.rng, &mut self.scratch),
            Level::Squire | Level::Knight | Level::Legend => {}
        }
        let effort =
            self.level.effort(battle, self.is_quick).filter(|_| !deployment::is_next(battle));
        let planned = effort.and_then(|effort| self.follow_plan(battle, effort));
        planned.or_else(|| squire::choose(battle, &mut self.rng, &mut self.scratch))
    }

    fn follow_plan(&mut self, battle: &Battle, effort: Effort) -> Option<Order> {
        let kept = self.pending.take().filter(|it| !it.orders.is_empty() && it.expected == *battle);
        let mut pending = kept.or_else(|| {
            let weights = self.weights.as_deref().unwrap_or(&Weights::TUNED);
            let mut orders =
                Search::new(battle, effort, weights, self.rng.random())?.best_orders()?;
            orders.reverse();
            Some(PendingOrders { expected: battle.clone(), orders })
        })?;
        let order = pending.orders.pop()?;
        pending.expected.suppose(&order).ok()?;
        self.pending = Some(pending);
        Some(order)
    }
}
