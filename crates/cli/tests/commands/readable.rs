//! `judge` and `army check` beyond the worked cases, and the form of refusals.

use serde_json::json;

use crate::support::*;

const AMBUSH: &str = r#"
format = 1
woods = [{ at = [10, 18], radius = 2 }]

[profiles]
axe = { name = { en = "Axe", ru = "Секира" }, attack = -1, dice = 2 }
bow = { shot = { range = 9 } }
foot = { defence = 5 }

[[units]]
id = "r"
side = "red"
figures = [{ id = "a", profile = "axe", at = [20, 10] }]

[[units]]
id = "s"
side = "red"
figures = [{ id = "s1", profile = "bow", at = [10, 10] }]

[[units]]
id = "b"
side = "blue"
figures = [{ id = "b1", profile = "foot", at = [20, 11] }]

[[units]]
id = "c"
side = "blue"
figures = [{ id = "c1", profile = "foot", at = [10, 18], facing = 90 }]
"#;

const RULES: &str = "format = 1
chapter = { rear_bonus = 2 }
shooting = { cover = -1 }
plain = { attack = 0, wounds = 2, points = 10 }";

#[test]
fn judge_gives_what_each_blow_needs_and_why() {
    let (position, rules) = (Scratch::of(AMBUSH), Scratch::of(RULES));
    let args = ["judge", position.path(), "--rules", rules.path()];
    let answer = json(&args).1;
    let modifiers = json!([{ "reason": "weapon", "value": -1 }, { "reason": "rear", "value": 2 }]);
    let (strike, shot) = (&answer["strikes"][0], &answer["shots"][0]);
    assert_eq!((&strike["needs"], &strike["modifiers"]), (&json!(4), &modifiers));
    assert_eq!(
        json!([shot["target"], shot["arc"], shot["bonus"], shot["needs"]]),
        json!(["c1", "flank", 0, 6])
    );
    assert_has(
        &page(&args, "en"),
        &["a (Axe) b1 (foot) rear 2 4+ 75.0% 25.0% defence 5;", "+2 rear (A11)"],
    );
    assert_has(
        &page(&args, "ru"),
        &["a (Секира) b1 (foot) тыл 2 4+ 75,0% 25,0%", "−1 укрытие (H9)"],
    );
}

const SIEGE: &str = r#"
format = 1
areas = [{ kind = "gate", at = [5, 12], width = 4, depth = 1 }]
terrain.gate = { name = "Gate", look = "gate", wounds = 4 }

[abilities]
lunge = { name = "Lunge", gives = { reach = 2 } }
frenzy = { name = "Frenzy", gives = { attack = 1, dice = 2 } }
hide = { name = "Thick hide", gives = { defence = 1 } }
batter = { name = "Batter", deed = { does = "break", range = 2, dice = 2, needs = 4 } }
blast = { name = "Blast", deed = { does = "harm", range = 20, radius = 2, indirect = true } }

[profiles]
axe = { abilities = ["lunge", "frenzy"] }
ram = { abilities = ["batter", "blast"] }
foot = { abilities = ["hide"] }

[[units]]
id = "r"
side = "red"
figures = [{ id = "a", profile = "axe", at = [20, 10] }]

[[units]]
id = "s"
side = "red"
figures = [{ id = "s1", profile = "ram", at = [5, 10], facing = 90 }]

[[units]]
id = "b"
side = "blue"
figures = [{ id = "b1", profile = "foot", at = [20, 11.9], facing = 180 }]
"#;

#[test]
fn judge_names_abilities_and_lists_deeds() {
    let position = Scratch::of(SIEGE);
    let args = ["judge", position.path()];
    let deeds = json(&args).1["deeds"].clone();
    let name = json!({ "en": "Batter", "ru": "Batter" });
    let batter = json!({
        "figure": "s1", "ability": "batter", "name": name, "does": "break", "area": 0, "dice": 2, "needs": 4
    });
    assert_eq!((&deeds[0], deeds.as_array().unwrap().len()), (&batter, 2));
    let hit = [0, 1].map(|index| &deeds[1]["blows"][index]["target"]);
    assert_eq!(json!([deeds[1]["target"], hit]), json!(["b1", ["b1", "a"]]));
    assert_has(
        &page(&args, "en"),
        &[
            "Frenzy: +1 and +2 dice (H17), the target’s Thick hide: −1 (H17), Lunge (H17)",
            "s1 (ram) Batter Gate at (5, 12) 2 4+ 75.0%",
            "also hits a (axe) 1 4+ 50.0%",
        ],
    );
    assert_has(&page(&args, "ru"), &["Frenzy: +1 и +2 кубика (H17)", "Особые действия"]);
}

#[test]
fn another_ruleset_changes_the_verdict() {
    let rules = Scratch::of("format = 1\nchapter = { cohesion = 4 }");
    let args = ["army", "check", "armies/refused-leader-too-far.toml", "--rules", rules.path()];
    assert_eq!((json(&args[..3]).0, json(&args).0), (1, 0));
}

#[test]
fn an_army_is_checked_against_a_scenario_only_when_one_is_named() {
    let (status, answer) = json(&["army", "check", "crown", "--scenario", "standard"]);
    let points = brick_files::builtin().army("crown").unwrap().points();
    assert_eq!((status, &answer["name"], &answer["points"]), (0, &json!("Crown"), &json!(points)));
    let small = Scratch::of("format = 1\nname = 'Duel'\npoints = 20\nunits = 1");
    let (status, answer) = json(&["army", "check", "crown", "--scenario", small.path()]);
    let codes = [0, 1].map(|index| answer["errors"][index]["code"].as_str().unwrap());
    assert_eq!((status, codes), (1, ["too-many-points", "too-many-units"]));
}

#[test]
fn an_armys_abilities_are_listed_once_for_each_profile() {
    let army = Scratch::of(
        "format = 1\nname = 'A'\nabilities.gore.gives.dice = 1\nprofiles.ox.abilities = ['gore']\n\
         units = [{ front = ['ox', 'ox'] }]",
    );
    let page = page(&["army", "check", army.path()], "en");
    assert_eq!(page.matches("gore: +1 die in melee").count(), 1, "{page}");
}

#[test]
fn an_army_is_listed_by_rank() {
    let args = ["army", "check", "armies/commander-in-front.toml"];
    assert_has(
        &page(&args, "en"),
        &["sword, sword sword, sword chief, 3″ in front", "+1 in melee"],
    );
    assert_has(&page(&args, "ru"), &["chief, спереди в 3″", "Все отряды собраны по правилам."]);
}

#[test]
fn a_name_cannot_give_orders_to_the_terminal() {
    let army = Scratch::of(
        "format = 1\nname = \"A\\u001b[2J\"\nunits = [{ front = ['archer', 'archer'] }]",
    );
    assert_has(&page(&["army", "check", army.path()], "en"), &["A\u{fffd}[2J"]);
    assert_eq!(json(&["army", "check", army.path()]).1["name"], "A\u{1b}[2J");
}

#[test]
fn a_refusal_names_the_file_the_line_and_the_rule() {
    let file = "armies/refused-leader-too-far.toml";
    let Run { status, out, err } = run(&["army", "check", file, "--lang", "ru"]);
    assert_eq!((status, out.as_str()), (1, ""));
    assert_has(&err, &[&format!("{file}:13: ошибка: "), "3,5″", "(A6, правило автора)"]);
    let error = &json(&["army", "check", file]).1["errors"][0];
    assert_eq!(json!([error["file"], error["line"], error["rule"]]), json!([file, 13, "A6"]));
    assert_has(error["message"].as_str().unwrap(), &["3.5″"]);
}

#[test]
fn a_file_that_cannot_be_read_is_refused() {
    let mut cases = vec![
        (vec!["judge", "missing.toml"], "no-such-file"),
        (vec!["replay", "armies"], "not-a-file"),
        (vec!["army", "check", "crwon"], "unknown-army"),
        (vec!["simulate", "--scenario", "siege"], "unknown-scenario"),
    ];
    cases.extend(cfg!(unix).then(|| (vec!["judge", "/dev/zero"], "too-large")));
    for (args, code) in cases {
        let (status, answer) = json(&args);
        assert_eq!((status, &answer["errors"][0]["code"]), (1, &json!(code)));
        assert_eq!(answer["errors"][0]["file"], *args.last().unwrap());
    }
}
