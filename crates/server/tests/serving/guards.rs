//! Hosts, origins and headers.

use crate::support::*;

fn upgrade(host: &Host, id: &str, origin: &str) -> Option<u16> {
    use tungstenite::{ClientRequestBuilder, Error, HandshakeError};
    let url = format!("ws://{}/api/battles/{id}/socket", host.address);
    let request = ClientRequestBuilder::new(url.parse().unwrap()).with_header("origin", origin);
    match tungstenite::client(request, host.connect()) {
        Ok((_, response)) => Some(response.status().as_u16()),
        Err(HandshakeError::Failure(Error::Http(response))) => Some(response.status().as_u16()),
        Err(_) => None,
    }
}

#[test]
fn a_loopback_server_refuses_foreign_hosts_and_proxies_it_was_not_told_of() {
    let host = Host::new();
    let asking = |header| host.request("GET /", &[header], "");
    for name in ["localhost:8620", "LOCALHOST", "127.0.0.1:1", "[::1]:8620"] {
        assert_eq!(asking(("host", name)).status, 200, "{name}");
    }
    for name in ["evil.example", "localhost.evil.example", "192.168.1.5", "laptop", ""] {
        asking(("host", name)).is_refused(403, "foreign-host");
    }
    asking(("x-forwarded-for", "192.0.2.1")).is_refused(403, "foreign-host");
}

#[test]
fn writes_and_sockets_from_other_sites_are_refused() {
    let host = Host::with(|it| it.public = Some("https://bricks.example".parse().unwrap()));
    let made = host.create(&muster(), "person");
    let body = json!({"from": muster(), "players": ["person", "person"]}).to_string();
    let (bearer, deletion) =
        (format!("Bearer {}", made.seat), format!("DELETE /api/battles/{}", made.id));
    for origin in ["https://evil.example", "null", "http://127.0.0.1:1", "http://bricks.example"] {
        let headers = [("origin", origin), ("authorization", &bearer)];
        host.request("POST /api/battles", &headers, &body).is_refused(403, "foreign-origin");
        host.request(&deletion, &headers, "").is_refused(403, "foreign-origin");
        assert_eq!(upgrade(&host, &made.id, origin), Some(403));
    }
    for origin in [&format!("http://{}", host.address), "https://bricks.example"] {
        assert_eq!(host.request("POST /api/battles", &[("origin", origin)], &body).status, 200);
        assert_eq!(upgrade(&host, &made.id, origin), Some(101));
    }
    assert_eq!(host.request("GET /", &[("host", "bricks.example")], "").status, 200);
    host.request("GET /", &[("host", "evil.example")], "").is_refused(403, "foreign-host");
}

#[test]
fn a_cyrillic_domain_is_answered_as_browsers_spell_it() {
    let host = Host::with(|it| it.public = Some("https://Кубики.рф/".parse().unwrap()));
    let (name, origin) = ("xn--90aoafc5c.xn--p1ai", "https://xn--90aoafc5c.xn--p1ai");
    assert_eq!(host.get("/api/server").json()["addresses"][0], origin);
    let headers = [("host", name), ("origin", origin)];
    assert_eq!(host.request("POST /api/battles/mine", &headers, r#"{"seats": []}"#).status, 200);
}

#[test]
fn every_answer_has_the_policy_and_the_client_is_compressed() {
    let host = Host::new();
    for path in ["/", "/battle/abc", "/api/catalog", "/api/nothing"] {
        let head = host.get(path).head;
        for part in ["default-src 'none'", "frame-ancestors 'none'", "nosniff", "referrer-policy"] {
            assert!(head.contains(part), "{path}: {head}");
        }
        assert!(!head.contains("unsafe-") && !head.contains("access-control-allow"));
    }
    for (call, cache) in [("GET /", "no-cache"), ("GET /api/rulebook", "no-store")] {
        let reply = host.request(call, &[("accept-encoding", "gzip")], "");
        assert_eq!(reply.header("content-encoding"), Some("gzip"));
        assert_eq!(reply.header("cache-control"), Some(cache));
    }
}

#[test]
fn a_socket_must_say_hello_to_a_battle_that_exists() {
    let host = Host::new();
    assert_eq!(Client::greet(&host, "'%20OR%201=1", None).dismissal(), "no-such-battle");
    let mut rude = Client::open(&host, &host.create(&muster(), "person").id);
    rude.say(&json!({"id": 1, "type": "threats"}));
    assert_eq!(rude.dismissal(), "no-hello");
}
