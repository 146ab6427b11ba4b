//! Who is at the table.

use std::io::Write;
use std::sync::Arc;

use axum::extract::ws::Message;
use brick_game::problem::{below, refusal};
use brick_game::{Attendance, Game, Key, Notice, Player, Secret};
use brick_rules::Side;
use brick_text::Problem;
use flate2::Compression;
use flate2::write::GzEncoder;
use tokio::sync::broadcast::Receiver;

use super::{News, Room, State};

/// A connected client. Its sides are looked up each time, since seats are taken and left.
#[derive(Clone)]
pub(crate) struct Viewer {
    pub(super) key: Option<Key>,
    /// The invitation that follows from its secret, should it be a waiting host's.
    invitation: Option<Secret>,
}

impl State {
    fn holders(&self) -> impl Iterator<Item = Option<Player>> {
        self.viewers.iter().map(|key| self.game.seating.holder((*key)?))
    }

    fn attendance(&self) -> Attendance {
        let seating = &self.game.seating;
        Attendance {
            present: seating.players.map(|player| {
                matches!(player, Player::Computer(_)) || self.holders().any(|it| it == Some(player))
            }),
            left: Side::BOTH.map(|side| seating.has_left(side)),
            watchers: self.holders().filter(Option::is_none).count(),
            offer: seating.offer,
            declined: self.declined,
            rematch: seating.rematch.clone(),
            trouble: self.trouble.clone(),
        }
    }
}

impl Room {
    /// Every viewer who enters must [`Room::leave`].
    pub(crate) async fn enter(self: &Arc<Self>, seat: Option<Secret>) -> Result<Viewer, Problem> {
        let mut state = self.live().await?;
        self.forget_deleted_rematch(&mut state).await?;
        let seating = &state.game.seating;
        let key = seat.as_ref().map(|seat| seating.key_of(seat));
        if key.and_then(|key| seating.holder(key)).is_none() {
            below(
                state.attendance().watchers,
                self.resources.limits.watchers,
                "too-many-watchers",
            )?;
        }
        state.viewers.push(key);
        self.tell_attendance(&state);
        self.wake_computer(&mut state);
        Ok(Viewer { key, invitation: seat.as_ref().map(Secret::invitation) })
    }

    pub(crate) async fn leave(&self, viewer: Viewer) {
        let mut state = self.state.lock().await;
        if let Some(index) = state.viewers.iter().position(|key| *key == viewer.key) {
            state.viewers.swap_remove(index);
        }
        self.tell_attendance(&state);
    }

    /// The whole battle so far, and all news from that very moment.
    pub(crate) async fn welcome(
        self: &Arc<Self>,
        viewer: &Viewer,
        gzip: bool,
    ) -> Result<(Message, Receiver<News>), Problem> {
        let (room, viewer) = (self.clone(), viewer.clone());
        let word = move || {
            let state = room.state.blocking_lock();
            if state.erased {
                return Err(refusal("no-such-battle"));
            }
            let game = Game { clocks: room.clocks_now(&state), ..state.game.clone() };
            let (attendance, news) = (state.attendance(), room.news.subscribe());
            // Wording a long battle takes a while, and its players need not wait for a spectator.
            drop(state);
            let invitation =
                viewer.invitation.filter(|it| Some(it.key()) == game.seating.invitation);
            let seats = game.seating.sides(viewer.key);
            let proposal = game.seating.proposal.as_ref();
            let proposal = proposal.filter(|it| !seats.is_empty() || Some(it.guest) == viewer.key);
            Ok((
                frame(game.welcome(&seats, (invitation, proposal), attendance).encode(), gzip),
                news,
            ))
        };
        self.resources.pools.welcoming.run(word).await?
    }

    pub(super) fn tell_attendance(&self, state: &State) {
        self.tell(|| Notice::Attendance { attendance: state.attendance() });
    }
}

/// Compressed, if the client takes that and it is long enough to matter.
fn frame(text: String, gzip: bool) -> Message {
    const LONG_BYTES: usize = 64 << 10;
    if !gzip || text.len() < LONG_BYTES {
        return Message::text(text);
    }
    let mut packer = GzEncoder::new(Vec::new(), Compression::default());
    let packed = packer.write_all(text.as_bytes()).and_then(|()| packer.finish());
    Message::binary(packed.expect("memory takes every write"))
}
