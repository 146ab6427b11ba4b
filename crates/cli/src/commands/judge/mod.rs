//! `judge`: what the rules say about a position.

mod json;
mod readable;

use std::path::Path;

use brick_book::verdict_svg;
use brick_files::{MOST_BYTES, PositionFile};
use brick_rules::{Battle, FigureId, Judgement, judge};
use brick_text::Args;

use crate::arguments::Judge;
use crate::load;
use crate::output::{Output, Refused};

/// A position and the verdict on it.
struct Case {
    file: PositionFile,
    battle: Battle,
    judgement: Judgement,
}

impl Case {
    fn id(&self, figure: FigureId) -> &str {
        &self.file.start.names.figures[figure.index()]
    }
}

pub fn run(asked: &Judge, output: Output) -> Result<(), Refused> {
    let rules = load::rules(asked.rules.as_deref())?;
    let file = load::file(&asked.position, MOST_BYTES, |bytes| PositionFile::read(bytes, &rules))?;
    let battle = file.start.battle()?;
    if let Some(path) = &asked.svg {
        draw(asked, path, &verdict_svg(&battle, &file.start.names, output.lang))?;
    }
    let case = Case { judgement: judge(&battle), battle, file };
    output.answer(&case.json(), |page| case.write(page))
}

/// Writes the picture, unless that would be over a file that was just read.
fn draw(asked: &Judge, path: &Path, svg: &str) -> Result<(), Refused> {
    let mut read = asked.rules.iter().chain([&asked.position]).flat_map(|it| it.canonicalize());
    if path.canonicalize().is_ok_and(|path| read.any(|it| it == path)) {
        return Err(Refused::because("svg-over-input", &Args::new()).about(path));
    }
    std::fs::write(path, svg).map_err(|error| {
        Refused::because("cannot-write", &Args::new().word("cause", error.to_string())).about(path)
    })
}
