//! The articles in reading order, with what comes before and after them.

use brick_files::NamedProfile;
use brick_rules::Rule::{self, *};
use brick_rules::{Lore, Ruleset};
use brick_text::{Article, Text, rulebook, say, settings};
use serde::Serialize;
use ts_rs::TS;

use crate::{LoreSection, ProfileTable};

const SOURCE: &str = "https://pikabu.ru/story/brick_conquest_legends_of_the_knight__glava_2__personazhi_i_yunityi_10187938";

/// Each of the author's rules is followed by the rulings and house rules that build on it.
const SUBJECTS: [(&str, &[Rule]); 9] = [
    ("units", &[A1, R1, R2, A2, R3, A4]),
    ("commanders", &[A3, R4, H14, A6]),
    ("battle", &[H22, H1, H2, H3]),
    ("moving", &[A8, H4, H5, H6, H7]),
    ("fighting", &[A7, R5, A5, R6, H8, H9, A9, R7, A10, A11, R8]),
    ("abandonment", &[A12, R9, R10, H10, H21, H13, H11, A13, H12, A14]),
    ("flight", &[A15, R11, R12, R13, A16, R14, R15]),
    ("winning", &[H15, H16]),
    ("editions", &[H17, H18, H19, H20]),
];

/// All the words of the rulebook.
#[derive(Debug, Serialize, TS)]
pub struct Book {
    /// Its title, and how to tell the three kinds of rule apart.
    pub preface: Passage,
    /// The game in a minute.
    pub opening: Passage,
    /// Every rule, once.
    pub chapters: Vec<Chapter>,
    /// The figures' numbers.
    pub profiles: ProfileTable,
    /// The abilities and kinds of terrain.
    pub lore: LoreSection,
    /// What leads into the rulings' questions.
    pub questions: Passage,
    /// Whose game this is. Its title names the source.
    pub credit: Passage,
    /// The address of the author's chapter.
    pub source: &'static str,
}

/// Some words under a title.
#[derive(Debug, Serialize, TS)]
pub struct Passage {
    /// A few words.
    pub title: Text,
    /// A line break starts a new paragraph.
    pub text: Text,
}

/// The rules on one subject.
#[derive(Debug, Serialize, TS)]
pub struct Chapter {
    /// Its anchor.
    pub id: &'static str,
    /// The subject.
    pub title: Text,
    /// In reading order.
    pub articles: Vec<Article>,
}

impl Passage {
    pub(crate) fn of(id: &str, rules: &Ruleset) -> Self {
        let args = settings(rules);
        let part = |part| say(&format!("{id}-{part}"), &args);
        Self { title: part("title"), text: part("text") }
    }
}

impl Book {
    /// The book with these numbers, figures, abilities and kinds of terrain.
    pub fn of(rules: &Ruleset, profiles: &[NamedProfile], lore: &Lore) -> Self {
        let articles = rulebook(rules);
        let article = |&rule: &Rule| articles.iter().find(|it| it.rule == rule).cloned();
        let chapter = |(id, listed): (&'static str, &[Rule])| Chapter {
            id,
            title: brick_text::term("book-chapter", id),
            articles: listed.iter().filter_map(article).collect(),
        };
        Self {
            preface: Passage::of("book-preface", rules),
            opening: Passage::of("book-opening", rules),
            chapters: SUBJECTS.map(chapter).into(),
            profiles: ProfileTable::of(rules, profiles),
            lore: LoreSection::of(rules, lore),
            questions: Passage::of("book-questions", rules),
            credit: Passage::of("book-credit", rules),
            source: SOURCE,
        }
    }
}
