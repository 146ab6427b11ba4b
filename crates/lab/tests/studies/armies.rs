//! Fair costs and the army search, on profiles whose worth is known.

use brick_bots::Level;
use brick_files::{Army, Rules, Scenario};
use brick_lab::{Champion, Control, Costs, Proving, Search, Workers};

const PROFILES: &str = "[profiles]
man = { points = 10 }
twin = { points = 10 }
brute = { points = 10, dice = 2, wounds = 4 }
chief = { points = 20, role = 'commander' }
dragon = { points = 999 }";

fn proving(profiles: &str, limits: &str) -> Proving {
    let rules = format!(
        "format = 1
        battle = {{ rounds = 3, deployment = 3, underdog_first = false }}
        knock_back = {{ distance = 2, most = 4, tray = 0 }}
        victory = {{ from_round = 2, objective = 2, last_round = 0 }}
        plain = {{ speed = 4, reach = 1, dice = 1, attack = 0, defence = 4, wounds = 2, points = 10 }}
        {profiles}"
    );
    let field = format!(
        "format = 1\nname = 'Yard'\ntable = {{ width = 12, depth = 12 }}\nobjectives = [[6, 6]]\n{limits}"
    );
    let rules = Rules::read(rules.as_bytes()).unwrap();
    Proving {
        rules,
        scenario: Scenario::read(field.as_bytes(), &brick_files::builtin().rules).unwrap(),
        bot: Level::Squire,
        seed: 1,
    }
}

fn small(profiles: &str) -> Proving {
    proving(profiles, "points = 60\nunits = 2")
}

fn workers(threads: usize) -> Workers {
    Workers::new(Some(threads)).unwrap()
}

fn costs(games: u64, threads: usize) -> Costs {
    small(PROFILES).costs(games, &workers(threads), &Control::default()).unwrap()
}

fn search(proving: Proving, units: &str, games: u64) -> Search {
    let file = format!("format = 1\nname = 'Men'\nunits = [{units}]");
    let opponents = vec![Army::read(file.as_bytes(), &proving.rules).unwrap()];
    Search { profiles: proving.rules.profiles().to_vec(), proving, opponents, games }
}

const THREES: &str =
    "{ front = ['man', 'man'], rear = ['man'] }, { front = ['man', 'man'], rear = ['man'] }";

fn found(search: &Search, threads: usize) -> Champion {
    search.run(&workers(threads), &Control::default()).unwrap()
}

#[test]
fn a_planted_underpriced_profile_is_found_and_twins_cost_the_same() {
    let costs = costs(900, 2);
    let [man, twin, brute, chief] = [0, 1, 2, 3].map(|it| costs.profiles[it].fair.unwrap());
    assert!(brute.low > 12.0 && brute.low > 1.5 * man.high, "{brute:?} {man:?}");
    assert!(man.low < twin.high && twin.low < man.high, "{man:?} {twin:?}");
    assert!(chief.high < 20.0, "{chief:?}");
    assert_eq!((costs.profiles[4].fielded, costs.profiles[4].fair), (0, None));
}

#[test]
fn the_formula_learns_that_might_is_worth_paying_for() {
    let proving = small("[profiles]\nman = { points = 10 }");
    let formula = proving.formula(4000, &workers(2), &Control::default()).unwrap();
    let weight = |term| formula.weights.iter().find(|it| it.0 == term).unwrap().1;
    assert!(weight("might").is_some_and(|it| it.low > 0.0), "{formula:?}");
    assert_eq!(weight("monster"), None);
}

#[test]
fn a_planted_broken_profile_is_exploited() {
    let best = found(&search(small(PROFILES), THREES, 600), 2);
    let men = best.army.units().iter().flat_map(|unit| unit.members());
    assert!(men.filter(|it| it.name.id == "brute").count() >= 5, "{}", best.file);
    assert!(best.is_new && best.score.unwrap().low > 0.8, "{:?}", best.score);
}

#[test]
fn where_nothing_is_stronger_the_confirmed_score_is_even() {
    let proving = proving("[profiles]\nman = {}\ntwin = {}", "points = 20\nunits = 1");
    let best = found(&search(proving, "{ front = ['man', 'man'] }", 2000), 2);
    let score = best.score.unwrap();
    assert!(score.low < 0.5 && 0.5 < score.high && best.fresh_games == 200, "{score:?}");
}

#[test]
fn a_search_that_ends_with_an_opponent_says_so() {
    let proving = proving("[profiles]\nman = {}", "points = 20\nunits = 1");
    let best = found(&search(proving, "{ front = ['man', 'man'] }", 10), 1);
    assert_eq!((best.is_new, best.army.name.en.as_str()), (false, "Men"));
}

#[test]
fn threads_change_nothing() {
    assert_eq!(costs(60, 1), costs(60, 2));
    let search = search(small(PROFILES), THREES, 100);
    assert_eq!(found(&search, 1), found(&search, 2));
}

#[test]
fn a_cancelled_search_keeps_an_army_and_claims_no_score() {
    let (search, control) = (search(small(PROFILES), THREES, 200_000), Control::default());
    let best = std::thread::scope(|scope| {
        let running = scope.spawn(|| search.run(&workers(1), &control).unwrap());
        // The first generation is 528 battles.
        while control.progress().played < 600 && !running.is_finished() {
            std::thread::sleep(std::time::Duration::from_millis(1));
        }
        control.cancel();
        running.join().unwrap()
    });
    assert!(best.games >= 600 && (best.fresh_games, best.score) == (0, None), "{best:?}");
    assert!(best.file.contains("brute"), "{}", best.file);
}

#[test]
fn limits_that_admit_no_army_are_refused() {
    let leaders = "[profiles]\nchief = { role = 'commander' }";
    for (profiles, limits) in [(PROFILES, "points = 19"), (PROFILES, "units = 0"), (leaders, "")] {
        let refused = proving(profiles, limits).costs(1, &workers(1), &Control::default());
        assert_eq!(refused.unwrap_err().code, "no-legal-army");
    }
}

#[test]
fn made_up_armies_have_room_to_deploy() {
    let mut narrow = proving("[profiles]\nman = { points = 10 }", "points = 1000\nunits = 20");
    narrow.scenario.field = brick_rules::Field::open(4.0, 12.0);
    let costs = narrow.costs(10, &workers(1), &Control::default()).unwrap();
    // Two trays of four for each side of each battle.
    assert!((1..=10 * 2 * 8).contains(&costs.profiles[0].fielded), "{costs:?}");
}
