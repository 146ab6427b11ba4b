//! The free table's answers, asked for without HTTP.

use serde_json::json;

use super::*;

fn ask(route: fn(Submission) -> Result<Ruling, Refused>, doc: Value, aims: Value) -> Value {
    let asked = serde_json::from_value(json!({ "doc": doc, "aims": aims })).unwrap();
    serde_json::to_value(route(asked).unwrap()).unwrap()
}

fn pair(id: &str, side: &str, at: [f64; 2], facing: u16) -> Value {
    let figure = |place| json!({ "id": format!("{id}{place}"), "profile": "odd", "place": place });
    let figures = ["front-right", "rear-right"].map(figure);
    json!({ "id": id, "side": side, "tray": { "at": at, "facing": facing }, "figures": figures })
}

fn flanked() -> Value {
    let units = [pair("r", "red", [12.0, 10.0], 270), pair("b", "blue", [10.0, 10.0], 0)];
    json!({ "format": 1, "profiles": { "odd": { "reach": 3 } }, "units": units })
}

fn faults(ruling: &Value) -> Vec<String> {
    let line = |it: &Value| format!("{} {}", it["problem"]["code"], it["thing"]).replace('"', "");
    ruling["faults"].as_array().unwrap().iter().map(line).collect()
}

#[test]
fn a_fault_names_the_thing_it_is_about_and_the_profiles_still_come() {
    let mut doc = flanked();
    doc["units"][1]["tray"]["at"] = json!([11, 10]);
    let stray = json!({ "id": "x", "profile": "odd", "at": [0, 5] });
    doc["units"][1]["figures"].as_array_mut().unwrap().push(stray);
    doc["walls"] = json!([20, 21].map(|x| json!({ "at": [x, 20], "width": 4, "depth": 2 })));
    let ruling = ask(position, doc, json!([]));
    let expected = [
        "off-table {index:4,list:figures}",
        "overlap {index:1,list:units}",
        "walls-overlap {index:1,list:walls}",
    ];
    let mut found = faults(&ruling);
    found.sort();
    assert_eq!(found, expected);
    assert_eq!(ruling["findings"], Value::Null);
    assert_eq!(ruling["roster"][0]["profile"]["stats"]["reach"], 3.0);
}

#[test]
fn open_picks_are_kept_and_others_passed_over() {
    for target in [2, 3] {
        let open = json!({ "striker": 0, "target": target });
        let aims = json!([open, { "striker": 1, "target": 0 }, { "striker": 900, "target": 901 }]);
        let ruling = ask(position, flanked(), aims);
        let blows = ruling["findings"]["attacks"][0]["attack"]["blows"].as_array().unwrap();
        assert_eq!((blows.len(), &blows[0]["aim"], &blows[0]["arc"]), (1, &open, &json!("flank")));
    }
}

#[test]
fn fugitives_are_shown_before_they_run_even_with_nobody_left_to_act() {
    let unit = |id: &str, side, y| {
        let figure = |x| json!({ "id": format!("{id}{x}"), "profile": "archer", "at": [x, y], "abandoned": true });
        json!({ "id": id, "side": side, "figures": [figure(15), figure(20)] })
    };
    let doc = json!({ "format": 1, "units": [unit("r", "red", 2), unit("b", "blue", 22)] });
    let found = &ask(position, doc, json!([]))["findings"];
    assert_eq!(found["flights"].as_array().unwrap().len(), 4);
    assert_eq!(found["scene"]["figures"][0]["status"], "fugitive");
}

#[test]
fn a_scenario_too_small_for_its_own_army_is_at_fault() {
    let limited = |units| json!({ "format": 1, "name": "Ford", "units": units });
    assert_eq!(faults(&ask(scenario, limited(1), Value::Null)), ["too-many-units null"]);
    assert_eq!(faults(&ask(scenario, limited(20), Value::Null)), [""; 0]);
}

#[test]
fn a_scenario_is_not_at_fault_for_rules_that_lack_its_armys_figures() {
    let doc = json!({ "format": 1, "name": "Ford", "blue": { "army": "horde" } });
    assert_eq!(ask(scenario, doc.clone(), Value::Null)["armies"], json!(["crown", "horde"]));
    let asked = json!({ "doc": doc, "rules": "format = 1\nprofiles.gnome = {}" });
    let ruling = json!(scenario(serde_json::from_value(asked).unwrap()).unwrap());
    assert_eq!(json!([ruling["armies"], ruling["faults"]]), json!([null, []]));
}

#[test]
fn what_is_no_position_gets_faults() {
    let docs =
        [json!(null), json!([1]), json!({ "units": [{ "figures": [[], 3] }], "profiles": 1 })];
    for doc in docs {
        assert_ne!(faults(&ask(position, doc, Value::Null)), [""; 0]);
    }
}

#[test]
fn a_faulty_position_still_knows_its_own_abilities_and_terrain() {
    let mut doc = flanked();
    doc["abilities"] = json!({ "lunge": { "name": "Lunge", "gives": { "reach": 1 } } });
    doc["terrain"] = json!({ "Deep Bog": { "look": "marsh", "going": 2 } });
    doc["profiles"]["odd"]["abilities"] = json!(["lunge"]);
    doc["areas"] = json!([{ "kind": "Deep Bog", "at": [99, 5], "radius": 2 }]);
    let ruling = ask(position, doc, Value::Null);
    assert_eq!(faults(&ruling), ["out-of-range {index:0,list:areas}"]);
    assert_eq!(ruling["roster"][0]["profile"]["abilities"][0]["name"]["en"], "Lunge");
    let bog = &ruling["terrain"][0];
    assert_eq!(
        json!([bog["key"], bog["look"], bog["about"]["en"]]),
        json!(["Deep Bog", "marsh", "each 1″ through it costs 2″"])
    );
}

#[test]
fn deeds_come_with_their_odds() {
    let mut doc = flanked();
    let deed = json!({ "does": "heal", "range": 3, "dice": 2, "needs": 4, "in_melee": true });
    doc["abilities"] = json!({ "mend": { "deed": deed } });
    doc["profiles"]["odd"]["abilities"] = json!(["mend"]);
    doc["units"][0]["figures"][0]["wounded"] = json!(1);
    let deeds = ask(position, doc, Value::Null)["findings"]["deeds"].clone();
    let told = deeds.as_array().unwrap().iter().map(|it| {
        json!([it["figure"], it["targets"][0][0]["figure"], it["targets"][0][1]["chances"][1]])
    });
    assert_eq!(told.collect::<Value>(), json!([[0, 0, 0.75], [1, 0, 0.75]]));
}

#[test]
fn a_missions_faults_name_the_goal_the_zone_or_the_troop() {
    let found = |side: &str, force| {
        faults(&ask(scenario, json!({ "format": 1, "name": "Ford", side: force }), Value::Null))
    };
    let zone = |x, size| json!({ "at": [x, 12], "width": size, "depth": size });
    let goals = |second| json!({ "goals": [{ "kind": "survive" }, second] });
    assert_eq!(
        found("blue", goals(json!({ "kind": "hold", "zone": zone(99, 4) }))),
        ["out-of-range {index:1,list:goals,side:blue}"]
    );
    assert_eq!(
        found("red", goals(json!({ "kind": "slay", "who": "king" }))),
        ["goal-without-figures {index:1,list:goals,side:red}"]
    );
    assert_eq!(
        found("blue", json!({ "zones": [zone(9, 2)] })),
        ["no-room-to-deploy {index:0,list:zones,side:blue}"]
    );
    let troop = json!({ "front": ["archer", "archer"], "zone": zone(0, 2) });
    assert_eq!(
        found("red", json!({ "troops": [troop] })),
        ["no-room-to-deploy {index:0,list:troops,side:red}"]
    );
}

#[test]
fn a_goal_is_worded_though_it_is_at_fault() {
    let goals = json!([{ "kind": "survive", "round": 9, "points": 2 }]);
    let doc = json!({ "format": 1, "name": "Ford", "rounds": 3, "blue": { "goals": goals } });
    let ruling = ask(scenario, doc, Value::Null);
    assert_eq!(faults(&ruling).len(), 1);
    let sentence = ruling["goals"][1][0]["sentence"]["en"].as_str().unwrap();
    assert!(sentence.contains("round 9") && sentence.ends_with("2 points."), "{sentence}");
}

#[test]
fn a_unit_brings_its_abilities_and_changes_none_that_the_file_has() {
    let own = json!({
        "format": 1,
        "name": "Coven",
        "tags": { "witch": "Witch" },
        "terrain": { "bog": { "going": 2 } },
        "abilities": {
            "hex": { "deed": { "does": "curse", "range": 6, "grants": "slow" } },
            "slow": { "when": { "on": "bog" }, "gives": { "speed": -2 } },
            "unused": { "gives": { "attack": 1 } },
        },
        "profiles": { "odd": { "abilities": ["hex"], "tags": ["witch"] } },
        "units": [{ "front": ["odd", "archer"], "rear": ["odd"] }],
    });
    let first_unit = |into: &Value| {
        let asked = serde_json::from_value(json!({ "doc": own, "into": into })).unwrap();
        json!(army(asked).unwrap())["units"][0].clone()
    };
    let keys = |unit: &Value| [0, 1, 2].map(|index| unit["figures"][index]["key"].clone());
    let mut doc = flanked();
    doc["abilities"] = json!({ "slow": { "gives": { "speed": -1 } } });
    let unit = first_unit(&doc);
    assert_eq!(keys(&unit), ["odd-2", "archer", "odd-2"]);
    let mut gained = Vec::new();
    for (table, entries) in unit["brings"].as_object().unwrap() {
        for (key, entry) in entries.as_object().unwrap() {
            doc[table][key] = entry.clone();
            gained.push(format!("{table}.{key}"));
        }
    }
    gained.sort();
    assert_eq!(
        gained,
        ["abilities.hex", "abilities.slow-2", "profiles.odd-2", "tags.witch", "terrain.bog"]
    );
    assert_eq!(doc["abilities"]["hex"]["deed"]["grants"], "slow-2");
    assert_eq!(faults(&ask(position, doc.clone(), Value::Null)), [""; 0]);

    let again = first_unit(&doc);
    let nothing = json!({ "profiles": {}, "abilities": {}, "terrain": {}, "tags": {} });
    assert_eq!((keys(&again), &again["brings"]), (keys(&unit), &nothing));
}
