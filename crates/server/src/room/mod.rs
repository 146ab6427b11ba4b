//! A game and everyone looking at it. Every change goes through here: first to the disk, and only
//! then to them. The game stays locked in between, so nobody sees what might yet be lost.

mod answer;
mod attendance;
mod change;
mod clocks;
mod computer;
mod hint;
mod joining;
mod rematch;
mod review;
mod seats;

use std::sync::Arc;
use std::time::Instant;

use axum::extract::ws::Utf8Bytes;
use brick_game::problem::refusal;
use brick_game::{Game, Hint, Key, Notice};
use brick_rules::Side;
use brick_text::Problem;
use tokio::sync::{MappedMutexGuard, Mutex, MutexGuard, broadcast};

pub(crate) use attendance::Viewer;
pub(crate) use joining::{Consent, Join};

use crate::resources::Resources;
use crate::store::Write;

/// A viewer who falls this many notices behind is sent the whole battle afresh.
const BACKLOG: usize = 32;

pub(crate) struct Room {
    id: String,
    /// Whether it is in the database, as all but lessons and replays are.
    pub stored: bool,
    resources: Arc<Resources>,
    state: Mutex<State>,
    news: broadcast::Sender<News>,
    /// The latest hint. It is locked during the search, so that asking twice searches once.
    hint: Mutex<Option<Hint>>,
    /// Red's and blue's latest.
    reviews: std::sync::Mutex<[Option<review::Kept>; 2]>,
}

struct State {
    game: Game,
    /// The key that each connected client showed.
    viewers: Vec<Option<Key>>,
    thinking: bool,
    /// Whether a task is watching its clocks.
    timed: bool,
    /// When the game's clocks were last right. Time before the room opened counts for nobody.
    clocked: Instant,
    /// Why the computer cannot go on.
    trouble: Option<Problem>,
    /// The side that turned the last offer of a rematch down.
    declined: Option<Side>,
    erased: bool,
}

/// What a room tells its viewers.
#[derive(Clone)]
pub(crate) enum News {
    /// Pass this on.
    Notice(Utf8Bytes),
    /// Too much has changed: look at the whole battle again.
    Afresh,
}

impl Room {
    /// A computer whose turn it is goes on at once, and so do its clocks.
    pub(crate) fn open(id: &str, game: Game, resources: Arc<Resources>) -> Arc<Self> {
        let (stored, thinking) = (game.stored, game.computer_to_act().is_some());
        let timed = game.on_the_clock().is_some();
        let state = State {
            game,
            timed,
            clocked: resources.clock.now(),
            viewers: Vec::new(),
            thinking,
            trouble: None,
            declined: None,
            erased: false,
        };
        let (state, news) = (Mutex::new(state), broadcast::Sender::new(BACKLOG));
        let (id, (hint, reviews)) = (id.to_owned(), Default::default());
        let room = Arc::new(Self { id, stored, resources, state, news, hint, reviews });
        if thinking {
            tokio::spawn(room.clone().think());
        }
        if timed {
            tokio::spawn(room.clone().keep_time());
        }
        room
    }

    /// The game, for reading.
    pub(crate) async fn game(&self) -> MappedMutexGuard<'_, Game> {
        MutexGuard::map(self.state.lock().await, |state| &mut state.game)
    }

    /// The state, for changing.
    async fn live(&self) -> Result<MutexGuard<'_, State>, Problem> {
        Some(self.state.lock().await)
            .filter(|it| !it.erased)
            .ok_or_else(|| refusal("no-such-battle"))
    }

    async fn save(&self, writes: Vec<Write>) -> Result<(), Problem> {
        if self.stored { self.resources.store.write(writes).await } else { Ok(()) }
    }

    fn tell(&self, notice: impl FnOnce() -> Notice) {
        if self.news.receiver_count() > 0 {
            self.news.send(News::Notice(notice().encode().into())).ok();
        }
    }

    fn tell_afresh(&self) {
        self.news.send(News::Afresh).ok();
    }
}
