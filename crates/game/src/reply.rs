//! What a game says to a request, and what it tells those who look at it.

use brick_files::{Record, own_differences};
use brick_rules::{Battle, Order, Side, UnitId};
use brick_text::Problem;

use crate::game::{Game, Proposal, Revision};
use crate::problem::refusal;
use crate::protocol::{Answer, Attendance, Notice, Request};
use crate::secret::Secret;
use crate::view::{self, Brief, Now, Options, Scene, Summary, Verdict};

/// What comes of a request.
pub enum Reply {
    /// Nothing changes.
    Answer(Answer),
    /// This is to be saved, then adopted, and only then told.
    Change(Box<Revision>),
    /// A rematch is asked for, which is the business of whoever keeps the games.
    Rematch,
    /// Likewise, one is declined.
    Decline,
}

impl Game {
    /// Answers someone who gives orders for `seats`. It changes nothing.
    pub fn reply(&self, seats: &[Side], request: Request) -> Result<Reply, Problem> {
        let at = |version| self.may_change(seats, version).and_then(|()| self.unpaused());
        let change = |revision: Revision| Ok(Reply::Change(revision.into()));
        Ok(Reply::Answer(match request {
            Request::Order { version, order, auto_end } => {
                return change(at(version)?.after_giving(seats, order, auto_end == Some(true))?);
            }
            Request::Undo { version } => return change(at(version)?.after_undo(seats)?),
            Request::Hurry { version } => return change(at(version)?.after_hurrying(seats)?),
            Request::Resign { version } => {
                self.may_change(seats, version)?;
                return change(self.after_resigning(seats)?);
            }
            Request::Act { version, act, dice, auto_end } => {
                let rehearsal = at(version)?.rehearse(seats, act, &dice, auto_end == Some(true))?;
                if rehearsal.wanted.len() <= dice.len() {
                    return change(rehearsal.into_revision(dice.len())?);
                }
                Answer::Wanted(rehearsal.wanted)
            }
            Request::Rematch => return Ok(Reply::Rematch),
            Request::Decline => return Ok(Reply::Decline),
            Request::Ping => Answer::Done(self.version),
            Request::Offers { unit } => Answer::Offers(offers(&self.battle, unit)),
            Request::Options { unit } => Answer::Options(Options::of(self, unit)?.into()),
            Request::Point(pointing) => Answer::Verdict(pointing.verdict(self)?.into()),
            Request::Suppose { order } => Answer::Verdict(Verdict::on(self, order).into()),
            Request::Threats { steps } => {
                let earlier = steps.map(|steps| self.as_it_was(steps)).transpose()?;
                Answer::Threats(view::threats(earlier.as_ref().unwrap_or(&self.battle)))
            }
            Request::Fighters { unit, steps } => {
                let earlier = steps.map(|steps| self.as_it_was(steps)).transpose()?;
                Answer::Fighters(view::fighters(earlier.as_ref().unwrap_or(&self.battle), unit))
            }
            Request::Differences => {
                let Record { setup, names, .. } = &self.record;
                let profiles = setup.profiles.iter().zip(&names.profiles);
                Answer::Differences(own_differences(&setup.rules, &setup.lore, profiles))
            }
            Request::Summary => Answer::Summary(Summary::of(self)),
        }))
    }

    fn may_change(&self, seats: &[Side], version: u32) -> Result<(), Problem> {
        if seats.is_empty() {
            return Err(refusal("only-watching"));
        }
        if self.seating.waiting {
            return Err(refusal("waiting-for-guest"));
        }
        if version != self.version { Err(refusal("stale")) } else { Ok(()) }
    }

    fn unpaused(&self) -> Result<&Self, Problem> {
        if self.clocks.is_some_and(|it| it.paused) {
            Err(refusal("clocks-paused"))
        } else {
            Ok(self)
        }
    }

    /// The whole battle so far, with what only this viewer may know.
    pub fn welcome(
        &self,
        seats: &[Side],
        (invitation, proposal): (Option<Secret>, Option<&Proposal>),
        attendance: Attendance,
    ) -> Notice {
        Notice::Welcome {
            brief: Box::new(Brief::of(self, seats).confiding(invitation, proposal)),
            scene: Scene::of(&self.start),
            beats: view::beats(self.start.clone(), &self.record, 0),
            now: Now::of(self),
            attendance: Box::new(attendance),
        }
    }

    /// What has happened since `before`, when the record had only its first `kept` steps.
    pub fn update(&self, before: Battle, kept: usize) -> Notice {
        Notice::Update { kept, beats: view::beats(before, &self.record, kept), now: Now::of(self) }
    }
}

fn offers(battle: &Battle, unit: Option<UnitId>) -> Vec<Order> {
    let units = battle.ready_units().filter(|&ready| unit.is_none_or(|unit| unit == ready));
    units.flat_map(|unit| battle.offers(unit).all()).collect()
}
