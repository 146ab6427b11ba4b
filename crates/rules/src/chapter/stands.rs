//! R1, R2: a stand lies wholly on the table and on one level, and overlaps no other.

use crate::geometry::Outline;
use crate::geometry::tolerance::within;
use crate::{Battle, Inches, Point, Refusal, Shape, Stand, WallId};

impl Battle {
    /// The level that a shape would stand on, terrain alone considered.
    pub(crate) fn footing(&self, shape: &Shape) -> Result<Option<WallId>, Refusal> {
        let finite = shape.centre().is_finite();
        let by = if finite { self.field().table().overhang(shape) } else { f64::MAX };
        if !within(by, 0.0) {
            return Err(Refusal::OffTable { by });
        }
        match self.field().each_wall().find(|(_, wall)| wall.shape().overlaps(shape)) {
            None => Ok(None),
            Some((id, wall)) if within(wall.overhang(shape), 0.0) => Ok(Some(id)),
            Some(_) => Err(Refusal::WallEdge),
        }
    }

    /// The level that a shape would stand on, once the stands being picked up are gone.
    pub(crate) fn room_for(
        &self,
        shape: &Shape,
        picked_up: impl Fn(&Stand) -> bool,
    ) -> Result<Option<WallId>, Refusal> {
        let level = self.footing(shape)?;
        match self.stands().iter().find(|it| it.shape().overlaps(shape) && !picked_up(it)) {
            Some(it) => Err(Refusal::Overlap { stand: it.id, by: -it.shape().gap(shape) }),
            None => Ok(level),
        }
    }

    /// The nearest point, no farther than a limit, that passes a test of whether a base fits.
    /// The test may consider the table, walls, stands and the extra shapes, and nothing else.
    pub(crate) fn nearest_spot(
        &self,
        to: Point,
        limit: Inches,
        extra: &[Shape],
        fits: impl Fn(Point) -> bool,
    ) -> Option<Point> {
        if fits(to) {
            return Some(to);
        }
        // The work grows with the cube of the things in range, so look close by first.
        let wider = |&range: &Inches| (range < limit).then(|| limit.min(range * 1.5));
        let mut ranges = std::iter::successors(Some(limit.min(2.0)), wider);
        ranges.find_map(|range| self.outline_near(to, range, extra).nearest(to, range, &fits))
    }

    fn outline_near(&self, to: Point, limit: Inches, extra: &[Shape]) -> Outline {
        let near = |shape: &Shape| shape.is_within(&Shape::base(to), limit);
        let mut outline = Outline::default();
        outline.inside(&self.field().table().shape());
        for wall in self.field().walls.iter().map(|wall| wall.shape()).filter(near) {
            outline.around(&wall);
            outline.inside(&wall);
        }
        for shape in self.stands().iter().map(Stand::shape).chain(extra.to_vec()).filter(near) {
            outline.around(&shape);
        }
        outline
    }
}
