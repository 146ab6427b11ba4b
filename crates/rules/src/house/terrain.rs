//! H19: what areas do to moves and to sight. One that is open or broken does nothing.

use smallvec::SmallVec;

use crate::battle::Patch;
use crate::geometry::tolerance::within;
use crate::{AreaId, Battle, Inches, Point, Shape, Spot};

impl Battle {
    /// Those of some areas that are not open.
    #[inline]
    fn standing<'a>(
        &'a self,
        ids: &'a [AreaId],
    ) -> impl Iterator<Item = (AreaId, &'a Patch)> + Clone {
        let shut = ids.iter().filter(|&&it| !self.is_open(it));
        shut.map(|&it| (it, &self.index().patches[it.index()]))
    }

    /// Whether an area holds a centre. One who is on a wall is above it.
    pub(crate) fn is_under(&self, id: AreaId, spot: Spot) -> bool {
        let shape = &self.index().patches[id.index()].shape;
        spot.wall.is_none() && within(shape.distance_to(spot.at()), 0.0) && !self.is_open(id)
    }

    /// What nobody on the ground may enter.
    #[inline]
    pub(crate) fn barriers(&self) -> impl Iterator<Item = (AreaId, &Shape)> + Clone {
        self.standing(&self.index().barriers).map(|(id, it)| (id, &it.shape))
    }

    /// The first of them that a disc runs into on a straight path.
    #[inline]
    pub(crate) fn barrier_across(&self, from: Point, to: Point, radius: Inches) -> Option<AreaId> {
        self.barriers().find(|it| it.1.blocks(from, to, radius)).map(|it| it.0)
    }

    /// What bad going adds to the cost of a centre's path. Where areas overlap, the worst counts.
    pub fn toll(&self, from: Point, to: Point) -> Inches {
        let (direction, length) = ((to - from).normalize_or(Point::Y), from.distance(to));
        let crossed = self.standing(&self.index().slowing).filter_map(|(_, it)| {
            let inside = it.shape.sweep(from, direction, 0.0)?;
            let (enter, exit) = (inside.enter.max(0.0), inside.exit.min(length));
            (enter < exit).then_some((enter, exit, it.kind.going - 1.0))
        });
        let crossed: SmallVec<[_; 4]> = crossed.collect();
        let mut ends: SmallVec<[_; 8]> = crossed.iter().flat_map(|it| [it.0, it.1]).collect();
        ends.sort_by(f64::total_cmp);
        let extra = |part: &[Inches]| {
            let over = crossed.iter().filter(|it| it.0 <= part[0] && part[1] <= it.1);
            over.fold(0.0, |worst, it| it.2.max(worst)) * (part[1] - part[0])
        };
        ends.windows(2).map(extra).sum()
    }

    /// Whether a spot is on a wall or on high ground.
    #[inline]
    pub(super) fn is_high(&self, spot: Spot) -> bool {
        let is_on =
            |&id: &AreaId| self.index().patches[id.index()].kind.high && self.is_under(id, spot);
        spot.wall.is_some() || self.index().screening.iter().any(is_on)
    }

    /// The area that hides one of two spots from the other, along a line between their stands.
    /// From a height one sees over all but high ground.
    #[inline]
    pub(crate) fn hiding(&self, from: Point, to: Point, ends: [Spot; 2]) -> Option<AreaId> {
        let hides = |&(id, it): &(AreaId, &Patch)| {
            it.kind.blocks_sight
                && it.shape.blocks(from, to, 0.0)
                && !ends.iter().any(|&end| self.is_under(id, end))
                && (it.kind.high || !ends.iter().any(|&end| self.is_high(end)))
        };
        self.standing(&self.index().screening).find(hides).map(|it| it.0)
    }

    /// The area that stops a melee blow: one that can be neither entered nor seen through.
    #[inline]
    pub(crate) fn shutting_off(&self, from: Point, to: Point) -> Option<AreaId> {
        let shuts = |(_, it): &(_, &Patch)| it.kind.blocks_sight && it.shape.blocks(from, to, 0.0);
        self.standing(&self.index().barriers).find(shuts).map(|it| it.0)
    }

    /// An area covers those in it, and those behind it unless the shooter is in it himself.
    pub(super) fn has_cover(&self, from: Point, to: Point, [own, enemy]: [Spot; 2]) -> bool {
        (0..).map(AreaId).zip(&self.index().patches).any(|(id, it)| {
            let holds = |spot: Spot| within(it.shape.distance_to(spot.at()), 0.0);
            it.kind.cover
                && (holds(enemy) || (!holds(own) && it.shape.blocks(from, to, 0.0)))
                && !self.is_open(id)
        })
    }
}
