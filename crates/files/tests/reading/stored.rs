//! Whatever format 1 stored opens whole. The samples, and what `samples/opened` says of them, are
//! frozen: nothing rewrites them, and a new format gets new ones.

use std::collections::BTreeSet;

use brick_files::{Army, NamedProfile, PositionFile, Record, Rules, Scenario};
use brick_rules::{Battle, Side};
use serde_json::{Value, json};

use crate::support::*;

/// A later version may know more keys, but must have every value that was stored.
fn assert_holds(found: &Value, stored: &Value, at: &str) {
    match (found, stored) {
        (Value::Object(_), Value::Object(pairs)) => {
            for (key, it) in pairs {
                match key.as_str() {
                    "woods" => assert_holds(&found["areas"], &woods_as_areas(it), at),
                    _ => assert_holds(&found[key], it, &format!("{at}.{key}")),
                }
            }
        }
        (Value::Array(all), Value::Array(items)) if all.len() == items.len() => {
            (0..all.len()).for_each(|it| assert_holds(&all[it], &items[it], &format!("{at}.{it}")));
        }
        _ => assert_eq!(found, stored, "{at}"),
    }
}

/// The first release's `woods` are now areas of that kind.
fn woods_as_areas(woods: &Value) -> Value {
    let area = |it: &Value| json!({ "kind": "wood", "at": it["at"], "radius": it["radius"] });
    woods.as_array().unwrap().iter().map(area).collect()
}

fn assert_opens(names: &[&str], open: impl Fn(&[u8]) -> Value) {
    for name in names {
        let opened = format!("opened/{}.json", name.replace('.', "-"));
        assert_holds(
            &open(&sample(name)),
            &serde_json::from_slice(&sample(&opened)).unwrap(),
            name,
        );
    }
}

fn profiles<'a>(all: impl IntoIterator<Item = &'a NamedProfile>) -> Value {
    all.into_iter()
        .map(|it| (&it.name.id, json!([it.name.name, it.name.look, it.profile])))
        .collect()
}

fn ids<'a>(all: impl IntoIterator<Item = &'a NamedProfile>) -> Value {
    all.into_iter().map(|it| it.name.id.as_str()).collect()
}

#[test]
fn rulesets_open_whole() {
    assert_opens(&["ruleset.toml", "ruleset.json"], |file| {
        let rules = Rules::read(file).unwrap();
        json!({
            "name": rules.name, "rules": rules.ruleset, "plain": rules.plain(),
            "order": ids(rules.profiles()), "profiles": profiles(rules.profiles()),
        })
    });
}

#[test]
fn armies_open_whole() {
    assert_opens(&["army.toml", "army.json"], |file| {
        let army = Army::read(file, &rules()).unwrap();
        let units = army.units().iter().map(|it| {
            let attached = it.attached.as_ref().map(|it| json!([it.leader.name.id, it.post]));
            json!({ "name": it.name, "front": ids(&it.front), "rear": ids(&it.rear), "attached": attached })
        });
        let members = army.units().iter().flat_map(|it| it.members());
        json!({ "name": army.name, "units": Value::from_iter(units), "profiles": profiles(members) })
    });
}

#[test]
fn scenarios_open_whole() {
    assert_opens(&["scenario.toml", "scenario.json"], |file| {
        let Scenario { name, about, field, forces: [red, blue], .. } =
            Scenario::read(file, &brick_files::builtin().rules).unwrap();
        assert_eq!(red, blue);
        let brick_files::Force { army, points, units, .. } = red;
        json!({ "name": name, "about": about, "field": field, "army": army, "points": points, "units": units })
    });
}

#[test]
fn positions_open_whole() {
    assert_opens(&["position.toml", "position.json"], |file| {
        let PositionFile { start, unit_ids } = PositionFile::read(file, &rules()).unwrap();
        let brick_rules::Setup { profiles, field, forces, .. } = start.setup;
        json!({ "profiles": profiles, "field": field, "forces": forces, "names": start.names, "ids": unit_ids })
    });
}

#[test]
fn exported_tables_open_whole() {
    let open = |file: &[u8]| json!(table_under(file, &rules()).unwrap());
    assert_opens(&["export-ru.csv"], open);
    assert_eq!(open(&sample("export-en.xlsx")), open(&sample("export-ru.csv")));
}

fn table_of(battle: &Battle) -> Value {
    let figures = battle.figure_ids().map(|id| {
        let it = battle.figure(id);
        json!([it.unit, it.status, it.wounds, it.place, it.spot.pose.at, it.spot.pose.facing])
    });
    json!({
        "phase": battle.phase(), "round": battle.round(), "turn": battle.turn(),
        "activation": battle.activation(), "aims": battle.aims(),
        "score": Side::BOTH.map(|side| battle.score(side)), "figures": Value::from_iter(figures),
    })
}

#[test]
fn records_open_whole_and_replay_to_the_same_table() {
    assert_opens(&["record.json", "record-unfinished.json"], |file| {
        let (record, stored) =
            (Record::read(file).unwrap(), serde_json::from_slice::<Value>(file).unwrap());
        for (part, found) in json!(record).as_object().unwrap() {
            assert_holds(found, &stored[part], part);
        }
        json!({ "table": table_of(&record.replay().unwrap()), "dice": record.audit().unwrap() })
    });
}

#[test]
fn a_battle_of_the_first_release_plays_on_without_the_house_rules_added_since() {
    let rules = *Record::read(&sample("record-unfinished.json")).unwrap().replay().unwrap().rules();
    assert_eq!([rules.movement.shuffle, rules.knock_back.tray], [0.0; 2]);
    assert_eq!([rules.movement.parting_wounds, rules.victory.last_round], [0; 2]);
}

#[test]
fn a_record_of_beaten_trays_and_a_parting_blow_opens_whole() {
    assert_opens(&["record-beaten.json"], |file| {
        let (record, stored) =
            (Record::read(file).unwrap(), serde_json::from_slice::<Value>(file).unwrap());
        for part in ["setup", "names", "steps"] {
            assert_holds(&json!(record)[part], &stored[part], part);
        }
        json!({ "table": table_of(&record.replay().unwrap()) })
    });
}

#[test]
fn a_record_of_a_real_table_opens_whole_with_the_figure_that_came_back() {
    let file = sample("record-real-table.json");
    let (record, stored) =
        (Record::read(&file).unwrap(), serde_json::from_slice::<Value>(&file).unwrap());
    for part in ["setup", "names", "steps", "play"] {
        assert_holds(&json!(record)[part], &stored[part], part);
    }
    let table = table_of(&record.replay().unwrap());
    assert_eq!(table["figures"][0], json!([0, "steady", 1, "front-left", [18.5, 13.5], 180]));
    assert_eq!(table["score"], json!([0, 0]));
}

#[test]
fn a_record_with_abilities_terrain_and_a_mission_opens_whole_as_does_its_scenario() {
    let file = sample("record-edition.json");
    let (record, stored) =
        (Record::read(&file).unwrap(), serde_json::from_slice::<Value>(&file).unwrap());
    for part in ["setup", "names", "steps"] {
        assert_holds(&json!(record)[part], &stored[part], part);
    }
    assert_eq!(json!(record.replay().unwrap().phase())["ending"], "mission");
    let rules = rules();
    let scenario = Scenario::read(&sample("edition-scenario.toml"), &rules).unwrap();
    let setup = json!(scenario.setup(&rules.ruleset, [&[], &[]]).0);
    assert_holds(&setup, &stored["setup"], "scenario");
}

#[test]
fn the_stored_records_have_every_kind_of_order_event_and_correction() {
    let schema = brick_files::SCHEMAS.iter().find(|it| it.0 == "record").unwrap().1;
    let schema: Value = serde_json::from_str(schema).unwrap();
    let records = ["", "-unfinished", "-real-table", "-edition", "-beaten"]
        .map(|it| sample(&format!("record{it}.json")));
    let records = String::from_utf8(records.concat()).unwrap();
    let [orders, events] = ["Order", "Event"].map(|name| &schema["definitions"][name]["oneOf"]);
    let corrections = events.as_array().unwrap().iter().find_map(|it| it.get("oneOf")).unwrap();
    for (forms, tag) in [(orders, "order"), (events, "event"), (corrections, "correction")] {
        let forms = forms.as_array().unwrap().iter();
        let forms = forms.map(|it| it.pointer("/oneOf/0").unwrap_or(it));
        let kinds: BTreeSet<_> =
            forms.map(|it| it["properties"][tag]["const"].as_str().unwrap()).collect();
        for kind in kinds {
            let written = format!("\"{tag}\":\"{kind}\"");
            assert!(records.contains(&written), "{written}");
        }
    }
}
