//! H8, H9: the blows that the figures of one stand have at those of another.

use std::cell::OnceCell;

use super::modifiers::Swing;
use crate::chapter::{face_towards, is_in_front};
use crate::{
    Aim, Battle, Blow, BlowKind, CommandModifier, Face, Fighter, FigureId, Inches, Members, Reason,
    Refusal, Stand, TRAY_HALF, UnitId,
};

/// No place is this far from its tray's centre.
const OFF_CENTRE: Inches = 0.75 * TRAY_HALF;

/// What is the same for every blow from one stand at another.
pub(super) struct Meeting<'a> {
    pub battle: &'a Battle,
    pub own: &'a Stand,
    pub enemy: &'a Stand,
    /// The enemy's face that the blows come at.
    face: Face,
    commands: [CommandModifier; 2],
    /// Whether each is engaged, which only a shooter needs to know.
    engaged: [OnceCell<bool>; 2],
}

impl Blow {
    /// One figure's attack on another, or why he cannot make it, whoever's turn it is.
    pub fn of(battle: &Battle, aim: Aim) -> Result<Self, Refusal> {
        let Aim { striker, target } = aim;
        battle.unit_of_steady(striker)?;
        let (own, enemy) = (battle.known_stand(striker)?, battle.known_stand(target)?);
        if own.side == enemy.side {
            return Err(Refusal::NotAnEnemy { figure: target });
        }
        let meeting = Meeting::new(battle, &own, &enemy, OnceCell::new());
        let kind = meeting.kind_of_blow(striker)?;
        if !battle.exposed(enemy.id, meeting.face).contains(&target) {
            return Err(Refusal::WrongRank { figure: target, arc: meeting.face.into() });
        }
        let mut blow = meeting.on_the_ground(aim, kind);
        meeting.add_abilities(&mut blow);
        Ok(blow)
    }

    /// Every strike and shot open to a unit's steady members, whoever's turn it is. They are in
    /// the listed order of the strikers.
    pub fn open_to(battle: &Battle, unit: UnitId) -> Vec<Self> {
        let mut blows = Vec::new();
        Self::each_open_to(battle, unit, |_| true, |blow| blows.push(blow.clone()));
        blows
            .sort_by_key(|blow| battle.unit(unit).steady.iter().position(|&it| it == blow.striker));
        blows
    }

    /// Shows those of [`Self::open_to`] that are at some of the stands, a pair of stands at a time.
    pub fn each_open_to(
        battle: &Battle,
        unit: UnitId,
        at: impl Fn(&Stand) -> bool,
        mut show: impl FnMut(&Self),
    ) {
        let side = battle.unit(unit).side;
        for own in battle.steady_stands(unit) {
            let (mut reach, mut range, mut shooters) = (0.0, 0.0, Members::new());
            for figure in battle.figures_on(own.id).map(|it| Fighter::of(battle, it)) {
                reach = figure.reach().max(reach);
                if let Some(shot) = figure.shot() {
                    range = shot.range.max(range);
                    shooters.push(figure.id);
                }
            }
            let engaged = OnceCell::new();
            let shoots = range > reach && !engaged.get_or_init(|| battle.is_engaged(own));
            let (centre, farthest) = (own.spot.at(), if shoots { range } else { reach });
            for enemy in battle.stands_of(side.enemy()) {
                if enemy.may_be_near(centre, OFF_CENTRE + farthest)
                    && is_in_front(own, enemy)
                    && at(enemy)
                {
                    let meeting = Meeting::new(battle, own, enemy, engaged.clone());
                    if enemy.may_be_near(centre, OFF_CENTRE + reach) {
                        battle.figures_on(own.id).for_each(|it| meeting.each_blow(it, &mut show));
                    } else if !meeting.is_enemy_engaged() {
                        shooters.iter().for_each(|&it| meeting.each_blow(it, &mut show));
                    }
                }
            }
        }
    }
}

impl<'a> Meeting<'a> {
    fn new(battle: &'a Battle, own: &'a Stand, enemy: &'a Stand, engaged: OnceCell<bool>) -> Self {
        let face = face_towards(enemy.spot.pose, own.spot.at());
        let commands = [battle.command_on(own), battle.command_on(enemy)];
        Self { battle, own, enemy, face, commands, engaged: [engaged, OnceCell::new()] }
    }

    pub(super) fn is_own_engaged(&self) -> bool {
        *self.engaged[0].get_or_init(|| self.battle.is_engaged(self.own))
    }

    pub(super) fn is_enemy_engaged(&self) -> bool {
        *self.engaged[1].get_or_init(|| self.battle.is_engaged(self.enemy))
    }

    fn each_blow(&self, striker: FigureId, show: &mut impl FnMut(&Blow)) {
        let Ok(kind) = self.kind_of_blow(striker) else { return };
        let (battle, targets) = (self.battle, self.battle.exposed(self.enemy.id, self.face));
        let Some(&target) = targets.first() else { return };
        let mut blow = self.on_the_ground(Aim { striker, target }, kind);
        let (dice, unaided) = (blow.dice, blow.modifiers.len());
        // But for abilities, those on one stand differ in nothing but their defence.
        for target in targets {
            (blow.target, blow.defence, blow.dice) = (target, battle.profile(target).defence, dice);
            blow.modifiers.truncate(unaided);
            self.add_abilities(&mut blow);
            show(&blow);
        }
    }

    /// He strikes what he can reach, and shoots what he cannot.
    #[inline]
    fn kind_of_blow(&self, figure: FigureId) -> Result<BlowKind, Refusal> {
        let melee = self.battle.may_strike(figure, self.own, self.enemy);
        match (melee, Fighter::of(self.battle, figure).shot()) {
            (Err(Refusal::OutOfReach { distance, .. }), Some(shot)) => {
                self.may_shoot(figure, shot, distance).map(|()| BlowKind::Shot)
            }
            (melee, _) => melee.map(|()| BlowKind::Strike),
        }
    }

    #[inline]
    fn on_the_ground(&self, aim: Aim, kind: BlowKind) -> Blow {
        let Self { battle, own, enemy, commands, .. } = *self;
        let mut blow = Swing::of(battle, aim, kind, self.face.into(), commands).blow(battle);
        if kind == BlowKind::Shot {
            self.add_ground_of_shot(&mut blow);
        } else if own.spot.wall.is_none() && enemy.spot.wall.is_some() {
            blow.add(Reason::FromBelow, battle.rules().climbing.from_below);
        }
        blow
    }

    #[inline]
    fn add_abilities(&self, blow: &mut Blow) {
        let Self { battle, own, enemy, .. } = *self;
        let from = battle.figure(blow.striker).spot.at();
        blow.add_abilities(battle, battle.has_charged(own.unit), || {
            enemy.shape().distance_to(from)
        });
    }
}
