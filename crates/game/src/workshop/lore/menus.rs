//! What an editor may offer, so that it leads to nothing which the reader would refuse.

use brick_files::{Rules, folded, lore_label};
use brick_rules::{Ability, Deed, Does, Effect, Gives, Lore, Terrain};
use brick_text::Text;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use ts_rs::TS;

/// How an ability comes to a figure. Each admits less than the one before.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Purpose {
    /// From his profile.
    #[default]
    Own,
    /// From his leader, or from terrain.
    Given,
    /// From a spell.
    Granted,
}

impl Purpose {
    pub(super) const ALL: [Self; 3] = [Self::Own, Self::Given, Self::Granted];

    /// The narrowest that an ability already serves.
    pub(super) fn of(key: &str, lore: &Lore, rules: &Rules) -> Self {
        let key = folded(key);
        let mut grants = lore.abilities.values().filter_map(|it| it.deed.as_ref()?.grants.as_ref());
        let skills = rules.profiles().iter().filter_map(|it| it.profile.skill());
        if grants.any(|it| *it == key) {
            Self::Granted
        } else if skills
            .chain(lore.terrain.values().flat_map(|it| &it.abilities))
            .any(|it| *it == key)
        {
            Self::Given
        } else {
            Self::Own
        }
    }

    pub(super) fn admits(self, ability: &Ability) -> bool {
        (self.may_cover() || ability.covers.is_none())
            && ability.deed.as_ref().is_none_or(|it| self.may_do(it.does))
    }

    fn may_cover(self) -> bool {
        self == Self::Own
    }

    fn may_do(self, does: Does) -> bool {
        self != Self::Granted || !does.is_spell()
    }
}

/// A number or a switch of a table.
#[derive(Serialize, TS)]
pub(crate) struct Knob {
    key: &'static str,
    label: Text,
    /// Whether it takes no fraction.
    whole: bool,
    /// What it is when left out; null for no limit.
    #[ts(type = "number | boolean | null")]
    usual: Value,
}

#[derive(Serialize, TS)]
pub(crate) struct AbilityMenus {
    /// Whether it may reach others in place of its owner.
    covers: bool,
    /// The keys that `when` may have.
    conditions: Vec<&'static str>,
    /// Every key of `gives`, and whether it fits.
    effects: Vec<(Knob, bool)>,
    /// Every kind of deed.
    deeds: Vec<DeedMenu>,
}

#[derive(Serialize, TS)]
pub(crate) struct DeedMenu {
    does: Does,
    fits: bool,
    knobs: Vec<Knob>,
    /// Whether it takes `targets`.
    targets: bool,
    /// Whether it needs `grants`.
    grants: bool,
}

const CONDITIONS: [&str; 8] = ["charged", "foe", "arc", "blow", "is", "rank", "wounded", "on"];

const DEED_KNOBS: [&str; 11] = [
    "range", "dice", "attack", "needs", "rounds", "uses", "radius", "least", "in_melee",
    "indirect", "throws",
];

const TERRAIN_KNOBS: [&str; 6] = ["going", "wounds", "cover", "blocks_sight", "high", "impassable"];

impl AbilityMenus {
    pub(super) fn of(ability: &Ability, purpose: Purpose) -> Self {
        let waits_for_blow = ability.when.about_a_blow().is_some();
        let is_early = ability.needed_before_a_blow().is_some();
        let effect = |it: &Effect| {
            (knob("gives.", it.key(), Gives::default()), it.is_of_a_blow() || !waits_for_blow)
        };
        let deed = |does: Does| DeedMenu {
            does,
            fits: purpose.may_do(does) && !waits_for_blow,
            knobs: (DEED_KNOBS.into_iter().filter(|key| does.takes(key)))
                .map(|key| knob("deed.", key, Deed::default()))
                .collect(),
            targets: does.takes("targets"),
            grants: does.takes("grants"),
        };
        let fits = |key: &&str| !is_early || !brick_rules::When::ABOUT_A_BLOW.contains(key);
        Self {
            covers: purpose.may_cover(),
            conditions: CONDITIONS.into_iter().filter(fits).collect(),
            effects: Effect::ALL.iter().map(effect).collect(),
            deeds: <Does as strum::VariantArray>::VARIANTS.iter().copied().map(deed).collect(),
        }
    }
}

pub(super) fn terrain_knobs() -> Vec<Knob> {
    TERRAIN_KNOBS.map(|key| knob("", key, Terrain::default())).into()
}

fn knob(table: &str, key: &'static str, blank: impl Serialize) -> Knob {
    let usual = json!(blank)[key].take();
    Knob { key, label: lore_label(&format!("{table}{key}")), whole: !usual.is_f64(), usual }
}
