//! H6: being next to the enemy pins a stand. Without this, flanks would be worth nothing.

use crate::{Activation, Battle, Inches, Refusal, Stand, StandId, TRAY_HALF};

impl Battle {
    /// The steady enemy stands that are near enough to engage a stand.
    pub fn engaging(&self, stand: &Stand) -> impl Iterator<Item = &Stand> + Clone + use<'_> {
        let (stand, range) = (*stand, self.rules().movement.engagement);
        self.stands_of(stand.side.enemy()).iter().filter(move |it| engages(it, &stand, range))
    }

    /// Whether a stand is engaged. A tray and its attached leader are engaged together.
    pub fn is_engaged(&self, stand: &Stand) -> bool {
        let partner = || match (stand.id, self.unit(stand.unit).attached?) {
            (StandId::Tray(_), leader) => self.stand(StandId::Base(leader)),
            (StandId::Base(it), leader) if it == leader => self.stand(StandId::Tray(stand.unit)),
            _ => None,
        };
        let is_near_enemy = |it: &Stand| self.engaging(it).next().is_some();
        is_near_enemy(stand) || partner().as_ref().is_some_and(is_near_enemy)
    }
}

#[inline]
fn engages(enemy: &Stand, stand: &Stand, range: Inches) -> bool {
    enemy.may_be_near(stand.spot.at(), 1.5 * TRAY_HALF + range)
        && enemy.steady
        && enemy.shape().is_within(&stand.shape(), range)
}

impl Activation {
    /// Turning, withdrawing or climbing while engaged takes the whole activation.
    pub(crate) fn spent_breaking_off(mut self) -> Result<Self, Refusal> {
        self.left = 0;
        if self.taken > 1 { Err(Refusal::Engaged { unit: self.unit }) } else { Ok(self) }
    }
}
