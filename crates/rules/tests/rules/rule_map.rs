//! `docs/rule-map.md` leads from every A and R rule to code and tests that exist, and rules are
//! called only where they belong.

use std::fs;
use std::path::Path;

use brick_rules::{Rule, RuleKind};

fn read(from_docs: &str) -> String {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../docs").join(from_docs);
    fs::read_to_string(path).unwrap_or_else(|error| panic!("{from_docs}: {error}"))
}

/// For each "[file](link) `name`" of a cell, the comments and attributes above that item.
fn headers(cell: &str) -> Vec<String> {
    let header = |entry: &str| {
        let [_, link, _, name, _] = entry.split(['(', ')', '`']).collect::<Vec<_>>()[..] else {
            panic!("{entry} is not a link and a name")
        };
        let source = read(link);
        let starts = [
            format!("fn {name}("),
            format!("fn {name}<"),
            format!("struct {name} "),
            format!("enum {name} "),
        ];
        let at = starts.iter().find_map(|start| source.find(start));
        let before = &source[..at.unwrap_or_else(|| panic!("{link} has no {name}"))];
        let above = before.rsplit('\n').skip(1).map(str::trim);
        above.take_while(|line| line.starts_with(['/', '#'])).collect::<Vec<_>>().join("\n")
    };
    cell.split("<br>").map(header).collect()
}

#[test]
fn every_rule_of_the_chapter_has_its_row_and_all_that_it_names_exists() {
    let map = read("rule-map.md");
    for rule in Rule::ALL.iter() {
        let id = rule.id();
        let row = map.lines().find(|line| line.starts_with(&format!("| [{id}]")));
        if row.is_none() && rule.kind() == RuleKind::House {
            continue;
        }
        let cells: Vec<_> = row.unwrap_or_else(|| panic!("{id} has no row")).split('|').collect();
        let (code, tests) = (headers(cells[2]), headers(cells[3]));
        let mut words = code[0].split(|it: char| !it.is_alphanumeric());
        assert!(words.any(|word| word == id), "the comment on {id}'s code lacks its id");
        assert!(tests.iter().all(|it| it.contains("#[test]")), "{id} names what is no test");
    }
}

/// Or a record would stop opening once that rule was corrected.
#[test]
fn replaying_calls_nothing_that_the_chapter_or_the_house_rules_give_a_battle() {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let files = ["chapter", "house"].map(|it| fs::read_dir(source.join(it)).unwrap());
    let texts = files.into_iter().flatten().map(|it| fs::read_to_string(it.unwrap().path()));
    let rules: String = texts.map(Result::unwrap).collect();
    let blocks = rules.split("\nimpl Battle {").skip(1).map(|it| it.split("\n}").next().unwrap());
    let methods = blocks.flat_map(|it| it.split(" fn ").skip(1));
    let names: Vec<_> = methods.map(|it| it.split(['(', '<']).next().unwrap()).collect();
    assert!(names.contains(&"activation_for"));
    for file in ["battle/replay.rs", "battle/apply.rs"] {
        let code = fs::read_to_string(source.join(file)).unwrap();
        let called = names.iter().find(|name| code.contains(&format!(".{name}(")));
        assert_eq!(called, None, "{file}");
    }
}
