//! One client's connection to a battle.

use std::sync::Arc;

use axum::extract::ws::{Message, WebSocket, WebSocketUpgrade};
use axum::extract::{Path, State};
use axum::response::Response;
use brick_rules::Side;
use brick_text::{Args, Problem};

use crate::game::Game;
use crate::hall::Hall;
use crate::protocol::{Answer, Envelope, Notice, Request};
use crate::room::Room;
use crate::view::{self, Options, Summary, Verdict};

/// The largest order is a few hundred bytes.
const MOST_MESSAGE_BYTES: usize = 16 << 10;

pub(super) async fn connect(
    State(hall): State<Arc<Hall>>,
    Path(id): Path<String>,
    upgrade: WebSocketUpgrade,
) -> Response {
    upgrade.max_message_size(MOST_MESSAGE_BYTES).on_upgrade(async move |mut socket| {
        // A browser cannot read the body of a refused upgrade, so the refusal goes by the socket.
        let ended = match hall.room(&id) {
            Ok(room) => attend(&mut socket, &room).await,
            Err(problem) => send(&mut socket, &Notice::Refused { id: None, problem }).await,
        };
        // A client that has gone needs no telling.
        ended.ok();
    })
}

async fn attend(socket: &mut WebSocket, room: &Arc<Room>) -> Result<(), axum::Error> {
    let seats = room.game().people();
    loop {
        let (welcome, mut updates) = room.enter(&seats);
        send(socket, &welcome).await?;
        loop {
            tokio::select! {
                biased;
                update = updates.recv() => match update {
                    Ok(update) => socket.send(Message::Text(update)).await?,
                    Err(_) => break,
                },
                message = socket.recv() => match message.transpose()? {
                    Some(Message::Text(text)) => send(socket, &reply(room, &seats, &text)).await?,
                    Some(Message::Close(_)) | None => return Ok(()),
                    Some(_) => {}
                },
            }
        }
    }
}

async fn send(socket: &mut WebSocket, notice: &Notice) -> Result<(), axum::Error> {
    socket.send(Message::Text(notice.encode())).await
}

fn reply(room: &Arc<Room>, seats: &[Side], text: &str) -> Notice {
    match serde_json::from_str(text) {
        Ok(Envelope { id, request }) => match answer(room, seats, request) {
            Ok(answer) => Notice::Answer { id, answer },
            Err(problem) => Notice::Refused { id: Some(id), problem },
        },
        Err(error) => {
            let loose: serde_json::Value = serde_json::from_str(text).unwrap_or_default();
            let id = loose["id"].as_u64().and_then(|id| id.try_into().ok());
            let problem =
                Problem::new("bad-request", &Args::new().word("cause", error.to_string()));
            Notice::Refused { id, problem }
        }
    }
}

fn answer(room: &Arc<Room>, seats: &[Side], request: Request) -> Result<Answer, Problem> {
    let change = |version, make: &dyn Fn(&mut Game) -> Result<(), Problem>| {
        room.change(version, make).map(|()| Answer::Done(version + 1))
    };
    match request {
        Request::Order { version, order } => {
            change(version, &|game| game.play(seats, order.clone()))
        }
        Request::Undo { version } => change(version, &|game| game.undo(seats)),
        Request::Hurry { version } => change(version, &|game| game.hurry(seats)),
        Request::Resign { version } => change(version, &|game| game.resign(seats)),
        Request::Options { unit } => Ok(Answer::Options(Options::of(&room.game(), unit)?.into())),
        Request::Point(pointing) => Ok(Answer::Verdict(pointing.verdict(&room.game())?.into())),
        Request::Suppose { order } => Ok(Answer::Verdict(Verdict::on(&room.game(), order).into())),
        Request::Threats => Ok(Answer::Threats(view::threats(&room.game().battle))),
        Request::Summary => Ok(Answer::Summary(Summary::of(&room.game()))),
    }
}
