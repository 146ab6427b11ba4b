//! Applying events that come from outside. They are not judged by the rules, which may have
//! changed since; they only have to be something that the table could physically do.

use crate::{
    AbilityId, Activation, Attempt, Battle, Cause, Correction, Event, FigureId, Flight, FlightEnd,
    Ground, Phase, Place, Spot, StandId, Status, Target, Token, UnitId,
};

/// An event that cannot happen in the battle as it stands: its record is damaged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ImpossibleEvent;

impl Battle {
    /// Applies a recorded event, or changes nothing.
    ///
    /// ```
    /// # use brick_rules::*;
    /// # let setup = toml::from_str(&std::fs::read_to_string("tests/flank.toml").unwrap()).unwrap();
    /// # let mut battle = Battle::new(&setup).unwrap();
    /// let killed = Event::Killed { figure: FigureId(2) };
    /// assert_eq!(battle.replay(&killed), Ok(()));
    /// assert_eq!(battle.replay(&killed), Err(ImpossibleEvent));
    /// ```
    pub fn replay(&mut self, event: &Event) -> Result<(), ImpossibleEvent> {
        if self.turn().is_none() || !self.admits(event) {
            return Err(ImpossibleEvent);
        }
        self.apply(event);
        Ok(())
    }

    fn admits(&self, event: &Event) -> bool {
        let known = |unit: UnitId| self.known_unit(unit).is_ok();
        let status = |figure: FigureId| self.figures.get(figure.index()).map(|it| it.status);
        let on_table = |figure| self.stand_of(figure).is_some();
        let die = |face: &u8| (1..=6).contains(face);
        let is_ability = |id: AbilityId| id.index() < self.lore().abilities.len();
        let is_goal = |index: u8| usize::from(index) < self.mission().goals.len();
        let wounds_of = |area| Ground::of(self, area).map_or(0, |it| it.wounds);
        match *event {
            Event::Deployed { unit, to } => {
                known(unit) && self.is_due(unit) && self.activation().is_none() && self.holds(to)
            }
            Event::RoundBegan { round, die: face, .. } => {
                face.iter().all(die)
                    && self.activation().is_none()
                    && (self.round() + 1..=self.rules().battle.rounds).contains(&round)
            }
            // A turn or an activation in which no order can be given would never end.
            Event::Turn { side } => {
                let waits = |unit| match self.phase() {
                    Phase::Play if self.unit(unit).deployed => self.unit(unit).is_yet_to_act(),
                    _ => self.is_due(unit),
                };
                self.activation().is_none() && self.units_of(side).any(waits)
            }
            Event::Ended(_) => true,
            Event::Corrected(correction) => self.admits_correction(correction),
            Event::Returned { figure, to, place, attached, .. } => {
                self.is_lost(figure)
                    && self.takes_in(self.figure(figure).unit, place, attached)
                    && self.holds(to)
            }
            Event::Acted(Activation { unit, .. }) => {
                self.units.get(unit.index()).is_some_and(|it| {
                    (self.phase(), self.turn()) == (Phase::Play, Some(it.side))
                        && self.activation().map_or(it.is_yet_to_act(), |now| now.unit == unit)
                })
            }
            Event::Finished { unit } | Event::Broke { unit, .. } | Event::Prevailed { unit } => {
                known(unit)
            }
            Event::SkillUsed { unit, ref skill } => {
                known(unit) && self.lore().abilities.contains_key(skill)
            }
            Event::Attempted { attempt, ref dice } => {
                let Attempt { figure, target, .. } = attempt;
                let is_there = match target {
                    Target::Figure(it) => on_table(it),
                    Target::Area(it) => wounds_of(it) > 0,
                };
                on_table(figure) && is_there && attempt.deed(self).is_some() && dice.iter().all(die)
            }
            Event::Healed { figure, left, .. } => {
                on_table(figure)
                    && (self.figure(figure).wounds..=self.profile(figure).wounds).contains(&left)
            }
            Event::Enchanted { unit, ability, .. } => known(unit) && is_ability(ability),
            Event::Battered { area, left } => left < wounds_of(area),
            Event::Opened { area, .. } => wounds_of(area) > 0,
            Event::Achieved { goal } | Event::Failed { goal } => {
                is_goal(goal) && !self.tokens.contains(&Token::Met { goal })
            }
            Event::TrayMoved { unit, to, .. } | Event::GaveGround { unit, to, .. } => {
                self.stand(StandId::Tray(unit)).is_some() && self.holds(to)
            }
            Event::FigureMoved { figure, to, .. }
            | Event::Climbed { figure, to }
            | Event::Thrown { figure, to, .. } => on_table(figure) && self.holds(to),
            Event::SteppedUp { figure, place } => self.stand_of(figure).is_some_and(|stand| {
                stand.id == StandId::Tray(stand.unit) && self.is_vacant(stand.unit, place)
            }),
            Event::Formed { unit, tray, places, leader, .. } => {
                let named = places.into_iter().flatten().chain(leader.map(|(figure, _)| figure));
                places != [None; 4]
                    && self.check_named(unit, named).is_ok()
                    && self.holds(tray)
                    && leader.is_none_or(|(_, spot)| self.holds(spot))
            }
            Event::Aimed { ref aims } => {
                aims.iter().all(|aim| on_table(aim.striker) && on_table(aim.target))
            }
            Event::Rolled { ref blow, ref dice, hits } => {
                on_table(blow.striker)
                    && on_table(blow.target)
                    && dice.iter().all(die)
                    && blow.modifiers.iter().filter_map(|it| it.ability).all(is_ability)
                    && usize::from(hits) <= dice.len()
            }
            Event::Wounded { figure, left, .. } | Event::PartingBlow { figure, left, .. } => {
                on_table(figure) && (1..self.figure(figure).wounds).contains(&left)
            }
            Event::Killed { figure } => on_table(figure),
            Event::Abandoned { figure, .. }
            | Event::LastSurvivor { figure, was_fleeing: false } => {
                status(figure) == Some(Status::Steady)
            }
            Event::LastSurvivor { figure, was_fleeing: true } => {
                status(figure) == Some(Status::Fugitive)
                    && self.unit(self.figure(figure).unit).steady.is_empty()
            }
            Event::Ran(flight) => {
                status(flight.figure) == Some(Status::Fugitive) && self.admits_end_of(flight)
            }
            Event::Scored { cause, .. } => match cause {
                Cause::Objective(index) => usize::from(index) < self.field().objectives.len(),
                Cause::Goal(index) => is_goal(index),
                Cause::Killed(it) | Cause::Fled(it) | Cause::Running(it) => status(it).is_some(),
            },
        }
    }

    fn admits_correction(&self, correction: Correction) -> bool {
        let on_table = |pose| self.holds(self.field().spot(pose));
        match correction {
            Correction::Tray { unit, to } => {
                self.stand(StandId::Tray(unit)).is_some() && on_table(to)
            }
            Correction::Apart { figure, to } => self.stand_of(figure).is_some() && on_table(to),
            Correction::Boxed { figure, place } => {
                self.unit_of_steady(figure).is_ok_and(|unit| self.is_vacant(unit, place))
            }
            Correction::Wounds { figure, left } => {
                self.stand_of(figure).is_some() && left <= self.profile(figure).wounds
            }
            Correction::Back { figure } => self.is_lost(figure),
        }
    }

    fn admits_end_of(&self, Flight { figure, to, end, .. }: Flight) -> bool {
        let FlightEnd::Joins { unit, place, attached } = end else { return self.holds(to) };
        let Some(host) = self.units.get(unit.index()) else { return false };
        host.side == self.side_of(figure) && self.takes_in(unit, place, attached) && self.holds(to)
    }

    fn takes_in(&self, unit: UnitId, place: Option<Place>, attached: bool) -> bool {
        let host = self.unit(unit);
        let fits = match place {
            Some(place) => !attached && self.is_vacant(unit, place),
            None => !attached || (host.tray.is_some() && host.attached.is_none()),
        };
        fits && host.deployed && !host.steady.is_full()
    }

    fn is_vacant(&self, unit: UnitId, place: Place) -> bool {
        self.unit(unit).tray.is_some() && self.unit(unit).places[place.index()].is_none()
    }

    /// Whether a spot is on the table, and on the level it claims.
    fn holds(&self, spot: Spot) -> bool {
        self.field().table().shape().distance_to(spot.at()) < 0.0
            && self.field().wall_under(spot.at()) == spot.wall
    }
}
