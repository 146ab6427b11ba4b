//! What a battle asks of each side, and when and where each unit comes on the table.

use brick_rules::{Battle, Edge, FigureId, Goal, GoalKind, Point, Side, Slab, UnitId};
use brick_text::Text;
use serde::Serialize;
use ts_rs::TS;

#[derive(Debug, Serialize, TS)]
pub(crate) struct MissionView {
    goals: Vec<GoalView>,
    /// Each unit's.
    entrances: Vec<Entrance>,
}

#[derive(Debug, Serialize, TS)]
pub(crate) struct GoalView {
    side: Side,
    kind: GoalKind,
    name: Text,
    /// What it asks and what it gives.
    words: Text,
    zone: Option<Slab>,
    /// Those who are to be escorted or slain, unless that is anyone.
    figures: Vec<FigureId>,
}

/// When and where a unit comes on the table.
#[derive(Debug, Serialize, TS)]
pub(crate) struct Entrance {
    /// 0 for the deployment.
    round: u8,
    zones: Vec<Slab>,
    /// Whether its zone is its own, and not its side's.
    apart: bool,
}

impl MissionView {
    pub(super) fn of(battle: &Battle) -> Self {
        let mission = battle.mission();
        let entrance = |unit| Entrance {
            round: battle.unit(unit).arrives,
            zones: zones_of(battle, unit),
            apart: mission.arrivals.iter().any(|it| it.unit == unit && it.zone.is_some()),
        };
        Self {
            goals: mission.goals.iter().map(|goal| goal_view(battle, goal)).collect(),
            entrances: battle.unit_ids().map(entrance).collect(),
        }
    }
}

fn goal_view(battle: &Battle, goal: &Goal) -> GoalView {
    let is_named = matches!(goal.kind, GoalKind::Escort | GoalKind::Slay) && !goal.who.is_empty();
    GoalView {
        side: goal.side,
        kind: goal.kind,
        name: brick_text::goal_name(goal),
        words: brick_text::goal(goal, battle.lore(), battle.rules().battle.rounds),
        zone: goal.zone,
        figures: goal.figures(battle).filter(|_| is_named).collect(),
    }
}

/// Where a unit may be put down: the mission's zones, or else the band along its edge.
pub(super) fn zones_of(battle: &Battle, unit: UnitId) -> Vec<Slab> {
    let (zone, table) = (battle.zone(unit), battle.field().table());
    if !zone.slabs().is_empty() {
        return zone.slabs().to_vec();
    }
    let depth = battle.rules().battle.deployment.min(table.depth);
    let home: Point = Edge::of(battle.unit(unit).side).facing().forward();
    vec![Slab { at: table.at + home * (table.depth - depth) / 2.0, depth, ..table }]
}
