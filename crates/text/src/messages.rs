//! The Fluent messages, embedded and formatted.

use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use crate::{Lang, Text};

macro_rules! sources {
    ($($file:literal),*) => {
        [$([
            include_str!(concat!("../../../content/locales/en/", $file, ".ftl")),
            include_str!(concat!("../../../content/locales/ru/", $file, ".ftl")),
        ]),*]
    };
}

/// The browser reads the `ui*.ftl` files itself; all else is worded here.
const OF_A_BATTLE: &[[&str; 2]] =
    &sources!("terms", "refusals", "log", "lore", "files", "server", "lessons");
/// The site's first build has none of the code that says these.
const OF_ALL_ELSE: &[[&str; 2]] = if cfg!(all(feature = "battle-only", target_family = "wasm")) {
    &[]
} else {
    &sources!("rules", "cli", "print", "lab", "advice", "proving", "campaign", "kit", "club")
};

static BUNDLES: LazyLock<[FluentBundle<FluentResource>; 2]> =
    LazyLock::new(|| Lang::BOTH.map(bundle));

fn bundle(lang: Lang) -> FluentBundle<FluentResource> {
    let mut bundle = FluentBundle::new_concurrent(lang.code().parse().into_iter().collect());
    // Both languages run left to right, and isolation marks would litter a terminal.
    bundle.set_use_isolating(false);
    bundle.set_formatter(Some(match lang {
        Lang::En => |value, _| digits(value),
        Lang::Ru => |value, _| Some(digits(value)?.replace('.', ",")),
    }));
    for source in OF_A_BATTLE.iter().chain(OF_ALL_ELSE) {
        let parsed = FluentResource::try_new(source[lang as usize].to_owned());
        bundle.add_resource_overriding(parsed.unwrap_or_else(|(partly, _)| partly));
    }
    bundle
}

fn digits(value: &FluentValue) -> Option<String> {
    let FluentValue::Number(number) = value else { return None };
    let huge = number.value.abs() >= 1e15;
    Some(
        if huge { format!("{:e}", number.value) } else { number.value.to_string() }
            .replace('-', "−"),
    )
}

/// Two decimals, or three where two would make a length look equal to the round limit it exceeds.
fn rounded(number: f64) -> f64 {
    if number.abs() >= 1e12 {
        return number;
    }
    let short = (number * 100.0).round() / 100.0;
    let misleads = (short * 2.0).fract() == 0.0 && (number - short).abs() > 0.001;
    // Adding zero turns a negative zero into a plain one.
    0.0 + if misleads { (number * 1000.0).round() / 1000.0 } else { short }
}

#[derive(Clone, Debug)]
enum Arg {
    Number(f64),
    Words(Text),
}

/// The arguments of a message.
#[derive(Clone, Debug, Default)]
pub struct Args(Vec<(String, Arg)>);

impl Args {
    /// None yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a number, which also selects plural forms.
    #[must_use]
    pub fn number(mut self, name: &str, number: impl Into<f64>) -> Self {
        self.0.push((name.to_owned(), Arg::Number(rounded(number.into()))));
        self
    }

    /// Adds a count.
    #[must_use]
    pub fn count(self, name: &str, count: usize) -> Self {
        self.number(name, count as f64)
    }

    /// Adds a modifier with its sign: +1, −2.
    #[must_use]
    pub fn signed(self, name: &str, modifier: impl Into<i64>) -> Self {
        self.word(name, format!("{:+}", modifier.into()).replace('-', "−"))
    }

    /// Adds a phrase that differs by language.
    #[must_use]
    pub fn text(mut self, name: &str, text: Text) -> Self {
        self.0.push((name.to_owned(), Arg::Words(text)));
        self
    }

    /// Adds words that are the same in both: a user's own, or a selector.
    #[must_use]
    pub fn word(self, name: &str, word: impl Into<String>) -> Self {
        self.text(name, Text::same(word))
    }
}

/// A message in both languages. An unknown id or a missing argument is a bug: it fails a debug
/// build, and shows as the bare name in a release.
pub fn say(id: &str, args: &Args) -> Text {
    Text::each(|lang| {
        let bundle = &BUNDLES[lang as usize];
        let mut values = FluentArgs::new();
        for (name, arg) in &args.0 {
            match arg {
                Arg::Number(number) => values.set(name.as_str(), *number),
                Arg::Words(text) => values.set(name.as_str(), text.get(lang)),
            }
        }
        let mut faults = Vec::new();
        let pattern = bundle.get_message(id).and_then(|message| message.value());
        let said = pattern.map(|it| bundle.format_pattern(it, Some(&values), &mut faults));
        debug_assert!(said.is_some() && faults.is_empty(), "{id} in {lang:?}: {faults:?}");
        said.map_or_else(|| id.to_owned(), String::from)
    })
}

/// A message without arguments.
pub fn phrase(id: &str) -> Text {
    say(id, &Args::new())
}
