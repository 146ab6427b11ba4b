//! An army on paper: unit cards, a quick reference and true-scale templates.

mod card;
mod formation;
mod lore;
mod reference;
mod templates;

use brick_files::{Army, Pictures, Rules};
use brick_rules::{Rule, RuleKind};
use brick_text::{Args, Lang, Text, say, settings};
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
    pub fn of(army: &Army, rules: &Rules, paper: Paper, lang: Lang) -> Self {
        let words = Words { lang, settings: settings(&rules.ruleset) };
        let size = match paper {
            Paper::A4 => "A4",
            Paper::Letter => "letter",
        };
        let style =
            format!("@page {{ size: {size}; margin: 9mm }}\n{}", include_str!("printout.css"));
        let body = html! {
            div.printout lang=(lang.code()) {
                (card::cards(army, &words))
                (reference::reference(&words))
                (lore::additions(army, rules.lore(), &words))
                (templates::templates(&words))
            }
        };
        Self { style, body: body.into_string(), title: words.of(&army.name), lang }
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

/// The printout's language, and the ruleset's numbers that its messages may quote.
struct Words {
    lang: Lang,
    settings: Args,
}

impl Words {
    fn of(&self, text: &Text) -> String {
        text.get(self.lang).to_owned()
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
