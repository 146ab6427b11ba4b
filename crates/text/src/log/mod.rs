//! The battle log: events told as sentences.

mod attacks;
mod deeds;
mod deployment;
mod line;
mod moves;
mod scores;

use brick_rules::{Battle, Correction, Event, FigureId, Flight, FlightEnd, Rule, StandId, UnitId};

use crate::{Args, Names, Text, say};
use line::Draft;
pub use line::{Die, Line, Tone};
pub use scores::outcome;

/// Words the first of some events, with those that belong to the same sentence, and says how many
/// it took: at least one, if there are any. `before` is the battle before them, and must admit
/// the first. Bookkeeping has no line.
pub fn passage(before: &Battle, events: &[Event], names: &Names) -> (usize, Option<Line>) {
    let teller = Teller { battle: before, names };
    let Some(first) = events.first() else { return (0, None) };
    let told = teller.attack(events).or_else(|| teller.loss(events));
    let told = told.or_else(|| Some((1, teller.last_deployment(events)?)));
    told.map_or_else(|| (1, teller.single(first)), |(taken, line)| (taken, Some(line)))
}

/// Tells events from the battle as it stood before them.
#[derive(Clone, Copy)]
struct Teller<'a> {
    battle: &'a Battle,
    names: &'a Names,
}

impl Teller<'_> {
    fn single(self, event: &Event) -> Option<Line> {
        Some(match *event {
            Event::Turn { .. } | Event::Acted(_) | Event::Aimed { .. } => return None,
            Event::Finished { unit } => {
                self.battle.activation().filter(|it| it.unit == unit && it.taken == 0)?;
                self.unit(unit).plain("log-holds", Rule::H3)
            }
            Event::Deployed { unit, .. } if self.battle.round() > 0 => {
                self.unit(unit).notable("log-arrived", Rule::H20)
            }
            Event::Deployed { unit, .. } => self.unit(unit).plain("log-deployed", Rule::H1),
            Event::RoundBegan { round, first, .. } => self.round(round, first),
            Event::TrayMoved { unit, to, distance } => {
                self.moved(StandId::Tray(unit), to.pose, distance)?
            }
            Event::FigureMoved { figure, to, distance } => {
                self.moved(StandId::Base(figure), to.pose, distance)?
            }
            Event::SteppedUp { figure, .. } => {
                self.figure(figure).plain("log-stepped-up", Rule::H7)
            }
            Event::Formed { unit, tray, climbing: true, .. } => {
                self.unit(unit).with(|it| moves::way(it, tray)).plain("log-followed", Rule::H11)
            }
            Event::Formed { unit, places, leader, .. } => {
                self.reformed(unit, places.into_iter().flatten().chain(leader.map(|it| it.0)))
            }
            Event::Climbed { figure, to } => {
                self.figure(figure).with(|it| moves::way(it, to)).plain("log-climbed", Rule::H11)
            }
            Event::Rolled { .. } => self.attack(std::slice::from_ref(event))?.1,
            Event::Wounded { figure, wounds, left } => self
                .figure(figure)
                .with(|it| it.number("wounds", wounds).number("left", left))
                .notable("log-wounded", Rule::H8),
            Event::Killed { figure } => self.figure(figure).notable("log-killed", Rule::H8),
            Event::Thrown { figure, distance, .. } => self
                .figure(figure)
                .with(|it| it.number("distance", moves::tenths(distance)))
                .notable("log-thrown", Rule::H10),
            Event::GaveGround { unit, distance, .. } => self
                .unit(unit)
                .with(|it| it.number("distance", moves::tenths(distance)))
                .notable("log-gave-ground", Rule::H21),
            Event::Broke { unit, outflanked: true } => {
                self.unit(unit).notable("log-broke-outflanked", Rule::H21)
            }
            Event::Broke { unit, .. } => self.unit(unit).notable("log-broke-cornered", Rule::H21),
            Event::Prevailed { unit } => self.unit(unit).notable("log-prevailed", Rule::H21),
            Event::PartingBlow { figure, wounds, .. } => self
                .figure(figure)
                .with(|it| it.number("wounds", wounds))
                .notable("log-parting-blow", Rule::H6),
            Event::SkillUsed { unit, ref skill } => self.ability_used(unit, skill)?,
            Event::Attempted { attempt, ref dice } => self.attempted(attempt, dice)?,
            Event::Healed { .. }
            | Event::Enchanted { .. }
            | Event::Battered { .. }
            | Event::Opened { .. }
            | Event::Achieved { .. }
            | Event::Failed { .. } => self.consequence(event)?,
            Event::Abandoned { figure, distance, edge } => self
                .figure(figure)
                .with(|it| it.number("distance", distance).text("edge", toward(edge)))
                .notable("log-abandoned", Rule::A12),
            Event::LastSurvivor { figure, was_fleeing: false } => {
                self.figure(figure).notable("log-last-survivor", Rule::A14)
            }
            Event::LastSurvivor { figure, was_fleeing: true } => {
                self.figure(figure).notable("log-last-fugitive", Rule::R11)
            }
            Event::Ran(flight) => self.ran(flight),
            Event::Corrected(correction) => self.corrected(correction),
            Event::Returned { figure, points, .. } => self.unscored(figure, points)?,
            Event::Scored { side, points, cause } => self.scored(side, points, cause)?,
            Event::Ended(outcome) => self.ended(outcome),
        })
    }

    fn ran(self, Flight { figure, edge, end, .. }: Flight) -> Line {
        let draft = self.figure(figure).with(|it| it.text("edge", toward(edge)));
        match end {
            FlightEnd::Runs => draft.plain("log-runs", Rule::A15),
            FlightEnd::Leaves => draft.notable("log-leaves", Rule::A15),
            FlightEnd::Joins { unit, .. } if unit == self.battle.figure(figure).unit => {
                draft.notable("log-returns", Rule::A16)
            }
            FlightEnd::Joins { unit, .. } => draft
                .with(|it| it.text("host", self.names.unit(unit)))
                .notable("log-joins", Rule::A16),
        }
    }

    /// No rule is behind a correction, and its tone sets it apart from play.
    fn corrected(self, correction: Correction) -> Line {
        let (draft, id) = match correction {
            Correction::Tray { unit, .. } => (self.unit(unit), "log-corrected-tray"),
            Correction::Apart { figure, .. } => (self.figure(figure), "log-corrected-apart"),
            Correction::Boxed { figure, .. } => (self.figure(figure), "log-corrected-boxed"),
            Correction::Wounds { figure, left } => {
                (self.figure(figure).with(|it| it.number("left", left)), "log-corrected-wounds")
            }
            Correction::Back { figure } => (self.figure(figure), "log-corrected-back"),
        };
        draft.line(id, None, Tone::Correction)
    }

    /// A sentence about `$unit`, which as its subject is `$troops`.
    fn unit(self, unit: UnitId) -> Draft {
        let args = Args::new().text("unit", self.names.unit(unit));
        Draft::new(self.battle.unit(unit).side, args.text("troops", self.names.troops(unit)))
    }

    /// A sentence about `$figure` of `$unit`, who are together `$who`.
    fn figure(self, figure: FigureId) -> Draft {
        let name = self.names.numbered(self.battle, figure);
        let draft = self.unit(self.battle.figure(figure).unit);
        draft.with(|it| it.text("figure", name).text("who", self.member(figure)))
    }

    /// The log names a figure with his unit, which is easier to find on the table.
    fn member(self, figure: FigureId) -> Text {
        let args = Args::new()
            .text("figure", self.names.numbered(self.battle, figure))
            .text("unit", self.names.unit(self.battle.figure(figure).unit));
        say("log-member", &args)
    }
}

fn toward(edge: brick_rules::Edge) -> Text {
    crate::term("log-toward", edge)
}
