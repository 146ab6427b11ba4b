//! R1, R2: a stand lies wholly on the table and on one level, and overlaps no other.

use smallvec::SmallVec;

use crate::geometry::Outline;
use crate::geometry::tolerance::within;
use crate::{Battle, Inches, Point, Refusal, Shape, Stand, WallId};

impl Battle {
    /// R1: the level that a shape would stand on, terrain alone considered.
    pub(crate) fn footing(&self, shape: &Shape) -> Result<Option<WallId>, Refusal> {
        let (at, field) = (shape.centre(), self.field());
        let margin = at.min(Point::new(field.width, field.depth) - at).min_element();
        if !at.is_finite() {
            return Err(Refusal::OffTable { by: f64::MAX });
        }
        if margin < shape.span() {
            let by = field.table().overhang(shape);
            if !within(by, 0.0) {
                return Err(Refusal::OffTable { by });
            }
        }
        match field.each_wall().find(|(_, wall)| wall.shape().overlaps(shape)) {
            None => match self.barriers().find(|it| it.1.overlaps(shape)) {
                Some((area, _)) => Err(Refusal::Impassable { area }),
                None => Ok(None),
            },
            Some((id, wall)) if within(wall.overhang(shape), 0.0) => Ok(Some(id)),
            Some(_) => Err(Refusal::WallEdge),
        }
    }

    /// R2: the level that a shape would stand on, once the stands being picked up are gone.
    pub(crate) fn room_for(
        &self,
        shape: &Shape,
        picked_up: impl Fn(&Stand) -> bool,
    ) -> Result<Option<WallId>, Refusal> {
        let (at, level) = (shape.centre(), self.footing(shape)?);
        let span = shape.span();
        let mut near = self.stands().iter().filter(|it| it.may_be_near(at, span));
        match near.find(|it| !picked_up(it) && it.shape().overlaps(shape)) {
            Some(it) => Err(Refusal::Overlap { stand: it.id, by: -it.shape().gap(shape) }),
            None => Ok(level),
        }
    }

    /// The point nearest to a base, no farther than a limit, that passes a test of whether it fits.
    /// The test may consider the table, terrain, stands and the extra shapes, and nothing else.
    pub(crate) fn nearest_spot(
        &self,
        base: Shape,
        limit: Inches,
        extra: &[Shape],
        fits: impl Fn(Point) -> bool,
    ) -> Option<Point> {
        let to = base.centre();
        if fits(to) {
            return Some(to);
        }
        // The work grows with the cube of the things in range, so look close by first.
        let wider = |&range: &Inches| (range < limit).then(|| limit.min(range * 1.5));
        let mut ranges = std::iter::successors(Some(limit.min(2.0)), wider);
        ranges.find_map(|range| self.outline_near(base, range, extra).nearest(to, range, &fits))
    }

    fn outline_near(&self, base: Shape, limit: Inches, extra: &[Shape]) -> Outline {
        let near = |shape: &Shape| shape.is_within(&base, limit);
        let mut outline = Outline::new(base.span());
        outline.inside(&self.field().table().shape());
        for wall in self.field().walls.iter().map(|wall| wall.shape()).filter(near) {
            outline.around(&wall);
            outline.inside(&wall);
        }
        self.barriers().map(|it| it.1).filter(|it| near(it)).for_each(|it| outline.around(it));
        // The order settles ties between spots, and so must not depend on whose the stands are.
        let mut stands: SmallVec<[_; 8]> =
            self.stands().iter().filter(|it| near(&it.shape())).collect();
        stands.sort_by_key(|it| it.id);
        for shape in stands.iter().map(|it| it.shape()).chain(extra.iter().copied().filter(near)) {
            outline.around(&shape);
        }
        outline
    }
}
