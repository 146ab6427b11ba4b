//! The deeds open in a position, with their odds.

use brick_rules::{Attempt, Battle, Does, FigureId, Target};
use brick_text::{Described, Text};
use serde::Serialize;
use ts_rs::TS;

use crate::view::DeedOdds;

/// One figure's deed, with every target open to it.
#[derive(Debug, Serialize, TS)]
pub(crate) struct OpenDeed {
    figure: FigureId,
    name: Text,
    about: Text,
    does: Does,
    /// The face that a die needs, unless it is harm, whose blows have their own.
    needs: u8,
    targets: Vec<(Target, DeedOdds)>,
}

impl OpenDeed {
    pub(super) fn all(battle: &Battle, open: &[Attempt]) -> Vec<Self> {
        let deeds = open.chunk_by(|a, b| (a.figure, a.ability) == (b.figure, b.ability));
        deeds.filter_map(|attempts| Self::of(battle, attempts)).collect()
    }

    fn of(battle: &Battle, attempts: &[Attempt]) -> Option<Self> {
        let (first, lore) = (attempts.first()?, battle.lore());
        let (deed, said) =
            (first.deed(battle)?, Described::of(lore.ability(first.ability)?.0, lore)?);
        let targets = attempts.iter().map(|&it| (it.target, DeedOdds::of(battle, it))).collect();
        Some(Self {
            figure: first.figure,
            about: said.all(),
            name: said.name,
            does: deed.does,
            needs: deed.needs,
            targets,
        })
    }
}
