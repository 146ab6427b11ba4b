//! The bodies of HTTP requests. The first line picks the route.

use serde_json::{Value, json};

use crate::host::{Hosted, ask};
use crate::seeds::sample;

const ROUTES: &[&str] = &[
    "battles",
    "battles/mine",
    "army",
    "army/print",
    "referee/position",
    "referee/scenario",
    "referee/army",
    "referee/svg",
    "files/ruleset",
    "toml",
    "profile",
    "ruleset",
    "kit/booklet",
    "kit/bricks",
    "kit/models",
    "edition/pack",
    "edition/check",
    "sheet/import",
    "sheet/export",
    "studies",
];

pub(crate) fn requests() -> Vec<Vec<u8>> {
    let [army, scenario, position] = ["army.json", "scenario.json", "position.toml"].map(sample);
    let doc = |text: &str| brick_files::Doc::parse(text.as_bytes()).unwrap();
    let rules = "format = 1\nchapter = { cohesion = 2 }";
    let armies = json!([{"file": army}, {"file": army}]);
    let muster = json!({"scenario": {"file": scenario}, "armies": armies, "rules": rules});
    let pairing = json!({
        "scenario": "standard", "armies": armies, "bots": ["random", "random"],
        "set": {"battle.rounds": "1", "profiles.spearman.reach": "2.5"},
    });
    let sweep = json!({"pairing": pairing, "key": "plain.speed", "from": 4, "to": 5, "step": 1});
    let entrants = json!([{"army": "crown", "bot": "random"}, {"army": "horde", "bot": "random"}]);
    let study = |study| json!({"study": study, "battles": 4, "seed": 1});
    let aims = json!([{"striker": 0, "target": 5}]);
    let press = json!({"paper": "letter", "lang": "ru", "lengths": "cm"});
    let bodies = [
        ("battles", json!({"from": {"muster": muster}, "players": ["person", "guest"]})),
        ("battles", json!({"from": {"position": position}, "players": ["person", "person"]})),
        ("battles/mine", json!({"seats": ["00ff"], "skip": 1})),
        ("army", json!({"army": army, "rules": rules, "scenario": scenario})),
        ("army/print", json!({"army": army, "press": press})),
        ("kit/booklet", json!({"muster": muster, "press": press})),
        ("kit/bricks", json!({"muster": muster, "format": "mpd", "lang": "en"})),
        ("kit/models", json!({"walls": [[7, 4.5]], "gates": [[1, 6]]})),
        ("referee/position", json!({"doc": doc(&position), "rules": rules, "aims": aims})),
        ("referee/scenario", json!({"doc": doc(&scenario)})),
        ("referee/army", json!({"doc": doc(&army)})),
        ("referee/svg", json!({"doc": doc(&position), "lang": "en"})),
        ("files/ruleset", json!({"base64": "Zm9ybWF0ID0gMQ=="})),
        ("toml", json!({"text": json!(doc(&position)).to_string()})),
        ("profile", json!({"key": "ox", "profile": "role = 'monster'\nshot = { range = 9 }"})),
        ("ruleset", json!({"rules": sample("ruleset.toml")})),
        ("edition/pack", json!({"rules": rules, "contents": {"armies": {"mine": army}}})),
        ("edition/check", json!({"rules": rules, "contents": {"scenarios": {"a": scenario}}})),
        ("sheet/import", json!({"base64": "TmFtZSxTcGVlZApPeCw1", "rules": rules})),
        ("sheet/export", json!({"rules": sample("ruleset.toml"), "format": "csv", "lang": "ru"})),
        ("studies", study(json!({"compare": [pairing, pairing]}))),
        ("studies", study(json!({"sweep": sweep}))),
        ("studies", study(json!({"tournament": {"scenario": "forest", "entrants": entrants}}))),
    ];
    bodies.map(|(route, body)| format!("{route}\n{body}").into_bytes()).into()
}

pub(crate) fn request(bytes: &[u8]) -> bool {
    let mut halves = bytes.splitn(2, |&it| it == b'\n');
    let (route, body) = (halves.next().unwrap_or_default(), halves.next().unwrap_or_default());
    let Some(&route) = ROUTES.iter().find(|it| it.as_bytes() == route) else { return false };
    if route == "battles" {
        return Hosted::create(body).is_some();
    }
    let Some(answer) = ask(&format!("POST /api/{route}"), "", body) else { return false };
    let answer: Value = serde_json::from_slice(&answer).unwrap();
    if let Some(study) = answer["id"].as_str() {
        ask(&format!("POST /api/studies/{study}/cancel"), "", b"");
    }
    true
}
