//! The motives of deeds and goals, and advice that comes to them.

use brick_bots::advice::{Course, Motive, Motive::*};
use brick_bots::best_aims;
use brick_rules::Side::{Blue, Red};
use brick_rules::{AreaId, Attempt, Battle, BlowKind, FigureId, Goal, GoalKind, Order, Target};

use crate::lore::*;
use crate::table::*;

fn motives(battle: &Battle, orders: &[Order]) -> Vec<Motive> {
    Course::new(battle, orders).unwrap().motives()
}

/// Of our first man's deed.
fn of_deed(battle: &Battle, key: &str, target: Target) -> Vec<Motive> {
    let ability = battle.lore().id_of(key).unwrap();
    motives(battle, &[Order::Deed(Attempt { figure: FigureId(0), ability, target })])
}

#[test]
fn a_hint_ends_with_its_deed_and_says_what_that_may_do() {
    let ours = unit("red", [18, 4, 0], &["salve", "chief place = 'front-right', wounded = 1"]);
    let hint =
        Course::advised(&with_lore("round = 6", &[], &[ours, pair("blue", [18, 9, 180])])).unwrap();
    assert_eq!(hint.attempt().unwrap().target, Target::Figure(FigureId(1)));
    let Heals { chance, .. } = hint.motives()[0] else { panic!("{:?}", hint.motives()) };
    assert!((chance - 8.0 / 9.0).abs() < 1e-9);
}

#[test]
fn a_blast_counts_enemies_for_it_and_friends_against_it() {
    let units = [
        unit("red", [18, 4, 0], &["burst", "man"]),
        unit("red", [18, 14, 180], &["man"]),
        unit("blue", [18, 12, 0], &["man"]),
    ];
    let found = of_deed(&with_lore("", &[], &units), "burst", Target::Figure(FigureId(3)));
    let odds = Attacks { kind: BlowKind::Deed, chance: 0.5, expected: 0.5 };
    assert_eq!(found, [odds, Endangers { figure: FigureId(2), chance: 0.5 }]);
}

#[test]
fn spells_and_work_on_gates_have_their_chances() {
    let (area, at) = (AreaId(0), |man| {
        with_lore(DOOR, &[], &[unit("red", [18, 10, 0], &[man, "man"]), far_enemy()])
    });
    assert_eq!(
        of_deed(&at("key"), "key", Target::Area(area)),
        [Opens { area, open: true, chance: 1.0 }]
    );
    let found = of_deed(&at("ram"), "ram", Target::Area(area));
    assert!(
        matches!(found[..], [Batters { chance, .. }] if (chance - 8.0 / 27.0).abs() < 1e-9),
        "{found:?}"
    );
    let (battle, target) = (at("bless"), Target::Figure(FigureId(1)));
    let ability = battle.lore().id_of("tough").unwrap();
    assert_eq!(
        of_deed(&battle, "bless", target),
        [Enchants { unit: OURS, ability, chance: 5.0 / 6.0 }]
    );
}

#[test]
fn a_charge_names_the_ability_that_helps_it_or_foils_it() {
    for (enemy, key) in [("man", "dash"), ("hedge", "hedge")] {
        let units =
            [unit("red", [18, 6, 0], &["horse"; 2]), unit("blue", [18, 12, 180], &[enemy; 2])];
        let (battle, charge) = (with_lore("", &[], &units), go([18, 10, 0]));
        let aims =
            best_aims(&Course::new(&battle, std::slice::from_ref(&charge)).unwrap().after, OURS);
        let found = motives(&battle, &[charge, Order::Attack { unit: OURS, aims }]);
        let ability = battle.lore().id_of(key).unwrap();
        let told = [Aided { ability }, Foiled { ability }].map(|it| found.contains(&it));
        assert_eq!(told, [enemy == "man", enemy == "hedge"], "{found:?}");
    }
}

#[test]
fn a_march_says_what_it_does_for_a_goal() {
    let first = |goal: Goal, from, to| {
        let units = [
            pair("red", [10, from, 0]),
            unit("blue", [10, 20, 180], &["prince"]),
            unit("red", [10, 2, 0], &["prince"]),
        ];
        motives(&with_lore("", &[goal], &units), &[go([10, to, 0])])
    };
    let hold = |side, y| goal(side, GoalKind::Hold, &[], [10, y]);
    assert_eq!(first(hold(Red, 12), 8, 12)[0], Meets { goal: 0 });
    assert!(matches!(first(hold(Red, 12), 4, 8)[0], Nears { goal: 0, .. }));
    assert!(first(hold(Red, 12), 12, 16).contains(&Forsakes { goal: 0 }));
    assert_eq!(first(hold(Blue, 19), 14, 17)[0], Denies { goal: 0 });
    let slay = |side| goal(side, GoalKind::Slay, &["prince"], [0, 0]);
    assert_eq!(first(slay(Red), 8, 12)[0], Hunts { goal: 0, figure: FigureId(2) });
    assert_eq!(first(slay(Blue), 5, 7)[0], Guards { goal: 0, figure: FigureId(3) });
}
