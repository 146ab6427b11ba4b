//! One client's connection to a battle.

use std::pin::Pin;
use std::sync::Arc;
use std::time::Duration;

use axum::Extension;
use axum::extract::Path;
use axum::extract::ws::{CloseFrame, Message, Utf8Bytes, WebSocket, WebSocketUpgrade, close_code};
use axum::response::Response;
use brick_game::problem::refusal;
use brick_game::{Greeting, Notice};
use brick_text::Problem;
use governor::RateLimiter;
use governor::state::{InMemoryState, NotKeyed};

use super::gate::{Gate, Peer};
use super::refusal::{Failure, too_large};
use super::{App, Shared};
use crate::clock::Clock;
use crate::limits::{Client, MOST_MESSAGE_BYTES, per_second};
use crate::pool::to_the_end;
use crate::room::{News, Room, Viewer};

/// Why a connection ends.
enum End {
    /// The client has gone, or does not keep up.
    Gone,
    /// It may come back later.
    ComeAgain,
    Refused(Problem),
}

impl From<Problem> for End {
    fn from(problem: Problem) -> Self {
        let passing = ["server-full", "storage-failed", "failed"].contains(&problem.code.as_str());
        if passing { Self::ComeAgain } else { Self::Refused(problem) }
    }
}

pub(super) async fn connect(
    app: Shared,
    Extension(peer): Extension<Arc<Peer>>,
    Extension(client): Extension<Client>,
    Path(id): Path<String>,
    upgrade: WebSocketUpgrade,
) -> Result<Response, Failure> {
    let shut_out = Box::pin(app.gate.shut_out(&peer));
    let held = (app.gate.socket(&peer, client)?, peer, app.gate.closing.subscribe());
    // The default buffers would cost each socket a quarter of a megabyte.
    let upgrade = upgrade.read_buffer_size(1 << 10).write_buffer_size(0);
    let upgrade = upgrade.max_message_size(MOST_MESSAGE_BYTES).max_frame_size(MOST_MESSAGE_BYTES);
    Ok(upgrade.on_upgrade(async move |socket| {
        let _held = held;
        let Gate { limits, clock, .. } = &*app.gate;
        let pace =
            RateLimiter::direct_with_clock(per_second(limits.messages_per_second), clock.clone());
        let mut line = ClientSocket {
            socket,
            pace,
            patience: limits.patience,
            clock: clock.clone(),
            shut_out,
        };
        let Err(end) = line.visit(&app, &id).await;
        line.close(end).await.ok();
    }))
}

struct ClientSocket {
    socket: WebSocket,
    pace: RateLimiter<NotKeyed, InMemoryState, Clock>,
    patience: Duration,
    clock: Clock,
    shut_out: Pin<Box<dyn Future<Output = ()> + Send>>,
}

type Ended = Result<std::convert::Infallible, End>;

impl ClientSocket {
    async fn visit(&mut self, App { battles, gate, .. }: &App, id: &str) -> Ended {
        let first = gate.clock.within(self.patience, async {
            loop {
                if let Some(text) = self.receive().await? {
                    return Ok::<_, End>(text);
                }
            }
        });
        let greeting = serde_json::from_str(&first.await.ok_or(End::Gone)??);
        let Greeting::Hello { seat, gzip } = greeting.map_err(|_| refusal("no-hello"))?;
        let room = battles.room(id).await?;
        let viewer = room.enter(seat).await?;
        let ended = self.attend(gate, &room, &viewer, gzip == Some(true)).await;
        room.leave(viewer).await;
        ended
    }

    async fn attend(
        &mut self,
        gate: &Gate,
        room: &Arc<Room>,
        viewer: &Viewer,
        gzip: bool,
    ) -> Ended {
        let mut pulse = self.clock.after(self.patience);
        let (mut closing, mut heard) = (gate.closing.subscribe(), true);
        loop {
            let (welcome, mut news) = room.welcome(viewer, gzip).await?;
            self.send(welcome).await?;
            loop {
                tokio::select! {
                    biased;
                    news = news.recv() => match news {
                        Ok(News::Notice(notice)) => self.send(Message::Text(notice)).await?,
                        Ok(News::Afresh) | Err(_) => break,
                    },
                    () = async { drop(closing.wait_for(|closing| *closing).await) } => {
                        return Err(End::ComeAgain);
                    }
                    message = self.receive() => {
                        heard = true;
                        if let Some(text) = message? {
                            self.answer(room, viewer, text).await?;
                        }
                    }
                    () = &mut pulse => {
                        if !std::mem::take(&mut heard) {
                            return Err(End::Gone);
                        }
                        pulse = self.clock.after(self.patience);
                        self.send(Message::Ping(Default::default())).await?;
                    }
                }
            }
        }
    }

    /// In a task of its own, so that after a panic the viewer still leaves and is told to come again.
    async fn answer(
        &mut self,
        room: &Arc<Room>,
        viewer: &Viewer,
        text: Utf8Bytes,
    ) -> Result<(), End> {
        let (room, viewer, in_time) = (room.clone(), viewer.clone(), self.pace.check().is_ok());
        let reply = to_the_end(async move { room.reply(&viewer, &text, in_time).await }).await?;
        self.send(Message::Text(reply)).await
    }

    /// The next message's text. A ping or a pong has none, and only shows that the client is alive.
    async fn receive(&mut self) -> Result<Option<Utf8Bytes>, End> {
        let received = tokio::select! {
            biased;
            () = &mut self.shut_out => None,
            received = self.socket.recv() => received,
        };
        match received {
            Some(Ok(Message::Text(text))) => Ok(Some(text)),
            Some(Ok(Message::Binary(_))) => Err(refusal("not-text").into()),
            // tungstenite queues a pong for each, without limit, even if the client reads none.
            Some(Ok(Message::Ping(_))) if self.pace.check().is_err() => Err(End::Gone),
            Some(Ok(Message::Ping(_) | Message::Pong(_))) => Ok(None),
            // Its reply to a close goes out only with the next read, which then ends the stream.
            Some(Ok(Message::Close(_))) => Ok(None),
            None => Err(End::Gone),
            Some(Err(error)) => match error.into_inner().downcast_ref() {
                Some(tungstenite::Error::Capacity(_)) => Err(too_large(MOST_MESSAGE_BYTES).into()),
                _ => Err(End::Gone),
            },
        }
    }

    async fn send(&mut self, message: Message) -> Result<(), End> {
        let sent = self.clock.within(self.patience, self.socket.send(message)).await;
        sent.and_then(Result::ok).ok_or(End::Gone)
    }

    async fn close(&mut self, end: End) -> Result<(), End> {
        let code = match end {
            End::Gone => close_code::NORMAL,
            End::ComeAgain => close_code::AGAIN,
            End::Refused(problem) => {
                // A browser cannot read the body of a refused upgrade, so it is told here.
                self.send(Message::Text(Notice::Refused { id: None, problem }.encode().into()))
                    .await?;
                close_code::POLICY
            }
        };
        self.send(Message::Close(Some(CloseFrame { code, reason: Utf8Bytes::default() }))).await
    }
}
