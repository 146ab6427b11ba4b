//! The weights of the formula that prices any profile, fitted on invented ones.

use brick_files::{COST_TERMS, cost_terms};
use brick_rules::{Command, CommandModifier, Profile, Shot};
use brick_text::Problem;
use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};
use serde::Serialize;

use super::Proving;
use super::depot::Depot;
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
        let mut profiles: Vec<_> =
            self.rules.profiles().iter().map(|it| it.profile.clone()).collect();
        let mut rng = self.rng(u64::MAX);
        let parents = profiles.iter().cycle().take(PROFILES.saturating_sub(profiles.len()));
        let variants: Vec<_> = parents.map(|it| variant(it.clone(), &mut rng)).collect();
        profiles.extend(variants.into_iter().filter(|it| it.out_of_range().is_empty()));
        let depot = Depot::new(self, profiles)?;
        let survey = self.survey(
            &depot,
            |_, it| cost_terms(it, self.rules.lore()).into(),
            games,
            workers,
            control,
        )?;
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

/// A profile with a few numbers changed. He keeps his cost, which only sets the size of armies.
fn variant(mut it: Profile, rng: &mut impl Rng) -> Profile {
    for _ in 0..rng.random_range(1..=3) {
        let step = [-1, 1, 1, 2][rng.random_range(0..4)];
        match rng.random_range(0..if it.is_leader() { 11 } else { 8 }) {
            0 => it.dice = it.dice.saturating_add_signed(step).max(1),
            1 => it.attack += step,
            2 => it.defence += step,
            3 => it.wounds = it.wounds.saturating_add_signed(step).max(1),
            4 => it.speed = (it.speed + f64::from(step)).max(1.0),
            5 => it.reach = rng.random_range(1..=3).into(),
            6 => it.skirmisher = !it.skirmisher,
            7 => it.shot = Some(Shot { range: rng.random_range(6..=20).into(), attack: step - 1 }),
            8 => {
                it.command = ["shield-wall", "drill", "escalade"]
                    .choose(rng)
                    .map(|&it| Command::Skill(it.into()))
            }
            _ => {
                let mut steps = [0; 4];
                steps[rng.random_range(0..4)] = step;
                let [attack, shooting, defence, speed] = steps;
                it.command =
                    Some(Command::Modifier(CommandModifier { attack, shooting, defence, speed }));
            }
        }
    }
    it
}
