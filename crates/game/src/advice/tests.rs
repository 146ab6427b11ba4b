//! A message that is missing, or lacks an argument, fails a debug build when it is said.

use std::collections::BTreeSet;

use brick_bots::advice::{Course, Motive, Review, Step};
use brick_bots::{Bot, Level};
use brick_files::{Army, Rules, Scenario, Start};
use brick_rules::{
    AbilityId, AreaId, Battle, BlowKind, FacingArc, FigureId, Order, SeededDice, Side, StandId,
    UnitId,
};

use super::plan::Plan;
use super::{orders, reasons};

/// One of the example edition's missions.
fn mission(key: &str) -> Start {
    let read = |name: &str| {
        let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../../examples/edition");
        std::fs::read(format!("{folder}/{name}.toml")).unwrap()
    };
    let rules = Rules::read(&read("ruleset")).unwrap();
    let [red, blue] =
        ["armies/kingdom", "armies/brood"].map(|it| Army::read(&read(it), &rules).unwrap());
    let scenario =
        Scenario::read_among(&read(&format!("scenarios/{key}")), &rules, &["kingdom", "brood"])
            .unwrap();
    Start::muster(&rules, &scenario, [&red, &blue]).unwrap()
}

#[test]
fn every_motive_has_words_of_its_own() {
    use Motive::*;
    let Start { mut setup, names } = mission("king");
    setup.field.objectives.push(setup.field.table().at);
    let battle = Battle::new(&setup).unwrap();
    let (ability, area, goal) = (AbilityId(0), AreaId(0), 0);
    let (figure, enemy, flag) = (FigureId(0), StandId::Tray(UnitId(0)), 0);
    let (chance, distance, claims) = (0.5, 2.0, [2, 1]);
    let motives = [
        Outflanks { arc: FacingArc::Flank, bonus: 1 },
        Outflanks { arc: FacingArc::Rear, bonus: 1 },
        Attacks { kind: BlowKind::Strike, chance, expected: 1.0 },
        Attacks { kind: BlowKind::Shot, chance, expected: 1.0 },
        MayKill { figure, chance },
        MayThrowOut { figure, chance },
        Attacks { kind: BlowKind::Deed, chance, expected: 1.0 },
        Aided { ability },
        Foiled { ability },
        Heals { figure, chance },
        Endangers { figure, chance },
        Enchants { unit: UnitId(0), ability, chance },
        Batters { area, chance },
        Batters { area, chance: 0.0 },
        Opens { area, open: true, chance },
        Opens { area, open: false, chance },
        Meets { goal },
        Denies { goal },
        Forsakes { goal },
        Nears { goal, distance },
        Hunts { goal, figure },
        Guards { goal, figure },
        Arrives,
        Catches { figure },
        Takes { flag, claims },
        Holds { flag, claims },
        Contests { flag },
        Faces { enemy },
        Shelters { leader: figure, wholly: true },
        Shelters { leader: figure, wholly: false },
        Regroups { count: 2 },
        Keeps { figure },
        Climbs,
        BreaksOff,
        Evades,
        GetsInRange { target: figure },
        Pins { enemy },
        Deploys { flag, distance },
        HeadsFor { flag, distance },
        Approaches { enemy, distance },
        Waits { safe: true },
        Waits { safe: false },
        Positional,
        Strands { figure },
        GivesUp { flag },
        OpensSide { enemy, arc: FacingArc::Flank },
        OpensSide { enemy, arc: FacingArc::Rear },
    ];
    let said = motives.iter().map(|it| reasons::word(it, &battle, &names));
    let distinct: BTreeSet<_> = said.flat_map(|it| [it.en, it.ru]).collect();
    assert_eq!(distinct.len(), 2 * motives.len());
}

#[test]
fn every_order_of_a_battle_has_words_unless_it_is_bookkeeping() {
    let Start { setup, names } = Start::standard();
    for level in [Level::Random, Level::Squire] {
        let (mut battle, mut bot) = (Battle::new(&setup).unwrap(), Bot::new(level, 1, 0));
        let mut faces = (1..=6).cycle();
        let mut dice = || faces.next().unwrap();
        battle.begin(&mut dice, &mut Vec::new());
        while let Some(order) = bot.choose(&battle) {
            let course = Course::new(&battle, std::slice::from_ref(&order)).unwrap();
            let words = orders::word(&order, [&battle, &course.after], &names);
            let is_silent = matches!(order, Order::Aim { .. } | Order::EndMove { .. });
            assert_eq!(words.is_none(), is_silent, "{order:?}");
            battle.play(&order, &mut dice, &mut Vec::new()).unwrap();
        }
    }
}

#[test]
fn every_order_of_a_mission_makes_a_plan_and_a_decision_for_the_review() {
    let (mut deeds, mut arrivals) = (0, 0);
    for (key, level) in
        [("king", Level::Squire), ("convoy", Level::Squire), ("ford", Level::Random)]
    {
        let Start { setup, names } = mission(key);
        let (start, mut dice) = (Battle::new(&setup).unwrap(), SeededDice::new(1, 0));
        let (mut battle, mut bot, mut steps) = (start.clone(), Bot::new(level, 1, 0), Vec::new());
        while let Some(order) = bot.choose(&battle) {
            // An attack's reasons take thousands of throws, and are tested elsewhere.
            if !matches!(order, Order::Attack { .. }) {
                let course = Course::new(&battle, std::slice::from_ref(&order)).unwrap();
                Plan::of(&course, &course.motives(), &names);
            }
            deeds += usize::from(matches!(order, Order::Deed(_)));
            arrivals += usize::from(matches!(order, Order::Deploy { .. }) && battle.round() > 0);
            let mut events = Vec::new();
            battle.play(&order, &mut dice, &mut events).unwrap();
            steps.push((order, events));
        }
        let steps: Vec<Step> = steps.iter().map(|it| (Some(&it.0), &*it.1)).collect();
        let review = Review::new(&start, &steps, Side::Red);
        assert!(review.decisions > 0 && review.examined == review.decisions, "{key}");
    }
    assert!(deeds > 0 && arrivals > 0);
}
