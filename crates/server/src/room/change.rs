//! Making a change to a battle durably, or not at all.

use std::sync::Arc;

use brick_files::Step;
use brick_rules::{Order, Side};
use brick_text::Problem;

use super::{Room, State, Viewer};
use crate::game::Game;
use crate::problem::{below, refusal};
use crate::protocol::Notice;
use crate::real_table::Act;
use crate::store::Write;
use crate::view::{self, Now};

pub(crate) enum Change {
    Order(Order),
    /// At a real table, with the dice typed for it.
    Act(Act, Vec<u8>),
    Undo,
    Hurry,
    Resign,
}

impl Change {
    /// Returns the steps that it took back.
    fn make(
        self,
        game: &mut Game,
        seats: &[Side],
        most_steps: usize,
    ) -> Result<Vec<Step>, Problem> {
        if matches!(self, Self::Order(_) | Self::Act(..)) {
            // One step is kept in hand, to resign with.
            below(game.record.steps.len() + 2, most_steps, "battle-too-long")?;
        }
        match self {
            Self::Undo => return game.undo(seats),
            Self::Order(order) => game.play(seats, order)?,
            Self::Act(act, typed) => game.act(game.turn_of(seats)?, act, &typed)?,
            Self::Hurry => game.hurry(seats)?,
            Self::Resign => game.resign(seats)?,
        }
        Ok(Vec::new())
    }
}

impl Room {
    /// Makes a change that was asked for at some version, unless the game has moved on since.
    /// Returns the new version.
    pub(crate) async fn change(
        self: &Arc<Self>,
        viewer: &Viewer,
        version: u32,
        change: Change,
    ) -> Result<u32, Problem> {
        let mut state = self.live().await?;
        let seats = state.game.seating.sides(viewer.key);
        if seats.is_empty() {
            return Err(refusal("only-watching"));
        }
        if state.game.seating.waiting {
            return Err(refusal("waiting-for-guest"));
        }
        if version != state.game.version {
            return Err(refusal("stale"));
        }
        self.commit(&mut state, &seats, change).await?;
        self.wake_computer(&mut state);
        Ok(state.game.version)
    }

    pub(super) async fn commit(
        &self,
        State { game, .. }: &mut State,
        seats: &[Side],
        change: Change,
    ) -> Result<(), Problem> {
        let (before, hurried, steps) = (game.battle.clone(), game.hurried, game.record.steps.len());
        let undone = change.make(game, seats, self.hall.limits.steps)?;
        let kept = steps - undone.len();
        game.version = game.version.wrapping_add(1);
        if let Err(problem) = self.save(vec![Write::steps(&self.id, game, kept)]).await {
            game.record.steps.truncate(kept);
            game.record.steps.extend(undone);
            (game.battle, game.hurried) = (before, hurried);
            game.version = game.version.wrapping_sub(1);
            return Err(problem);
        }
        self.tell(|| {
            let beats = view::beats(before, &game.record, kept);
            Notice::Update { kept, beats, now: Now::of(game) }
        });
        Ok(())
    }
}
