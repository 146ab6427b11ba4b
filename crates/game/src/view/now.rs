//! What a player needs to decide the next order.

use brick_files::Seed;
use brick_rules::{Activation, Battle, Flight, Inches, Pose, Side, Threat, UnitId};
use serde::Serialize;
use ts_rs::TS;

use super::attack::AttackView;
use crate::game::Game;
use crate::lesson::Coaching;

#[derive(Debug, Serialize, TS)]
pub struct Now {
    version: u32,
    /// The side to act; none once the battle is over.
    turn: Option<Side>,
    /// The seed of the dice, once the battle is over.
    #[ts(as = "Option<String>")]
    seed: Option<Seed>,
    /// The units that may be given an order.
    ready: Vec<UnitId>,
    /// How many units each side has yet to deploy or activate.
    to_act: [usize; 2],
    activation: Option<Activation>,
    /// The attack whose targets are picked and whose dice are not rolled yet.
    aimed: Option<AttackView>,
    /// Whether the computer is to give the next order.
    thinking: bool,
    /// Whether red, and blue, could take an order back.
    undo: [bool; 2],
    /// What the fugitives would do if the round ended now.
    flights: Vec<FlightView>,
    lesson: Option<Coaching>,
}

#[derive(Debug, Serialize, TS)]
pub(crate) struct FlightView {
    flight: Flight,
    /// Units that could still get into his path.
    catchers: Vec<UnitId>,
}

impl Now {
    pub fn of(game: &Game) -> Self {
        let battle = &game.battle;
        let flights = battle.turn().map(|_| Flight::coming(battle)).unwrap_or_default();
        let view =
            |flight: Flight| FlightView { flight, catchers: flight.catchers(battle).collect() };
        Self {
            version: game.version,
            turn: battle.turn(),
            seed: game.revealed(),
            ready: battle.ready_units().collect(),
            to_act: Side::BOTH.map(|side| battle.units_to_act(side)),
            activation: battle.activation(),
            aimed: AttackView::of(battle, battle.aims()),
            thinking: game.computer_to_act().is_some(),
            undo: Side::BOTH.map(|side| game.may_undo(side)),
            flights: flights.into_iter().map(view).collect(),
            lesson: game.coaching(),
        }
    }
}

/// How far from its centre a stand could do harm in one activation.
#[derive(Debug, Serialize, TS)]
pub struct ThreatView {
    unit: UnitId,
    pose: Pose,
    melee: Inches,
    shot: Option<Inches>,
    /// Whether it must first be rid of a melee.
    engaged: bool,
}

pub(crate) fn threats(battle: &Battle) -> Vec<ThreatView> {
    let views = battle.stands().iter().filter_map(|stand| {
        let threat = Threat::of(battle, stand)?;
        Some(ThreatView {
            unit: stand.unit,
            pose: stand.spot.pose,
            melee: threat.melee,
            shot: threat.shot,
            engaged: threat.engaged,
        })
    });
    views.collect()
}
