//! What an order would lead to, before it is given.

use brick_bots::{best_aims, best_aims_at};
use brick_rules::{
    Aim, Battle, Blow, FigureId, Flight, FlightEnd, Inches, Order, PartingBlow, Phase, Pose,
    StandId, UnitId,
};
use brick_text::Problem;
use serde::Serialize;
use ts_rs::TS;

use super::Scene;
use super::attack::{AttackView, aim_of};
use super::deed::DeedOdds;
use super::options::{ChargeView, Manner};
use crate::game::Game;

#[derive(Debug, Default, Serialize, TS)]
pub struct Verdict {
    /// The order to give, if there is one that would be accepted.
    pub order: Option<Order>,
    /// Why what was asked is not allowed. With an order too, that order is the next best thing.
    pub refusal: Option<Problem>,
    /// Where to draw the moving stand.
    pub to: Option<Pose>,
    pub cost: Option<Inches>,
    pub charge: Option<ChargeView>,
    /// What kind of move it is, if it is one.
    pub manner: Option<Manner>,
    /// What it costs to leave a melee.
    pub parting_blow: Option<PartingBlow>,
    /// What the order would change.
    pub changes: Option<Scene>,
    /// Actions that the unit would have left.
    pub actions_left: Option<u8>,
    /// Whether it would have none, or nothing useful to do with them.
    pub is_last: bool,
    /// How many units a deployment would leave without room.
    pub crowded_out: usize,
    /// Those who would be too far from the unit.
    pub strays: Vec<FigureId>,
    /// Whether others of the unit could still move in the same action, and so catch up.
    pub move_open: bool,
    /// Fugitives who would run into the unit and join it.
    pub catches: Vec<FigureId>,
    /// What the unit could then strike or shoot.
    pub attack: Option<AttackView>,
    /// What may come of the order, if it is a deed.
    pub deed: Option<DeedOdds>,
    /// What the enemy could then strike or shoot back, without moving.
    pub replies: Vec<Aim>,
    /// In a lesson, whether the order does what the learner is asked to do.
    pub serves: bool,
}

impl Verdict {
    pub fn on(game: &Game, order: Order) -> Self {
        Self::at_target(game, order, None)
    }

    /// The same, with the attack that would follow aimed at one stand.
    pub(super) fn at_target(game: &Game, order: Order, target: Option<StandId>) -> Self {
        let mut after = game.battle.clone();
        if let Err(refusal) = after.suppose(&order) {
            return Self { refusal: Some(game.word(&refusal)), ..Self::default() };
        }
        if let Order::Deed(attempt) = order {
            // What it changes is for its dice to say.
            let deed = Some(DeedOdds::of(&game.battle, attempt));
            let actions_left = Some(after.activation().map_or(0, |it| it.left));
            let is_last = actions_left == Some(0);
            return Self { order: Some(order), deed, actions_left, is_last, ..Self::default() };
        }
        let changes = Some(Scene::of(&after).changes_since(&Scene::of(&game.battle)));
        let serves = game.is_lesson_served(&after);
        let crowded_out = match order {
            Order::Deploy { unit, to } => game.battle.zone(unit).crowded_out(to),
            _ => 0,
        };
        let plain = Self { order: Some(order), changes, serves, crowded_out, ..Self::default() };
        let Some(activation) = after.activation().filter(|_| after.phase() == Phase::Play) else {
            return plain;
        };
        let unit = activation.unit;
        let aims =
            target.map_or_else(|| best_aims(&after, unit), |it| best_aims_at(&after, unit, it));
        let (manner, parting_blow) = match plain.order {
            Some(Order::Move { stand, to }) => (
                Some(Manner::of(&game.battle, stand, to)),
                game.battle.mover(stand).ok().and_then(|it| it.parting_blow(to)),
            ),
            _ => (None, None),
        };
        Self {
            manner,
            parting_blow,
            actions_left: Some(activation.left),
            is_last: game.would_end(&after),
            strays: after.strays(unit).iter().map(|&(figure, _)| figure).collect(),
            move_open: activation.is_moving(),
            catches: joiners(&after, unit),
            attack: AttackView::of(&after, &aims),
            replies: replies(&after, unit),
            ..plain
        }
    }
}

fn joiners(battle: &Battle, host: UnitId) -> Vec<FigureId> {
    let joins = |end| matches!(end, FlightEnd::Joins { unit, .. } if unit == host);
    Flight::coming(battle).iter().filter(|it| joins(it.end)).map(|it| it.figure).collect()
}

fn replies(battle: &Battle, unit: UnitId) -> Vec<Aim> {
    let enemies = battle.units_of(battle.unit(unit).side.enemy());
    let blows = enemies.flat_map(|enemy| Blow::open_to(battle, enemy));
    blows.filter(|blow| battle.figure(blow.target).unit == unit).map(|blow| aim_of(&blow)).collect()
}
