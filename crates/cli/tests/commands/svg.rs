//! `judge --svg`.

use crate::support::{Scratch, assert_has, json, run};

/// Every piece of text in the picture of a position, which must be well-formed XML.
fn words_in_picture(position: &str, lang: &str) -> String {
    let picture = Scratch::of("");
    let done = run(&["judge", position, "--svg", picture.path(), "--force", "--lang", lang]);
    assert_eq!((done.status, done.err.as_str()), (0, ""), "{position}");
    let svg = std::fs::read_to_string(picture.path()).unwrap();
    let tree = roxmltree::Document::parse(&svg).unwrap();
    for node in tree.descendants().filter(roxmltree::Node::is_element) {
        let name = node.tag_name().name();
        assert!(["svg", "title", "g", "rect", "circle", "path", "text"].contains(&name), "{name}");
    }
    tree.descendants().filter(|it| it.is_text()).filter_map(|it| it.text()).collect()
}

#[test]
fn the_picture_gives_the_verdict_in_either_language() {
    let cases = [
        ("flank-right", "flank +1", "с фланга +1"),
        ("commander-past-three", "″: Abandoned", "″: Брошенный"),
        ("joins-another-unit", "joins the unit", "войдёт в отряд"),
    ];
    for (case, en, ru) in cases {
        let position = format!("positions/{case}.toml");
        assert_has(&words_in_picture(&position, "en"), &[en]);
        assert_has(&words_in_picture(&position, "ru"), &[ru]);
    }
}

#[test]
fn names_stay_text() {
    let position = Scratch::of(
        r#"format = 1
        name = "</title><script>Ёжик & \uFFFF сыновья</script>"
        profiles.odd.name = "<a>]]>&amp;"
        units = [{ id = "r", side = "red", figures = [{ id = "x", profile = "odd", at = [5, 5] }] }]"#,
    );
    let words = words_in_picture(position.path(), "ru");
    assert_has(&words, &["</title><script>Ёжик &", "<a>]]>&amp;"]);
}

#[test]
fn a_refusal_leaves_every_file_as_it_was() {
    let text = include_str!("../cases/positions/front.toml");
    let (position, picture) = (Scratch::of(text), Scratch::of("old"));
    let cases = [
        ("positions/refused-overlap.toml", picture.path(), "overlap"),
        (position.path(), position.path(), "file-exists"),
        (position.path(), "no/such/folder.svg", "cannot-write"),
    ];
    for (from, to, code) in cases {
        let (status, answer) = json(&["judge", from, "--svg", to]);
        assert_eq!((status, answer["errors"][0]["code"].as_str()), (1, Some(code)));
    }
    assert_eq!(std::fs::read_to_string(position.path()).unwrap(), text);
    assert_eq!(std::fs::read_to_string(picture.path()).unwrap(), "old");
}
