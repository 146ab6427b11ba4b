//! The computer's turns.

use std::sync::Arc;
use std::time::Duration;

use brick_game::Computer;

use super::{Room, State};

const RETRY: Duration = Duration::from_secs(2);

impl Room {
    pub(super) fn wake_computer(self: &Arc<Self>, state: &mut State) {
        if !state.thinking && state.game.computer_to_act().is_some() {
            state.thinking = true;
            tokio::spawn(self.clone().think());
        }
    }

    /// Gives orders for as long as it is the computer's turn. It thinks on a copy, in a pool
    /// and without the lock, so the table stays responsive.
    pub(super) async fn think(self: Arc<Self>) {
        let mut kept = Computer::default();
        loop {
            let Ok(mut state) = self.live().await else { return };
            // A failure is retried only while someone is there to wait for it.
            let given_up = state.trouble.is_some() && state.viewers.is_empty();
            let Some((side, level)) = state.game.computer_to_act().filter(|_| !given_up) else {
                state.thinking = false;
                return self.note_trouble(&mut state, None);
            };
            if let Err(problem) = self.resources.check_no_copy(&state.game).await {
                self.note_trouble(&mut state, Some(problem));
                drop(state);
                tokio::time::sleep(RETRY).await;
                continue;
            }
            let (battle, version) = (state.game.battle.clone(), state.game.version);
            let is_watched = !state.viewers.is_empty();
            drop(state);
            let (mut computer, pools) = (std::mem::take(&mut kept), &self.resources.pools);
            let searches = computer.searches(level, &battle);
            let choose = move || Ok((computer.choose(level, &battle)?, computer));
            let chosen = match (searches, is_watched) {
                (false, _) => pools.thinking.run(choose).await,
                (true, true) => pools.searching.run(choose).await,
                (true, false) => pools.searching.run_unhurried(choose).await,
            };
            let Ok(mut state) = self.live().await else { return };
            if state.game.version != version {
                continue;
            }
            let played = async {
                let (order, computer) = chosen??;
                let revision = state.game.after_order(&[side], order)?;
                self.commit(&mut state, revision, None).await.map(|_| kept = computer)
            };
            let played = played.await;
            let failed = played.is_err();
            self.note_trouble(&mut state, played.err());
            drop(state);
            if failed {
                tokio::time::sleep(RETRY).await;
            }
        }
    }

    fn note_trouble(&self, state: &mut State, trouble: Option<brick_text::Problem>) {
        if state.trouble != trouble {
            state.trouble = trouble;
            self.tell_attendance(state);
        }
    }
}
