//! The table and its terrain, as scenarios and positions give them.

use brick_rules::{Field, OutOfRange};

use crate::input::{Entry, Read, Table};
use crate::shape::TableDoc;

const MOST_PIECES: usize = 200;

/// The field, if it has no fault.
pub(crate) fn read_field(file: &Table) -> Option<Field> {
    file.flawless(|| {
        let table = file.child("table").and_then(|it| it.table(&TableDoc::keys()));
        let side = |key, usual| table.as_ref().and_then(|it| it.get(key)).unwrap_or(usual);
        let (width, depth) = (side("width", 36.0), side("depth", 24.0));
        let (walls, woods) = (pieces(file, "walls"), pieces(file, "woods"));
        let (roads, objectives) = (pieces(file, "roads"), pieces(file, "objectives"));
        let field = Field {
            width,
            depth,
            walls: walls?,
            woods: woods?,
            roads: roads?,
            objectives: objectives?,
        };
        file.check_ranges(field.out_of_range().into_iter().map(|it| match it.key.as_str() {
            "width" | "depth" => OutOfRange { key: format!("table.{}", it.key), ..it },
            _ => it,
        }));
        Some(field)
    })
}

fn pieces<T: Read>(file: &Table, key: &str) -> Option<Vec<T>> {
    let Some(entry) = file.child(key) else { return Some(Vec::new()) };
    let each: Vec<_> = entry.list(MOST_PIECES)?.iter().map(Entry::read).collect();
    each.into_iter().collect()
}
