//! The owner's secret. It lies beside the database, so that a backup can be handed on without it.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use brick_game::Secret;
use brick_text::Problem;
use tempfile::NamedTempFile;

use super::Folder;
use super::faults::system_fault;

/// The secret of a folder that this process has claimed. One that is missing or spoilt is made anew.
pub(crate) fn owner_secret(data: Option<&Path>) -> Result<Secret, Problem> {
    let path = secret_file(&Folder::at(data)?);
    let unusable = |error| system_fault("cannot-use-data", &path, &error);
    if let Some(kept) = read(&path).map_err(unusable)? {
        return Ok(kept);
    }
    let secret = Secret::new()?;
    write(&path, &secret).map_err(unusable)?;
    Ok(secret)
}

/// The secret of the server that is running on a data folder, if one is.
pub fn running_owner_secret(data: Option<&Path>) -> Option<String> {
    let folder = Folder::at(data).ok()?;
    folder.is_claimed().then_some(())?;
    Some(read(&secret_file(&folder)).ok()??.reveal().to_owned())
}

fn secret_file(folder: &Folder) -> PathBuf {
    folder.database().with_file_name("owner.secret")
}

fn read(path: &Path) -> io::Result<Option<Secret>> {
    match std::fs::read(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        bytes => {
            let secret = Secret::from(String::from_utf8_lossy(&bytes?).trim());
            Ok(Some(secret).filter(Secret::is_strong))
        }
    }
}

/// A temporary file is readable by its owner alone, and stays so under its new name.
fn write(path: &Path, secret: &Secret) -> io::Result<()> {
    let mut file = NamedTempFile::new_in(path.with_file_name(""))?;
    writeln!(file, "{}", secret.reveal())?;
    file.as_file().sync_all()?;
    file.persist(path)?;
    Ok(())
}
