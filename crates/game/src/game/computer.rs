//! The computer as a player of one battle.

use brick_bots::{Bot, Level};
use brick_rules::{Battle, Order, Phase};
use brick_text::Problem;

use crate::problem::caused;
use crate::secret::random;

/// Keeps a bot while he has orders planned, which is up to his attack or deed.
#[derive(Default)]
pub struct Computer(Option<Bot>);

impl Computer {
    /// Whether the next order takes a long search.
    pub fn searches(&self, level: Level, battle: &Battle) -> bool {
        let has_plan = self.0.is_some() && battle.activation().is_some();
        level == Level::Legend && battle.phase() == Phase::Play && !has_plan
    }

    /// An order for the side whose turn it is.
    pub fn choose(&mut self, level: Level, battle: &Battle) -> Result<Order, Problem> {
        let kept = self.0.take().filter(|_| battle.activation().is_some());
        let mut bot = kept.unwrap_or_else(|| fresh(level));
        let order = bot.choose(battle).ok_or_else(|| caused("failed", level))?;
        self.0 = Some(bot).filter(|_| !matches!(order, Order::Attack { .. } | Order::Deed(_)));
        Ok(order)
    }

    /// The same during deployment, which needs none of the code that searches.
    pub(crate) fn deploy(level: Level, battle: &Battle) -> Result<Order, Problem> {
        fresh(level).deploy(battle).ok_or_else(|| caused("failed", level))
    }
}

fn fresh(level: Level) -> Bot {
    let bot = Bot::new(level, random().map_or(0, u64::from_le_bytes), 0);
    // The site searches on one thread, often a phone's.
    if cfg!(target_family = "wasm") { bot.quick() } else { bot }
}
