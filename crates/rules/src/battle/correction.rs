//! Making a battle agree with a real table, where tape measures and hands have the last word.
//! A correction costs no action and obeys no rule of movement, but must be physically possible.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Resolver;
use crate::{
    Aims, Battle, Dice, Event, FigureId, Phase, Place, Pose, Refusal, Shape, Spot, Stand, StandId,
    Status, UnitId,
};

/// What the real table shows.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[schemars(inline)]
#[serde(tag = "correction", rename_all = "kebab-case")]
#[expect(missing_docs, reason = "each variant explains its fields")]
pub enum Correction {
    /// A tray, with its attached leader, is here.
    Tray { unit: UnitId, to: Pose },
    /// A figure is here on his own base.
    Apart { figure: FigureId, to: Pose },
    /// A steady figure is in this place of his unit's tray.
    Boxed { figure: FigureId, place: Place },
    /// A figure can take `left` more wounds. With none he is dead.
    Wounds { figure: FigureId, left: u8 },
    /// A figure who was taken for dead or fled is on the table.
    Back { figure: FigureId },
}

impl Battle {
    /// Makes a correction, for either side. Nobody is Abandoned for it until the next check of
    /// R10, so that a unit can be put right a stand at a time. Only a death can need a die, by
    /// ending the round.
    pub fn correct(
        &mut self,
        correction: Correction,
        dice: &mut dyn Dice,
        log: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        let correction = self.checked(correction)?;
        let comeback = match correction {
            Correction::Back { figure } => Some(self.comeback(figure)?),
            _ => None,
        };
        let mut resolver = Resolver::new(self, log);
        // The targets that were picked may no longer be in reach.
        if !resolver.aims().is_empty() {
            resolver.emit(Event::Aimed { aims: Aims::new() });
        }
        resolver.emit(Event::Corrected(correction));
        if let Correction::Wounds { figure, left: 0 } = correction {
            resolver.emit(Event::Killed { figure });
            resolver.go_on_without_him(dice);
        }
        if let Some(event) = comeback {
            resolver.emit(event);
        }
        Ok(())
    }

    /// The correction as it would be made: a fugitive faces his edge wherever he is put (R12).
    fn checked(&self, correction: Correction) -> Result<Correction, Refusal> {
        match self.phase() {
            Phase::Deployment => return Err(Refusal::DeployFirst),
            Phase::Over(_) => return Err(Refusal::BattleOver),
            Phase::Play => {}
        }
        match correction {
            Correction::Tray { unit, to } => self.check_tray_at(unit, to)?,
            Correction::Apart { figure, mut to } => {
                let own = self.known_stand(figure)?;
                let alone = self.unit(own.unit).boxed().eq([figure]);
                let picked_up =
                    |it: &Stand| it.id == StandId::Base(figure) || (alone && it.id == own.id);
                self.room_for(&self.base_at(figure, to.at), picked_up)?;
                if self.figure(figure).status == Status::Fugitive {
                    to.facing = self.nearest_edge(figure, to.at).facing();
                }
                return Ok(Correction::Apart { figure, to });
            }
            Correction::Boxed { figure, place } => self.check_place_for(figure, place)?,
            Correction::Wounds { figure, left } => {
                self.known_stand(figure)?;
                let most = self.profile(figure).wounds;
                if left > most {
                    return Err(Refusal::TooManyWounds { figure, most });
                }
            }
            Correction::Back { .. } => {}
        }
        Ok(correction)
    }

    pub(crate) fn known_stand(&self, figure: FigureId) -> Result<Stand, Refusal> {
        self.figures.get(figure.index()).ok_or(Refusal::UnknownPiece)?;
        self.stand_of(figure).ok_or(Refusal::NotOnTable { figure })
    }

    fn check_tray_at(&self, unit: UnitId, pose: Pose) -> Result<(), Refusal> {
        self.known_unit(unit)?;
        let tray = self.stand(StandId::Tray(unit)).ok_or(Refusal::NoTray { unit })?;
        let leader = self.unit(unit).attached.map(StandId::Base);
        let wall =
            self.room_for(&Shape::tray(pose), |it| it.id == tray.id || Some(it.id) == leader)?;
        self.check_post(unit, Spot { pose, wall })
    }

    fn check_place_for(&self, figure: FigureId, place: Place) -> Result<(), Refusal> {
        let id = self.unit_of_steady(figure)?;
        self.check_fits_tray(figure)?;
        let unit = self.unit(id);
        unit.tray.ok_or(Refusal::NoTray { unit: id })?;
        if let Some(figure) = unit.places[place.index()] {
            return Err(Refusal::PlaceTaken { figure });
        }
        self.check_fifth(id, |it| it == figure || self.figure(it).place.is_some())
    }
}

impl Resolver<'_> {
    /// He may have been the last of the acting unit, or of those whose turn it is.
    fn go_on_without_him(&mut self, dice: &mut dyn Dice) {
        let Some(side) = self.turn() else { return };
        if let Some(activation) = self.activation() {
            let left =
                if self.unit(activation.unit).steady.is_empty() { 0 } else { activation.left };
            self.emit(Event::Acted(activation.with_move_ended(left)));
            return self.after_action(side, dice);
        }
        self.check_cohesion();
        if !self.end_if_decided() {
            self.pass_turn(side, dice);
        }
    }
}
