//! Answering one message from a socket.

use std::sync::Arc;

use axum::extract::ws::Utf8Bytes;
use brick_files::{Record, differences};
use brick_rules::{Battle, Order, UnitId};
use brick_text::Problem;

use super::{Room, Viewer};
use crate::game::Game;
use crate::problem::{caused, refusal};
use crate::protocol::{Answer, Envelope, Notice, Request};
use crate::view::{self, Options, Summary, Verdict};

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
        notice.encode()
    }

    async fn answer(
        self: &Arc<Self>,
        viewer: &Viewer,
        request: Request,
    ) -> Result<Answer, Problem> {
        Ok(match request {
            Request::Order { version, order } => {
                self.change(viewer, version, |game, seats| game.after_order(seats, order)).await?
            }
            Request::Act { version, act, dice } => self.act(viewer, version, act, &dice).await?,
            Request::Undo { version } => self.change(viewer, version, Game::after_undo).await?,
            Request::Hurry { version } => {
                self.venue.check_no_copy(&*self.game().await).await?;
                self.change(viewer, version, Game::after_hurrying).await?
            }
            Request::Resign { version } => {
                self.change(viewer, version, Game::after_resigning).await?
            }
            Request::Rematch => Answer::Done(self.rematch(viewer).await?),
            Request::Decline => Answer::Done(self.decline_rematch(viewer).await?),
            Request::Ping => Answer::Done(self.game().await.version),
            Request::Offers { unit } => Answer::Offers(offers(&self.game().await.battle, unit)),
            Request::Options { unit } => {
                Answer::Options(Options::of(&*self.game().await, unit)?.into())
            }
            Request::Point(pointing) => {
                Answer::Verdict(pointing.verdict(&*self.game().await)?.into())
            }
            Request::Suppose { order } => {
                Answer::Verdict(Verdict::on(&*self.game().await, order).into())
            }
            Request::Threats { steps } => {
                let game = self.game().await;
                let earlier = steps.map(|steps| game.as_it_was(steps)).transpose()?;
                Answer::Threats(view::threats(earlier.as_ref().unwrap_or(&game.battle)))
            }
            Request::Differences => {
                let Record { setup, names, .. } = &self.game().await.record;
                let profiles = setup.profiles.iter().zip(&names.profiles);
                Answer::Differences(differences(&setup.rules, profiles))
            }
            Request::Summary => Answer::Summary(Summary::of(&*self.game().await)),
        })
    }
}

fn offers(battle: &Battle, unit: Option<UnitId>) -> Vec<Order> {
    let units = battle.ready_units().filter(|&ready| unit.is_none_or(|unit| unit == ready));
    units.flat_map(|unit| battle.offers(unit)).collect()
}
