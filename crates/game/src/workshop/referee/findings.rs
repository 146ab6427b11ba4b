//! A judged position, arranged for the free table.

use brick_bots::best_aims;
use brick_rules::{Aim, Aims, Battle, Blow, FigureId, Flight, Inches, MOST_STEADY, UnitId, judge};
use serde::Serialize;
use ts_rs::TS;

use super::deeds::OpenDeed;
use crate::view::{AttackView, Scene, aim_of};

/// All but `flights` describes the table before anyone runs.
#[derive(Debug, Serialize, TS)]
pub(crate) struct Findings {
    /// With whoever is too far from his unit already Abandoned.
    scene: Scene,
    /// One for each unit that can strike or shoot.
    attacks: Vec<OpenAttack>,
    deeds: Vec<OpenDeed>,
    /// Each figure under a command ability, with the leaders who give it.
    commanded: Vec<(FigureId, Vec<FigureId>)>,
    gaps: Vec<Gap>,
    flights: Vec<Flight>,
    /// Red's figures and blue's that count at each flag.
    claims: Vec<[u16; 2]>,
}

#[derive(Debug, Serialize, TS)]
pub(crate) struct OpenAttack {
    /// Every target open to every figure.
    open: Vec<Aim>,
    attack: AttackView,
}

/// From a unit's anchor to a figure who stands apart from it.
#[derive(Debug, Serialize, TS)]
pub(crate) struct Gap {
    figure: FigureId,
    length: Inches,
    from: [f64; 2],
    to: [f64; 2],
}

impl Findings {
    pub(super) fn of(position: &Battle, picked: &[Aim]) -> Self {
        let found = judge(position);
        let battle = found.table;
        let blows = found.strikes.iter().chain(&found.shots);
        let attack = |unit| {
            let own = blows.clone().filter(|it| battle.figure(it.striker).unit == unit);
            open_attack(&battle, unit, own, picked)
        };
        Self {
            scene: Scene::of(&battle),
            attacks: battle.unit_ids().filter_map(attack).collect(),
            deeds: OpenDeed::all(&battle, &found.deeds),
            gaps: battle.figure_ids().filter_map(|figure| gap(&battle, figure)).collect(),
            claims: battle.field().objectives.iter().map(|&at| battle.claims(at)).collect(),
            commanded: found.commanded,
            flights: found.flights,
        }
    }
}

/// Picks that are not open are passed over.
fn open_attack<'a>(
    battle: &Battle,
    unit: UnitId,
    blows: impl Iterator<Item = &'a Blow>,
    picked: &[Aim],
) -> Option<OpenAttack> {
    let open: Vec<_> = blows.map(aim_of).collect();
    let strikers = open.chunk_by(|a, b| a.striker == b.striker);
    let picks = strikers.filter_map(|own| own.iter().copied().find(|it| picked.contains(it)));
    let picks: Aims = picks.take(MOST_STEADY).collect();
    let aims = if picks.is_empty() { best_aims(battle, unit) } else { picks };
    Some(OpenAttack { attack: AttackView::of(battle, &aims)?, open })
}

fn gap(battle: &Battle, figure: FigureId) -> Option<Gap> {
    let (own, anchor) = (battle.stand_of(figure)?, battle.anchor(battle.figure(figure).unit)?);
    let (base, from) = (own.shape(), anchor.shape().nearest_point(own.spot.at()));
    (own.id != anchor.id).then(|| Gap {
        figure,
        length: base.gap(&anchor.shape()).max(0.0),
        from: from.to_array(),
        to: base.nearest_point(from).to_array(),
    })
}
