//! The rules on one page, with the ruleset's numbers.

use brick_rules::Rule::{self, *};
use brick_rules::RuleKind;
use brick_text::kind;
use maud::{Markup, html};

use super::{Words, badge, cite, masthead};

/// Each line is worded by `print-` and the first of its rules.
const SUBJECTS: [(&str, &[&[Rule]]); 8] = [
    ("battle", &[&[H1], &[H2], &[H3]]),
    ("moving", &[&[A8, A7], &[H4], &[H5], &[H6], &[H7]]),
    ("walls", &[&[H11]]),
    ("shooting", &[&[H9], &[R8]]),
    ("melee", &[&[R6, A5], &[H8], &[A9, R5], &[A10, R7], &[A11], &[H10, H13], &[H21]]),
    ("abandonment", &[&[A12, R10], &[A13, A14], &[A15, R13], &[R11], &[A16, R15]]),
    ("commanders", &[&[A3, R4]]),
    ("winning", &[&[H15], &[H16]]),
];

pub(super) fn reference(words: &Words) -> Markup {
    let kinds = [(RuleKind::Author, "A"), (RuleKind::Ruling, "R"), (RuleKind::House, "H")];
    html! {
        section.sheet.reference {
            (masthead(&words.say("reference"), &words.say("reference-note")))
            div.columns {
                @for (subject, lines) in SUBJECTS {
                    div {
                        h3 { (words.say(&format!("subject-{subject}"))) }
                        @for rules in lines { (line(rules, words)) }
                    }
                }
            }
            footer {
                p { @for (it, letter) in kinds { span { (badge(it, letter)) " " (words.of(&kind(it))) } } }
                p { (words.say("credit")) }
            }
        }
    }
}

/// A line's first sentence is its catchword.
pub(super) fn line(rules: &[Rule], words: &Words) -> Markup {
    let said = words.say(&rules[0].id().to_lowercase());
    let (lead, rest) = said.split_at(said.find(". ").map_or(0, |stop| stop + 1));
    html! { p { b { (lead) } (rest) (cite(rules)) } }
}
