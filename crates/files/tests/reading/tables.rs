//! Profiles in CSV, however a spreadsheet or a person saved them.

use brick_files::{Rules, SheetFormat, builtin, export_profiles};
use brick_text::Lang;
use serde_json::{Value, json};

use crate::forms::saved_forms;
use crate::support::*;

const TABLE: &str = include_str!("../samples/profiles.csv");

pub fn import(file: impl AsRef<[u8]>) -> Reading<Value> {
    table_under(file, &builtin().rules).map(|doc| json!(doc)["profiles"].clone())
}

#[test]
fn the_stored_table_opens() {
    let expected = json!({
        "ежик": { "name": "Ёжик", "role": "hero", "speed": 2.5, "skirmisher": true, "points": 30 },
        "пращник": { "name": "Пращник", "speed": 3, "shot": { "range": 10 } },
        "воевода": {
            "name": "Воевода", "role": "commander", "command": { "skill": "shield-wall" }, "points": 25
        },
    });
    assert_eq!(import(TABLE), Ok(expected));
}

#[test]
fn a_table_reads_the_same_however_it_was_saved() {
    let reversed = |line: &str| line.rsplit(',').collect::<Vec<_>>().join(",") + "\n";
    let russian = "Название;Роль;Скорость (дюймы);Скримишер;Дальность;Навык;Цена
Ёжик;герой;2,5;ИСТИНА;-;;30\nПращник;;3;;10;;\nВоевода;Командир;;;;стена щитов;25";
    let typed = [
        ("as it is", TABLE.to_owned()),
        ("semicolons", TABLE.replace(',', ";").replace("2.5", "2,5")),
        ("a code fence", format!("```csv\n{TABLE}```")),
        ("tabs", TABLE.replace(',', "\t")),
        ("a hint for Excel", format!("sep=;\n{}", TABLE.replace(',', ";"))),
        ("a title", format!("Profile\nMy army; with, commas, in it\n\n{TABLE}")),
        ("empty rows", TABLE.replace('\n', "\n\n,,,,,,\n  \n")),
        ("empty columns", TABLE.lines().map(|it| format!(",{it},,\n")).collect()),
        ("notes", TABLE.lines().map(|it| format!("Remarks,{it}\n")).collect()),
        ("reordered columns", TABLE.lines().map(reversed).collect()),
        ("stray spaces", TABLE.replace(',', " ,\u{a0} ")),
        ("other case", edited(&edited(TABLE, "Speed", "SPEED"), "shield-wall", "Shield Wall")),
        ("2 1/2", edited(TABLE, "2.5", "2 1/2")),
        ("2-1/2 in", edited(TABLE, "2.5", "2-1/2 in")),
        ("2½″", edited(TABLE, "2.5", "2½″")),
        (
            "float noise",
            edited(&edited(TABLE, "2.5", "2.5000000000000004"), ",30", ",29.999999999999996"),
        ),
        ("units of cost", edited(&edited(TABLE, "Cost", "Cost (pts)"), ",30", ",30 pts")),
        ("3'", edited(TABLE, ",3,", ",3',")),
        ("3\"", edited(TABLE, ",3,", ",3\",")),
        ("3\" in quotes", edited(TABLE, ",3,", ",\"3\"\"\",")),
        ("\"2,5\"", edited(TABLE, "2.5", "\"2,5\"")),
        ("Russian", russian.to_owned()),
    ];
    for (form, file) in typed {
        assert_eq!(import(&file), import(TABLE), "{form}");
    }
    for (form, bytes) in [saved_forms(TABLE), saved_forms(russian)].concat() {
        assert_eq!(import(&bytes), import(TABLE), "{form}");
    }
}

#[test]
fn each_slip_is_refused_on_its_line_in_the_tables_own_words() {
    assert_slips(
        &format!("My army\n\n{}", TABLE.replace('\n', "\n\n")),
        import,
        &[
            ("Speed", "Sped", "unknown-heading", &["Sped", "Speed", " C"]),
            ("Speed", "Скорсть", "unknown-heading", &["Скорость"]),
            ("Speed", "Роль", "duplicate-heading", &["Роль", " B", " C"]),
            ("Speed", "Speed (cm)", "unknown-heading", &["(cm)", " C"]),
            ("Name", "Look", "no-name-column", &[]),
            ("hero", "гирой", "unknown-word", &["Role", "герой"]),
            ("Пращник", " ежик", "duplicate-id", &["ежик", "5"]),
            ("yes", "может", "unknown-word", &["Skirmisher", "да, нет"]),
            ("2.5", "21/2", "wrong-type", &["21/2"]),
            ("2.5", "6/12", "wrong-type", &["6/12"]),
            ("Пращник", "Е\u{308}жик", "duplicate-id", &["5"]),
            ("Пращник", "", "no-name", &[]),
            ("Пращник", "\"Пращник", "open-quote", &[]),
            ("2.5", "2,5", "ambiguous-comma", &["8", "7"]),
            ("2.5", "\"2,500\"", "ambiguous-number", &["Speed", "2,500"]),
            ("2.5", "-1", "out-of-range", &["Speed", "-1"]),
            ("2.5", "inf", "not-finite", &["Speed"]),
            ("2.5", "NaN", "not-finite", &["Speed"]),
            ("2.5", "02.май", "wrong-type", &["Speed", "02.май"]),
            (",30", ",2.5", "not-whole", &["Cost"]),
        ],
    );
}

#[test]
fn a_table_that_says_too_little_or_too_much_is_refused() {
    assert_refused(import("name;speed\na;1;2"), "no-heading", Some(2), &[" C"]);
    assert_refused(import("name,shot bonus\na,1"), "missing-key", Some(2), &[]);
    assert_refused(
        import("name,skill,command to melee\na,drill,1"),
        "modifier-and-skill",
        Some(2),
        &[],
    );
    assert_refused(import("a,1\nb,2"), "no-header", None, &[]);
    assert_refused(import("name,speed\n"), "no-profiles", Some(1), &[]);
    assert_refused(import(""), "empty-file", None, &[]);
}

#[test]
fn a_table_may_reach_its_limits_but_not_pass_them() {
    let rows = |count| (0..count).fold("name\n".to_owned(), |all, it| all + &format!("n{it}\n"));
    assert_eq!(import(rows(1000)).unwrap().as_object().unwrap().len(), 1000);
    assert_refused(import(rows(1001)), "too-many-profiles", Some(1), &["1001", "1000"]);
    assert_refused(import(rows(100_000)), "table-too-large", Some(2001), &["2000"]);
    assert_refused(import(format!("name\na{}b", ",".repeat(500))), "table-too-large", Some(2), &[]);
    assert_refused(import(format!("key\n{}", "a".repeat(1001))), "too-long", Some(2), &["1000"]);
    assert_refused(import(vec![b','; (1 << 20) + 1]), "too-large", None, &["1"]);
}

pub fn awkward_rules() -> Rules {
    let names = [
        "=1+1",
        "+1",
        "-",
        "@a",
        "'=b",
        "'Tis",
        "a;=1,\"=2\t-3\n+4",
        "007",
        "Total",
        "*",
        "_x000D_",
    ];
    let profile = json!({ "speed": 1.125, "command": { "modifier": {} }, "shot": { "range": 0 } });
    let profiles: Value = names.into_iter().map(|name| (name, profile.clone())).collect();
    Rules::read(json!({ "format": 1, "profiles": profiles }).to_string().as_bytes()).unwrap()
}

#[test]
fn exported_profiles_come_back_the_same() {
    for rules in [&builtin().rules, &awkward_rules()] {
        for format in [SheetFormat::Csv, SheetFormat::Xlsx] {
            for lang in Lang::BOTH {
                let file = export_profiles(rules, format, lang).unwrap();
                let back = table_under(&file, rules).unwrap().to_toml();
                assert_eq!(Rules::read(back.as_bytes()).as_ref(), Ok(rules), "{format:?} {lang:?}");
            }
        }
    }
}

#[test]
fn no_cell_of_a_csv_starts_a_formula_whatever_delimiter_is_guessed() {
    for lang in Lang::BOTH {
        let file = export_profiles(&awkward_rules(), SheetFormat::Csv, lang).unwrap();
        for cell in String::from_utf8(file).unwrap().split([',', ';', '\t', '\n']) {
            assert!(!cell.trim_start_matches('"').starts_with(['=', '+', '-', '@']), "{cell}");
        }
    }
}

#[test]
fn a_table_is_laid_over_a_ruleset_by_key() {
    let base = rules();
    let table = table_under(b"key,speed\nSLINGER,9\nimp,1", &base).unwrap();
    let over = |base| Rules::read(table.laid_over(base).unwrap().to_toml().as_bytes()).unwrap();
    let own = over(Some(&base));
    let speeds: Vec<_> = own.profiles().iter().map(|it| (&*it.name.id, it.profile.speed)).collect();
    assert_eq!(speeds, [("swordsman", 4.0), ("slinger", 9.0), ("voivode", 4.0), ("imp", 1.0)]);
    assert_eq!(own.ruleset, rules().ruleset);
    assert!(over(None).profiles().starts_with(builtin().rules.profiles()));
}

#[test]
fn a_name_that_reads_like_headings_is_not_taken_for_the_header() {
    let table = import("Name;Cost\nKey,Speed,Speed,Speed;7").unwrap();
    assert_eq!(
        table,
        json!({ "key,speed,speed,speed": { "name": "Key,Speed,Speed,Speed", "points": 7 } })
    );
}
