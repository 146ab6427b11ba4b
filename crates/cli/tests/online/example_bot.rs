//! `examples/bot.py`, run as its own help says.

use std::process::{Command, Output};

use brick_rules::{Ending, Order, Phase, Side};
use serde_json::json;

use crate::wire::{Api, Server};

fn run_bot(link: &str) -> Output {
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/../../examples/bot.py");
    let mut python = Command::new("python3");
    python.args([script, link]).env("no_proxy", "127.0.0.1").output().expect("this needs python3")
}

/// Checks that the battle which the bot named was fought to its end, by this side too.
async fn assert_fought(api: Api, run: Output, side: Side) {
    assert!(run.status.success(), "{}", String::from_utf8_lossy(&run.stderr));
    let said = String::from_utf8(run.stdout).unwrap();
    let (_, id) = said.lines().next().unwrap().rsplit_once('/').unwrap();
    let record = api.record(id).await.unwrap();
    let phase = record.replay().unwrap().phase();
    assert!(matches!(phase, Phase::Over(outcome) if outcome.ending != Ending::Resigned));
    let mut own = record.steps.iter().filter(|step| step.side == Some(side));
    assert!(own.any(|step| matches!(step.order, Some(Order::Attack { .. }))));
}

#[tokio::test]
async fn it_plays_the_computer_to_the_end() {
    let data = tempfile::tempdir().unwrap();
    let server = Server::start(data.path());
    assert_fought(server.api, run_bot(&format!("http://{}", server.api.0)), Side::Red).await;
}

#[tokio::test]
async fn it_takes_an_invitation_once() {
    let data = tempfile::tempdir().unwrap();
    let server = Server::start(data.path());
    let muster = json!({ "scenario": "standard", "armies": ["crown", "marches"] });
    let request = json!({ "from": { "muster": muster }, "players": ["person", "guest"] });
    let created = server.api.post("/api/battles", &request).await.unwrap();
    let [id, seat, invite] = ["id", "seat", "invite"].map(|key| created[key].as_str().unwrap());
    let page = format!("http://{}/battle/{id}", server.api.0);
    let invitation = format!("{page}#invite={invite}");

    let [host, guest] = std::thread::scope(|scope| {
        let host = scope.spawn(|| run_bot(&format!("{page}#seat={seat}")));
        let guest = run_bot(&invitation);
        [host.join().unwrap(), guest]
    });
    assert_fought(server.api, host, Side::Red).await;
    assert_fought(server.api, guest, Side::Blue).await;

    let late = run_bot(&invitation);
    let refusal = brick_text::Problem::new("seat-taken", &brick_text::Args::new());
    assert_eq!(String::from_utf8(late.stderr).unwrap().trim(), refusal.message.en);
}
