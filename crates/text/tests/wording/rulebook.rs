//! The rulebook follows the ruleset.

use brick_rules::{Rule, RuleKind, Ruleset};
use brick_text::{Article, rulebook};
use serde_json::{Value, from_value, json, to_value};

use crate::fixture::{assert_worded, rules};

/// The articles whose text changes, in both languages, when one setting does.
fn changed_by(section: &str, key: &str, value: Value) -> Vec<Article> {
    let mut file = to_value(rules()).unwrap();
    file[section][key] = value;
    let changed: Ruleset = from_value(file).unwrap();
    let pairs = rulebook(&changed).into_iter().zip(rulebook(&rules()));
    let differs =
        |(new, old): &(Article, Article)| new.text.en != old.text.en && new.text.ru != old.text.ru;
    pairs.filter(differs).map(|(new, _)| new).collect()
}

#[test]
fn every_rule_has_an_article_and_every_ruling_a_question() {
    let book = rulebook(&rules());
    assert_eq!(book.iter().map(|it| it.rule).collect::<Vec<_>>(), Rule::ALL);
    for Article { rule, kind, title, text, question } in &book {
        assert_eq!((*kind, question.is_some()), (rule.kind(), *kind == RuleKind::Ruling));
        [title, text].into_iter().chain(question).for_each(assert_worded);
    }
}

#[test]
fn every_number_of_the_ruleset_shows() {
    for (section, settings) in to_value(rules()).unwrap().as_object().unwrap() {
        for (key, _) in settings.as_object().unwrap().iter().filter(|(_, it)| it.is_number()) {
            let changed = changed_by(section, key, json!(77));
            let shows = |it: &Article| it.text.en.contains("77") && it.text.ru.contains("77");
            assert!(!changed.is_empty() && changed.iter().all(shows), "{section}.{key}");
        }
    }
}

#[test]
fn each_switch_rewrites_its_own_ruling() {
    for (key, rule, words) in [
        ("flank_picks_any", Rule::R7, "any of the four"),
        ("arc_bonus_for_shots", Rule::R8, "for shots as well"),
        ("last_fugitive_runs", Rule::R11, "keeps running"),
    ] {
        let [article] = &changed_by("rulings", key, json!(true))[..] else { panic!("{key}") };
        assert!(article.rule == rule && article.text.en.contains(words), "{article:?}");
    }
}

#[test]
fn modifiers_carry_their_sign() {
    let flank = |bonus| changed_by("chapter", "flank_bonus", json!(bonus)).remove(0).text.en;
    assert!(flank(3).contains("+3") && flank(-3).contains("−3"));
}
