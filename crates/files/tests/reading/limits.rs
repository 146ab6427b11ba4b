//! Versions, sizes, nesting, and bytes that are no file of ours.

use brick_files::{Doc, Kind, MOST_BYTES, Record, Rules};

use crate::support::*;

#[test]
fn the_format_must_be_given_and_known() {
    assert_refused(army(edited(ARMY, "format = 1", "")), "no-format", Some(1), &["format = 1"]);
    assert_slips(
        ARMY,
        army,
        &[
            ("format = 1", "format = 7\nbanner = true", "newer-format", &["7", "1"]),
            ("format = 1", "format = 0", "unknown-format", &["0", "1"]),
            ("format = 1", "format = \"new\"", "wrong-type", &["format", "new"]),
        ],
    );
}

#[test]
fn broken_syntax_is_quoted() {
    assert_slips(
        POSITION,
        position,
        &[
            ("round = 3", "round = 3,5", "syntax", &["TOML", "round = 3,5"]),
            ("name = \"Стража\"", "name = «Стража»", "syntax", &["«Стража»"]),
            ("turn = \"blue\"", "round = 4", "duplicate-key", &["round"]),
        ],
    );
}

#[test]
fn the_usual_slips_of_syntax_are_explained_without_the_parsers_english() {
    for (file, en, ru) in [
        ("имя = 1", "only Latin letters", "латинских букв"),
        ("name = Guard", "straight quotes", "прямых кавычках"),
        ("name = «Стража»", "straight quotes", "прямых кавычках"),
        ("name = \"a\\d\"", "backslash", "косую черту"),
        ("name = \"Guard", "quotation mark is not closed", "кавычка не закрыта"),
        ("at = [1, 2", "bracket is not closed", "скобка не закрыта"),
        ("at = [1,, 2]", "comma too many", "лишняя запятая"),
        ("at = ['a' 'b']", "comma is missing", "пропущена запятая"),
        ("at = [1, 2\nname = 'a'", "bracket is not closed", "скобка не закрыта"),
        ("at = { x = 'a' y = 2 }", "comma is missing", "пропущена запятая"),
        ("name =\nabout = 'a'", "has no value", "нет значения"),
        ("name = '''a", "quotation mark is not closed", "кавычка не закрыта"),
        ("name", "has no value", "нет значения"),
        ("reach = 02", "like 2.5", "число пишут"),
        ("reach = 2,5", "fraction has a point", "через точку"),
        ("{\"name\": \"Guard}", "quotation mark is not closed", "кавычка не закрыта"),
        ("{\"a\": 1 \"b\": 2}", "comma is missing", "пропущена запятая"),
        ("{\"a\": [1", "bracket is not closed", "скобка не закрыта"),
    ] {
        let said = scenario(file).unwrap_err().remove(0).message;
        assert!(said.en.contains(en) && said.ru.contains(ru), "{file}: {said:?}");
    }
}

#[test]
fn what_is_not_text_is_refused() {
    assert_refused(army(" \n"), "empty-file", None, &[]);
    assert_refused(army(b"PK\x03\x04\0\0\x08\0"), "not-text", Some(1), &["UTF-8"]);
    let mut damaged = ARMY.as_bytes().to_vec();
    damaged.remove(ARMY.find('Ё').unwrap());
    assert_refused(army(&damaged), "unknown-encoding", Some(3), &["UTF-8"]);
    assert_refused(army(["\u{feff}".as_bytes(), &damaged].concat()), "not-text", Some(3), &[]);
}

#[test]
fn a_file_may_be_as_large_as_the_limit_and_no_larger() {
    let padded = |size: usize| format!("{SCENARIO}{}", " ".repeat(size - SCENARIO.len()));
    assert_eq!(scenario(padded(MOST_BYTES)), scenario(SCENARIO));
    assert_refused(scenario(padded(MOST_BYTES + 1)), "too-large", None, &["1"]);
    assert_refused(Record::read(&vec![0; Record::MOST_BYTES + 1]), "too-large", None, &["32"]);
}

#[test]
fn deep_nesting_is_refused_without_exhausting_the_stack() {
    let dotted = |count: usize| vec!["a"; count].join(".");
    for file in [
        format!("a = {}", "[".repeat(100_000)),
        "{\"a\":".repeat(100_000),
        format!("{} = 1", dotted(30)),
        format!("[{}]", dotted(50_000)),
        format!("a = {}1{}", format!("{{{} = ", dotted(79)).repeat(16), "}".repeat(16)),
    ] {
        assert_refused(scenario(&file), "too-deep", Some(1), &["16"]);
    }
    assert_refused(Record::read("[".repeat(100_000).as_bytes()), "not-a-record", Some(1), &[]);
}

#[test]
fn long_lists_and_names_are_refused() {
    let flags = format!("objectives = [{}]", "[1, 1],".repeat(201));
    let name = format!("about = '{}'", "я".repeat(1001));
    assert_slips(
        SCENARIO,
        scenario,
        &[
            ("objectives = [[15, 10]]", &flags, "too-many", &["201", "200"]),
            ("about = \"Один флаг на стене.\"", &name, "too-long", &["1001", "1000"]),
        ],
    );
}

#[test]
fn a_profiles_key_that_no_record_could_hold_is_refused() {
    let with_key =
        |key: &str| army(edited(ARMY, "[profiles]", &format!("[profiles]\n'{key}' = {{}}")));
    assert_refused(with_key(&"я".repeat(1001)), "too-long", Some(6), &["1001"]);
    assert_refused(with_key(" "), "empty", Some(6), &[]);
}

#[test]
fn an_editor_keeps_the_largest_number_that_a_file_may_hold() {
    let file = edited(SCENARIO, "points = 100", "points = 4294967295");
    let doc = Doc::open(Kind::Scenario, file.as_bytes(), &rules()).0.unwrap();
    assert_eq!(scenario(doc.to_toml()).unwrap().forces[0].points, Some(u32::MAX));
    assert_eq!(serde_json::json!(doc)["points"], u32::MAX);
}

#[test]
fn past_a_hundred_faults_the_rest_are_counted() {
    let keys: String = (0..250).map(|index| format!("key{index} = 1\n")).collect();
    let mut problems = scenario(format!("{SCENARIO}{keys}")).unwrap_err();
    assert_refused::<()>(Err(problems.split_off(100)), "more-faults", None, &["150"]);
}

/// Each number and string of each sample in turn becomes each of some awkward values.
#[test]
fn no_value_in_any_place_is_refused_without_a_line() {
    let awkward = ["-1", "0", "1e300", "nan", "0.5", "\"\"", "[]", "{}", "true", "1979-05-27"];
    let rules = rules();
    let read = |sample: &str, file: &[u8]| match sample {
        RULESET => Rules::read(file).err(),
        ARMY => brick_files::Army::read(file, &rules).err(),
        SCENARIO => scenario(file).err(),
        _ => brick_files::Start::read_position(file, &rules).err(),
    };
    let mut refusals = 0;
    for sample in [RULESET, ARMY, SCENARIO, POSITION] {
        for (start, _) in sample.match_indices("= ") {
            let (before, rest) = sample.split_at(start + 2);
            let (open, rest) = rest.split_at(rest.find(|it| it != '[').unwrap());
            let after = &rest[rest.find([',', '}', ']', '\n']).unwrap()..];
            for value in awkward {
                let file = format!("{before}{open}{value} {after}");
                for problem in read(sample, file.as_bytes()).unwrap_or_default() {
                    assert!(problem.line.is_some(), "{problem:?} in {file}");
                    refusals += 1;
                }
            }
        }
    }
    assert!(refusals > 500, "{refusals}");
}
