//! Armies, scenarios, and mustering one on the other.

use brick_files::{Army, Doc, Kind, Rules, Start, builtin};
use brick_rules::{Face, Facing, Post, Rule};

use crate::support::*;

#[test]
fn the_stored_army_opens() {
    let army = army(ARMY).unwrap();
    assert_eq!((army.name.en.as_str(), army.points()), ("Дружина Ёжика", 99));
    let [spines, pair] = army.units() else { panic!("two units") };
    assert_eq!((spines.name.ru.as_str(), pair.name.ru.as_str()), ("Колючки", "№ 2"));
    let attached = spines.attached.as_ref().unwrap();
    assert_eq!(attached.post, Post { face: Face::Left, gap: 1.5 });
    let looks: Vec<_> = spines.members().map(|it| it.name.look.as_str()).collect();
    assert_eq!(looks, ["swordsman", "swordsman", "archer", "archer", "knight"]);
}

#[test]
fn the_stored_scenario_opens() {
    let ford = scenario(SCENARIO).unwrap();
    let red = &ford.forces[0];
    assert_eq!((red.army.as_str(), red.points, red.units), ("marches", Some(100), Some(2)));
    assert_eq!((ford.field.width, ford.field.walls[0].facing), (30.0, Facing::new(90)));
    assert_eq!((ford.field.areas[0].radius, ford.field.roads[0].depth), (Some(2.5), 20.0));
    assert_eq!((ford.name.ru.as_str(), ford.field.objectives.len()), ("Брод", 1));
}

#[test]
fn an_illegal_unit_is_refused_on_the_line_at_fault() {
    let pair = "[\"voivode\", \"swordsman\"]";
    assert_slips(
        ARMY,
        army,
        &[
            (pair, "[\"voivode\"]", "too-few", &["1"]),
            ("[\"slinger\", ", "[\"slinger\", \"slinger\", ", "rank-too-wide", &["3"]),
            (pair, "['voivode']\nrear = ['slinger']", "front-rank-not-full", &[]),
            ("profile = \"hedgehog\"", "profile = \"slinger\"", "fifth-not-leader", &[]),
            ("gap = 1.5", "gap = 2.75", "leader-too-far", &["2.75″", "2.5″"]),
            ("gap = 1.5", "gap = -1", "negative", &["gap", "1"]),
            ("\"left\"", "\"top\"", "unknown-word", &["front, right, rear, left"]),
            (pair, "\"voivode\"", "wrong-type", &["units[2].front"]),
            ("\"Дружина Ёжика\"", "\" \"", "empty", &["name"]),
        ],
    );
    assert_refused(army(edited(ARMY, "\"slinger\", ", "")), "box-not-full", Some(12), &["3"]);
    assert_refused(
        army(edited(ARMY, "\"slinger\"", "\"voivode\"")),
        "two-leaders",
        Some(8),
        &["2"],
    );
}

#[test]
fn an_ability_is_a_modifier_or_a_skill() {
    let both = "command = { modifier = { attack = 1 }, skill = 'drill' }";
    assert_slips(
        ARMY,
        army,
        &[
            ("speed = 4.5", both, "modifier-and-skill", &["profiles.hedgehog.command"]),
            ("speed = 4.5", "command = {}", "no-ability", &["modifier", "skill"]),
            ("speed = 4.5", "command = { skill = 'dril' }", "unknown-ability", &["drill"]),
            ("speed = 4.5", "look = 'trol'", "unknown-word", &["troll"]),
        ],
    );
    assert_eq!(army(edited(ARMY, "speed = 4.5", both)).unwrap_err()[0].rule, Some(Rule::A3));
}

#[test]
fn an_armys_own_profile_wins_for_that_army_alone() {
    let plain = army(ARMY).unwrap();
    let cheap = army(edited(ARMY, "[profiles]", "[profiles]\nSwordsman = { points = 1 }")).unwrap();
    assert_eq!((plain.points(), cheap.points()), (99, 72));
    let start = Start::muster(&rules(), &scenario(SCENARIO).unwrap(), [&plain, &cheap]).unwrap();
    let battle = start.battle().unwrap();
    let cost = |side| {
        let figures = battle.figure_ids().filter(|&it| battle.side_of(it) == side);
        figures.map(|it| battle.profile(it).points).sum::<u16>()
    };
    assert_eq!(brick_rules::Side::BOTH.map(cost), [99, 72]);
}

#[test]
fn an_army_names_the_profile_that_the_ruleset_has_lost() {
    let renamed = Rules::read(edited(RULESET, "voivode", "voivoda").as_bytes()).unwrap();
    let under = army(ARMY).unwrap().under(&renamed);
    assert_refused(under, "unknown-profile", Some(15), &["voivode", "voivoda"]);
}

#[test]
fn sides_are_called_after_their_armies_unless_those_have_one_name() {
    let (ours, theirs) = (army(ARMY).unwrap(), army(edited(ARMY, "Ёжика", "Лиса")).unwrap());
    let sides = |blue| {
        let start = Start::muster(&rules(), &scenario(SCENARIO).unwrap(), [&ours, blue]).unwrap();
        start.names.sides.map(|it| it.ru)
    };
    assert_eq!(sides(&theirs), ["Дружина Ёжика", "Дружина Лиса"]);
    assert_eq!(sides(&ours), ["Красные", "Синие"]);
}

#[test]
fn an_army_must_keep_to_the_scenarios_limits() {
    let army = army(ARMY).unwrap();
    let muster = |old, new| {
        Start::muster(&rules(), &scenario(edited(SCENARIO, old, new)).unwrap(), [&army; 2])
    };
    assert!(muster("points = 100", "points = 99").is_ok());
    assert_refused(muster("points = 100", "points = 98"), "too-many-points", None, &["99", "98"]);
    assert_refused(muster("units = 2", "units = 1"), "too-many-units", None, &["2", "1"]);
}

#[test]
fn a_faulty_scenario_is_refused() {
    assert_slips(
        SCENARIO,
        scenario,
        &[
            ("\"marches\"", "\"marshes\"", "unknown-word", &["marches"]),
            ("[[15, 10]]", "[[15, 21]]", "out-of-range", &["objectives[1][2]", "21", "20"]),
            ("points = 100", "points = -5", "out-of-range", &["points"]),
            (", radius = 2.5", "", "missing-key", &["woods[1].radius"]),
            (
                "walls = [",
                "walls = [{ at = [14, 9], width = 2, depth = 2 }, ",
                "walls-overlap",
                &["1", "2"],
            ),
        ],
    );
}

fn standalone(kind: Kind, file: &str, rules: &Rules) -> String {
    Doc::parse(file.as_bytes()).unwrap().standalone(kind, rules).unwrap().to_toml()
}

#[test]
fn a_standalone_army_is_the_same_without_its_ruleset() {
    let file = "format = 1\nname = 'Mine'\nprofiles.hedgehog = { speed = 3 }\n[[units]]\n\
                front = ['Swordsman', 'archer']\nrear = ['hedgehog', 'hedgehog']\n\
                attached = { profile = 'captain', post = 'left' }";
    let reprofiled = "[profiles]\nswordsman = { points = 15 }\nogre = { wounds = 6 }\n\
                      archer = { name = 'Лучник', look = 'goblin', shot = { range = 9.5 } }\n\
                      captain = { role = 'hero', command = { skill = 'drill' } }";
    for changes in ["plain = { wounds = 7 }", reprofiled] {
        let mine = Rules::read(format!("format = 1\n{changes}").as_bytes()).unwrap();
        let read = |file: &str, rules| Army::read(file.as_bytes(), rules).unwrap().units().to_vec();
        let sent = standalone(Kind::Army, file, &mine);
        assert_ne!(read(file, &builtin().rules), read(file, &mine));
        assert_eq!(read(&sent, &builtin().rules), read(file, &mine));
        assert!(!sent.contains("ogre"), "{sent}");
    }
}

#[test]
fn a_standalone_file_carries_only_profiles_that_differ() {
    let file = "format = 1\nname = 'Mine'\nunits = [{ front = ['swordsman', 'nobody'] }]";
    let mine = Rules::read(b"format = 1\nbattle = { rounds = 3 }").unwrap();
    let sent = standalone(Kind::Army, file, &mine);
    assert!(!sent.contains("profiles") && sent.contains("nobody"), "{sent}");
}

#[test]
fn a_standalone_position_is_the_same_without_its_ruleset() {
    let sent = standalone(Kind::Position, POSITION, &rules());
    let opened = Start::read_position(sent.as_bytes(), &builtin().rules).unwrap();
    let meant = position(POSITION).unwrap();
    assert_eq!((opened.setup.profiles, opened.names), (meant.setup.profiles, meant.names));
}

#[test]
fn an_army_must_have_room_on_the_side_that_it_takes() {
    let rules = &brick_files::builtin().rules;
    let host = |units| {
        let unit = "[[units]]\nfront = ['swordsman', 'swordsman']\n".repeat(units);
        let file = format!("format = 1\nname = 'Host'\n{unit}");
        brick_files::Army::read(file.as_bytes(), rules).unwrap()
    };
    let lane = |terrain| {
        scenario(format!(
            "format = 1\nname = 'Lane'\ntable = {{ width = 12, depth = 14 }}\n{terrain}"
        ))
        .unwrap()
    };
    let (open, walled) = (lane(""), lane("walls = [{ at = [6, 10.5], width = 12, depth = 2 }]"));
    assert_eq!(open.check_room(&host(12), &rules.ruleset), Ok(()));
    let crowded = Start::muster(rules, &open, [&host(14); 2]);
    assert_refused(crowded, "no-room-to-deploy", None, &["14", "12"]);
    assert!(Start::muster(rules, &walled, [&host(12), &host(6)]).is_ok());
    let refused = walled.check_room(&host(7), &rules.ruleset).unwrap_err();
    assert!(refused[0].message.en.ends_with("only 6 on blue’s side."), "{refused:?}");
}
