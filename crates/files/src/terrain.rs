//! The table and its terrain, as scenarios and positions give them.

use brick_rules::{Area, Field, Lore, OutOfRange};

use crate::input::{Entry, Read, Table, folded};
use crate::shape::{TableDoc, WoodDoc};

const MOST_PIECES: usize = 200;

/// The field, if it has no fault. Its areas are its `woods` and then its `areas`.
pub(crate) fn read_field(file: &Table, lore: &Lore) -> Option<Field> {
    file.flawless(|| {
        let table = file.child("table").and_then(|it| it.table(&TableDoc::keys()));
        let side = |key, usual| table.as_ref().and_then(|it| it.get(key)).unwrap_or(usual);
        let (width, depth) = (side("width", 36.0), side("depth", 24.0));
        let (walls, woods) = (pieces(file, "walls", Read::read), pieces(file, "woods", wood));
        let areas = pieces(file, "areas", |entry| area(entry, lore));
        let roads = pieces(file, "roads", Read::read);
        let (objectives, woods) = (pieces(file, "objectives", Read::read)?, woods?);
        let first_area = woods.len();
        let areas = [woods, areas?].concat();
        let field = Field { width, depth, walls: walls?, areas, roads: roads?, objectives };
        let in_file = |it: OutOfRange| OutOfRange { key: key_in_file(it.key, first_area), ..it };
        file.check_ranges(field.out_of_range().into_iter().map(in_file));
        Some(field)
    })
}

/// The kinds of a field's areas, with all that they name.
pub(crate) fn lore_of(field: &Field, all: &Lore) -> Lore {
    let mut used = Lore::default();
    field.areas.iter().for_each(|it| used.take_terrain(all, &it.kind));
    used
}

fn key_in_file(key: String, first_area: usize) -> String {
    let area = key.strip_prefix("areas.").and_then(|it| it.split_once('.'));
    match area.and_then(|(index, rest)| Some((index.parse::<usize>().ok()?, rest))) {
        Some((index, rest)) if index < first_area => format!("woods.{index}.{rest}"),
        Some((index, rest)) => format!("areas.{}.{rest}", index - first_area),
        None if key == "width" || key == "depth" => format!("table.{key}"),
        None => key,
    }
}

fn wood(entry: &Entry) -> Option<Area> {
    let table = entry.table(&WoodDoc::keys())?;
    let (at, radius) = (table.need("at"), table.need("radius"));
    Some(Area::round(Area::WOOD, at?, radius?))
}

fn area(entry: &Entry, lore: &Lore) -> Option<Area> {
    let mut area: Area = entry.flawless(|| entry.read())?;
    area.kind = folded(&area.kind);
    entry.check_fit(area.misfits(lore), lore);
    Some(area)
}

fn pieces<T>(file: &Table, key: &str, read: impl Fn(&Entry) -> Option<T>) -> Option<Vec<T>> {
    file.each(key, MOST_PIECES, read)
}
