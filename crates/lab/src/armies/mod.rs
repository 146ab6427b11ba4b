//! Studies of armies that the lab makes up: what profiles are worth, and which army is strongest.

mod costs;
mod depot;
mod draft;
mod forecast;
mod formula;
mod hunt;
mod invention;
mod regression;
mod search;
mod variation;

use brick_bots::Level;
use brick_files::{ArmyUnit, Rules, Scenario};
use brick_rules::{Battle, Ending, Phase, Side};
use brick_text::Problem;
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

pub use costs::{Cost, Costs};
pub use formula::Formula;
pub use search::{Champion, Search};

use crate::Control;
use crate::play::{Bout, start_of};

/// Where made-up armies are tried, and by whom.
#[derive(Clone, Debug)]
pub struct Proving {
    /// The ruleset, whose profiles they draw on.
    pub rules: Rules,
    /// The table and its limits.
    pub scenario: Scenario,
    /// Who plays both sides.
    pub bot: Level,
    /// Decides the armies, the dice and the bots' choices.
    pub seed: u64,
}

/// How a battle ended for a side.
#[derive(Clone, Copy)]
struct Outcome {
    /// 2 for a win, 1 for a draw.
    halves: u64,
    /// The lead as a part of all the points scored, from −1 to 1. It tells armies apart in
    /// fewer battles than wins do.
    lead: f64,
}

impl Proving {
    /// Draws that share nothing with the dice of the battle of the same index.
    fn rng(&self, index: u64) -> ChaCha8Rng {
        let mut key = [0xa5; 32];
        key[..8].copy_from_slice(&self.seed.to_le_bytes());
        let mut rng = ChaCha8Rng::from_seed(key);
        rng.set_stream(index);
        rng
    }

    /// Plays the first force in a colour against the second, unless the run is cancelled.
    fn fight(
        &self,
        mut forces: [&[ArmyUnit]; 2],
        side: Side,
        index: u64,
        control: &Control,
    ) -> Result<Option<Outcome>, Problem> {
        forces.rotate_left(side.index());
        let start = start_of(&self.scenario.setup(&self.rules.ruleset, forces).0)?;
        let bout = Bout { start: &start, bots: [self.bot; 2], seed: self.seed, index };
        let end = bout.play(|_| !control.is_cancelled())?;
        Ok(end.inspect(|_| control.count_battle()).and_then(|it| Outcome::of(&it, side)))
    }
}

impl Outcome {
    fn of(battle: &Battle, side: Side) -> Option<Self> {
        let Phase::Over(outcome) = battle.phase() else { return None };
        let halves = outcome.winner.map_or(1, |winner| 2 * u64::from(winner == side));
        let [own, other] = [side, side.enemy()].map(|it| f64::from(battle.score(it)));
        let on_points = outcome.ending == Ending::Points;
        let lead =
            if on_points { (own - other) / (own + other).max(1.0) } else { halves as f64 - 1.0 };
        Some(Self { halves, lead })
    }
}
