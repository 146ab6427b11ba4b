//! What one unit can do now.

use brick_bots::{best_aims, best_aims_at};
use brick_rules::{
    Activation, Aim, BASE_RADIUS, Battle, Blow, Charge, Climb, Encounter, Face, Facing, FacingArc,
    FigureId, Inches, Mover, Order, Pose, Reform, Refusal, StandId, UnitId,
};
use brick_text::Problem;
use serde::Serialize;
use ts_rs::TS;

use super::attack::{AttackView, aim_of};
use super::deed::DeedView;
use crate::game::Game;

#[derive(Debug, Serialize, TS)]
pub struct Options {
    unit: UnitId,
    /// The activation as it stands, or as it would begin.
    activation: Option<Activation>,
    /// If it is to be put on the table, a legal spot to start from.
    deployment: Option<Pose>,
    movers: Vec<MoverView>,
    /// Every target open to every figure, if the unit may attack.
    aims: Vec<Aim>,
    /// Good picks among them.
    attack: Option<AttackView>,
    /// Good picks for going at each enemy stand in reach.
    targets: Vec<TargetView>,
    deeds: Vec<DeedView>,
    step_ups: Vec<FigureId>,
    reform: Option<Reform>,
    /// Those whom a reform may name.
    recallable: Vec<FigureId>,
    climbs: Vec<ClimbView>,
    /// Those who would be Abandoned if the open move action ended now.
    strays: Vec<FigureId>,
}

#[derive(Debug, Serialize, TS)]
pub(crate) struct MoverView {
    stand: StandId,
    pose: Pose,
    speed: Inches,
    engaged: bool,
    /// The outline of where its centre can get to.
    area: Vec<[f64; 2]>,
    charges: Vec<ChargeView>,
    /// The enemies on its flank or rear that it can turn to face, and how.
    turns: Vec<(StandId, Pose)>,
}

#[derive(Debug, Serialize, TS)]
pub struct ChargeView {
    pub target: StandId,
    pub face: Face,
    pub arc: FacingArc,
    pub to: Pose,
    pub manner: Manner,
}

/// What kind of move a stand makes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Manner {
    /// It is not engaged.
    Free,
    Shuffle,
    Withdrawal,
}

impl Manner {
    pub(super) fn of(battle: &Battle, stand: StandId, to: Pose) -> Self {
        match Encounter::of(battle, stand, to) {
            Some(it) if it.shuffles => Self::Shuffle,
            Some(it) if it.withdraws => Self::Withdrawal,
            _ => Self::Free,
        }
    }
}

impl ChargeView {
    pub(super) fn of(battle: &Battle, mover: &Mover, Charge { target, face, to }: Charge) -> Self {
        let manner = Manner::of(battle, mover.stand().id, to);
        Self { target, face, arc: face.into(), to, manner }
    }
}

#[derive(Debug, Serialize, TS)]
pub(crate) struct TargetView {
    stand: StandId,
    aims: Vec<Aim>,
}

#[derive(Debug, Serialize, TS)]
pub(crate) struct ClimbView {
    climb: Climb,
    up: bool,
    /// Everyone who is at that face of the wall.
    candidates: Vec<FigureId>,
    most: usize,
}

impl Options {
    pub fn of(game: &Game, unit: UnitId) -> Result<Self, Problem> {
        let battle = &game.battle;
        if battle.unit_ids().all(|known| known != unit) {
            return Err(game.word(&Refusal::UnknownPiece));
        }
        let accepts = |order| battle.check(&order).is_ok();
        let picks = best_aims(battle, unit);
        let may_attack = accepts(Order::Attack { unit, aims: picks.clone() });
        let blows = if may_attack { Blow::open_to(battle, unit) } else { Vec::new() };
        let under_attack = |&stand: &StandId| {
            blows.iter().any(|blow| battle.stand_of(blow.target).is_some_and(|it| it.id == stand))
        };
        let targets = battle.stands().iter().map(|stand| stand.id).filter(under_attack);
        let (offers, zone) = (battle.offers(unit), battle.zone(unit));
        Ok(Self {
            unit,
            activation: battle.activation_for(unit).ok(),
            deployment: zone.is_due().then(|| zone.first_free()).flatten(),
            movers: offers.movers().map(|mover| mover_view(battle, &mover)).collect(),
            aims: blows.iter().map(aim_of).collect(),
            attack: AttackView::of(battle, &picks).filter(|_| may_attack),
            targets: targets
                .map(|stand| TargetView { stand, aims: best_aims_at(battle, unit, stand).to_vec() })
                .collect(),
            deeds: DeedView::all(battle, unit),
            step_ups: battle
                .unit(unit)
                .boxed()
                .filter(|&figure| accepts(Order::StepUp { figure }))
                .collect(),
            reform: offers.reform(),
            recallable: offers.recallable().to_vec(),
            climbs: offers.climbs().into_iter().map(|climb| climb_view(battle, climb)).collect(),
            strays: battle.strays(unit).iter().map(|&(figure, _)| figure).collect(),
        })
    }
}

fn mover_view(battle: &Battle, mover: &Mover) -> MoverView {
    let pose = mover.stand().spot.pose;
    let edge = |degrees| {
        let bearing = pose.facing.turned(degrees);
        let ends =
            [bearing, pose.facing].map(|end: Facing| mover.farthest(bearing, end, f64::INFINITY));
        let points = ends.into_iter().flatten().map(|end| end.at);
        let farthest = points.max_by(|a, b| a.distance(pose.at).total_cmp(&b.distance(pose.at)));
        farthest.unwrap_or(pose.at).to_array().map(|inches| (inches * 100.0).round() / 100.0)
    };
    // Meeting again whom it already faces, or has only to turn to, is no charge.
    let turns: Vec<_> = mover.turns_to_face().collect();
    let met: Vec<StandId> = battle.engaging(mover.stand()).map(|enemy| enemy.id).collect();
    let is_there = |to: Pose| to.facing == pose.facing && to.at.distance(pose.at) <= BASE_RADIUS;
    let is_turn = |it: &ChargeView| {
        it.manner == Manner::Shuffle && turns.iter().any(|turn| turn.0 == it.target)
    };
    let charges = mover.charges().filter(|it| !(met.contains(&it.target) && is_there(it.to)));
    let charges = charges.map(|it| ChargeView::of(battle, mover, it));
    MoverView {
        stand: mover.stand().id,
        pose,
        speed: mover.speed(),
        engaged: mover.is_engaged(),
        area: (0..360).step_by(2).map(edge).collect(),
        charges: charges.filter(|it| !is_turn(it)).collect(),
        turns,
    }
}

fn climb_view(battle: &Battle, climb: Climb) -> ClimbView {
    let up = climb.figures.iter().all(|&figure| battle.figure(figure).spot.wall.is_none());
    let candidates = battle.offers(climb.unit).at_wall(climb.wall, climb.face, up).to_vec();
    ClimbView { up, candidates, most: battle.offers(climb.unit).most_climbers(), climb }
}
