//! H1: sides take turns to put a unit down near their own edge, or where the mission says.
//! A reinforcement is put down in the same way, for its activation (H20).

use crate::battle::CheckedOrder;
use crate::geometry::tolerance::within;
use crate::{
    BASE_RADIUS, Battle, Edge, Event, Inches, Phase, Point, Pose, Refusal, Shape, Slab, Spot,
    Stand, StandId, TRAY_HALF, UnitId,
};

/// Files and rows tried in a zone. A unit with no room tries them all at every turn.
const MOST_SAMPLES: Point = Point::new(120.0, 12.0);
/// The same over all of a mission's zones, which may lie far apart.
const MOST_OVER_ZONES: Point = Point::new(60.0, 48.0);

/// Where one unit might deploy: a grid of poses over its side's zone.
#[derive(Clone, Copy)]
pub struct Zone<'a> {
    pub(super) battle: &'a Battle,
    pub(super) unit: UnitId,
    /// The middle of the zone's back edge, facing the enemy.
    middle: Pose,
    deepest: Inches,
    step: Point,
    files: usize,
    rows: usize,
}

impl Zone<'_> {
    const TURNS: [i32; 3] = [0, 90, -90];

    /// Where its tray must lie wholly, by the mission. With none, that is along its own edge.
    pub fn slabs(&self) -> &[Slab] {
        self.battle.zones_of(self.unit)
    }

    /// Whether the unit has yet to deploy, and its time has come.
    pub fn is_due(&self) -> bool {
        self.battle.is_due(self.unit)
    }

    /// Legal or not, an inch apart unless the zone is vast: facing the enemy and farthest forward
    /// first, and within a row from the middle outwards.
    pub fn poses(self) -> impl Iterator<Item = Pose> {
        (0..self.size()).map(move |index| self.pose(index))
    }

    /// The first of [`Self::poses`] that is legal.
    pub fn first_free(self) -> Option<Pose> {
        self.poses().find(|&pose| self.is_free(pose))
    }

    pub(super) fn is_free(&self, pose: Pose) -> bool {
        self.battle.deployment_spot(self.unit, pose).is_ok()
    }

    pub(super) fn has_room(&self) -> bool {
        // Most units go to the front and the middle, so there is room soonest behind them.
        let first = (self.rows.saturating_sub(1) * self.files + self.files / 2).min(self.size());
        (first..self.size()).chain(0..first).any(|index| self.is_free(self.pose(index)))
    }

    /// The poses of one turn from left to right, in rows from the table's edge or towards it.
    pub(super) fn swept(self, turn: usize, front_first: bool) -> impl Iterator<Item = Pose> {
        let (files, rows) = (self.files, self.rows);
        (0..rows).flat_map(move |row| {
            let line = turn * rows + if front_first { row } else { rows - 1 - row };
            let left_to_right = (1..files).step_by(2).rev().chain((0..files).step_by(2));
            left_to_right.map(move |file| self.pose(line * files + file))
        })
    }

    pub(crate) const fn size(&self) -> usize {
        Self::TURNS.len() * self.rows * self.files
    }

    pub(crate) fn pose(&self, index: usize) -> Pose {
        let (file, line) = ((index % self.files) as i32, index / self.files);
        let x = f64::from(if file % 2 == 0 { file / 2 } else { -(file + 1) / 2 }) * self.step.x;
        let y = self.deepest - (line % self.rows) as f64 * self.step.y;
        let facing = self.middle.facing.turned(Self::TURNS[line / self.rows]);
        Pose::new(self.middle.offset(Point::new(x, y)), facing)
    }
}

impl Battle {
    pub(crate) fn plan_deployment(&self, unit: UnitId, to: Pose) -> Result<CheckedOrder, Refusal> {
        self.check_turn(unit)?;
        match (self.activation(), self.unit(unit)) {
            (_, it) if !it.deployed && it.arrives > self.round() => {
                return Err(Refusal::NotArrived { unit });
            }
            _ if !self.is_due(unit) => return Err(Refusal::AlreadyDeployed { unit }),
            (Some(acting), _) => return Err(Refusal::AnotherIsActing { unit: acting.unit }),
            (None, _) => {}
        }
        let to = self.deployment_spot(unit, to)?;
        Ok(CheckedOrder::outside_activation(Event::Deployed { unit, to }))
    }

    fn deployment_spot(&self, unit: UnitId, pose: Pose) -> Result<Spot, Refusal> {
        let tray = Shape::tray(pose);
        let spot = Spot { pose, wall: self.room_for(&tray, |_| false)? };
        let (side, zones) = (self.unit(unit).side, self.zones_of(unit));
        let distance = self.field().distance_to(Edge::of(side), pose.at) + tray.extent(Point::Y);
        let limit = self.rules().battle.deployment;
        if zones.is_empty() && !within(distance, limit) {
            return Err(Refusal::OutsideZone { distance, limit });
        }
        if !zones.is_empty() && !zones.iter().any(|it| within(it.overhang(&tray), 0.0)) {
            return Err(Refusal::OutsideZones { unit });
        }
        self.check_post(unit, spot)?;
        if !zones.is_empty() || self.phase() == Phase::Play {
            let (id, radius) = (StandId::Tray(unit), BASE_RADIUS);
            self.check_clear_of_enemy(Stand { id, unit, side, spot, steady: true, radius })?;
        }
        Ok(spot)
    }

    /// H20: nobody comes on the table already in a melee.
    fn check_clear_of_enemy(&self, tray: Stand) -> Result<(), Refusal> {
        let leader =
            self.post_of(tray.unit).map(|(it, post)| self.on_base(it, tray.spot.shifted(post)));
        let met = [tray].into_iter().chain(leader).find_map(|it| self.engaging(&it).next());
        let limit = self.rules().movement.engagement;
        met.map_or(Ok(()), |enemy| Err(Refusal::ArrivesEngaged { stand: enemy.id, limit }))
    }

    pub(super) fn zones_of(&self, unit: UnitId) -> &[Slab] {
        let own = self.mission().arrivals.iter().find(|it| it.unit == unit);
        let usual = &self.mission().zones[self.unit(unit).side.index()];
        own.and_then(|it| it.zone.as_ref()).map_or(usual, std::slice::from_ref)
    }

    /// Where a unit might deploy: nowhere once it has.
    pub fn zone(&self, unit: UnitId) -> Zone<'_> {
        let field = self.field();
        let ahead = Edge::of(self.unit(unit).side.enemy()).facing();
        let edge = Pose::new(field.table().at, ahead).shifted(Point::NEG_Y * field.depth / 2.0);
        let band = Point::new(field.width, self.rules().battle.deployment.min(field.depth));
        let (middle, size, most) = match self.bounds_of_zones(unit, edge) {
            Some((middle, size)) => (middle, size, MOST_OVER_ZONES),
            None => (edge, band, MOST_SAMPLES),
        };
        let deepest = size.y - TRAY_HALF;
        let step = (Point::new(size.x, deepest) / most).ceil();
        let is_open = deepest >= TRAY_HALF && !self.unit(unit).deployed;
        let rows = if is_open { ((deepest - TRAY_HALF) / step.y) as usize + 1 } else { 0 };
        let files = (size.x / step.x) as usize;
        Zone { battle: self, unit, middle, deepest, step, files, rows }
    }

    /// The rectangle around a unit's zones, seen from its edge: the middle of its back, and its size.
    fn bounds_of_zones(&self, unit: UnitId, edge: Pose) -> Option<(Pose, Point)> {
        let bounds = self.zones_of(unit).iter().map(|zone| {
            let half = Point::new(zone.shape().extent(Point::X), zone.shape().extent(Point::Y));
            (edge.local(zone.at) - half, edge.local(zone.at) + half)
        });
        let (least, most) = bounds.reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)))?;
        Some((edge.shifted(Point::new(least.x.midpoint(most.x), least.y)), most - least))
    }
}
