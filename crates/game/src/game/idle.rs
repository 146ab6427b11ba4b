//! When an activation has actions left, but nothing useful to spend them on.

use brick_rules::{Battle, Blow, FigureId, Mover, Order, UnitId};

use super::Game;

impl Game {
    /// Whether an order that would lead to this battle is the last that a person gives its unit.
    pub(crate) fn would_end(&self, after: &Battle) -> bool {
        let is_spent = after.activation().is_some_and(|it| it.left == 0);
        is_spent || (self.lesson.is_none() && idle_unit(after).is_some())
    }
}

/// The acting unit, if all that it could still do is fidget in a melee.
pub(super) fn idle_unit(battle: &Battle) -> Option<UnitId> {
    let now = battle.activation().filter(|_| battle.turn().is_some())?;
    let (unit, offers) = (now.unit, battle.offers(now.unit));
    let may_attack_after = |actions| !now.attacked && now.left > actions;
    let has_use =
        |it: Mover| !it.is_engaged() || may_attack_after(1) || it.turns_to_face().next().is_some();
    let steps_up = |figure| battle.check(&Order::StepUp { figure }).is_ok();
    let is_busy = (may_attack_after(0) && !Blow::open_to(battle, unit).is_empty())
        || offers.movers().any(has_use)
        || (now.is_moving() && !battle.strays(unit).is_empty())
        || battle.unit(unit).boxed().any(steps_up)
        || !offers.deeds().is_empty()
        || !offers.climbs().is_empty()
        || (needs_reform(battle, unit) && offers.reform().is_some());
    (!is_busy).then_some(unit)
}

/// To call a man back, or to put a sound one in front of a wounded one.
fn needs_reform(battle: &Battle, unit: UnitId) -> bool {
    let is_hurt = |it: FigureId| battle.figure(it).wounds < battle.profile(it).wounds;
    let (front, rear) = battle.unit(unit).places.split_at(2);
    battle.unit(unit).loose().next().is_some()
        || (front.iter().flatten().any(|&it| is_hurt(it))
            && rear.iter().flatten().any(|&it| !is_hurt(it)))
}
