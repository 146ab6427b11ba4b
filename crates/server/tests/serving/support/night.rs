//! A club's event, as its organiser and its players ask about it.

use super::{Host, Reply, Value, json, muster};

pub struct Night {
    pub id: String,
}

impl Night {
    /// Three Swiss rounds with ten minutes a side.
    pub fn terms() -> Value {
        let (muster, system) = (&muster()["muster"], json!({"swiss": {"rounds": 3}}));
        json!({"name": "Четверг", "muster": muster, "system": system, "minutes": 10, "real_tables": false})
    }

    /// With so many players, and its first round paired.
    pub fn begun(host: &Host, players: usize) -> Self {
        let made = host.as_owner("POST /api/events", &Self::terms()).json();
        let night = Self { id: made["id"].as_str().unwrap().into() };
        (0..players)
            .for_each(|it| assert_eq!(night.register(host, "Ann", &Self::seat(it)).status, 200));
        night.order(host, json!({"do": "pair", "round": 0}));
        night
    }

    pub fn seat(player: usize) -> String {
        format!("{player:032x}")
    }

    pub fn register(&self, host: &Host, name: &str, seat: &str) -> Reply {
        let body = json!({"name": name, "seat": seat, "army": null}).to_string();
        host.request(&format!("POST /api/events/{}/register", self.id), &[], &body)
    }

    #[track_caller]
    pub fn order(&self, host: &Host, command: Value) -> Value {
        let reply = host.as_owner(&format!("POST /api/events/{}/command", self.id), &command);
        assert_eq!(reply.status, 200, "{}", reply.body);
        reply.json()
    }

    pub fn view(&self, host: &Host, seat: &str) -> Value {
        let bearer = format!("Bearer {seat}");
        host.request(&format!("GET /api/events/{}", self.id), &[("authorization", &bearer)], "")
            .json()
    }

    /// A table of the first round: its battle, and its red player and its blue.
    pub fn table(&self, host: &Host, index: usize) -> (String, [usize; 2]) {
        let table = &self.view(host, "")["rounds"][0]["tables"][index];
        (
            table["battle"].as_str().unwrap().into(),
            serde_json::from_value(table["players"].clone()).unwrap(),
        )
    }
}
