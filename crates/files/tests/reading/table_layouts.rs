//! What else people put in a table: headings, footnotes, totals and columns of their own.

use brick_files::{Import, SheetChoices, builtin};
use serde_json::json;

use crate::support::*;
use crate::tables::import;

fn read(table: &str, choices: &SheetChoices) -> Import {
    Import::read(table.as_bytes(), &builtin().rules, choices).unwrap()
}

fn passed_over(table: &str) -> Vec<(String, Option<usize>)> {
    faults::<()>(Err(read(table, &SheetChoices::default()).passed_over))
}

#[test]
fn a_row_that_is_no_figure_is_passed_over_and_said_so() {
    let table = |row: &str| format!("№,Key,Name,Speed,Cost\n1,levy,Levy,4,8\n{row}\n2,imp,Imp,5,9");
    let expected = import(table("")).unwrap();
    for (row, code) in [
        (",,Infantry,,", "passed-row"),
        ("Infantry", "passed-row"),
        (",,Infantry,-,—", "passed-row"),
        (",,В среднем,4.5,8.5", "passed-total"),
        (",Troll", "passed-row"),
        ("* for one figure, on foot, with arms, 2 to a rank, unpainted, or so", "passed-row"),
        (",,Note: costs vary, a lot", "passed-row"),
        ("№,Key,Cavalry,Speed,Cost", "passed-row"),
        (",,,inches,points", "passed-row"),
        ("---,---,---,---,---", "passed-row"),
        (",Total,,,17", "passed-total"),
        (",,Итого по пехоте:,9,17", "passed-total"),
        ("Grand total,,,9,17", "passed-total"),
    ] {
        assert_eq!(import(table(row)).as_ref(), Ok(&expected), "{row}");
        assert!(passed_over(&table(row)).contains(&(code.into(), Some(3))), "{row}");
    }
}

#[test]
fn a_figure_with_an_odd_name_is_still_a_figure() {
    let table = "Key,Name,Role,Cost\n,#1 Guard,,8\n,Total War,hero,9\nsum,Ogre,,7\nimp,Imp,,";
    assert_eq!(import(table).unwrap().as_object().unwrap().len(), 4);
}

#[test]
fn columns_of_ones_own_are_passed_over_and_all_but_notes_are_named() {
    let table = ";Faction;Name;Description;Cost;Notes\n0;Crown;Levy;poor men;8;paint them;soon";
    assert_eq!(import(table), Ok(json!({ "levy": { "name": "Levy", "points": 8 } })));
    let codes: Vec<_> = passed_over(table).into_iter().map(|it| it.0).collect();
    assert_eq!(codes, ["passed-headless", "passed-column", "passed-headless"]);
}

#[test]
fn a_table_with_no_heading_of_ours_is_read_as_its_owner_matches_it() {
    let table = "Raiders, vol. 2\n;M;Sv;Ld\nSkirmisher;6\";5+;7\nWarboss;D6;3+;9";
    let unmatched = read(table, &SheetChoices::default());
    let headings: Vec<_> = unmatched.columns.iter().map(|it| it.heading.as_str()).collect();
    assert_eq!(headings, ["", "M", "Sv", "Ld"]);
    assert_refused(unmatched.table, "no-header", None, &[]);

    let columns = [(0, "name".into()), (1, "speed".into()), (2, "defence".into())].into();
    let mut choices = SheetChoices { columns, ..SheetChoices::default() };
    assert_refused(read(table, &choices).table, "wrong-type", Some(4), &["M", "D6"]);
    choices.skipped.insert(4);
    assert_eq!(
        json!(read(table, &choices).table.unwrap())["profiles"],
        json!({ "skirmisher": { "name": "Skirmisher", "speed": 6, "defence": 5 } })
    );
}

#[test]
fn a_table_with_a_column_to_each_profile_is_refused() {
    for table in ["Name,Levy,Imp\nSpeed,4,5\nCost,8,9", ";Бес;Леший\nСкорость;4;5\nРаны;1;2"]
    {
        assert_refused(import(table), "table-on-its-side", Some(1), &[]);
    }
}

#[test]
fn the_editors_name_for_an_ability_and_a_lone_d6_are_read() {
    let imp = json!({ "imp": { "name": "Imp", "dice": 1, "command": { "skill": "drill" } } });
    assert_eq!(import("Name,Dice,Command ability\nImp,D6,Drill"), Ok(imp));
}
