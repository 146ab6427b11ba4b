//! A game and everyone looking at it. Every change goes through here, and is told to them all.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use axum::extract::ws::Utf8Bytes;
use brick_bots::Bot;
use brick_rules::Side;
use brick_text::{Args, Problem};
use tokio::sync::broadcast;

use crate::game::Game;
use crate::hall::secret;
use crate::protocol::Notice;
use crate::view::{self, Brief, Now, Scene};

/// A viewer who falls this many updates behind is sent the whole battle afresh.
const BACKLOG: usize = 64;

pub(crate) struct Room {
    game: Mutex<Game>,
    updates: broadcast::Sender<Utf8Bytes>,
    thinking: AtomicBool,
}

impl Room {
    pub(crate) fn new(game: Game) -> Arc<Self> {
        let updates = broadcast::Sender::new(BACKLOG);
        Arc::new(Self { game: Mutex::new(game), updates, thinking: AtomicBool::new(false) })
    }

    /// The game, for reading.
    pub(crate) fn game(&self) -> MutexGuard<'_, Game> {
        self.game.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The whole battle so far, and every update from that very moment.
    pub(crate) fn enter(&self, seats: &[Side]) -> (Notice, broadcast::Receiver<Utf8Bytes>) {
        let game = self.game();
        let (scene, beats) =
            (Scene::of(&game.start), view::beats(game.start.clone(), &game.record, 0));
        let brief = Box::new(Brief::of(&game, seats));
        (Notice::Welcome { brief, scene, beats, now: Now::of(&game) }, self.updates.subscribe())
    }

    /// Makes a change that was asked for at some version, unless the game has moved on since.
    pub(crate) fn change(
        self: &Arc<Self>,
        version: u32,
        make: impl FnOnce(&mut Game) -> Result<(), Problem>,
    ) -> Result<(), Problem> {
        let mut game = self.game();
        if version != game.version {
            return Err(Problem::new("stale", &Args::new()));
        }
        let (before, steps) = (game.battle.clone(), game.record.steps.len());
        make(&mut game)?;
        game.version += 1;
        let kept = steps.min(game.record.steps.len());
        let beats = view::beats(before, &game.record, kept);
        // Nobody may be watching.
        self.updates.send(Notice::Update { kept, beats, now: Now::of(&game) }.encode()).ok();
        drop(game);
        self.wake_computer();
        Ok(())
    }

    /// Lets the computer give an order if it is its turn. It thinks on a copy, off the request
    /// threads and without the lock, so the table stays responsive.
    pub(crate) fn wake_computer(self: &Arc<Self>) {
        let game = self.game();
        let Some((side, level)) = game.computer_to_act() else { return };
        if self.thinking.swap(true, Ordering::SeqCst) {
            return;
        }
        let (room, battle, version) = (self.clone(), game.battle.clone(), game.version);
        tokio::task::spawn_blocking(move || {
            let seed = secret().map_or(0, u64::from_le_bytes);
            let order = Bot::new(level, seed, 0).choose(&battle);
            room.thinking.store(false, Ordering::SeqCst);
            let played = order.map(|order| room.change(version, |game| game.play(&[side], order)));
            // An undo overtook it, and found it busy.
            if played.is_some_and(|played| played.is_err()) && room.game().version != version {
                room.wake_computer();
            }
        });
    }
}
