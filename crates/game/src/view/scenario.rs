//! A scenario's table and goals, for a look before the battle.

use brick_files::{Start, builtin};
use brick_rules::{Field, Side};
use brick_text::Text;
use serde::Serialize;
use ts_rs::TS;

use super::lore::LoreView;
use super::mission::MissionView;
use crate::muster::Content;
use crate::problem::{Refused, unknown};

#[derive(Debug, Serialize, TS)]
pub struct ScenarioPreview {
    name: Text,
    about: Text,
    field: Field,
    lore: LoreView,
    mission: MissionView,
    /// The side of each unit that `mission` has an entrance for.
    sides: Vec<Side>,
}

impl ScenarioPreview {
    /// Of a built-in or a dealt one, with the armies that its sides get unasked.
    pub fn of(id: &str) -> Result<Self, Refused> {
        let rules = &builtin().rules;
        let scenario = Content::Builtin(id.to_owned()).scenario(rules)?;
        let army = |side| builtin().army(&scenario.force(side).army).ok_or_else(|| unknown(id));
        let start = Start::pair(rules, &scenario, [army(Side::Red)?, army(Side::Blue)?])?;
        let battle = start.battle()?;
        Ok(Self {
            name: scenario.name.clone(),
            about: scenario.about.clone(),
            field: scenario.field.clone(),
            lore: LoreView::of(&scenario.lore),
            mission: MissionView::of(&battle),
            sides: battle.unit_ids().map(|it| battle.unit(it).side).collect(),
        })
    }
}
