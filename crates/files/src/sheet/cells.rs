//! What a cell's words mean, in either language.

use brick_text::{Lang, Text, term};

use super::lists::LISTS;
use super::{Cell, profile_fields};
use crate::input::{clipped, folded, hint, is_zero, variants};
use crate::look::LOOKS;
use crate::{Holds, builtin};

const NONE: [&str; 8] = ["no", "none", "n/a", "nil", "false", "нет", "отсутствует", "ложь"];

pub(super) fn language_of(typed: &str) -> Lang {
    if typed.contains(|it| ('А'..='я').contains(&it)) { Lang::Ru } else { Lang::En }
}

/// Whether it starts as a number does, as `4+` and `2d6` do too.
pub(super) fn is_number(typed: &str) -> bool {
    let unsigned = typed.trim().trim_start_matches(['+', '-', '−', '–']);
    unsigned.starts_with(char::is_numeric)
}

pub(super) fn is_dash(typed: &str) -> bool {
    !typed.is_empty() && typed.chars().all(|it| "-–—−‐‑".contains(it))
}

/// Whether a cell says that he has nothing of the kind. Only some things can be lacked.
pub(super) fn is_none(path: &str, typed: &str) -> bool {
    let may_lack = path.contains('.') || path == "role" || LISTS.contains(&path);
    is_dash(typed) || may_lack && (is_zero(typed) || says_no(typed))
}

fn is_switch(path: &str) -> bool {
    profile_fields().any(|it| it == (path, Holds::Switch))
}

fn says_no(typed: &str) -> bool {
    NONE.contains(&folded(&clipped(typed)).as_str())
}

pub(super) fn name_of_look(look: &str) -> Text {
    let model = builtin().rules.profiles().iter().find(|it| it.name.id == look);
    model.map_or_else(|| Text::same(look), |it| it.name.name.clone())
}

/// The fixed words of a column: each as files spell it, and as people read it.
pub(super) fn fixed_words(path: &str) -> Vec<(&'static str, Text)> {
    let terms =
        |words: Vec<_>, family| words.into_iter().map(|it| (it, term(family, it))).collect();
    match path {
        "role" => terms(variants::<brick_rules::Role>(), "role"),
        "look" => LOOKS.iter().map(|&look| (look, name_of_look(look))).collect(),
        _ if is_switch(path) => {
            vec![("true", Cell::switch(true).words()), ("false", Cell::switch(false).words())]
        }
        _ => Vec::new(),
    }
}

/// The fixed word that was typed, or else a hint in the language that it was typed in.
pub(super) fn translate(
    typed: &str,
    words: &[(&'static str, Text)],
) -> Result<&'static str, impl FnOnce() -> Text> {
    let wanted = folded(&clipped(typed));
    let spellings = |(word, text): &(&str, Text)| [*word, &text.en, &text.ru].map(folded);
    let found = words.iter().find(|it| spellings(it).contains(&wanted));
    found.map(|it| it.0).ok_or(move || {
        Text::each(|reader| {
            let lang =
                if typed.contains(char::is_alphabetic) { language_of(typed) } else { reader };
            let choice: Vec<_> = words.iter().map(|it| it.1.get(lang)).collect();
            hint(typed, &choice).get(reader).to_owned()
        })
    })
}

/// Spellings that only tables have.
pub(super) fn respelled<'a>(path: &str, typed: &'a str) -> &'a str {
    let without = |marks: &[&str]| {
        let bare = marks.iter().find_map(|it| typed.strip_suffix(it));
        bare.filter(|it| !it.is_empty()).unwrap_or(typed)
    };
    match path {
        _ if is_switch(path) => match folded(typed).as_str() {
            "1" | "+" | "x" | "х" | "y" | "д" | "✓" | "✔" | "истина" => "true",
            "0" | "n" | "н" => "false",
            _ if says_no(typed) => "false",
            _ => typed,
        },
        "attack" if says_no(typed) => "0",
        "defence" => without(&["+"]),
        "dice" if ["d6", "к6", "д6"].contains(&folded(typed).as_str()) => "1",
        "dice" => without(&["d6", "D6", "к6", "К6", "д6", "Д6"]),
        "command.modifier.speed" => without(&["\"", "″", "”", "'"]),
        "points" => without(&["pts", "pts.", "pt", "points", "очков", "очка", "очко", "оч."]),
        _ => typed,
    }
}
