//! A message that is missing, or lacks an argument, fails a debug build when it is said.

use std::collections::BTreeSet;

use brick_bots::advice::{Course, Motive};
use brick_bots::{Bot, Level};
use brick_files::Start;
use brick_rules::{Battle, BlowKind, FacingArc, FigureId, Order, StandId, UnitId};

use super::{orders, reasons};

#[test]
fn every_motive_has_words_of_its_own() {
    use Motive::*;
    let Start { setup, names } = Start::standard();
    let battle = Battle::new(&setup).unwrap();
    let (figure, enemy, flag) = (FigureId(0), StandId::Tray(UnitId(0)), 0);
    let (chance, distance, claims) = (0.5, 2.0, [2, 1]);
    let motives = [
        Outflanks { arc: FacingArc::Flank, bonus: 1 },
        Outflanks { arc: FacingArc::Rear, bonus: 1 },
        Attacks { kind: BlowKind::Strike, chance, expected: 1.0 },
        Attacks { kind: BlowKind::Shot, chance, expected: 1.0 },
        MayKill { figure, chance },
        MayThrowOut { figure, chance },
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
