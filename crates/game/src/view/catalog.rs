//! What a new battle can be made of.

use brick_bots::Level;
use brick_files::{Army, ArmyUnit, Edition};
use brick_text::Text;
use serde::Serialize;
use strum::VariantArray;
use ts_rs::TS;

use super::brief::ProfileView;

#[derive(Debug, Serialize, TS)]
pub struct Catalog {
    scenarios: Vec<ScenarioView>,
    armies: Vec<ArmyView>,
    levels: Vec<Level>,
}

#[derive(Debug, Serialize, TS)]
pub(crate) struct ScenarioView {
    id: &'static str,
    name: Text,
    about: Text,
}

#[derive(Debug, Serialize, TS)]
pub(crate) struct ArmyView {
    id: &'static str,
    name: Text,
    points: u32,
    units: Vec<ArmyUnitView>,
}

#[derive(Debug, Serialize, TS)]
pub(crate) struct ArmyUnitView {
    name: Text,
    figures: Vec<ProfileView>,
    /// The key of each one's profile.
    keys: Vec<String>,
}

impl Catalog {
    pub fn of(content: &'static Edition) -> Self {
        let scenarios = content.scenarios.iter();
        Self {
            scenarios: scenarios
                .map(|(id, it)| ScenarioView { id, name: it.name.clone(), about: it.about.clone() })
                .collect(),
            armies: content.armies.iter().map(|(id, army)| army_view(id, army)).collect(),
            levels: Level::VARIANTS.to_vec(),
        }
    }
}

fn army_view(id: &'static str, army: &Army) -> ArmyView {
    let unit_view = |unit: &ArmyUnit| ArmyUnitView {
        name: unit.name.clone(),
        figures: unit.members().map(ProfileView::named).collect(),
        keys: unit.members().map(|it| it.name.id.clone()).collect(),
    };
    let units = army.units().iter().map(unit_view).collect();
    ArmyView { id, name: army.name.clone(), points: army.points(), units }
}
