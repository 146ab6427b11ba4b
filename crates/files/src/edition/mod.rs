//! An edition: a ruleset with its armies, scenarios, pictures and chapters. The program comes with
//! one, from `content/`; `docs/editions.md` describes the others.

mod archive;
mod contents;
mod files;
mod first_game;
mod layout;
mod picture;
mod reading;

use std::borrow::Cow;
use std::sync::LazyLock;

use brick_rules::Side;
use brick_text::{Args, Problem, say};

pub use contents::{Contents, Pictures, check_imprint};
pub use files::{EditionFiles, Listed};
pub use first_game::FirstGame;
pub use layout::picture_name;
pub use picture::repainted;

use crate::embedded::{ARMIES, Embedded, RULESET, SCENARIOS};
use crate::input::{folded, parse};
use crate::{Army, Campaign, Rules, Scenario, surprise};

/// Rules, and the armies and scenarios that are written for them.
#[derive(Clone, Debug)]
pub struct Edition {
    /// Its ruleset, whose name is the edition's.
    pub rules: Rules,
    /// Armies by id. [`Army::under`] gives one under other rules.
    pub armies: Vec<(String, Army)>,
    /// Scenarios by id.
    pub scenarios: Vec<(String, Scenario)>,
    /// Campaigns by id. The built-in one is apart, in [`crate::legends`].
    pub campaigns: Vec<(String, Campaign)>,
    /// What its profiles and chapters show.
    pub pictures: Pictures,
}

/// What is wrong with an edition, and where.
#[derive(Clone, Debug, PartialEq)]
pub struct EditionFault {
    /// The path within the zip or the folder; empty for a fault of the whole.
    pub file: String,
    /// The cause, with its line.
    pub problem: Problem,
}

/// The built-in edition.
pub fn builtin() -> &'static Edition {
    static BUILT_IN: LazyLock<Edition> = LazyLock::new(|| {
        let (_, rules) = load(RULESET, |bytes| Rules::of_source(parse(bytes)?.into(), None));
        let armies = ARMIES.iter().map(|&it| load(it, |bytes| Army::read(bytes, &rules)));
        let scenarios = SCENARIOS.iter().map(|&it| load(it, |bytes| Scenario::read(bytes, &rules)));
        let (armies, scenarios) = (armies.collect(), scenarios.collect());
        Edition { armies, scenarios, ..Edition::from(rules) }
    });
    &BUILT_IN
}

pub(crate) fn load<T>(
    (id, bytes): Embedded,
    read: impl FnOnce(&[u8]) -> Result<T, Vec<Problem>>,
) -> (String, T) {
    let faulty = |problems| panic!("built-in {id} is faulty: {problems:#?}");
    (id.to_owned(), read(bytes).unwrap_or_else(faulty))
}

/// A ruleset is an edition with nothing else in it.
impl From<Rules> for Edition {
    fn from(rules: Rules) -> Self {
        let (armies, scenarios, campaigns) = Default::default();
        Self { rules, armies, scenarios, campaigns, pictures: Pictures::new() }
    }
}

impl Edition {
    /// Its own army of this id, or else the built-in one.
    pub fn army(&self, id: &str) -> Option<&Army> {
        find(&self.armies, id).or_else(|| find(&builtin().armies, id))
    }

    /// Its own scenario of this id, or else the built-in one.
    pub fn scenario(&self, id: &str) -> Option<&Scenario> {
        find(&self.scenarios, id).or_else(|| find(&builtin().scenarios, id))
    }

    /// The same, or else the one that is dealt for an id such as `surprise-1234`.
    pub fn scenario_or_deal(&self, id: &str) -> Option<Cow<'_, Scenario>> {
        self.scenario(id).map(Cow::Borrowed).or_else(|| surprise::dealt(id).map(Cow::Owned))
    }

    /// Its own campaign of this id, or else the built-in one.
    pub fn campaign(&self, id: &str) -> Option<&Campaign> {
        find(&self.campaigns, id).or_else(|| find(std::slice::from_ref(crate::legends()), id))
    }

    /// The ids of its own armies, or if it has none, of the built-in ones.
    pub fn army_ids(&self) -> Vec<&str> {
        let armies = if self.armies.is_empty() { &builtin().armies } else { &self.armies };
        armies.iter().map(|it| it.0.as_str()).collect()
    }

    /// The id of the army that a side gets unasked: the scenario's, unless that is a built-in one
    /// whose figures this edition lacks.
    pub fn usual_army<'a>(&'a self, scenario: &'a Scenario, side: Side) -> &'a str {
        let named = &scenario.force(side).army;
        let is_playable = self.army(named).is_some_and(|it| it.under(&self.rules).is_ok());
        let own = self.armies.get(side.index()).or(self.armies.first());
        own.filter(|_| !is_playable).map_or(named, |it| &it.0)
    }
}

fn find<'a, T>(all: &'a [(String, T)], id: &str) -> Option<&'a T> {
    let id = folded(id);
    all.iter().find(|(known, _)| *known == id).map(|(_, it)| it)
}

impl EditionFault {
    /// With the file and the line in its message, for a reader who is shown nothing beside that.
    pub fn worded(self) -> Problem {
        let Self { file, problem } = self;
        if file.is_empty() {
            return problem;
        }
        let args = Args::new().word("file", file).count("line", problem.line.unwrap_or(0));
        let message = say("file-in-edition", &args.text("fault", problem.message));
        Problem { message, line: None, ..problem }
    }

    fn all_in(file: &str, problems: impl IntoIterator<Item = Problem>) -> Vec<Self> {
        problems.into_iter().map(|problem| Self { file: file.to_owned(), problem }).collect()
    }

    fn of_whole(problem: Problem) -> Vec<Self> {
        Self::all_in("", [problem])
    }
}
