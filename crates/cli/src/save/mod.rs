//! Writing the files that arguments name. Each is tried before any work, appears whole or not at
//! all, and replaces another only with `--force`.

pub mod inputs;
mod place;
mod whole;

use std::fs::File;
use std::io::{self, ErrorKind, Read, Seek};
use std::path::{Path, PathBuf};

use brick_text::{Args, Problem};

use self::place::Place;
use crate::refusal::Refused;

/// An output that was found fit to write. Nothing is on the disk yet.
pub struct Target {
    /// As it was typed.
    pub name: PathBuf,
    place: Place,
    force: bool,
}

impl Target {
    /// Call it once the inputs are read, so that it can refuse to replace one.
    pub fn at(name: &Path, force: bool) -> Result<Self, Refused> {
        let place = Place::of(name).map_err(|error| unwritten(&error).about(name))?;
        if let Place::File(path) = &place {
            if path.exists() && inputs::has(path) {
                return Err(exists("input").about(name));
            }
            if path.exists() && !force {
                return Err(exists("unforced").about(name));
            }
            whole::try_out(path).map_err(|error| unwritten(&error).about(name))?;
        }
        Ok(Self { name: name.to_owned(), place, force })
    }

    pub fn if_named(name: Option<&Path>, force: bool) -> Result<Option<Self>, Refused> {
        name.map(|name| Self::at(name, force)).transpose()
    }

    pub fn is_same_file(&self, other: &Self) -> bool {
        matches!((&self.place, &other.place), (Place::File(a), Place::File(b)) if a == b)
    }

    pub fn write(&self, content: impl AsRef<[u8]>) -> Result<(), Refused> {
        self.copy(content.as_ref())
    }

    /// Where to put what comes bit by bit, until [`Self::finish`]. It has no name, so nothing is
    /// left of it however the program ends.
    pub fn begin(&self) -> Result<File, Refused> {
        let file = match &self.place {
            Place::Stream(stream) => stream.try_clone(),
            Place::File(path) => tempfile::tempfile_in(place::folder_of(path)),
        };
        file.map_err(|error| unwritten(&error).about(&self.name))
    }

    pub fn finish(&self, begun: io::Result<File>) -> Result<(), Refused> {
        match (begun, &self.place) {
            (Ok(mut file), Place::File(_)) => {
                self.outcome(file.rewind())?;
                self.copy(file)
            }
            (begun, _) => self.outcome(begun.map(drop)),
        }
    }

    /// For a database, which `make` creates at the path that it is given.
    pub fn write_database<T>(
        &self,
        make: impl FnOnce(&Path) -> Result<T, Problem>,
    ) -> Result<T, Refused> {
        let Place::File(path) = &self.place else {
            return Err(unwritten(&ErrorKind::NotSeekable.into()).about(&self.name));
        };
        // SQLite would lay the old database's log over the new one.
        let mut log = path.clone().into_os_string();
        log.push("-wal");
        if Path::new(&log).exists() {
            return Err(exists("log").about(&self.name));
        }
        whole::write(path, self, |draft| Ok(make(draft)?))
    }

    fn copy(&self, mut content: impl Read) -> Result<(), Refused> {
        let path = match &self.place {
            Place::Stream(stream) => {
                return self.outcome(io::copy(&mut content, &mut &*stream).map(drop));
            }
            Place::File(path) => path,
        };
        let fill = |draft: &Path| {
            let file = whole::create_like(draft, path);
            self.outcome(file.and_then(|mut file| io::copy(&mut content, &mut file)).map(drop))
        };
        whole::write(path, self, fill)
    }

    fn outcome(&self, outcome: io::Result<()>) -> Result<(), Refused> {
        written(outcome).map_err(|it| it.about(&self.name))
    }
}

/// The outcome of any writing. A reader who has closed the pipe has had all he wants.
pub fn written(outcome: io::Result<()>) -> Result<(), Refused> {
    match outcome {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(unwritten(&error)),
        _ => Ok(()),
    }
}

pub fn unwritten(error: &io::Error) -> Refused {
    match error.kind() {
        ErrorKind::IsADirectory => Refused::because("not-a-file", &Args::new()),
        _ => Refused::caused("cannot-write", error),
    }
}

fn exists(why: &str) -> Refused {
    Refused::because("file-exists", &Args::new().word("why", why))
}
