//! All the battles of a server. One is in memory only while it is in use.

mod lost_seats;
mod mine;
mod new_battle;

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::Instant;

use brick_text::Problem;

pub(crate) use lost_seats::{AllBattles, AllBattlesWanted, LostSeat};
pub(crate) use mine::MyBattlesWanted;

use brick_game::problem::{below, refusal};
use brick_game::{Game, Secret, new_id};

use crate::lock::lock;
use crate::resources::Resources;
use crate::room::Room;
use crate::store::Write;

/// A lesson or a replay is stored nowhere, so it waits this many times longer for its viewer.
const UNSTORED_GRACE: u32 = 360;

pub(crate) struct Battles {
    pub resources: Arc<Resources>,
    /// Each with when it was last known to be in use.
    rooms: Mutex<HashMap<String, (Arc<Room>, Instant)>>,
    /// Held while loading, so that no battle ever has two rooms.
    loading: tokio::sync::Mutex<()>,
}

impl Battles {
    pub(crate) fn new(resources: Arc<Resources>) -> Self {
        Self { resources, rooms: Mutex::default(), loading: tokio::sync::Mutex::default() }
    }

    /// Keeps a new game and returns its id, which nobody can guess.
    pub(crate) async fn open(&self, game: Game) -> Result<String, Problem> {
        let id = new_id()?;
        if !game.stored {
            self.admit(&id, game)?;
        } else {
            self.resources.check_space().await?;
            self.resources.store.write(vec![Write::whole(&id, &game)]).await?;
        }
        Ok(id)
    }

    /// A battle's room, loaded if need be.
    pub(crate) async fn room(&self, id: &str) -> Result<Arc<Room>, Problem> {
        let open = || lock(&self.rooms).get(id).map(|(room, _)| room.clone());
        if let Some(room) = open() {
            return Ok(room);
        }
        let _loading = self.loading.lock().await;
        if let Some(room) = open() {
            return Ok(room);
        }
        let wanted = id.to_owned();
        let game = self.resources.read(move |reader| reader.game(&wanted)).await?;
        self.admit(id, game.ok_or_else(|| refusal("no-such-battle"))?)
    }

    fn admit(&self, id: &str, game: Game) -> Result<Arc<Room>, Problem> {
        let mut rooms = lock(&self.rooms);
        below(rooms.len(), self.resources.limits.rooms, "server-full")?;
        let room = Room::open(id, game, self.resources.clone());
        rooms.insert(id.to_owned(), (room.clone(), self.resources.clock.now()));
        Ok(room)
    }

    /// Takes a battle from a seat's holder.
    pub(crate) async fn delete(&self, id: &str, seat: &Secret) -> Result<(), Problem> {
        let erased = self.room(id).await?.delete(seat).await?;
        if erased {
            lock(&self.rooms).remove(id);
        }
        let rooms: Vec<_> = lock(&self.rooms).values().map(|(room, _)| room.clone()).collect();
        let id = id.to_owned();
        // One busy room must not hold up the answer.
        tokio::spawn(async move {
            for room in rooms {
                room.note_deletion(&id).await;
            }
        });
        Ok(())
    }

    /// Lets go of the rooms that nobody has held for a while.
    pub(crate) fn sweep(&self) {
        lock(&self.rooms).retain(|_, (room, used)| {
            if Arc::strong_count(room) > 1 {
                *used = self.resources.clock.now();
                return true;
            }
            self.resources.clock.now() - *used
                < self.resources.limits.idle * if room.stored { 1 } else { UNSTORED_GRACE }
        });
    }
}
