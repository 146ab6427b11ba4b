//! A ruleset's numbers and switches with their labels, and how they differ from the default.

use brick_rules::{Lore, Profile, Rule, Ruleset};
use brick_text::{Args, Described, ProfileName, Text, say};
use serde::Serialize;
use ts_rs::TS;

use crate::input::{Value, folded};
use crate::shape::{Holds, fields};
use crate::sheet::{COLUMNS, Cell};
use crate::{Rules, builtin};

/// A number or a switch of the ruleset.
#[derive(Clone, Debug, Serialize, TS)]
pub struct Setting {
    /// The table of the file that it is in.
    pub section: &'static str,
    /// What that table is about.
    pub heading: Text,
    /// Its key there.
    pub key: &'static str,
    /// What it means.
    pub label: Text,
    /// The rule that uses it; none for a number of the plain warrior's.
    pub rule: Option<Rule>,
    /// Whether it takes no fraction.
    pub whole: bool,
    /// Its built-in value.
    #[ts(type = "number | boolean")]
    usual: crate::input::Node,
}

/// One way in which rules are not the default ones.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Difference {
    /// A setting, a profile, or a number of a profile.
    pub label: Text,
    /// The rule that uses a setting.
    pub rule: Option<Rule>,
    /// None for a profile that was added or removed.
    pub usual: Option<Text>,
    /// What it is now.
    pub value: Text,
}

fn phrase(id: &str) -> Text {
    say(&id.replace('_', "-"), &Args::new())
}

/// Every number and switch, and then the plain warrior's numbers, in the order of the file.
pub fn settings() -> Vec<Setting> {
    let usual = &builtin().rules;
    let own = fields(&usual.ruleset).into_iter().map(|field| Setting {
        section: field.section,
        heading: phrase(&format!("setting-{}", field.section)),
        key: field.key,
        label: phrase(&format!("setting-{}-{}", field.section, field.key)),
        rule: Some(field.rule),
        whole: field.holds == Holds::Whole,
        usual: field.value.into(),
    });
    let plain = COLUMNS.iter().filter(|it| !it.path.contains('.')).filter_map(|column| {
        let Cell::Number(number) = (column.cell)(usual.plain(), usual.lore()) else { return None };
        Some(Setting {
            section: "plain",
            heading: phrase("setting-plain"),
            key: column.path,
            label: column.heading(),
            rule: None,
            whole: column.holds == Holds::Whole,
            usual: Value::Number(number).into(),
        })
    });
    own.chain(plain).collect()
}

/// How a battle's numbers, switches, lore and profiles differ from the default. Names and looks do not
/// count, and neither does a built-in profile that is not among those given.
pub fn differences<'a>(
    ruleset: &Ruleset,
    lore: &Lore,
    profiles: impl IntoIterator<Item = (&'a Profile, &'a ProfileName)>,
) -> Vec<Difference> {
    let shown = |value| Cell::from(value).words();
    let changed = settings().into_iter().zip(fields(ruleset));
    let changed = changed.filter(|(setting, field)| setting.usual.value != field.value);
    let settings = changed.map(|(Setting { label, rule, usual, .. }, field)| Difference {
        label,
        rule,
        usual: Some(shown(usual.value)),
        value: shown(field.value),
    });
    let profiles = profiles.into_iter().flat_map(|(it, name)| of_profile(it, name, lore));
    settings.chain(of_lore(lore)).chain(profiles).collect()
}

/// An entry differs when it does something else, which its sentence then says.
fn of_lore(lore: &Lore) -> Vec<Difference> {
    let described = |lore: &Lore| {
        let abilities = lore.abilities.keys().filter_map(|key| Described::of(key, lore));
        let terrain = lore.terrain.iter().map(|(key, it)| Described::terrain(key, it, lore));
        [abilities.collect::<Vec<_>>(), terrain.collect()]
    };
    let kinds = described(lore).into_iter().zip(described(builtin().rules.lore()));
    let changed = kinds.flat_map(|(own, usual)| {
        own.into_iter().filter_map(move |entry| {
            let (value, usual) =
                (entry.all(), usual.iter().find(|it| it.key == entry.key).map(Described::all));
            (usual.as_ref() != Some(&value)).then_some(Difference {
                label: entry.name,
                rule: None,
                usual,
                value,
            })
        })
    });
    changed.collect()
}

fn of_profile(profile: &Profile, name: &ProfileName, lore: &Lore) -> Vec<Difference> {
    let Some(usual) = builtin().rules.profile(&name.id) else {
        return vec![whole_profile(name, "difference-added")];
    };
    let rows = COLUMNS.iter().filter_map(|column| {
        let (usual, value) =
            ((column.cell)(&usual.profile, &usual.lore), (column.cell)(profile, lore));
        (usual != value).then(|| {
            let args = Args::new().text("profile", name.name.clone());
            let label = say("difference-of-profile", &args.text("column", column.heading()));
            Difference { label, rule: None, usual: Some(usual.words()), value: value.words() }
        })
    });
    rows.collect()
}

fn whole_profile(name: &ProfileName, fate: &str) -> Difference {
    Difference { label: name.name.clone(), rule: None, usual: None, value: phrase(fate) }
}

impl Rules {
    /// Its [`differences`], and the built-in profiles that it lacks.
    pub fn differences(&self) -> Vec<Difference> {
        let own = self.profiles().iter().map(|it| (&it.profile, &it.name));
        let usual = builtin().rules.profiles().iter().map(|it| &it.name);
        let lost = usual.filter(|it| self.profile(&it.id).is_none());
        let lost = lost.map(|it| whole_profile(it, "difference-removed"));
        differences(&self.ruleset, self.lore(), own).into_iter().chain(lost).collect()
    }

    pub(crate) fn profile(&self, key: &str) -> Option<&crate::NamedProfile> {
        let key = folded(key);
        self.profiles().iter().find(|it| folded(&it.name.id) == key)
    }
}
