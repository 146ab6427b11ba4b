//! An author's Markdown as a tree of harmless elements. His HTML stays the text that he typed, a
//! link leads only to the web, and a picture is one of his edition's.

use std::collections::BTreeMap;

use brick_files::{Pictures, picture_name};
use brick_text::{Imprint, Lang, OwnChapter, Picture, Text};
use pulldown_cmark::{Event, HeadingLevel, Options, Parser, Tag};
use serde::Serialize;
use ts_rs::TS;

/// Whatever is nested deeper gives only its words.
const MOST_DEPTH: usize = 16;

/// What an edition adds to the rulebook.
#[derive(Debug, Serialize, TS)]
pub struct OwnPages {
    /// What the edition is called; may be empty.
    pub name: Text,
    /// What its chapters and profiles show.
    pub pictures: BTreeMap<String, Picture>,
    /// In order.
    pub chapters: Vec<OwnPage>,
}

/// One chapter. Either language stands in for the other.
#[derive(Debug, Serialize, TS)]
pub struct OwnPage {
    /// The heading that it begins with, or else its file's name.
    pub title: Text,
    /// The rest, in English.
    pub en: Vec<Markup>,
    /// The rest, in Russian.
    pub ru: Vec<Markup>,
}

/// A piece of a chapter.
#[derive(Debug, Serialize, TS)]
#[serde(untagged)]
pub enum Markup {
    /// Words.
    Words(String),
    /// An HTML element.
    Element {
        /// Its name.
        tag: &'static str,
        /// A link's address, a picture's name, or the first number of a list.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        detail: Option<String>,
        /// What is in it.
        children: Vec<Markup>,
    },
}

impl From<Imprint> for OwnPages {
    fn from(Imprint { name, pictures, chapters }: Imprint) -> Self {
        let is_written =
            |it: &&OwnChapter| !(it.text.en.trim().is_empty() && it.text.ru.trim().is_empty());
        let chapters = chapters.iter().filter(is_written).map(|it| page(it, &pictures)).collect();
        Self { name, pictures, chapters }
    }
}

fn page(OwnChapter { id, text }: &OwnChapter, pictures: &Pictures) -> OwnPage {
    let [(en_title, en), (ru_title, ru)] = [Lang::En, Lang::Ru].map(|lang| {
        let written =
            [text.get(lang), &text.en, &text.ru].into_iter().find(|it| !it.trim().is_empty());
        let mut body = tree(written.unwrap_or_default(), pictures);
        let is_titled = matches!(body.first(), Some(Markup::Element { tag: "h3" | "h4", .. }));
        (if is_titled { body.remove(0).words() } else { id.clone() }, body)
    });
    OwnPage { title: Text { en: en_title, ru: ru_title }, en, ru }
}

impl Markup {
    fn words(&self) -> String {
        match self {
            Self::Words(words) => words.clone(),
            Self::Element { children, .. } => children.iter().map(Self::words).collect(),
        }
    }
}

/// An element's name and detail; none for a part that gives only what is in it.
type Opening = Option<(&'static str, Option<String>)>;

fn tree(markdown: &str, pictures: &Pictures) -> Vec<Markup> {
    // Each open part, with how many pieces came before it.
    let (mut open, mut pieces) = (Vec::<(Opening, usize)>::new(), Vec::new());
    let element = |tag, children| Markup::Element { tag, detail: None, children };
    let options = Options::ENABLE_TABLES | Options::ENABLE_STRIKETHROUGH;
    for event in Parser::new_ext(markdown, options) {
        match event {
            Event::Start(tag) => {
                let is_in_head = matches!(open.last(), Some((Some(("thead", _)), _)));
                let opening = opening(&tag, is_in_head, pictures);
                open.push((opening.filter(|_| open.len() < MOST_DEPTH), pieces.len()));
            }
            Event::End(_) => {
                let Some((Some((tag, detail)), from)) = open.pop() else { continue };
                let children = pieces.split_off(from);
                let children =
                    if tag == "thead" { vec![element("tr", children)] } else { children };
                pieces.push(Markup::Element { tag, detail, children });
            }
            Event::Text(words) | Event::Html(words) | Event::InlineHtml(words) => {
                pieces.push(Markup::Words(words.into_string()));
            }
            Event::Code(code) => {
                pieces.push(element("code", vec![Markup::Words(code.into_string())]))
            }
            Event::SoftBreak => pieces.push(Markup::Words(" ".into())),
            Event::HardBreak => pieces.push(element("br", Vec::new())),
            Event::Rule => pieces.push(element("hr", Vec::new())),
            _ => {}
        }
    }
    pieces
}

fn opening(tag: &Tag, is_in_head: bool, pictures: &Pictures) -> Opening {
    let name = match tag {
        Tag::Link { dest_url, .. } => {
            let scheme = dest_url.split_once("://")?.0.to_ascii_lowercase();
            let is_web = ["http", "https"].contains(&scheme.as_str());
            return is_web.then(|| ("a", Some(dest_url.to_string())));
        }
        Tag::Image { dest_url, .. } => {
            let name = Some(picture_name(dest_url)).filter(|it| pictures.contains_key(it))?;
            return Some(("img", Some(name)));
        }
        Tag::List(Some(first)) => return Some(("ol", Some(first.to_string()))),
        Tag::List(None) => "ul",
        Tag::Item => "li",
        // The book's own headings come above his.
        Tag::Heading { level: HeadingLevel::H1 | HeadingLevel::H2, .. } => "h3",
        Tag::Heading { .. } => "h4",
        Tag::Paragraph | Tag::HtmlBlock => "p",
        Tag::BlockQuote(_) => "blockquote",
        Tag::CodeBlock(_) => "pre",
        Tag::Emphasis => "em",
        Tag::Strong => "strong",
        Tag::Strikethrough => "del",
        Tag::Table(_) => "table",
        Tag::TableHead => "thead",
        Tag::TableRow => "tr",
        Tag::TableCell if is_in_head => "th",
        Tag::TableCell => "td",
        _ => return None,
    };
    Some((name, None))
}
