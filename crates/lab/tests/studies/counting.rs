//! What is counted, against the records of the same battles.

use brick_files::Record;
use brick_lab::{Firing, Measure, Pairing, Study, Why};
use brick_rules::{Event, Side, Status};

use crate::support::*;

#[test]
fn one_battles_measures_are_what_its_record_shows() {
    let study = Study::series(&Pairing::standard(), 1).unwrap();
    for index in 0..4 {
        let results = run(&study, index..index + 1);
        let record = results.record(&results.examples()[0], || true).unwrap();
        let end = record.replay().unwrap();
        let events = || record.steps.iter().flat_map(|it| &it.events);
        let share = |measure| results.estimate(0, measure).unwrap().value;
        let figures =
            |status| end.figure_ids().filter(|&it| end.figure(it).status == status).count();

        let (all, steady) = (end.figure_ids().count(), figures(Status::Steady));
        assert_eq!(share(Measure::FiguresLost), (all - steady) as f64 / all as f64);
        let formed = end.unit_ids().filter(|&it| end.unit(it).boxed().count() > 1).count();
        assert_eq!(share(Measure::UnitsFormed), formed as f64 / end.unit_ids().count() as f64);
        let by_leader: Vec<_> = events()
            .filter_map(|it| match it {
                Event::Rolled { blow, .. } => Some(end.profile(blow.striker).is_leader()),
                _ => None,
            })
            .collect();
        let led = by_leader.iter().filter(|&&it| it).count();
        assert_eq!(share(Measure::LeaderAttacks), led as f64 / by_leader.len() as f64);

        let map = results.map(0);
        let abandoned = events().filter(|it| matches!(it, Event::Abandoned { .. })).count();
        let mapped =
            [&map.fell, &map.fled, &map.abandoned].map(|it| it.iter().sum::<u64>() as usize);
        assert_eq!(mapped, [figures(Status::Dead), figures(Status::Fled), abandoned]);
        for dead in end.figure_ids().map(|it| end.figure(it)).filter(|it| it.status == Status::Dead)
        {
            let at = dead.spot.at() / map.cell;
            assert!(map.fell[at.y as usize * map.columns + at.x as usize] > 0);
        }
    }
}

#[test]
fn trays_that_give_ground_and_that_break_are_counted_apart() {
    let study = Study::series(&Pairing::standard(), 1).unwrap();
    let mut all = [0; 2];
    for index in 0..4 {
        let (results, rows) = run_on(1, &study, index..index + 1);
        let record = results.record(&results.examples()[0], || true).unwrap();
        let events = || record.steps.iter().flat_map(|it| &it.events);
        let gave = events().filter(|it| matches!(it, Event::GaveGround { .. })).count() as u64;
        let broke = events().filter(|it| matches!(it, Event::Broke { .. })).count() as u64;
        let counted = [Firing::GroundGiven, Firing::Breaks].map(|it| rows[0].facts.times(it));
        assert_eq!(counted, [gave, broke]);
        all = [all[0] + gave, all[1] + broke];
    }
    assert!(!all.contains(&0), "{all:?}");
}

#[test]
fn scores_and_worth_follow_an_army_into_either_colour() {
    let (results, rows) = run_on(2, &tournament(&["giant", "man"]), 0..20);
    let mean = |of: &dyn Fn(&brick_lab::Row) -> f64| rows.iter().map(of).sum::<f64>() / 40.0;
    let rounds = results.score_by_round(0);
    assert_eq!(rounds[2][0].value, mean(&|it| it.facts.score[it.contender.index()].into()));
    assert!(
        rounds.is_sorted_by(|a, b| a[0].value <= b[0].value)
            && rounds[0][0].value < rounds[2][0].value
    );
    let kills = results.fired(0).into_iter().find(|it| it.firing == Firing::Kills).unwrap();
    assert_eq!(kills.times.value, mean(&|it| it.facts.times(Firing::Kills) as f64));

    let [giant, man] = results.worth(0)[..] else { panic!("each army has one profile") };
    assert_eq!((giant.army, man.army), (0, 1));
    // Costs are equal, so the giants' harm lies between the men whom they killed and all the men.
    let lost = mean(&|it| it.facts.lost(it.contender.enemy()) as f64) / 3.0;
    assert!((lost - 1e-9..=1.0).contains(&giant.harm.unwrap().value) && lost > 0.2, "{giant:?}");
    assert!((man.survival.value + lost - 1.0).abs() < 1e-9);
}

#[test]
fn examples_are_the_battles_they_claim_to_be_and_open_as_records() {
    let uneven = changed(&pairing("twin", "man"), "profiles.twin.attack", "1");
    let (results, rows) =
        run_on(2, &Study::compare(&pairing("man", "man"), &uneven, 1).unwrap(), 0..15);
    let lead = |score: [u32; 2], side: Side| {
        i64::from(score[side.index()]) - i64::from(score[side.enemy().index()])
    };
    assert!(results.examples().len() > 2);
    for example in results.examples() {
        let own = rows.iter().filter(|it| it.contest == example.contest);
        let mut leads: Vec<_> = own.map(|it| lead(it.facts.score, it.contender)).collect();
        leads.sort_unstable();
        let record =
            Record::read(results.record(&example, || true).unwrap().write().as_bytes()).unwrap();
        let (end, side) = (record.replay().unwrap(), example.battle.contender);
        let found = lead(Side::BOTH.map(|it| end.score(it)), side);
        match example.why {
            Why::Best => assert_eq!(found, leads[leads.len() - 1]),
            Why::Worst => assert_eq!(found, leads[0]),
            Why::Typical => assert_eq!(found, leads[(leads.len() - 1) / 2]),
            _ => assert!(leads.contains(&found)),
        }
        if example.contest == 1 {
            assert_eq!(record.names.side(side).en, "twin");
        }
    }
}
