//! A unit, its box and its leader's post (A2, A4, A6).

use arrayvec::ArrayVec;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{FigureId, Side, Spot};
use crate::{Face, Inches, Point, TRAY_HALF};

/// A2: four in the box and a leader.
pub const MOST_STEADY: usize = 5;

/// Some of a unit's figures.
pub type Members = ArrayVec<FigureId, MOST_STEADY>;

/// One of a tray's four places (A4).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "kebab-case")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Place {
    FrontLeft,
    FrontRight,
    RearLeft,
    RearRight,
}

impl Place {
    /// In the order that joiners take them (R15).
    pub const ALL: [Self; 4] = [Self::FrontLeft, Self::FrontRight, Self::RearLeft, Self::RearRight];

    /// Its position in [`Self::ALL`].
    pub const fn index(self) -> usize {
        self as usize
    }

    /// Whether it is in the first rank.
    pub const fn is_front(self) -> bool {
        matches!(self, Self::FrontLeft | Self::FrontRight)
    }

    /// R1: half an inch from both centre lines.
    pub const fn offset(self) -> Point {
        let left = matches!(self, Self::FrontLeft | Self::RearLeft);
        Point::new(if left { -0.5 } else { 0.5 }, if self.is_front() { 0.5 } else { -0.5 })
    }
}

/// Where an attached leader stands (A6).
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
pub struct Post {
    /// Which side of the tray.
    pub face: Face,
    /// From the tray to his base.
    pub gap: Inches,
}

impl Post {
    /// From the tray's centre, for a base of some radius. Side posts are level with the first
    /// rank, so that a short weapon reaches the enemy in front. A large base stands back to match.
    pub const fn offset(self, radius: Inches) -> Point {
        let (out, level) = (TRAY_HALF + self.gap + radius, TRAY_HALF - radius);
        match self.face {
            Face::Front => Point::new(0.0, out),
            Face::Right => Point::new(out, level),
            Face::Rear => Point::new(0.0, -out),
            Face::Left => Point::new(-out, level),
        }
    }
}

/// A unit in a battle.
#[derive(Clone, Debug, PartialEq)]
pub struct Unit {
    /// Whose it is.
    pub side: Side,
    /// Its tray, while someone stands on it.
    pub tray: Option<Spot>,
    /// Who has each of [`Place::ALL`].
    pub places: [Option<FigureId>; 4],
    /// The leader who keeps a post outside the box and moves with it.
    pub attached: Option<FigureId>,
    /// Its steady members in listed order; before deployment, those who will be.
    pub steady: Members,
    /// Whether it has been put on the table.
    pub deployed: bool,
    /// The first round in which it may be; 0 for the deployment (H20).
    pub arrives: u8,
    /// Whether it has finished its activation this round.
    pub activated: bool,
    pub(crate) fugitives: u16,
    /// Whether its last survivor has been announced.
    pub(crate) alone: bool,
}

impl Unit {
    /// Whether it is on the table with someone to take orders, and has not finished this round.
    pub(crate) const fn is_yet_to_act(&self) -> bool {
        self.deployed && !self.activated && !self.steady.is_empty()
    }

    /// Those on the tray.
    pub fn boxed(&self) -> impl Iterator<Item = FigureId> + Clone + use<> {
        Filled::new(self.places, None)
    }

    /// Those who move with the tray: the box and the attached leader (R3).
    pub fn formation(&self) -> impl Iterator<Item = FigureId> + Clone + use<> {
        Filled::new(self.places, self.attached)
    }

    /// Whether a figure is one of [`Self::formation`].
    pub fn is_in_formation(&self, figure: FigureId) -> bool {
        self.places.contains(&Some(figure)) || self.attached == Some(figure)
    }

    /// Steady members who move on their own.
    pub fn loose(&self) -> impl Iterator<Item = FigureId> + Clone {
        self.steady.iter().copied().filter(|&figure| !self.is_in_formation(figure))
    }
}

/// Whoever is in four places and a post. Nearly every rule walks these, and `flatten` with
/// `chain` is several times slower.
#[derive(Clone)]
pub(crate) struct Filled {
    slots: [Option<FigureId>; MOST_STEADY],
    next: usize,
}

impl Filled {
    pub(crate) const fn new([a, b, c, d]: [Option<FigureId>; 4], post: Option<FigureId>) -> Self {
        Self { slots: [a, b, c, d, post], next: 0 }
    }
}

impl Iterator for Filled {
    type Item = FigureId;

    #[inline]
    fn next(&mut self) -> Option<FigureId> {
        loop {
            let slot = *self.slots.get(self.next)?;
            self.next += 1;
            if slot.is_some() {
                return slot;
            }
        }
    }
}
