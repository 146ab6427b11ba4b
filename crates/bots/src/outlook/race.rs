//! The chance to win a battle that a goal may decide.

use brick_rules::Side;

/// Each side's prospects of winning by a goal.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Race {
    /// By something done, and then by lasting until the end; red's and blue's.
    prospects: [[f64; 2]; 2],
}

impl Race {
    pub(super) fn add(&mut self, side: Side, is_late: bool, prospect: f64) {
        let any = &mut self.prospects[usize::from(is_late)][side.index()];
        *any += (1.0 - *any) * prospect;
    }

    /// Red's chance, given what it would be on points. That decides where no goal does, and
    /// the side that has the better of the fighting is the likelier to meet its goals.
    pub(super) fn chance(&self, on_points: f64) -> f64 {
        let fighting = on_points.clamp(0.1, 0.9);
        let odds = (fighting / (1.0 - fighting)).sqrt();
        let met = |prospect: f64, odds: f64| {
            let (pro, contra) = (odds * prospect * prospect, (1.0 - prospect).powi(2));
            pro / (pro + contra)
        };
        let stage = |otherwise: f64, &[red, blue]: &[f64; 2]| {
            let (red, blue) = (met(red, odds), met(blue, 1.0 / odds));
            red * (1.0 - blue) + red * blue * on_points + (1.0 - red) * (1.0 - blue) * otherwise
        };
        self.prospects.iter().rev().fold(on_points, stage).clamp(0.0, 1.0)
    }
}
