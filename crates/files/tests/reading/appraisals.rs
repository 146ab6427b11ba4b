//! Armies that are still being built.

use brick_files::{Appraisal, Scenario, builtin};
use brick_text::Problem;

const FAULTY: &str = "format = 1
name = 'Levy'
profiles.Swordsman = { points = 7 }
units = [
  { front = ['swordsman', ' SPEARMAN '] },
  { front = ['swordsman'], attached = { profile = 'swordsman', post = 'left' } },
  { front = ['swordsman', 'dragon'] },
]";

fn appraise(file: &str) -> Appraisal {
    Appraisal::of(file.as_bytes(), &builtin().rules).unwrap()
}

fn codes(problems: &[Problem]) -> Vec<&str> {
    problems.iter().map(|it| it.code.as_str()).collect()
}

#[test]
fn each_fault_is_listed_under_its_unit_and_known_figures_are_still_counted() {
    let found = appraise(FAULTY);
    let faults: Vec<_> = found.units.iter().map(|it| codes(&it.problems)).collect();
    assert_eq!(faults, [&[][..], &["fifth-not-leader", "box-not-full"], &["unknown-profile"]]);
    assert_eq!(found.problems, []);
    assert_eq!([found.units[1].points(), found.units[2].points()], [14, 7]);
}

#[test]
fn an_armys_own_profile_hides_the_rulesets() {
    let found = appraise(FAULTY);
    assert_eq!(found.profiles.len(), builtin().rules.profiles().len());
    assert_eq!(found.profiles[0].profile.points, 7);
}

#[test]
fn a_scenarios_limits_bind_an_army_that_is_not_yet_legal() {
    let small =
        Scenario::read(b"format = 1\nname = 'Duel'\npoints = 20\nunits = 2", &builtin().rules)
            .unwrap();
    assert_eq!(codes(&appraise(FAULTY).exceeded(&small)), ["too-many-points", "too-many-units"]);
}

#[test]
fn an_army_with_no_units_still_has_profiles_to_choose_from() {
    let found = appraise("format = 1\nname = 'Levy'\nunits = []");
    assert_eq!((found.problems.len(), found.profiles.is_empty()), (1, false));
}
