//! What a player needs to decide the next order.

use brick_bots::best_aims;
use brick_files::Seed;
use brick_rules::{
    Activation, Battle, Blow, Event, Flight, Inches, Odds, Pose, Side, Threat, UnitId,
};
use serde::Serialize;
use ts_rs::TS;

use super::attack::AttackView;
use crate::game::{Clocks, Game};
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
    /// Of those, one that is in a fight, for a person to begin with.
    suggested: Option<UnitId>,
    /// How many units each side has yet to deploy or activate.
    to_act: [usize; 2],
    activation: Option<Activation>,
    /// Whether the acting unit has just won a melee, and with it an action.
    prevailed: bool,
    /// The attack whose targets are picked and whose dice are not rolled yet.
    aimed: Option<AttackView>,
    /// Whether the computer is to give the next order.
    thinking: bool,
    /// Whether red, and blue, could take an order back.
    undo: [bool; 2],
    /// What the fugitives would do if the round ended now.
    flights: Vec<FlightView>,
    lesson: Option<Coaching>,
    /// As they stood when this was sent.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    clocks: Option<Clocks>,
    /// The side whose clock is running.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    on_the_clock: Option<Side>,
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
        let is_choosing = battle.activation().is_none()
            && game.computer_to_act().is_none()
            && game.lesson.is_none();
        let latest = game.record.steps.last().map_or(&[][..], |it| &it.events);
        Self {
            version: game.version,
            turn: battle.turn(),
            seed: game.revealed(),
            ready: battle.ready_units().collect(),
            suggested: is_choosing.then(|| keenest(battle)).flatten(),
            to_act: Side::BOTH.map(|side| battle.units_to_act(side)),
            activation: battle.activation(),
            prevailed: battle.activation().is_some()
                && latest.iter().any(|it| matches!(it, Event::Prevailed { .. })),
            aimed: AttackView::of(battle, battle.aims()),
            thinking: game.computer_to_act().is_some(),
            undo: Side::BOTH.map(|side| game.may_undo(side)),
            flights: flights.into_iter().map(view).collect(),
            lesson: game.coaching(),
            clocks: game.clocks,
            on_the_clock: game.on_the_clock(),
        }
    }
}

/// The ready unit whose attack would deal most wounds, or else one that has an enemy to turn to.
fn keenest(battle: &Battle) -> Option<UnitId> {
    let ready = battle.ready_units().filter(|&it| battle.activation_for(it).is_ok());
    let harm = |unit| {
        let aims = best_aims(battle, unit);
        let blows: Vec<_> = aims.iter().filter_map(|&aim| Blow::of(battle, aim).ok()).collect();
        (!blows.is_empty()).then(|| (unit, Odds::of(battle, &blows).expected))
    };
    let is_flanked =
        |&unit: &UnitId| battle.offers(unit).movers().any(|it| it.turns_to_face().next().is_some());
    let deadliest = ready.clone().filter_map(harm).max_by(|a, b| a.1.total_cmp(&b.1));
    deadliest.map(|it| it.0).or_else(|| ready.into_iter().find(is_flanked))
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
