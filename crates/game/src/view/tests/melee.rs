//! Shuffles, withdrawals and defeats as a player is shown them, and activations that end themselves.

use serde_json::{Value, json};

use super::{Table, each};

/// Four men, who each fall to one wound unless they are `tough`.
fn unit(name: &str, side: &str, [x, y, facing]: [i32; 3], profile: &str) -> Value {
    let figure = |it| json!({ "id": format!("{name}-{it}"), "profile": profile, "place": it });
    let figures = ["front-left", "front-right", "rear-left", "rear-right"].map(figure);
    json!({ "id": name, "name": name, "side": side, "figures": figures,
            "tray": { "at": [x, y], "facing": facing } })
}

/// At a real table, so that a test gives the dice. Red's Guard faces north from (18, 10).
fn melee(enemy: [i32; 3], profile: &str, rules: &str) -> Table {
    let profiles = json!({ "frail": { "wounds": 1 }, "tough": { "wounds": 3 } });
    let units =
        [unit("Guard", "red", [18, 10, 0], "tough"), unit("Wardens", "blue", enemy, profile)];
    let position = json!({ "format": 1, "profiles": profiles, "units": units }).to_string();
    let rules = format!("format = 1\n{rules}");
    Table::new(json!({ "from": { "position": position }, "rules": rules, "real_table": true }))
}

const AHEAD: [i32; 3] = [18, 12, 180];
const ON_THE_FLANK: [i32; 3] = [20, 10, 270];
const NO_SHUFFLE: &str = "[movement]\nshuffle = 0\nparting_wounds = 0";

fn step(y: f64, facing: i32) -> Value {
    json!({ "order": "move", "stand": { "tray": 0 }, "to": { "at": [18, y], "facing": facing } })
}

impl Table {
    fn give(&mut self, order: &Value, dice: &[u8], auto_end: Option<bool>) {
        let act = json!({ "order": order });
        let asked = json!({ "type": "act", "act": act, "dice": dice, "auto_end": auto_end });
        assert_eq!(self.ask(asked), Value::Null);
    }

    fn guards_options(&mut self) -> Value {
        self.ask(json!({ "type": "options", "unit": 0 }))
    }

    fn strike(&mut self, dice: &[u8], auto_end: Option<bool>) {
        let aims = each(&self.guards_options()["attack"]["blows"], "/aim");
        self.give(&json!({ "order": "attack", "unit": 0, "aims": aims }), dice, auto_end);
    }

    fn verdict_on(&mut self, order: &Value) -> Value {
        self.ask(json!({ "type": "suppose", "order": order }))
    }

    fn is_acting(&self) -> bool {
        self.0.battle.activation().is_some()
    }

    fn told(&self) -> String {
        let beats = self.welcome()["beats"].take();
        let lines = beats.as_array().unwrap().iter().map(|it| it["line"]["text"]["en"].as_str());
        lines.flatten().collect::<Vec<_>>().join(" ")
    }
}

#[test]
fn a_shuffle_is_no_withdrawal_unless_the_rules_have_none() {
    for (rules, manner, left, told, refusal) in [
        ("", "shuffle", 1, "Guard shuffle 0.5″ in the melee", "shuffle up to 1″"),
        (NO_SHUFFLE, "withdrawal", 0, "Guard withdraw 0.5″", "engaged. Moving,"),
    ] {
        let mut table = melee(AHEAD, "tough", rules);
        let verdict = table.verdict_on(&step(9.5, 0));
        assert_eq!((&verdict["manner"], &verdict["actions_left"]), (&json!(manner), &json!(left)));
        assert_eq!(verdict["parting_blow"], Value::Null);
        table.give(&step(9.5, 0), &[], None);
        assert!(table.told().contains(told), "{}", table.told());

        let mut table = melee(AHEAD, "tough", rules);
        table.strike(&[1, 1], None);
        let refused = table.verdict_on(&step(8.0, 0))["refusal"]["message"]["en"].to_string();
        assert!(refused.contains(refusal), "{refused}");
    }
}

#[test]
fn a_withdrawal_names_its_wound() {
    let verdict = melee(AHEAD, "tough", "").verdict_on(&step(8.0, 0));
    assert_eq!(verdict["manner"], "withdrawal");
    assert_eq!(verdict["parting_blow"], json!({ "figure": 0, "wounds": 1 }));
}

#[test]
fn a_flanked_unit_is_offered_the_turn_that_lets_it_strike() {
    assert_eq!(melee(AHEAD, "tough", "").guards_options()["movers"][0]["turns"], json!([]));
    let mut table = melee(ON_THE_FLANK, "tough", "");
    let mover = table.guards_options()["movers"][0].take();
    assert_eq!(mover["turns"], json!([[{ "tray": 1 }, { "at": [18.0, 10.0], "facing": 90 }]]));
    table.give(&step(10.0, 90), &[], Some(true));
    assert_eq!(table.guards_options()["attack"]["allowed"], true);
}

#[test]
fn an_attack_foretells_what_a_beaten_tray_does() {
    for (enemy, rules, rout, upshot) in [
        (AHEAD, "", json!(["gives-ground"]), json!([1, "gave-ground"])),
        ([18, 12, 0], "", json!(["outflanked"]), json!([1, "broke"])),
        (AHEAD, "[knock_back]\ntray = 20", json!(["cornered"]), json!([1, "broke"])),
        (AHEAD, "[knock_back]\ntray = 0", json!([]), Value::Null),
    ] {
        let mut table = melee(enemy, "frail", rules);
        assert_eq!(each(&table.guards_options()["attack"]["defeats"], "/rout"), rout);
        table.strike(&[6, 6], None);
        let told = table.welcome();
        let mut upshots =
            told["beats"].as_array().unwrap().iter().filter_map(|it| it.get("upshot"));
        assert_eq!(upshots.next().unwrap_or(&Value::Null), &upshot);
        assert_eq!(told["now"]["prevailed"], !upshot.is_null());
    }
}

#[test]
fn an_activation_with_nothing_left_ends_itself_only_if_asked_and_is_undone_whole() {
    let mut table = melee(AHEAD, "tough", "");
    table.strike(&[1, 1], None);
    assert!(table.is_acting());

    let mut table = melee(AHEAD, "tough", "");
    let before = table.0.battle.clone();
    table.strike(&[1, 1], Some(true));
    assert_eq!((table.is_acting(), &table.standing()["turn"]), (false, &json!("blue")));
    table.ask(json!({ "type": "undo" }));
    assert_eq!(table.0.battle, before);
}

#[test]
fn a_move_that_leaves_nothing_to_do_says_so_first() {
    let mut table = melee([18, 13, 180], "tough", "");
    assert_eq!(table.verdict_on(&step(10.5, 0))["is_last"], false);
    assert_eq!(table.verdict_on(&step(10.0, 0))["is_last"], true);
    table.give(&step(10.0, 0), &[], Some(true));
    assert!(!table.is_acting());
}

#[test]
fn a_dragged_unit_faces_a_near_enemy_if_it_can_afford_to() {
    let facing = |enemy, at: [f64; 2]| {
        let pointing = json!({ "type": "point", "stand": { "tray": 0 }, "at": at, "facing": null });
        melee(enemy, "tough", "").ask(pointing)["to"]["facing"].take()
    };
    assert_eq!(facing([25, 12, 270], [18.0, 12.0]), 90);
    assert_eq!(facing([25, 14, 270], [18.0, 14.0]), 0);
    assert_eq!(facing([30, 12, 270], [18.0, 12.0]), 0);
    assert_eq!(facing(AHEAD, [18.0, 9.5]), 0);
}

#[test]
fn a_unit_in_a_fight_is_suggested_and_one_far_from_it_is_not() {
    let suggested = |enemy| melee(enemy, "tough", "").welcome()["now"]["suggested"].take();
    assert_eq!(
        [AHEAD, ON_THE_FLANK, [30, 20, 0]].map(suggested),
        [json!(0), json!(0), Value::Null]
    );
}

#[test]
fn the_winner_keeps_his_actions() {
    let mut table = melee(AHEAD, "frail", "");
    table.strike(&[6, 6], Some(true));
    assert_eq!(table.0.battle.activation().map(|it| it.left), Some(2));
}
