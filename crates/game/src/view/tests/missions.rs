//! What a player is shown of a mission.

use serde_json::{Value, json};

use super::{Table, each};

const ARMY: &str = "format = 1\nname = 'A'\n[[units]]\nfront = ['swordsman', 'swordsman']";
/// Red's second unit is unit 1, and blue's only one is unit 2.
const SCENARIO: &str = r#"
format = 1
name = "Ford"
rounds = 2
[red]
zones = [{ at = [5, 5], width = 6, depth = 6 }, { at = [30, 5], width = 6, depth = 6 }]
troops = [{ front = ["archer", "archer"], round = 1, zone = { at = [18, 10], width = 4, depth = 4 } }]
goals = [{ kind = "break-through", name = "Ford", zone = { at = [18, 10], width = 4, depth = 4 }, wins = true }]
"#;

fn mission() -> Table {
    let army = json!({"file": ARMY});
    Table::new(
        json!({"from": {"muster": {"scenario": {"file": SCENARIO}, "armies": [army, army]}}}),
    )
}

fn point(table: &mut Table, unit: u8, at: [u8; 2]) -> Value {
    table.ask(json!({"type": "point", "stand": {"tray": unit}, "at": at}))
}

fn deploy(table: &mut Table, unit: u8, at: [u8; 2]) {
    let order = point(table, unit, at)["order"].take();
    table.ask(json!({"type": "order", "order": order}));
}

#[test]
fn a_held_tray_keeps_to_the_nearest_of_its_zones() {
    let mut table = mission();
    assert_eq!(point(&mut table, 0, [12, 20])["order"]["to"]["at"], json!([7.0, 7.0]));
    assert_eq!(point(&mut table, 0, [25, 5])["order"]["to"]["at"], json!([28.0, 5.0]));
    let entrances = table.welcome()["brief"]["mission"]["entrances"].take();
    assert_eq!(each(&entrances, "/round"), json!([0, 1, 0]));
    assert_eq!(each(&entrances, "/zones/0/at"), json!([[5.0, 5.0], [18.0, 10.0], [18.0, 22.0]]));
}

#[test]
fn a_reinforcement_is_pointed_into_its_zone_and_the_goal_that_it_meets_is_named() {
    let mut table = mission();
    deploy(&mut table, 0, [5, 5]);
    deploy(&mut table, 2, [5, 22]);
    assert_eq!(table.standing()["goals"][0]["en"], "Ford: 0 of 1 there");
    while table.0.battle.turn().is_some() {
        let unit = table.0.battle.ready_units().next().unwrap().0;
        let spot = table.ask(json!({"type": "options", "unit": unit}))["deployment"].take();
        assert_eq!(spot.is_null(), unit != 1);
        if unit == 1 {
            deploy(&mut table, 1, [0, 0]);
        } else {
            table.ask(json!({"type": "order", "order": {"order": "end-activation", "unit": unit}}));
        }
    }
    assert_eq!(table.standing()["goals"][0]["en"], "Ford: done");
    assert_eq!(
        table.ask(json!({"type": "summary"}))["deciders"],
        json!([{"goal": 0, "met": true}])
    );
}

#[test]
fn in_a_rematch_of_a_mission_the_armies_keep_their_sides() {
    let table = mission();
    assert_eq!(table.0.rematch().unwrap().record.setup, table.0.record.setup);
}
