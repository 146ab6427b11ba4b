//! How hard a search works. It is counted in positions and not in time, so that it repeats.

use brick_rules::Battle;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Effort {
    /// How many first actions of a unit are followed up.
    pub beam: usize,
    /// How many directions a unit tries, besides those that lead somewhere.
    pub bearings: usize,
    /// How many times a line's last move may be nudged.
    pub nudges: usize,
    /// The most positions to read in finding lines.
    pub readings: usize,
    /// How many lines are played out.
    pub lines: usize,
    /// How many activations follow a line when it is.
    pub replies: usize,
    /// How many sets of throws are shared among those lines.
    pub sets: usize,
    /// The same for the targets of an attack.
    pub target_sets: usize,
    /// How much of a win each point of a line's lead counts for, beside its trials. The deeper
    /// those go, the noisier they are.
    pub trust: f64,
    pub is_parallel: bool,
}

impl Effort {
    pub(crate) const KNIGHT: Self = Self {
        beam: 2,
        bearings: 4,
        nudges: 0,
        readings: 3000,
        lines: 4,
        replies: 1,
        sets: 8,
        target_sets: 0,
        trust: 0.0,
        is_parallel: false,
    };

    /// For advice, and where a person waits on one thread.
    pub(crate) const QUICK_LEGEND: Self = Self {
        beam: 5,
        bearings: 8,
        nudges: 3,
        readings: 12_000,
        lines: 12,
        replies: 8,
        sets: 96,
        target_sets: 48,
        trust: 0.01,
        is_parallel: true,
    };

    /// As many trials as fit an activation into a second on two cores. A mission's are slower, and
    /// an activation that is under way has had its long search.
    pub(crate) fn legend(battle: &Battle) -> Self {
        if battle.activation().is_some() {
            return Self::QUICK_LEGEND;
        }
        let sets = if battle.mission().goals.is_empty() { 256 } else { 160 };
        Self { sets, ..Self::QUICK_LEGEND }
    }

    /// Each position of a crowded table takes longer, so fewer are looked at.
    pub(super) fn for_table(self, battle: &Battle) -> Self {
        // An ordinary battle has about this many things on its table, at its most scattered.
        const USUAL: f64 = 40.0;
        let field = battle.field();
        let things = battle.stands().len() + field.walls.len() + field.objectives.len();
        let crowd = (things as f64 / USUAL).max(1.0);
        let fewer = |count: usize| (count as f64 / (crowd * crowd.sqrt())) as usize;
        Self {
            readings: fewer(self.readings),
            sets: fewer(self.sets),
            target_sets: fewer(self.target_sets),
            ..self
        }
    }
}
