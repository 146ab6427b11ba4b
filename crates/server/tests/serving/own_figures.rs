//! Whose profiles an online battle is played with.

use crate::support::*;

fn terms(host: &Host, made: &Made) -> Value {
    host.get(&format!("/api/battles/{}/terms", made.id)).json()
}

fn consent(host: &Host, made: &Made, seat: &str, proposal: &Value, accept: bool) -> Reply {
    let call = format!("POST /api/battles/{}/consent", made.id);
    let body = json!({"proposal": proposal["id"], "accept": accept}).to_string();
    host.request(&call, &[("authorization", &format!("Bearer {seat}"))], &body)
}

#[test]
fn by_default_a_guest_has_only_the_hosts_profiles() {
    let host = Host::new();
    let made = host.create(&muster(), "guest");
    for (key, code) in
        [("swordsman", "redefined-figure"), ("Swordsman", "redefined-figure"), ("ox", "own-figure")]
    {
        host.join_with(&made, &army(key, &json!({"points": 1}))).is_refused(400, code);
    }
    assert!(terms(&host, &made)["proposal"].is_null());
    assert_eq!(host.join_with(&made, &army("swordsman", &Value::Null)).status, 200);
}

#[test]
fn a_guest_is_shown_the_hosts_rules_and_figures_and_may_use_them() {
    let (host, ox) = (Host::new(), army("ox", &json!({"points": 1})));
    let rules = "format = 1\nchapter = { rear_bonus = 3 }";
    let from = json!({"muster": {"scenario": "standard", "armies": [ox, "crown"], "rules": rules}});
    let made = host.create(&from, "guest");
    let shown = terms(&host, &made);
    let [difference] = &shown["differences"].as_array().unwrap()[..] else { panic!("{shown}") };
    let [figure] = &shown["figures"].as_array().unwrap()[..] else { panic!("{shown}") };
    assert_eq!((&difference["rule"], &figure["stats"]["points"]), (&json!("A11"), &json!(1)));
    assert_eq!(host.join_with(&made, &ox).status, 200);
}

#[test]
fn a_host_who_allows_own_figures_accepts_only_those_that_he_has_seen() {
    let mut host = Host::new();
    let made = host.open_to_own_figures();
    let [cheap, fair, dear] = [0, 10, 20].map(|points| army("ox", &json!({"points": points})));
    host.join_with(&made, &cheap).is_refused(409, "awaiting-host");
    let seen = terms(&host, &made)["proposal"].take();
    assert_eq!((&seen["points"], &seen["figures"][0][1]), (&json!(0), &json!(2)));
    consent(&host, &made, GUEST, &seen, true).is_refused(403, "only-watching");
    assert_eq!(consent(&host, &made, &made.seat, &seen, false).status, 200);
    host.join_with(&made, &cheap).is_refused(400, "figures-declined");
    assert_eq!(host.enter(&made.id, Some(GUEST)).brief["lobby"]["proposal"], "declined");

    host.join_with(&made, &dear).is_refused(409, "awaiting-host");
    let seen = terms(&host, &made)["proposal"].take();
    host.join_with(&made, &fair).is_refused(409, "awaiting-host");
    consent(&host, &made, &made.seat, &seen, true).is_refused(409, "proposal-changed");

    host.restart();
    let (mut guest, seen) =
        (host.enter(&made.id, Some(GUEST)), terms(&host, &made)["proposal"].take());
    assert_eq!((&guest.brief["seats"], &seen["points"]), (&json!([]), &json!(20)));
    assert_eq!(consent(&host, &made, &made.seat, &seen, true).status, 200);
    guest.until(|it| it.brief["seats"] == json!(["blue"]));
    assert_eq!(guest.brief["sides"][1]["en"], "Pair");
    assert_eq!(host.join_with(&made, &fair).status, 200, "a retry");
}
