//! All the battles of a server. One is in memory only while it is in use.

use std::collections::HashMap;
use std::io::Write;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use brick_text::{Lang, Problem};

use crate::game::Game;
use crate::limits::Limits;
use crate::pool::Pools;
use crate::problem::{below, refusal};
use crate::room::Room;
use crate::secret::new_id;
use crate::store::{self, Reader, Store};

/// A lesson is stored nowhere, so it waits this many times longer for its learner to come back.
const LESSON_GRACE: u32 = 360;

pub(crate) struct Hall {
    pub limits: Limits,
    pub pools: Pools,
    /// Whether only this machine can reach the server.
    pub private: bool,
    lang: Lang,
    store: Store,
    /// Each with when it was last known to be in use.
    rooms: Mutex<HashMap<String, (Arc<Room>, Instant)>>,
    /// Held while loading, so that no battle ever has two rooms.
    loading: tokio::sync::Mutex<()>,
    complained: Mutex<Option<Instant>>,
}

impl Hall {
    pub(crate) fn new(store: Store, limits: Limits, private: bool, lang: Lang) -> Arc<Self> {
        let (pools, (rooms, loading, complained)) = (Pools::new(private), Default::default());
        Arc::new(Self { limits, pools, private, lang, store, rooms, loading, complained })
    }

    /// Keeps a new game and returns its id, which nobody can guess.
    pub(crate) async fn open(self: &Arc<Self>, game: Game) -> Result<String, Problem> {
        let id = new_id()?;
        if game.lesson.is_some() {
            self.admit(&id, game)?;
        } else {
            self.check_space().await?;
            self.write(vec![store::Write::whole(&id, &game)]).await?;
        }
        Ok(id)
    }

    /// Whether one more battle may be stored.
    pub(crate) async fn check_space(self: &Arc<Self>) -> Result<(), Problem> {
        below(self.read(Reader::count).await?, self.limits.battles, "too-many-battles")
    }

    /// A battle's room, loaded if need be.
    pub(crate) async fn room(self: &Arc<Self>, id: &str) -> Result<Arc<Room>, Problem> {
        let open = || self.rooms().get(id).map(|(room, _)| room.clone());
        if let Some(room) = open() {
            return Ok(room);
        }
        let _loading = self.loading.lock().await;
        if let Some(room) = open() {
            return Ok(room);
        }
        let wanted = id.to_owned();
        let game = self.read(move |reader| reader.game(&wanted)).await?;
        self.admit(id, game.ok_or_else(|| refusal("no-such-battle"))?)
    }

    fn admit(self: &Arc<Self>, id: &str, game: Game) -> Result<Arc<Room>, Problem> {
        let mut rooms = self.rooms();
        below(rooms.len(), self.limits.rooms, "server-full")?;
        let room = Room::open(id, game, self.clone());
        rooms.insert(id.to_owned(), (room.clone(), Instant::now()));
        Ok(room)
    }

    pub(crate) fn forget(&self, id: &str) {
        self.rooms().remove(id);
    }

    /// Lets go of the rooms that nobody has held for a while.
    pub(crate) fn sweep(&self) {
        self.rooms().retain(|_, (room, used)| {
            if Arc::strong_count(room) > 1 {
                *used = Instant::now();
                return true;
            }
            used.elapsed() < self.limits.idle * if room.stored { 1 } else { LESSON_GRACE }
        });
    }

    /// Rooms hold the hall, so the database closes only after this.
    pub(crate) fn close(&self) {
        self.rooms().clear();
    }

    pub(crate) async fn read<T: Send + 'static>(
        self: &Arc<Self>,
        read: impl FnOnce(&Reader) -> Result<T, Problem> + Send + 'static,
    ) -> Result<T, Problem> {
        let hall = self.clone();
        let read = self.pools.reading.run(move || read(&hall.store.reader())).await?;
        read.inspect_err(|problem| self.complain(problem))
    }

    /// Returns once all of the writes are on disk, or none of them will be.
    pub(crate) async fn write(&self, writes: Vec<store::Write>) -> Result<(), Problem> {
        self.store.write(writes).await.inspect_err(|problem| self.complain(problem))
    }

    /// Tells whoever runs the server, at most once a minute.
    fn complain(&self, problem: &Problem) {
        let mut last = self.complained.lock().unwrap_or_else(PoisonError::into_inner);
        if last.is_none_or(|last| last.elapsed() > Duration::from_secs(60)) {
            *last = Some(Instant::now());
            // The log may be on the very disk that is full.
            writeln!(std::io::stderr(), "{}", problem.message.get(self.lang)).ok();
        }
    }

    fn rooms(&self) -> MutexGuard<'_, HashMap<String, (Arc<Room>, Instant)>> {
        self.rooms.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
