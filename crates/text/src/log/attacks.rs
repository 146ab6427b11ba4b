//! The dice of an attack, told as one sentence.

use std::collections::BTreeSet;

use brick_rules::{Blow, BlowKind, Event, Rule, StandId};

use super::{Die, Line, Teller};
use crate::{Args, Text, ability_name, code, say};

impl Teller<'_> {
    /// The leading rolls of one kind and arc against one unit, and how many events they are.
    pub(super) fn attack(self, events: &[Event]) -> Option<(usize, Line)> {
        let rolls = events.iter().map_while(|event| match event {
            Event::Rolled { blow, dice, hits } => Some((blow, dice, *hits)),
            _ => None,
        });
        let (first, ..) = rolls.clone().next()?;
        let stand = |figure| self.battle.stand_of(figure);
        let thread =
            |it: &Blow| Some((it.kind, it.arc, stand(it.striker)?.unit, stand(it.target)?.unit));
        let (kind, arc, unit, enemy) = thread(first)?;
        let rolls: Vec<_> = rolls.take_while(|it| thread(it.0) == thread(first)).collect();

        let hits: usize = rolls.iter().map(|&(.., hits)| usize::from(hits)).sum();
        let dice = rolls.iter().flat_map(|(blow, dice, _)| {
            dice.iter().map(|&face| Die { face, hit: face >= blow.needs() })
        });
        // A straggler or a fugitive may be far from the unit whose name he bears.
        let alone = stand(first.target)?.id == StandId::Base(first.target)
            && rolls.iter().all(|it| it.0.target == first.target);
        let (at, target) = if alone {
            ("figure", self.member(first.target))
        } else {
            ("unit", self.names.unit(enemy))
        };
        let line = self
            .unit(unit)
            .with(|it| it.text("target", target).word("arc", code(arc)).count("hits", hits))
            .plain(
                &format!("log-{}-{at}", code(kind)),
                match kind {
                    BlowKind::Strike => arc.rule(),
                    BlowKind::Shot => Rule::H9,
                    BlowKind::Deed => Rule::H18,
                },
            );
        let text = self.with_abilities(line.text, rolls.iter().map(|it| it.0));
        Some((rolls.len(), Line { text, dice: dice.collect(), ..line }))
    }

    /// Names each ability that counted, once.
    fn with_abilities<'a>(self, told: Text, blows: impl Iterator<Item = &'a Blow>) -> Text {
        let counted: BTreeSet<_> =
            blows.flat_map(|it| &it.modifiers).filter_map(|it| it.ability).collect();
        let names: Vec<_> =
            counted.into_iter().map(|it| ability_name(it, self.battle.lore())).collect();
        if names.is_empty() {
            return told;
        }
        say(
            "log-with-abilities",
            &Args::new().text("told", told).text("names", Text::joined(&names, ", ")),
        )
    }
}
