//! Abilities, terrain and missions in files.

use brick_files::{Army, Doc, Kind, Rules, Scenario, Start, builtin, lore_numbers, suggested_cost};
use brick_files::{SheetFormat, export_profiles};
use brick_rules::{Arrival, Side, UnitId};
use brick_text::{Lang, Problem};

use crate::support::*;

fn ruleset(body: &str) -> Result<Rules, Vec<Problem>> {
    Rules::read(format!("format = 1\n{body}").as_bytes())
}

fn example() -> Rules {
    Rules::read(text_of("examples/edition/ruleset.toml").as_bytes()).unwrap()
}

fn pair(abilities: &str, rules: &Rules) -> Army {
    let file = format!(
        "format = 1\nname = 'Pair'\nunits = [{{ front = ['bard', 'bard'] }}]
        profiles.bard = {{ abilities = ['song'], points = 1 }}\n{abilities}"
    );
    Army::read(file.as_bytes(), rules).unwrap()
}

fn mission(body: &str) -> Result<Scenario, Vec<Problem>> {
    Scenario::read(format!("format = 1\nname = 'M'\n{body}").as_bytes(), &builtin().rules)
}

#[test]
fn keys_and_tags_match_however_they_are_spelt_and_one_value_is_a_list() {
    let clean =
        "abilities.set-pikes = { name = 'P', when = { foe = ['war-horse'], arc = ['front'] } }
        profiles.a = { abilities = ['set-pikes'], tags = ['war-horse', 'big'] }";
    let loose =
        "Abilities.'Set Pikes' = { name = 'P', when = { FOE = 'War horse', arc = ' Front' } }
        profiles.a = { abilities = 'set_pikes', tags = 'WAR_HORSE, big' }";
    assert_eq!(ruleset(loose), Ok(ruleset(clean).unwrap()));
}

#[test]
fn a_faulty_entry_is_refused_once_with_its_place_and_cause() {
    for (entry, code, words) in [
        (
            "abilities.a = { gives = { atack = 1 } }",
            "unknown-key",
            &["abilities.a.gives.atack", "attack"][..],
        ),
        (
            "abilities.a = { gives = { attack = 11 } }",
            "out-of-range",
            &["abilities.a.gives.attack"],
        ),
        ("abilities.a = { covers = 'friends' }", "key-needed", &["within"]),
        ("abilities.a = { when = { on = 'wod' } }", "unknown-terrain", &["when.on", "wood"]),
        (
            "abilities.a = { when = { arc = 'rear' }, gives = { speed = 1 } }",
            "condition-unfit",
            &["speed"],
        ),
        (
            "abilities.a.deed = { does = 'heal', range = 3, radius = 2 }",
            "key-unfit",
            &["deed.radius"],
        ),
        ("abilities.a.deed = { does = 'bless', range = 3 }", "key-needed", &["grants"]),
        (
            "abilities.a.deed = { does = 'curse', range = 3, grants = 'a' }",
            "spell-in-spell",
            &["grants"],
        ),
        ("terrain.a = { abilities = ['Муштра'] }", "unknown-ability", &["drill"]),
        ("profiles.a = { base = 2 }", "large-not-leader", &["profiles.a.base"]),
    ] {
        assert_refused(ruleset(entry), code, Some(2), words);
        assert_eq!(ruleset(entry).unwrap_err().len(), 1, "{entry}");
    }
}

#[test]
fn a_skill_may_not_be_redefined_to_reach_past_its_unit() {
    let aura = "abilities.drill = { covers = 'friends', within = 3 }";
    assert_eq!(ruleset(aura).unwrap_err()[0].code, "covers-unfit");
    let file =
        format!("format = 1\nname = 'A'\n{aura}\nunits = [{{ front = ['sergeant', 'archer'] }}]");
    assert_refused(
        Army::read(file.as_bytes(), &builtin().rules),
        "covers-unfit",
        Some(4),
        &["front[1]"],
    );
}

#[test]
fn two_armies_that_mean_different_things_by_one_key_each_keep_their_own() {
    let (rules, field) = (&builtin().rules, mission("").unwrap());
    let song = |attack| pair(&format!("abilities.song.gives.attack = {attack}"), rules);
    let given = |armies: [&Army; 2]| {
        let setup = Start::muster(rules, &field, armies).unwrap().setup;
        let attack =
            |it: &brick_rules::Profile| setup.lore.abilities[&it.abilities[0]].gives.attack;
        (setup.profiles.iter().map(attack).collect::<Vec<_>>(), setup.lore.abilities.len())
    };
    assert_eq!(given([&song(1), &song(2)]), (vec![1, 2], 2));
    assert_eq!(given([&song(1), &song(1)]), (vec![1], 1));
}

#[test]
fn an_army_cannot_change_the_tables_terrain() {
    let (rules, field) =
        (&builtin().rules, mission("woods = [{ at = [9, 9], radius = 2 }]").unwrap());
    let cheat = pair("abilities.song.when.on = 'wood'\nterrain.wood.impassable = true", rules);
    let setup = Start::muster(rules, &field, [&cheat; 2]).unwrap().setup;
    assert_eq!(setup.lore.terrain["wood"], rules.lore().terrain["wood"]);
}

#[test]
fn each_side_has_its_own_limits_and_given_troops_are_outside_them() {
    let scenario = mission(
        "points = 2\nblue.points = 1\nred.troops = [{ front = ['troll', 'troll'], round = 3 }]",
    );
    let (scenario, rules) = (scenario.unwrap(), &builtin().rules);
    let army = pair("abilities.song = {}", rules);
    assert_eq!(Side::BOTH.map(|it| scenario.check_for(it, &army).is_ok()), [true, false]);
    let (setup, _) = scenario.setup(&rules.ruleset, [army.units(); 2]);
    assert_eq!(setup.mission.arrivals, [Arrival { unit: UnitId(1), round: 3, zone: None }]);
}

#[test]
fn a_faulty_mission_is_refused_with_its_place_and_cause() {
    for (line, code, words) in [
        ("red.goals = [{ kind = 'hold' }]", "key-needed", &["red.goals[1]", "zone"][..]),
        ("red.goals = [{ kind = 'slai' }]", "unknown-word", &["slay"]),
        ("red.goals = [{ kind = 'survive', round = 99 }]", "out-of-range", &["round", "99"]),
        (
            "blue.zones = [{ at = [50, 2], width = 4, depth = 4 }]",
            "out-of-range",
            &["blue.zones[1].at"],
        ),
        ("blue.troops = [{ front = ['troll'] }]", "too-few", &["2"]),
        ("areas = [{ kind = 'wood', at = [5, 5], width = 3 }]", "key-needed", &["depth"]),
        ("areas = [{ kind = 'woods', at = [5, 5], radius = 3 }]", "unknown-terrain", &["wood"]),
    ] {
        assert_refused(mission(line), code, Some(3), words);
    }
}

#[test]
fn a_goal_about_figures_that_nobody_brought_is_refused() {
    let scenario = mission("red.goals = [{ kind = 'slay', who = 'king' }]").unwrap();
    let start = Start::muster(&builtin().rules, &scenario, [builtin().army("crown").unwrap(); 2]);
    assert_refused(start, "goal-without-figures", Some(3), &["king"]);
}

#[test]
fn a_standalone_file_means_the_same_under_the_default_rules() {
    let (own, usual) = (example(), &builtin().rules);
    let alone = |kind, path: &str| {
        let doc = Doc::parse(text_of(&format!("examples/edition/{path}.toml")).as_bytes()).unwrap();
        [doc.to_toml(), doc.standalone(kind, &own).unwrap().to_toml()].map(String::into_bytes)
    };
    let [bare, whole] = alone(Kind::Army, "armies/brood");
    assert_eq!(
        Army::read(&whole, usual).unwrap().units(),
        Army::read(&bare, &own).unwrap().units()
    );
    let file = "format = 1\nname = 'M'\nareas = [{ kind = 'river', at = [9, 9], radius = 2 }]
        red = { troops = [{ front = ['king', 'rider'] }], goals = [{ kind = 'survive', who = 'king' }] }";
    let whole = Doc::parse(file.as_bytes()).unwrap().standalone(Kind::Scenario, &own).unwrap();
    assert_eq!(
        Scenario::read(whole.to_toml().as_bytes(), usual),
        Scenario::read(file.as_bytes(), &own)
    );
}

#[test]
fn abilities_and_tags_survive_a_spreadsheet_and_are_typed_by_name() {
    let rules = example();
    let imported = |table: &[u8]| {
        let import = brick_files::Import::read(table, &rules, &Default::default()).unwrap();
        import.profiles.into_iter().map(|it| it.after).collect::<Vec<_>>()
    };
    for lang in Lang::BOTH {
        assert_eq!(
            imported(&export_profiles(&rules, SheetFormat::Csv, lang).unwrap()),
            rules.profiles()
        );
    }
    let typed =
        imported("Имя;Способности;Метки\nУлан;натиск, Set pikes;mounted\nЛекарь;нет;".as_bytes());
    assert_eq!(typed[0].profile.abilities, ["charge", "set-pikes"]);
    assert_eq!((typed[1].profile.abilities.len(), typed[1].profile.tags.len()), (0, 1));
}

#[test]
fn every_number_that_the_lab_lists_can_be_set_and_changes_nothing_else() {
    let rules = example();
    let before = lore_numbers(rules.lore());
    assert!(before.len() > 30);
    for (index, it) in before.iter().enumerate() {
        let value = if it.value == -1.0 { -2.0 } else { it.value + 1.0 };
        let changed = rules.with(&format!("{}.{}", it.entry, it.key), &value.to_string()).unwrap();
        let mut expected = before.clone();
        expected[index].value = value;
        assert_eq!(lore_numbers(changed.lore()), expected);
    }
    let wood =
        &builtin().rules.with("terrain.wood.going", "2").unwrap().lore().terrain["wood"].clone();
    assert!(wood.cover && wood.going == 2.0);
    assert_refused(
        rules.with("abilities.chrge.gives.attack", "1"),
        "unknown-setting",
        None,
        &["charge"],
    );
}

#[test]
fn the_suggested_cost_rises_with_a_gift_and_with_how_often_it_holds() {
    let cost = |ability: &str| {
        let body = format!(
            "plain.points = 100\nabilities.a = {{ {ability} }}\nabilities.b.gives.defence = 2
            profiles.man.abilities = ['a']"
        );
        let rules = ruleset(&body).unwrap();
        suggested_cost(&rules.profiles()[0].profile, rules.plain(), rules.lore())
    };
    let rising = [
        "gives.attack = -1",
        "text = 'Words alone'",
        "gives.attack = 1, when.arc = 'rear'",
        "gives.attack = 1, when.charged = true",
        "gives.attack = 1",
        "gives.attack = 1, covers = 'friends', within = 12",
    ];
    assert!(rising.map(cost).is_sorted_by(|a, b| a < b), "{:?}", rising.map(cost));
    for deed in ["'harm'", "'heal'", "'bless', grants = 'b'"] {
        let costs = [1, 3].map(|uses| {
            cost(&format!("deed = {{ does = {deed}, range = 12, dice = 2, uses = {uses} }}"))
        });
        assert!(100 < costs[0] && costs[0] < costs[1], "{deed}: {costs:?}");
    }
}
