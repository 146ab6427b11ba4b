//! The verdict for programs, in the position's own ids.

use std::collections::BTreeMap;

use brick_rules::{
    Attempt, Blow, Does, Edge, FacingArc, FigureId, Flight, FlightEnd, Modifier, Place, Reason,
    Target, Text,
};
use serde::Serialize;

use super::Case;

#[derive(Serialize)]
struct Answer<'a> {
    abandoned: Vec<&'a str>,
    commanded: BTreeMap<&'a str, Vec<&'a str>>,
    strikes: Vec<Attack<'a>>,
    shots: Vec<Attack<'a>>,
    deeds: Vec<OpenDeed<'a>>,
    flights: Vec<Run<'a>>,
}

#[derive(Serialize)]
struct Attack<'a> {
    striker: &'a str,
    target: &'a str,
    arc: FacingArc,
    bonus: i8,
    dice: u8,
    defence: i8,
    modifiers: Vec<Cause<'a>>,
    needs: u8,
}

#[derive(Serialize)]
struct OpenDeed<'a> {
    figure: &'a str,
    ability: &'a str,
    name: &'a Text,
    does: Does,
    #[serde(flatten)]
    at: At<'a>,
    #[serde(flatten)]
    roll: Roll<'a>,
}

#[derive(Serialize)]
#[serde(rename_all = "kebab-case")]
enum At<'a> {
    Target(&'a str),
    Area(usize),
}

#[derive(Serialize)]
#[serde(untagged)]
enum Roll<'a> {
    Harm { blows: Vec<Attack<'a>> },
    Other { dice: u8, needs: u8 },
}

/// A modifier, with its ability by key and by name.
#[derive(Serialize)]
struct Cause<'a> {
    reason: Reason,
    value: i8,
    #[serde(skip_serializing_if = "Option::is_none")]
    ability: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<&'a Text>,
    #[serde(skip_serializing_if = "Option::is_none")]
    dice: Option<i8>,
}

#[derive(Serialize)]
struct Run<'a> {
    figure: &'a str,
    edge: Edge,
    #[serde(flatten)]
    end: End<'a>,
}

#[derive(Serialize)]
#[serde(tag = "outcome", rename_all = "kebab-case")]
enum End<'a> {
    Leaves,
    Runs {
        to: [f64; 2],
    },
    Joins {
        unit: &'a str,
        place: Option<Place>,
        #[serde(skip_serializing_if = "Option::is_none")]
        to: Option<[f64; 2]>,
    },
}

impl Case {
    pub(super) fn json(&self) -> impl Serialize {
        let ids = |figures: &[FigureId]| figures.iter().map(|&it| self.id(it)).collect::<Vec<_>>();
        let found = &self.judgement;
        Answer {
            abandoned: ids(&found.abandoned),
            commanded: found.commanded.iter().map(|(it, by)| (self.id(*it), ids(by))).collect(),
            strikes: found.strikes.iter().map(|it| self.attack(it)).collect(),
            shots: found.shots.iter().map(|it| self.attack(it)).collect(),
            deeds: found.deeds.iter().filter_map(|&it| self.deed(it)).collect(),
            flights: found.flights.iter().map(|it| self.run(it)).collect(),
        }
    }

    fn deed(&self, attempt: Attempt) -> Option<OpenDeed<'_>> {
        let table = &self.judgement.table;
        let ((ability, entry), deed) =
            (table.lore().ability(attempt.ability)?, attempt.deed(table)?);
        let blows: Vec<_> = attempt.blows(table).iter().map(|it| self.attack(it)).collect();
        Some(OpenDeed {
            figure: self.id(attempt.figure),
            ability,
            name: &entry.name,
            does: deed.does,
            at: match attempt.target {
                Target::Figure(it) => At::Target(self.id(it)),
                Target::Area(it) => At::Area(it.index()),
            },
            roll: match deed.does {
                Does::Harm => Roll::Harm { blows },
                _ => Roll::Other { dice: deed.dice, needs: deed.needs },
            },
        })
    }

    fn attack(&self, blow: &Blow) -> Attack<'_> {
        let of_arc =
            blow.modifiers.iter().filter(|it| matches!(it.reason, Reason::Flank | Reason::Rear));
        Attack {
            striker: self.id(blow.striker),
            target: self.id(blow.target),
            arc: blow.arc,
            bonus: of_arc.map(|it| it.value).sum(),
            dice: blow.dice,
            defence: blow.defence,
            modifiers: blow.modifiers.iter().map(|it| self.cause(it)).collect(),
            needs: blow.needs(),
        }
    }

    fn cause(&self, &Modifier { reason, value, dice, ability }: &Modifier) -> Cause<'_> {
        let found = ability.and_then(|it| self.battle.lore().ability(it));
        let (ability, name) = found.map(|(key, it)| (key.as_str(), &it.name)).unzip();
        Cause { reason, value, ability, name, dice: (dice != 0).then_some(dice) }
    }

    fn run(&self, flight: &Flight) -> Run<'_> {
        // Finer than the rules' tolerance, and without the noise of binary fractions.
        let to = flight.to.at().to_array().map(|it| (it * 1e6).round() / 1e6);
        let end = match flight.end {
            FlightEnd::Leaves => End::Leaves,
            FlightEnd::Runs => End::Runs { to },
            FlightEnd::Joins { unit, place, .. } => End::Joins {
                unit: &self.file.unit_ids[unit.index()],
                place,
                to: place.is_none().then_some(to),
            },
        };
        Run { figure: self.id(flight.figure), edge: flight.edge, end }
    }
}
