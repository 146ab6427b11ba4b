//! `army print`. The browser tests check the pages as PDF.

use std::fs;

use crate::support::{Scratch, assert_has, json, page};

const ARMY: &str = r#"format = 1
name = "</title><script>alert(1)</script>"
profiles.own = { name = "<img src=x> & Co", wounds = 7 }
units = [{ name = "\"><b>", front = ["own", "own"] }]"#;

#[test]
fn a_users_words_stay_text() {
    let html = page(&["army", "print", Scratch::of(ARMY).path()], "en");
    assert_has(&html, &["&lt;/title&gt;&lt;script&gt;", "&lt;img src=x&gt; &amp; Co", "&lt;b&gt;"]);
    assert!(!html.contains("<script") && !html.contains("<img"));
    assert_eq!(html.matches("<i></i>").count(), 14, "a box for each wound");
}

#[test]
fn the_pages_follow_the_ruleset_the_paper_and_the_language() {
    let rules = "format = 1\nchapter = { cohesion = 4.5, flank_bonus = 3 }\n\
                 rulings.flank_picks_any = true";
    let rules = Scratch::of(rules);
    let html =
        page(&["army", "print", "crown", "--paper", "Letter", "--rules", rules.path()], "ru");
    assert_has(&html, &["size: letter", "дальше 4,5″", "Фланг +3", "любой из четверых"]);
}

#[test]
fn a_file_gets_what_would_be_printed() {
    let (army, printout) = (Scratch::of(ARMY), Scratch::of("old"));
    assert_eq!(json(&["army", "print", army.path(), "-o", printout.path(), "--force"]).0, 0);
    let written = fs::read_to_string(printout.path()).unwrap();
    assert_eq!(json(&["army", "print", army.path()]).1["html"], written);
}

#[test]
fn an_illegal_army_is_refused() {
    let lone = Scratch::of(&ARMY.replace(r#""own", "own""#, r#""own""#));
    let (status, refusal) = json(&["army", "print", lone.path()]);
    assert_eq!((status, refusal["errors"][0]["code"].as_str()), (1, Some("too-few")));
}
