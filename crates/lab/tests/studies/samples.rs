//! Results that a release saved open whole in every later one. The samples are never rewritten.

use brick_lab::{Kind, Results};
use serde_json::Value;

const SAMPLES: [&str; 4] = [
    include_str!("samples/series-1.json"),
    include_str!("samples/compare-1.json"),
    include_str!("samples/sweep-1.json"),
    include_str!("samples/tournament-1.json"),
];

/// Keys may be added, and an estimate's last digits may depend on the platform.
fn assert_kept(saved: &Value, now: &Value, path: &str) {
    match (saved, now) {
        (Value::Object(saved), _) => {
            for (key, it) in saved {
                // The first release's `woods` are now areas.
                let now = &now[if key == "woods" { "areas" } else { key }];
                assert_kept(it, now, &format!("{path}/{key}"));
            }
        }
        (Value::Array(saved), Value::Array(now)) if saved.len() == now.len() => {
            saved.iter().zip(now).for_each(|(saved, now)| assert_kept(saved, now, path));
        }
        _ => match saved.as_f64().zip(now.as_f64()).filter(|_| saved.is_f64()) {
            Some((saved, now)) => assert!((saved - now).abs() < 1e-6, "{path}: {saved}, {now}"),
            None => assert_eq!(saved, now, "{path}"),
        },
    }
}

#[test]
fn results_of_every_kind_in_format_1_open_whole() {
    for (index, sample) in SAMPLES.into_iter().enumerate() {
        let results = Results::read(sample.as_bytes()).unwrap();
        // With no catch-all, so that a new kind of study has to be given a sample.
        let place = match results.study().kind() {
            Kind::Series => 0,
            Kind::Compare => 1,
            Kind::Sweep { .. } => 2,
            Kind::Tournament { .. } => 3,
        };
        assert_eq!(place, index);
        let saved = serde_json::from_str(sample).unwrap();
        assert_kept(&saved, &serde_json::to_value(&results).unwrap(), "");
    }
}
