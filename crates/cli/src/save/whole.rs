//! The one way that a file gets onto the disk: as a draft, which is renamed once it is whole.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::Path;

use tempfile::TempDir;

use super::place::folder_of;
use super::{Target, exists, unwritten};
use crate::interrupt;
use crate::refusal::Refused;

/// Has `make` create a draft, and puts that at `path`. A failure or Ctrl+C leaves what was there.
pub fn write<T>(
    path: &Path,
    &Target { ref name, force, .. }: &Target,
    make: impl FnOnce(&Path) -> Result<T, Refused>,
) -> Result<T, Refused> {
    let failed = |error: io::Error| match error.kind() {
        ErrorKind::AlreadyExists => exists("unforced").about(name),
        _ => unwritten(&error).about(name),
    };
    let mut litter = interrupt::litter();
    let workdir = workdir_beside(path).map_err(failed)?;
    *litter = Some(workdir.path().to_owned());
    drop(litter);

    let draft = workdir.path().join("draft");
    let made = make(&draft)?;
    File::options().write(true).open(&draft).and_then(|it| it.sync_all()).map_err(failed)?;

    let _uninterrupted = interrupt::litter();
    if force {
        fs::rename(&draft, path).map_err(failed)?;
    } else {
        // Not every disk can rename without replacing, but every one can claim a free name.
        File::create_new(path).map_err(failed)?;
        fs::rename(&draft, path).inspect_err(|_| drop(fs::remove_file(path))).map_err(failed)?;
    }
    // The new name outlasts a power cut only once its folder is synced, which Windows cannot do.
    File::open(folder_of(path)).and_then(|it| it.sync_all()).ok();
    Ok(made)
}

/// Finds out whether [`write`] would be let in. It changes no file and leaves none.
pub fn try_out(path: &Path) -> io::Result<()> {
    if path.exists() {
        // A rename would replace even a file that its owner has made read-only.
        File::options().append(true).open(path)?;
    }
    workdir_beside(path)?.close()
}

/// A new file with the permissions and the owner of `old`, if that exists.
pub fn create_like(draft: &Path, old: &Path) -> io::Result<File> {
    let file = File::create_new(draft)?;
    if let Ok(old) = old.metadata() {
        // Only an administrator may give a file away, and some disks keep no permissions.
        #[cfg(unix)]
        {
            use std::os::unix::fs::{MetadataExt, fchown};
            fchown(&file, None, Some(old.gid())).ok();
            fchown(&file, Some(old.uid()), None).ok();
        }
        file.set_permissions(old.permissions()).ok();
    }
    Ok(file)
}

/// A folder, since SQLite keeps files of its own beside a draft. A rename cannot leave its disk.
fn workdir_beside(path: &Path) -> io::Result<TempDir> {
    TempDir::with_prefix_in(".brick-conquest-", folder_of(path))
}
