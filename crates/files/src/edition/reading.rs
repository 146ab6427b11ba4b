//! From an edition's files to the edition, with every fault in its file and on its line.

use std::collections::BTreeMap;
use std::sync::Arc;

use brick_rules::Side;
use brick_text::{Args, Problem};

use super::layout::{Part, picture_name};
use super::{Contents, Edition, EditionFault, EditionFiles, Pictures, builtin};
use crate::input::{self, Entry, Faults, Node, folded, hint, problem};
use crate::{Army, Campaign, Rules, Scenario, Start};

impl EditionFiles {
    /// The edition that they make.
    pub fn edition(&self) -> Result<Edition, Vec<EditionFault>> {
        let (contents, mut faults) = (&self.contents, Vec::new());
        let read = |tree| Rules::of_source(tree, Some(&builtin().rules));
        let Some(rules) = self.read(Part::Ruleset, "", &self.ruleset, read, &mut faults) else {
            return Err(faults);
        };
        let mut edition = Edition { pictures: contents.pictures.clone(), ..Edition::from(rules) };
        let rules = &edition.rules;
        for (id, text) in &contents.armies {
            let read = |tree| Army::from_source(tree, rules);
            let army = self.read(Part::Army, id, text, read, &mut faults);
            edition.armies.extend(army.map(|it| (id.clone(), it)));
        }
        // The first is the one that a scenario gets unasked, so those that can be played lead.
        let mut built_in: Vec<_> = builtin().armies.iter().collect();
        built_in.sort_by_cached_key(|it| it.1.under(rules).is_err());
        let ids = contents.armies.keys().chain(built_in.iter().map(|it| &it.0));
        let ids: Vec<_> = ids.map(String::as_str).collect();
        for (id, text) in &contents.scenarios {
            let read = |tree| Scenario::of_source(tree, rules, &ids);
            let scenario = self.read(Part::Scenario, id, text, read, &mut faults);
            edition.scenarios.extend(scenario.map(|it| (id.clone(), it)));
        }
        // A faulty scenario would come back as a campaign's unknown mission.
        if !faults.is_empty() {
            return Err(faults);
        }
        for (id, text) in &contents.campaigns {
            let read = |tree| Campaign::of_source(&tree, &edition);
            let campaign = self.read(Part::Campaign, id, text, read, &mut faults);
            edition.campaigns.extend(campaign.map(|it| (id.clone(), it)));
        }
        if faults.is_empty() { Ok(edition) } else { Err(faults) }
    }

    /// The same, if each scenario can also be played with the armies that it gives.
    pub fn playable_edition(&self) -> Result<Edition, Vec<EditionFault>> {
        let (edition, mut faults) = (self.edition()?, Vec::new());
        // A campaign's missions were tried with its own armies when it was read.
        let chapters = edition.campaigns.iter().flat_map(|it| &it.1.chapters);
        let is_apart = |it: &&(String, Scenario)| chapters.clone().all(|its| its.mission != it.1);
        for (id, scenario) in edition.scenarios.iter().filter(is_apart) {
            let problems = edition.muster_usual(scenario).err().unwrap_or_default();
            faults.extend(EditionFault::all_in(&self.origin(Part::Scenario, id), problems));
        }
        if faults.is_empty() { Ok(edition) } else { Err(faults) }
    }

    fn read<T>(
        &self,
        part: Part,
        id: &str,
        text: &str,
        read: impl FnOnce(Arc<Node>) -> Result<T, Vec<Problem>>,
        faults: &mut Vec<EditionFault>,
    ) -> Option<T> {
        let mut problems = Vec::new();
        let value = input::parse(text.as_bytes()).map(Arc::new).and_then(|tree| {
            problems = unknown_pictures(&tree, &self.contents.pictures);
            read(tree)
        });
        let value = value.map_err(|all| problems.extend(all)).ok();
        problems.sort_by_key(|it| it.line);
        faults.extend(EditionFault::all_in(&self.origin(part, id), problems));
        value
    }
}

impl Edition {
    /// For an editor: some rules with those of the armies' texts that are sound under them.
    pub fn with_armies(rules: Rules, texts: &BTreeMap<String, String>) -> Self {
        let read = |(id, text): (&String, &String)| {
            Some((folded(id), Army::read(text.as_bytes(), &rules).ok()?))
        };
        let armies = texts.iter().take(EditionFiles::MOST_FILES).filter_map(read).collect();
        Self { armies, ..Self::from(rules) }
    }

    /// The same, with the sound ones of the scenarios too. Their pictures need not be there.
    pub fn with_files(rules: Rules, contents: &Contents) -> Self {
        let read = |(id, text): (&String, &String)| {
            Some((folded(id), Scenario::read_apart(text.as_bytes(), &rules).ok()?))
        };
        let scenarios = contents.scenarios.iter().take(EditionFiles::MOST_FILES).filter_map(read);
        Self { scenarios: scenarios.collect(), ..Self::with_armies(rules, &contents.armies) }
    }

    /// A scenario's battle between the armies that its sides get unasked.
    pub fn muster_usual(&self, scenario: &Scenario) -> Result<Start, Vec<Problem>> {
        let [red, blue] = Side::BOTH.map(|side| {
            let id = self.usual_army(scenario, side);
            let army = self.army(id).filter(|it| it.under(&self.rules).is_ok());
            army.ok_or_else(|| vec![problem("army-lacks-figures", &Args::new().word("army", id))])
        });
        Start::muster(&self.rules, scenario, [red?, blue?])
    }
}

/// A file that is read alone may name any picture, and goes without.
fn unknown_pictures(tree: &Node, pictures: &Pictures) -> Vec<Problem> {
    let (faults, known) = (Faults::default(), pictures.keys().map(String::as_str));
    let known: Vec<_> = known.collect();
    let profiles = Entry::root(tree, &faults).child("profiles").and_then(|it| it.pairs());
    for entry in profiles.iter().flatten().filter_map(|it| it.1.child("picture")) {
        let name = entry.read::<String>().map(|it| picture_name(&it));
        if let Some(name) = name.filter(|it| !pictures.contains_key(it)) {
            entry.report_with(|args| {
                let args = args.count("count", known.len()).text("hint", hint(&name, &known));
                problem("unknown-picture", &args)
            });
        }
    }
    // The file's own reader reports the rest.
    let found = faults.verdict(Some(())).err().into_iter().flatten();
    found.filter(|it| it.code == "unknown-picture").collect()
}
