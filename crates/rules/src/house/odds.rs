//! Exact odds of an attack, from the same blows that are rolled.

use serde::Serialize;
use ts_rs::TS;

use crate::{Attempt, Battle, Blow, Does, FigureId, Ground, Target};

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
            let deadly = usize::from(battle.figure(figure).wounds);
            let hits = hits_of(dice, deadly);
            let killed = hits.get(deadly).copied().unwrap_or(0.0);
            let wounded = hits.iter().take(deadly).skip(1).fold(0.0, |sum, chance| sum + chance);
            targets.push(TargetOdds { figure, wounded, killed });
            wounds = sum_of(&wounds, &hits);
        }
        let expected = (0..).zip(&wounds).map(|(count, chance)| f64::from(count) * chance).sum();
        Self { wounds, expected, targets }
    }
}

impl Attempt {
    /// For an accepted deed, the chance of exactly 0, 1 and more wounds that it deals to the enemy
    /// or to terrain, or heals. A deed that only works or fails has 1 for working.
    pub fn chances(self, battle: &Battle) -> Vec<f64> {
        let Some(deed) = self.deed(battle) else { return vec![1.0] };
        let most = match (deed.does, self.target) {
            (Does::Harm, _) => {
                let mut blows = self.blows(battle);
                blows.retain(|it| battle.side_of(it.target) != battle.side_of(self.figure));
                return Odds::of(battle, &blows).wounds;
            }
            (Does::Heal, Target::Figure(it)) => {
                battle.profile(it).wounds - battle.figure(it).wounds
            }
            (Does::Break, Target::Area(it)) => Ground::of(battle, it).map_or(0, |it| it.wounds),
            _ => 1,
        };
        hits_of(std::iter::repeat_n(deed.chance(), deed.dice.into()), most.into())
    }
}

/// The distribution of the hits of dice with some chances, where more than `most` count as that.
fn hits_of(dice: impl Iterator<Item = f64>, most: usize) -> Vec<f64> {
    let mut hits = dice.fold(vec![1.0], |hits, chance| sum_of(&hits, &[1.0 - chance, chance]));
    if hits.len() > most {
        let rest = hits.drain(most..).sum();
        hits.push(rest);
    }
    hits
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
