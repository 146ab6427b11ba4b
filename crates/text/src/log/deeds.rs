//! Abilities, deeds and goals, told by their authors' names for them.

use brick_rules::{AreaId, Attempt, Does, Effect, Event, Rule, Target, UnitId};

use super::{Die, Draft, Line, Teller};
use crate::{Args, ability_name, goal_name};

impl Teller<'_> {
    pub(super) fn ability_used(self, unit: UnitId, key: &str) -> Option<Line> {
        let ability = self.battle.lore().abilities.get(key)?;
        let mut switches = ability.gives.effects().map(|it| it.0).filter(|it| it.is_switch());
        // With several, the event does not say which of them it was.
        let id = match (switches.next(), switches.next()) {
            (Some(Effect::Steadfast), None) => "log-steadfast",
            (Some(Effect::FreeTurns), None) => "log-free-turns",
            (Some(Effect::ClimbsFreely), None) => "log-climbs-freely",
            (Some(Effect::Flies), None) => "log-flies",
            _ => "log-ability",
        };
        let leads = |&it: &_| self.battle.profile(it).skill().is_some_and(|it| it == key);
        let rule =
            if self.battle.unit(unit).steady.iter().any(leads) { Rule::H14 } else { Rule::H17 };
        Some(self.unit(unit).with(|it| it.text("ability", ability.name.clone())).plain(id, rule))
    }

    pub(super) fn attempted(self, attempt: Attempt, faces: &[u8]) -> Option<Line> {
        let deed = attempt.deed(self.battle)?;
        let dice: Vec<_> =
            faces.iter().map(|&face| Die { face, hit: face >= deed.needs }).collect();
        let fails = deed.does != Does::Harm && !dice.is_empty() && !dice.iter().any(|it| it.hit);
        let target = match attempt.target {
            Target::Figure(it) if deed.does.is_spell() => self
                .names
                .stand(self.battle, brick_rules::StandId::Tray(self.battle.figure(it).unit)),
            Target::Figure(it) => self.member(it),
            Target::Area(it) => crate::area_name(self.battle, it),
        };
        let name = ability_name(attempt.ability, self.battle.lore());
        let draft =
            self.figure(attempt.figure).with(|it| it.text("ability", name).text("target", target));
        Some(Line {
            dice,
            ..draft.plain(if fails { "log-deed-fails" } else { "log-deed" }, Rule::H18)
        })
    }

    /// What came of a deed, or of a goal.
    pub(super) fn consequence(self, event: &Event) -> Option<Line> {
        let area = |id: AreaId| {
            Draft::new(None, Args::new().text("area", crate::area_name(self.battle, id)))
        };
        Some(match *event {
            Event::Healed { figure, wounds, .. } => self
                .figure(figure)
                .with(|it| it.number("wounds", wounds))
                .notable("log-healed", Rule::H18),
            Event::Enchanted { unit, ability, until } => {
                let name = ability_name(ability, self.battle.lore());
                let draft =
                    self.unit(unit).with(|it| it.text("ability", name).number("round", until));
                draft.notable("log-enchanted", Rule::H18)
            }
            Event::Battered { area: id, left } => {
                area(id).with(|it| it.number("left", left)).notable("log-battered", Rule::H19)
            }
            Event::Opened { area: id, open: true } => area(id).notable("log-opened", Rule::H19),
            Event::Opened { area: id, open: false } => area(id).notable("log-shut", Rule::H19),
            Event::Achieved { goal } => self.goal(goal)?.notable("log-achieved", Rule::H20),
            Event::Failed { goal } => self.goal(goal)?.notable("log-failed", Rule::H20),
            _ => return None,
        })
    }

    /// A sentence about `$goal` of `$side`.
    pub(super) fn goal(self, index: u8) -> Option<Draft> {
        let goal = self.battle.mission().goals.get(usize::from(index))?;
        let args =
            Args::new().text("goal", goal_name(goal)).text("side", self.names.army(goal.side));
        Some(Draft::new(goal.side, args))
    }
}
