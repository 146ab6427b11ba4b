//! Answering one message from a socket.

use std::sync::Arc;

use axum::extract::ws::Utf8Bytes;
use brick_files::{Record, differences};
use brick_rules::{Battle, Order, UnitId};
use brick_text::Problem;

use crate::problem::{caused, refusal};
use crate::protocol::{Answer, Envelope, Notice, Request};
use crate::room::{Change, Room, Viewer};
use crate::view::{self, Options, Summary, Verdict};

/// `in_time` is whether the client keeps to its rate.
pub(crate) async fn reply(
    room: &Arc<Room>,
    viewer: &Viewer,
    text: &str,
    in_time: bool,
) -> Utf8Bytes {
    let notice = match serde_json::from_str(text) {
        Ok(Envelope { id, .. }) if !in_time => {
            Notice::Refused { id: Some(id), problem: refusal("too-fast") }
        }
        // Boxed, so that an idle socket does not carry room for it.
        Ok(Envelope { id, request }) => match Box::pin(answer(room, viewer, request)).await {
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

async fn answer(room: &Arc<Room>, viewer: &Viewer, request: Request) -> Result<Answer, Problem> {
    let change = |version, change| room.change(viewer, version, change);
    Ok(match request {
        Request::Order { version, order } => {
            Answer::Done(change(version, Change::Order(order)).await?)
        }
        Request::Act { version, act, dice } => {
            let wanted = room.game().await.dice_for(&act, &dice)?;
            if wanted.len() > dice.len() {
                return Ok(Answer::Wanted(wanted));
            }
            Answer::Done(change(version, Change::Act(act, dice)).await?)
        }
        Request::Undo { version } => Answer::Done(change(version, Change::Undo).await?),
        Request::Hurry { version } => Answer::Done(change(version, Change::Hurry).await?),
        Request::Resign { version } => Answer::Done(change(version, Change::Resign).await?),
        Request::Rematch => Answer::Done(room.rematch(viewer).await?),
        Request::Ping => Answer::Done(room.game().await.version),
        Request::Offers { unit } => Answer::Offers(offers(&room.game().await.battle, unit)),
        Request::Options { unit } => {
            Answer::Options(Options::of(&*room.game().await, unit)?.into())
        }
        Request::Point(pointing) => Answer::Verdict(pointing.verdict(&*room.game().await)?.into()),
        Request::Suppose { order } => {
            Answer::Verdict(Verdict::on(&*room.game().await, order).into())
        }
        Request::Threats => Answer::Threats(view::threats(&room.game().await.battle)),
        Request::Differences => {
            let Record { setup, names, .. } = &room.game().await.record;
            Answer::Differences(differences(
                &setup.rules,
                setup.profiles.iter().zip(&names.profiles),
            ))
        }
        Request::Summary => Answer::Summary(Summary::of(&*room.game().await)),
    })
}

fn offers(battle: &Battle, unit: Option<UnitId>) -> Vec<Order> {
    let units = battle.ready_units().filter(|&ready| unit.is_none_or(|unit| unit == ready));
    units.flat_map(|unit| battle.offers(unit)).collect()
}
