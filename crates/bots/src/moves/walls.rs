//! Moves to a wall, along it and over it.

use brick_rules::{Face, Facing, Point, Pose, Slab};

use super::Moves;

impl Moves<'_> {
    /// A flier's landings by the walls ahead: just beyond one, on it, or just short of it. Side on,
    /// a tray with a leader in front needs less room.
    pub(super) fn over_walls(&mut self, way: Facing) {
        let (from, half, mover) = (self.own.spot.at(), self.own.half(), self.mover);
        let end = from + way.forward() * mover.speed();
        for wall in self.battle.field().walls.iter().filter(|it| it.shape().blocks(from, end, half))
        {
            let (local, corner) =
                (wall.pose().local(from), Point::new(wall.width, wall.depth) / 2.0);
            let on =
                local.clamp((half - corner).min(Point::ZERO), (corner - half).max(Point::ZERO));
            let across = if wall.depth <= wall.width { Point::Y } else { Point::X };
            let beyond = across * (corner + half) * -local.signum();
            let abreast = on * (Point::ONE - across);
            for at in [abreast + beyond, on, abreast - beyond].map(|it| wall.pose().offset(it)) {
                let mut facings = [0, 90, 180, 270].map(|turn| wall.facing.turned(turn));
                facings.sort_by_key(|it| it.angle_to(way));
                let mut poses = facings.into_iter().map(|it| Pose::new(at, it));
                poses.find(|&it| mover.check(it).is_ok()).inspect(|&it| self.add(it));
            }
        }
    }

    /// Square to a wall: up against one of its faces, or along its top.
    pub(super) fn at_wall(&mut self, wall: &Slab) {
        let half = self.own.half();
        let corner = Point::new(wall.width, wall.depth) / 2.0;
        for face in Face::ALL {
            if self.own.spot.wall.is_some() {
                let out = wall.facing.out_of(face);
                self.along(out, out, f64::INFINITY);
                self.along(out, self.own.spot.pose.facing, 2.0);
                continue;
            }
            let inward = Pose::new(wall.at, wall.facing.in_through(face));
            let is_front_or_rear = matches!(face, Face::Front | Face::Rear);
            let (across, deep) =
                if is_front_or_rear { corner.into() } else { (corner.y, corner.x) };
            let abreast = inward.local(self.own.spot.at()).x;
            let poses = [0.0, -1.0, 1.0, -2.0, 2.0].into_iter().map(|aside| {
                let x = (abreast + aside).min(across - half).max(half - across);
                inward.shifted(Point::new(x, -deep - half))
            });
            let mut near =
                poses.filter(|it| it.at.distance(self.own.spot.at()) <= self.mover.speed());
            near.find(|&it| self.mover.check(it).is_ok()).inspect(|&it| self.add(it));
        }
    }
}
