//! H18: a deed is one figure's action: a spell, a healing, a shot at an area, or work on a gate.

use arrayvec::ArrayVec;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::modifiers::Swing;
use crate::battle::{CheckedOrder, Resolver, Work};
use crate::chapter::is_in_front;
use crate::geometry::tolerance::within;
use crate::{
    AbilityId, Aim, AreaId, Battle, Blow, BlowKind, Deed, Dice, Does, Event, FacingArc, Fighter,
    FigureId, Ground, Offers, Refusal, Stand, Token,
};

/// An order to do a deed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[schemars(inline)]
pub struct Attempt {
    /// Who does it.
    pub figure: FigureId,
    /// The ability that has the deed.
    pub ability: AbilityId,
    /// To whom or what.
    pub target: Target,
}

/// What a deed is done to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Target {
    /// A figure. A blessing or a curse falls on his whole unit.
    Figure(FigureId),
    /// Terrain that has wounds.
    Area(AreaId),
}

impl Deed {
    /// The chance that one die works, unless it is harm, whose blows have their own.
    pub fn chance(&self) -> f64 {
        f64::from(7 - self.needs) / 6.0
    }
}

impl<'a> Fighter<'a> {
    /// The deeds that he has now, whether or not he has uses left.
    pub fn deeds(self) -> impl Iterator<Item = (AbilityId, &'a Deed)> {
        let index = self.battle.index();
        let had = index.deeds.iter().filter(move |&&it| self.counts(it, None));
        had.filter_map(|&it| Some((it, index.ability(it).deed.as_ref()?)))
    }

    /// How often he may still do a deed; none if there is no limit.
    pub fn uses_left(self, ability: AbilityId) -> Option<u8> {
        let uses =
            self.battle.index().abilities.get(ability.index())?.ability.deed.as_ref()?.uses?;
        let spent = Token::Spent { figure: self.id, ability };
        let spent = self.battle.tokens().iter().filter(|&&it| it == spent).count();
        Some(usize::from(uses).saturating_sub(spent) as u8)
    }
}

impl Attempt {
    /// Each deed that a figure has, at every target, allowed or not.
    pub(crate) fn all_by(battle: &Battle, figure: FigureId) -> impl Iterator<Item = Self> {
        Fighter::of(battle, figure).deeds().flat_map(move |(ability, _)| {
            let areas = Ground::all(battle).map(|it| Target::Area(it.id));
            let targets = battle.figure_ids().map(Target::Figure).chain(areas);
            targets.map(move |target| Self { figure, ability, target })
        })
    }

    /// Its deed, if its ability is one of the battle's and has any.
    pub fn deed(self, battle: &Battle) -> Option<&Deed> {
        battle.index().abilities.get(self.ability.index())?.ability.deed.as_ref()
    }

    /// Whether he could do it from where he stands, whoever's turn it is.
    pub fn check(self, battle: &Battle) -> Result<&Deed, Refusal> {
        let Self { figure, ability, target } = self;
        battle.unit_of_steady(figure)?;
        let (deed, own) =
            (self.deed(battle).ok_or(Refusal::UnknownPiece)?, battle.known_stand(figure)?);
        if !Fighter::of(battle, figure).counts(ability, None) {
            return Err(Refusal::NoSuchDeed { figure, ability });
        }
        if Fighter::of(battle, figure).uses_left(ability) == Some(0) {
            return Err(Refusal::NoUsesLeft { figure, ability });
        }
        if !deed.in_melee && battle.is_engaged(&own) {
            return Err(Refusal::EngagedDoer { figure, ability });
        }
        match target {
            Target::Figure(it) => self.check_figure(battle, deed, &own, it)?,
            Target::Area(it) => self.check_area(battle, deed, it)?,
        }
        Ok(deed)
    }

    fn check_range(self, deed: &Deed, distance: f64) -> Result<(), Refusal> {
        let (figure, ability, distance) = (self.figure, self.ability, distance.max(0.0));
        if !within(distance, deed.range) {
            return Err(Refusal::DeedTooFar { figure, ability, distance, range: deed.range });
        }
        if !within(deed.least, distance) {
            return Err(Refusal::DeedTooNear { figure, ability, distance, least: deed.least });
        }
        Ok(())
    }

    fn check_figure(
        self,
        battle: &Battle,
        deed: &Deed,
        own: &Stand,
        target: FigureId,
    ) -> Result<(), Refusal> {
        let (other, profile) = (battle.known_stand(target)?, battle.profile(target));
        let is_friend = other.side == own.side;
        let suits = match deed.does {
            Does::Harm => !is_friend,
            Does::Heal => {
                is_friend && other.steady && battle.figure(target).wounds < profile.wounds
            }
            Does::Bless => is_friend && other.steady,
            Does::Curse => !is_friend && other.steady,
            Does::Break | Does::Open => false,
        };
        if !suits || !(deed.targets.is_empty() || profile.has_any(&deed.targets)) {
            return Err(Refusal::WrongTarget { ability: self.ability });
        }
        let (figure, from) = (self.figure, battle.figure(self.figure).spot.at());
        self.check_range(deed, other.shape().distance_to(from))?;
        match deed.does {
            Does::Harm if !is_in_front(own, &other) => {
                Err(Refusal::NotInFront { figure, stand: other.id })
            }
            _ if deed.indirect => Ok(()),
            Does::Harm => battle.check_line_of_fire(figure, own, &other),
            _ => battle.check_sight(figure, own, &other),
        }
    }

    fn check_area(self, battle: &Battle, deed: &Deed, area: AreaId) -> Result<(), Refusal> {
        let gate = Ground::of(battle, area).ok_or(Refusal::UnknownPiece)?;
        let is_idle = deed.does == Does::Break && gate.is_open;
        if !deed.does.is_to_terrain() || gate.wounds == 0 || is_idle {
            return Err(Refusal::WrongTarget { ability: self.ability });
        }
        let spot = battle.figure(self.figure).spot;
        self.check_range(deed, gate.shape.distance_to(spot.at()))?;
        let to = gate.shape.nearest_point(spot.at());
        if !deed.indirect && battle.wall_between(spot.at(), to, [spot.wall; 2]) {
            return Err(Refusal::WallBetween { figure: self.figure });
        }
        let is_in = |it: &&Stand| it.spot.wall.is_none() && it.shape().overlaps(&gate.shape);
        match battle.stands().iter().find(is_in).filter(|_| gate.is_open) {
            Some(it) => Err(Refusal::InTheGateway { stand: it.id, area }),
            None => Ok(()),
        }
    }

    /// The blows of an accepted deed that harms: at its target, and then at all others within its
    /// radius but the doer.
    pub fn blows(self, battle: &Battle) -> Vec<Blow> {
        let deed = self.deed(battle).filter(|it| it.does == Does::Harm);
        let (Some(deed), Target::Figure(first)) = (deed, self.target) else { return Vec::new() };
        let at = |it| battle.figure(it).spot.at();
        let is_near = |&it: &FigureId| {
            ![first, self.figure].contains(&it) && within(at(it).distance(at(first)), deed.radius)
        };
        let blow = |target| {
            let (own, other) = (battle.stand_of(self.figure)?, battle.stand_of(target)?);
            let mut blow = Swing {
                aim: Aim { striker: self.figure, target },
                kind: BlowKind::Deed,
                arc: FacingArc::holding(other.spot.pose, own.spot.at()),
                dice: deed.dice,
                weapon: deed.attack,
                commands: [battle.command_on(&own), battle.command_on(&other)],
            }
            .blow(battle);
            blow.add_abilities(battle, false, || 0.0);
            Some(blow)
        };
        [first].into_iter().chain(battle.figure_ids().filter(is_near)).filter_map(blow).collect()
    }
}

impl Battle {
    pub(crate) fn plan_deed(&self, attempt: Attempt) -> Result<CheckedOrder, Refusal> {
        let unit = self.unit_of_steady(attempt.figure)?;
        let mut activation = self.spend_action(unit)?;
        if attempt.check(self)?.does.is_attack() {
            if activation.attacked {
                return Err(Refusal::AlreadyAttacked { unit });
            }
            activation.attacked = true;
        }
        Ok(CheckedOrder::new(Work::Deed(attempt), activation))
    }
}

impl Offers<'_> {
    /// Every deed that the unit may do now, at every target.
    pub fn deeds(self) -> Vec<Attempt> {
        let Self { battle, unit } = self;
        let mut all = Vec::new();
        if battle.index().deeds.is_empty() || battle.spend_action(unit).is_err() {
            return all;
        }
        for &figure in &battle.unit(unit).steady {
            all.extend(Attempt::all_by(battle, figure).filter(|&it| battle.plan_deed(it).is_ok()));
        }
        all
    }
}

impl Resolver<'_> {
    pub(crate) fn perform(&mut self, attempt: Attempt, source: &mut dyn Dice) {
        let Some(deed) = attempt.deed(self).cloned() else { return };
        let is_rolled = deed.does != Does::Harm && deed.needs > 1;
        let dice: ArrayVec<u8, _> =
            (0..deed.dice).filter(|_| is_rolled).map(|_| source.roll()).collect();
        let hits = deed.dice - dice.iter().filter(|&&die| die < deed.needs).count() as u8;
        let blows = attempt.blows(self);
        self.emit(Event::Attempted { attempt, dice });
        match (deed.does, attempt.target) {
            (Does::Harm, _) => self.attack(&blows, deed.throws, source),
            _ if hits == 0 => {}
            (Does::Heal, Target::Figure(figure)) => {
                let now = self.figure(figure).wounds;
                let wounds = hits.min(self.profile(figure).wounds - now);
                self.emit(Event::Healed { figure, wounds, left: now + wounds });
            }
            (_, Target::Figure(figure)) => {
                let granted = deed.grants.and_then(|key| self.lore().id_of(&key));
                let (unit, until) = (self.figure(figure).unit, self.round() + deed.rounds - 1);
                granted.inspect(|&ability| self.emit(Event::Enchanted { unit, ability, until }));
            }
            (does, Target::Area(area)) => {
                let Some(Ground { wounds, is_open, .. }) = Ground::of(self, area) else { return };
                self.emit(match does {
                    Does::Open => Event::Opened { area, open: !is_open },
                    _ => Event::Battered { area, left: wounds.saturating_sub(hits) },
                });
            }
        }
    }
}
