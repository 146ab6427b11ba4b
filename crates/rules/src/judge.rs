//! What the chapter says about a position, without rolling a die.

use crate::battle::Resolver;
use crate::{Attempt, Battle, Blow, BlowKind, FigureId, Flight};

/// A referee's answer. All but `flights` describes the table before anyone runs.
#[derive(Clone, Debug, PartialEq)]
pub struct Judgement {
    /// The position after the check of R10: strays are Abandoned, and a last survivor is steady.
    pub table: Battle,
    /// Every fugitive, after the check of R10.
    pub abandoned: Vec<FigureId>,
    /// Each figure under a command ability, with the leaders who give it.
    pub commanded: Vec<(FigureId, Vec<FigureId>)>,
    /// The melee strikes open to both sides.
    pub strikes: Vec<Blow>,
    /// The shots open to both sides (H9).
    pub shots: Vec<Blow>,
    /// The deeds open to both sides (H18).
    pub deeds: Vec<Attempt>,
    /// The round's end, in running order.
    pub flights: Vec<Flight>,
}

/// Judges a position.
///
/// ```
/// # use brick_rules::*;
/// # let setup = toml::from_str(&std::fs::read_to_string("tests/flank.toml").unwrap()).unwrap();
/// let judgement = judge(&Battle::new(&setup).unwrap());
/// // Both of red's pair may pick the nearer figure of either rank, and blue cannot answer.
/// assert_eq!(judgement.strikes.len(), 4);
/// assert!(judgement.strikes.iter().all(|blow| blow.arc == FacingArc::Flank));
/// ```
pub fn judge(position: &Battle) -> Judgement {
    let mut battle = position.clone();
    Resolver::new(&mut battle, &mut Vec::new()).check_cohesion();
    let commanded =
        battle.figure_ids().map(|id| (id, battle.commanders_of(id).collect::<Vec<_>>()));
    let commanded = commanded.filter(|(_, leaders)| !leaders.is_empty()).collect();
    let blows = battle.unit_ids().flat_map(|unit| Blow::open_to(&battle, unit));
    let (strikes, shots) = blows.partition(|blow| blow.kind == BlowKind::Strike);
    let deeds = battle.figure_ids().flat_map(|figure| Attempt::all_by(&battle, figure));
    Judgement {
        deeds: deeds.filter(|it| it.check(&battle).is_ok()).collect(),
        abandoned: battle.fugitives().collect(),
        commanded,
        strikes,
        shots,
        flights: Flight::coming(&battle),
        table: battle,
    }
}
