//! An edition as one zip. Nothing is ever unpacked onto a disk.

use std::io::{Cursor, Read, Write};

use brick_text::{Args, Problem};
use encoding_rs::Encoding;
use zip::result::{ZipError, ZipResult};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, System, ZipArchive, ZipWriter};

use super::contents::{check_weight, too_many_files};
use super::{EditionFault, EditionFiles, Listed};
use crate::input::problem;

/// How each entry of a zip's directory begins.
const ENTRY_MARK: &[u8] = b"PK\x01\x02";

type Archive<'a> = ZipArchive<Cursor<&'a [u8]>>;

impl EditionFiles {
    /// Reads a zip. `legacy` is for names and texts that are not Unicode.
    pub fn unzip(
        bytes: &[u8],
        legacy: Option<&'static Encoding>,
    ) -> Result<Self, Vec<EditionFault>> {
        let mut archive = open(bytes).map_err(EditionFault::of_whole)?;
        let listed =
            list(&mut archive, legacy).map_err(|it| EditionFault::of_whole(unread(&it)))?;
        let (indices, listed): (Vec<_>, Vec<_>) = listed.into_iter().unzip();
        Self::gather(&listed, legacy, |index, most| {
            let (file, mut bytes) = (archive.by_index(indices[index]), Vec::new());
            // The size that an entry declares may be false.
            let read = file.and_then(|it| Ok(it.take(most as u64 + 1).read_to_end(&mut bytes)?));
            read.map(|_| bytes).map_err(|it| unread(&it))
        })
    }

    /// The same edition gives the same bytes, on any system and day.
    pub fn zip(&self) -> Result<Vec<u8>, Problem> {
        let write = || -> ZipResult<_> {
            let options = SimpleFileOptions::DEFAULT.system(System::Unix).unix_permissions(0o644);
            let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
            for (path, bytes) in self.to_files() {
                archive
                    .start_file(path, options.compression_method(CompressionMethod::Deflated))?;
                archive.write_all(&bytes)?;
            }
            Ok(archive.finish()?.into_inner())
        };
        write()
            .map_err(|error| Problem::new("failed", &Args::new().word("cause", error.to_string())))
    }
}

fn open(bytes: &[u8]) -> Result<Archive<'_>, Problem> {
    check_weight("all", bytes.len(), EditionFiles::MOST_BYTES)?;
    // The library would hold the whole directory, at many times its size, before it can be counted.
    let mut entries = bytes.windows(ENTRY_MARK.len()).filter(|it| *it == ENTRY_MARK);
    if entries.nth(EditionFiles::MOST_LISTED).is_some() {
        return Err(too_many_files());
    }
    ZipArchive::new(Cursor::new(bytes)).map_err(|error| {
        if bytes.starts_with(b"PK") { unread(&error) } else { problem("not-a-zip", &Args::new()) }
    })
}

/// Its files, each after its index.
fn list(
    archive: &mut Archive,
    legacy: Option<&'static Encoding>,
) -> ZipResult<Vec<(usize, Listed)>> {
    let mut listed = Vec::new();
    for index in 0..archive.len() {
        let entry = archive.by_index_raw(index)?;
        // A Mac writes UTF-8 and does not say so.
        let path = match (str::from_utf8(entry.name_raw()), legacy) {
            (Err(_), Some(legacy)) => legacy.decode(entry.name_raw()).0.into_owned(),
            _ => String::from_utf8_lossy(entry.name_raw()).into_owned(),
        };
        if !entry.is_dir() {
            listed.push((index, Listed { path, is_plain: !entry.is_symlink() }));
        }
    }
    Ok(listed)
}

fn unread(error: &ZipError) -> Problem {
    let is_foreign = matches!(
        error,
        ZipError::UnsupportedArchive(_)
            | ZipError::CompressionMethodNotSupported(_)
            | ZipError::InvalidPassword
    );
    problem(if is_foreign { "foreign-zip" } else { "damaged-zip" }, &Args::new())
}
