//! Choosing a deployment by having the squire fight the battle out from it.

use brick_rules::Order;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::line::Line;
use super::{Effort, Search};
use crate::deployment;

const CANDIDATES: usize = 8;
/// Enough activations for an ordinary battle to reach its end.
const WHOLE_BATTLE: usize = 70;

impl Search<'_> {
    /// None if this effort does not run to it.
    pub(super) fn best_deployment(&self) -> Option<Line> {
        let effort =
            Effort { replies: WHOLE_BATTLE, sets: self.effort.deployment_sets, ..self.effort };
        if effort.sets < CANDIDATES {
            return None;
        }
        let (battle, mut whim) = (self.battle, ChaCha8Rng::seed_from_u64(self.seed));
        let candidates = (0..CANDIDATES).filter_map(|index| {
            let Order::Deploy { unit, mut to } = deployment::choose(battle, &mut whim)? else {
                return None;
            };
            // Half are the squire's own ideas, and half are his units put opposite other flags.
            let flags = &battle.field().objectives;
            if index % 2 == 1 && !flags.is_empty() {
                let aim = flags[whim.random_range(0..flags.len())].x + whim.random_range(-3.0..3.0);
                to = deployment::opposite(battle, unit, aim, deployment::CLOSE_ORDER)?;
            }
            Some(Line::new(unit, &[Order::Deploy { unit, to }]))
        });
        self.winner(candidates.collect(), effort)
    }
}
