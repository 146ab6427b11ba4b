//! The table at one moment.

use brick_rules::{
    AreaId, Battle, FigureId, GoalState, Ground, Inches, Phase, Place, Pose, ProfileId, Side,
    StandId, Status, Token, UnitId,
};
use brick_text::Text;
use serde::Serialize;
use ts_rs::TS;

/// The table at one moment or, in a beat or a verdict, the part of it that changed.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Scene {
    pub figures: Vec<FigureView>,
    pub units: Vec<UnitView>,
    pub standing: Standing,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
pub struct FigureView {
    id: FigureId,
    profile: ProfileId,
    unit: UnitId,
    status: Status,
    wounds: u8,
    place: Option<Place>,
    /// In reserve, as if his tray were at the origin and faced north.
    pose: Pose,
    on_wall: bool,
    /// Of his base, if that is a large one.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    radius: Option<Inches>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
pub struct UnitView {
    id: UnitId,
    side: Side,
    deployed: bool,
    activated: bool,
    tray: Option<Pose>,
    attached: Option<FigureId>,
    /// The anchor, while someone who must keep near it is off the tray.
    leash: Option<Outline>,
}

/// A stand's shape on the table.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
pub(crate) struct Outline {
    stand: StandId,
    pose: Pose,
}

/// How the battle stands.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Standing {
    phase: Phase,
    round: u8,
    turn: Option<Side>,
    score: [u32; 2],
    /// Who has most figures at each objective.
    holders: Vec<Option<Side>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[ts(as = "Option<Vec<GateView>>", optional)]
    gates: Vec<GateView>,
    /// How each goal of the mission stands, in a few words.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[ts(as = "Option<Vec<Text>>", optional)]
    goals: Vec<Text>,
    /// The units that a spell lies on.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[ts(as = "Option<Vec<UnitId>>", optional)]
    enchanted: Vec<UnitId>,
    /// Each red stand with each blue one that engages it.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[ts(as = "Option<Vec<[StandId; 2]>>", optional)]
    melees: Vec<[StandId; 2]>,
}

/// An area that can be opened and broken.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
pub(crate) struct GateView {
    area: AreaId,
    /// The wounds that it can still take, and how many it could at first.
    wounds: u8,
    most: u8,
    /// Whether it has been opened or broken.
    open: bool,
}

impl Scene {
    pub fn of(battle: &Battle) -> Self {
        Self {
            figures: battle.figure_ids().map(|id| figure_view(battle, id)).collect(),
            units: battle.unit_ids().map(|id| unit_view(battle, id)).collect(),
            standing: Standing {
                phase: battle.phase(),
                round: battle.round(),
                turn: battle.turn(),
                score: Side::BOTH.map(|side| battle.score(side)),
                holders: battle.field().objectives.iter().map(|&at| battle.holder(at)).collect(),
                gates: Ground::all(battle).filter(|it| it.kind.wounds > 0).map(gate_view).collect(),
                goals: GoalState::all(battle)
                    .map(|(it, now)| brick_text::standing(it, now))
                    .collect(),
                enchanted: battle.tokens().iter().filter_map(enchanted).collect(),
                melees: melees(battle),
            },
        }
    }

    /// What differs from an earlier scene of the same battle.
    pub(crate) fn changes_since(&self, earlier: &Self) -> Self {
        fn changed<T: Copy + PartialEq>(now: &[T], then: &[T]) -> Vec<T> {
            now.iter().zip(then).filter(|(now, then)| now != then).map(|(now, _)| *now).collect()
        }
        Self {
            figures: changed(&self.figures, &earlier.figures),
            units: changed(&self.units, &earlier.units),
            standing: self.standing.clone(),
        }
    }
}

fn figure_view(battle: &Battle, id: FigureId) -> FigureView {
    let (figure, profile) = (battle.figure(id), battle.profile(id));
    FigureView {
        id,
        profile: figure.profile,
        unit: figure.unit,
        status: figure.status,
        wounds: figure.wounds,
        place: figure.place,
        pose: figure.spot.pose,
        on_wall: figure.spot.wall.is_some(),
        radius: profile.is_large().then(|| profile.radius()),
    }
}

fn melees(battle: &Battle) -> Vec<[StandId; 2]> {
    let red = battle.stands_of(Side::Red).iter().filter(|it| it.steady);
    red.flat_map(|own| battle.engaging(own).map(|it| [own.id, it.id])).collect()
}

const fn enchanted(token: &Token) -> Option<UnitId> {
    if let Token::Spell { unit, .. } = *token { Some(unit) } else { None }
}

const fn gate_view(Ground { id, kind, wounds, is_open, .. }: Ground) -> GateView {
    GateView { area: id, wounds, most: kind.wounds, open: is_open }
}

fn unit_view(battle: &Battle, id: UnitId) -> UnitView {
    let unit = battle.unit(id);
    let tied = unit.steady.len() > 1 && unit.loose().any(|it| !battle.profile(it).skirmisher);
    let anchor = tied.then(|| battle.anchor(id)).flatten();
    UnitView {
        id,
        side: unit.side,
        deployed: unit.deployed,
        activated: unit.activated,
        tray: unit.tray.map(|tray| tray.pose),
        attached: unit.attached,
        leash: anchor.map(|it| Outline { stand: it.id, pose: it.spot.pose }),
    }
}
