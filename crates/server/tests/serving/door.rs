//! Letting phones in. A second loopback address, which Linux has, stands in for the network's.

use std::net::{SocketAddr, TcpStream};
use std::time::{Duration, SystemTime};

use crate::support::*;

fn outside(host: &Host) -> SocketAddr {
    SocketAddr::from(([127, 0, 0, 2], host.address.port()))
}

fn turn(host: &Host, open: bool) {
    assert_eq!(host.as_owner("POST /api/server/door", &json!({"open": open})).json()["door"], open);
}

fn as_phone<T>(host: &mut Host, ask: impl FnOnce(&Host) -> T) -> T {
    let own = host.address;
    host.address = outside(host);
    let answer = ask(host);
    host.address = own;
    answer
}

#[test]
fn a_phone_comes_in_only_while_the_door_is_open_and_finds_nothing_of_the_owners() {
    let mut host = Host::new();
    let made = host.create(&muster(), "person");
    let mut own = host.enter(&made.id, Some(&made.seat));
    assert!(TcpStream::connect(outside(&host)).is_err());

    turn(&host, true);
    let mut phone = as_phone(&mut host, |host| {
        assert_eq!(host.post("/mine", &json!({"seats": []})).json()["battles"], json!([]));
        host.post("/all", &json!({"skip": 0})).is_refused(403, "owner-only");
        host.request("POST /api/belongings", &[], "[]").is_refused(403, "owner-only");
        assert_eq!(host.request("GET /healthz", &[("host", "192.168.1.5:8620")], "").status, 200);
        host.request("GET /healthz", &[("host", "evil.example")], "")
            .is_refused(403, "foreign-host");
        let made = host.create(&muster(), "guest");
        host.enter(&made.id, Some(&made.seat))
    });
    assert_eq!(host.mine(&[]).len(), 1);

    turn(&host, false);
    while phone.socket.read().is_ok_and(|it| !it.is_close()) {}
    assert!(phone.socket.read().is_err_and(|it| !matches!(it, tungstenite::Error::Io(it) if it.kind() == std::io::ErrorKind::WouldBlock)));
    assert!(TcpStream::connect(outside(&host)).is_err());
    own.step().unwrap();
}

#[test]
fn the_door_stays_as_it_was_left_for_one_evening() {
    let mut host = Host::new();
    let is_open_after_restart = |host: &mut Host| {
        host.restart();
        TcpStream::connect(outside(host)).is_ok()
    };
    turn(&host, true);
    assert!(is_open_after_restart(&mut host));
    turn(&host, false);
    assert!(!is_open_after_restart(&mut host));

    turn(&host, true);
    let note = std::fs::File::options().write(true).open(host.folder.path().join("phones.allowed"));
    note.unwrap().set_modified(SystemTime::now() - Duration::from_secs(13 * 3600)).unwrap();
    assert!(!is_open_after_restart(&mut host));
}
