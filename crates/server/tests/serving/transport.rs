//! Where axum, hyper and tungstenite would do otherwise if left to themselves.

use std::io::Write;

use tungstenite::Message;

use crate::support::*;

#[test]
fn what_axum_refuses_by_itself_is_refused_in_our_format() {
    let host = Host::new();
    for (call, status, code) in [
        ("PUT /api/battles", 405, "wrong-method"),
        ("POST /api/nothing", 404, "no-such-page"),
        ("POST /", 404, "no-such-page"),
        ("GET /api/battles/%FF/record", 400, "bad-request"),
        ("GET /api/battles/a%00b/record", 404, "no-such-battle"),
        ("GET /api/battles/a/socket", 400, "bad-request"),
        ("GET /api/files/moon", 400, "bad-request"),
        ("POST /api/battles", 400, "bad-request"),
    ] {
        host.request(call, &[], "").is_refused(status, code);
    }
    let form = [("content-type", "text/plain")];
    host.request("POST /api/battles/mine", &form, r#"{"seats": []}"#)
        .is_refused(400, "bad-request");
    let head = host.request("HEAD /healthz", &[], "");
    assert_eq!((head.status, head.body.as_str()), (200, ""));
}

#[test]
fn a_link_to_the_static_site_gets_the_page() {
    let host = Host::new();
    for link in ["/games/brick/?/rules", "/v0.1/index.html?/rules&ruleset=a"] {
        assert_eq!(host.get(link).body, host.get("/").body, "{link}");
    }
    host.get("/v0.1/index.html").is_refused(404, "no-such-page");
}

#[test]
fn a_client_that_sends_all_of_too_large_a_body_still_hears_why_it_is_refused() {
    let (host, body) = (Host::new(), " ".repeat(20 << 20));
    host.request("POST /api/army", &[], &body).is_refused(413, "request-too-large");

    let mut stream = host.connect();
    let head = "POST /api/battles HTTP/1.1\r\nhost: localhost\r\nconnection: close\r\n\
                content-type: application/json\r\ntransfer-encoding: chunked";
    write!(stream, "{head}\r\n\r\n{:x}\r\n{body}\r\n0\r\n\r\n", body.len()).unwrap();
    reply(stream).is_refused(413, "request-too-large");
}

#[test]
fn a_socket_answers_a_ping_and_a_close_and_refuses_binary() {
    let host = Host::new();
    let made = host.create(&melee(), "person");
    let mut polite = host.enter(&made.id, None);
    polite.socket.send(Message::Ping("here?".into())).unwrap();
    assert_eq!(polite.socket.read().unwrap(), Message::Pong("here?".into()));
    polite.socket.close(None).unwrap();
    assert!(polite.socket.read().unwrap().is_close());

    let mut binary = host.enter(&made.id, None);
    binary.socket.send(Message::binary(r#"{"id": 1, "type": "ping"}"#)).unwrap();
    assert_eq!(binary.dismissal(), "not-text");
}

#[test]
fn a_socket_that_pings_too_fast_is_closed() {
    let host = Host::with(|it| it.limits.messages_per_second = 1);
    let mut client = host.enter(&host.create(&melee(), "person").id, None);
    let mut is_closed = || {
        client.socket.send(Message::Ping(Default::default())).unwrap();
        client.socket.read().unwrap().is_close()
    };
    assert!((0..100).any(|_| is_closed()));
}
