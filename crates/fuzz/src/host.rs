//! A server inside this process, so that its coverage and its panics are the fuzzer's to see.

use std::io::{self, Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::sync::LazyLock;

use brick_server::{Clock, Config, LabLimits, Limits, Server};
use brick_text::Lang;
use serde_json::Value;

pub(crate) static ADDRESS: LazyLock<SocketAddr> = LazyLock::new(|| {
    let (usual, often) = (Limits::default(), 100_000_000);
    let limits = Limits {
        requests_per_second: often,
        battles_per_hour: often,
        messages_per_second: often,
        lab: LabLimits {
            battles: 8,
            per_hour: often,
            open_per_address: usual.lab.open,
            ..usual.lab
        },
        ..usual
    };
    // It serves until the process ends, so it can never clear its folder away.
    let data = Some(tempfile::tempdir().unwrap().keep());
    let listen = SocketAddr::from(([127, 0, 0, 1], 0));
    let clock = Clock::default();
    let server =
        Server::bind(Config { listen, data, public: None, lang: Lang::En, limits, clock }).unwrap();
    let address = server.address();
    std::thread::spawn(|| server.run_until(std::future::pending()));
    address
});

/// A connection to it, whose reads outlast the signals of libFuzzer's timer.
pub(crate) struct Connection(TcpStream);

pub(crate) fn connect() -> Connection {
    let stream = TcpStream::connect(*ADDRESS).unwrap();
    stream.set_nodelay(true).unwrap();
    Connection(stream)
}

impl Read for Connection {
    fn read(&mut self, into: &mut [u8]) -> io::Result<usize> {
        loop {
            match self.0.read(into) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                read => return read,
            }
        }
    }
}

impl Write for Connection {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write_all(bytes).map(|()| bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}

/// The body of the answer, if it is no refusal. `call` is a method and a path.
pub(crate) fn ask(call: &str, seat: &str, body: &[u8]) -> Option<Vec<u8>> {
    let head = format!(
        "{call} HTTP/1.1\r\nhost: localhost\r\nconnection: close\r\nauthorization: Bearer {seat}\r\n\
         content-type: application/json\r\ncontent-length: {}\r\n\r\n",
        body.len()
    );
    let (mut stream, mut answer) = (connect(), Vec::new());
    stream.write_all(&[head.as_bytes(), body].concat()).ok()?;
    stream.read_to_end(&mut answer).ok()?;
    assert!(!answer.starts_with(b"HTTP/1.1 500"), "{}", String::from_utf8_lossy(&answer));
    let body = answer.windows(4).position(|it| it == b"\r\n\r\n")? + 4;
    answer.starts_with(b"HTTP/1.1 200").then(|| answer.split_off(body))
}

/// A battle on the server, for as long as it is held.
pub(crate) struct Hosted {
    pub path: String,
    pub seat: String,
}

impl Hosted {
    pub(crate) fn create(request: &[u8]) -> Option<Self> {
        let made: Value = serde_json::from_slice(&ask("POST /api/battles", "", request)?).unwrap();
        let [id, seat] = ["id", "seat"].map(|key| made[key].as_str().unwrap().to_owned());
        Some(Self { path: format!("/api/battles/{id}"), seat })
    }
}

impl Drop for Hosted {
    fn drop(&mut self) {
        if !std::thread::panicking() {
            ask(&format!("DELETE {}", self.path), &self.seat, b"");
        }
    }
}
