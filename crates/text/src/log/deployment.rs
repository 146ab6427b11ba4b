//! Units that the deployment leaves out.

use brick_rules::{Ending, Event, Outcome, Side};

use super::{Line, Teller, Tone};
use crate::{Args, Text, say};

impl Teller<'_> {
    /// The last unit to take the field, with all that found no room, if there are any.
    pub(super) fn last_deployment(self, events: &[Event]) -> Option<Line> {
        let [last @ Event::Deployed { unit, .. }, next, ..] = events else { return None };
        if !matches!(
            next,
            Event::RoundBegan { .. } | Event::Ended(Outcome { ending: Ending::WipedOut, .. })
        ) {
            return None;
        }
        let left_out = |side| {
            let units = self.battle.units_of(side);
            let out = units.filter(|it| it != unit && self.battle.zone(*it).is_due());
            let names: Vec<_> = out.map(|it| self.names.unit(it)).collect();
            let args = Args::new().text("side", self.names.army(side)).count("count", names.len());
            let args = args.text("units", Text::joined(&names, ", "));
            (!names.is_empty()).then(|| say("log-left-out", &args))
        };
        let mut sentences: Vec<_> = Side::BOTH.into_iter().filter_map(left_out).collect();
        let line =
            self.single(last).filter(|_| !sentences.is_empty() && self.battle.round() == 0)?;
        sentences.insert(0, line.text);
        let text = Text::joined(&sentences, " ");
        Some(Line { text, tone: Tone::Notable, ..line })
    }
}
