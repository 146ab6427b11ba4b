//! Bounds on numbers from outside, far beyond real use, so that no sum overflows or loop hangs.

use serde::Serialize;

use crate::{Inches, Point};

/// A number that a setup may not have.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct OutOfRange {
    /// Its dotted path within the thing checked, such as `walls.0.width`.
    pub key: String,
    /// What it is.
    pub value: f64,
    /// The least it may be.
    pub least: f64,
    /// The most it may be.
    pub most: f64,
}

/// Collects every number that is out of range.
#[derive(Default)]
pub(crate) struct Limits(pub Vec<OutOfRange>);

impl Limits {
    pub(crate) const LONGEST: Inches = 1000.0;

    pub(crate) fn range(
        &mut self,
        key: impl ToString,
        value: impl Into<f64>,
        least: f64,
        most: f64,
    ) {
        let value = value.into();
        if !(least..=most).contains(&value) {
            self.0.push(OutOfRange { key: key.to_string(), value, least, most });
        }
    }

    pub(crate) fn length(&mut self, key: impl ToString, value: Inches) {
        self.range(key, value, 0.0, Self::LONGEST);
    }

    pub(crate) fn modifier(&mut self, key: &str, value: i8) {
        self.range(key, value, -10.0, 10.0);
    }

    pub(crate) fn count(&mut self, key: &str, count: usize, most: usize) {
        self.range(key, count as f64, 0.0, most as f64);
    }

    pub(crate) fn point(&mut self, key: std::fmt::Arguments, point: Point, corner: Point) {
        self.range(format_args!("{key}.0"), point.x, 0.0, corner.x);
        self.range(format_args!("{key}.1"), point.y, 0.0, corner.y);
    }

    /// A point that may be off the table, which is a flaw of its own, but not absurdly so.
    pub(crate) fn anywhere(&mut self, key: std::fmt::Arguments, point: Point) {
        let far = 10.0 * Self::LONGEST;
        self.range(format_args!("{key}.0"), point.x, -far, far);
        self.range(format_args!("{key}.1"), point.y, -far, far);
    }

    /// Adds what was found in a part, under that part's key.
    pub(crate) fn part(&mut self, key: impl std::fmt::Display, found: Vec<OutOfRange>) {
        let under = |fault: OutOfRange| OutOfRange { key: format!("{key}.{}", fault.key), ..fault };
        self.0.extend(found.into_iter().map(under));
    }
}
