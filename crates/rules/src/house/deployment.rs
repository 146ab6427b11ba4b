//! H1: sides take turns to put a unit down near their own edge.

use crate::battle::CheckedOrder;
use crate::geometry::tolerance::within;
use crate::{
    Battle, Edge, Event, Inches, Phase, Point, Pose, Refusal, Shape, Spot, TRAY_HALF, UnitId,
};

/// Files and rows tried in a zone. A unit with no room tries them all at every turn.
const MOST_SAMPLES: Point = Point::new(120.0, 12.0);

/// Where one unit might deploy: a grid of poses over its side's zone.
#[derive(Clone, Copy)]
pub struct Zone<'a> {
    pub(super) battle: &'a Battle,
    pub(super) unit: UnitId,
    /// The middle of the side's edge, facing the enemy.
    middle: Pose,
    deepest: Inches,
    step: Point,
    files: usize,
    rows: usize,
}

impl Zone<'_> {
    const TURNS: [i32; 3] = [0, 90, -90];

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
        if self.phase() != Phase::Deployment || self.unit(unit).deployed {
            return Err(Refusal::AlreadyDeployed { unit });
        }
        let to = self.deployment_spot(unit, to)?;
        Ok(CheckedOrder::outside_activation(Event::Deployed { unit, to }))
    }

    fn deployment_spot(&self, unit: UnitId, pose: Pose) -> Result<Spot, Refusal> {
        let tray = Shape::tray(pose);
        let spot = Spot { pose, wall: self.room_for(&tray, |_| false)? };
        let edge = Edge::of(self.unit(unit).side);
        let distance = self.field().distance_to(edge, pose.at) + tray.extent(Point::Y);
        let limit = self.rules().battle.deployment;
        if !within(distance, limit) {
            return Err(Refusal::OutsideZone { distance, limit });
        }
        self.check_post(unit, spot)?;
        Ok(spot)
    }

    /// Where a unit might deploy: nowhere once it has.
    pub fn zone(&self, unit: UnitId) -> Zone<'_> {
        let field = self.field();
        let ahead = Edge::of(self.unit(unit).side.enemy()).facing();
        let middle = Pose::new(field.table().at, ahead).shifted(Point::NEG_Y * field.depth / 2.0);
        let deepest = self.rules().battle.deployment.min(field.depth) - TRAY_HALF;
        let step = (Point::new(field.width, deepest) / MOST_SAMPLES).ceil();
        let is_open = deepest >= TRAY_HALF && !self.unit(unit).deployed;
        let rows = if is_open { ((deepest - TRAY_HALF) / step.y) as usize + 1 } else { 0 };
        let files = (field.width / step.x) as usize;
        Zone { battle: self, unit, middle, deepest, step, files, rows }
    }
}
