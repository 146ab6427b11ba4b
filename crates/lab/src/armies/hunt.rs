//! A search under way: generations of armies, and then a race between the best.

use brick_files::Army;
use brick_rules::Side;
use brick_text::Problem;
use rand::{Rng, RngExt};

use super::depot::Depot;
use super::draft::Draft;
use super::forecast::Forecast;
use super::{Outcome, Proving};
use crate::{Control, Workers};

/// Of a generation, one in so many become parents.
const CULL: usize = 4;
/// Children are made in broods of so many, of which the forecast's favourite plays.
const BROOD: usize = 6;
/// How much an army's own battles count beside the forecast, which knows few combinations.
const OWN_PART: f64 = 0.3;

pub(super) struct Hunt<'a> {
    proving: &'a Proving,
    depot: &'a Depot,
    opponents: Vec<Army>,
    workers: &'a Workers,
    control: &'a Control,
    /// The first battle index not yet used.
    next: u64,
    played: u64,
}

impl<'a> Hunt<'a> {
    pub fn new(
        proving: &'a Proving,
        depot: &'a Depot,
        opponents: Vec<Army>,
        workers: &'a Workers,
        control: &'a Control,
    ) -> Self {
        Self { proving, depot, opponents, workers, control, next: 0, played: 0 }
    }

    fn per_seed(&self) -> u64 {
        2 * self.opponents.len() as u64
    }

    /// The winner, his fresh battles, and the number of all the battles.
    pub fn run(
        mut self,
        known: Vec<Draft>,
        games: u64,
    ) -> Result<(Draft, Vec<Outcome>, u64), Problem> {
        let seeds = games / self.per_seed();
        let (breeding, racing, fresh) = (seeds / 10 * 7, seeds / 5, (seeds / 10).max(1));
        let size = (breeding.isqrt() as usize).clamp(2 * CULL, 1000);
        let generations = (breeding / size as u64).max(1);
        let runners: u64 = 1 << (size / 2).ilog2();
        let heats = (1..).map(|it| 1 << it).take_while(|&field| field <= runners);
        let heats: Vec<_> = heats
            .map(|field| (field, (racing / u64::from(runners.ilog2()) / field).max(1)))
            .collect();
        let raced: u64 = heats.iter().map(|(field, seeds)| field * seeds).sum();
        let planned = (generations * size as u64).saturating_add(raced + fresh);
        self.control.begin(planned.saturating_mul(self.per_seed()));
        let ranked = self.breed(known, size, generations)?;
        let best = self.race(ranked, &heats)?;
        let fresh = self.play(&[&best], fresh)?;
        Ok((best, fresh, self.played))
    }

    /// Each draft's battles on some new seeds, against every opponent in both colours. If
    /// cancelled, fewer.
    fn play(&mut self, drafts: &[&Draft], seeds: u64) -> Result<Vec<Outcome>, Problem> {
        let (per_seed, mut outcomes) = (self.per_seed(), Vec::new());
        let play = |job: u64| {
            let (seed, seat) = (job / per_seed, (job % per_seed) as usize);
            let own = self.depot.units_of(drafts[(seed / seeds) as usize]);
            let forces = [&own, self.opponents[seat / 2].units()];
            self.proving.fight(forces, Side::BOTH[seat % 2], self.next + seed, self.control)
        };
        let all_seeds = drafts.len() as u64 * seeds;
        self.workers.in_order(all_seeds * per_seed, play, |it| outcomes.push(it))?;
        outcomes.truncate(outcomes.len() - outcomes.len() % per_seed as usize);
        self.next += all_seeds;
        self.played += outcomes.len() as u64;
        Ok(outcomes)
    }

    /// Each draft's mean lead, unless the run is cancelled.
    fn leads(&mut self, drafts: &[&Draft], seeds: u64) -> Result<Option<Vec<f64>>, Problem> {
        let (outcomes, each) = (self.play(drafts, seeds)?, (seeds * self.per_seed()) as usize);
        let mean = |own: &[Outcome]| own.iter().map(|it| it.lead).sum::<f64>() / each as f64;
        Ok((outcomes.len() == drafts.len() * each)
            .then(|| outcomes.chunks(each).map(mean).collect()))
    }

    /// The last whole generation, the best first.
    fn breed(
        &mut self,
        mut young: Vec<Draft>,
        size: usize,
        generations: u64,
    ) -> Result<Vec<Draft>, Problem> {
        let (mut forecast, mut rng) = (Forecast::new(self.depot), self.proving.rng(0));
        young.resize_with(size, || self.depot.random(1.0, &mut rng));
        let mut ranked = young.clone();
        for _ in 0..generations {
            let Some(leads) = self.leads(&young.iter().collect::<Vec<_>>(), 1)? else { break };
            forecast.learn(young.iter().zip(leads.iter().copied()));
            let merit = |(it, lead): (Draft, f64)| {
                (OWN_PART * lead + (1.0 - OWN_PART) * forecast.lead(&it), it)
            };
            let mut merits: Vec<_> = young.into_iter().zip(leads).map(merit).collect();
            merits.sort_by(|a, b| b.0.total_cmp(&a.0));
            ranked = merits.into_iter().map(|it| it.1).collect();
            let parents = &ranked[..size / CULL];
            young = (0..size).map(|it| self.child(it, parents, &forecast, &mut rng)).collect();
        }
        Ok(ranked)
    }

    fn child(
        &self,
        number: usize,
        parents: &[Draft],
        forecast: &Forecast,
        rng: &mut impl Rng,
    ) -> Draft {
        let parent = &parents[number % parents.len()];
        // Each parent plays again, and one child of each is left to chance, with a stranger for
        // a mate, so that the forecast's errors are found out.
        let (brood, mate) = match number / parents.len() {
            0 => return parent.clone(),
            1 => (1, &self.depot.random(1.0, rng)),
            _ => (BROOD, &parents[rng.random_range(0..parents.len())]),
        };
        let brood = (0..brood).map(|_| self.depot.varied(parent, mate, rng));
        let best = brood.map(|it| (forecast.lead(&it), it)).max_by(|a, b| a.0.total_cmp(&b.0));
        best.map_or_else(|| parent.clone(), |it| it.1)
    }

    /// The worse half drops out after each heat. `heats` are the field and the seeds, last first.
    fn race(&mut self, ranked: Vec<Draft>, heats: &[(u64, u64)]) -> Result<Draft, Problem> {
        let mut field: Vec<_> = ranked.into_iter().map(|it| (0.0, it)).collect();
        for &(runners, seeds) in heats.iter().rev() {
            field.truncate(runners as usize);
            let drafts: Vec<_> = field.iter().map(|it| &it.1).collect();
            let Some(leads) = self.leads(&drafts, seeds)? else { break };
            field.iter_mut().zip(leads).for_each(|(it, lead)| it.0 += lead * seeds as f64);
            field.sort_by(|a, b| b.0.total_cmp(&a.0));
        }
        Ok(field.swap_remove(0).1)
    }
}
