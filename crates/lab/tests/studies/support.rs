//! A skirmish with its own profiles, so that tuning the game's content changes nothing here.

use std::ops::Range;

use brick_bots::Level;
use brick_files::{Army, Rules, Scenario};
use brick_lab::{Control, Entrant, Pairing, Results, Row, Study, Workers};
use serde_json::Value;

const RULES: &str = "format = 1
battle = { rounds = 3, deployment = 3 }
plain = { speed = 4, reach = 1, dice = 1, attack = 0, defence = 4, wounds = 2, points = 10 }
[profiles]
man = { points = 10 }
twin = { points = 10 }
giant = { points = 10, dice = 4, attack = 2, wounds = 6 }";

pub fn army(profile: &str) -> Army {
    let unit = format!("{{ front = ['{profile}', '{profile}'], rear = ['{profile}'] }}");
    let file = format!("format = 1\nname = '{profile}'\nunits = [{unit}]");
    Army::read(file.as_bytes(), &Rules::read(RULES.as_bytes()).unwrap()).unwrap()
}

pub fn pairing(own: &str, other: &str) -> Pairing {
    let field =
        "format = 1\nname = 'Yard'\ntable = { width = 12, depth = 12 }\nobjectives = [[6, 6]]";
    Pairing {
        rules: Rules::read(RULES.as_bytes()).unwrap(),
        scenario: Scenario::read(field.as_bytes(), &brick_files::builtin().rules).unwrap(),
        armies: [army(own), army(other)],
        bots: [Level::Squire; 2],
    }
}

pub fn changed(pairing: &Pairing, key: &str, value: &str) -> Pairing {
    Pairing { rules: pairing.rules.with(key, value).unwrap(), ..pairing.clone() }
}

pub fn tournament(profiles: &[&str]) -> Study {
    let Pairing { rules, scenario, .. } = pairing("man", "man");
    let entrants = profiles.iter().map(|it| Entrant { army: army(it), bot: Level::Squire });
    Study::tournament(&rules, &scenario, &entrants.collect::<Vec<_>>(), 1).unwrap()
}

pub fn every_kind() -> [Study; 4] {
    let (mirror, uneven) = (pairing("man", "man"), pairing("twin", "man"));
    [
        Study::series(&uneven, 1).unwrap(),
        Study::compare(&mirror, &changed(&uneven, "profiles.twin.attack", "1"), 1).unwrap(),
        Study::sweep(&mirror, "plain.defence", &[3.0, 4.0, 5.0], 1).unwrap(),
        tournament(&["man", "twin", "giant"]),
    ]
}

pub fn run_on(threads: usize, study: &Study, seeds: Range<u64>) -> (Results, Vec<Row>) {
    let (workers, mut rows) = (Workers::new(Some(threads)).unwrap(), Vec::new());
    let results =
        study.run(seeds, &workers, &Control::default(), &mut |row| rows.push(row.clone()));
    (results.unwrap(), rows)
}

pub fn run(study: &Study, seeds: Range<u64>) -> Results {
    run_on(2, study, seeds).0
}

/// All that is saved, but for the time taken.
pub fn json(results: &Results) -> Value {
    let mut json = serde_json::to_value(results).unwrap();
    json.as_object_mut().unwrap().remove("seconds").unwrap();
    json
}
