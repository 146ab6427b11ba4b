//! H7: forming the box anew, and stepping up into the first rank.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::battle::{CheckedOrder, Work};
use crate::chapter::face_towards;
use crate::geometry::tolerance::within;
use crate::{
    Battle, Event, Face, Facing, FigureId, Members, Offers, Place, Point, Pose, Post, Refusal,
    Shape, Spot, Stand, StandId, UnitId,
};

/// An order to rearrange the box, call members back, change the leader's post and turn.
/// A lost tray is set down under the unit's anchor.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[schemars(inline)]
pub struct Reform {
    /// Who reforms.
    pub unit: UnitId,
    /// The tray's new facing.
    pub facing: Facing,
    /// Who takes each of [`Place::ALL`].
    pub places: [Option<FigureId>; 4],
    /// A leader outside the box.
    pub leader: Option<Posting>,
}

/// A leader and his post.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
pub struct Posting {
    /// Who.
    pub figure: FigureId,
    /// Where.
    pub post: Post,
}

impl Reform {
    fn named(&self) -> impl Iterator<Item = FigureId> + Clone + use<> {
        self.places.into_iter().flatten().chain(self.leader.map(|leader| leader.figure))
    }
}

impl Battle {
    pub(crate) fn plan_step_up(&self, figure: FigureId) -> Result<CheckedOrder, Refusal> {
        let unit = self.unit_of_steady(figure)?;
        let activation = self.activation_for(unit)?;
        let ahead: &[Place] = match self.figure(figure).place {
            Some(Place::RearLeft) => &[Place::FrontLeft, Place::FrontRight],
            Some(Place::RearRight) => &[Place::FrontRight, Place::FrontLeft],
            _ => &[],
        };
        let empty = ahead.iter().find(|place| self.unit(unit).places[place.index()].is_none());
        let place = *empty.ok_or(Refusal::NoPlaceAhead { figure })?;
        Ok(CheckedOrder::new(Work::Certain(Event::SteppedUp { figure, place }), activation))
    }

    pub(crate) fn plan_reform(&self, reform: &Reform) -> Result<CheckedOrder, Refusal> {
        let unit = reform.unit;
        let activation = self.spend_action(unit)?;
        self.check_ranks(reform)?;
        let anchor = self.anchor(unit).ok_or(Refusal::NobodySteady { unit })?;
        reform.named().try_for_each(|figure| self.check_recall(figure, &anchor))?;
        if reform.facing != anchor.spot.pose.facing && self.is_engaged(&anchor) {
            return Err(Refusal::EngagedTurn { unit });
        }
        let centred = Spot { pose: Pose::new(anchor.spot.at(), reform.facing), ..anchor.spot };
        let under = |offset: Point| self.formed(reform, centred.shifted(-offset), false);
        let event = match anchor.id {
            StandId::Tray(_) => under(Point::ZERO)?,
            StandId::Base(_) => Place::ALL
                .into_iter()
                .find_map(|place| under(place.offset()).ok())
                .map_or_else(|| under(Point::ZERO), Ok)?,
        };
        let activation = match event {
            Event::Formed { tray, leader, .. } => {
                let tray = Stand { id: StandId::Tray(unit), spot: tray, ..anchor };
                let post = leader.map(|(it, spot)| self.on_base(it, spot));
                // H5: a turn or a post that meets an enemy is a charge; a tray set down is not.
                let from = self.stand(tray.id).unwrap_or(tray);
                let called = leader.and_then(|(figure, _)| self.stand_of(figure));
                self.check_square((&from, &tray), called.zip(post))?;
                let withdraws = reform.named().any(|it| self.leaves_melee(it, &tray, post));
                if withdraws { activation.spent_breaking_off()? } else { activation }
            }
            _ => activation,
        };
        Ok(CheckedOrder::new(Work::Certain(event), activation))
    }

    /// H6: whether a leader who is near an enemy would be so no longer.
    fn leaves_melee(&self, figure: FigureId, tray: &Stand, post: Option<Stand>) -> bool {
        let is_near_enemy = |it: Stand| self.engaging(&it).next().is_some();
        self.profile(figure).is_leader()
            && self.stand_of(figure).is_some_and(is_near_enemy)
            && !is_near_enemy(post.filter(|it| it.id == StandId::Base(figure)).unwrap_or(*tray))
    }

    /// That the new ranks are a legal unit, and that nobody in formation is dropped from it.
    fn check_ranks(&self, reform: &Reform) -> Result<(), Refusal> {
        self.check_named(reform.unit, reform.places.into_iter().flatten())?;
        self.check_named(reform.unit, reform.named())?;
        reform.places.into_iter().flatten().try_for_each(|it| self.check_fits_tray(it))?;
        self.check_none_left_out(reform.unit, reform.named())?;
        if let Some(Posting { figure, post: Post { gap, .. } }) = reform.leader {
            let limit = self.rules().chapter.cohesion;
            if !self.profile(figure).is_leader() {
                return Err(Refusal::NotALeader { figure });
            }
            if gap < 0.0 || !within(gap, limit) {
                return Err(Refusal::LeaderTooFar { gap, limit });
            }
        }
        self.check_fifth(reform.unit, |it| reform.places.contains(&Some(it)))
    }

    fn check_recall(&self, figure: FigureId, to: &Stand) -> Result<(), Refusal> {
        let own = self.stand_of(figure).ok_or(Refusal::NotOnTable { figure })?;
        let (distance, limit) = (self.base(figure).gap(&to.shape()), self.rules().chapter.cohesion);
        if !within(distance, limit) {
            return Err(Refusal::TooFarToRecall { figure, distance, limit });
        }
        // A reform must name the attached leader, so nothing may bar him from it.
        let walled_off = self.unit(to.unit).attached != Some(figure)
            && self.is_cut_off(Spot { wall: to.spot.wall, ..own.spot }, to.spot.at());
        if own.spot.wall != to.spot.wall || walled_off {
            return Err(Refusal::OtherLevel { figure });
        }
        Ok(())
    }

    /// The event of a box formed at a spot, if the tray and the leader have room there.
    pub(super) fn formed(
        &self,
        reform: &Reform,
        tray: Spot,
        climbing: bool,
    ) -> Result<Event, Refusal> {
        let picked_up = |it: &Stand| match it.id {
            StandId::Tray(unit) => unit == reform.unit,
            StandId::Base(figure) => reform.named().any(|named| named == figure),
        };
        if self.room_for(&Shape::tray(tray.pose), picked_up)? != tray.wall {
            return Err(Refusal::MustClimb);
        }
        let offset = |it: Posting| it.post.offset(self.profile(it.figure).radius());
        let leader = reform.leader.map(|it| (it.figure, tray.shifted(offset(it))));
        if let Some(posting) = reform.leader {
            self.check_posting(posting.figure, tray, offset(posting), picked_up)?;
        }
        Ok(Event::Formed { unit: reform.unit, tray, places: reform.places, leader, climbing })
    }

    fn recallable_to(&self, anchor: &Stand) -> Members {
        let members = self.unit(anchor.unit).steady.iter().copied();
        members.filter(|&figure| self.check_recall(figure, anchor).is_ok()).collect()
    }

    /// Ways to gather a unit on a stand, the most familiar first: they differ in the leader's post.
    pub(super) fn gatherings(&self, on: &Stand) -> impl Iterator<Item = Reform> + use<> {
        let (unit, mut members) = (self.unit(on.unit), self.recallable_to(on));
        let stays_out = |&it: &FigureId| {
            let figure = self.figure(it);
            self.profile(it).is_leader()
                && figure.place.is_none()
                && (unit.steady.is_full() || figure.home.is_none())
        };
        let leader = unit.attached.or_else(|| members.iter().copied().find(stays_out));
        let leader = leader.filter(|_| members.len() > 1 || unit.steady.is_full());
        members.retain(|figure| Some(*figure) != leader && !self.profile(*figure).is_large());
        let held = self.post_of(on.unit).map(|(leader, offset)| Post {
            face: face_towards(Pose::default(), offset),
            gap: Shape::tray(Pose::default()).gap(&self.base_at(leader, offset)).max(0.0),
        });
        let beside =
            [Face::Right, Face::Left, Face::Rear, Face::Front].map(|face| Post { face, gap: 0.0 });
        let postings = held
            .into_iter()
            .chain(beside)
            .filter_map(move |post| Some(Posting { figure: leader?, post }));
        let (unit, facing, places) = (on.unit, on.spot.pose.facing, self.ranks_for(members));
        postings.map(Some).chain([None]).map(move |leader| Reform { unit, facing, places, leader })
    }

    /// Everyone back in his old place where it is free, and no gap left in the first rank.
    fn ranks_for(&self, mut members: Members) -> [Option<FigureId>; 4] {
        members.sort_by_key(|&figure| self.figure(figure).place.is_none());
        let mut places = [None; 4];
        members.retain(|&mut figure| {
            let home = self.figure(figure).home.filter(|home| places[home.index()].is_none());
            home.inspect(|home| places[home.index()] = Some(figure)).is_none()
        });
        for (place, figure) in places.iter_mut().filter(|place| place.is_none()).zip(members) {
            *place = Some(figure);
        }
        for (front, rear) in [(0, 2), (1, 3), (0, 3), (1, 2)] {
            if places[front].is_none() {
                places.swap(front, rear);
            }
        }
        places
    }
}

impl Offers<'_> {
    /// An accepted reform that calls back everyone it can and otherwise changes little.
    pub fn reform(self) -> Option<Reform> {
        let mut reforms = self.battle.gatherings(&self.battle.anchor(self.unit)?);
        reforms.find(|reform| self.battle.plan_reform(reform).is_ok())
    }

    /// The members that a reform may name: those in formation and those who can be called back.
    pub fn recallable(self) -> Members {
        self.battle.anchor(self.unit).map(|it| self.battle.recallable_to(&it)).unwrap_or_default()
    }
}
