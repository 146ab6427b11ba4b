//! What editors are told: canonical files, differences from the default, and suggested costs.

use brick_files::{Difference, Doc, Kind, Rules, builtin, differences, settings, suggested_cost};
use serde_json::json;

use crate::support::*;

fn ruleset(body: &str) -> Rules {
    Rules::read(format!("format = 1\n{body}").as_bytes()).unwrap()
}

#[test]
fn a_loosely_typed_file_opens_in_canonical_form() {
    let file = r#"Format = 1
        NAME = { ru = " Ёж " }
        profiles."Ёжик" = { Role = " HERO", speed = "2,5'", skirmisher = "да" }
        units = [{ Front = [" SWORDSMAN", "ежик"] }]"#;
    let (doc, faults) = Doc::open(Kind::Army, file.as_bytes(), &rules());
    let expected = json!({
        "format": 1, "name": "Ёж", "units": [{ "front": ["swordsman", "Ёжик"] }],
        "profiles": { "Ёжик": { "role": "hero", "speed": 2.5, "skirmisher": true } },
    });
    assert_eq!((json!(doc), faults), (expected, Vec::new()));
}

#[test]
fn a_faulty_file_opens_as_far_as_it_can_and_a_newer_one_does_not() {
    let open = |file: &str| Doc::open(Kind::Army, file.as_bytes(), &rules());
    let (doc, problems) = open("format = 1\nunits = [{ front = ['nobody'], raer = [] }]");
    assert_eq!(json!(doc), json!({ "format": 1, "name": "", "units": [{ "front": ["nobody"] }] }));
    let codes: Vec<_> = problems.iter().map(|it| it.code.as_str()).collect();
    assert_eq!(codes, ["missing-key", "unknown-key", "unknown-profile"]);
    assert_eq!((open("format = 2\nname = 'A'").0, open("[[").0), (None, None));
}

#[test]
fn any_words_survive_being_saved_as_toml() {
    let words = "a \"b\" 'c' \\ \n # [d]";
    let file = json!({ "name": words, "profiles": { words: { "speed": 0.1, "shot": {} } } });
    let saved = Doc::parse(file.to_string().as_bytes()).unwrap().to_toml();
    assert_eq!(toml::from_str::<serde_json::Value>(&saved).unwrap(), file);
}

fn rows(differences: Vec<Difference>) -> Vec<String> {
    let row = |it: Difference| {
        format!("{}: {} > {}", it.label.ru, it.usual.unwrap_or_default().ru, it.value.ru)
    };
    differences.into_iter().map(row).collect()
}

#[test]
fn numbers_switches_and_profiles_that_differ_are_listed() {
    assert_eq!(builtin().rules.differences(), []);
    let usual = builtin().rules.profiles().iter().find(|it| it.name.id == "swordsman").unwrap();
    let brick_rules::Profile { dice, attack, defence, points, .. } = usual.profile;
    let rules = ruleset(&format!(
        "chapter.cohesion = 2.5\nrulings.last_fugitive_runs = true
        [profiles.Swordsman]
        name = 'Мечник'\nspeed = 9
        dice = {dice}\nattack = {attack}\ndefence = {defence}\npoints = {points}
        [profiles.imp]
        name = 'Бес'",
    ));
    let found = differences(
        &rules.ruleset,
        rules.lore(),
        rules.profiles().iter().map(|it| (&it.profile, &it.name)),
    );
    let expected = [
        "Наибольший отрыв бойца от отряда, ″: 3 > 2,5",
        "Последний боец отряда продолжает бежать: нет > да",
        "Мечник · Скорость, ″: 4 > 9",
        "Бес:  > новый профиль",
    ];
    assert_eq!(rows(found), expected);
    assert!(rows(rules.differences()).contains(&"Тролль:  > профиль удалён".into()));
}

#[test]
fn each_setting_is_listed_under_its_own_label_when_it_changes() {
    for setting in settings().into_iter().filter(|it| it.section != "plain") {
        let usual = &json!(setting)["usual"];
        let value = usual.as_f64().map_or(json!(usual == false), |it| json!(it + 1.0));
        let found =
            ruleset(&format!("{}.{} = {value}", setting.section, setting.key)).differences();
        assert_eq!(found.iter().map(|it| &it.label).collect::<Vec<_>>(), [&setting.label]);
    }
}

#[test]
fn the_suggested_cost_is_near_what_each_built_in_figure_costs_to_hire() {
    let rules = &builtin().rules;
    let mut total = 0.0;
    for it in rules.profiles() {
        let suggested = suggested_cost(&it.profile, rules.plain(), rules.lore());
        // An own figure joins any army with no hire to pay, so his cost has it in.
        let hired =
            f64::from(it.profile.points) * f64::from(100 + rules.ruleset.battle.hire) / 100.0;
        let error = (f64::from(suggested) / hired - 1.0).abs();
        assert!(error < 0.35, "{} is hired for {hired}, not {suggested}", it.name.id);
        assert!(suggested >= it.profile.points, "a copy of {} is a bargain", it.name.id);
        total += error;
    }
    assert!(total / (rules.profiles().len() as f64) < 0.12, "{total}");
}

#[test]
fn a_profile_without_points_gets_the_suggested_cost_on_the_plain_warriors_scale() {
    let costs = |plain| {
        let profiles =
            "[profiles]\nman = {}\nogre = { dice = 2, wounds = 4 }\nfree = { points = 0 }";
        let rules = ruleset(&format!("plain.points = {plain}\n{profiles}"));
        rules.profiles().iter().map(|it| it.profile.points).collect::<Vec<_>>()
    };
    let ogre = costs(100)[1];
    assert!((150..250).contains(&ogre), "{ogre}");
    assert_eq!((costs(100), costs(10)[0], costs(10)[2]), (vec![100, ogre, 0], 10, 0));
    assert!(ogre.abs_diff(10 * costs(10)[1]) <= 5);
}

#[test]
fn a_russian_key_without_quotes_is_explained() {
    let problems = Rules::read("format = 1\n[profiles.ёж]".as_bytes()).unwrap_err();
    assert!(problems[0].line == Some(2) && problems[0].message.ru.contains("в кавычки"));
}
