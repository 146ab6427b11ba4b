//! `judge`: what the rules say about a position.

mod json;
mod readable;

use brick_book::verdict_svg;
use brick_files::{MOST_BYTES, PositionFile};
use brick_rules::{Battle, FigureId, Judgement, judge};

use crate::arguments::Judge;
use crate::load;
use crate::output::Output;
use crate::refusal::Refused;
use crate::save::Target;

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
    let rules = load::edition(&asked.under)?.rules;
    let file = load::file(&asked.position, MOST_BYTES, |bytes| PositionFile::read(bytes, &rules))?;
    let battle = file.start.battle()?;
    if let Some(path) = &asked.svg {
        Target::at(path, asked.force)?.write(verdict_svg(
            &battle,
            &file.start.names,
            output.lang,
        ))?;
    }
    let case = Case { judgement: judge(&battle), battle, file };
    output.answer(&case.json(), |page| case.write(page))
}
