//! What a battle of armies is made of: built-in content, or a person's own files.

use std::borrow::Cow;
use std::collections::BTreeMap;

use brick_files::{Army, Contents, NamedProfile, Rules, Scenario, Start, builtin};
use brick_rules::Side;
use brick_text::{Args, Problem, say};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::problem::{reworded, unknown};

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct Muster {
    pub scenario: Content,
    pub armies: [Content; 2],
    /// The text of a ruleset file, unless the default rules apply.
    #[ts(optional = nullable)]
    pub rules: Option<String>,
    /// The rest of the edition that those rules are of. Its ids come before the catalog's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional = nullable)]
    pub edition: Option<Contents>,
    /// Each that is given takes the place of the scenario's, for both sides.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional = nullable)]
    pub limits: Option<ArmyLimits>,
}

/// The most that an army may have.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields = nullable)]
pub struct ArmyLimits {
    pub points: Option<u32>,
    pub units: Option<u32>,
    pub shooters: Option<u32>,
}

/// An id of the catalog or of the edition, or the text of a file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(untagged, deny_unknown_fields)]
pub enum Content {
    Builtin(String),
    Own { file: String },
}

/// A guest's army, and those of its profiles that are not the host's.
pub struct Strangers {
    pub army: Army,
    pub profiles: Vec<NamedProfile>,
    rules: Cow<'static, Rules>,
}

impl Strangers {
    /// Why each is refused where own figures are not allowed.
    pub fn problems(&self) -> Vec<Problem> {
        let refuse = |it: &NamedProfile| {
            let (name, args) = (&it.name, Args::new());
            match self.rules.profile_named(&name.id) {
                Ok(usual) => {
                    Problem::new("redefined-figure", &args.text("name", usual.name.name.clone()))
                }
                Err(_) => Problem::new("own-figure", &args.text("name", name.name.clone())),
            }
        };
        self.profiles.iter().map(refuse).collect()
    }
}

impl Content {
    pub fn id(&self) -> Option<&str> {
        if let Self::Builtin(id) = self { Some(id) } else { None }
    }

    /// The file that it stands for, if it is the id of one of an edition's.
    fn among(&self, files: Option<&BTreeMap<String, String>>) -> Self {
        let file = self.id().and_then(|id| files?.get(id));
        file.map_or_else(|| self.clone(), |it| Self::Own { file: it.clone() })
    }

    /// `read` is for a file, and says where its faults are.
    pub fn army(
        &self,
        read: impl Fn(&[u8]) -> Result<Army, Vec<Problem>>,
    ) -> Result<Cow<'static, Army>, Vec<Problem>> {
        self.load(|id| builtin().army(id).map(Cow::Borrowed), read)
    }

    pub(crate) fn scenario(&self, rules: &Rules) -> Result<Cow<'static, Scenario>, Vec<Problem>> {
        let read = |file: &[u8]| Scenario::read_apart(file, rules).map_err(found_in("scenario"));
        self.load(|id| builtin().scenario_or_deal(id), read)
    }

    fn load<T: Clone + 'static>(
        &self,
        find: impl Fn(&str) -> Option<Cow<'static, T>>,
        read: impl Fn(&[u8]) -> Result<T, Vec<Problem>>,
    ) -> Result<Cow<'static, T>, Vec<Problem>> {
        match self {
            Self::Builtin(id) => find(id).ok_or_else(|| vec![unknown(id)]),
            Self::Own { file } => read(file.as_bytes()).map(Cow::Owned),
        }
    }
}

impl Muster {
    /// Whether it has files to read, which is work for the pool that imports.
    pub fn has_files(&self) -> bool {
        let mut content = self.armies.iter().chain([&self.scenario]);
        self.rules.is_some() || self.edition.is_some() || content.any(|it| it.id().is_none())
    }

    /// The same, with another army for one side.
    pub fn with(&self, side: Side, army: Content) -> Self {
        let mut other = self.clone();
        other.armies[side.index()] = army;
        other
    }

    /// The profiles that an army in a guest's place would add to those that the host has chosen.
    pub fn strangers(&self, side: Side, army: &Content) -> Result<Strangers, Vec<Problem>> {
        let rules = rules_from(self.rules.as_deref())?;
        let colour = ["red", "blue"][side.index()];
        let read = |it: &Content| self.army(it, &rules, colour)?.under(&rules);
        let members = |army: &Army| -> Vec<NamedProfile> {
            army.units().iter().flat_map(|unit| unit.members()).cloned().collect()
        };
        let mut known = rules.profiles().to_vec();
        for chosen in &self.armies {
            known.extend(members(&read(chosen)?));
        }
        let offered = self.edition.iter().flat_map(|it| it.armies.values());
        let offered = offered.filter_map(|it| Army::read(it.as_bytes(), &rules).ok());
        known.extend(offered.flat_map(|it| members(&it)));
        let (army, mut profiles) = (read(army)?, Vec::new());
        for member in members(&army) {
            if !known.contains(&member) && !profiles.contains(&member) {
                profiles.push(member);
            }
        }
        Ok(Strangers { army, profiles, rules })
    }

    pub fn start(&self) -> Result<Start, Vec<Problem>> {
        let (rules, scenario) = self.setting()?;
        let [red, blue] = self.armies(&rules)?;
        let start = Start::muster(&rules, &scenario, [&red, &blue])?;
        Ok(imprinted(start, &rules, self.edition.as_ref()))
    }

    /// Its rules, and its scenario with the limits in force.
    pub fn setting(&self) -> Result<(Cow<'static, Rules>, Cow<'static, Scenario>), Vec<Problem>> {
        let rules = rules_from(self.rules.as_deref())?;
        let scenario = self.scenario.among(self.edition.as_ref().map(|it| &it.scenarios));
        let mut scenario = scenario.scenario(&rules)?;
        if let Some(ArmyLimits { points, units, shooters }) = self.limits {
            for it in &mut scenario.to_mut().forces {
                (it.points, it.units) = (points.or(it.points), units.or(it.units));
                it.shooters = shooters.or(it.shooters);
            }
        }
        Ok((rules, scenario))
    }

    pub(crate) fn armies(&self, rules: &Rules) -> Result<[Cow<'static, Army>; 2], Vec<Problem>> {
        let [red, blue] = &self.armies;
        Ok([self.army(red, rules, "red")?, self.army(blue, rules, "blue")?])
    }

    fn army(
        &self,
        army: &Content,
        rules: &Rules,
        colour: &str,
    ) -> Result<Cow<'static, Army>, Vec<Problem>> {
        let army = army.among(self.edition.as_ref().map(|it| &it.armies));
        army.army(|file| Army::read(file, rules).map_err(found_in(colour)))
    }
}

/// The same battle, with what it keeps of its edition.
pub(crate) fn imprinted(mut start: Start, rules: &Rules, edition: Option<&Contents>) -> Start {
    let name = rules.name.clone().unwrap_or_default();
    start.names.edition = edition.and_then(|it| it.imprint(name, &start.names));
    start
}

/// The rules of a file's text, or the default ones.
pub(crate) fn rules_from(file: Option<&str>) -> Result<Cow<'static, Rules>, Vec<Problem>> {
    let Some(file) = file else { return Ok(Cow::Borrowed(&builtin().rules)) };
    Rules::read(file.as_bytes()).map(Cow::Owned).map_err(found_in("rules"))
}

/// A request may carry four files, so a fault says which it is in.
fn found_in(what: &str) -> impl Fn(Vec<Problem>) -> Vec<Problem> {
    let named = move |fault| say("found-in", &Args::new().word("what", what).text("fault", fault));
    move |problems| reworded(problems, named)
}
