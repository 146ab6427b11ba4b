//! How hard a search works. It is counted in positions and not in time, so that it repeats.

use brick_rules::Battle;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Effort {
    /// How many first actions of a unit are followed up.
    pub beam: usize,
    /// How many directions a unit tries, besides those that lead somewhere.
    pub bearings: usize,
    /// The most positions to read in finding lines.
    pub readings: usize,
    /// How many lines are played out.
    pub lines: usize,
    /// How many activations follow a line when it is.
    pub replies: usize,
    /// How many sets of throws are shared among those lines.
    pub sets: usize,
    pub is_parallel: bool,
}

impl Effort {
    pub(crate) const KNIGHT: Self = Self {
        beam: 2,
        bearings: 4,
        readings: 3000,
        lines: 4,
        replies: 1,
        sets: 8,
        is_parallel: false,
    };
    pub(crate) const LEGEND: Self = Self {
        beam: 5,
        bearings: 8,
        readings: 12000,
        lines: 16,
        replies: 4,
        sets: 128,
        is_parallel: true,
    };

    /// Each position of a crowded table takes longer, so fewer are looked at.
    pub(super) fn for_table(self, battle: &Battle) -> Self {
        // An ordinary battle has about this many things on its table, at its most scattered.
        const USUAL: f64 = 40.0;
        let field = battle.field();
        let things = battle.stands().len() + field.walls.len() + field.objectives.len();
        let crowd = (things as f64 / USUAL).max(1.0);
        let fewer = |count: usize| (count as f64 / (crowd * crowd)) as usize;
        Self { readings: fewer(self.readings), sets: fewer(self.sets), ..self }
    }
}
