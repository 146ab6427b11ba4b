//! An edition's zip, however it was made, and the faults that are named in one.

use std::io::{Cursor, Write};

use brick_files::{Edition, EditionFault, EditionFiles, builtin};
use brick_rules::Side;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::support::*;

const RULES: &str = "format = 1\nname = 'Steppe'\n[profiles.rider]\npicture = 'Rider.jpg'\n";
const RIDERS: &str = "format = 1\nname = 'Riders'\nunits = [{ front = ['rider', 'rider'] }]\n";
const RAID: &str = "format = 1\nname = 'Raid'\n[blue]\narmy = 'riders'\n";

pub type Files = Vec<(String, Vec<u8>)>;

pub fn steppe() -> Files {
    let texts = [
        ("ruleset.toml", RULES),
        ("armies/riders.toml", RIDERS),
        ("scenarios/raid.toml", RAID),
        ("chapters/part-10.md", "# Last\n"),
        ("chapters/part-2.en.md", "# Horses\nThey run.\n"),
        ("chapters/part-2.ru.md", "# Кони\n"),
    ];
    let texts = texts.map(|(path, text)| (path.to_owned(), text.into()));
    texts.into_iter().chain([("pictures/rider.jpg".into(), sample("photo.jpg"))]).collect()
}

/// The same with a file added or replaced.
pub fn with(path: &str, content: impl AsRef<[u8]>) -> Files {
    let others = steppe().into_iter().filter(|it| it.0 != path);
    others.chain([(path.into(), content.as_ref().into())]).collect()
}

pub fn zipped(files: &Files) -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, bytes) in files {
        archive.start_file(path, SimpleFileOptions::DEFAULT.compression_level(Some(1))).unwrap();
        archive.write_all(bytes).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

pub fn opened(zip: &[u8]) -> Result<Edition, Vec<EditionFault>> {
    EditionFiles::unzip(zip, None)?.playable_edition()
}

/// Checks for exactly one fault, in this file.
#[track_caller]
pub fn assert_fault(zip: &[u8], file: &str, code: &str, line: Option<usize>, words: &[&str]) {
    let faults = opened(zip).expect_err(code);
    assert_eq!(faults[0].file, file, "{faults:#?}");
    assert_refused::<()>(Err(faults.into_iter().map(|it| it.problem).collect()), code, line, words);
}

fn repacked(files: &Files) -> Vec<u8> {
    EditionFiles::unzip(&zipped(files), None).unwrap().zip().unwrap()
}

#[test]
fn its_ids_name_its_armies_and_its_chapters_come_in_counting_order() {
    let files = EditionFiles::unzip(&zipped(&steppe()), None).unwrap();
    let chapters = files.contents.chapters.iter().map(|it| (&*it.id, &*it.text.ru));
    assert_eq!(chapters.collect::<Vec<_>>(), [("part-2", "# Кони\n"), ("part-10", "# Last\n")]);
    let edition = files.playable_edition().unwrap();
    assert_eq!(edition.rules.profiles()[0].name.picture.as_deref(), Some("rider"));
    // Red's is not named, and the Crown has no figures under these rules.
    let raid = edition.scenario("Raid").unwrap();
    assert_eq!(raid.forces.each_ref().map(|it| &*it.army), ["riders"; 2]);
    assert_eq!(edition.usual_army(edition.scenario("standard").unwrap(), Side::Blue), "riders");
    assert_eq!(builtin().usual_army(builtin().scenario("standard").unwrap(), Side::Blue), "crown");
}

#[test]
fn a_zip_as_people_make_one_packs_to_the_same_bytes() {
    let plain = repacked(&steppe());
    let renamed = |rename: fn(&str) -> String| -> Files {
        steppe().into_iter().rev().map(|(path, bytes)| (rename(&path), bytes)).collect()
    };
    let mut on_a_mac = renamed(|it| format!("Моя редакция/{it}"));
    let litter = ["__MACOSX/Моя редакция/._ruleset.toml", "Моя редакция/armies/.DS_Store"];
    on_a_mac.extend(litter.map(|it| (it.into(), vec![0, 1])));
    let mut in_notepad = renamed(|it| it.replace('/', "\\").to_uppercase());
    for (_, bytes) in &mut in_notepad {
        if let Ok(text) = str::from_utf8(bytes) {
            *bytes = format!("\u{feff}{}", text.replace('\n', "\r\n")).into();
        }
    }
    in_notepad
        .extend(["pictures\\Thumbs.db", "README.md", "old.zip"].map(|it| (it.into(), vec![])));
    for files in [on_a_mac, in_notepad, renamed(|it| format!("./{it}"))] {
        assert!(repacked(&files) == plain, "{}", files[0].0);
    }
    assert!(EditionFiles::unzip(&plain, None).unwrap().zip().unwrap() == plain);
}

#[test]
fn a_misnamed_file_is_told_the_nearest_right_name() {
    for (path, code, word) in [
        ("armys/foot.toml", "unknown-folder", "armies"),
        ("rules.toml", "misnamed-ruleset", "ruleset.toml"),
        ("foot.toml", "misplaced-file", "armies"),
        ("armies/old/foot.toml", "misplaced-file", "armies"),
        ("armies/foot.toml.txt", "unknown-ending", ".toml"),
        ("pictures/rider.heic", "unknown-ending", ".webp"),
        ("armies/Riders.json", "file-twice", "armies/riders.toml"),
        ("chapters/part-2.md", "file-twice", "part-2.en.md"),
        ("armies/\u{fffd}.toml", "unfit-file-name", "60"),
    ] {
        assert_fault(&zipped(&with(path, RIDERS)), path, code, None, &[word]);
    }
    let mut files = steppe();
    files[0].0 = "ruleset.toml.txt".into();
    let codes = opened(&zipped(&files)).unwrap_err().into_iter().map(|it| it.problem.code);
    assert_eq!(codes.collect::<Vec<_>>(), ["misnamed-ruleset", "no-ruleset"]);
}

#[test]
fn a_fault_has_its_file_and_its_line() {
    for (path, text, code, line, word) in [
        ("ruleset.toml", edited(RULES, "Rider.jpg", "ridre"), "unknown-picture", Some(4), "rider"),
        (
            "armies/riders.toml",
            edited(RIDERS, "'rider'", "'ridr'"),
            "unknown-profile",
            Some(3),
            "rider",
        ),
        (
            "scenarios/raid.toml",
            edited(RAID, "riders", "raiders"),
            "unknown-word",
            Some(4),
            "riders",
        ),
        ("scenarios/raid.toml", format!("{RAID}points = 1"), "too-many-points", None, "Riders"),
        ("pictures/rider.jpg", "not one".into(), "not-a-picture", None, "JPEG"),
    ] {
        assert_fault(&zipped(&with(path, text)), path, code, line, &[word]);
    }
    let mut armyless = with("scenarios/raid.toml", "format = 1\nname = 'Raid'");
    armyless.retain(|it| !it.0.starts_with("armies"));
    assert_fault(&zipped(&armyless), "scenarios/raid.toml", "army-lacks-figures", None, &["crown"]);
}

#[test]
fn what_is_no_whole_zip_is_called_so() {
    let whole = zipped(&steppe());
    assert_fault(RULES.as_bytes(), "", "not-a-zip", None, &["ruleset.toml"]);
    assert_fault(&whole[..whole.len() / 2], "", "damaged-zip", None, &[]);
    assert_fault(&sample("export-en.xlsx"), "", "no-ruleset", None, &[]);
}

#[test]
fn a_zip_of_the_first_format_opens() {
    let edition = opened(&sample("edition-1.zip")).unwrap();
    assert_eq!(edition.army_ids(), ["brood", "kingdom"]);
    assert_eq!((edition.scenarios.len(), edition.pictures.len()), (3, 3));
}
