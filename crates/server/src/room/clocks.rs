//! Keeping a battle's chess clocks.

use std::sync::Arc;
use std::time::Duration;

use brick_game::Clocks;
use brick_rules::Side;
use brick_text::Problem;

use super::{Room, State};
use crate::store::Write;

/// A running clock is saved at least this often, so a kill gives back no more thinking than this.
const SAVED_EVERY: Duration = Duration::from_secs(5);
/// Between looks at a clock that is all but out, or that cannot be saved.
const LEAST_WAIT: Duration = Duration::from_millis(100);

impl Room {
    pub(super) fn clocks_now(&self, state: &State) -> Option<Clocks> {
        state.game.clocks_after(self.since_clocked(state))
    }

    fn since_clocked(&self, state: &State) -> Duration {
        self.resources.clock.now().saturating_duration_since(state.clocked)
    }

    /// Takes up clocks that have been saved, and runs them from now.
    pub(super) fn adopt_clocks(self: &Arc<Self>, state: &mut State, clocks: Option<Clocks>) {
        (state.game.clocks, state.clocked) = (clocks, self.resources.clock.now());
        if !state.timed && state.game.on_the_clock().is_some() {
            state.timed = true;
            tokio::spawn(self.clone().keep_time());
        }
    }

    async fn set_clocks(
        self: &Arc<Self>,
        state: &mut State,
        clocks: Option<Clocks>,
    ) -> Result<(), Problem> {
        self.save(vec![Write::clocks(&self.id, &state.game, clocks)]).await?;
        self.adopt_clocks(state, clocks);
        Ok(())
    }

    pub(super) async fn pause(
        self: &Arc<Self>,
        state: &mut State,
        paused: bool,
    ) -> Result<(), Problem> {
        let is_live = state.game.battle.turn().is_some();
        if let Some(clocks) = self.clocks_now(state).filter(|it| is_live && it.paused != paused) {
            self.set_clocks(state, Some(Clocks { paused, ..clocks })).await?;
            let game = &state.game;
            self.tell(|| game.update(game.battle.clone(), game.record.steps.len()));
        }
        Ok(())
    }

    /// Makes a side whose time is up resign. Returns whether there was one.
    pub(super) async fn call_time(self: &Arc<Self>, state: &mut State) -> Result<bool, Problem> {
        let is_out =
            |side: &Side| self.clocks_now(state).is_some_and(|it| it.left[side.index()] == 0);
        let Some(side) = state.game.on_the_clock().filter(is_out) else { return Ok(false) };
        let resigned = state.game.after_resigning(&[side])?;
        self.commit(state, resigned, None).await.map(|_| true)
    }

    /// Runs for as long as a clock does, whether or not anyone is looking. A write that fails has
    /// been complained of by the store, and is tried again.
    pub(super) async fn keep_time(self: Arc<Self>) {
        loop {
            let Ok(mut state) = self.live().await else { return };
            self.call_time(&mut state).await.ok();
            let Some(clocks) = state.game.on_the_clock().and(self.clocks_now(&state)) else {
                state.timed = false;
                return;
            };
            if self.since_clocked(&state) >= SAVED_EVERY {
                self.set_clocks(&mut state, Some(clocks)).await.ok();
            }
            // The turn may pass meanwhile, so either side's time may be the next to run out.
            let least = Duration::from_millis(clocks.left[0].min(clocks.left[1]).into());
            let wait = least.min(SAVED_EVERY.saturating_sub(self.since_clocked(&state)));
            let alarm = self.resources.clock.after(wait.max(LEAST_WAIT));
            drop(state);
            alarm.await;
        }
    }
}
