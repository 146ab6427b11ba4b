//! What an output's name stands for.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf, absolute, is_separator};

use same_file::Handle;

pub enum Place {
    /// A device, a pipe or the program's own output, which holds nothing to lose.
    Stream(File),
    /// With its links followed, so that the file is replaced and not a link to it.
    File(PathBuf),
}

impl Place {
    pub fn of(name: &Path) -> io::Result<Self> {
        if name.is_dir() || name.to_string_lossy().ends_with(is_separator) {
            return Err(ErrorKind::IsADirectory.into());
        }
        match name.metadata() {
            Ok(found) if !found.is_file() => {
                File::options().write(true).open(name).map(Self::Stream)
            }
            Ok(_) => match own_output(name) {
                Some(own) => own.as_file().try_clone().map(Self::Stream),
                None => name.canonicalize().map(Self::File),
            },
            Err(error) if error.kind() == ErrorKind::NotFound => to_come(name).map(Self::File),
            Err(error) => Err(error),
        }
    }
}

pub fn folder_of(path: &Path) -> &Path {
    path.parent().unwrap_or(path)
}

/// `/dev/stdout` and its like, where the shell has led them to a file.
fn own_output(name: &Path) -> Option<Handle> {
    let named = Handle::from_path(name).ok().filter(|_| name.starts_with("/dev"))?;
    [Handle::stdout(), Handle::stderr()].into_iter().flatten().find(|own| *own == named)
}

/// Where a file that does not exist yet would be.
fn to_come(name: &Path) -> io::Result<PathBuf> {
    let mut path = absolute(name)?;
    while let Ok(linked) = fs::read_link(&path) {
        path = folder_of(&path).join(linked);
    }
    Ok(folder_of(&path).canonicalize()?.join(path.file_name().ok_or(ErrorKind::NotFound)?))
}
