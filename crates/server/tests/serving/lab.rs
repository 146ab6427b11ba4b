//! Studies, from the request to the files.

use crate::support::*;

fn rows_of(study: &Study) -> Vec<String> {
    study.file("battles-en.csv").body.lines().skip(1).map(str::to_owned).collect()
}

fn changed(key: &str, value: &str) -> Value {
    let mut other = pairing();
    other["set"] = json!({key: value});
    json!({"compare": [pairing(), other]})
}

#[test]
fn each_kind_of_study_ends_with_a_report_in_both_languages_and_a_row_for_each_battle() {
    let host = Host::new();
    let entrants = ["random", "squire"].map(|bot| json!({"army": "crown", "bot": bot}));
    let range =
        json!({"pairing": pairing(), "key": "battle.rounds", "from": 1, "to": 3, "step": 1});
    for (question, battles) in [
        (series(), 7),
        (changed("chapter.rear_bonus", "7"), 6),
        (json!({"sweep": range}), 6),
        (json!({"tournament": {"scenario": "standard", "entrants": entrants}}), 6),
    ] {
        let study = host.study(1, &question, 7);
        let done = json!({"stage": "done", "played": battles, "total": battles, "cut": null});
        assert_eq!((study.end(), rows_of(&study).len()), (done, battles));
        let body = study.file("report.json").json();
        assert!(body["en"].as_str().unwrap().contains("Crown"));
        assert!(body["ru"].as_str().unwrap().contains("Корона"));
        let page = study.file("report-ru.html");
        assert!(page.head.contains("content-disposition: attachment"));
        assert!(page.body.contains(&format!("href=\"http://{}/replay#", host.address)));
    }
}

#[test]
fn a_cancelled_study_keeps_exactly_the_battles_of_a_shorter_one() {
    let host = Host::with_lab(false, |_| {});
    let study = host.study(1, &series(), ENDLESS);
    eventually(|| {
        let status = study.status();
        status["played"].as_u64() >= Some(30) && status["seconds_left"].as_u64() > Some(600)
    });
    study.file("report.json").is_refused(404, "no-such-page");
    study.cancel();
    let (end, kept) = (study.end(), rows_of(&study));
    assert_eq!((&end["cut"], &end["played"]), (&json!("cancelled"), &json!(kept.len())));
    let shorter = host.study(1, &series(), kept.len().clamp(1, 20) as u32);
    shorter.end();
    assert!(kept.starts_with(&rows_of(&shorter)));
    assert_eq!(shorter.cancel()["cut"], Value::Null, "it is too late to cancel");
}

#[test]
fn a_faulty_question_is_refused_with_its_cause() {
    let host = Host::new();
    let with = |key: &str, value: Value| {
        let mut pairing = pairing();
        pairing[key] = value;
        json!({"series": pairing})
    };
    let sweep = |step| json!({"sweep": {"pairing": pairing(), "key": "battle.rounds", "from": 1, "to": 9, "step": step}});
    let crowd = vec![json!({"army": "crown", "bot": "squire"}); 5000];
    let changes: serde_json::Map<_, _> = (0..33).map(|it| (it.to_string(), json!("1"))).collect();
    for (question, battles, code) in [
        (series(), 0, "study-size"),
        (series(), 100_001, "study-size"),
        (sweep(1.0), 8, "study-size"),
        (sweep(0.0), 100, "sweep-values"),
        (sweep(1e-300), 100, "sweep-values"),
        (changed("chapter.rear_bonuss", "3"), 10, "unknown-key"),
        (with("set", changes.into()), 10, "too-many-changes"),
        (with("scenario", json!("moon")), 10, "unknown-content"),
        (with("bots", json!(["squire", "oracle"])), 10, "bad-request"),
        (json!({"tournament": {"scenario": "standard", "entrants": crowd}}), 10, "tournament-size"),
    ] {
        host.try_study(1, &question, battles).is_refused(400, code);
    }
    let army = "format = 1\nname = \"Ёжики\"\n[[units]]\nfront = [\"nobody\", \"nobody\"]";
    let refused = host.try_study(1, &with("armies", json!(["crown", {"file": army}])), 10).json();
    let message = refused["errors"][0]["message"]["en"].as_str().unwrap();
    assert!(message.contains("Ёжики") && message.contains("nobody"), "{message}");
    host.get("/api/studies/0123456789abcdef01234567").is_refused(404, "no-such-study");
}
