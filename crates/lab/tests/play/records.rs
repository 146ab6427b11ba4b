//! A record, written and read again, replays to the state that was played.

use brick_files::{Record, Start};
use brick_rules::{BlowKind, Event, FacingArc, Flight, FlightEnd};

use crate::support::{play, variety};

#[test]
fn a_record_replays_to_the_same_end_and_the_same_middle() {
    let mut with_flank_and_rejoining = 0;
    for (Start { setup, names }, bots, seed) in variety() {
        let mut positions = Vec::new();
        let (end, steps) = play(&setup, bots, seed, |battle| positions.push(battle.clone()));
        let events = || steps.iter().flat_map(|step| &step.events);
        let flanked = events().any(|event| {
            matches!(event, Event::Rolled { blow, .. }
                if (blow.kind, blow.arc) == (BlowKind::Strike, FacingArc::Flank))
        });
        let rejoined = events()
            .any(|it| matches!(it, Event::Ran(Flight { end: FlightEnd::Joins { .. }, .. })));
        with_flank_and_rejoining += usize::from(flanked && rejoined);

        let written = Record { setup, names, steps, dice: Vec::new(), play: None }.write();
        let mut record = Record::read(written.as_bytes()).unwrap();
        assert_eq!(record.replay().unwrap(), end, "battle {seed}");
        let middle = positions.len() / 2;
        record.steps.truncate(middle + 1);
        assert_eq!(record.replay().unwrap(), positions[middle], "battle {seed}");
    }
    assert!(with_flank_and_rejoining > 0);
}
