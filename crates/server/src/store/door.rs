//! A note that the owner has let other devices in, so that a restart does not shut them out.

use std::fs;
use std::io::ErrorKind;
use std::path::PathBuf;
use std::time::Duration;

use brick_text::Problem;

use super::Folder;

/// One evening. The next day the laptop may be on a stranger's network.
const HOLDS_FOR: Duration = Duration::from_secs(12 * 3600);

impl Folder {
    pub(crate) fn was_door_left_open(&self) -> bool {
        let opened = self.door_note().metadata().and_then(|it| it.modified());
        opened.is_ok_and(|it| it.elapsed().is_ok_and(|age| age < HOLDS_FOR))
    }

    pub(crate) fn note_door(&self, open: bool) -> Result<(), Problem> {
        let note = self.door_note();
        match if open { fs::write(note, "open\n") } else { fs::remove_file(note) } {
            Err(error) if open || error.kind() != ErrorKind::NotFound => Err(self.unusable(&error)),
            _ => Ok(()),
        }
    }

    fn door_note(&self) -> PathBuf {
        self.0.join("phones.allowed")
    }
}
