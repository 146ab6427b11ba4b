//! H8: all the dice of an attack are rolled together; then come wounds, and then throws.

use arrayvec::ArrayVec;
use smallvec::SmallVec;

use super::defeat::Struck;
use super::knock_back::Throw;
use crate::battle::{CheckedOrder, Resolver, Work};
use crate::{Aims, Battle, Blow, BlowKind, Dice, Event, FigureId, MOST_STEADY, Refusal, UnitId};

/// What one attack did to one target.
struct Harm {
    figure: FigureId,
    hits: u8,
    throw: Option<Throw>,
}

impl Battle {
    pub(crate) fn plan_attack(&self, unit: UnitId, aims: &Aims) -> Result<CheckedOrder, Refusal> {
        if self.activation_for(unit)?.attacked {
            return Err(Refusal::AlreadyAttacked { unit });
        }
        let mut activation = self.spend_action(unit)?;
        activation.attacked = true;
        self.check_named(unit, aims.iter().map(|aim| aim.striker))?;
        let blows = aims.iter().map(|&aim| Blow::of(self, aim)).collect::<Result<_, _>>()?;
        Ok(CheckedOrder::new(Work::Attack(blows), activation))
    }

    pub(crate) fn plan_aim(&self, unit: UnitId, aims: &Aims) -> Result<CheckedOrder, Refusal> {
        self.activation_for(unit)?;
        if !aims.is_empty() {
            self.plan_attack(unit, aims)?;
        }
        Ok(CheckedOrder::outside_activation(Event::Aimed { aims: aims.clone() }))
    }
}

impl Resolver<'_> {
    /// A strike throws a survivor, and with `all_throw` any blow does.
    pub(crate) fn attack(&mut self, blows: &[Blow], all_throw: bool, source: &mut dyn Dice) {
        let mut harms = SmallVec::<[Harm; MOST_STEADY]>::new();
        let mut struck = Struck::default();
        for blow in blows {
            let dice: ArrayVec<u8, _> = (0..blow.dice).map(|_| source.roll()).collect();
            let hitting = dice.iter().copied().filter(|&die| die >= blow.needs());
            let hits = hitting.clone().count() as u8;
            if let Some(best) = hitting.max() {
                struck.note_hit(self, blow);
                let throws = all_throw || blow.kind == BlowKind::Strike;
                let throw = if throws { self.throw_of(blow, best) } else { None };
                match harms.iter_mut().find(|harm| harm.figure == blow.target) {
                    Some(harm) => {
                        (harm.hits, harm.throw) =
                            (harm.hits + hits, Throw::longer(harm.throw, throw))
                    }
                    None => harms.push(Harm { figure: blow.target, hits, throw }),
                }
            }
            self.emit(Event::Rolled { blow: blow.clone(), dice, hits });
        }
        for &Harm { figure, hits, .. } in &harms {
            self.emit(match self.figure(figure).wounds.saturating_sub(hits) {
                0 => Event::Killed { figure },
                left => Event::Wounded { figure, wounds: hits, left },
            });
        }
        for Harm { figure, throw, .. } in harms {
            // The dead are not thrown.
            if let Some(throw) = throw.filter(|_| self.figure(figure).is_on_table()) {
                self.knock_back(figure, throw);
            }
        }
        self.settle_melee(&struck);
    }
}
