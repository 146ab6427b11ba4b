//! What a battle of armies is made of: built-in content, or a person's own files.

use std::borrow::Cow;

use brick_files::{Army, NamedProfile, Rules, Scenario, Start, builtin};
use brick_rules::Side;
use brick_text::{Args, Problem, say};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::problem::{reworded, unknown};

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct Muster {
    scenario: Content,
    pub armies: [Content; 2],
    /// The text of a ruleset file, unless the default rules apply.
    #[ts(optional = nullable)]
    pub rules: Option<String>,
}

/// An id of the catalog, or the text of a file.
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

    /// `read` is for a file, and says where its faults are.
    pub fn army(
        &self,
        read: impl Fn(&[u8]) -> Result<Army, Vec<Problem>>,
    ) -> Result<Cow<'static, Army>, Vec<Problem>> {
        self.load(|id| builtin().army(id), read)
    }

    pub(crate) fn scenario(&self, rules: &Rules) -> Result<Cow<'static, Scenario>, Vec<Problem>> {
        let read = |file: &[u8]| Scenario::read(file, rules).map_err(found_in("scenario"));
        self.load(|id| builtin().scenario(id), read)
    }

    fn load<T: Clone>(
        &self,
        find: impl Fn(&str) -> Option<&'static T>,
        read: impl Fn(&[u8]) -> Result<T, Vec<Problem>>,
    ) -> Result<Cow<'static, T>, Vec<Problem>> {
        match self {
            Self::Builtin(id) => find(id).map(Cow::Borrowed).ok_or_else(|| vec![unknown(id)]),
            Self::Own { file } => read(file.as_bytes()).map(Cow::Owned),
        }
    }
}

impl Muster {
    /// Whether it has files to read, which is work for the pool that imports.
    pub fn has_files(&self) -> bool {
        let mut content = self.armies.iter().chain([&self.scenario]);
        self.rules.is_some() || content.any(|it| it.id().is_none())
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
        let read = |it: &Content| {
            let army = it.army(|file| Army::read(file, &rules).map_err(found_in(colour)))?;
            army.under(&rules)
        };
        let members = |army: &Army| -> Vec<NamedProfile> {
            army.units().iter().flat_map(|unit| unit.members()).cloned().collect()
        };
        let mut known = rules.profiles().to_vec();
        for chosen in &self.armies {
            known.extend(members(&read(chosen)?));
        }
        let (army, mut profiles) = (read(army)?, Vec::new());
        for member in members(&army) {
            if !known.contains(&member) && !profiles.contains(&member) {
                profiles.push(member);
            }
        }
        Ok(Strangers { army, profiles, rules })
    }

    pub fn start(&self) -> Result<Start, Vec<Problem>> {
        let (rules, [red, blue]) = (rules_from(self.rules.as_deref())?, &self.armies);
        let army =
            |it: &Content, what| it.army(|file| Army::read(file, &rules).map_err(found_in(what)));
        let scenario = self.scenario.scenario(&rules)?;
        Start::muster(&rules, &scenario, [&*army(red, "red")?, &*army(blue, "blue")?])
    }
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
