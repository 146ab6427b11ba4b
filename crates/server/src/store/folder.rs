//! A data folder: where it is, what is in it, and which server has it.

use std::fs::{DirBuilder, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

use brick_game::problem::refusal;
use brick_text::{Problem, Text};
use directories::ProjectDirs;

use super::faults::{at_path, system_fault};

/// Where a server keeps its battles.
#[derive(Clone, Debug)]
pub struct Folder(pub(super) PathBuf);

impl Folder {
    /// The given one, or the user's own.
    pub fn at(given: Option<&Path>) -> Result<Self, Problem> {
        let usual = || Some(ProjectDirs::from("", "", "brick-conquest")?.data_local_dir().into());
        let path: PathBuf =
            given.map(Path::to_owned).or_else(usual).ok_or_else(|| refusal("no-data-folder"))?;
        // SQLite would take a path that begins with `file:` for a URI.
        std::path::absolute(&path)
            .map(|whole| Self(whole.components().collect()))
            .map_err(|it| system_fault("cannot-use-data", &path, &it))
    }

    /// Its whole path, with no separator at the end.
    pub fn path(&self) -> &Path {
        &self.0
    }

    /// The database's main file.
    pub fn database(&self) -> PathBuf {
        self.0.join("battles.sqlite")
    }

    pub(super) fn log(&self) -> PathBuf {
        self.0.join("battles.sqlite-wal")
    }

    /// The files that hold the battles.
    pub fn files(&self) -> [PathBuf; 2] {
        [self.database(), self.log()]
    }

    /// Makes it if it is missing, for its owner alone.
    pub fn create(&self) -> Result<(), Problem> {
        let mut builder = DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
        builder.recursive(true).create(&self.0).map_err(|it| self.unusable(&it))
    }

    /// A lock that the system releases however the process ends. SQLite's own would let two servers
    /// take turns, each with its own idea of a battle.
    pub(super) fn claim(&self) -> Result<File, Problem> {
        self.create()?;
        let lock = File::create(self.lock()).map_err(|it| self.unusable(&it))?;
        match lock.try_lock() {
            Ok(()) => Ok(lock),
            Err(TryLockError::WouldBlock) => Err(at_path("data-in-use", &self.0, Text::default())),
            Err(TryLockError::Error(error)) => Err(self.unusable(&error)),
        }
    }

    pub(super) fn is_claimed(&self) -> bool {
        let lock = File::open(self.lock());
        lock.is_ok_and(|it| matches!(it.try_lock_shared(), Err(TryLockError::WouldBlock)))
    }

    pub(super) fn check_has_database(&self) -> Result<(), Problem> {
        if self.database().exists() || size_of(&self.log()) > 0 {
            return Ok(());
        }
        Err(at_path("no-database", &self.database(), Text::default()))
    }

    fn lock(&self) -> PathBuf {
        self.0.join("server.lock")
    }

    pub(super) fn unusable(&self, error: &io::Error) -> Problem {
        system_fault("cannot-use-data", &self.0, error)
    }
}

/// 0 for a file that is missing.
pub(super) fn size_of(file: &Path) -> u64 {
    file.metadata().map_or(0, |it| it.len())
}

/// Makes a database's file if it is missing. The seeds of unfinished battles go in it, so it is for
/// its owner alone. SQLite gives its log the same mode.
pub(super) fn create_private(path: &Path) -> io::Result<()> {
    let mut file = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut file, 0o600);
    file.append(true).create(true).open(path).map(drop)
}
