//! Moves and reforms, told by what they achieve.

use brick_rules::{Encounter, FigureId, Inches, Pose, Rule, Spot, StandId, UnitId};

use super::{Line, Teller};
use crate::Args;
use crate::terms::code;

impl Teller<'_> {
    pub(super) fn moved(self, stand: StandId, to: Pose, distance: Inches) -> Option<Line> {
        let Encounter { shuffles, withdraws, ends_engaged, square_to } =
            Encounter::of(self.battle, stand, to)?;
        let (mover, draft) = match stand {
            StandId::Tray(unit) => ("tray", self.unit(unit)),
            StandId::Base(figure) => ("figure", self.figure(figure)),
        };
        let distance = tenths(distance);
        let mut draft = draft.with(|it| it.number("distance", distance));
        if let Some((enemy, arc)) = square_to {
            let (at, target) = match enemy.id {
                StandId::Tray(unit) => (code(arc), self.names.unit(unit)),
                StandId::Base(figure) => ("figure".to_owned(), self.member(figure)),
            };
            draft = draft.with(|it| it.word("at", at).text("target", target));
        }
        let (deed, rule) = match (withdraws, square_to) {
            (_, Some(_)) if shuffles => ("faces", Rule::H6),
            _ if distance == 0.0 => ("turns", if shuffles { Rule::H6 } else { Rule::H4 }),
            _ if shuffles && ends_engaged => ("shuffles", Rule::H6),
            _ if shuffles => ("shuffles-clear", Rule::H6),
            (true, Some(_)) => ("withdraws-into", Rule::H6),
            (true, None) if ends_engaged => ("withdraws-within", Rule::H6),
            (true, None) => ("withdraws", Rule::H6),
            (false, Some(_)) => ("charges", Rule::H5),
            (false, None) if self.battle.stand(stand).is_none() => ("steps-out", Rule::H12),
            (false, None) => ("moves", Rule::H4),
        };
        Some(draft.plain(&format!("log-{mover}-{deed}"), rule))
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
