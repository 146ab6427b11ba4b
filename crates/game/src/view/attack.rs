//! An attack before its dice: who needs what, why, and the odds.

use brick_rules::{
    Aim, Aims, Battle, Blow, BlowKind, Defeat, FacingArc, Fighter, Inches, Odds, Order, Reason,
    Rule, UnitId,
};
use brick_text::Text;
use serde::Serialize;
use ts_rs::TS;

#[derive(Debug, Serialize, TS)]
pub struct AttackView {
    unit: UnitId,
    blows: Vec<BlowView>,
    odds: Odds,
    /// The trays that it could beat.
    defeats: Vec<Defeat>,
    /// Whether the unit has an action for it now.
    allowed: bool,
}

#[derive(Debug, Serialize, TS)]
pub(crate) struct BlowView {
    aim: Aim,
    kind: BlowKind,
    arc: FacingArc,
    second_rank: bool,
    /// His reach, or the range of his shot, as abilities have made it.
    reach: Inches,
    dice: u8,
    modifiers: Vec<ModifierView>,
    defence: i8,
    needs: u8,
}

#[derive(Debug, Serialize, TS)]
pub(crate) struct ModifierView {
    label: Text,
    reason: Reason,
    /// Zero for an ability that counts in another way.
    value: i8,
    /// The dice that it adds.
    dice: i8,
    rule: Rule,
}

impl AttackView {
    /// None when nobody aims at anybody.
    pub fn of(battle: &Battle, aims: &Aims) -> Option<Self> {
        let blows: Vec<Blow> = aims.iter().filter_map(|&aim| Blow::of(battle, aim).ok()).collect();
        let unit = battle.figure(blows.first()?.striker).unit;
        Some(Self {
            unit,
            odds: Odds::of(battle, &blows),
            defeats: Defeat::risked(battle, &blows),
            blows: blows.iter().map(|blow| blow_view(battle, blow)).collect(),
            allowed: battle.check(&Order::Attack { unit, aims: aims.clone() }).is_ok(),
        })
    }
}

pub(crate) const fn aim_of(blow: &Blow) -> Aim {
    Aim { striker: blow.striker, target: blow.target }
}

pub(super) fn blow_view(battle: &Battle, blow: &Blow) -> BlowView {
    let striker = Fighter::of(battle, blow.striker);
    let shot = striker.shot().filter(|_| blow.kind == BlowKind::Shot);
    let modifiers = blow.modifiers.iter().map(|modifier| ModifierView {
        label: brick_text::modifier(modifier, battle.lore()),
        reason: modifier.reason,
        value: modifier.value,
        dice: modifier.dice,
        rule: modifier.reason.rule(),
    });
    BlowView {
        aim: aim_of(blow),
        kind: blow.kind,
        arc: blow.arc,
        second_rank: blow.second_rank,
        reach: shot.map_or_else(|| striker.reach(), |shot| shot.range),
        dice: blow.dice,
        modifiers: modifiers.collect(),
        defence: blow.defence,
        needs: blow.needs(),
    }
}
