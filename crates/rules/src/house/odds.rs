//! Exact odds of an attack, from the same blows that are rolled.

use serde::Serialize;
use ts_rs::TS;

use crate::{Battle, Blow, FigureId};

/// What an attack may do. Hits on a figure who is already dead count for nothing.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Odds {
    /// The chance of dealing exactly 0 wounds, 1 wound and so on.
    pub wounds: Vec<f64>,
    /// The mean of that.
    pub expected: f64,
    /// Each target's own fate.
    pub targets: Vec<TargetOdds>,
}

/// What an attack may do to one figure.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
pub struct TargetOdds {
    /// Who.
    pub figure: FigureId,
    /// The chance that he is wounded and lives.
    pub wounded: f64,
    /// The chance that he dies.
    pub killed: f64,
}

impl Odds {
    /// The odds of some blows rolled together.
    ///
    /// ```
    /// # use brick_rules::*;
    /// # let setup = toml::from_str(&std::fs::read_to_string("tests/flank.toml").unwrap()).unwrap();
    /// # let battle = Battle::new(&setup).unwrap();
    /// let blow = Blow::of(&battle, Aim { striker: FigureId(0), target: FigureId(2) }).unwrap();
    /// assert_eq!(blow.needs(), 3);
    /// assert_eq!(Odds::of(&battle, &[blow]).expected, 4.0 / 6.0);
    /// ```
    pub fn of(battle: &Battle, blows: &[Blow]) -> Self {
        let (mut wounds, mut targets) = (vec![1.0], Vec::<TargetOdds>::new());
        for figure in blows.iter().map(|blow| blow.target) {
            if targets.iter().any(|done| done.figure == figure) {
                continue;
            }
            let at_him = blows.iter().filter(|blow| blow.target == figure);
            let dice = at_him.flat_map(|blow| std::iter::repeat_n(blow.chance(), blow.dice.into()));
            let mut hits =
                dice.fold(vec![1.0], |hits, chance| sum_of(&hits, &[1.0 - chance, chance]));
            let deadly = usize::from(battle.figure(figure).wounds);
            let mut killed = 0.0;
            if hits.len() > deadly {
                killed = hits.drain(deadly..).sum();
                hits.push(killed);
            }
            let wounded = hits.iter().take(deadly).skip(1).fold(0.0, |sum, chance| sum + chance);
            targets.push(TargetOdds { figure, wounded, killed });
            wounds = sum_of(&wounds, &hits);
        }
        let expected = (0..).zip(&wounds).map(|(count, chance)| f64::from(count) * chance).sum();
        Self { wounds, expected, targets }
    }
}

/// The distribution of the sum of two independent counts.
fn sum_of(a: &[f64], b: &[f64]) -> Vec<f64> {
    let mut sum = vec![0.0; a.len() + b.len() - 1];
    for (i, p) in a.iter().enumerate() {
        for (j, q) in b.iter().enumerate() {
            sum[i + j] += p * q;
        }
    }
    sum
}
