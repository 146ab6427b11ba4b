//! A note of how a server left its database, so that the next need not read all of a large one.

use std::fs;
use std::path::PathBuf;
use std::time::UNIX_EPOCH;

use super::Folder;
use super::folder::size_of;

const DAMAGED: &str = "damaged";

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Seal {
    /// It was closed in good order, and nothing has written to it since.
    Whole,
    /// Its server was killed, or the file was changed or brought from elsewhere.
    Broken,
    /// Its server met damage.
    Damaged,
}

impl Folder {
    pub(super) fn seal(&self) -> Seal {
        match fs::read_to_string(self.note()) {
            Ok(note) if note == DAMAGED => Seal::Damaged,
            Ok(note) if Some(&note) == self.fingerprint().as_ref() => Seal::Whole,
            _ => Seal::Broken,
        }
    }

    pub(super) fn has_seal(&self) -> bool {
        self.note().exists()
    }

    /// A failure costs only a check at the next start.
    pub(super) fn set_seal(&self, seal: Seal) {
        let note = match seal {
            Seal::Whole => self.fingerprint(),
            Seal::Broken => None,
            Seal::Damaged => Some(DAMAGED.into()),
        };
        note.map_or_else(|| fs::remove_file(self.note()), |it| fs::write(self.note(), it)).ok();
    }

    fn note(&self) -> PathBuf {
        self.0.join("battles.seal")
    }

    fn fingerprint(&self) -> Option<String> {
        let file = self.database().metadata().ok().filter(|_| size_of(&self.log()) == 0)?;
        let changed = file.modified().ok()?.duration_since(UNIX_EPOCH).ok()?;
        Some(format!("{} {}", file.len(), changed.as_nanos()))
    }
}
