//! Opening the database, and leaving alone one that is not fit to open.

use brick_text::{Args, Problem, Text};
use rusqlite::config::DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE;
use rusqlite::{Connection, OpenFlags};
use rusqlite_migration::{M, Migrations};

use super::Folder;
use super::check::check_pages;
use super::faults::{at_path, damage, system_fault};
use super::folder::{create_private, size_of};
use super::seal::Seal;

/// Add to the end and never edit: a database's version is how many of these it has had. Any change
/// to the JSON in the rows needs one too, if only an empty one, so that an older program refuses the
/// file rather than drop what it does not know. Each version has a sample in `tests/samples`.
const MIGRATIONS: &[M] =
    &[M::up(include_str!("1.sql")), M::up(include_str!("2.sql")), M::up(include_str!("3.sql"))];
pub(super) const APPLICATION_ID: i32 = i32::from_be_bytes(*b"BrCq");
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

impl Folder {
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
            (APPLICATION_ID, version @ 1.., _) => self.check_version(version).map(|()| database),
            (0, 0, 0) => Ok(database),
            _ => Err(at_path("foreign-database", &path, Text::default())),
        }
    }

    pub(super) fn check_version(&self, version: i32) -> Result<(), Problem> {
        if version <= MIGRATIONS.len() as i32 {
            return Ok(());
        }
        let args = Args::new().word("path", self.database().display().to_string());
        let args = args.number("found", version).count("known", MIGRATIONS.len());
        Err(Problem::new("newer-database", &args))
    }

    /// Refuses a database that is not fit to write to. Reading all of one over `checked_first` bytes
    /// would hold up the start, so if that is needed, the connection to do it with is returned.
    pub(super) fn inspect(&self, checked_first: u64) -> Result<Option<Connection>, Problem> {
        let (path, fault) = (self.database(), |error| self.fault(&error));
        self.check_files()?;
        // SQLite would open a file that it cannot write, and fail only at the first order.
        create_private(&path).map_err(|error| system_fault("cannot-use-data", &path, &error))?;
        // Only a writer can undo the journal left by a kill during creation.
        let database = match self.0.join("battles.sqlite-journal").exists() {
            true => self.recognised(connect(self).map_err(fault)?)?,
            false => self.open_to_read()?,
        };
        self.check_size(&database)?;
        // Opening one that is older, or a backup, writes to it.
        let current = "SELECT user_version = ? AND journal_mode = 'wal'
                       FROM pragma_user_version, pragma_journal_mode";
        let is_current: bool = database
            .query_row(current, [MIGRATIONS.len() as i32], |row| row.get(0))
            .map_err(fault)?;
        let may_wait = is_current && size_of(&path) > checked_first;
        match self.seal() {
            Seal::Whole if may_wait => Ok(None),
            Seal::Broken if may_wait => Ok(Some(database)),
            _ => check_pages(&database).map(|()| None).map_err(fault),
        }
    }

    /// The one connection that writes. A commit on it returns only when it is on the disk.
    pub(super) fn open_to_write(&self, most_bytes: u64) -> Result<Connection, Problem> {
        let open = || -> rusqlite::Result<Connection> {
            let mut database = connect(self)?;
            database.execute_batch(SETTINGS)?;
            migrate(&mut database)?;
            let page: u32 = database.pragma_query_value(None, "page_size", |row| row.get(0))?;
            let pages = u32::try_from(most_bytes / u64::from(page)).unwrap_or(u32::MAX - 1);
            database.pragma_update(None, "max_page_count", pages.max(1))?;
            Ok(database)
        };
        open().map_err(|error| self.fault(&error))
    }

    /// Folds the log into the file and seals it. A connection that is only dropped does neither.
    pub(super) fn close_sound(&self, database: Connection) {
        database.set_db_config(SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, false).ok();
        drop(database);
        self.set_seal(Seal::Whole);
    }
}

fn connect(folder: &Folder) -> rusqlite::Result<Connection> {
    let database = Connection::open(folder.database())?;
    database.set_db_config(SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
    Ok(database)
}

pub(super) fn migrate(database: &mut Connection) -> rusqlite::Result<()> {
    Migrations::from_slice(MIGRATIONS).to_latest(database).map_err(|error| match error {
        rusqlite_migration::Error::RusqliteError { err, .. } => err,
        _ => damage(),
    })
}
