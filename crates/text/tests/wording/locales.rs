//! Every Fluent file on disk, the browser's too, agrees with its twin in the other language.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};

/// What one message needs and offers.
#[derive(Default)]
struct Message {
    variables: BTreeSet<String>,
    references: BTreeSet<String>,
    /// The named keys of each of its selectors.
    selectors: Vec<Vec<String>>,
}

impl Message {
    fn read_pattern(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            if let PatternElement::Placeable { expression } = element {
                self.read_expression(expression);
            }
        }
    }

    fn read_expression(&mut self, expression: &Expression<&str>) {
        match expression {
            Expression::Inline(inline) => self.read_inline(inline),
            Expression::Select { selector, variants } => {
                self.read_inline(selector);
                let keys = variants.iter().filter_map(|variant| match variant.key {
                    VariantKey::Identifier { name } => Some(name.to_owned()),
                    VariantKey::NumberLiteral { .. } => None,
                });
                self.selectors.push(keys.collect());
                variants.iter().for_each(|variant| self.read_pattern(&variant.value));
            }
        }
    }

    fn read_inline(&mut self, inline: &InlineExpression<&str>) {
        match inline {
            InlineExpression::VariableReference { id } => self.variables.extend([id.name.into()]),
            InlineExpression::MessageReference { id, .. } => {
                self.references.extend([id.name.into()])
            }
            InlineExpression::FunctionReference { arguments, .. } => {
                arguments.positional.iter().for_each(|argument| self.read_inline(argument));
            }
            InlineExpression::Placeable { expression } => self.read_expression(expression),
            _ => {}
        }
    }
}

/// Each file's name and source.
type Files = Vec<(String, String)>;

/// One language's messages, by the program that reads them and their id.
fn messages(files: &Files, faults: &mut Vec<String>) -> BTreeMap<(&'static str, String), Message> {
    let mut messages = BTreeMap::new();
    for (file, source) in files {
        let reader = if file.starts_with("ui") { "browser" } else { "program" };
        let resource =
            fluent_syntax::parser::parse(source.as_str()).unwrap_or_else(|(rest, errors)| {
                faults.push(format!("{file} does not parse: {errors:?}"));
                rest
            });
        for entry in &resource.body {
            let Entry::Message(entry) = entry else { continue };
            let value = entry.value.iter().map(|value| (entry.id.name.to_owned(), value));
            let attributes = entry.attributes.iter();
            let attributes =
                attributes.map(|it| (format!("{}.{}", entry.id.name, it.id.name), &it.value));
            for (id, pattern) in value.chain(attributes) {
                let mut message = Message::default();
                message.read_pattern(pattern);
                if messages.insert((reader, id.clone()), message).is_some() {
                    faults.push(format!("{id} is defined twice"));
                }
            }
        }
    }
    messages
}

fn faults(english: &Files, russian: &Files) -> Vec<String> {
    let mut faults = Vec::new();
    let (en, ru) = (messages(english, &mut faults), messages(russian, &mut faults));
    for (lang, own, other) in [("English", &en, &ru), ("Russian", &ru, &en)] {
        for (key @ (reader, id), message) in own {
            let Some(twin) = other.get(key) else {
                faults.push(format!("{id} is only in {lang}"));
                continue;
            };
            let extra = message.variables.difference(&twin.variables);
            faults.extend(extra.map(|variable| format!("{id} has ${variable} only in {lang}")));
            let unknown =
                message.references.iter().filter(|&it| !own.contains_key(&(reader, it.clone())));
            faults.extend(unknown.map(|it| format!("{id} refers to unknown {it} in {lang}")));
        }
    }
    for ((_, id), message) in &ru {
        let forms = |keys: &Vec<String>| {
            keys.iter().filter(|key| ["one", "few", "many"].contains(&key.as_str())).count()
        };
        if message.selectors.iter().any(|keys| matches!(forms(keys), 1 | 2)) {
            faults.push(format!("{id} lacks a Russian plural form"));
        }
    }
    faults
}

fn on_disk(lang: &str) -> Files {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../content/locales").join(lang);
    let read = |entry: fs::DirEntry| {
        (entry.file_name().into_string().unwrap(), fs::read_to_string(entry.path()).unwrap())
    };
    fs::read_dir(folder).unwrap().map(Result::unwrap).map(read).collect()
}

#[test]
fn the_two_languages_agree() {
    let (en, ru) = (on_disk("en"), on_disk("ru"));
    assert!(en.iter().any(|(file, _)| file == "ui.ftl"));
    assert_eq!(faults(&en, &ru), [""; 0]);
}

#[test]
fn each_kind_of_disagreement_is_found() {
    let plural = "a = { $n ->\n [one] x\n *[other] y\n }";
    for (en, ru, fault) in [
        ("a = x\nb = x", "a = x", "b is only in English"),
        ("a = x", "a = x\nb = x", "b is only in Russian"),
        ("a = x\n .title = x", "a = x", "a.title is only in English"),
        ("a = x\na = y", "a = x", "a is defined twice"),
        ("a = { $n }", "a = x", "a has $n only in English"),
        ("a = x", "a = { b }", "a refers to unknown b in Russian"),
        (plural, plural, "a lacks a Russian plural form"),
        ("a = x\nb = {", "a = x", "log.ftl does not parse"),
    ] {
        let files = |source: &str| vec![("log.ftl".to_owned(), source.to_owned())];
        let found = faults(&files(en), &files(ru));
        assert!(matches!(&found[..], [only] if only.starts_with(fault)), "{fault}: {found:?}");
    }
}

/// A1 defines «боец» by the other two words, and the chapter's title is the author's.
#[test]
fn russian_has_one_word_for_a_figure() {
    let may_differ = ["rule-a1-text", "book-preface-text", "kind-author-about"];
    let files = on_disk("ru");
    let strays = files.iter().flat_map(|(_, source)| source.lines()).filter(|line| {
        let line = line.to_lowercase();
        ["фигур", "персонаж", "миниатюр"].iter().any(|word| line.contains(word))
            && !may_differ.iter().any(|id| line.starts_with(id))
    });
    assert_eq!(strays.collect::<Vec<_>>(), [""; 0], "A figure is «боец».");
}
