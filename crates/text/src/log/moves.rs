//! Moves and reforms, told by what they achieve.

use brick_rules::{Arc, FigureId, Inches, Pose, Rule, Spot, Stand, StandId, UnitId};

use super::{Draft, Line, Teller};
use crate::Args;
use crate::terms::code;

impl Teller<'_> {
    pub(super) fn tray_moved(self, unit: UnitId, to: Pose, distance: Inches) -> Option<Line> {
        let from = self.battle.stand(StandId::Tray(unit))?;
        Some(self.moved(self.unit(unit), &from, to, distance))
    }

    pub(super) fn figure_moved(self, figure: FigureId, to: Pose, distance: Inches) -> Option<Line> {
        let (from, draft) = (self.battle.stand_of(figure)?, self.figure(figure));
        Some(match from.id {
            StandId::Base(_) => self.moved(draft, &from, to, distance),
            StandId::Tray(_) => draft
                .with(|it| it.number("distance", tenths(distance)))
                .plain("log-figure-steps-out", Rule::H12),
        })
    }

    fn moved(self, draft: Draft, from: &Stand, to: Pose, distance: Inches) -> Line {
        let mover = if matches!(from.id, StandId::Tray(_)) { "tray" } else { "figure" };
        let id = |deed| format!("log-{mover}-{deed}");
        let (distance, moved) = (tenths(distance), from.moved(to));
        let draft = draft.with(|it| it.number("distance", distance));
        let (before, after) = (self.battle.engaging(from), self.battle.engaging(&moved));
        let met = after.clone().filter(|enemy| before.clone().all(|old| old.id != enemy.id));
        // A tray is more to the point than the leader who stands beside it.
        let met = met.min_by_key(|enemy| matches!(enemy.id, StandId::Base(_)));
        if distance == 0.0 {
            draft.plain(&id("turns"), Rule::H4)
        } else if let Some(enemy) = met {
            let (at, target) = match enemy.id {
                StandId::Tray(unit) => {
                    (code(Arc::holding(enemy.spot.pose, to.at)), self.names.unit(unit))
                }
                StandId::Base(figure) => ("figure".to_owned(), self.member(figure)),
            };
            draft
                .with(|it| it.word("at", at).text("target", target))
                .plain(&id("charges"), Rule::H5)
        } else if before.count() > 0 && after.count() == 0 {
            draft.plain(&id("withdraws"), Rule::H6)
        } else {
            draft.plain(&id("moves"), Rule::H4)
        }
    }

    pub(super) fn reformed(self, unit: UnitId, formed: impl Iterator<Item = FigureId>) -> Line {
        let recalled =
            formed.filter(|&figure| self.battle.unit(unit).loose().any(|it| it == figure));
        let draft = self.unit(unit).with(|it| it.count("recalled", recalled.count()));
        draft.plain("log-reformed", Rule::H7)
    }
}

/// Adds whether a climb that ends at a spot goes up or down.
pub(super) fn way(args: Args, to: Spot) -> Args {
    args.word("way", if to.wall.is_some() { "up" } else { "down" })
}

/// No rule turns on the hundredths of a move that is already made.
pub(super) fn tenths(distance: Inches) -> Inches {
    (distance * 10.0).round() / 10.0
}
