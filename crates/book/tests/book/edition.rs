//! The book and the printed pages under the example edition.

use brick_book::{Book, Paper, Press, Printout, diagrams};
use brick_files::{Army, Rules, builtin};
use brick_text::{Lang, Measure};

const PRESS: Press = Press { paper: Paper::A4, lang: Lang::En, lengths: Measure::Inches };

fn edition() -> Rules {
    Rules::read(include_bytes!("../../../../examples/edition/ruleset.toml")).unwrap()
}

fn printed(army: &str, rules: &Rules) -> String {
    let army = Army::read(format!("format = 1\nname = 'A'\n{army}").as_bytes(), rules).unwrap();
    Printout::of(&army, rules, PRESS).document()
}

#[test]
fn the_book_words_every_ability_and_kind_of_terrain() {
    let rules = edition();
    let lists = Book::of(&rules.ruleset, rules.profiles(), rules.lore()).lore.lists;
    let counts: Vec<_> = lists.iter().map(|it| it.entries.len()).collect();
    assert_eq!(counts, [rules.lore().abilities.len(), rules.lore().terrain.len()]);
    let entry = |key| lists[0].entries.iter().find(|it| it.key == key).unwrap();
    assert_eq!(entry("banner").all().en, "for friends within 6″: +1 in melee");
    assert!(entry("royal-word").does.is_none() && entry("royal-word").text.is_some());
}

#[test]
fn no_diagram_is_lost_to_an_editions_figures() {
    let large = Rules::read(b"format = 1\n[profiles.captain]\nrole = 'hero'\nbase = 2").unwrap();
    let count = |it: &Rules| diagrams(&it.ruleset, it.profiles()).len();
    assert_eq!([count(&edition()), count(&large)], [count(&builtin().rules); 2]);
}

#[test]
fn a_card_words_an_ability_once_with_boxes_for_each_ones_uses() {
    let army = "abilities.dart = { name = '<Dart>', deed = { does = 'harm', range = 5, uses = 3 } }
        profiles.imp = { abilities = ['dart'], wounds = 1, tags = ['small'] }
        units = [{ front = ['imp', 'imp'] }]";
    let html = printed(army, &builtin().rules);
    let card = html.split("<article>").nth(1).unwrap().split("</article>").next().unwrap();
    assert_eq!(card.matches("&lt;Dart&gt;: </b>as the unit’s attack").count(), 1);
    assert_eq!(card.matches("<i></i>").count(), 2 * (3 + 1));
    assert_eq!(card.matches("<small>small</small>").count(), 2);
}

#[test]
fn the_reference_gains_a_page_only_for_what_is_not_built_in() {
    let page = r#"class="sheet reference additions""#;
    assert!(
        !printed("units = [{ front = ['sergeant', 'archer'] }]", &builtin().rules).contains(page)
    );
    for (id, army) in &builtin().armies {
        let html = Printout::of(army, &builtin().rules, PRESS).document();
        assert!(!html.contains(page), "{id}");
    }
    let army = "[[units]]\nfront = ['rider', 'rider']\nrear = ['raider', 'raider']
        attached = { profile = 'dragon', post = 'left' }";
    let html = printed(army, &edition());
    let added = html.split(page).nth(1).unwrap();
    for words in ["River: ", "(not enforced by the program)", "mounted: </b>Rider", r#"r="25.4""#] {
        assert!(added.contains(words), "{words}");
    }
}
