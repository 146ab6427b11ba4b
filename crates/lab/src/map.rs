//! Where on the table things happened.

use brick_rules::{Field, Inches, Point, Status};
use serde::{Deserialize, Serialize};

use crate::Facts;
use crate::absorb::Absorb;

const MOST_CELLS_ACROSS: f64 = 48.0;

/// Counts on a grid of squares, in rows from the south-west corner.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Map {
    /// A square's side.
    pub cell: Inches,
    /// Squares in a row.
    pub columns: usize,
    /// Figures killed.
    pub fell: Vec<u64>,
    /// Figures Abandoned.
    pub abandoned: Vec<u64>,
    /// Fugitives who left the table.
    pub fled: Vec<u64>,
}

impl Map {
    pub(crate) fn new(field: &Field) -> Self {
        let cell = (field.width.max(field.depth) / MOST_CELLS_ACROSS).ceil();
        let [columns, rows] = [field.width, field.depth].map(|it| (it / cell).ceil() as usize);
        let blank = vec![0; columns * rows];
        Self { cell, columns, fell: blank.clone(), abandoned: blank.clone(), fled: blank }
    }

    fn square(&self, at: Point) -> usize {
        let along = |inches: Inches, count: usize| ((inches / self.cell) as usize).min(count - 1);
        along(at.y, self.fell.len() / self.columns) * self.columns + along(at.x, self.columns)
    }

    pub(crate) fn add(&mut self, facts: &Facts) {
        for fate in &facts.fates {
            let square = self.square(fate.at);
            self.fell[square] += u64::from(fate.status == Status::Dead);
            self.fled[square] += u64::from(fate.status == Status::Fled);
        }
        for &at in &facts.broke {
            let square = self.square(at);
            self.abandoned[square] += 1;
        }
    }

    pub(crate) fn shape(&self) -> (Inches, [usize; 4]) {
        (self.cell, [self.columns, self.fell.len(), self.abandoned.len(), self.fled.len()])
    }
}

impl Absorb for Map {
    fn absorb(&mut self, other: &Self) {
        self.fell.absorb(&other.fell);
        self.abandoned.absorb(&other.abandoned);
        self.fled.absorb(&other.fled);
    }
}
