//! One seeded battle between two bots.

use brick_bots::{Bot, Level};
use brick_rules::{Battle, SeededDice, Setup};
use brick_text::{Args, Problem};

use crate::Facts;
use crate::watcher::{Moment, Watcher};

/// A battle that has yet to begin, with all that decides its course.
#[derive(Clone, Copy)]
pub(crate) struct Bout<'a> {
    pub start: &'a Battle,
    /// Red's and blue's.
    pub bots: [Level; 2],
    pub seed: u64,
    pub index: u64,
}

/// Only a fault of the program's leads here: a study's setups are checked before it is played.
fn failed(cause: String) -> Problem {
    Problem::new("series-failed", &Args::new().word("cause", cause))
}

/// The battle of a setup that is known to be sound.
pub(crate) fn start_of(setup: &Setup) -> Result<Battle, Problem> {
    Battle::new(setup).map_err(|flaws| failed(format!("the setup has flaws: {flaws:?}")))
}

impl Bout<'_> {
    /// Plays while `watch` says to go on. Gives the battle if it reached its end.
    pub fn play(self, mut watch: impl FnMut(Moment) -> bool) -> Result<Option<Battle>, Problem> {
        let Self { bots: [red, blue], seed, index, .. } = self;
        let (mut battle, mut dice) = (self.start.clone(), SeededDice::new(seed, index));
        // Blue's seed differs, or he would share every random choice of red's.
        let mut bots = [Bot::new(red, seed, index), Bot::new(blue, !seed, index)];
        let stuck = |refusal| {
            failed(format!("a bot gave no accepted order in battle {index}: {refusal:?}"))
        };
        let mut events = Vec::new();
        battle.begin(&mut dice, &mut events);
        let mut go_on = watch(Moment { battle: &battle, order: None, events: &events });
        while let Some(side) = battle.turn() {
            if !go_on {
                return Ok(None);
            }
            events.clear();
            let order = bots[side.index()].choose(&battle).ok_or_else(|| stuck(None))?;
            battle.play(&order, &mut dice, &mut events).map_err(|refusal| stuck(Some(refusal)))?;
            go_on = watch(Moment { battle: &battle, order: Some((side, &order)), events: &events });
        }
        Ok(Some(battle))
    }

    /// What happens in it, unless `go_on` stops it first.
    pub fn facts(self, go_on: impl Fn() -> bool) -> Result<Option<Facts>, Problem> {
        let mut watcher = Watcher::new(self.start);
        let end = self.play(|moment| {
            watcher.see(&moment);
            go_on()
        })?;
        Ok(end.map(|battle| watcher.finish(&battle)))
    }
}
