//! Finds which thing on the table a fault is about. The reader gives a fault's line, so the file
//! is written for it with one thing to a line.

use brick_text::Problem;
use serde::Serialize;
use serde_json::{Map, Value};
use ts_rs::TS;

/// Something on a table, by its rank in the file. Figures are counted through all the units.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
pub(crate) struct Thing {
    #[ts(type = r#""units" | "figures" | "walls" | "woods" | "roads" | "objectives""#)]
    list: &'static str,
    index: usize,
}

const LISTS: [&str; 6] = ["units", "figures", "walls", "woods", "roads", "objectives"];

#[derive(Debug, Serialize, TS)]
pub(crate) struct Fault {
    problem: Problem,
    thing: Option<Thing>,
}

/// A file's text, and what each line of it after the first describes.
#[derive(Default)]
pub(super) struct Listing {
    pub text: String,
    lines: Vec<Option<Thing>>,
    counts: [usize; LISTS.len()],
}

impl Listing {
    pub(super) fn of(doc: &Value) -> Self {
        let mut listing = Self::default();
        listing.value(doc, None);
        listing
    }

    /// Nobody sees these lines, so the faults lose theirs.
    pub(super) fn faults(&self, problems: Vec<Problem>) -> Vec<Fault> {
        let thing = |line: usize| *self.lines.get(line.checked_sub(2)?)?;
        let fault = |it: Problem| Fault {
            thing: it.line.and_then(thing),
            problem: Problem { line: None, ..it },
        };
        problems.into_iter().map(fault).collect()
    }

    fn value(&mut self, value: &Value, within: Option<Thing>) {
        match value {
            Value::Object(table) => self.table(table, within),
            _ => self.text += &value.to_string(),
        }
    }

    fn table(&mut self, table: &Map<String, Value>, within: Option<Thing>) {
        self.text.push('{');
        for (index, (key, value)) in table.iter().enumerate() {
            self.text += &format!("{}{}:", comma(index), Value::from(key.as_str()));
            match (LISTS.iter().position(|it| it == key), value) {
                (Some(list), Value::Array(things)) => self.list(list, things, within),
                _ => self.text += &value.to_string(),
            }
        }
        self.text.push('}');
    }

    fn list(&mut self, list: usize, things: &[Value], within: Option<Thing>) {
        self.text.push('[');
        for (index, value) in things.iter().enumerate() {
            let thing = Some(Thing { list: LISTS[list], index: self.counts[list] });
            self.counts[list] += 1;
            self.text += comma(index);
            self.new_line(thing);
            self.value(value, thing);
        }
        self.new_line(within);
        self.text.push(']');
    }

    fn new_line(&mut self, about: Option<Thing>) {
        self.text.push('\n');
        self.lines.push(about);
    }
}

const fn comma(index: usize) -> &'static str {
    if index == 0 { "" } else { "," }
}
