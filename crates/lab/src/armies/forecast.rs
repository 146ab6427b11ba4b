//! A guess at an army's lead, learnt from all the battles of a search. It lets one army's
//! battles speak for others like it, so that few are needed of each.

use brick_rules::{Command, Face};

use super::depot::Depot;
use super::draft::{BOX, Draft, RANK};
use super::regression::Regression;

/// First rank, second rank, post, and any of them.
const STATIONS: usize = 4;
/// Columns that belong to no profile.
const GENERAL: usize = 16;

pub(super) struct Forecast<'a> {
    depot: &'a Depot,
    regression: Regression,
    weights: Vec<f64>,
}

impl<'a> Forecast<'a> {
    pub fn new(depot: &'a Depot) -> Self {
        let columns = GENERAL + STATIONS * depot.profiles.len();
        Self { depot, regression: Regression::new(columns), weights: vec![0.0; columns] }
    }

    pub fn lead(&self, draft: &Draft) -> f64 {
        self.row(draft).iter().zip(&self.weights).map(|(value, weight)| value * weight).sum()
    }

    /// Old generations fade, since what matters is how today's armies differ.
    pub fn learn<'d>(&mut self, leads: impl Iterator<Item = (&'d Draft, f64)>) {
        self.regression.fade(0.96);
        for (draft, lead) in leads {
            let row = self.row(draft);
            self.regression.add(&row, lead);
        }
        if let Some(weights) = self.regression.weights(10.0) {
            self.weights = weights;
        }
    }

    fn row(&self, draft: &Draft) -> Vec<f64> {
        let mut row = vec![0.0; self.weights.len()];
        // Large, so that the ridge leaves the base line alone.
        row[0] = 10.0;
        row[1] = 10.0 * f64::from(self.depot.cost(draft)) / f64::from(self.depot.points.max(1));
        for squad in &draft.0 {
            let men = squad.men.iter().map(|&id| self.depot.profile(id));
            let modifiers = men.clone().find_map(|it| match *it.command.as_ref()? {
                Command::Modifier(modifier) => Some(modifier),
                Command::Skill(_) => None,
            });
            let (command, posted) = (modifiers.unwrap_or_default(), squad.men.len() > BOX);
            let pace =
                men.clone().map(|it| it.speed).fold(f64::MAX, f64::min) + f64::from(command.speed);
            let [right, left, rear, front] = [Face::Right, Face::Left, Face::Rear, Face::Front]
                .map(|it| f64::from(posted && squad.post.face == it));
            let general = [
                1.0,
                pace.max(0.0).sqrt() * 2.0,
                f64::from(men.clone().all(|it| it.skirmisher)),
                f64::from(men.clone().all(|it| it.shot.is_some())),
                f64::from(squad.men.len() == RANK),
                f64::from(squad.men.len() >= BOX),
                men.clone().map(|it| f64::from(it.dice) * f64::from(command.attack) / 2.0).sum(),
                men.clone()
                    .map(|it| f64::from(it.shot.is_some()) * f64::from(command.shooting) / 2.0)
                    .sum(),
                men.clone().map(|it| f64::from(it.wounds) * f64::from(command.defence) / 4.0).sum(),
                right,
                left,
                rear,
                front,
                f64::from(posted) * squad.post.gap,
            ];
            row[2..GENERAL].iter_mut().zip(general).for_each(|(sum, value)| *sum += value);
            for (place, id) in squad.men.iter().enumerate() {
                let own = &mut row[GENERAL + STATIONS * id.index()..];
                own[place / RANK] += 1.0;
                own[STATIONS - 1] += 1.0;
            }
        }
        row
    }
}
