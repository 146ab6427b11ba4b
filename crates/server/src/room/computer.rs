//! The computer's turns.

use std::sync::Arc;
use std::time::Duration;

use brick_bots::{Bot, Level};
use brick_rules::{Order, Phase};

use super::{Room, State};
use crate::problem::caused;
use crate::secret::random;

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
        // A bot is kept while he has orders planned, which is up to his attack.
        let mut planner: Option<Bot> = None;
        loop {
            let Ok(mut state) = self.live().await else { return };
            // A failure is retried only while someone is there to wait for it.
            let given_up = state.trouble.is_some() && state.viewers.is_empty();
            let Some((side, level)) = state.game.computer_to_act().filter(|_| !given_up) else {
                state.thinking = false;
                return self.note_trouble(&mut state, None);
            };
            if let Err(problem) = self.venue.check_no_copy(&state.game).await {
                self.note_trouble(&mut state, Some(problem));
                drop(state);
                tokio::time::sleep(RETRY).await;
                continue;
            }
            let (battle, version) = (state.game.battle.clone(), state.game.version);
            let is_watched = !state.viewers.is_empty();
            drop(state);
            let kept = planner.take().filter(|_| battle.activation().is_some());
            let searches =
                level == Level::Legend && battle.phase() == Phase::Play && kept.is_none();
            let fresh = || Bot::new(level, random().map_or(0, u64::from_le_bytes), 0);
            let (mut bot, pools) = (kept.unwrap_or_else(fresh), &self.venue.pools);
            let choose = move || Some((bot.choose(&battle)?, bot));
            let chosen = match (searches, is_watched) {
                (false, _) => pools.thinking.run(choose).await,
                (true, true) => pools.searching.run(choose).await,
                (true, false) => pools.searching.run_unhurried(choose).await,
            };
            let Ok(mut state) = self.live().await else { return };
            if state.game.version != version {
                continue;
            }
            let revised = match chosen.and_then(|it| it.ok_or_else(|| caused("failed", level))) {
                Ok((order, bot)) => {
                    planner = Some(bot).filter(|_| !matches!(order, Order::Attack { .. }));
                    state.game.after_order(&[side], order)
                }
                Err(problem) => Err(problem),
            };
            let played = async { self.commit(&mut state, revised?, None).await }.await;
            let failed = played.is_err();
            planner.take_if(|_| failed);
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
            self.tell_company(state);
        }
    }
}
