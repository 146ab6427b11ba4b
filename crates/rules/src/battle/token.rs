//! What deeds and goals leave behind. Most battles have none, so it is one list.

use crate::{AbilityId, AreaId, Battle, FigureId, UnitId};

/// Something that the players must remember.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, ts_rs::TS)]
#[serde(tag = "token", rename_all = "kebab-case")]
#[expect(missing_docs, reason = "each variant explains its fields")]
pub enum Token {
    /// A figure has spent one use of a deed.
    Spent { figure: FigureId, ability: AbilityId },
    /// A unit has an ability until the end of round `until`.
    Spell { unit: UnitId, ability: AbilityId, until: u8 },
    /// Terrain can take `left` more wounds. With none it is broken.
    Battered { area: AreaId, left: u8 },
    /// Terrain stands open.
    Open { area: AreaId },
    /// The goal with this index has been met.
    Met { goal: u8 },
}

impl Battle {
    /// What deeds and goals have left behind.
    pub fn tokens(&self) -> &[Token] {
        &self.tokens
    }
}
