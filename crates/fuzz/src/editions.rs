//! Editions, their pictures and their chapters. An edition is also given unpacked, since hardly a
//! change to a zip would get past its checksums.

use brick_book::OwnPages;
use brick_files::{EditionFault, EditionFiles, repainted};
use brick_text::{Imprint, OwnChapter, Text};

use crate::seeds::{SAMPLES, found};
use crate::using::{accepted, fight};

/// Comes before each file's path, which has a line to itself.
const FILE: u8 = 0x0c;

pub(crate) fn editions() -> Vec<Vec<u8>> {
    let small = "\u{c}Mine/ruleset.toml\nformat = 1\n[profiles.ox]\nspeed = 5\n\
        \u{c}Mine/armies/oxen.toml\nformat = 1\nname = 'Oxen'\nunits = [{ front = ['ox', 'ox'] }]\n\
        \u{c}Mine/scenarios/field.toml\nformat = 1\nname = 'Field'\nred.army = 'oxen'\n\
        \u{c}Mine/chapters/1.ru.md\n# Волы\n\u{c}__MACOSX/._Mine\n";
    let packed = gathered(small.as_bytes()).unwrap().zip().unwrap();
    [found(SAMPLES, ".zip"), vec![small.into(), packed]].concat()
}

fn gathered(bytes: &[u8]) -> Option<EditionFiles> {
    let file = |part: &[u8]| {
        let mut halves = part.splitn(2, |&it| it == b'\n');
        let path = String::from_utf8_lossy(halves.next().unwrap_or_default());
        (path.into_owned(), halves.next().unwrap_or_default().to_vec())
    };
    let files = match bytes.strip_prefix(&[FILE]) {
        Some(rest) => EditionFiles::of_files(rest.split(|&it| it == FILE).map(file).collect()),
        None => EditionFiles::unzip(bytes, None),
    };
    accepted(files.map_err(|all| all.into_iter().map(EditionFault::worded).collect()))
}

pub(crate) fn edition(bytes: &[u8]) -> bool {
    let Some(files) = gathered(bytes) else { return false };
    let packed = files.zip().unwrap();
    assert!(EditionFiles::unzip(&packed, None).unwrap().zip().unwrap() == packed);
    let edition =
        files.playable_edition().map_err(|all| all.into_iter().map(EditionFault::worded).collect());
    let Some(edition) = accepted(edition) else { return false };
    if let Some((_, scenario)) = edition.scenarios.first() {
        let mut start = edition.muster_usual(scenario).unwrap();
        start.names.edition = files.contents.imprint(Text::default(), &start.names);
        fight(start, 4);
    }
    true
}

pub(crate) fn pictures() -> Vec<Vec<u8>> {
    [found(SAMPLES, "photo."), found("examples/edition/pictures", ".png")].concat()
}

pub(crate) fn picture(bytes: &[u8]) -> bool {
    let Some(picture) = accepted(repainted(bytes).map_err(|it| vec![it])) else { return false };
    let mut imprint =
        Imprint { pictures: [("a".into(), picture.clone())].into(), ..Imprint::default() };
    brick_files::check_imprint(&mut imprint).unwrap();
    assert_eq!(imprint.pictures["a"], picture);
    true
}

pub(crate) fn chapters() -> Vec<Vec<u8>> {
    let rich = "# A\n> [b](https://c) <i>`d`</i> ~~e~~\n\n| f |\n| - |\n| ![g](h) |\n\n---\n3. i";
    [found("examples/edition/chapters", ".md"), vec![rich.into()]].concat()
}

/// Any text is Markdown, so one counts as accepted if it has a heading.
pub(crate) fn chapter(bytes: &[u8]) -> bool {
    let text = Text::same(String::from_utf8_lossy(bytes));
    let chapters = vec![OwnChapter { id: String::new(), text }];
    let pages = OwnPages::from(Imprint { chapters, ..Imprint::default() });
    let json = serde_json::to_string(&pages).unwrap();
    // No picture is the edition's, since it has none.
    assert!(!json.contains(r#"{"tag":"img""#));
    let mut links = json.split(r#"{"tag":"a","detail":""#).skip(1);
    assert!(links.all(|it| it.as_bytes()[..4].eq_ignore_ascii_case(b"http")));
    pages.chapters.first().is_some_and(|it| !it.title.en.is_empty())
}
