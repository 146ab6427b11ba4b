//! What cannot be seen through a socket.

use std::path::Path;

use brick_game::problem::caused;
use brick_text::Lang;
use rusqlite::types::Value;

use super::{Complaints, Folder};

/// SQLite passes over a pragma that it does not know, and says nothing.
#[test]
fn the_writer_has_the_settings_that_make_a_commit_last() {
    let data = tempfile::tempdir().unwrap();
    let database = Folder::at(Some(data.path())).unwrap().open_to_write(1 << 20).unwrap();
    let setting = |name| database.pragma_query_value(None, name, |row| row.get(0)).unwrap();
    let found: [Value; 5] =
        ["journal_mode", "synchronous", "fullfsync", "foreign_keys", "busy_timeout"].map(setting);
    assert_eq!(found, [Value::Text("wal".into()), 2.into(), 1.into(), 1.into(), 5000.into()]);
}

#[test]
fn a_folder_is_never_taken_for_a_uri() {
    let database = Folder::at(Some(Path::new("file:battles"))).unwrap().database();
    assert!(database.is_absolute());
}

#[test]
fn the_host_is_told_each_kind_of_trouble_once_and_where() {
    let (complaints, mut log) = (Complaints::new("here.sqlite".into(), Lang::En), Vec::new());
    for code in ["battle-damaged", "storage-failed", "battle-damaged", "storage-failed"] {
        complaints.tell(&caused(code, format!("<{code}>")), &mut log);
    }
    let log = String::from_utf8(log).unwrap();
    let [first, second] = log.lines().collect::<Vec<_>>()[..] else { panic!("{log}") };
    assert!(first.contains("<battle-damaged>") && second.contains("<storage-failed>"));
    assert!(second.starts_with("here.sqlite: "));
}
