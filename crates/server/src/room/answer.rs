//! Answering one message from a socket.

use std::sync::Arc;

use axum::extract::ws::Utf8Bytes;
use brick_game::problem::{caused, refusal};
use brick_game::{Answer, Envelope, Notice, Reply, Request};
use brick_text::Problem;

use super::{Room, Viewer};

impl Room {
    /// `in_time` is whether the client keeps to its rate.
    pub(crate) async fn reply(
        self: &Arc<Self>,
        viewer: &Viewer,
        text: &str,
        in_time: bool,
    ) -> Utf8Bytes {
        let notice = match serde_json::from_str(text) {
            Ok(Envelope { id, .. }) if !in_time => {
                Notice::Refused { id: Some(id), problem: refusal("too-fast") }
            }
            Ok(Envelope { id, request }) => match self.answer(viewer, request).await {
                Ok(answer) => Notice::Answer { id, answer },
                Err(problem) => Notice::Refused { id: Some(id), problem },
            },
            Err(error) => {
                let loose: serde_json::Value = serde_json::from_str(text).unwrap_or_default();
                let id = loose["id"].as_u64().and_then(|id| id.try_into().ok());
                Notice::Refused { id, problem: caused("bad-request", error) }
            }
        };
        notice.encode().into()
    }

    async fn answer(
        self: &Arc<Self>,
        viewer: &Viewer,
        request: Request,
    ) -> Result<Answer, Problem> {
        let mut state = self.live().await?;
        if matches!(request, Request::Hurry { .. }) {
            self.resources.check_no_copy(&state.game).await?;
        }
        let version = match state.game.reply(&state.game.seating.sides(viewer.key), request)? {
            Reply::Answer(answer) => return Ok(answer),
            Reply::Change(_) if self.call_time(&mut state).await? => Err(refusal("out-of-time")),
            Reply::Change(revision) => self.commit(&mut state, *revision, None).await,
            Reply::Rematch => self.rematch(&mut state, viewer).await,
            Reply::Decline => self.decline_rematch(&mut state, viewer).await,
        };
        version.map(Answer::Done)
    }
}
