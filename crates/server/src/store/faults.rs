//! Words for what goes wrong with the database. SQLite's own are only English.

use std::path::Path;

use brick_text::{Args, Problem, Text, phrase, say, system_cause};
use rusqlite::{Error, ErrorCode};

use super::Folder;

pub(super) const DAMAGED: &str = "damaged-database";

impl Folder {
    /// For whoever runs the program: it names the file.
    pub(super) fn fault(&self, error: &Error) -> Problem {
        if is_damage(error) {
            return self.damaged(cause(error));
        }
        at_path("cannot-use-data", &self.database(), cause(error))
    }

    pub(super) fn damaged(&self, cause: Text) -> Problem {
        let args = Args::new().word("path", self.database().display().to_string());
        let args = args.word("folder", self.path().display().to_string());
        Problem::new(DAMAGED, &args.text("cause", cause))
    }
}

pub(super) fn is_damage(error: &Error) -> bool {
    matches!(error.sqlite_error_code(), Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase))
}

/// Damage that SQLite has not raised as an error itself.
pub(super) fn damage() -> Error {
    Error::SqliteFailure(rusqlite::ffi::Error::new(rusqlite::ffi::SQLITE_CORRUPT), None)
}

/// For a player: it names no path.
pub(super) fn failure(error: &Error) -> Problem {
    match error.sqlite_error_code() {
        _ if is_damage(error) => {
            let message = phrase("storage-damaged");
            Problem { code: DAMAGED.into(), message, rule: None, line: None }
        }
        Some(ErrorCode::DiskFull) => because("disk-full", error),
        _ => because("storage-failed", error),
    }
}

pub(super) fn because(code: &str, error: &Error) -> Problem {
    Problem::new(code, &Args::new().text("cause", cause(error)))
}

pub(super) fn cause(error: &Error) -> Text {
    let Some(error) = error.sqlite_error() else { return phrase("sqlite-bad-row") };
    phrase(match error.code {
        ErrorCode::DatabaseCorrupt => "sqlite-damaged",
        ErrorCode::NotADatabase => "sqlite-not-a-database",
        ErrorCode::DatabaseBusy
        | ErrorCode::DatabaseLocked
        | ErrorCode::FileLockingProtocolFailed => "sqlite-busy",
        ErrorCode::CannotOpen => "sqlite-cannot-open",
        ErrorCode::ReadOnly => "sqlite-read-only",
        ErrorCode::SystemIoFailure => "sqlite-disk-failed",
        ErrorCode::OutOfMemory => "sqlite-no-memory",
        ErrorCode::DiskFull => "system-disk-full",
        ErrorCode::PermissionDenied => "system-denied",
        _ => {
            return say("sqlite-other", &Args::new().word("code", error.extended_code.to_string()));
        }
    })
}

pub(super) fn system_fault(code: &str, path: &Path, error: &std::io::Error) -> Problem {
    at_path(code, path, system_cause(error))
}

pub(super) fn at_path(code: &str, path: &Path, cause: Text) -> Problem {
    let args = Args::new().word("path", path.display().to_string());
    Problem::new(code, &args.text("cause", cause))
}
