//! The files that the command has read, which even `--force` does not replace: a slip such as
//! `army print mine.toml -o mine.toml --force` must not cost an army.

use std::cell::RefCell;
use std::path::{Path, PathBuf};

use same_file::is_same_file;

thread_local! {
    static READ: RefCell<Vec<PathBuf>> = RefCell::default();
}

pub fn note(path: &Path) {
    // To compare a pipe is to open it again, and wait for ever.
    if path.is_file() {
        READ.with_borrow_mut(|read| read.push(path.to_owned()));
    }
}

/// Lets an output replace this input, of which it is a newer version.
pub fn release(path: &Path) {
    READ.with_borrow_mut(|read| read.retain(|it| it != path));
}

pub(super) fn has(path: &Path) -> bool {
    READ.with_borrow(|read| read.iter().any(|it| is_same_file(it, path).unwrap_or(false)))
}
