//! The table and its terrain, as scenarios and positions give them.

use brick_rules::{Field, OutOfRange, Pose, Slab, Wood};

use crate::input::{Entry, Read, Table};
use crate::shape::{PoseDoc, SlabDoc, TableDoc, WoodDoc};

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

fn pose(table: &Table) -> Option<Pose> {
    let facing = table.get("facing").unwrap_or_default();
    Some(Pose::new(table.need("at")?, facing))
}

impl Read for Pose {
    fn read(entry: &Entry) -> Option<Self> {
        pose(&entry.table(&PoseDoc::keys())?)
    }
}

impl Read for Slab {
    fn read(entry: &Entry) -> Option<Self> {
        let table = entry.table(&SlabDoc::keys())?;
        let (width, depth) = (table.need("width"), table.need("depth"));
        let Pose { at, facing } = pose(&table)?;
        Some(Self { at, facing, width: width?, depth: depth? })
    }
}

impl Read for Wood {
    fn read(entry: &Entry) -> Option<Self> {
        let table = entry.table(&WoodDoc::keys())?;
        let (at, radius) = (table.need("at"), table.need("radius"));
        Some(Self { at: at?, radius: radius? })
    }
}
