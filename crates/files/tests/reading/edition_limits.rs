//! An edition that is too large, or whose paths lead out of it.

use std::io::Cursor;

use brick_files::{EditionFiles, Listed, MOST_BYTES};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::editions::*;
use crate::pictures::claiming;

#[test]
fn no_path_leaves_the_zip() {
    for path in ["../armies/x.toml", "armies/../../x.toml", "/etc/x.toml", "C:\\x.toml", "..\\x"] {
        assert_fault(&zipped(&with(path, "")), path, "path-leads-out", None, &[]);
    }
    let mut archive = ZipWriter::new_append(Cursor::new(zipped(&steppe()))).unwrap();
    archive.add_symlink("chapters/a.md", "../../notes.md", SimpleFileOptions::DEFAULT).unwrap();
    let zip = archive.finish().unwrap().into_inner();
    assert_fault(&zip, "chapters/a.md", "not-a-plain-file", None, &[]);
}

#[test]
fn a_file_that_swells_is_refused_whatever_size_it_declares() {
    let mut zip = zipped(&with("armies/x.toml", " ".repeat(MOST_BYTES + 9)));
    assert_fault(&zip, "armies/x.toml", "too-large", None, &["1"]);
    let entry = zip.windows(4).rposition(|it| it == b"PK\x01\x02").unwrap();
    zip[entry + 24..entry + 28].copy_from_slice(&9_u32.to_le_bytes());
    let faults = opened(&zip).unwrap_err();
    assert!(["too-large", "damaged-zip"].contains(&&*faults[0].problem.code), "{faults:?}");
}

#[test]
fn reading_stops_at_the_limit_however_much_each_file_could_give() {
    for (pattern, limit) in [("pictures/N.png", 33 << 20), ("chapters/N.md", 4 << 20)] {
        let paths = (0..150).map(|it| pattern.replace('N', &it.to_string()));
        let paths = paths.chain(["ruleset.toml".into()]);
        let listed: Vec<_> = paths.map(|path| Listed { path, is_plain: true }).collect();
        let mut given = 0;
        let read = |_, most: usize| {
            given += most + 1;
            Ok(vec![0; most + 1])
        };
        let faults = EditionFiles::gather(&listed, None, read).unwrap_err();
        assert_eq!(faults[0].problem.code, "edition-too-large");
        assert!(given < limit, "{pattern}: {given}");
    }
}

#[test]
fn too_many_files_are_refused() {
    for (count, folder) in [(EditionFiles::MOST_FILES, "chapters"), (1000, ".git")] {
        let more = (0..count).map(|it| (format!("{folder}/{it}.md"), Vec::new()));
        let files = steppe().into_iter().chain(more).collect();
        assert_fault(&zipped(&files), "", "too-many-files", None, &["200"]);
    }
}

#[test]
fn pixels_are_counted_before_any_is_decoded() {
    let bomb = zipped(&with("pictures/x.jpg", claiming(16_000, 16_000)));
    assert_fault(&bomb, "pictures/x.jpg", "too-many-pixels", None, &["16000 × 16000", "25"]);
    let many = (0..10).map(|it| (format!("pictures/{it}.jpg"), claiming(5000, 5000)));
    let files = steppe().into_iter().chain(many).collect();
    assert_fault(&zipped(&files), "pictures/9.jpg", "edition-too-large", None, &["250"]);
}
