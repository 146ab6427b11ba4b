//! Battles between random armies, on random fields, under random rules. The tests play the first
//! few, and `docs/contributing.md` says how to play any range of them.

use std::collections::BTreeMap;
use std::ops::Range;
use std::panic::catch_unwind;

use brick_bots::{Level, win_chance};
use brick_files::{Record, Start};
use brick_rules::{Battle, BlowKind, Ending, Event, FlightEnd, Side};
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use rayon::prelude::*;

use crate::invariants::check_invariants;
use crate::orders::{check_offers, try_junk};
use crate::random_files::Files;
use crate::support::play;

/// How often each thing happened.
type Counts = BTreeMap<&'static str, u64>;

/// What the battles must bring about, or they have tested too little.
const EXPECTED: [&str; 26] = [
    "achieved a goal",
    "arrived late",
    "battered",
    "did a deed",
    "enchanted",
    "ended by the mission",
    "healed",
    "opened",
    "abandoned",
    "broke, cornered",
    "broke, outflanked",
    "gave ground",
    "wounded in leaving",
    "climbed",
    "ended by a wipe-out",
    "ended on points",
    "fled the table",
    "formed",
    "killed",
    "last survivor",
    "rejoined",
    "shot",
    "skill used",
    "stepped up",
    "struck",
    "thrown",
];

fn kind(event: &Event) -> Option<&'static str> {
    Some(match event {
        Event::Deployed { .. } => "deployed",
        Event::TrayMoved { .. } => "tray moved",
        Event::FigureMoved { .. } => "figure moved",
        Event::SteppedUp { .. } => "stepped up",
        Event::Formed { .. } => "formed",
        Event::Climbed { .. } => "climbed",
        Event::Rolled { blow, .. } if blow.kind == BlowKind::Strike => "struck",
        Event::Rolled { .. } => "shot",
        Event::Attempted { .. } => "did a deed",
        Event::Healed { .. } => "healed",
        Event::Enchanted { .. } => "enchanted",
        Event::Battered { .. } => "battered",
        Event::Opened { .. } => "opened",
        Event::Achieved { .. } => "achieved a goal",
        Event::Ended(outcome) if outcome.ending == Ending::Mission => "ended by the mission",
        Event::Wounded { .. } => "wounded",
        Event::Killed { .. } => "killed",
        Event::Thrown { .. } => "thrown",
        Event::GaveGround { .. } => "gave ground",
        Event::Broke { outflanked: true, .. } => "broke, outflanked",
        Event::Broke { .. } => "broke, cornered",
        Event::PartingBlow { .. } => "wounded in leaving",
        Event::SkillUsed { .. } => "skill used",
        Event::Abandoned { .. } => "abandoned",
        Event::LastSurvivor { .. } => "last survivor",
        Event::Ran(flight) => match flight.end {
            FlightEnd::Runs => "ran",
            FlightEnd::Leaves => "fled the table",
            FlightEnd::Joins { .. } => "rejoined",
        },
        Event::Scored { .. } => "scored",
        Event::Ended(outcome) if outcome.ending == Ending::WipedOut => "ended by a wipe-out",
        Event::Ended(_) => "ended on points",
        _ => return None,
    })
}

/// Knights are slow, so they are few and get only battles of a usual size.
fn draw_level(start: &Start, rng: &mut ChaCha8Rng) -> Level {
    let rules = start.setup.rules.battle;
    let size = start.names.units.len() * usize::from(rules.rounds) * usize::from(rules.actions);
    match rng.random_range(0..400) {
        0 if size <= 200 => Level::Knight,
        0..150 => Level::Squire,
        _ => Level::Random,
    }
}

fn play_and_check(files: &Files, seed: u64, mut rng: ChaCha8Rng) -> Counts {
    let mut counts = Counts::new();
    let mut count = |what| *counts.entry(what).or_default() += 1;
    let start = files.read();
    let levels = [(); 2].map(|()| draw_level(&start, &mut rng));
    let Start { setup, names } = start;
    let (end, steps) = play(&setup, levels, seed, |battle| {
        count("positions checked");
        check_invariants(battle);
        count(if try_junk(battle, &mut rng) { "junk accepted" } else { "junk refused" });
        if rng.random_ratio(1, 16) {
            assert!((0.0..=1.0).contains(&win_chance(battle, Side::Red)));
            if let Some(unit) = battle.ready_units().choose(&mut rng) {
                count("lists of offers tried");
                check_offers(battle, unit);
            }
        }
    });
    let mut replayed = Battle::new(&setup).unwrap();
    for event in steps.iter().flat_map(|step| &step.events) {
        if seed.is_multiple_of(4) {
            // Wording fails a debug build if a message or an argument is missing.
            brick_text::passage(&replayed, std::slice::from_ref(event), &names);
        }
        assert_eq!(replayed.replay(event), Ok(()), "{event:?}");
        let is_late = matches!(event, Event::Deployed { .. }) && replayed.round() > 0;
        (if is_late { Some("arrived late") } else { kind(event) }).map(&mut count);
    }
    assert_eq!(replayed, end);
    if seed.is_multiple_of(10) {
        let record = Record { setup, names, steps, dice: Vec::new(), play: None };
        assert_eq!(Record::read(record.write().as_bytes()), Ok(record));
        count("records written and read");
    }
    for level in levels {
        count(match level {
            Level::Random => "sides played at random",
            Level::Squire => "sides played by a squire",
            _ => "sides played by a knight",
        });
    }
    counts
}

fn seeds() -> Range<u64> {
    let Ok(range) = std::env::var("BATTLES") else { return 0..60 };
    let (from, to) = range.split_once("..").expect("BATTLES is like 0..100000");
    from.parse().unwrap()..to.parse().unwrap()
}

/// A failed battle is counted and its files are shown, so that a long run finds every failure.
fn battle(seed: u64) -> Counts {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let files = Files::draw(&mut rng);
    catch_unwind(|| play_and_check(&files, seed, rng)).unwrap_or_else(|_| {
        let Files { rules, scenario, armies: [red, blue] } = &files;
        println!("battle {seed} failed:\n{rules}\n{scenario}\n{red}\n{blue}");
        Counts::from([("failed", 1)])
    })
}

#[test]
fn random_battles_keep_every_invariant() {
    let counts = seeds().into_par_iter().map(battle).reduce(Counts::new, |mut sum, more| {
        more.into_iter().for_each(|(what, count)| *sum.entry(what).or_default() += count);
        sum
    });
    counts.iter().for_each(|(what, count)| println!("{count:>12}  {what}"));
    assert_eq!(counts.get("failed"), None);
    EXPECTED.iter().for_each(|what| assert!(counts.contains_key(what), "never: {what}"));
}
