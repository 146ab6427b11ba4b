//! The ruleset, armies and scenarios that are built in, from `content/`.

use std::sync::LazyLock;

use brick_text::Problem;

use crate::embedded::{ARMIES, Embedded, RULESET, SCENARIOS};
use crate::input::{folded, parse};
use crate::{Army, Rules, Scenario};

/// What the program comes with.
#[derive(Debug)]
pub struct Content {
    /// The default ruleset.
    pub rules: Rules,
    /// Armies by id. [`Army::under`] gives one under other rules.
    pub armies: Vec<(&'static str, Army)>,
    /// Scenarios by id.
    pub scenarios: Vec<(&'static str, Scenario)>,
}

/// The built-in content.
pub fn builtin() -> &'static Content {
    static CONTENT: LazyLock<Content> = LazyLock::new(|| {
        let (_, rules) = load(RULESET, |bytes| Rules::of_source(parse(bytes)?.into(), None));
        let armies = ARMIES.iter().map(|&it| load(it, |bytes| Army::read(bytes, &rules)));
        let scenarios = SCENARIOS.iter().map(|&it| load(it, |bytes| Scenario::read(bytes, &rules)));
        Content { armies: armies.collect(), scenarios: scenarios.collect(), rules }
    });
    &CONTENT
}

pub(crate) fn load<T>(
    (id, bytes): Embedded,
    read: impl FnOnce(&[u8]) -> Result<T, Vec<Problem>>,
) -> (&'static str, T) {
    (id, read(bytes).unwrap_or_else(|problems| panic!("built-in {id} is faulty: {problems:#?}")))
}

impl Content {
    /// A built-in army.
    pub fn army(&self, id: &str) -> Option<&Army> {
        find(&self.armies, id)
    }

    /// A built-in scenario.
    pub fn scenario(&self, id: &str) -> Option<&Scenario> {
        find(&self.scenarios, id)
    }
}

fn find<'a, T>(all: &'a [(&str, T)], id: &str) -> Option<&'a T> {
    let id = folded(id);
    all.iter().find(|(known, _)| *known == id).map(|(_, it)| it)
}
