//! What is printed: an army’s pages, a battle’s booklet, and the sheet of a child’s first game.

mod bricks;
mod building;
mod card;
mod first_game;
mod formation;
mod lore;
mod map;
mod reference;
mod score;
mod templates;

use brick_files::{Army, ArmyUnit, Pictures, Rules, Scenario, Start};
use brick_kit::Layout;
use brick_rules::{Inches, Rule, RuleKind, Ruleset, Side};
use brick_text::{Args, Lang, Measure, Problem, Text, say, settings, term};
use maud::{DOCTYPE, Markup, PreEscaped, html};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// A size of paper. The pages are laid out to fit both.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Paper {
    /// 210 × 297 mm.
    A4,
    /// 8.5 × 11 inches.
    Letter,
}

/// What a printout is made for.
#[derive(Clone, Copy, Debug, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct Press {
    /// The size of its pages.
    pub paper: Paper,
    /// Its language.
    pub lang: Lang,
    /// What its lengths are in.
    pub lengths: Measure,
}

/// The pages, as HTML with no script and no outside file. Style and body are kept apart for the
/// client, whose content security policy allows no `<style>` element.
#[derive(Debug, Serialize, TS)]
pub struct Printout {
    style: String,
    body: String,
    title: String,
    lang: Lang,
}

impl Printout {
    /// The pages for an army under these rules.
    pub fn of(army: &Army, rules: &Rules, press: Press) -> Self {
        let (words, units) = (Words::new(press, &rules.ruleset), Vec::from_iter(army.units()));
        let pages = html! {
            (card::cards(&words.of(&army.name), army.points(), &units, &words))
            (reference::reference(&words))
            (lore::additions(&units, rules.lore(), &words))
            (templates::templates(&words))
        };
        Self::bound(pages, words.of(&army.name), press)
    }

    /// All that two armies need to meet at a real table: what to build and how, the map, the
    /// cards, a score sheet, the quick reference and the templates.
    pub fn booklet(
        rules: &Rules,
        scenario: &Scenario,
        armies: [&Army; 2],
        press: Press,
    ) -> Result<Self, Vec<Problem>> {
        let start = Start::muster(rules, scenario, armies)?;
        let (layout, battle, scenario) =
            (Layout::of(&start)?, start.battle()?, scenario.under(rules)?);
        let (words, armies) =
            (Words::new(press, battle.rules()), [armies[0].under(rules)?, armies[1].under(rules)?]);
        let units: [Vec<&ArmyUnit>; 2] =
            Side::BOTH.map(|side| scenario.units_of(side, armies[side.index()].units()).collect());
        let cards = |side: Side| {
            let (army, units) = (&armies[side.index()], &units[side.index()]);
            let name = format!("{}: {}", words.of(&term("side", side)), words.of(&army.name));
            card::cards(&name, army.points(), units, &words)
        };
        let mut lore = rules.lore().clone();
        lore.extend(battle.lore().clone());
        let pages = html! {
            (building::needs(&scenario, &layout, &units, &words))
            (building::steps(&layout, &words))
            (map::map(&battle, &start.names, &words))
            @for side in Side::BOTH { (cards(side)) }
            (score::score(&battle, &start.names, &words))
            (reference::reference(&words))
            (lore::additions(&units.concat(), &lore, &words))
            (templates::templates(&words))
        };
        Ok(Self::bound(pages, words.of(&scenario.name), press))
    }

    /// The one sheet of a child's first game, with the numbers of its edition.
    pub fn first_game(press: Press) -> Result<Self, Vec<Problem>> {
        let battle = brick_files::FirstGame::start()?.battle()?;
        let words = Words::new(press, battle.rules());
        Ok(Self::bound(first_game::sheet(&battle, &words), words.say("first"), press))
    }

    fn bound(pages: Markup, title: String, Press { paper, lang, .. }: Press) -> Self {
        let size = match paper {
            Paper::A4 => "A4",
            Paper::Letter => "letter",
        };
        let style = concat!(include_str!("printout.css"), include_str!("kit.css"));
        let style = format!("@page {{ size: {size}; margin: 9mm }}\n{style}");
        let body = html! { div.printout lang=(lang.code()) { (pages) } }.into_string();
        Self { style, body, title, lang }
    }

    /// With the portraits of those figures whose pictures are among these. Each is in the style
    /// once, however many show it.
    #[must_use]
    pub fn with_pictures(mut self, pictures: &Pictures) -> Self {
        for (name, picture) in pictures {
            let (class, address) = (portrait_class(name), picture.address());
            if self.body.contains(&format!("{class}\"")) {
                self.style +=
                    &format!(".printout .{class} {{ display: block; content: url({address}) }}\n");
            }
        }
        self
    }

    /// The same as a file of its own.
    pub fn document(&self) -> String {
        let document = html! {
            (DOCTYPE)
            html lang=(self.lang.code()) {
                head {
                    meta charset="utf-8";
                    meta name="viewport" content="width=800";
                    title { (self.title) " · Brick Conquest" }
                    style { (PreEscaped(&self.style)) }
                }
                body { (PreEscaped(&self.body)) }
            }
        };
        document.into_string() + "\n"
    }
}

/// The printout's language and measure, and the ruleset's numbers that its messages may quote.
struct Words {
    lang: Lang,
    lengths: Measure,
    settings: Args,
}

impl Words {
    fn new(Press { lang, lengths, .. }: Press, rules: &Ruleset) -> Self {
        Self { lang, lengths, settings: settings(rules) }
    }

    fn of(&self, text: &Text) -> String {
        self.lengths.convert(text.get(self.lang), self.lang)
    }

    fn length(&self, length: Inches) -> String {
        self.of(&crate::profiles::inches(length))
    }

    fn say(&self, id: &str) -> String {
        self.with(id, &self.settings)
    }

    fn with(&self, id: &str, args: &Args) -> String {
        self.of(&say(&format!("print-{id}"), args))
    }
}

/// A picture's name may have any letters, and a class may not.
fn portrait_class(picture: &str) -> String {
    picture.bytes().fold("picture-".to_owned(), |class, byte| format!("{class}{byte:02x}"))
}

fn masthead(title: &str, note: &str) -> Markup {
    html! { header { h2 { (title) } p { (note) } span.brand { "Brick Conquest" } } }
}

/// The kinds differ in outline, so that a black-and-white printer tells them apart.
fn badge(kind: RuleKind, label: &str) -> Markup {
    let class = match kind {
        RuleKind::Author => "author",
        RuleKind::Ruling => "ruling",
        RuleKind::House => "house",
    };
    html! { span.badge.(class) { (label) } }
}

fn cite(rules: &[Rule]) -> Markup {
    html! { @for rule in rules { " " (badge(rule.kind(), rule.id())) } }
}
