//! A layout as files for other programs. All three count the same pieces.

use brick_files::{Cell, csv_table};
use brick_rules::Pose;
use brick_text::{Lang, Problem, Text, phrase};
use maud::html;
use serde::Deserialize;
use ts_rs::TS;

use crate::layout::{Build, Layout, Subject};
use crate::model::{Lot, Piece, STUDS_AN_INCH};

/// In LDraw's units. Its y points down, and its z to our north.
const STUD: i32 = 20;
const PLATE: i32 = 8;
/// The colour of a whole submodel, whose pieces have their own.
const INHERITED: u8 = 16;

/// A kind of file, named by its extension.
#[derive(Clone, Copy, Debug, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(rename = "BricksFormat")]
pub enum Format {
    /// An LDraw model in several parts: ldraw.org's articles 218 and 47.
    Mpd,
    /// A BrickLink wanted list.
    Xml,
    /// A table of parts.
    Csv,
}

impl Layout {
    /// The text of its file.
    pub fn write(&self, format: Format, lang: Lang) -> Result<String, Problem> {
        match format {
            Format::Mpd => Ok(self.ldraw(lang)),
            Format::Xml => Ok(self.wanted_list()),
            Format::Csv => self.parts_table(lang),
        }
    }

    fn ldraw(&self, lang: Lang) -> String {
        // A title that began its line could be read as a command.
        let head = |file: &str, title: &Text| {
            let title = title.get(lang).replace(char::is_control, " ");
            [
                format!("0 FILE {file}"),
                format!("0 Brick Conquest: {title}"),
                format!("0 Name: {file}"),
                "0 Author: Brick Conquest".to_owned(),
            ]
        };
        let files: Vec<_> = (1..).zip(&self.builds).map(|(n, it)| (file_name(n, it), it)).collect();
        let mut lines = Vec::from(head("table.ldr", &self.title));
        for (file, build) in &files {
            lines.extend(build.places.iter().map(|&(pose, height)| copy(file, pose, height)));
            lines.push("0 STEP".into());
        }
        for (file, Build { subject, model, .. }) in &files {
            lines.push("0 NOFILE".into());
            lines.extend(head(file, &subject.name()));
            for step in model.steps() {
                lines.extend(step.iter().map(|it| part(it, model.size)));
                lines.push("0 STEP".into());
            }
        }
        lines.join("\r\n") + "\r\n0 NOFILE\r\n"
    }

    /// BrickLink refuses an XML declaration.
    fn wanted_list(&self) -> String {
        let item = |Lot { part, colour, count }| {
            let item = html! {
                ITEM {
                    ITEMTYPE { "P" }
                    ITEMID { (part.bricklink()) }
                    COLOR { (colour.bricklink()) }
                    MINQTY { (count) }
                }
            };
            format!("  {}\n", item.into_string())
        };
        format!(
            "<INVENTORY>\n{}</INVENTORY>\n",
            String::from_iter(self.lots().into_iter().map(item))
        )
    }

    fn parts_table(&self, lang: Lang) -> Result<String, Problem> {
        const COLUMNS: [&str; 7] = [
            "part",
            "colour",
            "count",
            "ldraw-part",
            "ldraw-colour",
            "bricklink-part",
            "bricklink-colour",
        ];
        let head = COLUMNS.map(|it| Cell::Words(phrase(&format!("parts-{it}"))));
        let row = |Lot { part, colour, count }| {
            [
                Cell::Words(part.name()),
                Cell::Words(colour.name()),
                Cell::Number(count as f64),
                Cell::Words(Text::same(part.ldraw())),
                Cell::Number(colour.ldraw().into()),
                Cell::Words(Text::same(part.bricklink())),
                Cell::Number(colour.bricklink().into()),
            ]
        };
        let rows = [head].into_iter().chain(self.lots().into_iter().map(row));
        csv_table(&rows.map(Vec::from).collect::<Vec<_>>(), lang)
    }
}

fn file_name(number: usize, build: &Build) -> String {
    let kind = match build.subject {
        Subject::Tray(_) => "tray",
        Subject::Stick => "stick",
        Subject::Flag => "flag",
        Subject::Wall => "wall",
        Subject::Gate => "gate",
        Subject::Area(_) => "area",
    };
    format!("{kind}-{number}.ldr")
}

fn copy(file: &str, pose: Pose, height: i32) -> String {
    // Adding zero turns a negative zero into a plain one.
    let short = |it: f64| (it * 1e6).round() / 1e6 + 0.0;
    let (at, right) = (pose.at * STUDS_AN_INCH * f64::from(STUD), pose.facing.right());
    let [x, z, cos, sin, back] = [at.x, at.y, right.x, -right.y, right.y].map(short);
    let y = -height * PLATE;
    format!("1 {INHERITED} {x} {y} {z} {cos} 0 {sin} 0 1 0 {back} 0 {cos} {file}")
}

/// A part's origin is the middle of its top, and a submodel's the middle of its foot.
fn part(piece: &Piece, whole: [i32; 2]) -> String {
    let Piece { at, size, colour, .. } = *piece;
    let [x, z] = [0, 1].map(|it| (2 * at[it] + size[it] - whole[it]) * STUD / 2);
    let y = -(at[2] + size[2]) * PLATE;
    let turn = if size[1] > size[0] { "0 0 1 0 1 0 -1 0 0" } else { "1 0 0 0 1 0 0 0 1" };
    format!("1 {} {x} {y} {z} {turn} {}.dat", colour.ldraw(), piece.part().ldraw())
}
