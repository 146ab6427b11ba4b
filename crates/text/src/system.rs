//! The system's errors, which it words only in English.

use std::io::{Error, ErrorKind};

use crate::{Text, phrase};

/// Why the system refused, to follow a colon. A rare cause stays in the system's own words.
///
/// ```
/// use std::io::{Error, ErrorKind};
/// let full = brick_text::system_cause(&Error::from(ErrorKind::StorageFull));
/// assert_eq!(full.ru, "на диске нет места");
/// assert_eq!(brick_text::system_cause(&Error::other("odd")).ru, "odd");
/// ```
pub fn system_cause(error: &Error) -> Text {
    let id = match error.kind() {
        ErrorKind::NotFound => "system-not-found",
        ErrorKind::PermissionDenied => "system-denied",
        ErrorKind::IsADirectory => "system-is-folder",
        ErrorKind::NotADirectory => "system-not-folder",
        ErrorKind::AlreadyExists => "system-exists",
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => "system-disk-full",
        ErrorKind::FileTooLarge => "system-too-large",
        ErrorKind::NotSeekable => "system-not-seekable",
        ErrorKind::ReadOnlyFilesystem => "system-read-only",
        ErrorKind::InvalidFilename => "system-bad-name",
        ErrorKind::AddrNotAvailable => "system-foreign-address",
        _ => return Text::same(error.to_string()),
    };
    phrase(id)
}
