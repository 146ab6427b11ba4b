//! Finding, claiming and opening the database, and leaving alone one that is not fit to open.

use std::fmt::Display;
use std::fs::{DirBuilder, File, TryLockError};
use std::path::{Path, PathBuf};

use brick_text::{Args, Problem, system_cause};
use directories::ProjectDirs;
use rusqlite::{Connection, ErrorCode, OpenFlags};
use rusqlite_migration::{M, Migrations};

use crate::problem::{caused, refusal};

/// Add to the end and never edit: a database's version is how many of these it has had. Any change
/// to the JSON in the rows needs one too, if only an empty one, so that an older program refuses the
/// file rather than drop what it does not know. Each version has a sample in `tests/samples`.
const MIGRATIONS: &[M] = &[M::up(include_str!("1.sql")), M::up(include_str!("2.sql"))];
const APPLICATION_ID: i32 = i32::from_be_bytes(*b"BrCq");
const SETTINGS: &str = "
    -- Readers, and so backups, hold up no order.
    PRAGMA journal_mode = WAL;
    -- With NORMAL, a power cut could take back commits, and so dice that were seen.
    PRAGMA synchronous = FULL;
    -- On macOS a plain fsync stops at the drive's cache.
    PRAGMA fullfsync = ON;
    -- Erasing a battle relies on the cascade.
    PRAGMA foreign_keys = ON;
    -- Every order waits while the log is folded into the database, so that is done in small doses.
    PRAGMA wal_autocheckpoint = 64;
    PRAGMA journal_size_limit = 16777216;
";

/// A data folder.
pub(super) struct Folder(PathBuf);

impl Folder {
    /// The given one, or the user's own.
    pub(super) fn at(given: Option<&Path>) -> Result<Self, Problem> {
        let usual = || Some(ProjectDirs::from("", "", "brick-conquest")?.data_local_dir().into());
        let path: PathBuf =
            given.map(Path::to_owned).or_else(usual).ok_or_else(|| refusal("no-data-folder"))?;
        // SQLite would take a path that begins with `file:` for a URI.
        std::path::absolute(&path)
            .map(Self)
            .map_err(|it| system_fault("cannot-use-data", &path, &it))
    }

    pub(super) fn database(&self) -> PathBuf {
        self.0.join("battles.sqlite")
    }

    /// A lock that the system releases however the process ends. SQLite's own would let two servers
    /// take turns, each with its own idea of a battle.
    pub(super) fn claim(&self) -> Result<File, Problem> {
        let unusable = |error| system_fault("cannot-use-data", &self.0, &error);
        let mut builder = DirBuilder::new();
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
        self.recognised(Connection::open_with_flags(path, flags).map_err(fault)?)
    }

    fn recognised(&self, database: Connection) -> Result<Connection, Problem> {
        let (path, fault) = (self.database(), |error| self.fault(&error));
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
        let mut file = File::options();
        // The seeds of unfinished battles are in here. SQLite gives its log the same mode.
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut file, 0o600);
        // SQLite would open a file that it cannot write, and fail only at the first order.
        let writable = file.append(true).create(true).open(&path).map(drop);
        writable.map_err(|error| system_fault("cannot-use-data", &path, &error))?;
        // A writer folds the log into the file when it closes, even into one that it refused, so a
        // reader looks first. Only a writer can undo the journal left by a kill during creation.
        if !self.0.join("battles.sqlite-journal").exists() {
            self.open_to_read()?;
        }
        let mut database = self.recognised(Connection::open(&path).map_err(fault)?)?;
        database.execute_batch(SETTINGS).map_err(fault)?;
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

pub(super) fn system_fault(code: &str, path: &Path, error: &std::io::Error) -> Problem {
    let args = Args::new().word("path", path.display().to_string());
    Problem::new(code, &args.text("cause", system_cause(error)))
}

pub(super) fn at_path(code: &str, path: &Path, cause: impl Display) -> Problem {
    let args = Args::new().word("path", path.display().to_string());
    Problem::new(code, &args.word("cause", cause.to_string()))
}
