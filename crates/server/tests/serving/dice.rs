//! The dice are settled at the start, hidden until the end, and then proven.

use brick_files::{DiceRun, Record};

use crate::support::*;

fn proofs(record: &Record) -> Vec<bool> {
    record.audit().unwrap().iter().map(|run| run.proven).collect()
}

fn in_round(round: u8) -> impl Fn(&Client) -> bool {
    move |it| it.beats.last().unwrap()["changes"]["standing"]["round"] == round
}

#[test]
fn one_stream_runs_through_undos_and_restarts_and_is_revealed_only_at_the_end() {
    let mut host = Host::new();
    let (made, mut players) = host.online(&melee());
    let (commitment, mut seen) = (players[0].brief["commitment"].clone(), String::new());
    for round in [2, 3] {
        play_until(&mut players, in_round(round));
        let player = players.iter_mut().find(|it| it.is_to_act()).unwrap();
        player.give(&["end-activation"]).unwrap();
        player.just("undo").unwrap();
        let attack = player.offers("attack").remove(0);
        player.ask(json!({"type": "suppose", "order": attack})).unwrap();
        assert_eq!(proofs(&host.record(&made.id)), [false]);
        seen += &format!("{}{:?}", host.export(&made.id), host.mine(&[GUEST]));
        players.iter().for_each(|player| seen += &player.traffic);
        host.restart();
        players = host.players(&made);
    }
    play_until(&mut players, Client::is_over);

    let seed = players[0].now["seed"].as_str().unwrap().to_owned();
    assert!(!seen.contains(&seed) && host.export(&made.id).contains(&seed));
    let record = host.record(&made.id);
    let (last, commitment) = (record.rolls().count(), commitment.as_str().map(str::to_owned));
    assert!(last > 20);
    assert_eq!(record.audit().unwrap(), [DiceRun { first: 1, last, commitment, proven: true }]);
    let summary = &players[0].ask(json!({"type": "summary"})).unwrap()["summary"];
    assert!(summary["dice"][0]["expected"].as_f64().unwrap() > 0.0);
}

#[test]
fn a_copy_of_a_live_battle_has_dice_of_its_own_and_ending_it_reveals_only_those() {
    let host = Host::new();
    let (made, mut players) = host.online(&melee());
    play_until(&mut players, in_round(2));
    let branch = json!({"branch": {"battle": made.id, "steps": 999}});
    let copies = [branch.clone(), json!({"record": host.export(&made.id)})].map(|from| {
        let copy = host.create(&from, "person");
        let mut player = [host.enter(&copy.id, Some(&copy.seat))];
        assert_ne!(player[0].brief["commitment"], players[0].brief["commitment"]);
        play_until(&mut player, Client::is_over);
        assert_eq!(proofs(&host.record(&copy.id)), [false, true]);
        host.export(&copy.id) + &player[0].traffic
    });
    let steps = host.record(&made.id).steps.len();
    players[0].just("resign").unwrap();
    assert!(copies.iter().all(|copy| !copy.contains(players[0].now["seed"].as_str().unwrap())));

    let late = host.create(&json!({"branch": {"battle": made.id, "steps": steps}}), "person");
    let mut player = host.enter(&late.id, Some(&late.seat));
    player.give(&["attack"]).unwrap();
    assert_eq!(
        (proofs(&host.record(&late.id)), &player.now["seed"]),
        (vec![true, false], &json!(null))
    );
    assert_eq!(proofs(&host.record(&host.create(&branch, "person").id)), [true]);
}
