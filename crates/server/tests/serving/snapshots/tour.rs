//! Uses every route and message once. It rolls no dice of the server's, so its shapes never vary.

use base64::prelude::{BASE64_STANDARD, Engine};

use super::Shapes;
use crate::support::*;

pub fn everything(host: &Host) -> Shapes {
    let mut tour = Tour { host, shapes: Shapes::default(), id: String::new(), seat: String::new() };
    tour.content();
    tour.online();
    tour.own_figures();
    tour.real_table();
    tour.deed();
    tour.stored();
    tour.advice();
    tour.workshop();
    tour.edition();
    tour.campaign();
    tour.lab();
    tour.kit();
    tour.club();
    tour.shapes
}

fn press() -> Value {
    json!({"paper": "a4", "lang": "ru", "lengths": "cm"})
}

struct Tour<'a> {
    host: &'a Host,
    shapes: Shapes,
    /// Of the latest battle or study.
    id: String,
    seat: String,
}

impl Tour<'_> {
    fn content(&mut self) {
        for path in ["/healthz", "/api/catalog", "/api/server", "/api/lessons", "/api/rulebook"] {
            self.call(&format!("GET {path}"), Value::Null);
        }
        self.id = "surprise-1".into();
        self.call("GET /api/scenarios/{id}", Value::Null);
        for page in ["/", "/battle/ID", "/replay"] {
            self.call(&format!("GET {page}"), Value::Null);
        }
        let faulty =
            self.host.try_create(&json!({"position": "format = 1\nx = 1"}), json!("person"));
        self.shapes.note("refusal ", &json!({"errors": [faulty.json()["errors"][0]]}));
    }

    fn online(&mut self) {
        let army = json!({"file": self.host.get("/api/files/army").json()[0]["doc"].to_string()});
        let files =
            json!({"scenario": "standard", "armies": [army, "crown"], "rules": "format = 1"});
        let made = self.create(json!({"from": {"muster": files}, "players": ["person", "guest"], "name": "Ann", "minutes": 9}));
        let mut red = self.enter();
        let join =
            json!({"invite": made["invite"], "seat": GUEST, "army": "marches", "name": "Bob"});
        self.call("POST /api/battles/{id}/join", join);
        red.until(|it| it.brief["lobby"].is_null());
        let order = self.ask(&mut red, json!({"type": "offers", "unit": 0}))["offers"][0].take();
        self.ask(&mut red, json!({"type": "order", "order": order}));
        red.order(&order).unwrap_err();
        for kind in ["undo", "ping", "hurry"] {
            self.ask(&mut red, json!({"type": kind}));
        }
        red.until(|it| it.now["turn"] == "blue");
        self.host.enter(&self.id, Some(GUEST)).step().unwrap();
        red.until(|it| it.now["on_the_clock"] == "blue");
        self.ask(&mut red, json!({"type": "resign"}));
        for kind in ["rematch", "decline", "rematch"] {
            self.ask(&mut red, json!({"type": kind}));
        }
        self.host.enter(&self.id, Some(GUEST)).just("rematch").unwrap();
        red.until(|it| it.company["rematch"].is_string());
        self.heard(&red);
        self.call("GET /api/battles/{id}/rulebook", Value::Null);
        self.call("DELETE /api/battles/{id}", Value::Null);
    }

    fn own_figures(&mut self) {
        let asked = json!({"from": muster(), "players": ["person", "guest"], "own_figures": true});
        let made = Made::of(&self.create(asked));
        self.host.join_with(&made, &army("ox", &json!({"points": 1})));
        let proposal =
            self.call("GET /api/battles/{id}/terms", Value::Null)["proposal"]["id"].take();
        self.call("POST /api/battles/{id}/consent", json!({"proposal": proposal, "accept": true}));
        self.call("POST /api/battles/{id}/seat", json!({"side": "blue"}));
        self.call("POST /api/battles/all", json!({"skip": 0}));
        let lesson = json!({"kind": "lesson", "id": "box", "value": "passed", "revision": 0});
        self.call("POST /api/belongings", json!([lesson]));
    }

    fn real_table(&mut self) {
        let (players, rules) = (["person"; 2], "format = 1\n[battle]\nrounds = 3");
        self.create(
            json!({"from": melee(), "players": players, "rules": rules, "real_table": true}),
        );
        let mut player = self.enter();
        self.ask(&mut player, json!({"type": "offers"}));
        self.ask(&mut player, json!({"type": "options", "unit": 0}));
        self.ask(&mut player, json!({"type": "point", "stand": {"tray": 0}, "at": [18, 9]}));
        let attack = player.offers("attack").remove(0);
        let mut aim = attack.clone();
        aim["order"] = json!("aim");
        self.ask(&mut player, json!({"type": "suppose", "order": aim}));
        player.order(&aim).unwrap();
        self.ask(&mut player, json!({"type": "act", "act": {"order": attack}, "dice": []}));
        player.attack_rolling(6);
        let correction = json!({"correction": {"correction": "wounds", "figure": 0, "left": 9}});
        self.ask(&mut player, json!({"type": "act", "act": correction, "dice": []}));
        for kind in ["threats", "summary", "differences"] {
            self.ask(&mut player, json!({"type": kind}));
        }
        self.heard(&player);
    }

    fn deed(&mut self) {
        let rules = "format = 1\n[abilities]\nward = { deed = { does = 'bless', range = 9, grants = 'drill' } }\n[plain]\nabilities = ['ward']";
        let position = json!({"format": 1, "profiles": {"seer": {}}, "units": [
            {"id": "a", "side": "red", "figures": [{"id": "a1", "profile": "seer", "at": [9, 9]}]},
            {"id": "b", "side": "blue", "figures": [{"id": "b1", "profile": "seer", "at": [9, 19]}]},
        ]});
        let from = json!({"position": position.to_string()});
        self.create(json!({"from": from, "rules": rules, "real_table": true}));
        let mut player = self.enter();
        self.ask(&mut player, json!({"type": "offers"}));
        let deed = player.offers("deed").remove(0);
        self.ask(&mut player, json!({"type": "suppose", "order": deed}));
        self.ask(&mut player, json!({"type": "act", "act": {"order": deed}, "dice": []}));
        for kind in ["options", "fighters"] {
            self.ask(&mut player, json!({"type": kind, "unit": 0}));
        }
    }

    /// The sample's longest battle shows most of what can happen in one.
    fn stored(&mut self) {
        let listing = self.call("POST /api/battles/mine", json!({"seats": [GUEST], "skip": 0}));
        let mut battles = listing["battles"].as_array().unwrap().iter();
        let long = battles.find(|it| it["players"][0]["computer"] == "random").unwrap();
        let from = json!({"branch": {"battle": long["id"], "steps": 9999}});
        self.create(json!({"from": from, "players": ["person", {"computer": "squire"}]}));
        self.heard(&self.enter());
        let record = self.send("GET /api/battles/{id}/record", "", &Value::Null).body;
        self.create(json!({"from": {"record": record}, "players": ["person", "person"]}));
        self.create(json!({"from": {"replay": record}, "players": ["person", "person"]}));
        self.create(json!({"from": {"lesson": "box"}, "players": ["person", "person"]}));
        self.heard(&self.enter());
    }

    fn advice(&mut self) {
        self.create(json!({"from": last_chance(), "players": ["person", "person"]}));
        self.call("POST /api/battles/{id}/hint", json!({"version": 0}));
        self.enter().give(&["end-activation"]).unwrap();
        let (path, side) = (format!("/{}/review", self.id), json!({"side": "red"}));
        eventually(|| self.host.post(&path, &side).json()["mistakes"].is_array());
        self.call("POST /api/battles/{id}/review", side);
    }

    fn kit(&mut self) {
        let muster = self.call("POST /api/kit/first-muster", json!([]));
        self.call("POST /api/kit/first-sheet", press());
        self.call("POST /api/kit/booklet", json!({"muster": muster, "press": press()}));
        self.call("POST /api/kit/bricks", json!({"muster": muster, "format": "xml", "lang": "en"}));
        self.call("POST /api/kit/models", json!({"walls": [[7, 4]], "gates": [[6, 1]]}));
    }

    fn club(&mut self) {
        self.call("POST /api/server/door", json!({"open": false}));
        self.id = self.call("POST /api/events", Night::terms())["id"].as_str().unwrap().into();
        self.call(
            "POST /api/events/{id}/register",
            json!({"name": "Ann", "seat": GUEST, "army": "horde"}),
        );
        for command in [
            json!({"do": "add", "name": "Bob"}),
            json!({"do": "pair", "round": 0}),
            json!({"do": "drop", "player": 0, "dropped": true}),
        ] {
            self.call("POST /api/events/{id}/command", command);
        }
        for call in ["", "/{id}", "/{id}/terms", "/{id}/standings"] {
            self.call(&format!("GET /api/events{call}"), Value::Null);
        }
        self.call("DELETE /api/events/{id}", Value::Null);
    }

    fn workshop(&mut self) {
        let [army, scenario] = ["army", "scenario"]
            .map(|kind| self.call_on("GET /api/files/{kind}", kind, Value::Null)[0]["doc"].take());
        let (text, rules) = (army.to_string(), "format = 1\n[battle]\nrounds = 3");
        let upload = json!({"base64": BASE64_STANDARD.encode(MELEE), "rules": rules});
        let position = self.call_on("POST /api/files/{kind}", "position", upload)["doc"].take();
        let sheet = json!({"rules": rules, "format": "csv", "lang": "en"});
        let sheet = self.call("POST /api/sheet/export", sheet);
        for (path, body) in [
            ("toml", json!({"text": text})),
            ("standalone", json!({"kind": "army", "text": text, "rules": rules})),
            ("army", json!({"army": text, "rules": rules, "scenario": scenario.to_string()})),
            ("army/print", json!({"army": text, "press": press()})),
            ("profile", json!({"key": "ox", "profile": "speed = 5", "rules": rules})),
            ("ability", json!({"entry": "gives.attack = 1", "rules": rules})),
            ("terrain", json!({"entry": "going = 2", "rules": rules})),
            ("ruleset", json!({"rules": rules})),
            ("ruleset/book", json!({"rules": rules})),
            ("sheet/import", sheet),
            ("referee/position", json!({"doc": position, "aims": [], "rules": rules})),
            ("referee/scenario", json!({"doc": scenario})),
            ("referee/army", json!({"doc": army})),
            ("referee/svg", json!({"doc": position, "lang": "ru"})),
        ] {
            self.call(&format!("POST /api/{path}"), body);
        }
    }

    fn edition(&mut self) {
        let files = [("ruleset.toml", "format = 1"), ("chapters/a.md", "# A\n[b](https://c)")];
        let folder = files.map(|(path, text)| (path, BASE64_STANDARD.encode(text)));
        let contents =
            self.call("POST /api/edition/open", json!({"folder": folder}))["contents"].take();
        let photo =
            BASE64_STANDARD.encode(include_bytes!("../../../../files/tests/samples/photo.png"));
        let name = json!({"en": "A", "ru": "А"});
        for (path, body) in [
            ("check", json!({"rules": "format = 1\nx = 1", "contents": contents})),
            ("pack", json!({"rules": "format = 1", "contents": contents})),
            ("picture", json!({"base64": photo})),
            ("pages", json!({"name": name, "pictures": {}, "chapters": contents["chapters"]})),
        ] {
            self.call(&format!("POST /api/edition/{path}"), body);
        }
    }

    fn campaign(&mut self) {
        self.call("POST /api/campaign/list", json!({"edition": null}));
        let beginning = json!({"campaign": "legends", "edition": null, "difficulty": "easy"});
        let journey = self.call("POST /api/campaign/begin", beginning)["journey"].take();
        let step = json!({"step": "march", "battle": "one"});
        self.call("POST /api/campaign/step", json!({"journey": journey, "step": step}));
    }

    fn lab(&mut self) {
        let made =
            self.call("POST /api/studies", json!({"study": series(), "battles": 1, "seed": 1}));
        self.id = made["id"].as_str().unwrap().into();
        eventually(|| {
            self.host.get(&format!("/api/studies/{}", self.id)).json()["stage"] == "done"
        });
        self.call("GET /api/studies/{id}", Value::Null);
        self.call("POST /api/studies/{id}/cancel", Value::Null);
        for file in ["report.json", "report-en.html", "battles-ru.csv"] {
            self.call_on("GET /api/studies/{id}/{file}", file, Value::Null);
        }
    }

    /// Notes the status and the content type. `last` is the path's `{kind}` or `{file}`.
    fn send(&mut self, call: &str, last: &str, body: &Value) -> Reply {
        let filled = call.replace("{id}", &self.id).replace("{kind}", last).replace("{file}", last);
        let body = if body.is_null() { String::new() } else { body.to_string() };
        let bearer = format!("Bearer {}", self.seat);
        let secrets = [("authorization", &*bearer), ("x-owner-secret", &self.host.owner_secret)];
        let reply = self.host.request(&filled, &secrets, &body);
        assert_eq!(reply.status, 200, "{call}: {}", reply.body);
        self.shapes.line(call, &format!("200 {}", reply.header("content-type").unwrap()));
        reply
    }

    fn call(&mut self, call: &str, body: Value) -> Value {
        self.call_on(call, "", body)
    }

    fn call_on(&mut self, call: &str, last: &str, body: Value) -> Value {
        let reply = self.send(call, last, &body);
        if reply.header("content-type") != Some("application/json") {
            return Value::Null;
        }
        self.shapes.note(&format!("{call} "), &reply.json());
        reply.json()
    }

    fn create(&mut self, asked: Value) -> Value {
        let made = self.call("POST /api/battles", asked);
        let Made { id, seat, .. } = Made::of(&made);
        (self.id, self.seat) = (id, seat);
        made
    }

    fn enter(&self) -> Client {
        self.host.enter(&self.id, Some(&self.seat))
    }

    fn ask(&mut self, client: &mut Client, request: Value) -> Value {
        let label = format!("request {}", request["type"].as_str().unwrap());
        let answer = client.ask(request).unwrap_or_else(|code| panic!("{label}: {code}"));
        for (kind, value) in answer.as_object().unwrap() {
            self.shapes.line(&label, &format!("answer {kind}"));
            self.shapes.line(&format!("answer {kind}"), "sent");
            self.shapes.note(&format!("answer {kind} "), value);
        }
        answer
    }

    /// Notes all that a socket was sent, but for the answers themselves.
    fn heard(&mut self, client: &Client) {
        self.shapes.line("GET /api/battles/{id}/socket", "101");
        for notice in serde_json::Deserializer::from_str(&client.traffic).into_iter::<Value>() {
            let mut notice = notice.unwrap();
            let label = format!("notice {}", notice["type"].as_str().unwrap());
            notice.get_mut("answer").into_iter().for_each(|answer| *answer = json!({}));
            self.shapes.line(&label, "sent");
            self.shapes.note(&format!("{label} "), &notice);
        }
    }
}
