//! What a side has left, and in what order.

use brick_rules::{Battle, FigureId, Flight, FlightEnd, Side};

use super::band::{Band, awaited};
use super::{Sign, Signs};
use crate::aims::figure_worth;
use crate::matchup::weighed_favour;

pub(super) fn read(battle: &Battle, side: Side, bands: &[Band], signs: &mut Signs) {
    for band in bands {
        signs[Sign::Heads] += band.heads;
        signs[Sign::Might] += band.might;
        signs[Sign::Fresh] += band.might * f64::from(band.is_fresh);
        signs[Sign::High] += band.heads * f64::from(band.stand.spot.wall.is_some());
        signs[Sign::Favour] += weighed_favour(battle, band.stand, band.favour);
    }
    for stand in awaited(battle, side) {
        let band = Band::of_tray(battle, &stand);
        signs[Sign::Heads] += band.heads;
        signs[Sign::Might] += band.might;
    }
    for unit in battle.units_of(side).map(|it| battle.unit(it)) {
        let is_several = unit.steady.len() > 1;
        signs[Sign::Units] += f64::from(!unit.steady.is_empty());
        signs[Sign::Trayless] += f64::from(is_several && unit.tray.is_none());
        for &figure in &unit.steady {
            let (profile, wounds) = (battle.profile(figure), battle.figure(figure).wounds);
            signs[Sign::Frail] += f64::from(battle.bounty(figure)) / f64::from(wounds.max(1));
            signs[Sign::Led] += f64::from(profile.command.is_some()) * unit.steady.len() as f64;
            if is_several && !unit.is_in_formation(figure) {
                signs[if profile.skirmisher { Sign::Scouts } else { Sign::Stragglers }] += 1.0;
            }
        }
    }
    for figure in battle.fugitives().filter(|&it| battle.side_of(it) == side) {
        signs[Sign::Fleeing] += f64::from(battle.bounty(figure));
        match Flight::of(battle, figure).end {
            FlightEnd::Joins { .. } => signs[Sign::Caught] += figure_worth(battle, figure),
            _ if is_catchable(battle, figure, bands) => {
                signs[Sign::Catchable] += figure_worth(battle, figure);
            }
            _ => {}
        }
    }
}

fn is_catchable(battle: &Battle, figure: FigureId, bands: &[Band]) -> bool {
    let spot = battle.figure(figure).spot;
    let midway = spot.at() + spot.pose.facing.forward() * battle.profile(figure).speed / 2.0;
    bands.iter().filter(|band| band.is_fresh && !band.is_engaged).any(|band| {
        band.stand.spot.at().distance(midway) < 1.5 * band.speed + band.stand.half()
            && battle.has_room(band.stand.unit, figure)
    })
}
