//! Imagined dice. A unit rolls the same in a round whenever it acts, and so does the initiative,
//! so that lines differ by their merits and hardly by their luck.

use brick_rules::{Battle, Blow, Event, Order, Refusal, Side, UnitId};

/// Throws to a set: each die shows each of its faces once in them.
pub(super) const THROWS: usize = 6;

#[derive(Clone, Copy)]
pub(super) struct Luck {
    /// Of the set.
    pub seed: u64,
    pub throw: usize,
}

/// What a number is drawn for.
#[derive(Clone, Copy)]
enum Use {
    Attack(UnitId),
    Deed(UnitId),
    Whim(UnitId),
    Initiative,
}

impl Luck {
    pub(super) fn play(
        self,
        battle: &mut Battle,
        order: &Order,
        log: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        let ends_round = || Side::BOTH.map(|it| battle.units_to_act(it)).iter().sum::<usize>() == 1;
        // The order's own dice come first, and then the next round's initiative.
        let (purpose, own) = match order {
            Order::Attack { unit, aims } if ends_round() => {
                let blows = aims.iter().filter_map(|&it| Blow::of(battle, it).ok());
                (Use::Attack(*unit), blows.map(|it| u64::from(it.dice)).sum())
            }
            Order::Attack { unit, .. } => (Use::Attack(*unit), u64::MAX),
            Order::Deed(attempt) => (Use::Deed(battle.figure(attempt.figure).unit), u64::MAX),
            _ => (Use::Initiative, 0),
        };
        let (round, mut rolled) = (battle.round(), 0);
        let mut dice = || {
            rolled += 1;
            if rolled > own {
                self.die(round, Use::Initiative, 0)
            } else {
                self.die(round, purpose, rolled)
            }
        };
        battle.play(order, &mut dice, log)
    }

    /// From 0 to 1.
    pub(super) fn whim(self, round: u8, unit: UnitId) -> f64 {
        f64::from(self.draw(round, Use::Whim(unit), self.throw as u64) as u16) / 65536.0
    }

    fn die(self, round: u8, purpose: Use, index: u64) -> u8 {
        let drawn = (self.draw(round, purpose, index) % 12) as usize;
        ((drawn / 2 + [1, 5][drawn % 2] * self.throw) % 6) as u8 + 1
    }

    /// SplitMix64, which unlike a stream gives any of its numbers at once.
    fn draw(self, round: u8, purpose: Use, index: u64) -> u64 {
        let (kind, unit) = match purpose {
            Use::Attack(unit) => (0, unit.0),
            Use::Deed(unit) => (1, unit.0),
            Use::Whim(unit) => (2, unit.0),
            Use::Initiative => (3, 0),
        };
        let key = index << 26 | u64::from(unit) << 10 | u64::from(round) << 2 | kind;
        let mix = |bits: u64| {
            let bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
            let bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
            bits ^ bits >> 31
        };
        mix(mix(self.seed).wrapping_add(key.wrapping_mul(0x9e37_79b9_7f4a_7c15)))
    }
}
