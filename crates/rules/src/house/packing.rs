//! H1: whether all who have yet to deploy can, found by packing them side by side.
//!
//! Each unit takes the first pose that is free. So one that is deployed where the packing put it
//! leaves the packing of the others as it was, and an army that has room can always keep it.

use smallvec::SmallVec;

use crate::chapter::face_towards;
use crate::{Battle, Face, Pose, Shape, Side, UnitId, Zone};

type Berths = SmallVec<[(UnitId, Pose); 16]>;

#[derive(Clone, Copy, PartialEq)]
enum Packing {
    /// Facing the enemy, in rows from the table's edge.
    Plain,
    /// In rows from the front, each tray turned so that its leader stands beyond the line.
    LeadersOut,
}

impl Zone<'_> {
    /// How many units that have room now would have none once this one was deployed at a pose.
    pub fn crowded_out(self, to: Pose) -> usize {
        let placed = self.battle.berths(Some((self.unit, to))).len();
        if placed == self.battle.undeployed().count() {
            return 0;
        }
        self.battle.berths(None).len().saturating_sub(placed)
    }

    /// A legal pose that crowds out nobody.
    pub fn berth(self) -> Option<Pose> {
        self.battle.berths(None).iter().find(|it| it.0 == self.unit).map(|it| it.1)
    }
}

impl Battle {
    /// How many of red's and of blue's units that are due have room, if they stand close together.
    pub fn room_to_deploy(&self) -> [usize; 2] {
        let berths = self.berths(None);
        Side::BOTH.map(|side| berths.iter().filter(|it| self.unit(it.0).side == side).count())
    }

    fn undeployed(&self) -> impl Iterator<Item = UnitId> {
        self.unit_ids().filter(|&it| self.is_due(it))
    }

    fn berths(&self, given: Option<(UnitId, Pose)>) -> Berths {
        let plain = self.pack(given, Packing::Plain);
        if plain.len() == self.undeployed().count() {
            return plain;
        }
        let turned = self.pack(given, Packing::LeadersOut);
        if turned.len() > plain.len() { turned } else { plain }
    }

    fn pack(&self, given: Option<(UnitId, Pose)>, packing: Packing) -> Berths {
        let post = |unit| self.post_of(unit).map(|(leader, at)| self.base_at(leader, at));
        let mut berths = Berths::from_iter(given);
        let mut taken: SmallVec<[Shape; 32]> =
            given.into_iter().flat_map(|(unit, pose)| footprint(pose, post(unit))).collect();
        let waiting = || self.undeployed().filter(|&it| given.is_none_or(|(unit, _)| unit != it));
        // Those with a leader outside are the hardest to place, and so go first.
        let led = waiting().filter(|&it| post(it).is_some());
        let mut last = (None, 0);
        for unit in led.chain(waiting().filter(|&it| post(it).is_none())) {
            let (zone, post) = (self.zone(unit), post(unit));
            let kind = Some((self.unit(unit).side, post, self.zones_of(unit)));
            let front_first = packing == Packing::LeadersOut;
            let poses = packing.turns(post).into_iter().flat_map(|it| zone.swept(it, front_first));
            let is_free = |&(_, pose): &(usize, Pose)| {
                footprint(pose, post).all(|own| !taken.iter().rev().any(|it| it.overlaps(&own)))
                    && zone.is_free(pose)
            };
            // What was barred to the last unit is barred to one like it.
            let barred = if last.0 == kind { last.1 } else { 0 };
            let found = poses.enumerate().skip(barred).find(is_free);
            last = (kind, found.map_or(zone.size(), |it| it.0));
            if let Some((_, pose)) = found {
                berths.push((unit, pose));
                taken.extend(footprint(pose, post));
            }
        }
        berths
    }
}

impl Packing {
    /// The order in which to try a zone's turns: none, to the right, and to the left.
    fn turns(self, post: Option<Shape>) -> [usize; 3] {
        match post
            .filter(|_| self == Self::LeadersOut)
            .map(|it| face_towards(Pose::default(), it.centre()))
        {
            Some(Face::Left) => [1, 0, 2],
            Some(Face::Right) => [2, 0, 1],
            _ => [0, 1, 2],
        }
    }
}

/// Takes the leader's base as it is seen from the tray.
fn footprint(tray: Pose, post: Option<Shape>) -> impl Iterator<Item = Shape> {
    let leader = post.map(|it| Shape::Disc(tray.offset(it.centre()), it.span()));
    std::iter::once(Shape::tray(tray)).chain(leader)
}
