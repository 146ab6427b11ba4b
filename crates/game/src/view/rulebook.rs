//! The rulebook, with its diagrams as scenes that the table can draw.

use brick_book::{Book, Diagram, Marks, OwnPages, Passage, diagrams};
use brick_files::{NamedProfile, Start, builtin};
use brick_rules::{Field, Lore, Rule, Ruleset};
use serde::Serialize;
use ts_rs::TS;

use super::Scene;
use super::brief::ProfileView;

#[derive(Debug, Serialize, TS)]
pub struct Rulebook {
    book: Book,
    diagrams: Vec<DiagramView>,
    /// What the author of its edition has added.
    edition: Option<OwnPages>,
}

#[derive(Debug, Serialize, TS)]
pub(crate) struct DiagramView {
    id: &'static str,
    /// The rules that it shows. In the book it follows the first.
    rules: Vec<Rule>,
    caption: Passage,
    field: Field,
    profiles: Vec<ProfileView>,
    scene: Scene,
    marks: Marks,
}

impl Rulebook {
    pub fn standard() -> Self {
        let rules = &builtin().rules;
        Self::under(&rules.ruleset, rules.profiles(), rules.lore())
    }

    /// With the numbers, the figures and the lore of one battle.
    pub fn of(Start { setup, names }: &Start) -> Self {
        let named = setup.profiles.iter().zip(&names.profiles);
        let named = named.map(|(profile, name)| NamedProfile {
            profile: profile.clone(),
            name: name.clone(),
            lore: setup.lore.used_by(profile),
        });
        let edition = names.edition.clone().map(OwnPages::from);
        Self {
            edition,
            ..Self::under(&setup.rules_in_play(), &named.collect::<Vec<_>>(), &setup.lore)
        }
    }

    pub(crate) fn under(rules: &Ruleset, profiles: &[NamedProfile], lore: &Lore) -> Self {
        let diagrams = diagrams(rules, profiles).into_iter().map(diagram_view).collect();
        Self { book: Book::of(rules, profiles, lore), diagrams, edition: None }
    }
}

fn diagram_view(Diagram { id, rules, caption, battle, cast, marks, .. }: Diagram) -> DiagramView {
    DiagramView {
        id,
        rules: rules.to_vec(),
        caption,
        field: battle.field().clone(),
        profiles: cast.iter().map(ProfileView::named).collect(),
        scene: Scene::of(&battle),
        marks,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_battles_book_has_its_missions_length_and_its_own_lore() {
        let mut start = Start::standard();
        start.setup.mission.rounds = Some(17);
        start.setup.lore.terrain.values_mut().for_each(|it| it.going = 3.0);
        let book = Rulebook::of(&start).book;
        let mut articles = book.chapters.iter().flat_map(|it| &it.articles);
        assert!(articles.find(|it| it.rule == Rule::H2).unwrap().text.en.contains("17"));
        assert!(book.lore.lists[1].entries[0].all().en.contains("costs 3″"));
    }
}
