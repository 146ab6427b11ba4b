//! The built-in content, and the lists here that must keep up with others.

use brick_files::{Start, builtin};
use brick_rules::{Flaw, MusterFlaw};
use strum::VariantNames;

use crate::support::*;

#[test]
fn the_built_in_ruleset_gives_every_setting() {
    let file = serde_json::json!(brick_files::Doc::built_in(brick_files::Kind::Ruleset)[0].1);
    for it in brick_files::settings().iter().filter(|it| it.rule.is_some()) {
        assert!(!file[it.section][it.key].is_null(), "{}.{}", it.section, it.key);
    }
}

#[test]
fn every_army_and_scenario_of_the_content_folder_is_built_in() {
    let ids = |folder| {
        let files = in_repository(folder).read_dir().unwrap().map(|it| it.unwrap().path());
        files.map(|it| it.file_stem().unwrap().to_str().unwrap().to_owned()).collect::<Vec<_>>()
    };
    let (armies, scenarios) = (ids("content/armies"), ids("content/scenarios"));
    assert_eq!(
        (armies.len(), scenarios.len()),
        (builtin().armies.len(), builtin().scenarios.len())
    );
    assert!(armies.iter().all(|id| builtin().army(id).is_some()));
    assert!(scenarios.iter().all(|id| builtin().scenario(id).is_some()));
}

#[test]
fn every_scenario_admits_its_own_army_and_the_standard_one_admits_all() {
    let content = builtin();
    for (id, scenario) in &content.scenarios {
        assert_eq!(scenario.check(content.army(&scenario.forces[0].army).unwrap()), Ok(()), "{id}");
    }
    for (id, army) in &content.armies {
        let start = Start::muster(&content.rules, content.scenario("standard").unwrap(), [army; 2]);
        assert_eq!(start.err(), None, "{id}");
    }
    assert_eq!(Start::standard().names.sides.map(|it| it.en), ["Red", "Blue"]);
}

#[test]
fn every_look_that_the_table_draws_can_be_asked_for() {
    let artwork = text_of("web/src/art/looks.ts");
    let (_, looks) = artwork.split_once("export const LOOKS").unwrap();
    let looks = looks.lines().filter_map(|line| line.strip_prefix("  ")?.split_once(": {"));
    let looks: Vec<_> = looks.map(|(look, _)| look.trim_matches('\'')).collect();
    assert!(looks.len() >= 16, "{looks:?}");
    for look in looks {
        let army = army(edited(ARMY, "speed = 4.5", &format!("look = '{look}'"))).unwrap();
        assert_eq!(army.units()[0].members().last().unwrap().name.look, look);
    }
}

#[test]
fn a_profile_that_names_no_look_gets_one_that_shows_what_he_does() {
    let text = r#"
        format = 1
        [abilities]
        wings = { gives = { flies = true } }
        mend = { deed = { does = "heal", range = 3 } }
        bolt = { deed = { does = "harm", range = 9 } }
        stone = { deed = { does = "harm", range = 20, least = 6 } }
        song = { covers = "friends", within = 5, gives = { attack = 1 } }
        [profiles]
        a = { tags = ["mounted"], abilities = ["bolt"] }
        b = { role = "monster", abilities = ["bolt", "wings"] }
        c = { abilities = ["wings"] }
        d = { abilities = ["mend"] }
        e = { abilities = ["bolt"] }
        f = { abilities = ["stone"] }
        g = { abilities = ["song"] }
        h = { role = "monster", abilities = ["bolt"] }
        i = { tags = ["king"] }
    "#;
    let rules = brick_files::Rules::read(text.as_bytes()).unwrap();
    let looks = "abcdefghi".chars().map(|key| rules.profile_named(&key.to_string()).unwrap());
    assert_eq!(
        looks.map(|it| it.name.look.as_str()).collect::<Vec<_>>().join(" "),
        "rider dragon wyrmling healer wizard catapult standard-bearer troll king"
    );
}

#[test]
fn every_flaw_has_a_message_in_both_languages() {
    let flaws = Flaw::VARIANTS.iter().chain(MusterFlaw::VARIANTS).map(|it| it.to_string());
    let misfits =
        <brick_rules::Unfit as strum::VariantArray>::VARIANTS.iter().map(brick_text::code);
    for code in flaws.filter(|it| it != "muster" && it != "misfit").chain(misfits) {
        for lang in ["en", "ru"] {
            let messages = text_of(&format!("content/locales/{lang}/files.ftl"));
            assert!(messages.contains(&format!("\nfile-{code} =")), "{code} in {lang}");
        }
    }
}
