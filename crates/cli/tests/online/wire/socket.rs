//! One seat's socket.

use futures_util::{SinkExt, StreamExt};
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::{Error, Message};
use tokio_tungstenite::{WebSocketStream, client_async};

use super::{Api, BACK_OFF, Lost};

/// What this client reads of a message from the server.
#[derive(Deserialize)]
pub struct Notice {
    #[serde(rename = "type")]
    kind: String,
    problem: Option<Value>,
    pub now: Option<Now>,
    #[serde(default)]
    pub beats: Vec<Beat>,
}

#[derive(Deserialize)]
pub struct Now {
    pub version: u32,
    pub turn: Option<brick_rules::Side>,
}

#[derive(Deserialize)]
pub struct Beat {
    pub rolls: Vec<Roll>,
}

#[derive(Deserialize)]
pub struct Roll {
    pub dice: Vec<u8>,
}

pub struct Socket(WebSocketStream<TcpStream>);

impl Socket {
    /// Takes a seat, and returns the version that it was welcomed at.
    pub async fn open(api: Api, id: &str, seat: &str) -> Result<(Self, u32), Lost> {
        let url = format!("ws://{}/api/battles/{id}/socket", api.0);
        let mut socket = loop {
            let stream = TcpStream::connect(api.0).await?;
            stream.set_nodelay(true)?;
            match client_async(&url, stream).await {
                Err(Error::Http(refusal)) => assert_eq!(refusal.status(), 429, "{refusal:?}"),
                opened => break Self(opened?.0),
            }
            tokio::time::sleep(BACK_OFF).await;
        };
        socket.send(&json!({ "type": "hello", "seat": seat })).await?;
        let welcome = socket.next("welcome").await?.expect("hello is not rationed");
        Ok((socket, welcome.now.unwrap().version))
    }

    /// Returns once the request has been answered.
    pub async fn ask(&mut self, request: &Value) -> Result<(), Lost> {
        self.send(request).await?;
        while self.next("answer").await?.is_none() {
            tokio::time::sleep(BACK_OFF).await;
            self.send(request).await?;
        }
        Ok(())
    }

    pub async fn update(&mut self) -> Result<Notice, Lost> {
        Ok(self.next("update").await?.expect("nothing was asked"))
    }

    async fn send(&mut self, message: &Value) -> Result<(), Lost> {
        Ok(self.0.send(Message::text(message.to_string())).await?)
    }

    /// The next message, which must be of this kind; none if it says `too-fast`.
    async fn next(&mut self, kind: &str) -> Result<Option<Notice>, Lost> {
        loop {
            let Message::Text(text) = self.0.next().await.ok_or(Lost)?? else { continue };
            let notice: Notice = serde_json::from_str(&text).unwrap();
            if notice.problem.as_ref().is_some_and(|it| it["code"] == "too-fast") {
                return Ok(None);
            }
            if notice.kind != "company" {
                assert_eq!(notice.kind, kind, "{text}");
                return Ok(Some(notice));
            }
        }
    }
}
