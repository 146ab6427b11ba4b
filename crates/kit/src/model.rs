//! Parts put together on a grid of studs.

use std::collections::BTreeMap;

use brick_rules::Inches;
use serde::Serialize;
use ts_rs::TS;

use crate::parts::{Colour, PLATE, Part};

/// R1. Real studs are a twentieth closer, so a model never outgrows its place on the map.
pub const STUDS_AN_INCH: f64 = 3.0;

/// The whole studs in a length.
pub(crate) fn studs_in(length: Inches) -> i32 {
    (length * STUDS_AN_INCH + 0.01) as i32
}

/// One part in its place.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[ts(rename = "Brick")]
pub struct Piece {
    /// Its near left corner in studs, and the height of its underside in plates.
    pub at: [i32; 3],
    /// Studs to the right, studs ahead, and plates up.
    pub size: [i32; 3],
    /// Whether it is a cylinder.
    pub round: bool,
    /// Its colour.
    pub colour: Colour,
}

/// Something to build. It stands on the table itself, and keeps within its own outline.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(rename = "BrickModel")]
pub struct Model {
    /// Studs to the right, and ahead.
    pub size: [i32; 2],
    /// In any order.
    pub pieces: Vec<Piece>,
}

/// So many of one part in one colour.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lot {
    /// Which.
    pub part: Part,
    /// Of what colour.
    pub colour: Colour,
    /// How many.
    pub count: usize,
}

impl Piece {
    /// The part that it is, whichever way it lies.
    pub fn part(&self) -> Part {
        let [x, y, high] = self.size;
        Part { size: [x.max(y), x.min(y), high], round: self.round }
    }
}

impl Lot {
    /// Counts pieces, by colour and then the largest first.
    pub fn all<'a>(pieces: impl IntoIterator<Item = &'a Piece>) -> Vec<Self> {
        let mut counts = BTreeMap::new();
        for it in pieces {
            *counts.entry((it.colour, std::cmp::Reverse(it.part()))).or_default() += 1;
        }
        let lots = counts.into_iter();
        lots.map(|((colour, part), count)| Self { part: part.0, colour, count }).collect()
    }
}

impl Model {
    pub(crate) const fn new(size: [i32; 2]) -> Self {
        Self { size, pieces: Vec::new() }
    }

    pub(crate) fn put(&mut self, colour: Colour, at: [i32; 3], size: [i32; 3]) {
        self.pieces.push(Piece { at, size, round: false, colour });
    }

    pub(crate) fn put_round(&mut self, colour: Colour, at: [i32; 3], size: [i32; 3]) {
        self.pieces.push(Piece { at, size, round: true, colour });
    }

    pub(crate) fn is_taken(&self, at: [i32; 3], size: [i32; 3]) -> bool {
        let meets =
            |it: &Piece, i: usize| at[i] < it.at[i] + it.size[i] && it.at[i] < at[i] + size[i];
        self.pieces.iter().any(|it| (0..3).all(|axis| meets(it, axis)))
    }

    /// Covers the cells that are `wanted` with the largest plates that fit, and gives those.
    pub(crate) fn pave(
        &mut self,
        colour: Colour,
        height: i32,
        wanted: impl Fn(i32, i32) -> bool,
    ) -> Vec<Piece> {
        const PLATES: [[i32; 2]; 12] = [
            [6, 6],
            [6, 4],
            [4, 4],
            [6, 2],
            [4, 2],
            [3, 2],
            [6, 1],
            [2, 2],
            [4, 1],
            [3, 1],
            [2, 1],
            [1, 1],
        ];
        let ([wide, deep], first) = (self.size, self.pieces.len());
        let cell = |x: i32, y: i32| (y * wide + x) as usize;
        let mut bare: Vec<_> = (0..wide * deep).map(|it| wanted(it % wide, it / wide)).collect();
        for (x, y) in (0..wide * deep).map(|it| (it % wide, it / wide)) {
            let under = move |[w, d]: [i32; 2]| (0..w * d).map(move |it| (x + it % w, y + it / w));
            // A strip one stud wide is left only where nothing else will do.
            let fits = |&[w, d]: &[i32; 2]| {
                (x + w <= wide && y + d <= deep && wide - x - w != 1 && deep - y - d != 1
                    || w * d == 1)
                    && under([w, d]).all(|(x, y)| bare[cell(x, y)])
            };
            let mut sizes = PLATES.iter().flat_map(|&[a, b]| [[a, b], [b, a]]);
            if let Some([w, d]) = sizes.find(fits) {
                under([w, d]).for_each(|(x, y)| bare[cell(x, y)] = false);
                self.put(colour, [x, y, height], [w, d, PLATE]);
            }
        }
        self.pieces[first..].to_vec()
    }

    /// The pieces in the order of building: a step to each layer.
    pub fn steps(&self) -> Vec<Vec<Piece>> {
        let mut layers = BTreeMap::<_, Vec<_>>::new();
        self.pieces.iter().for_each(|&it| layers.entry(it.at[2]).or_default().push(it));
        layers.into_values().collect()
    }
}
