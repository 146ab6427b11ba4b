//! Fair costs: battles between random armies, regressed on what each side fielded.

use brick_files::NamedProfile;
use brick_rules::Side;
use brick_text::{Problem, Text};
use rand::RngExt;
use serde::Serialize;

use super::Proving;
use super::depot::Depot;
use super::draft::Draft;
use super::regression::{Fit, Regression};
use crate::{Control, Estimate, Workers};

/// What battles say that a ruleset's profiles are worth.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Costs {
    /// The battles played.
    pub games: u64,
    /// In the ruleset's order.
    pub profiles: Vec<Cost>,
    /// What it is worth, in points, to have the same figures in one more unit.
    pub unit: Option<Estimate>,
}

/// One profile's cost.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Cost {
    /// His key.
    pub id: String,
    /// What he is called.
    pub name: Text,
    /// What he costs now.
    pub points: u16,
    /// How many of him were fielded.
    pub fielded: u64,
    /// What he should cost, if the armies are to cost the same in all. None if it is unknown.
    pub fair: Option<Estimate>,
}

/// Battles between random armies, summed.
pub(super) struct Survey {
    pub games: u64,
    /// The columns' totals over all the armies.
    pub totals: Vec<f64>,
    /// Its columns are the traits, then the units, then red's luck.
    pub fit: Option<Fit>,
}

impl Proving {
    /// Plays battles and prices every profile. If cancelled, it uses those played.
    pub fn costs(
        &self,
        games: u64,
        workers: &Workers,
        control: &Control,
    ) -> Result<Costs, Problem> {
        let profiles = self.rules.profiles();
        let depot = Depot::new(self, profiles)?;
        let count = profiles.len();
        let traits = |id, _: &NamedProfile| (0..count).map(|it| f64::from(it == id)).collect();
        let Survey { games, mut totals, fit } =
            self.survey(&depot, traits, games, workers, control)?;
        totals[count..].fill(0.0);
        let spent =
            profiles.iter().zip(&totals).map(|(it, men)| f64::from(it.profile.points) * men).sum();
        let priced = |column| fit.as_ref()?.priced(column, &totals, spent);
        let profiles = profiles.iter().enumerate().map(|(index, it)| Cost {
            id: it.name.id.clone(),
            name: it.name.name.clone(),
            points: it.profile.points,
            fielded: totals[index] as u64,
            fair: priced(index).filter(|_| totals[index] > 0.0),
        });
        Ok(Costs {
            games,
            profiles: profiles.collect(),
            unit: priced(count).filter(|_| depot.units > 1),
        })
    }

    /// Regresses red's lead on the difference in the figures' `traits`.
    pub(super) fn survey(
        &self,
        depot: &Depot,
        traits: impl Fn(usize, &NamedProfile) -> Vec<f64>,
        games: u64,
        workers: &Workers,
        control: &Control,
    ) -> Result<Survey, Problem> {
        control.begin(games);
        let traits: Vec<_> =
            depot.named.iter().enumerate().map(|(id, it)| traits(id, it)).collect();
        let count = traits[0].len();
        let row = |draft: &Draft, side| {
            let sums =
                (0..count).map(|column| draft.men().map(|id| traits[id.index()][column]).sum());
            sums.chain([draft.0.len() as f64, f64::from(side == Side::Red)]).collect::<Vec<f64>>()
        };
        let play = |index| {
            let mut rng = self.rng(index);
            // Were all armies of one cost, nothing would show what a point is worth.
            let drafts = [(); 2].map(|()| depot.random(rng.random_range(0.7..=1.0), &mut rng));
            let [red, blue] = drafts.each_ref().map(|it| depot.units_of(it));
            let outcome = self.fight([&red, &blue], Side::Red, index, control)?;
            Ok(outcome.map(|it| (Side::BOTH.map(|side| row(&drafts[side.index()], side)), it.lead)))
        };
        let (mut regression, mut totals, mut played) =
            (Regression::new(count + 2), vec![0.0; count + 2], 0);
        workers.in_order(games, play, |([red, blue], lead)| {
            let gaps: Vec<_> = red.iter().zip(&blue).map(|(red, blue)| red - blue).collect();
            regression.add(&gaps, lead);
            totals
                .iter_mut()
                .zip(red.iter().zip(&blue))
                .for_each(|(sum, (red, blue))| *sum += red + blue);
            played += 1;
        })?;
        Ok(Survey { games: played, totals, fit: regression.fit() })
    }
}
