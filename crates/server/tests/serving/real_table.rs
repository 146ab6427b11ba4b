//! Battles whose dice are typed in.

use crate::support::*;

#[test]
fn an_act_waits_for_exactly_its_dice_and_an_undo_takes_them_back() {
    let host = Host::new();
    let made = host.real_table();
    let (mut player, before) = (host.enter(&made.id, Some(&made.seat)), host.export(&made.id));
    let order = player.offers("attack").remove(0);
    let act = json!({"order": order});
    assert_eq!(player.act(&act, &[6]).unwrap()["wanted"].as_array().unwrap().len(), 6);
    assert_eq!(player.act(&act, &[6; 7]).unwrap_err(), "dice-count");
    assert_eq!(player.act(&act, &[7]).unwrap_err(), "no-such-face");
    assert_eq!(player.order(&order).unwrap_err(), "dice-count");
    assert_eq!(host.export(&made.id), before);
    player.act(&act, &[1, 2, 3, 4, 5, 6]).unwrap();
    assert!(host.record(&made.id).rolls().map(|(_, face)| face).eq(1..=6));
    player.just("undo").unwrap();
    assert_eq!(host.export(&made.id), before);
}

#[test]
fn dice_are_asked_only_of_a_player_whose_screen_is_current() {
    let host = Host::new();
    let made = host.real_table();
    let mut player = host.enter(&made.id, Some(&made.seat));
    let act = json!({"order": player.offers("attack")[0]});
    assert_eq!(host.enter(&made.id, None).act(&act, &[]).unwrap_err(), "only-watching");
    let late = json!({"type": "act", "act": act, "dice": [], "version": 9});
    assert_eq!(player.ask(late).unwrap_err(), "stale");
    let rolled = host.create(&melee(), "person");
    let refusal = host.enter(&rolled.id, Some(&rolled.seat)).act(&act, &[]).unwrap_err();
    assert_eq!(refusal, "no-real-table");
}

#[test]
fn armies_deploy_at_a_real_table_and_the_first_die_is_typed() {
    let host = Host::new();
    let made = Made::of(&host.post("", &json!({"from": muster(), "real_table": true})).json());
    let mut player = host.enter(&made.id, Some(&made.seat));
    assert_eq!(player.just("hurry").unwrap_err(), "real-table-players");
    let last = loop {
        let act = json!({"order": player.offers("deploy")[0]});
        if player.act(&act, &[]).unwrap()["wanted"].is_array() {
            break act;
        }
    };
    player.act(&last, &[6]).unwrap();
    assert_eq!(player.now["turn"], "blue");
}
