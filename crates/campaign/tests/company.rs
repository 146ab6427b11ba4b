//! A company through the built-in campaign, and through one that the docs show.

use brick_bots::{Bot, Level};
use brick_campaign::{Company, Difficulty, Fate, Journey, JourneyStage, JourneyStep};
use brick_files::{Campaign, EditionFiles, Record, Step, builtin, legends};
use brick_rules::{Battle, SeededDice, Side, Status};

fn begin(difficulty: Difficulty) -> Company<'static> {
    Company::begin(&legends().1, ("legends".into(), None), difficulty)
}

/// Marches, and lets a bot lead the company against the squire. With none, it resigns at once.
fn fight(company: &mut Company, leader: Option<Level>, seed: u64) -> Record {
    company.take(&JourneyStep::March { battle: seed.to_string() }).unwrap();
    let start = company.start().unwrap();
    let (mut battle, mut dice) = (start.battle().unwrap(), SeededDice::new(seed, 0));
    let (mut record, mut events) = (Record::from(start), Vec::new());
    let mut bots = [leader.unwrap_or(Level::Squire), Level::Squire].map(|it| Bot::new(it, seed, 0));
    battle.begin(&mut dice, &mut events);
    record.steps.push(Step { side: None, order: None, events });
    while let Some(side) = battle.turn() {
        let mut events = Vec::new();
        let order = leader.and_then(|_| bots[side.index()].choose(&battle));
        match &order {
            Some(order) => battle.play(order, &mut dice, &mut events).unwrap(),
            None => battle.resign(Side::Red, &mut events).unwrap(),
        }
        let side = if order.is_some() { side } else { Side::Red };
        record.steps.push(Step { side: Some(side), order, events });
    }
    record
}

fn go_on(company: &mut Company, way: usize) {
    if company.journey().stage == JourneyStage::Defeat {
        company.take(&JourneyStep::Accept).unwrap();
    }
    while let Some(promotion) = company.promotion() {
        company.take(&JourneyStep::Promote { talent: promotion.talents[0].clone() }).unwrap();
    }
    let next = &company.chapter().next;
    let to = next.get(way % next.len().max(1)).map(|it| it.to.clone());
    company.take(&JourneyStep::Go { to }).unwrap();
}

/// Each soldier's index, with his status and his unit at a battle's end.
fn soldiers_of(record: &Record, end: &Battle) -> Vec<(usize, Status, usize)> {
    let soldier = |it| {
        let figure = end.figure(it);
        let key = &record.names.profiles[figure.profile.index()].id;
        Some((key.strip_prefix("soldier-")?.parse().ok()?, figure.status, figure.unit.index()))
    };
    end.figure_ids().filter_map(soldier).collect()
}

#[test]
fn whatever_befalls_it_a_company_marches_on_and_keeps_its_history() {
    let (mut adopted, mut returned, mut promoted, mut joined) = (0, 0, 0, 0);
    for seed in 0..12 {
        let leader = [Level::Squire, Level::Squire, Level::Random][seed as usize % 3];
        let mut company = begin(if seed % 2 == 0 { Difficulty::Easy } else { Difficulty::Middle });
        let mut dead = Vec::new();
        while company.journey().stage != JourneyStage::End {
            if leader != Level::Random {
                company.take(&JourneyStep::Steward).unwrap();
            }
            let units = company.journey().units.len();
            let record = fight(&mut company, Some(leader), seed);
            let ended = soldiers_of(&record, &record.replay().unwrap());
            assert!(ended.iter().all(|it| !dead.contains(&it.0)), "the dead fight again");
            company.settle(&record).unwrap();
            if company.journey().stage == JourneyStage::Defeat {
                company.take(&JourneyStep::Accept).unwrap();
            }
            let Journey { soldiers, units: squads, .. } = company.journey();
            for &(man, status, unit) in &ended {
                let fate = match status {
                    Status::Dead => Fate::Dead,
                    Status::Fled | Status::Fugitive => Fate::Missing,
                    _ => Fate::Serving,
                };
                assert_eq!(soldiers[man].fate, fate);
                dead.extend((fate == Fate::Dead).then_some(man));
                let is_in_it = || {
                    serde_json::to_string(&squads[unit])
                        .unwrap()
                        .contains(&format!("\"soldier-{man}\""))
                };
                assert!(status != Status::Steady || unit >= units || is_in_it());
            }
            go_on(&mut company, seed as usize / 2);
            let saved = serde_json::to_string(company.journey()).unwrap();
            company = Company::resume(&legends().1, serde_json::from_str(&saved).unwrap()).unwrap();
        }
        let chronicle = &company.journey().chronicle;
        assert_eq!(chronicle.len(), 8);
        for episode in chronicle {
            assert!(episode.won || episode.returned.is_empty());
            adopted += episode.moved.len();
            returned += episode.returned.len();
            promoted += episode.promoted.len();
            joined += episode.joined.len();
        }
    }
    assert!([adopted, returned, promoted, joined].iter().all(|&it| it > 0));
}

#[test]
fn a_battle_counts_once_and_one_that_is_fought_again_not_at_all() {
    let mut company = begin(Difficulty::Middle);
    let before = company.journey().clone();
    let lost = JourneyStep::Settle { record: fight(&mut company, None, 1).write() };
    company.take(&lost).unwrap();
    company.take(&JourneyStep::Retry).unwrap();
    assert_eq!(Journey { chronicle: Vec::new(), ..company.journey().clone() }, before);

    company.take(&JourneyStep::March { battle: "again".into() }).unwrap();
    company.take(&lost).unwrap();
    company.take(&JourneyStep::Accept).unwrap();
    let after = company.journey().clone();
    assert_eq!(after.purse, company.chapter().spoils / 2);
    for again in [lost, JourneyStep::Accept, JourneyStep::Go { to: Some("keep".into()) }] {
        assert_eq!(company.take(&again).unwrap_err()[0].code, "journey-moved-on");
    }
    assert_eq!(*company.journey(), after);
}

#[test]
fn a_company_that_is_wiped_out_gets_volunteers_and_a_purse() {
    let mut company = begin(Difficulty::Hard);
    let record = fight(&mut company, None, 1);
    company.settle(&record).unwrap();
    let mut journey = company.journey().clone();
    journey.chronicle[0].dead = (0..journey.soldiers.len()).collect();
    let mut company = Company::resume(&legends().1, journey).unwrap();
    go_on(&mut company, 0);
    assert_eq!(company.journey().units[0].front, ["soldier-6", "soldier-7"]);
    assert!(company.start().is_ok());
    assert_eq!(company.journey().purse + 2 * 13, 120);
}

#[test]
fn what_does_not_belong_is_refused() {
    let code = |journey: Journey| {
        let resumed = Company::resume(&legends().1, journey).map_err(|it| vec![it]);
        resumed.and_then(|it| it.start()).unwrap_err().swap_remove(0).code
    };
    let sound = begin(Difficulty::Easy).journey().clone();
    assert_eq!(code(Journey { format: 2, ..sound.clone() }), "newer-journey");
    assert_eq!(code(Journey { chapter: "moon".into(), ..sound.clone() }), "journey-damaged");
    assert_eq!(code(Journey { stage: JourneyStage::Defeat, ..sound.clone() }), "journey-damaged");
    let twice = vec![sound.units[0].clone(); 2];
    assert_eq!(code(Journey { units: twice, ..sound }), "company-unready");

    let mut company = begin(Difficulty::Easy);
    let hire = JourneyStep::Hire { profile: "swordsman".into() };
    assert_eq!(company.take(&hire).unwrap_err()[0].code, "cannot-hire");
    let mut record = fight(&mut company, None, 1);
    record.names.profiles[0].id = "stranger".into();
    assert_eq!(company.settle(&record).unwrap_err().code, "not-the-companys-battle");
    record.cut(1);
    assert_eq!(company.settle(&record).unwrap_err().code, "battle-goes-on");
}

#[test]
fn a_journey_of_format_1_is_played_on() {
    let journey: Journey = serde_json::from_str(include_str!("samples/journey-1.json")).unwrap();
    let mut company = Company::resume(&legends().1, journey.clone()).unwrap();
    assert_eq!(*company.journey(), journey);
    go_on(&mut company, 0);
    assert!(company.start().is_ok());
}

/// The campaign that `docs/campaigns.md` shows.
fn documented() -> &'static str {
    let page = include_str!("../../../docs/campaigns.md");
    page.split("```toml\n").nth(1).and_then(|it| it.split("```").next()).unwrap()
}

#[test]
fn the_documented_campaign_is_part_of_its_edition_and_is_played_through() {
    let files = [("ruleset.toml", "format = 1"), ("campaigns/debt.toml", documented())];
    let files = EditionFiles::of_files(files.map(|(path, text)| (path.into(), text.into())).into());
    let zip = files.unwrap().zip().unwrap();
    let edition = EditionFiles::unzip(&zip, None).unwrap().playable_edition().unwrap();
    let mut company =
        Company::begin(edition.campaign("debt").unwrap(), Default::default(), Difficulty::Easy);
    for _ in 0..2 {
        company.take(&JourneyStep::Steward).unwrap();
        let record = fight(&mut company, Some(Level::Squire), 1);
        company.settle(&record).unwrap();
        go_on(&mut company, 0);
    }
    assert_eq!(company.journey().stage, JourneyStage::End);
    assert_eq!(company.journey().soldiers[4].name.en, "Ash 2");
}

#[test]
fn a_faulty_campaign_is_refused_on_its_line() {
    let last = "lost = \"He takes your boots as well.\"";
    for (from, to, code, marked) in [
        ("next = \"town\"", "", "unreachable-chapter", "id = \"town\""),
        ("next = \"town\"", "next = [\"town\", \"moon\"]", "unknown-chapter", "moon"),
        (last, "next = \"wood\"", "endless-campaign", "next = \"wood\""),
        ("\"ruins\"", "\"runis\"", "unknown-mission", "runis"),
        ("\"ambush\"", "\"ambsh\"", "unknown-ability", "ambsh"),
        ("recruits = [\"swordsman\"", "recruits = [\"captain\"", "first-recruit", "recruits"),
        ("[\"goblin\", \"goblin\"]", "[\"goblin\", \"gobin\"]", "unknown-profile", "gobin"),
        (last, "at = [5, 500]", "out-of-range", "500"),
    ] {
        let text = documented().replace(from, to);
        let line = text.lines().position(|it| it.contains(marked)).map(|it| it + 1);
        let problems = Campaign::read(text.as_bytes(), builtin()).unwrap_err();
        let found: Vec<_> = problems.iter().map(|it| (it.code.as_str(), it.line)).collect();
        assert_eq!(found, [(code, line)]);
    }
}
