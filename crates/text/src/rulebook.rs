//! The rules in our own words, with the numbers of the ruleset in play.

use brick_rules::{Rule, RuleKind, Ruleset};
use serde::Serialize;
use serde_json::Value;
use ts_rs::TS;

use crate::{Args, Text, say};

/// One rule, for reading.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Article {
    /// Its id.
    pub rule: Rule,
    /// Whose it is.
    pub kind: RuleKind,
    /// A few words.
    pub title: Text,
    /// The whole rule. A line break starts a new paragraph.
    pub text: Text,
    /// For a ruling, what we would ask the chapter's author.
    pub question: Option<Text>,
}

/// Every rule, in order.
pub fn rulebook(rules: &Ruleset) -> Vec<Article> {
    let args = settings(rules);
    let article = |&rule: &Rule| {
        let part = |part| say(&format!("rule-{}-{part}", rule.id().to_lowercase()), &args);
        let kind = rule.kind();
        let question = (kind == RuleKind::Ruling).then(|| part("question"));
        Article { rule, kind, title: part("title"), text: part("text"), question }
    };
    Rule::ALL.iter().map(article).collect()
}

/// The settings that are added to a die, and so are written with a sign.
const MODIFIERS: [&str; 5] = ["flank_bonus", "rear_bonus", "cover", "height", "from_below"];

/// Every setting as an argument: `knock_back.most` is `$knock-back-most`.
pub fn settings(rules: &Ruleset) -> Args {
    let sections = serde_json::to_value(rules).unwrap_or_default();
    let mut args = Args::new();
    for (section, settings) in sections.as_object().into_iter().flatten() {
        for (key, value) in settings.as_object().into_iter().flatten() {
            let name = format!("{section}-{key}").replace('_', "-");
            args = match (value, value.as_i64()) {
                (Value::Bool(on), _) => args.word(&name, if *on { "on" } else { "off" }),
                (_, Some(whole)) if MODIFIERS.contains(&key.as_str()) => args.signed(&name, whole),
                _ => args.number(&name, value.as_f64().unwrap_or(f64::INFINITY)),
            };
        }
    }
    args
}
