//! H8: one figure's attack on another, with the reason for every modifier.

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::chapter::face_towards;
use crate::{Aim, Arc, Battle, FigureId, Refusal, Rule, Stand, UnitId};

/// Melee or missile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum BlowKind {
    /// R6.
    Strike,
    /// H9.
    Shot,
}

/// Why something is added to a die.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, strum::VariantArray)]
#[serde(rename_all = "kebab-case")]
pub enum Reason {
    /// His profile's attack.
    Weapon,
    /// From a flank.
    Flank,
    /// From the rear.
    Rear,
    /// His leader's modifier.
    Command,
    /// The defence modifier of the target's leader.
    EnemyCommand,
    /// From the ground at a wall.
    FromBelow,
    /// A shot down from a wall.
    Height,
    /// A shot into cover.
    Cover,
}

impl Reason {
    /// The rule that gives it.
    pub const fn rule(self) -> Rule {
        match self {
            Self::Weapon => Rule::H8,
            Self::Flank => Rule::A10,
            Self::Rear => Rule::A11,
            Self::Command | Self::EnemyCommand => Rule::A3,
            Self::FromBelow => Rule::H11,
            Self::Height | Self::Cover => Rule::H9,
        }
    }
}

/// Something added to a die.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Modifier {
    /// Why.
    pub reason: Reason,
    /// How much; never zero.
    pub value: i8,
}

/// One figure's attack on another, ready to roll.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Blow {
    /// Who strikes or shoots.
    pub striker: FigureId,
    /// At whom.
    pub target: FigureId,
    /// Which of the two.
    pub kind: BlowKind,
    /// The target's arc that it comes from.
    pub arc: Arc,
    /// Whether the striker is in the second rank (A5).
    pub second_rank: bool,
    /// How many dice he rolls. Each that hits is a wound.
    pub dice: u8,
    /// What is added to each.
    #[ts(as = "Vec<Modifier>")]
    pub modifiers: ArrayVec<Modifier, 6>,
    /// What the total must reach.
    pub defence: i8,
}

impl Blow {
    /// By how much a die beats the defence; negative when it falls short.
    pub fn margin(&self, die: u8) -> i32 {
        let bonus: i32 = self.modifiers.iter().map(|it| i32::from(it.value)).sum();
        i32::from(die) + bonus - i32::from(self.defence)
    }

    /// The lowest face that hits. A natural 1 always misses and a natural 6 always hits.
    pub fn needs(&self) -> u8 {
        (-self.margin(0)).clamp(2, 6) as u8
    }

    /// The chance that one die hits.
    pub fn chance(&self) -> f64 {
        f64::from(7 - self.needs()) / 6.0
    }
}

impl Battle {
    /// Every strike and shot open to a unit's steady members, whoever's turn it is.
    pub fn blows(&self, unit: UnitId) -> Vec<Blow> {
        let mut blows = Vec::new();
        self.each_blow(unit, |_| true, |blow| blows.push(blow));
        blows
    }

    /// Hands over those of [`Self::blows`] that are at some of the stands, a striker at a time.
    pub fn each_blow(&self, unit: UnitId, at: impl Fn(&Stand) -> bool, mut take: impl FnMut(Blow)) {
        let enemies = self.stands_of(self.unit(unit).side.enemy());
        for &striker in &self.unit(unit).steady {
            let (from, profile) = (self.figure(striker).spot.at(), self.profile(striker));
            let shot = profile
                .shot
                .filter(|_| self.stand_of(striker).is_some_and(|it| !self.is_engaged(&it)));
            let farthest = shot.map_or(profile.reach, |it| it.range.max(profile.reach));
            for enemy in enemies.iter().filter(|it| it.may_be_near(from, farthest) && at(it)) {
                let Some(own) = self.stand_of(striker) else { break };
                let Ok(kind) = self.kind_of_blow(striker, &own, enemy) else { continue };
                let targets = self.exposed(enemy.id, face_towards(enemy.spot.pose, own.spot.at()));
                let Some(&target) = targets.first() else { continue };
                // Those on one stand differ in nothing but their defence.
                let blow = self.measure_blow(Aim { striker, target }, kind, &own, enemy);
                for target in targets {
                    take(Blow { target, defence: self.profile(target).defence, ..blow.clone() });
                }
            }
        }
    }

    /// One figure's attack on another, or why he cannot make it, whoever's turn it is.
    pub fn blow(&self, aim: Aim) -> Result<Blow, Refusal> {
        let Aim { striker, target } = aim;
        self.unit_of_steady(striker)?;
        if self.figure_ids().all(|known| known != target) {
            return Err(Refusal::UnknownPiece);
        }
        let stand = |figure| self.stand_of(figure).ok_or(Refusal::NotOnTable { figure });
        let (own, enemy) = (stand(striker)?, stand(target)?);
        if own.side == enemy.side {
            return Err(Refusal::NotAnEnemy { figure: target });
        }
        let kind = self.kind_of_blow(striker, &own, &enemy)?;
        let face = face_towards(enemy.spot.pose, own.spot.at());
        if !self.exposed(enemy.id, face).contains(&target) {
            return Err(Refusal::WrongRank { figure: target, arc: face.into() });
        }
        Ok(self.measure_blow(aim, kind, &own, &enemy))
    }

    /// He strikes what he can reach, and shoots what he cannot.
    #[inline]
    fn kind_of_blow(
        &self,
        figure: FigureId,
        own: &Stand,
        enemy: &Stand,
    ) -> Result<BlowKind, Refusal> {
        match (self.may_strike(figure, own, enemy), self.profile(figure).shot) {
            (Err(Refusal::OutOfReach { distance, .. }), Some(shot)) => {
                self.may_shoot(figure, shot, distance, own, enemy).map(|()| BlowKind::Shot)
            }
            (melee, _) => melee.map(|()| BlowKind::Strike),
        }
    }

    fn measure_blow(&self, aim: Aim, kind: BlowKind, own: &Stand, enemy: &Stand) -> Blow {
        let Aim { striker, target } = aim;
        let (profile, rules) = (self.profile(striker), self.rules());
        let arc = Arc::holding(enemy.spot.pose, own.spot.at());
        let mut modifiers = ArrayVec::new();
        let mut add =
            |reason, value| modifiers.extend((value != 0).then_some(Modifier { reason, value }));
        let melee = kind == BlowKind::Strike;
        add(Reason::Weapon, profile.shot.filter(|_| !melee).map_or(profile.attack, |it| it.attack));
        // R8: the arc counts in melee alone, unless the ruleset says otherwise.
        if melee || rules.rulings.arc_bonus_for_shots {
            add(if arc == Arc::Rear { Reason::Rear } else { Reason::Flank }, arc.bonus(rules));
        }
        let command = self.command_on(own);
        add(Reason::Command, if melee { command.attack } else { command.shooting });
        add(Reason::EnemyCommand, -self.command_on(enemy).defence);
        let levels = (own.spot.wall.is_some(), enemy.spot.wall.is_some());
        if melee && levels == (false, true) {
            add(Reason::FromBelow, rules.climbing.from_below);
        }
        if !melee && levels == (true, false) {
            add(Reason::Height, rules.shooting.height);
        }
        if !melee && self.has_cover(striker, own, enemy) {
            add(Reason::Cover, rules.shooting.cover);
        }
        Blow {
            striker,
            target,
            kind,
            arc,
            second_rank: self.figure(striker).place.is_some_and(|place| !place.is_front()),
            dice: if melee { profile.dice } else { 1 },
            modifiers,
            defence: self.profile(target).defence,
        }
    }
}
