//! The files of `content/` that are built in, by id.

pub(crate) type Embedded = (&'static str, &'static [u8]);

macro_rules! embed {
    ($folder:literal, $id:literal) => {
        ($id, include_bytes!(concat!("../../../content/", $folder, "/", $id, ".toml")))
    };
}

pub(crate) const RULESET: Embedded = embed!(".", "ruleset");
pub(crate) const COSTS: Embedded = embed!(".", "costs");
pub(crate) const SURPRISE: Embedded = embed!(".", "surprise");
pub(crate) const ARMIES: &[Embedded] = &[
    embed!("armies", "crown"),
    embed!("armies", "marches"),
    embed!("armies", "greenwood"),
    embed!("armies", "horde"),
    embed!("armies", "steppe"),
    embed!("armies", "tower"),
];
pub(crate) const SCENARIOS: &[Embedded] = &[
    embed!("scenarios", "standard"),
    embed!("scenarios", "assault"),
    embed!("scenarios", "forest"),
    embed!("scenarios", "ruins"),
    embed!("scenarios", "bridge"),
    embed!("scenarios", "raid"),
    embed!("scenarios", "princes"),
    embed!("scenarios", "caravan"),
];
pub(crate) const LEGENDS: Embedded = embed!("legends/campaigns", "legends");
pub(crate) const LEGENDS_MISSIONS: &[Embedded] = &[
    embed!("legends/scenarios", "mill"),
    embed!("legends/scenarios", "causeway"),
    embed!("legends/scenarios", "hollow"),
    embed!("legends/scenarios", "market"),
    embed!("legends/scenarios", "toll"),
    embed!("legends/scenarios", "marsh"),
    embed!("legends/scenarios", "troll"),
    embed!("legends/scenarios", "quarry"),
    embed!("legends/scenarios", "riders"),
    embed!("legends/scenarios", "keep"),
];
