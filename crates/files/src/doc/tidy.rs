//! A tree as TOML that a person would go on editing: a line to a key, a block to a unit.

use toml_writer::{ToTomlKey, ToTomlValue};

use crate::input::{Node, Value};

/// Small tables that read best on one line.
const INLINE: [&str; 3] = ["name", "about", "table"];
/// Tables that get a block for each entry.
const ENTRIES: [&str; 3] = ["abilities", "terrain", "profiles"];

pub(super) fn file(tree: &Node) -> String {
    let (mut head, mut blocks) = (String::new(), String::new());
    for (key, node) in pairs(tree) {
        let path = key.to_toml_key();
        match &node.value {
            Value::Table(_) if ENTRIES.contains(&key) && all_tables(pairs(node).map(|it| it.1)) => {
                let heading = |key: &str| format!("[{path}.{}]", key.to_toml_key());
                blocks.extend(pairs(node).map(|(key, it)| block(&heading(key), it)));
            }
            Value::Table(_) if !INLINE.contains(&key) => {
                blocks += &block(&format!("[{path}]"), node)
            }
            Value::List(items) if key == "units" && all_tables(items.iter()) => {
                blocks.extend(items.iter().map(|it| block(&format!("[[{path}]]"), it)));
            }
            _ => head += &line(key, node),
        }
    }
    head + &blocks
}

/// TOML has no null, which the readers take for a key left out.
fn pairs(node: &Node) -> impl Iterator<Item = (&str, &Node)> {
    node.pairs()
        .iter()
        .map(|(key, node)| (key.as_str(), node))
        .filter(|it| it.1.value != Value::Null)
}

fn all_tables<'a>(nodes: impl Iterator<Item = &'a Node>) -> bool {
    let mut nodes = nodes.peekable();
    nodes.peek().is_some() && nodes.all(|it| matches!(it.value, Value::Table(_)))
}

fn block(heading: &str, table: &Node) -> String {
    let lines: String = pairs(table).map(|(key, node)| line(key, node)).collect();
    format!("\n{heading}\n{lines}")
}

fn line(key: &str, node: &Node) -> String {
    let value = match &node.value {
        Value::List(items) if items.len() > 1 && all_tables(items.iter()) => {
            let rows: Vec<_> = items.iter().map(inline).collect();
            format!("[\n  {},\n]", rows.join(",\n  "))
        }
        _ => inline(node),
    };
    format!("{} = {value}\n", key.to_toml_key())
}

fn inline(node: &Node) -> String {
    match &node.value {
        Value::Null => "nan".into(),
        Value::Switch(switch) => switch.to_string(),
        Value::Number(number) if number.abs() < 1e15 => number.to_string(),
        Value::Number(number) => number.to_toml_value(),
        Value::Words(words) => words.to_toml_value(),
        Value::List(items) => {
            format!("[{}]", items.iter().map(inline).collect::<Vec<_>>().join(", "))
        }
        Value::Table(_) => {
            let pair =
                |(key, node): (&str, _)| format!(" {} = {}", key.to_toml_key(), inline(node));
            format!("{{{} }}", pairs(node).map(pair).collect::<Vec<_>>().join(","))
        }
    }
}
