//! The weights of the formula that prices any profile, fitted on invented ones.

use brick_files::{COST_TERMS, NamedProfile, cost_terms};
use brick_text::Problem;
use serde::Serialize;

use super::Proving;
use super::depot::Depot;
use super::invention::variant;
use crate::{Control, Estimate, Workers};

/// The ruleset's profiles are made up to this many with variants of them.
const PROFILES: usize = 200;

/// What battles say that each term of the cost formula is worth.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Formula {
    /// The battles played.
    pub games: u64,
    /// Each term's weight, where the plain warrior is worth his cost. None if it is unknown.
    pub weights: Vec<(&'static str, Option<Estimate>)>,
}

impl Proving {
    /// Plays battles and weighs every term. If cancelled, it uses those played.
    pub fn formula(
        &self,
        games: u64,
        workers: &Workers,
        control: &Control,
    ) -> Result<Formula, Problem> {
        let (mut profiles, mut rng) = (self.rules.profiles().to_vec(), self.rng(u64::MAX));
        let parents = profiles.iter().cycle().take(PROFILES.saturating_sub(profiles.len()));
        let variants: Vec<_> = parents.map(|it| variant(it, self.rules.lore(), &mut rng)).collect();
        let is_sound = |it: &NamedProfile| {
            it.profile.out_of_range().is_empty() && it.profile.misfits(&it.lore).is_empty()
        };
        profiles.extend(variants.into_iter().filter(is_sound));
        let depot = Depot::new(self, &profiles)?;
        let terms = |_, it: &NamedProfile| cost_terms(&it.profile, &it.lore).into();
        let survey = self.survey(&depot, terms, games, workers, control)?;
        let plain = self.rules.plain();
        let basket = [&cost_terms(plain, self.rules.lore())[..], &[0.0; 2]].concat();
        let weight = |column| {
            let fit = survey.fit.as_ref().filter(|_| survey.totals[column] != 0.0)?;
            fit.priced(column, &basket, plain.points.into())
        };
        let weights = COST_TERMS.iter().enumerate().map(|(column, &term)| (term, weight(column)));
        Ok(Formula { games: survey.games, weights: weights.collect() })
    }
}
