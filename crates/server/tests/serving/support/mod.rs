//! A server of a test's own, and plain HTTP to it.

mod client;
mod night;
mod studies;

use std::io::{Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::path::{Path, PathBuf};
use std::thread::JoinHandle;
use std::time::Duration;

use brick_files::Record;
use brick_server::{Clock, Config, Folder, Limits, Server};
use brick_text::Lang;
pub use serde_json::{Value, json};
use tempfile::TempDir;
use tokio::sync::oneshot;

pub use client::{Client, play_until};
pub use night::Night;
pub use studies::{ENDLESS, Study, pairing, series};

/// A test that waits this long has failed.
pub const PATIENCE: Duration = Duration::from_secs(60);
pub const GUEST: &str = "0123456789abcdef0123456789abcdef";

/// Two boxes face to face that can neither throw nor kill each other, so there are always dice.
pub const MELEE: &str = r#"
format = 1
profiles = { ox = { role = "monster", wounds = 50, dice = 3 } }
[[units]]
id = "r"
side = "red"
tray = { at = [18, 11], facing = 0 }
figures = [{ id = "r1", profile = "ox", place = "front-left" }, { id = "r2", profile = "ox", place = "front-right" }]
[[units]]
id = "b"
side = "blue"
tray = { at = [18, 13], facing = 180 }
figures = [{ id = "b1", profile = "ox", place = "front-left" }, { id = "b2", profile = "ox", place = "front-right" }]
"#;

pub fn muster() -> Value {
    json!({"muster": {"scenario": "standard", "armies": ["crown", "crown"]}})
}

/// The file of an army of two figures, with a profile of its own for them unless that is null.
pub fn army(key: &str, profile: &Value) -> Value {
    let mut army = json!({"format": 1, "name": "Pair", "units": [{"front": [key, key]}]});
    if !profile.is_null() {
        army["profiles"] = json!({key: profile});
    }
    json!({"file": army.to_string()})
}

pub fn melee() -> Value {
    json!({"position": MELEE})
}

/// The last round. Red wins by stepping up to the flag, and otherwise it is a draw.
pub fn last_chance() -> Value {
    let pair = |side: &str, y: u8| {
        let man =
            |place| json!({"id": format!("{side}-{place}"), "profile": "man", "place": place});
        let figures = ["front-left", "front-right"].map(man);
        json!({"id": side, "side": side, "tray": {"at": [5, y], "facing": 0}, "figures": figures})
    };
    let position = json!({
        "format": 1,
        "round": brick_files::builtin().rules.ruleset.battle.rounds,
        "table": {"width": 10, "depth": 100},
        "objectives": [[5, 14]],
        "profiles": {"man": {"speed": 10}},
        "units": [pair("red", 2), pair("blue", 98)],
    });
    json!({"position": position.to_string()})
}

pub fn config(data: &Path) -> Config {
    // Tests ask as fast as they are answered.
    let limits = Limits { messages_per_second: 1_000_000, ..Limits::default() };
    let listen = SocketAddr::from(([127, 0, 0, 1], 0));
    Config {
        listen,
        data: Some(data.into()),
        public: None,
        lang: Lang::En,
        limits,
        clock: Clock::default(),
    }
}

pub struct Host {
    pub address: SocketAddr,
    pub config: Config,
    pub owner_secret: String,
    running: Option<(oneshot::Sender<()>, JoinHandle<()>)>,
    pub folder: TempDir,
}

/// A battle's id and secrets.
pub struct Made {
    pub id: String,
    pub seat: String,
    pub invite: Value,
}

impl Made {
    pub fn of(made: &Value) -> Self {
        let text = |key| made[key].as_str().unwrap_or_else(|| panic!("{made}")).to_owned();
        Self { id: text("id"), seat: text("seat"), invite: made["invite"].clone() }
    }
}

pub struct Reply {
    pub status: u16,
    pub head: String,
    pub body: String,
}

impl Reply {
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.body).unwrap()
    }

    pub fn header(&self, name: &str) -> Option<&str> {
        self.head.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(": "))
    }

    #[track_caller]
    pub fn is_refused(&self, status: u16, code: &str) {
        assert_eq!((self.status, &self.json()["errors"][0]["code"]), (status, &json!(code)));
    }
}

impl Host {
    pub fn new() -> Self {
        Self::with(|_| {})
    }

    pub fn with(adjust: impl FnOnce(&mut Config)) -> Self {
        let folder = TempDir::new().unwrap();
        let mut config = config(folder.path());
        adjust(&mut config);
        let (address, owner_secret) = (config.listen, String::new());
        let mut host = Self { address, config, owner_secret, running: None, folder };
        host.restart();
        host
    }

    /// One for which time passes only by [`Self::wait`].
    pub fn with_time_held(adjust: impl FnOnce(&mut Config)) -> Self {
        Self::with(|config| {
            config.clock = Clock::held();
            adjust(config);
        })
    }

    pub fn wait(&self, time: Duration) {
        self.config.clock.advance(time);
    }

    /// Serving a copy of a database.
    pub fn on(database: &Path) -> Self {
        Self::with(|config| {
            std::fs::copy(database, config.data.as_ref().unwrap().join("battles.sqlite")).unwrap();
        })
    }

    pub fn stop(&mut self) {
        if let Some((stop, thread)) = self.running.take() {
            drop(stop);
            thread.join().unwrap();
        }
    }

    pub fn restart(&mut self) {
        self.stop();
        let (server, (stop, stopped)) =
            (Server::bind(self.config.clone()).unwrap(), oneshot::channel());
        self.address = server.address();
        self.owner_secret = server.owner_secret().into();
        let thread = std::thread::spawn(|| server.run_until(async { drop(stopped.await) }));
        self.running = Some((stop, thread));
    }

    pub fn database(&self) -> PathBuf {
        self.folder.path().join("battles.sqlite")
    }

    pub fn data(&self) -> Folder {
        Folder::at(Some(self.folder.path())).unwrap()
    }

    pub fn connect(&self) -> TcpStream {
        let stream = TcpStream::connect(self.address).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        stream.set_nodelay(true).unwrap();
        stream
    }

    /// `call` is a method and a path. The given headers replace the usual ones.
    pub fn request(&self, call: &str, headers: &[(&str, &str)], body: &str) -> Reply {
        let (host, length) = (self.address.to_string(), body.len().to_string());
        let usual = [
            ("host", host.as_str()),
            ("connection", "close"),
            ("content-type", "application/json"),
            ("content-length", &length),
        ];
        let usual = usual.iter().filter(|(name, _)| headers.iter().all(|it| it.0 != *name));
        let lines: String =
            usual.chain(headers).map(|it| format!("{}: {}\r\n", it.0, it.1)).collect();
        let mut stream = self.connect();
        stream.write_all(format!("{call} HTTP/1.1\r\n{lines}\r\n{body}").as_bytes()).unwrap();
        reply(stream)
    }

    pub fn get(&self, path: &str) -> Reply {
        self.request(&format!("GET {path}"), &[], "")
    }

    pub fn post(&self, path: &str, body: &Value) -> Reply {
        self.request(&format!("POST /api/battles{path}"), &[], &body.to_string())
    }

    pub fn as_owner(&self, call: &str, body: &Value) -> Reply {
        self.request(call, &[("x-owner-secret", &self.owner_secret)], &body.to_string())
    }

    /// Sends the owner's changes, each `[kind, id, value, revision]`, and gives what is kept, likewise.
    pub fn belongings(&self, changes: &Value) -> Value {
        const KEYS: [&str; 4] = ["kind", "id", "value", "revision"];
        let named = |it: &Value| (0..4).map(|at| (KEYS[at], it[at].clone())).collect::<Value>();
        let changes = changes.as_array().unwrap().iter().map(named).collect();
        let kept = self.as_owner("POST /api/belongings", &changes).json();
        kept.as_array().unwrap().iter().map(|it| json!(KEYS.map(|key| &it[key]))).collect()
    }

    pub fn try_create(&self, from: &Value, blue: Value) -> Reply {
        self.post("", &json!({"from": from, "players": ["person", blue]}))
    }

    /// Red is the creator's.
    pub fn create(&self, from: &Value, blue: impl Into<Value>) -> Made {
        Made::of(&self.try_create(from, blue.into()).json())
    }

    /// The [`melee`], with its dice typed in.
    pub fn real_table(&self) -> Made {
        let asked = json!({"from": melee(), "players": ["person", "person"], "real_table": true});
        Made::of(&self.post("", &asked).json())
    }

    pub fn join(&self, made: &Made, seat: &str, army: Option<&str>) -> Reply {
        let body = json!({"invite": made.invite, "seat": seat, "army": army});
        self.post(&format!("/{}/join", made.id), &body)
    }

    /// Asks for the guest's seat with an [`army`].
    pub fn join_with(&self, made: &Made, army: &Value) -> Reply {
        let body = json!({"invite": made.invite, "seat": GUEST, "army": army});
        self.post(&format!("/{}/join", made.id), &body)
    }

    /// A battle whose guest may propose figures of his own.
    pub fn open_to_own_figures(&self) -> Made {
        let asked = json!({"from": muster(), "players": ["person", "guest"], "own_figures": true});
        Made::of(&self.post("", &asked).json())
    }

    /// A battle with its guest seated, and red's and blue's clients.
    pub fn online(&self, from: &Value) -> (Made, [Client; 2]) {
        let made = self.create(from, "guest");
        assert_eq!(self.join(&made, GUEST, None).status, 200);
        let players = self.players(&made);
        (made, players)
    }

    pub fn players(&self, made: &Made) -> [Client; 2] {
        [made.seat.as_str(), GUEST].map(|seat| self.enter(&made.id, Some(seat)))
    }

    pub fn enter(&self, id: &str, seat: Option<&str>) -> Client {
        let mut client = Client::greet(self, id, seat);
        assert_eq!(client.hear()["type"], "welcome");
        client
    }

    pub fn delete(&self, id: &str, seat: &str) -> Reply {
        let bearer = format!("Bearer {seat}");
        self.request(&format!("DELETE /api/battles/{id}"), &[("authorization", &bearer)], "")
    }

    /// As the owner's browser lists them.
    pub fn mine(&self, seats: &[&str]) -> Vec<Value> {
        let listing = self.as_owner("POST /api/battles/mine", &json!({"seats": seats}));
        listing.json()["battles"].as_array().unwrap().clone()
    }

    pub fn export(&self, id: &str) -> String {
        self.get(&format!("/api/battles/{id}/record")).body
    }

    pub fn record(&self, id: &str) -> Record {
        Record::read(self.export(id).as_bytes()).unwrap()
    }
}

impl Drop for Host {
    fn drop(&mut self) {
        self.stop();
    }
}

pub fn reply(mut stream: TcpStream) -> Reply {
    let mut bytes = Vec::new();
    stream.read_to_end(&mut bytes).unwrap();
    let text = String::from_utf8_lossy(&bytes);
    let (head, body) = text.split_once("\r\n\r\n").unwrap();
    Reply { status: head[9..12].parse().unwrap(), head: head.into(), body: body.into() }
}

/// A path within `tests/`.
pub fn test_file(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests").join(path)
}

/// Waits for something that the server does in its own time.
#[track_caller]
pub fn eventually(mut holds: impl FnMut() -> bool) {
    let started = std::time::Instant::now();
    while !holds() {
        assert!(started.elapsed() < PATIENCE);
        std::thread::sleep(Duration::from_millis(10));
    }
}
