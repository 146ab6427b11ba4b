//! What a player is shown of abilities and deeds before he commits.

use serde_json::{Value, json};

use super::{Table, each};

const RULES: &str = r#"
format = 1
[abilities]
blast = { deed = { does = "harm", range = 12, radius = 2, dice = 1, uses = 2 } }
mend = { deed = { does = "heal", range = 6, dice = 2, needs = 4 } }
batter = { deed = { does = "break", range = 3, dice = 2, needs = 4 } }
charge = { when = { charged = true }, gives = { attack = 1, dice = 1 } }
pikes = { when = { arc = "front" }, gives = { stops_charge = true } }
song = { covers = "friends", within = 9, gives = { reach = 2 } }
mired = { gives = { defence = -1 } }
wings = { gives = { flies = true } }
[terrain]
gate = { impassable = true, wounds = 3 }
bog = { going = 2, abilities = ["mired"] }
[profiles]
man = { wounds = 2, defence = 4 }
mage = { abilities = ["blast"] }
leech = { abilities = ["mend"] }
ram = { abilities = ["batter"] }
lancer = { abilities = ["charge"] }
pike = { abilities = ["pikes"] }
bard = { abilities = ["song"] }
bird = { speed = 6, abilities = ["wings"] }
"#;

/// Each figure is a wounded unit of his own, and faces the enemy's edge. Dice are typed in.
fn table(figures: &[(&str, &str, [f64; 2])], mut position: Value) -> Table {
    let unit = |(index, &(side, profile, at)): (usize, &(&str, &str, [f64; 2]))| {
        let facing = if side == "red" { 0 } else { 180 };
        let figure = json!({"id": format!("f{index}"), "profile": profile, "at": at, "facing": facing, "wounded": u8::from(profile == "man")});
        json!({"id": format!("u{index}"), "side": side, "figures": [figure]})
    };
    position["format"] = json!(1);
    position["units"] = figures.iter().enumerate().map(unit).collect();
    Table::new(
        json!({"from": {"position": position.to_string()}, "rules": RULES, "real_table": true}),
    )
}

/// A battle has only the abilities that it uses, so the first figure's is number 0.
fn deed(target: &Value) -> Value {
    json!({"order": "deed", "figure": 0, "ability": 0, "target": target})
}

#[test]
fn a_blast_is_first_offered_where_it_spares_friends_and_its_odds_count_them() {
    let figures = [
        ("red", "mage", [10.0, 5.0]),
        ("blue", "man", [7.0, 13.0]),
        ("red", "man", [5.5, 14.2]),
        ("blue", "man", [13.0, 13.0]),
    ];
    let mut table = table(&figures, json!({}));
    let offer = table.ask(json!({"type": "options", "unit": 0}))["deeds"][0].take();
    assert_eq!(offer["uses_left"], 2);
    assert_eq!(offer["targets"], json!([{"figure": 3}, {"figure": 1}]));

    let verdict = table.ask(json!({"type": "suppose", "order": deed(&offer["targets"][1])}));
    assert_eq!(each(&verdict["deed"]["fates"], "/figure"), json!([1, 2]));
    assert_eq!(verdict["deed"]["chances"], json!([0.5, 0.5]));
    assert_eq!(verdict["changes"], Value::Null);
}

#[test]
fn a_deed_with_no_target_suggests_the_one_whose_refusal_says_why() {
    let mut table =
        table(&[("red", "mage", [10.0, 2.0]), ("blue", "man", [10.0, 20.0])], json!({}));
    let offer = table.ask(json!({"type": "options", "unit": 0}))["deeds"][0].take();
    assert_eq!(offer["targets"], json!([]));
    let verdict = table.ask(json!({"type": "suppose", "order": deed(&offer["suggested"])}));
    assert_eq!(verdict["refusal"]["code"], "deed-too-far");
}

#[test]
fn a_healing_counts_only_the_wounds_there_are_and_asks_for_its_dice() {
    let figures =
        [("red", "leech", [10.0, 5.0]), ("red", "man", [12.0, 5.0]), ("blue", "man", [9.0, 20.0])];
    let (mut table, order) = (table(&figures, json!({})), deed(&json!({"figure": 1})));
    let verdict = table.ask(json!({"type": "suppose", "order": order}));
    assert_eq!(verdict["deed"]["chances"], json!([0.25, 0.75]));

    let mut roll = |dice| table.ask(json!({"type": "act", "act": {"order": order}, "dice": dice}));
    let die = json!({"for": "deed", "figure": 0, "ability": 0, "needs": 4});
    assert_eq!(roll(json!([])), json!([die, die]));
    roll(json!([2, 5]));
    assert_eq!(table.0.battle.figure(brick_rules::FigureId(1)).wounds, 2);
    let beats = table.welcome()["beats"].take();
    assert!(beats.as_array().unwrap().iter().any(|it| it["deed"]["target"]["figure"] == 1));
}

#[test]
fn the_scene_shows_what_is_left_of_a_gate() {
    let gate = json!({"areas": [{"kind": "gate", "at": [10, 8], "width": 4, "depth": 1}]});
    let mut table = table(&[("red", "ram", [10.0, 6.0]), ("blue", "man", [9.0, 20.0])], gate);
    let order = deed(&json!({"area": 0}));
    table.ask(json!({"type": "act", "act": {"order": order}, "dice": [6, 4]}));
    assert_eq!(
        table.standing()["gates"],
        json!([{"area": 0, "wounds": 1, "most": 3, "open": false}])
    );
}

#[test]
fn a_charge_is_previewed_with_its_ability_or_with_the_one_that_stops_it() {
    for (foe, dice, named) in [("man", 2, ("charge", 1, 1)), ("pike", 1, ("pikes", 0, 0))] {
        let mut table =
            table(&[("red", "lancer", [10.0, 5.0]), ("blue", foe, [10.0, 8.0])], json!({}));
        let verdict = table.ask(json!({"type": "point", "stand": {"base": 0}, "at": [10, 7.2]}));
        let blow = &verdict["attack"]["blows"][0];
        let last = blow["modifiers"].as_array().unwrap().last().unwrap();
        assert_eq!(blow["dice"], dice);
        assert_eq!(json!([last["label"]["en"], last["value"], last["dice"]]), json!(named));
    }
}

#[test]
fn a_figure_is_shown_with_what_lies_on_him_and_strikes_with_the_reach_that_it_gives() {
    let figures =
        [("red", "mage", [10.0, 5.0]), ("red", "bard", [14.0, 5.0]), ("blue", "man", [10.0, 8.0])];
    let mut table =
        table(&figures, json!({"areas": [{"kind": "bog", "at": [10, 5], "radius": 1}]}));
    let mage = table.ask(json!({"type": "fighters", "unit": 0}))[0].take();
    assert_eq!(each(&mage["abilities"], "/origin/from"), json!(["own", "terrain", "aura"]));
    assert_eq!(mage["reach"], 3.0);
    assert_eq!(
        table.ask(json!({"type": "options", "unit": 0}))["attack"]["blows"][0]["reach"],
        3.0
    );
}

#[test]
fn bad_going_shortens_the_lit_area_of_all_but_a_flier() {
    for (profile, north, cost) in [("man", 7.5, 3.0), ("bird", 11.0, 2.0)] {
        let bog = json!({"areas": [{"kind": "bog", "at": [10, 10], "width": 20, "depth": 8}]});
        let mut table = table(&[("red", profile, [10.0, 5.0]), ("blue", "man", [30.0, 20.0])], bog);
        let options = table.ask(json!({"type": "options", "unit": 0}));
        assert_eq!(options["movers"][0]["area"][0], json!([10.0, north]));
        let verdict = table.ask(json!({"type": "point", "stand": {"base": 0}, "at": [10, 7]}));
        assert_eq!(verdict["cost"], cost);
    }
}

#[test]
fn a_flier_pointed_at_a_wall_lands_on_it() {
    let wall = json!({"walls": [{"at": [10, 9], "width": 8, "depth": 2}]});
    let mut table = table(&[("red", "bird", [10.0, 5.0]), ("blue", "man", [30.0, 20.0])], wall);
    let verdict = table.ask(json!({"type": "point", "stand": {"base": 0}, "at": [10, 8.1]}));
    assert_eq!(verdict["to"]["at"], json!([10.0, 8.5]));
    assert_eq!(verdict["changes"]["figures"][0]["on_wall"], true);
}
