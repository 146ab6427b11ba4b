//! A battle's booklet, and the child's sheet.

use brick_book::{Paper, Press, Printout};
use brick_files::{Scenario, builtin};
use brick_text::{Lang, Measure};

fn press(lang: Lang, lengths: Measure) -> Press {
    Press { paper: Paper::A4, lang, lengths }
}

fn booklet(scenario: &Scenario, press: Press) -> String {
    let armies = ["crown", "horde"].map(|it| builtin().army(it).unwrap());
    Printout::booklet(&builtin().rules, scenario, armies, press).unwrap().document()
}

#[test]
fn it_has_the_missions_own_troops_goals_and_places() {
    let html = booklet(builtin().scenario("caravan").unwrap(), press(Lang::En, Measure::Inches));
    for wanted in [
        "<h3>Carters</h3>",
        "Salt cart\u{a0}×1",
        "Goal: The cart",
        "“Pursuers” come in round 3.",
        "<td>10″ × 14″</td><td>5″</td><td>7″</td>",
    ] {
        assert!(html.contains(wanted), "{wanted}");
    }
}

#[test]
fn in_another_measure_only_the_ruler_has_inches() {
    for lang in Lang::BOTH {
        let html = booklet(builtin().scenario("bridge").unwrap(), press(lang, Measure::Cm))
            .replace('\u{a0}', " ");
        let (pages, ruler) = html.split_once("sheet templates").unwrap();
        assert_eq!((pages.matches('″').count(), ruler.matches('″').count()), (0, 3));
        assert!(pages.contains(["76.2 cm × 55.9 cm", "76,2 см × 55,9 см"][lang as usize]));
        let sheet = Printout::first_game(press(lang, Measure::Studs))
            .unwrap()
            .document()
            .replace('\u{a0}', " ");
        assert!(sheet.contains(["72 studs × 72 studs", "72 шип. × 72 шип."][lang as usize]));
    }
}

#[test]
fn an_authors_words_stay_text() {
    let file = "format = 1\nname = '<script>'\nabout = '<script>'
        areas = [{ kind = 'bog', at = [9, 9], radius = 2 }]\nterrain.bog.name = '<script>'";
    let scenario = Scenario::read(file.as_bytes(), &builtin().rules).unwrap();
    let html = booklet(&scenario, press(Lang::En, Measure::Inches));
    assert!(html.contains("&lt;script&gt;") && !html.contains("<script"));
}
