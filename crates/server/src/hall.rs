//! All the battles of a server, by id.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use brick_text::{Args, Problem};

use crate::game::Game;
use crate::room::Room;

#[derive(Default)]
pub(crate) struct Hall {
    rooms: Mutex<HashMap<String, Arc<Room>>>,
}

impl Hall {
    /// Opens a room for a game and returns its id, which nobody can guess.
    pub(crate) fn open(&self, game: Game) -> Result<String, Problem> {
        let id = hex::encode(secret::<12>()?);
        let room = Room::new(game);
        room.wake_computer();
        self.rooms().insert(id.clone(), room);
        Ok(id)
    }

    pub(crate) fn room(&self, id: &str) -> Result<Arc<Room>, Problem> {
        self.rooms().get(id).cloned().ok_or_else(|| Problem::new("no-such-battle", &Args::new()))
    }

    fn rooms(&self) -> MutexGuard<'_, HashMap<String, Arc<Room>>> {
        self.rooms.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Random bytes from the operating system.
pub(crate) fn secret<const N: usize>() -> Result<[u8; N], Problem> {
    let mut bytes = [0; N];
    let failed = |error: getrandom::Error| {
        Problem::new("no-randomness", &Args::new().word("cause", error.to_string()))
    };
    getrandom::fill(&mut bytes).map_err(failed)?;
    Ok(bytes)
}
