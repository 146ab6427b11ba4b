//! An edition goes to a guest with the invitation, and a record keeps what it shows.

use base64::prelude::{BASE64_STANDARD, Engine};

use crate::support::*;

const ZIP: &[u8] = include_bytes!("../../../files/tests/samples/edition-1.zip");
const PHOTO: &[u8] = include_bytes!("../../../files/tests/samples/photo.jpg");

fn tool(host: &Host, name: &str, body: &Value) -> Value {
    let reply = host.request(&format!("POST /api/edition/{name}"), &[], &body.to_string());
    assert_eq!(reply.status, 200, "{}", reply.body);
    reply.json()
}

fn opened(host: &Host) -> Value {
    tool(host, "open", &json!({"zip": BASE64_STANDARD.encode(ZIP)}))
}

fn muster_of(edition: &Value) -> Value {
    let (rules, contents) = (edition["ruleset"].to_string(), &edition["contents"]);
    let armies = ["kingdom"; 2];
    json!({"muster": {"scenario": "ford", "armies": armies, "rules": rules, "edition": contents}})
}

#[test]
fn an_edition_that_is_opened_and_saved_opens_the_same() {
    let host = Host::new();
    let edition = opened(&host);
    assert_eq!(edition["errors"], json!([]));
    let draft = json!({"rules": edition["ruleset"].to_string(), "contents": edition["contents"]});
    let mut again = tool(&host, "open", &json!({"zip": tool(&host, "pack", &draft)["base64"]}));
    assert_eq!(again, edition);

    again["contents"]["armies"]["../../x"] = again["contents"]["armies"]["brood"].clone();
    let draft = json!({"rules": "format = 1", "contents": again["contents"]}).to_string();
    host.request("POST /api/edition/pack", &[], &draft).is_refused(400, "path-leads-out");
}

#[test]
fn a_guest_picks_one_of_its_armies_and_gets_its_pictures_and_chapters() {
    let mut host = Host::new();
    let edition = opened(&host);
    let made = host.create(&muster_of(&edition), "guest");
    let terms = host.get(&format!("/api/battles/{}/terms", made.id)).json();
    assert_eq!(terms["edition"], edition["contents"]);
    assert_eq!(host.enter(&made.id, None).brief["lobby"]["army"], "kingdom");
    assert_eq!(host.join(&made, GUEST, Some("brood")).status, 200);

    host.restart();
    let record = host.record(&made.id).write();
    let copy = host.create(&json!({"record": record}), "person");
    for id in [&made.id, &copy.id] {
        let pictures = host.enter(id, None).brief["pictures"].take();
        assert_eq!(pictures["dragon"], edition["contents"]["pictures"]["dragon"]);
        assert!(pictures["wizard"].is_string());
        let book = host.get(&format!("/api/battles/{id}/rulebook")).json();
        assert_eq!(book["edition"]["chapters"][0]["title"]["ru"], "Драконий брод");
    }
}

#[test]
fn a_picture_reaches_a_guest_only_written_afresh() {
    let host = Host::new();
    let mut edition = opened(&host);
    let raw = format!("data:image/jpeg;base64,{}", BASE64_STANDARD.encode(PHOTO));
    edition["contents"]["pictures"]["dragon"] = json!(raw);
    let clean = tool(&host, "picture", &json!({"base64": BASE64_STANDARD.encode(PHOTO)}));
    assert_ne!(clean, json!(raw));
    let made = host.create(&muster_of(&edition), "person");
    let mut record = host.record(&made.id);
    let pictures = &mut record.names.edition.as_mut().unwrap().pictures;
    pictures.insert("dragon".into(), raw.try_into().unwrap());
    let copy = host.create(&json!({"record": record.write()}), "person");
    for id in [&made.id, &copy.id] {
        assert_eq!(host.enter(id, None).brief["pictures"]["dragon"], clean);
    }
}
