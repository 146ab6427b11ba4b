//! How far back an undo reaches.

use brick_rules::{Order, Refusal, Side};
use brick_text::Problem;

use super::{Game, Player, Revision, replayed};
use crate::problem::refusal;

impl Game {
    pub(crate) fn after_undo(&self, seats: &[Side]) -> Result<Revision, Problem> {
        let kept = self.undo_point(seats)?;
        let battle = replayed(&self.start, &self.record.steps[..kept])?;
        Ok(Revision { kept, battle, hurried: [false; 2], ..self.revision() })
    }

    /// How many steps an undo would keep. It takes back these seats' last order and whatever the
    /// computer did after it, unless a die was rolled since or another person has acted.
    fn undo_point(&self, seats: &[Side]) -> Result<usize, Problem> {
        if let Some(lesson) = self.lesson {
            // Staged dice give nothing away, so neither they nor the battle's end stand in the way.
            return self.progress_in(lesson).undo_to.ok_or_else(|| refusal("nothing-to-undo"));
        }
        if self.battle.turn().is_none() {
            return Err(self.word(&Refusal::BattleOver));
        }
        self.last_own_order(seats).map_err(refusal)
    }

    /// Whether [`Game::undo_point`] would find one. It words no refusal, since every update asks.
    pub(crate) fn may_undo(&self, side: Side) -> bool {
        match self.lesson {
            Some(lesson) => self.progress_in(lesson).undo_to.is_some(),
            None => self.battle.turn().is_some() && self.last_own_order(&[side]).is_ok(),
        }
    }

    fn last_own_order(&self, seats: &[Side]) -> Result<usize, &'static str> {
        for (index, step) in self.record.steps.iter().enumerate().rev() {
            let Some(side) = step.side else { break };
            // A die that was typed may have been mistyped, and cannot be rolled again by undoing it.
            if step.dice().next().is_some() && !self.seating.real_table {
                return Err("dice-seen");
            }
            let is_computer = matches!(self.seating.players[side.index()], Player::Computer(_));
            if !seats.contains(&side) && !is_computer {
                return Err("opponent-acted");
            }
            // Picking targets is no move of its own: it goes with the order before it.
            if seats.contains(&side) && !matches!(step.order, Some(Order::Aim { .. })) {
                return Ok(index);
            }
        }
        Err("nothing-to-undo")
    }
}
