//! The report and the CSV of each kind of study.

use std::io::Read;

use base64::Engine;
use base64::engine::general_purpose::{STANDARD, URL_SAFE_NO_PAD};
use brick_bots::Level;
use brick_files::{Army, Record, Scenario, builtin};
use brick_lab::{Control, Entrant, Estimate, Pairing, Results, Study, Workers};
use brick_report::{Csv, Report, Summary, Unit};
use brick_text::Lang;

const HOSTILE: &str = r#"=1+1,<script>alert("x")</script>;@x"#;

/// Small armies, with a hostile name for everything that has one.
fn pairing(attack: u8) -> Pairing {
    let usual = Pairing::standard();
    let army = |attack| {
        let units = format!("units = [{{ name = '{HOSTILE}', front = ['own', 'own'] }}]");
        let profiles = format!("profiles.own = {{ name = '{HOSTILE}', attack = {attack} }}");
        let file = format!("format = 1\nname = '{HOSTILE}'\n{units}\n{profiles}");
        Army::read(file.as_bytes(), &usual.rules).unwrap()
    };
    let field = format!("format = 1\nname = '{HOSTILE}'\ntable = {{ width = 12, depth = 12 }}");
    let scenario = Scenario::read(field.as_bytes(), &builtin().rules).unwrap();
    Pairing { scenario, armies: [army(attack), army(0)], ..usual }
}

fn every_kind() -> [Study; 4] {
    let Pairing { rules, scenario, armies, .. } = pairing(2);
    let entrants = armies.map(|army| Entrant { army, bot: Level::Squire });
    [
        Study::series(&pairing(0), 1),
        Study::compare(&pairing(0), &pairing(2), 1),
        Study::sweep(&pairing(1), "shooting.cover", &[-1.0, 0.0], 1),
        Study::tournament(&rules, &scenario, &entrants, 1),
    ]
    .map(Result::unwrap)
}

fn run(study: &Study, seeds: u64, lang: Lang) -> (Results, Vec<u8>) {
    let (workers, mut csv) = (Workers::new(None).unwrap(), Csv::new(Vec::new(), study, lang));
    let results = study.run(0..seeds, &workers, &Control::default(), &mut |row| csv.row(row));
    (results.unwrap(), csv.finish().unwrap())
}

#[test]
fn every_report_names_the_bots_and_keeps_names_as_text_however_little_was_played() {
    for (study, seeds) in every_kind().iter().flat_map(|it| [0, 1, 5].map(|seeds| (it, seeds))) {
        let results = run(study, seeds, Lang::En).0;
        let report = Report::new(&results, "", || true);
        for (lang, caveat) in
            [(Lang::En, "squire. Bot results are not"), (Lang::Ru, "не результаты людей")]
        {
            let page = report.page(lang);
            assert!(page.contains(caveat) && page.contains("&lt;script&gt;"));
            let words: String =
                page.split("href=\"").map(|it| it.split_once('"').unwrap().1).collect();
            for forbidden in ["<script", " style=", "NaN", "inf%", "src="] {
                assert!(
                    !words.contains(forbidden),
                    "{forbidden} after {seeds} of {:?}",
                    study.kind()
                );
            }
            assert_eq!(page.contains("data-rule=\"A11\""), seeds > 1);
        }
    }
}

#[test]
fn a_link_and_a_download_hold_the_same_whole_record() {
    let results = run(&every_kind()[1], 5, Lang::En).0;
    let body = Report::new(&results, "https://bricks.example", || true).body(Lang::En);
    let after = |start| body.split(start).skip(1).map(|it: &str| it.split('"').next().unwrap());
    let links: Vec<_> =
        after("https://bricks.example/replay#").zip(after("json;base64,")).collect();
    assert_eq!(links.len(), results.examples().len());
    for ((link, download), example) in links.into_iter().zip(results.examples()) {
        let (packed, mut file) = (URL_SAFE_NO_PAD.decode(link).unwrap(), Vec::new());
        flate2::read::ZlibDecoder::new(&packed[..]).read_to_end(&mut file).unwrap();
        assert_eq!(file, STANDARD.decode(download).unwrap());
        assert_eq!(Record::read(&file).ok(), results.record(&example, || true));
    }
}

#[test]
fn the_csv_has_a_row_for_each_battle_and_no_formula() {
    for (study, (lang, delimiter)) in
        every_kind().iter().zip([(Lang::En, b','), (Lang::Ru, b';')].into_iter().cycle())
    {
        let (results, file) = run(study, 4, lang);
        let mut reader = csv::ReaderBuilder::new().delimiter(delimiter).from_reader(&file[..]);
        let winner = reader.headers().unwrap().iter().position(|it| it == "winner").unwrap();
        let rows: Vec<_> = reader.records().map(Result::unwrap).collect();
        let red_wins = (0..study.contests().len()).map(|it| results.tally(it).wins.red).sum();
        let red_rows = rows.iter().filter(|it| &it[winner] == "red").count() as u64;
        assert_eq!((rows.len() as u64, red_rows), (results.battles(), red_wins));
        let mut pieces = rows.iter().flatten().flat_map(|it| it.split([',', ';']));
        assert!(pieces.all(|it| !it.starts_with(['=', '+', '-', '@'])));
        assert!(rows[0].iter().any(|it| it.starts_with("'=1+1,<script>")));
    }
}

#[test]
fn a_failure_to_write_the_csv_is_told_at_the_end() {
    assert!(Csv::new(&mut [0; 20][..], &every_kind()[0], Lang::En).finish().is_err());
}

#[test]
fn the_answer_is_plain_when_nothing_differs() {
    let answer = |key, value| {
        let usual = pairing(0);
        let other = Pairing { rules: usual.rules.with(key, value).unwrap(), ..usual.clone() };
        Summary::of(&run(&Study::compare(&usual, &other, 1).unwrap(), 5, Lang::En).0).answer.en
    };
    assert!(answer("shooting.height", "9").starts_with("No detectable difference in any"));
    assert!(answer("profiles.archer.wounds", "9").contains("touches nothing"));
}

#[test]
fn a_sweep_is_titled_and_headed_in_the_games_words() {
    for (key, word) in [("chapter.rear_bonus", "с тыла"), ("profiles.archer.attack", "Лучник")]
    {
        let study = Study::sweep(&Pairing::standard(), key, &[1.0, 2.0], 1).unwrap();
        let results = run(&study, 1, Lang::En).0;
        let title = Summary::of(&results).title.ru;
        assert!(title.contains(word), "{title}");
        assert!(!Report::new(&results, "", || false).body(Lang::Ru).contains(key));
    }
}

#[test]
fn a_comparison_is_titled_with_its_question() {
    let usual = Pairing::standard();
    let with = |base: &Pairing, key, value| Pairing {
        rules: base.rules.with(key, value).unwrap(),
        ..base.clone()
    };
    let (three, mut horde) = (with(&usual, "chapter.rear_bonus", "3"), usual.clone());
    horde.armies[0] = builtin().army("horde").unwrap().clone();
    for (a, b, question) in [
        (&usual, &three, "“Bonus from the rear” goes from 2 to 3?"),
        (&three, &usual, "“Bonus from the rear” goes from 3 to 2?"),
        (&usual, &with(&three, "battle.rounds", "2"), "change in 2 places?"),
        (&usual, &horde, "Horde” takes the place of"),
        (&three, &horde, "A comparison"),
    ] {
        let title = Summary::of(&run(&Study::compare(a, b, 1).unwrap(), 0, Lang::En).0).title.en;
        assert!(title.contains(question), "{title}");
    }
}

#[test]
fn a_stopped_study_has_its_examples_unless_it_is_stopped_again() {
    let (results, control) = (run(&every_kind()[0], 3, Lang::En).0, Control::default());
    control.cancel();
    let go_on = control.until_cancelled();
    let shown = || {
        let body = Report::new(&results, "", &go_on).body(Lang::En);
        (body.contains("/replay#"), body.contains("the report was stopped"))
    };
    assert_eq!(shown(), (true, false));
    control.cancel();
    assert_eq!(shown(), (false, true));
}

#[test]
fn numbers_are_written_as_each_language_writes_them() {
    let change = Estimate { value: 0.032, low: -0.0104, high: 0.0744 };
    assert_eq!(Unit::Share.change(change).ru, "+3,2\u{a0}п.\u{a0}п.");
    assert_eq!(Unit::Share.change_interval(change).en, "−1.0 … +7.4");
    assert_eq!(Unit::Count.change(Estimate { value: -0.001, ..change }).en, "0.00");
}
