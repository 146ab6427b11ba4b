//! An edition's files, from a zip or a folder.

use std::path::Path;

use brick_files::{EditionFault, EditionFiles, Listed};
use walkdir::{DirEntry, WalkDir};

use super::{bytes, legacy_encoding};
use crate::refusal::Refused;

pub fn edition_files(path: &Path) -> Result<EditionFiles, Refused> {
    if !path.is_dir() {
        let zip = bytes(path, EditionFiles::MOST_BYTES)?;
        return EditionFiles::unzip(&zip, legacy_encoding()).map_err(within(path));
    }
    // Links are listed and never followed.
    let is_hidden = |it: &DirEntry| it.file_name().as_encoded_bytes().starts_with(b".");
    let walk = WalkDir::new(path).min_depth(1).sort_by_file_name().into_iter();
    let found = walk.filter_entry(|it| !is_hidden(it));
    let found = found.filter(|it| !it.as_ref().is_ok_and(|it| it.file_type().is_dir()));
    let found: Result<Vec<_>, _> = found.take(EditionFiles::MOST_LISTED + 1).collect();
    let found = found.map_err(|error| {
        let place = error.path().unwrap_or(path).to_owned();
        Refused::caused("cannot-read", &error.into()).about(&place)
    })?;
    let listed = found.iter().map(|it| Listed {
        path: it.path().strip_prefix(path).unwrap_or(it.path()).display().to_string(),
        is_plain: it.file_type().is_file(),
    });
    let read = |index: usize, most| {
        bytes(found[index].path(), most).map_err(|mut refused| refused.faults.swap_remove(0).1)
    };
    EditionFiles::gather(&listed.collect::<Vec<_>>(), legacy_encoding(), read).map_err(within(path))
}

/// Names each fault's file by the zip or the folder that it is in.
pub fn within(edition: &Path) -> impl Fn(Vec<EditionFault>) -> Refused {
    let whole = edition.display().to_string();
    move |faults| {
        let place = |file: &str| match file {
            "" => whole.clone(),
            _ => format!("{}/{file}", whole.trim_end_matches(std::path::is_separator)),
        };
        let faults = faults.into_iter().map(|it| (Some(place(&it.file)), it.problem));
        Refused { faults: faults.collect(), answered: false }
    }
}
