//! H8, H14, H17: all that is added to a blow, apart from the ground that it is struck on.

use super::ability::Exchange;
use crate::geometry::tolerance::within;
use crate::{
    AbilityId, Aim, Battle, Blow, BlowKind, CommandModifier, Effect, FacingArc, Fighter, Inches,
    Modifier, Profile, Reason,
};

/// What is known of a blow before its modifiers are.
#[derive(Clone, Copy)]
pub(super) struct Swing {
    pub aim: Aim,
    pub kind: BlowKind,
    pub arc: FacingArc,
    pub dice: u8,
    pub weapon: i8,
    /// The modifiers of the striker's leaders, and of the target's.
    pub commands: [CommandModifier; 2],
}

impl Swing {
    /// With the weapon of his profile.
    #[inline]
    pub(super) fn of(
        battle: &Battle,
        aim: Aim,
        kind: BlowKind,
        arc: FacingArc,
        commands: [CommandModifier; 2],
    ) -> Self {
        let profile = battle.profile(aim.striker);
        let shot = profile.shot.filter(|_| kind == BlowKind::Shot);
        let (dice, weapon) = shot.map_or((profile.dice, profile.attack), |it| (1, it.attack));
        Self { aim, kind, arc, dice, weapon, commands }
    }

    /// The blow by the chapter and the leaders alone.
    #[inline]
    pub(super) fn blow(self, battle: &Battle) -> Blow {
        let Self { aim: Aim { striker, target }, kind, arc, dice, weapon, commands } = self;
        let second_rank = battle.figure(striker).place.is_some_and(|place| !place.is_front());
        let (modifiers, defence) = (Default::default(), battle.profile(target).defence);
        let mut blow = Blow { striker, target, kind, arc, second_rank, dice, modifiers, defence };
        blow.add(Reason::Weapon, weapon);
        let from = if arc == FacingArc::Rear { Reason::Rear } else { Reason::Flank };
        blow.add(from, arc.bonus_to(kind, battle.rules()));
        match kind {
            BlowKind::Strike => blow.add(Reason::Command, commands[0].attack),
            BlowKind::Shot => blow.add(Reason::Command, commands[0].shooting),
            BlowKind::Deed => {}
        }
        blow.add(Reason::EnemyCommand, -commands[1].defence);
        blow
    }
}

impl Blow {
    /// The strike or shot that one figure would have at another from an arc, wherever they are,
    /// with all that leaders and abilities give them now. For looking ahead cheaply.
    #[inline]
    pub fn supposed(
        battle: &Battle,
        aim: Aim,
        kind: BlowKind,
        arc: FacingArc,
        charged: bool,
    ) -> Self {
        let commands = [aim.striker, aim.target].map(|it| battle.command_over(it));
        let mut blow = Swing::of(battle, aim, kind, arc, commands).blow(battle);
        blow.add_abilities(battle, charged, || 0.0);
        blow
    }

    #[inline]
    pub(super) fn add(&mut self, reason: Reason, value: i8) {
        if value != 0 {
            self.modifiers.push(Modifier { reason, value, dice: 0, ability: None });
        }
    }

    /// What the target's conditions see. It is never his activation, so he has not charged.
    pub(super) const fn as_taken(&self) -> Exchange {
        Exchange { foe: self.striker, arc: self.arc, kind: self.kind, charged: false }
    }

    /// Lists each ability that counts, also one without which the target would be too far.
    #[inline]
    pub(super) fn add_abilities(
        &mut self,
        battle: &Battle,
        charged: bool,
        distance: impl FnOnce() -> Inches,
    ) {
        let both = [self.striker, self.target].map(|it| Fighter::of(battle, it));
        if both.into_iter().any(Fighter::has_abilities_in_blows) {
            self.name_abilities(battle, charged, distance());
        }
    }

    fn name_abilities(&mut self, battle: &Battle, charged: bool, distance: Inches) {
        let [striker, target] = [self.striker, self.target].map(|it| Fighter::of(battle, it));
        let (profile, taken) = (battle.profile(self.striker), Some(self.as_taken()));
        let charged = charged && self.kind == BlowKind::Strike;
        let stopped = if charged { target.given_in(Effect::StopsCharge, taken) } else { None };
        let charged = charged && stopped.is_none();
        let dealt = Some(Exchange { foe: self.target, charged, ..self.as_taken() });
        let mut dice = i32::from(self.dice);
        for &id in &battle.index().in_blows {
            let gives = &battle.index().ability(id).gives;
            let (value, more, longer, own) = match (self.kind, profile.shot) {
                (BlowKind::Strike, _) => (gives.attack, gives.dice, gives.reach, profile.reach),
                (BlowKind::Shot, Some(shot)) => (gives.shooting, 0, gives.range, shot.range),
                _ => (0, 0, 0.0, 0.0),
            };
            let extends = longer > 0.0 && !within(distance, own);
            if ((value, more) != (0, 0) || extends) && striker.counts(id, dealt) {
                self.name(id, Reason::Ability, value, more);
                dice += i32::from(more);
            }
            let defends = gives.defence != 0 && target.counts(id, taken);
            if defends || stopped == Some(id) {
                self.name(id, Reason::EnemyAbility, -gives.defence, 0);
            }
        }
        self.dice = Profile::within_dice(dice);
    }

    fn name(&mut self, ability: AbilityId, reason: Reason, value: i8, dice: i8) {
        self.modifiers.push(Modifier { reason, value, dice, ability: Some(ability) });
    }
}
