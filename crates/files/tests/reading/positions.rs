//! Positions, and the terrain that they share with scenarios.

use brick_files::PositionFile;
use brick_rules::{FigureId, Rule, Side, Status, WallId};

use crate::support::*;

#[test]
fn the_stored_position_opens() {
    let file = PositionFile::read(POSITION.as_bytes(), &rules()).unwrap();
    let (battle, names) = (file.start.battle().unwrap(), &file.start.names);
    assert_eq!((battle.round(), battle.turn()), (3, Some(Side::Blue)));
    assert_eq!((names.title.en.as_str(), names.units[0].ru.as_str()), ("Приступ", "Стража"));
    assert_eq!(file.unit_ids, ["r", "b"]);
    assert_eq!(names.figures, ["r1", "r2", "x", "b1", "b2"]);
    let [r1, r2, x, b1, b2] = [0, 1, 2, 3, 4].map(|id| battle.figure(FigureId(id)));
    assert_eq!((r1.wounds, r2.wounds, x.status), (1, 2, Status::Fugitive));
    assert_eq!([r1, b1, b2].map(|it| it.spot.wall), [None, Some(WallId(0)), Some(WallId(0))]);
    assert_eq!(battle.profile(FigureId(1)).reach, 2.5);
}

#[test]
fn a_figure_faces_as_his_tray_unless_he_says_otherwise() {
    assert_eq!(
        position(edited(POSITION, ", facing = 180", "")).unwrap(),
        position(edited(POSITION, "facing = 180", "facing = 270")).unwrap(),
    );
}

#[test]
fn an_unknown_key_word_or_profile_is_refused_with_the_nearest_right_one() {
    assert_slips(
        POSITION,
        position,
        &[
            (
                "wounded = 1",
                "woundd = 1",
                "unknown-key",
                &["units[1].figures[1].woundd", "wounded"],
            ),
            ("\"rear-right\"", "\"rear-rihgt\"", "unknown-word", &["rear-rihgt", "rear-right"]),
            ("turn = \"blue\"", "turn = \"yellow\"", "unknown-word", &["red, blue"]),
            ("\"swordsman\"", "\"swordsmen\"", "unknown-profile", &["swordsmen", "swordsman"]),
            ("\"swordsman\"", "\"мечник\"", "unknown-profile", &["swordsman"]),
        ],
    );
}

#[test]
fn a_figure_has_one_id_and_one_place() {
    let place = "place = \"rear-right\"";
    assert_slips(
        POSITION,
        position,
        &[
            ("id = \"b2\"", "id = \"r1\"", "duplicate-id", &["r1", "20"]),
            ("id = \"b\"", "id = \"r\"", "duplicate-id", &["15"]),
            ("id = \"b2\", ", "", "missing-key", &["units[2].figures[2].id"]),
            (place, "place = \"front-left\"", "place-taken", &["r1", "r2"]),
            (place, "place = \"rear-left\", at = [1, 1]", "place-and-at", &["figures[2]"]),
            (place, "facing = 0", "no-place", &["figures[2]"]),
            (place, "place = \"rear-left\", abandoned = true", "abandoned-without-at", &[]),
            (place, "place = \"rear-left\", facing = 90", "facing-on-tray", &[]),
        ],
    );
    let trayless = edited(POSITION, "tray = { at = [15, 12], facing = 270 }", "");
    assert_refused(position(trayless), "no-tray", Some(30), &["b1"]);
}

#[test]
fn impossible_numbers_are_refused() {
    assert_slips(
        POSITION,
        position,
        &[
            ("facing = 270", "facing = 22.5", "not-whole", &["units[2].tray.facing", "22.5"]),
            ("reach = 2.5", "reach = -2", "out-of-range", &["profiles.spear.reach", "2", "1000"]),
            ("reach = 2.5", "reach = inf", "not-finite", &["reach"]),
            ("reach = 2.5", "reach = \"1,500\"", "ambiguous-number", &["1,500"]),
            ("reach = 2.5", "reach = \"5 cm\"", "wrong-type", &["5 cm"]),
            ("reach = 2.5", "dice = 300", "out-of-range", &["300", "1", "8"]),
            ("[25, 6]", "[nan, 6]", "not-finite", &["at[1]"]),
            ("[25, 6]", "[25,5, 6]", "wrong-type", &["[18, 12.5]"]),
            ("[25, 6]", "[25, 1e9]", "out-of-range", &["at[2]"]),
            ("wounded = 1", "wounded = 2", "out-of-range", &["wounded", "2", "1"]),
            ("round = 3", "round = 6", "out-of-range", &["6", "5"]),
            ("width = 30", "width = 0", "out-of-range", &["table.width"]),
            ("radius = 2", "radius = -1", "out-of-range", &["woods[1].radius"]),
        ],
    );
}

#[test]
fn what_could_not_stand_on_a_table_is_refused_with_the_distance() {
    assert_slips(
        POSITION,
        position,
        &[
            ("[25, 6]", "[29.75, 6]", "off-table", &["x", "0.25″"]),
            ("[25, 6]", "[15, 8.75]", "overlap", &["x", "Стража", "0.25″"]),
            ("[18, 12]", "[19, 12]", "wall-edge", &["b2"]),
        ],
    );
    let overlap = position(edited(POSITION, "[25, 6]", "[15, 9]")).unwrap_err();
    assert_eq!(overlap[0].rule, Some(Rule::R2));
}

#[test]
fn a_fifth_steady_warrior_is_refused() {
    let more: String =
        (1..4).map(|n| format!("{{ id = {n}, profile = 'spear', at = [{n}, 1] }},")).collect();
    let file = edited(POSITION, "figures = [", &format!("figures = [{more}"));
    assert_refused(position(file), "fifth-not-leader", Some(14), &["Стража", "5"]);
}

#[test]
fn every_fault_is_listed_from_the_top_down() {
    let slips = [
        ("turn", "trun"),
        ("\"rear-right\"", "\"back\""),
        ("[25, 6]", "[45, 6]"),
        ("= 180", "= 0.5"),
    ];
    let file = slips.iter().fold(POSITION.to_owned(), |file, (old, new)| edited(&file, old, new));
    let expected = [("unknown-key", 5), ("unknown-word", 21), ("off-table", 22), ("not-whole", 31)];
    assert_eq!(faults(position(file)), expected.map(|(code, line)| (code.into(), Some(line))));
}
