//! Ctrl+C, for every command but `serve`.

use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};
use std::{fs, process};

use brick_lab::Control;

/// What a shell reports for a program that Ctrl+C ended.
const INTERRUPTED: i32 = 130;

static WORK: OnceLock<Arc<Control>> = OnceLock::new();
static LITTER: Mutex<Option<PathBuf>> = Mutex::new(None);

/// The first Ctrl+C keeps what was played, and a second gives up.
pub fn cancelled_by_ctrl_c() -> Arc<Control> {
    let control = WORK.get_or_init(Arc::default).clone();
    listen();
    control
}

/// A folder to remove on giving up. Ctrl+C waits for as long as this is held.
pub fn litter() -> MutexGuard<'static, Option<PathBuf>> {
    listen();
    LITTER.lock().unwrap_or_else(PoisonError::into_inner)
}

fn listen() {
    // Only the first call sets it. Where none can, Ctrl+C ends the program as usual.
    ctrlc::set_handler(|| match WORK.get() {
        Some(control) if !control.is_cancelled() => control.cancel(),
        _ => give_up(),
    })
    .ok();
}

fn give_up() -> ! {
    let litter = litter();
    if let Some(folder) = &*litter {
        fs::remove_dir_all(folder).ok();
    }
    process::exit(INTERRUPTED)
}
