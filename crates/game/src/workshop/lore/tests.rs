use std::collections::BTreeSet;

use brick_rules::{Deed, Terrain, When};
use serde_json::{Value, json};

use crate::TOOLS;

const RULES: &str = r#"format = 1
[abilities]
charge = { name = "Charge", when = { charged = true }, gives = { attack = 2, dice = 1 } }
song = { covers = "friends", within = 5, gives = { attack = 1 } }
skin = { gives = { defence = 2 } }
ward = { deed = { does = "bless", range = 9, grants = "skin" } }
[terrain]
cliff = { impassable = true }"#;

fn ask(path: &str, request: &Value) -> Value {
    let tool = TOOLS.iter().find(|it| it.0 == path).unwrap().1;
    serde_json::from_str(&tool(&request.to_string()).unwrap()).unwrap()
}

fn ability(entry: &str) -> Value {
    ask("ability", &json!({ "entry": entry, "rules": RULES }))
}

fn each(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().unwrap().iter()
}

fn worked(entry: &str) -> Vec<String> {
    let line = |it: &Value| {
        let parts = ["what", "without", "with"].map(|key| it[key]["en"].as_str());
        parts.into_iter().flatten().collect::<Vec<_>>().join(" | ")
    };
    each(&ability(entry)["worked"]).map(line).collect()
}

#[test]
fn a_blow_is_worked_where_the_conditions_hold() {
    for when in [
        "charged = true",
        "charged = false",
        "foe = 'mounted', arc = 'front', blow = 'strike'",
        "is = 'hero', wounded = true, rank = 'rear'",
        "on = 'cliff', wounded = false, rank = 'none'",
    ] {
        let lines = worked(&format!("when = {{ {when} }}\ngives = {{ attack = 1, dice = 1 }}"));
        assert_eq!(lines, ["He strikes | 1d6, 4+ (50%) | 2d6, 3+ (89%)"], "{when}");
    }
}

#[test]
fn each_kind_of_effect_has_its_line() {
    for (entry, expected) in [
        (
            "when.arc = 'flank'\ngives.defence = 1",
            &["He is struck | 1d6, 3+ (67%) | 1d6, 4+ (50%)"][..],
        ),
        (
            "when.blow = 'shot'\ngives.defence = 9",
            &["He is shot at | 1d6, 4+ (50%) | 1d6, 6+ (17%)"],
        ),
        (
            "covers = 'enemies'\nwithin = 3\ngives.shooting = -1",
            &["He shoots | 1d6, 4+ (50%) | 1d6, 5+ (33%)"],
        ),
        (
            "gives.stops_charge = true",
            &["He is struck with “Charge” | 2d6, 2+ (97%) | 1d6, 4+ (50%)"],
        ),
        ("gives = { speed = -9, reach = 0.5 }", &["Speed | 4″ | 0″", "Reach | 1″ | 1.5″"]),
        ("when.charged = true\ngives.range = 4", &["Range of a bow | 12″ | 16″"]),
        (
            "deed = { does = 'harm', range = 1, dice = 3, attack = 1 }",
            &["It wounds | 3d6, 3+ (96%)"],
        ),
        (
            "deed = { does = 'heal', range = 1, dice = 8, needs = 2 }",
            &["It heals | 8d6, 2+ (>99%)"],
        ),
        ("deed = { does = 'open', range = 1, needs = 1 }", &["It works | always"]),
        (
            "deed = { does = 'bless', range = 1, grants = 'skin' }",
            &["It works | 1d6, 4+ (50%)", "He is struck | 1d6, 4+ (50%) | 1d6, 6+ (17%)"],
        ),
        ("text = 'He sings.'", &[]),
    ] {
        assert_eq!(worked(entry), expected, "{entry}");
    }
}

#[test]
fn an_ability_that_can_never_count_is_seen_to_change_nothing() {
    let lines = worked("when.blow = 'shot'\ngives.attack = 2");
    assert_eq!(lines, ["He strikes | 1d6, 4+ (50%) | 1d6, 4+ (50%)"]);
}

#[test]
fn a_faulty_gift_is_left_out_of_its_spells_example() {
    let entry = "deed = { does = 'bless', range = 1, grants = 'mend' }";
    let lore = "abilities.mend.deed = { does = 'heal', range = 1, needs = 9 }";
    let answer = ask("ability", &json!({ "entry": entry, "lore": lore }));
    assert_eq!(each(&answer["worked"]).count(), 1);
}

#[test]
fn a_fault_is_called_by_its_label() {
    let answer = ability("gives.attack = 40");
    let message = answer["errors"][0]["message"]["ru"].as_str().unwrap();
    assert!(message.contains("«Бонус удара»") && message.contains("до 10"), "{message}");
    assert_eq!(answer["worked"], json!([]));
}

#[test]
fn the_menus_reach_every_key() {
    let keys = |table: Value| table.as_object().unwrap().keys().cloned().collect::<BTreeSet<_>>();
    let word = |it: &Value| it.as_str().unwrap().to_owned();
    let menus = &ability("{}")["menus"];
    assert_eq!(keys(json!(When::default())), each(&menus["conditions"]).map(word).collect());
    let knobs = each(&menus["deeds"]).flat_map(|it| each(&it["knobs"])).map(|it| word(&it["key"]));
    let rest = ["does", "targets", "grants"].map(String::from);
    assert_eq!(keys(json!(Deed::default())), knobs.chain(rest).collect());
    let terrain = ask("terrain", &json!({ "entry": "{}" }));
    let knobs = each(&terrain["knobs"]).map(|it| word(&it["key"]));
    let rest = ["name", "text", "look", "abilities"].map(String::from);
    assert_eq!(keys(json!(Terrain::default())), knobs.chain(rest).collect());
}

#[test]
fn an_effect_and_a_condition_are_offered_together_just_when_they_are_accepted() {
    let values = json!({ "arc": "rear", "foe": "x", "blow": "shot", "is": "x", "rank": "rear",
                         "on": "wood", "wounded": true, "charged": true });
    for (condition, value) in values.as_object().unwrap() {
        let when = json!({ condition: value });
        for effect in each(&ability(&json!({ "when": when }).to_string())["menus"]["effects"]) {
            let amount = if effect[0]["usual"].is_boolean() { json!(true) } else { json!(1) };
            let gives = json!({ effect[0]["key"].as_str().unwrap(): amount });
            let both = ability(&json!({ "when": when, "gives": gives }).to_string());
            let is_offered = each(&both["menus"]["conditions"]).any(|it| it == condition);
            let is_accepted = both["errors"] == json!([]);
            assert_eq!([effect[1] == true, is_offered], [is_accepted; 2], "{when} {gives}");
        }
    }
}

#[test]
fn what_is_given_may_not_cover_and_what_is_granted_may_not_be_a_spell() {
    let offers = |key: &str, purpose: &str| {
        let request = json!({ "key": key, "entry": "{}", "purpose": purpose, "rules": RULES });
        let menus = &ask("ability", &request)["menus"];
        (menus["covers"] == true, each(&menus["deeds"]).filter(|it| it["fits"] == true).count())
    };
    assert_eq!(offers("charge", "own"), (true, 6));
    assert_eq!([offers("charge", "given"), offers("Drill", "own")], [(false, 6); 2]);
    assert_eq!(offers("skin", "own"), (false, 4));
    let answer = ability("{}");
    let suits = |key: &str| {
        each(&answer["glossary"]["abilities"]).find(|it| it["described"]["key"] == key).unwrap()
    };
    assert_eq!(suits("song")["suits"], json!(["own"]));
    assert_eq!(suits("ward")["suits"], json!(["own", "given"]));
}

#[test]
fn a_profile_may_name_the_abilities_of_his_own_file() {
    let mut request = json!({ "key": "ox", "profile": "abilities = ['gore']" });
    assert_eq!(ask("profile", &request)["errors"][0]["code"], "unknown-ability");
    request["lore"] = json!("abilities.gore.gives.attack = 1");
    let answer = ask("profile", &request);
    assert_eq!(answer["view"]["abilities"][0]["does"]["en"], "+1 in melee");
}
