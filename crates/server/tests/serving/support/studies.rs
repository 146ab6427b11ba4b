//! Studies in a host's lab.

use super::{Host, Reply, Value, eventually, json};

/// More battles than any test waits for.
pub const ENDLESS: u32 = 1_000_000_000;

pub fn pairing() -> Value {
    json!({"scenario": "standard", "armies": ["crown", "crown"], "bots": ["squire", "squire"]})
}

pub fn series() -> Value {
    json!({"series": pairing()})
}

pub struct Study<'a> {
    host: &'a Host,
    pub path: String,
}

impl Host {
    /// A lab that takes endless studies. A shared one tells its clients apart as a proxy does;
    /// in a private one every study is the owner's.
    pub fn with_lab(shared: bool, adjust: impl FnOnce(&mut brick_server::Limits)) -> Self {
        Self::with(|config| {
            config.public = shared.then(|| "https://bricks.example".parse().unwrap());
            config.limits.lab.battles = ENDLESS;
            config.limits.requests_per_second = 1_000_000;
            adjust(&mut config.limits);
        })
    }

    pub fn try_study(&self, client: u8, study: &Value, battles: u32) -> Reply {
        let address = format!("192.0.2.{client}");
        let from = match self.config.public {
            Some(_) => ("x-forwarded-for", address.as_str()),
            None => ("x-owner-secret", self.owner_secret.as_str()),
        };
        let body = json!({"study": study, "battles": battles, "seed": 1}).to_string();
        self.request("POST /api/studies", &[from], &body)
    }

    pub fn study(&self, client: u8, study: &Value, battles: u32) -> Study<'_> {
        let made = self.try_study(client, study, battles).json();
        let id = made["id"].as_str().unwrap_or_else(|| panic!("{made}"));
        Study { host: self, path: format!("/api/studies/{id}") }
    }
}

impl Study<'_> {
    pub fn status(&self) -> Value {
        self.host.get(&self.path).json()
    }

    pub fn cancel(&self) -> Value {
        self.host.request(&format!("POST {}/cancel", self.path), &[], "").json()
    }

    pub fn file(&self, name: &str) -> Reply {
        self.host.get(&format!("{}/{name}", self.path))
    }

    /// Its last status.
    pub fn end(&self) -> Value {
        eventually(|| matches!(self.status()["stage"].as_str(), Some("done" | "failed")));
        self.status()
    }

    pub fn wait_for(&self, battles: u64) {
        eventually(|| self.status()["played"].as_u64() >= Some(battles));
    }
}
