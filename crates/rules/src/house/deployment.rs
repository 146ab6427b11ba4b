//! H1: sides take turns to put a unit down near their own edge.

use crate::battle::Plan;
use crate::geometry::tolerance::within;
use crate::{Battle, Edge, Event, Phase, Point, Pose, Refusal, Shape, Spot, TRAY_HALF, UnitId};

/// Files and rows tried in a zone. A unit with no room tries them all at every turn.
const MOST_SAMPLES: Point = Point::new(120.0, 12.0);

impl Battle {
    pub(crate) fn plan_deployment(&self, unit: UnitId, to: Pose) -> Result<Plan, Refusal> {
        self.check_turn(unit)?;
        if self.phase() != Phase::Deployment || self.unit(unit).deployed {
            return Err(Refusal::AlreadyDeployed { unit });
        }
        let to = self.deployment_spot(unit, to)?;
        Ok(Plan::outside_activation(Event::Deployed { unit, to }))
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

    /// Legal poses for a unit, an inch apart unless the zone is vast: facing the enemy and
    /// farthest forward first, and within a row from the middle outwards.
    pub fn deployments(&self, unit: UnitId) -> impl Iterator<Item = Pose> {
        let field = self.field();
        let ahead = Edge::of(self.unit(unit).side.enemy()).facing();
        let middle = Pose::new(field.table().at, ahead).shifted(Point::NEG_Y * field.depth / 2.0);
        let deepest = self.rules().battle.deployment.min(field.depth) - TRAY_HALF;
        let step = (Point::new(field.width, deepest) / MOST_SAMPLES).ceil();
        let rows = (0..).map(move |row| deepest - f64::from(row) * step.y);
        let files = (0..(field.width / step.x) as i32)
            .map(move |n| f64::from(if n % 2 == 0 { n / 2 } else { -(n + 1) / 2 }) * step.x);
        let points = rows
            .take_while(|&y| y >= TRAY_HALF)
            .flat_map(move |y| files.clone().map(move |x| Point::new(x, y)));
        let turns = [0, 90, -90].into_iter().filter(move |_| !self.unit(unit).deployed);
        turns
            .flat_map(move |turn| {
                points.clone().map(move |at| Pose::new(middle.offset(at), ahead.turned(turn)))
            })
            .filter(move |&pose| self.deployment_spot(unit, pose).is_ok())
    }
}
