//! The only code that changes a battle. It does bookkeeping and calls no rule, so a record
//! replays the same after a rule is corrected.

use crate::{
    Battle, Correction, Event, FigureId, Flight, FlightEnd, Phase, Place, Side, Spot, StandId,
    Status, Token, Unit, UnitId,
};

impl Battle {
    pub(super) fn apply(&mut self, event: &Event) {
        let progress = &mut self.progress;
        match *event {
            Event::RoundBegan { round, first, .. } => {
                (progress.phase, progress.round, progress.turn) = (Phase::Play, round, first);
                progress.first = first;
                self.units.iter_mut().for_each(|unit| unit.activated = false);
                self.tokens
                    .retain(|it| !matches!(*it, Token::Spell { until, .. } if until < round));
            }
            Event::Turn { side } => progress.turn = side,
            Event::Acted(activation) => {
                progress.activation = Some(activation);
                progress.aims.clear();
            }
            Event::Finished { unit } => {
                progress.activation = None;
                self.units[unit.index()].activated = true;
            }
            Event::Aimed { ref aims } => progress.aims.clone_from(aims),
            Event::Wounded { figure, left, .. }
            | Event::PartingBlow { figure, left, .. }
            | Event::Healed { figure, left, .. } => self.figures[figure.index()].wounds = left,
            Event::Scored { side, points, .. } => {
                let score = &mut progress.score[side.index()];
                *score = score.saturating_add(points.into());
            }
            Event::Ended(outcome) => {
                (progress.phase, progress.activation) = (Phase::Over(outcome), None);
                progress.aims.clear();
            }
            Event::Rolled { .. } | Event::SkillUsed { .. } | Event::Failed { .. } => {}
            Event::Broke { .. } | Event::Prevailed { .. } => {}
            Event::Attempted { attempt, .. } => {
                if attempt.deed(self).is_some_and(|it| it.uses.is_some()) {
                    self.tokens
                        .push(Token::Spent { figure: attempt.figure, ability: attempt.ability });
                }
            }
            Event::Enchanted { unit, ability, until } => {
                let is_same = |it: &Token| matches!(*it, Token::Spell { unit: a, ability: b, until: end } if (a, b) == (unit, ability) && end <= until);
                self.tokens.retain(|it| !is_same(it));
                self.tokens.push(Token::Spell { unit, ability, until });
            }
            Event::Battered { area, left } => {
                self.tokens
                    .retain(|it| !matches!(*it, Token::Battered { area: it, .. } if it == area));
                self.tokens.push(Token::Battered { area, left });
            }
            Event::Opened { area, open } => {
                self.tokens.retain(|it| *it != Token::Open { area });
                self.tokens.extend(open.then_some(Token::Open { area }));
            }
            Event::Achieved { goal } => self.tokens.push(Token::Met { goal }),
            // The commonest events change a stand or two.
            Event::TrayMoved { unit, to, .. } | Event::GaveGround { unit, to, .. } => {
                self.move_tray(unit, to);
                let Unit { side, attached, .. } = *self.unit(unit);
                self.relist(side, StandId::Tray(unit));
                attached.inspect(|&leader| self.relist(side, StandId::Base(leader)));
            }
            Event::FigureMoved { figure, .. }
            | Event::Climbed { figure, .. }
            | Event::Thrown { figure, .. }
            | Event::Killed { figure }
            | Event::Abandoned { figure, .. } => {
                self.apply_to_table(event);
                self.relist_stands_of(figure);
            }
            _ => {
                self.apply_to_table(event);
                self.list_stands();
            }
        }
    }

    fn apply_to_table(&mut self, event: &Event) {
        match *event {
            Event::Deployed { unit, to } => {
                let is_late = self.phase() == Phase::Play;
                let arrived = &mut self.units[unit.index()];
                (arrived.deployed, arrived.activated) = (true, is_late);
                for figure in self.unit(unit).steady.clone() {
                    self.figures[figure.index()].status = Status::Steady;
                }
                self.move_tray(unit, to);
            }
            Event::FigureMoved { figure, to, .. }
            | Event::Climbed { figure, to }
            | Event::Thrown { figure, to, .. } => self.stand_apart(figure, to),
            Event::SteppedUp { figure, place } => self.put_in_box(figure, place),
            Event::Formed { unit, tray, places, leader, .. } => {
                self.form(unit, tray, places, leader)
            }
            Event::Killed { figure } => {
                self.set_status(figure, Status::Dead);
                self.figures[figure.index()].wounds = 0;
            }
            Event::Abandoned { figure, edge, .. } => {
                self.set_status(figure, Status::Fugitive);
                self.figures[figure.index()].spot.pose.facing = edge.facing();
            }
            Event::LastSurvivor { figure, was_fleeing } => {
                if was_fleeing {
                    self.set_status(figure, Status::Steady);
                }
                let unit = self.figure(figure).unit;
                self.units[unit.index()].alone = true;
            }
            Event::Ran(flight) => self.run(flight),
            Event::Corrected(correction) => self.put_right(correction),
            Event::Returned { figure, to, place, attached, points } => {
                let enemy = self.side_of(figure).enemy();
                let score = &mut self.progress.score[enemy.index()];
                *score = score.saturating_sub(points.into());
                let back = &mut self.figures[figure.index()];
                (back.spot, back.wounds) = (to, back.wounds.max(1));
                self.enrol(figure, place, attached);
            }
            _ => {}
        }
    }

    fn put_right(&mut self, correction: Correction) {
        match correction {
            Correction::Tray { unit, to } => self.move_tray(unit, self.field().spot(to)),
            Correction::Apart { figure, to } => self.stand_apart(figure, self.field().spot(to)),
            Correction::Boxed { figure, place } => self.put_in_box(figure, place),
            Correction::Wounds { figure, left } => self.figures[figure.index()].wounds = left,
            // The event that follows says where he stands.
            Correction::Back { .. } => {}
        }
    }

    /// Everyone in formation keeps his place or post, and takes the tray's facing (A7, A8).
    fn move_tray(&mut self, id: UnitId, to: Spot) {
        let unit = &mut self.units[id.index()];
        let Some(from) = unit.tray.replace(to) else { return };
        for figure in unit.formation() {
            let figure = &mut self.figures[figure.index()];
            let offset =
                figure.place.map_or_else(|| from.pose.local(figure.spot.at()), Place::offset);
            figure.spot = to.shifted(offset);
        }
    }

    /// Takes a figure out of formation. An empty tray goes off the table (R1).
    fn stand_apart(&mut self, id: FigureId, spot: Spot) {
        let figure = &mut self.figures[id.index()];
        let unit = &mut self.units[figure.unit.index()];
        figure.spot = spot;
        if let Some(place) = figure.place.take() {
            unit.places[place.index()] = None;
        }
        if unit.boxed().next().is_none() {
            unit.tray = None;
        }
        unit.attached = unit.attached.filter(|&leader| leader != id && unit.tray.is_some());
    }

    fn put_in_box(&mut self, id: FigureId, place: Place) {
        let figure = &mut self.figures[id.index()];
        let unit = &mut self.units[figure.unit.index()];
        let Some(tray) = unit.tray else { return };
        if let Some(left) = figure.place.replace(place) {
            unit.places[left.index()] = None;
        }
        unit.places[place.index()] = Some(id);
        unit.attached.take_if(|leader| *leader == id);
        (figure.home, figure.spot) = (Some(place), tray.shifted(place.offset()));
    }

    fn form(
        &mut self,
        unit: UnitId,
        tray: Spot,
        places: [Option<FigureId>; 4],
        leader: Option<(FigureId, Spot)>,
    ) {
        for figure in self.unit(unit).formation() {
            self.stand_apart(figure, self.figure(figure).spot);
        }
        self.units[unit.index()].tray = Some(tray);
        for (place, figure) in Place::ALL.into_iter().zip(places) {
            figure.inspect(|&figure| self.put_in_box(figure, place));
        }
        if let Some((figure, spot)) = leader {
            self.units[unit.index()].attached = Some(figure);
            let figure = &mut self.figures[figure.index()];
            (figure.spot, figure.home) = (spot, None);
        }
    }

    fn run(&mut self, Flight { figure, to, end, .. }: Flight) {
        self.figures[figure.index()].spot = to;
        match end {
            FlightEnd::Runs => {}
            FlightEnd::Leaves => self.set_status(figure, Status::Fled),
            FlightEnd::Joins { unit, place, attached } => {
                // Through the reserve, so that he leaves one unit's roll before joining another's.
                self.set_status(figure, Status::Reserve);
                let joiner = &mut self.figures[figure.index()];
                (joiner.unit, joiner.home) = (unit, None);
                self.enrol(figure, place, attached);
            }
        }
    }

    /// Makes a figure the last listed of his unit's steady members.
    fn enrol(&mut self, figure: FigureId, place: Option<Place>, attached: bool) {
        self.figures[figure.index()].listed = self.progress.next_listed;
        self.progress.next_listed += 1;
        self.set_status(figure, Status::Steady);
        place.inspect(|&place| self.put_in_box(figure, place));
        let unit = &mut self.units[self.figures[figure.index()].unit.index()];
        unit.alone = false;
        if attached {
            unit.attached = Some(figure);
        }
    }

    /// Changes a status and keeps the unit's roll in step.
    fn set_status(&mut self, id: FigureId, status: Status) {
        self.stand_apart(id, self.figure(id).spot);
        let figure = &mut self.figures[id.index()];
        let unit = &mut self.units[figure.unit.index()];
        unit.steady.retain(|member| *member != id);
        unit.fugitives -= u16::from(figure.status == Status::Fugitive);
        unit.fugitives += u16::from(status == Status::Fugitive);
        if status == Status::Steady {
            unit.steady.push(id);
        }
        figure.status = status;
    }

    pub(super) fn list_stands(&mut self) {
        let mut stands = std::mem::take(&mut self.stands);
        stands.clear();
        for side in Side::BOTH {
            // Once blue's turn comes, all that are listed are red's.
            self.red_stands = stands.len();
            stands.extend(self.units_of(side).filter_map(|it| self.stand(StandId::Tray(it))));
            let apart = self.figure_ids().zip(&self.figures).filter(|(_, it)| it.place.is_none());
            let bases = apart.filter(|(_, it)| self.unit(it.unit).side == side);
            stands.extend(bases.filter_map(|(id, _)| self.stand(StandId::Base(id))));
        }
        self.stands = stands;
    }

    fn relist_stands_of(&mut self, figure: FigureId) {
        let (unit, side) = (self.figure(figure).unit, self.side_of(figure));
        self.relist(side, StandId::Tray(unit));
        self.relist(side, StandId::Base(figure));
    }

    /// Brings one stand's entry up to date. A side's stands are in the order of their ids.
    fn relist(&mut self, side: Side, id: StandId) {
        let (first, red) = if side == Side::Red { (0, 1) } else { (self.red_stands, 0) };
        match (self.stands_of(side).binary_search_by_key(&id, |it| it.id), self.stand(id)) {
            (Ok(index), Some(stand)) => self.stands[first + index] = stand,
            (Ok(index), None) => {
                self.stands.remove(first + index);
                self.red_stands -= red;
            }
            (Err(index), Some(stand)) => {
                self.stands.insert(first + index, stand);
                self.red_stands += red;
            }
            (Err(_), None) => {}
        }
    }
}
