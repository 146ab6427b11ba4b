//! The deeds open in a position, with their odds.

use brick_rules::{Attempt, Battle, Blow, Does, FigureId, Odds, Target, TargetOdds};
use brick_text::{Described, Text, modifier, modifier_amount};
use serde::Serialize;
use ts_rs::TS;

/// One figure's deed, with every target open to it.
#[derive(Debug, Serialize, TS)]
pub(crate) struct OpenDeed {
    figure: FigureId,
    name: Text,
    about: Text,
    does: Does,
    targets: Vec<DeedChance>,
}

#[derive(Debug, Serialize, TS)]
pub(crate) struct DeedChance {
    target: Target,
    needs: u8,
    /// That anything comes of it; for harm, that the target is hurt.
    chance: f64,
    /// What counts in a blow at the target.
    modifiers: Vec<Text>,
    /// Everyone on whom harm falls, the target first.
    harmed: Vec<TargetOdds>,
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
        let chance = |attempt: &Attempt| {
            let blows = attempt.blows(battle);
            let harmed = Odds::of(battle, &blows).targets;
            let modifiers = blows.iter().take(1).flat_map(|it| &it.modifiers).map(|it| {
                let parts: Vec<_> =
                    modifier_amount(it).into_iter().chain([modifier(it, lore)]).collect();
                Text::joined(&parts, " ")
            });
            DeedChance {
                target: attempt.target,
                needs: blows.first().map_or(deed.needs, Blow::needs),
                chance: harmed
                    .first()
                    .map_or_else(|| deed.chance_of_any(), |it| it.wounded + it.killed),
                modifiers: modifiers.collect(),
                harmed,
            }
        };
        let targets = attempts.iter().map(chance).collect();
        Some(Self {
            figure: first.figure,
            about: said.all(),
            name: said.name,
            does: deed.does,
            targets,
        })
    }
}
