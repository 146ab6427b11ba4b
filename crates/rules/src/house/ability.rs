//! H17: who has an ability, and whether it holds.

use crate::battle::Sourced;
use crate::geometry::tolerance::within;
use crate::{
    Ability, AbilityId, Battle, BlowKind, Covers, Effect, FacingArc, FigureId, Inches, Rank, Shot,
    StandId, Status, Token,
};

/// What the conditions of an ability may ask about a blow.
#[derive(Clone, Copy)]
pub(crate) struct Exchange {
    pub foe: FigureId,
    pub arc: FacingArc,
    pub kind: BlowKind,
    pub charged: bool,
}

/// One figure, with all that abilities do to him where he now stands.
#[derive(Clone, Copy)]
pub struct Fighter<'a> {
    pub(super) battle: &'a Battle,
    pub(super) id: FigureId,
}

impl<'a> Fighter<'a> {
    /// A figure of a battle.
    #[inline]
    pub const fn of(battle: &'a Battle, id: FigureId) -> Self {
        Self { battle, id }
    }

    /// Each ability that any source gives him, whether or not its conditions hold.
    pub fn abilities(self) -> impl Iterator<Item = (AbilityId, &'a Ability)> {
        let all = (0..).map(AbilityId).zip(&self.battle.index().abilities);
        all.filter(move |it| self.has(it.0)).map(|(id, it)| (id, &it.ability))
    }

    /// Whether he has any ability that changes a blow, whether or not its conditions hold.
    #[inline]
    pub fn has_abilities_in_blows(self) -> bool {
        self.battle.index().in_blows.iter().any(|&it| self.has(it))
    }

    /// How far one move takes him, before his leader's modifier.
    #[inline]
    pub fn speed(self) -> Inches {
        self.raised(self.battle.profile(self.id).speed, Effect::Speed)
    }

    /// How far he strikes.
    #[inline]
    pub fn reach(self) -> Inches {
        self.raised(self.battle.profile(self.id).reach, Effect::Reach)
    }

    /// His missile weapon, with its range as it is now.
    #[inline]
    pub fn shot(self) -> Option<Shot> {
        let shot = self.battle.profile(self.id).shot?;
        Some(Shot { range: self.raised(shot.range, Effect::Range), ..shot })
    }

    /// The first ability that now gives him an effect which depends on no blow.
    #[inline]
    pub fn given(self, effect: Effect) -> Option<AbilityId> {
        self.given_in(effect, None)
    }

    #[inline]
    pub(crate) fn given_in(self, effect: Effect, blow: Option<Exchange>) -> Option<AbilityId> {
        self.battle.index().giving(effect).iter().copied().find(|&it| self.counts(it, blow))
    }

    #[inline]
    fn raised(self, own: Inches, effect: Effect) -> Inches {
        if self.battle.index().giving(effect).is_empty() { own } else { self.added(own, effect) }
    }

    fn added(self, own: Inches, effect: Effect) -> Inches {
        let index = self.battle.index();
        let counted = index.giving(effect).iter().filter(|&&it| self.counts(it, None));
        counted.fold(own, |sum, &it| sum + index.ability(it).gives.amount(effect)).max(0.0)
    }

    /// Whether he has an ability and it holds. Asking by ability makes each count once.
    #[inline]
    pub(crate) fn counts(self, id: AbilityId, blow: Option<Exchange>) -> bool {
        self.has(id) && self.meets(&self.battle.index().abilities[id.index()], blow)
    }

    #[inline]
    pub(crate) fn has(self, ability: AbilityId) -> bool {
        let sourced = &self.battle.index().abilities[ability.index()];
        if sourced.is_lent || !self.battle.tokens().is_empty() {
            return self.has_from_any_source(ability);
        }
        sourced.is_owned[self.id.index()]
    }

    /// A fugitive keeps his own abilities and the terrain's, and gets none from others.
    fn has_from_any_source(self, ability: AbilityId) -> bool {
        let Self { battle, id } = self;
        let (sourced, figure) = (&battle.index().abilities[ability.index()], battle.figure(id));
        let is_cast = |it: &Token| matches!(*it, Token::Spell { unit, ability: cast, .. } if (unit, cast) == (figure.unit, ability));
        if let Some(covers) = sourced.ability.covers {
            return figure.status == Status::Steady && self.is_covered(sourced, covers);
        }
        let from_others = || {
            (sourced.is_skill && battle.has_skill(figure.unit, ability))
                || battle.tokens().iter().any(is_cast)
        };
        (figure.status != Status::Fugitive && from_others())
            || sourced.is_owned[id.index()]
            || self.is_in(&sourced.areas)
    }

    fn is_covered(self, sourced: &Sourced, covers: Covers) -> bool {
        let Self { battle, id } = self;
        let (at, side) = (battle.figure(id).spot.at(), battle.side_of(id));
        let range = sourced.ability.within.unwrap_or(0.0);
        sourced.owners.iter().any(|&owner| {
            owner != id
                && battle.figure(owner).status == Status::Steady
                && (battle.side_of(owner) == side) == (covers == Covers::Friends)
                && within(battle.figure(owner).spot.at().distance(at), range)
        })
    }

    fn is_in(self, areas: &[crate::AreaId]) -> bool {
        let figure = self.battle.figure(self.id);
        areas.iter().any(|&it| figure.is_on_table() && self.battle.is_under(it, figure.spot))
    }

    fn meets(self, sourced: &Sourced, blow: Option<Exchange>) -> bool {
        let Self { battle, id } = self;
        let (when, figure, profile) =
            (&sourced.ability.when, battle.figure(id), battle.profile(id));
        let rank = match figure.place {
            Some(place) if place.is_front() => Rank::Front,
            Some(_) => Rank::Rear,
            None => Rank::None,
        };
        let charged = || blow.map_or_else(|| battle.has_charged(figure.unit), |it| it.charged);
        (when.arc.is_empty() || blow.is_some_and(|it| when.arc.contains(&it.arc)))
            && (when.blow.is_empty() || blow.is_some_and(|it| when.blow.contains(&it.kind)))
            && (when.foe.is_empty()
                || blow.is_some_and(|it| battle.profile(it.foe).has_any(&when.foe)))
            && (when.is.is_empty() || profile.has_any(&when.is))
            && (when.rank.is_empty() || when.rank.contains(&rank))
            && (when.on.is_empty() || self.is_in(&sourced.on))
            && when.wounded.is_none_or(|it| it == (figure.wounds < profile.wounds))
            && when.charged.is_none_or(|it| it == charged())
    }
}

impl Battle {
    /// Whether any of its abilities changes a blow's dice, numbers or reach.
    #[inline]
    pub fn has_abilities_in_blows(&self) -> bool {
        !self.index().in_blows.is_empty()
    }

    /// Whether any of its abilities has a deed.
    #[inline]
    pub fn has_deeds(&self) -> bool {
        !self.index().deeds.is_empty()
    }

    /// Whether a stand would pass over everything if it moved now.
    #[inline]
    pub fn flies(&self, stand: StandId) -> bool {
        !self.index().giving(Effect::Flies).is_empty()
            && self.given_to_all(self.moving_with(stand), Effect::Flies).is_some()
    }

    /// The ability by which all of some figures have an effect: the first one's.
    #[inline]
    pub(crate) fn given_to_all(
        &self,
        mut figures: impl Iterator<Item = FigureId>,
        effect: Effect,
    ) -> Option<AbilityId> {
        self.index().giving(effect).first()?;
        let first = Fighter::of(self, figures.next()?).given(effect)?;
        figures.all(|it| Fighter::of(self, it).given(effect).is_some()).then_some(first)
    }
}
