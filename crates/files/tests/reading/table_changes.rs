//! A row changes what it gives, in the profile that it names, and nothing else.

use brick_files::{Import, Rules, SheetChoices, SheetFormat, builtin, export_profiles};
use brick_text::Lang;
use serde_json::{Value, json};

use crate::support::*;
use crate::tables::import;

const BASE: &str = r#"format = 1
[profiles]
ogre = { name = { en = "Big Ogre", ru = "Людоед" }, role = "monster", wounds = 5, points = 35 }
bow = { shot = { range = 12, attack = 1 }, points = 12 }
chief = { command = { modifier = { attack = 1, speed = 0 } } }
drummer = { command = { skill = "drill" } }
twin-a = { name = "Twin" }
twin-b = { name = "Twin" }
"#;

fn base() -> Rules {
    Rules::read(BASE.as_bytes()).unwrap()
}

fn changed(table: &str) -> Value {
    json!(table_under(table, &base()).unwrap())["profiles"].take()
}

#[test]
fn a_key_or_a_name_in_either_language_finds_its_profile_and_the_rest_stays() {
    let name = json!({ "en": "Big Ogre", "ru": "Людоед" });
    let ogre = json!({ "ogre": { "name": name, "role": "monster", "wounds": 5, "points": 40 } });
    for table in [
        "Key,Cost\nogre,40",
        "Key,Cost\nЛюдоед,40",
        "Name,Cost\nbig ogre,40",
        "Name,Cost\nOgre,40",
        "Название;Стоимость\nЛЮДОЕД;40",
        "Russian name,Cost\nлюдоед,40",
        "Key,Name,Cost\nogre,Людоед,40",
        "Key,Name,Role,Wounds,Range,Cost\nogre,,,,,40",
    ] {
        assert_eq!(changed(table), ogre, "{table}");
    }
}

#[test]
fn a_new_name_leaves_the_other_language_be() {
    for table in ["Key,Name\nogre,Великан", "Name,Russian name\nBig Ogre,Великан"] {
        assert_eq!(changed(table)["ogre"]["name"], json!({ "en": "Big Ogre", "ru": "Великан" }));
    }
    assert_eq!(changed("Key,Name\nimp,Людоед"), json!({ "imp": { "name": "Людоед" } }));
}

#[test]
fn a_row_that_could_mean_two_profiles_or_repeats_one_is_refused() {
    let twins = table_under("Name,Cost\nTwin,3", &base());
    assert_refused(twins, "ambiguous-name", Some(2), &["twin-a", "twin-b"]);
    let twice = table_under("Name,Cost\nBig Ogre,3\nЛюдоед,4", &base());
    assert_refused(twice, "duplicate-id", Some(3), &["Людоед", "2"]);
}

#[test]
fn a_zero_a_dash_or_no_is_no_bow_no_leader_and_no_skill() {
    let header = "Key;Range;Shot bonus;Skill;Command to melee;Command to speed;Cost";
    for none in ["0", "0,0", "+0", "-", "—", "--", "нет", "No", "none", "n/a"] {
        for key in ["new", "bow", "chief", "drummer"] {
            let table = format!("{header}\n{key};{none};{none};{none};{none};{none};8");
            assert_eq!(changed(&table), json!({ key: { "points": 8 } }), "{table}");
        }
    }
    assert_eq!(changed("Key,Range\nbow,0″")["bow"], json!({ "points": 12 }));
    assert_eq!(changed("Key,Command to melee\nchief,0")["chief"], json!({}));
    assert_eq!(changed("Key,Skill\nchief,нет")["chief"]["command"]["modifier"]["attack"], 1);
}

#[test]
fn a_part_of_a_bow_or_an_ability_is_changed_alone_and_one_ability_replaces_another() {
    assert_eq!(changed("Key,Range\nbow,9")["bow"]["shot"], json!({ "range": 9, "attack": 1 }));
    assert_eq!(changed("Key,Shot bonus\nbow,0")["bow"]["shot"], json!({ "range": 12 }));
    let both = changed("Key,Skill,Command to defence\nchief,Drill,0\ndrummer,,2");
    assert_eq!(both["chief"]["command"], json!({ "skill": "drill" }));
    assert_eq!(both["drummer"]["command"], json!({ "modifier": { "defence": 2 } }));
}

#[test]
fn a_cell_cleared_in_an_export_takes_the_bow_away() {
    let export = export_profiles(&base(), SheetFormat::Csv, Lang::En).unwrap();
    let table = edited(&String::from_utf8(export).unwrap(), ",12,1,", ",,1,");
    assert_eq!(changed(&table)["bow"]["shot"], Value::Null);
}

#[test]
fn a_fault_in_a_changed_profile_is_on_its_row_under_its_heading() {
    let table = "Имя;Здоровье;Раны;Скирмишер\n\nТролль;1;0;да";
    assert_refused(import(table), "out-of-range", Some(3), &["Раны"]);
    let message = import("Имя;Скирмишер\nБес;2").unwrap_err().remove(0).message.ru;
    assert!(!message.contains(|it: char| it.is_ascii_alphabetic()), "{message}");
}

#[test]
fn the_changes_are_listed_with_the_old_values() {
    let table = "Name,Speed,Cost\nArcher,4,99\nImp,1,1".as_bytes();
    let read = Import::read(table, &builtin().rules, &SheetChoices::default()).unwrap();
    let [change] = &read.profiles[0].changes()[..] else { panic!("{:?}", read.profiles) };
    let old = change.usual.as_ref().unwrap();
    let archer = builtin().rules.profiles().iter().find(|it| it.name.id == "archer").unwrap();
    let points = archer.profile.points.to_string();
    assert_eq!([&change.label.en, &old.en, &change.value.en], ["Cost", &points, "99"]);
    assert!(read.profiles[1].before.is_none());
}

#[test]
fn a_tag_goes_by_its_name_in_a_table() {
    let file = "format = 1\ntags.mounted = { en = 'on horse', ru = 'конный' }\n\
                profiles.rider.tags = ['mounted']";
    let rules = Rules::read(file.as_bytes()).unwrap();
    let doc = json!(table_under("Key;Tags\nox;Конный, horned", &rules).unwrap());
    assert_eq!(doc["profiles"]["ox"]["tags"], json!(["mounted", "horned"]));
    let exported = export_profiles(&rules, SheetFormat::Csv, Lang::Ru).unwrap();
    assert!(String::from_utf8(exported).unwrap().contains("конный"));
}
