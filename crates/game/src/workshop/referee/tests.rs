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
fn what_is_no_position_gets_faults() {
    let docs =
        [json!(null), json!([1]), json!({ "units": [{ "figures": [[], 3] }], "profiles": 1 })];
    for doc in docs {
        assert_ne!(faults(&ask(position, doc, Value::Null)), [""; 0]);
    }
}
