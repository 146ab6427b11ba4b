//! H6: being next to the enemy pins a stand. Without this, flanks would be worth nothing.

use crate::{Activation, Battle, Refusal, Stand, StandId};

impl Battle {
    /// The steady enemy stands that are near enough to engage a stand.
    pub fn engaging(&self, stand: &Stand) -> impl Iterator<Item = &Stand> + Clone + use<'_> {
        let (side, shape, range) = (stand.side, stand.shape(), self.rules().movement.engagement);
        let enemies = self.stands().iter().filter(move |it| it.side != side && it.steady);
        enemies.filter(move |enemy| enemy.shape().is_within(&shape, range))
    }

    /// Whether a stand is engaged. A tray and its attached leader are engaged together.
    pub fn is_engaged(&self, stand: &Stand) -> bool {
        let partner = self.unit(stand.unit).attached.and_then(|leader| match stand.id {
            StandId::Tray(_) => self.stand(StandId::Base(leader)),
            StandId::Base(figure) if figure == leader => self.stand(StandId::Tray(stand.unit)),
            StandId::Base(_) => None,
        });
        std::iter::once(stand).chain(&partner).any(|it| self.engaging(it).next().is_some())
    }
}

impl Activation {
    /// Turning, withdrawing or climbing while engaged takes the whole activation.
    pub(crate) fn spent_breaking_off(mut self) -> Result<Self, Refusal> {
        self.left = 0;
        if self.taken > 1 { Err(Refusal::Engaged { unit: self.unit }) } else { Ok(self) }
    }
}
