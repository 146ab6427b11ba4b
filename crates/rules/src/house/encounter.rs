//! H5, H6: what a move does to a melee, for those who put it into words.

use super::charge::is_square;
use crate::{Battle, FacingArc, Pose, Stand, StandId};

/// A move, as it concerns the enemy.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Encounter {
    /// Whether it starts engaged, and is short enough to take only an action.
    pub shuffles: bool,
    /// Whether it starts engaged and is no shuffle, and so is a withdrawal wherever it ends.
    pub withdraws: bool,
    /// Whether it ends engaged.
    pub ends_engaged: bool,
    /// The enemy that it ends square to, and the arc in which its tray or its leader meets him.
    /// A shuffle does not meet anew one whom it already faced.
    pub square_to: Option<(Stand, FacingArc)>,
}

impl Encounter {
    /// What a move would come to. A skirmisher who leaves his tray is named by his base.
    pub fn of(battle: &Battle, id: StandId, to: Pose) -> Option<Self> {
        let (from, start) = match id {
            StandId::Tray(_) => battle.stand(id).map(|it| (it, it.spot))?,
            StandId::Base(figure) => (battle.stand_of(figure)?, battle.figure(figure).spot),
        };
        let moved = Stand { id, ..from }.moved(to);
        let own = [moved].into_iter().chain(battle.leaders_step(&moved).map(|it| it.1));
        let near: Vec<_> =
            own.flat_map(|it| battle.engaging(&it).map(move |enemy| (it, enemy))).collect();
        let (is_engaged, is_short) =
            (battle.is_engaged(&from), battle.is_shuffle(start.at(), to.at));
        let was_faced =
            |enemy: &Stand| is_square(&from, enemy) && battle.engaging(&from).any(|it| it == enemy);
        let square = near.iter().filter(|(it, enemy)| {
            (is_square(&moved, enemy) || is_square(it, enemy)) && !(is_short && was_faced(enemy))
        });
        // Of several, a tray is more to the point than a man beside it, unless he is in the way.
        let rank = |enemy: &Stand| {
            let at = enemy.spot.at();
            let screened =
                near.iter().any(|(_, it)| it.id != enemy.id && it.blocks(to.at, at, 0.1));
            let aside = (100.0 * to.local(at).x.abs()) as u32;
            (!is_square(&moved, enemy), screened, matches!(enemy.id, StandId::Base(_)), aside)
        };
        let met = square.min_by_key(|it| rank(it.1)).map(|(own, enemy)| {
            let by = if is_square(&moved, enemy) { &moved } else { own };
            (**enemy, FacingArc::holding(enemy.spot.pose, by.spot.at()))
        });
        Some(Self {
            shuffles: is_engaged && is_short,
            withdraws: is_engaged && !is_short,
            ends_engaged: !near.is_empty(),
            square_to: met,
        })
    }
}
