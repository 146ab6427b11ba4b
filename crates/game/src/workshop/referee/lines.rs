//! Finds which thing on the table a fault is about. The reader gives a fault's line, so the file
//! is written for it with one thing to a line.

use brick_rules::Side;
use brick_text::{Problem, code};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use ts_rs::TS;

/// Something on a table, by its rank in the file. Figures are counted through all the units.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
pub(crate) struct Thing {
    pub list: List,
    pub index: usize,
    /// Whose list it is in, if that is one of a mission's.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub side: Option<Side>,
}

/// The key of a list of things.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(rename = "ThingList")]
pub(crate) enum List {
    Units,
    Figures,
    Walls,
    Areas,
    Roads,
    Objectives,
    Zones,
    Troops,
    Goals,
}

#[derive(Debug, Serialize, TS)]
pub(crate) struct Fault {
    pub problem: Problem,
    pub thing: Option<Thing>,
}

/// A file's text, and what each line of it after the first describes.
#[derive(Default)]
pub(super) struct Listing {
    pub text: String,
    lines: Vec<Option<Thing>>,
    figures: usize,
    /// Whose table is being written.
    side: Option<Side>,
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
            let side = Side::BOTH.into_iter().find(|it| code(it) == *key && self.side.is_none());
            match (List::deserialize(Value::from(key.as_str())), value) {
                (Ok(list), Value::Array(things)) => self.list(list, things, within),
                (_, Value::Object(force)) if side.is_some() => {
                    self.side = side;
                    self.table(force, within);
                    self.side = None;
                }
                _ => self.text += &value.to_string(),
            }
        }
        self.text.push('}');
    }

    fn list(&mut self, list: List, things: &[Value], within: Option<Thing>) {
        self.text.push('[');
        for (index, value) in things.iter().enumerate() {
            self.text += comma(index);
            let index = if list == List::Figures { self.figures } else { index };
            self.figures += usize::from(list == List::Figures);
            let thing = Some(Thing { list, index, side: self.side });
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
