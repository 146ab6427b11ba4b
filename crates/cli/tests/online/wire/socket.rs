//! One seat's socket.

use futures_util::{SinkExt, StreamExt};
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::{WebSocketStream, client_async};

use super::{Api, Lost};

/// What this client reads of a message from the server.
#[derive(Deserialize)]
pub struct Notice {
    #[serde(rename = "type")]
    kind: String,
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
        let stream = TcpStream::connect(api.0).await?;
        stream.set_nodelay(true)?;
        let mut socket = Self(client_async(url, stream).await?.0);
        let welcome = socket.ask(&json!({ "type": "hello", "seat": seat }), "welcome").await?;
        Ok((socket, welcome.now.unwrap().version))
    }

    pub async fn ask(&mut self, request: &Value, reply: &str) -> Result<Notice, Lost> {
        self.0.send(Message::text(request.to_string())).await?;
        self.next(reply).await
    }

    pub async fn update(&mut self) -> Result<Notice, Lost> {
        self.next("update").await
    }

    /// The next message about the battle, which must be of this kind.
    async fn next(&mut self, kind: &str) -> Result<Notice, Lost> {
        loop {
            let Message::Text(text) = self.0.next().await.ok_or(Lost)?? else { continue };
            let notice: Notice = serde_json::from_str(&text).unwrap();
            if notice.kind != "company" {
                assert_eq!(notice.kind, kind, "{text}");
                return Ok(notice);
            }
        }
    }
}
