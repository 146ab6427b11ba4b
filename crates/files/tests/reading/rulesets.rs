//! Ruleset files.

use brick_files::{Rules, Start, builtin};
use brick_rules::Command;

use crate::support::*;

fn read(file: impl AsRef<[u8]>) -> Reading<Rules> {
    Rules::read(file.as_ref())
}

#[test]
fn the_stored_ruleset_opens() {
    let rules = rules();
    let (chapter, rulings) = (rules.ruleset.chapter, rules.ruleset.rulings);
    assert_eq!((chapter.cohesion, rulings.flank_picks_any, rules.plain().points), (2.5, true, 10));
    let [swordsman, slinger, voivode] = rules.profiles() else { panic!("three profiles") };
    assert_eq!((swordsman.name.name.ru.as_str(), swordsman.profile.attack), ("Мечник", 1));
    assert_eq!((slinger.name.id.as_str(), slinger.profile.speed), ("slinger", 4.0));
    assert_eq!(voivode.profile.command, Some(Command::Skill("drill".into())));
    assert_eq!(voivode.name.look, "chieftain");
}

#[test]
fn what_a_ruleset_leaves_out_is_as_built_in() {
    let mut expected = builtin().rules.clone();
    expected.ruleset.chapter.rear_bonus = 5;
    assert_eq!(read("format = 1\n[chapter]\nrear_bonus = 5"), Ok(expected));
}

#[test]
fn built_in_armies_take_the_profiles_of_the_rules_they_muster_under() {
    let rules = read("format = 1\nplain = { speed = 9 }");
    let armies = [&builtin().armies[0].1, &builtin().armies[1].1];
    let start = Start::muster(&rules.unwrap(), &builtin().scenarios[0].1, armies).unwrap();
    assert!(start.setup.profiles.iter().any(|it| it.speed == 9.0));
}

#[test]
fn a_faulty_ruleset_is_refused() {
    assert_slips(
        RULESET,
        read,
        &[
            ("[knock_back]", "[knockback]", "unknown-key", &["knock_back"]),
            ("cohesion = 2.5", "cohesoin = 3", "unknown-key", &["chapter.cohesoin", "cohesion"]),
            ("rounds = 5", "rounds = 0", "out-of-range", &["battle.rounds", "1", "100"]),
            ("rounds = 5", "rounds = 1000", "out-of-range", &["1000", " 1 ", "100"]),
            ("leader = 2", "leader = 256", "out-of-range", &["256", "255"]),
            ("actions = 2", "actions = 1.5", "not-whole", &["1.5"]),
            ("flank_picks_any = true", "flank_picks_any = 2", "wrong-type", &["true", "false"]),
            ("defence = 4", "defence = 0", "out-of-range", &["plain.defence"]),
            ("[profiles.slinger]", "[profiles.Swordsman]", "duplicate-key", &["Swordsman"]),
        ],
    );
}
