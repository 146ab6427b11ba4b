//! Finding, claiming and opening the database, and leaving alone one that is not fit to open.

use std::fmt::Display;
use std::fs::{DirBuilder, File, TryLockError};
use std::path::{Path, PathBuf};

use brick_text::{Args, Problem};
use directories::ProjectDirs;
use rusqlite::{Connection, ErrorCode, OpenFlags};
use rusqlite_migration::{M, Migrations};

use crate::problem::{caused, refusal};

/// Add to the end and never edit: a database's version is how many of these it has had.
const MIGRATIONS: &[M] = &[M::up(include_str!("1.sql"))];
const APPLICATION_ID: i32 = i32::from_be_bytes(*b"BrCq");

/// A data folder.
pub(crate) struct Folder(PathBuf);

impl Folder {
    /// The given one, or the user's own.
    pub(super) fn at(given: Option<&Path>) -> Result<Self, Problem> {
        let usual = || Some(ProjectDirs::from("", "", "brick-conquest")?.data_local_dir().into());
        given.map(Path::to_owned).or_else(usual).map(Self).ok_or_else(|| refusal("no-data-folder"))
    }

    pub(super) fn database(&self) -> PathBuf {
        self.0.join("battles.sqlite")
    }

    /// A lock that the system releases however the process ends.
    pub(super) fn claim(&self) -> Result<File, Problem> {
        let unusable = |error| at_path("cannot-use-data", &self.0, error);
        let mut builder = DirBuilder::new();
        // The seeds of unfinished battles are in here.
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
        builder.recursive(true).create(&self.0).map_err(unusable)?;
        let lock = File::create(self.0.join("server.lock")).map_err(unusable)?;
        match lock.try_lock() {
            Ok(()) => Ok(lock),
            Err(TryLockError::WouldBlock) => Err(at_path("data-in-use", &self.0, "")),
            Err(TryLockError::Error(error)) => Err(unusable(error)),
        }
    }

    /// A connection that cannot write, to a database that is ours and not newer than we are.
    pub(super) fn open_to_read(&self) -> Result<Connection, Problem> {
        let (path, fault) = (self.database(), |error| self.fault(&error));
        let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_NO_MUTEX;
        let database = Connection::open_with_flags(&path, flags).map_err(fault)?;
        let identity = "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
                        FROM pragma_application_id, pragma_user_version";
        let found: (i32, i32, i64) =
            database.query_row(identity, [], |row| row.try_into()).map_err(fault)?;
        match found {
            (APPLICATION_ID, version, _) if version > MIGRATIONS.len() as i32 => {
                let args = Args::new().word("path", path.display().to_string());
                let args = args.number("found", version).count("known", MIGRATIONS.len());
                Err(Problem::new("newer-database", &args))
            }
            (APPLICATION_ID, 1.., _) | (0, 0, 0) => Ok(database),
            _ => Err(at_path("foreign-database", &path, "")),
        }
    }

    /// The one connection that writes. A commit on it returns only when it is on the disk.
    pub(super) fn open_to_write(&self, most_bytes: u64) -> Result<Connection, Problem> {
        let (path, fault) = (self.database(), |error| self.fault(&error));
        // A process killed while it created the file leaves a journal that only a writer can undo.
        if path.exists() && !self.0.join("battles.sqlite-journal").exists() {
            self.open_to_read()?;
        }
        let mut database = Connection::open(&path).map_err(fault)?;
        // Every order waits while the log is folded into the database, so that is done in small doses.
        let settings = "PRAGMA journal_mode = WAL; PRAGMA wal_autocheckpoint = 64;
                        PRAGMA synchronous = FULL;
                        PRAGMA fullfsync = ON; PRAGMA foreign_keys = ON;
                        PRAGMA journal_size_limit = 16777216;";
        database.execute_batch(settings).map_err(fault)?;
        Migrations::from_slice(MIGRATIONS).to_latest(&mut database).map_err(
            |error| match error {
                rusqlite_migration::Error::RusqliteError { err, .. } => fault(err),
                other => at_path("damaged-database", &path, other),
            },
        )?;
        let page: u32 =
            database.pragma_query_value(None, "page_size", |row| row.get(0)).map_err(fault)?;
        let pages = u32::try_from(most_bytes / u64::from(page)).unwrap_or(u32::MAX - 1);
        database.pragma_update(None, "max_page_count", pages.max(1)).map_err(fault)?;
        Ok(database)
    }

    /// For whoever runs the program: it names the file.
    pub(super) fn fault(&self, error: &rusqlite::Error) -> Problem {
        let code = if is_damage(error) { "damaged-database" } else { "cannot-use-data" };
        at_path(code, &self.database(), error)
    }
}

pub(super) fn is_damage(error: &rusqlite::Error) -> bool {
    matches!(error.sqlite_error_code(), Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase))
}

/// For a player: it names no path.
pub(super) fn failure(error: &rusqlite::Error) -> Problem {
    let full = error.sqlite_error_code() == Some(ErrorCode::DiskFull);
    caused(if full { "disk-full" } else { "storage-failed" }, error)
}

pub(super) fn at_path(code: &str, path: &Path, cause: impl Display) -> Problem {
    let args = Args::new().word("path", path.display().to_string());
    Problem::new(code, &args.word("cause", cause.to_string()))
}
