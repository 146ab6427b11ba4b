//! The book holds every rule, its diagrams follow the ruleset, and `docs/` has today's copy.

mod booklet;
mod edition;
mod markdown;
mod own_chapters;

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use brick_book::{Book, Diagram, Mark, diagrams, svg, verdict_svg};
use brick_files::{Rules, Start, builtin};
use brick_rules::{Rule, Status};
use brick_text::{Lang, Text};
use markdown::markdown;

fn under(changes: &str) -> Vec<Diagram> {
    let rules = Rules::read(format!("format = 1\n{changes}").as_bytes()).unwrap();
    diagrams(&rules.ruleset, rules.profiles())
}

fn diagram(id: &str, changes: &str) -> Diagram {
    under(changes).into_iter().find(|it| it.id == id).unwrap()
}

fn labels(id: &str, changes: &str) -> Vec<String> {
    diagram(id, changes).marks.labels.into_iter().map(|it| it.text.en).collect()
}

fn book() -> Book {
    Book::of(&builtin().rules.ruleset, builtin().rules.profiles(), builtin().rules.lore())
}

#[test]
fn every_rule_is_in_the_book_once() {
    let articles = book().chapters.into_iter().flat_map(|it| it.articles);
    let mut listed: Vec<_> = articles.map(|it| it.rule).collect();
    listed.sort_by_key(|&rule| rule as usize);
    assert_eq!(listed, Rule::ALL);
}

#[test]
fn every_position_is_drawn_and_shows_what_its_caption_promises() {
    let files = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../content/diagrams");
    assert_eq!(under("").len(), fs::read_dir(files).unwrap().count());
    for (id, expected) in [
        ("box", &["left", "front", "rear", "right"][..]),
        ("arcs", &["front", "flank +1", "rear +2", "flank +1"]),
        ("reach", &["reach 1″", "reach 1″", "reach 2″", "reach 1″: too short"]),
        ("flank", &["4+ · flank +1", "3+ · flank +1"]),
        ("rear", &["3+ · rear +2", "2+ · rear +2"]),
        ("limit", &["1.9″: steady", "4″: Abandoned", "4.3″: skirmisher"]),
        ("wall", &["6+ · from below −1", "5+ · from below −1"]),
        ("flight", &["leaves the table", "runs 4″"]),
        ("rejoining", &["joins the unit", "runs 4″"]),
    ] {
        assert_eq!(labels(id, ""), expected, "{id}");
    }
}

#[test]
fn diagrams_follow_the_rules_in_play() {
    let blows = |changes| {
        let lines = diagram("flank", changes).marks.lines;
        lines.iter().filter(|it| matches!(it, Mark::Blow { .. })).count()
    };
    assert_eq!((blows(""), blows("[rulings]\nflank_picks_any = true")), (4, 8));
    assert_eq!(labels("flank", "[chapter]\nflank_bonus = -1")[0], "6+ · flank −1");
    assert_eq!(labels("reach", "[plain]\nreach = 2")[3], "reach 2″");

    let fugitives = |changes| {
        let battle = diagram("limit", changes).battle;
        battle.figure_ids().filter(|&id| battle.figure(id).status == Status::Fugitive).count()
    };
    assert_eq!(
        ["[chapter]\ncohesion = 5", "", "[chapter]\ncohesion = 1"].map(fugitives),
        [0, 1, 2]
    );
}

#[test]
fn a_position_that_the_rules_forbid_is_left_out() {
    let drawn = under("[profiles.captain]\nrole = 'warrior'");
    assert!(drawn.iter().all(|it| it.id != "box") && drawn.len() == under("").len() - 1);
}

#[test]
fn names_stay_text_in_an_image() {
    let Diagram { battle, mut names, marks, .. } = diagram("flank", "");
    names.title = Text::same("Ёж & <b>");
    names.profiles[0].name = Text::same("<script>");
    let image = svg(&battle, &names, &marks, Lang::Ru);
    assert!(image.contains("Ёж &amp; &lt;b&gt;") && image.contains("&lt;script&gt;"));
    assert!(!image.contains("<sc"));
}

#[test]
fn a_picture_has_areas_by_their_shape_and_bases_by_their_size() {
    let file = r#"format = 1
terrain.river = { name = "River", look = "water" }
areas = [{ kind = "river", at = [9, 5], width = 12, depth = 2, facing = 30 }, { kind = "wood", at = [30, 5], radius = 3 }]
profiles.dragon = { role = "hero", base = 2 }
units = [{ id = "r", side = "red", figures = [{ id = "d", profile = "dragon", at = [20, 15] }] }]"#;
    let start = Start::read_position(file.as_bytes(), &builtin().rules).unwrap();
    let image = verdict_svg(&start.battle().unwrap(), &start.names, Lang::En).replace(".0\"", "\"");
    for part in [
        r##"rotate(30)"><rect x="-6" y="-1" width="12" height="2" rx="0" fill="#9ccbee">"##,
        r##"<circle cx="30" cy="-5" r="3" fill="#8fbf7c">"##,
        r#"width="2" height="2" rx="1""#,
        ">River<",
    ] {
        assert!(image.contains(part), "{part} is not in {image}");
    }
}

#[test]
fn the_copies_in_docs_are_current() {
    const HOW: &str = "UPDATE=1 cargo test -p brick-book";
    let (book, diagrams, mut files) = (book(), under(""), BTreeMap::new());
    for (lang, page) in [(Lang::En, "rulebook.md"), (Lang::Ru, "rulebook.ru.md")] {
        let text = markdown(&book, &diagrams, lang);
        files.insert(page.to_owned(), format!("<!-- Generated: {HOW} -->\n\n{text}"));
        for Diagram { id, battle, names, marks, .. } in &diagrams {
            files.insert(
                format!("diagrams/{id}.{}.svg", lang.code()),
                svg(battle, names, marks, lang),
            );
        }
    }
    let docs = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../docs");
    for (name, text) in &files {
        if std::env::var_os("UPDATE").is_some() {
            fs::write(docs.join(name), text).unwrap();
        }
        let kept = fs::read_to_string(docs.join(name)).unwrap_or_default();
        assert!(kept == *text, "docs/{name} is stale: {HOW}");
    }
    for image in fs::read_dir(docs.join("diagrams")).unwrap() {
        let name = format!("diagrams/{}", image.unwrap().file_name().display());
        assert!(files.contains_key(&name), "docs/{name} is in no rulebook: delete it");
    }
}
