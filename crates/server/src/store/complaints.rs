//! Telling whoever runs the server that its storage is in trouble.

use std::collections::HashMap;
use std::io::Write;
use std::path::PathBuf;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use brick_text::{Lang, Problem};

use crate::lock::lock;

/// The same kind of trouble is told no more often, and hides no other kind.
const PAUSE: Duration = Duration::from_secs(60);

pub(super) struct Complaints {
    database: PathBuf,
    lang: Lang,
    /// When each code was last told.
    told: Mutex<HashMap<String, Instant>>,
}

impl Complaints {
    pub(super) fn new(database: PathBuf, lang: Lang) -> Self {
        Self { database, lang, told: Mutex::default() }
    }

    pub(super) fn tell(&self, Problem { code, message, .. }: &Problem, mut log: impl Write) {
        let mut told = lock(&self.told);
        if told.get(code).is_none_or(|last| last.elapsed() > PAUSE) {
            told.insert(code.clone(), Instant::now());
            let (file, message) = (self.database.display().to_string(), message.get(self.lang));
            let place = if message.contains(&file) { String::new() } else { file + ": " };
            // The log may be on the very disk that is full.
            writeln!(log, "{place}{message}").ok();
        }
    }
}
