//! Playing a study: on threads, or a battle at a time where there are none.

use std::ops::Range;
use std::time::Instant;

use brick_text::Problem;

use crate::schedule::Schedule;
use crate::sums::Sums;
use crate::{Control, Results, Row, Study, Workers};

impl Study {
    /// Plays every contest on each of a range of seeds, and shows `each` the battles in order.
    /// The results are the same on any number of threads. If cancelled, they are those of a
    /// shorter range.
    pub fn run(
        &self,
        seeds: Range<u64>,
        workers: &Workers,
        control: &Control,
        each: &mut (dyn FnMut(&Row) + Send),
    ) -> Result<Results, Problem> {
        let (began, schedule) = (Instant::now(), Schedule::of(self.clone())?);
        let total = seeds.end.saturating_sub(seeds.start).saturating_mul(self.battles_per_seed());
        control.begin(total);
        let play = |nth: u64| {
            let row = schedule.play(seeds.start, nth, || !control.is_cancelled())?;
            Ok(row.inspect(|_| control.count_battle()))
        };
        let mut count = Count::new(self, seeds.start);
        workers.in_order(total, play, |row| count.add(self, row, each))?;
        let fingerprint = workers.install(|| schedule.fingerprint())?;
        Ok(count.results(schedule.study, fingerprint, began.elapsed().as_millis() as u64))
    }
}

/// Plays a study with no thread and no clock, so its results say that they took no time.
pub struct StepwiseRun {
    schedule: Schedule,
    fingerprint: String,
    count: Count,
}

impl StepwiseRun {
    /// One that is about to play seed 0.
    pub fn new(study: Study) -> Result<Self, Problem> {
        let (count, schedule) = (Count::new(&study, 0), Schedule::of(study)?);
        Ok(Self { fingerprint: schedule.fingerprint()?, schedule, count })
    }

    /// What it plays.
    pub fn study(&self) -> &Study {
        &self.schedule.study
    }

    /// Forgets what it has played, and goes on from a seed.
    pub fn restart_at(&mut self, seed: u64) {
        self.count = Count::new(self.study(), seed);
    }

    /// The first seed that it has not finished.
    pub fn next_seed(&self) -> u64 {
        self.count.seeds.end
    }

    /// Plays one battle. After a seed's last, it shows `each` all of that seed's.
    pub fn play_battle(&mut self, each: &mut dyn FnMut(&Row)) -> Result<(), Problem> {
        let nth = self.count.unfinished.len() as u64;
        if let Some(row) = self.schedule.play(self.next_seed(), nth, || true)? {
            self.count.add(&self.schedule.study, row, each);
        }
        Ok(())
    }

    /// Of the seeds that it has finished.
    pub fn results(&self) -> Results {
        self.count.clone().results(self.study().clone(), self.fingerprint.clone(), 0)
    }
}

/// Takes battles in order, and counts a seed once it has them all.
#[derive(Clone)]
struct Count {
    seeds: Range<u64>,
    sums: Sums,
    per_seed: usize,
    unfinished: Vec<Row>,
}

impl Count {
    fn new(study: &Study, first_seed: u64) -> Self {
        let (sums, per_seed) = (Sums::new(study), study.battles_per_seed() as usize);
        Self { seeds: first_seed..first_seed, sums, per_seed, unfinished: Vec::new() }
    }

    fn add(&mut self, study: &Study, row: Row, each: &mut dyn FnMut(&Row)) {
        self.unfinished.push(row);
        if self.unfinished.len() == self.per_seed {
            self.sums.add(study, &self.unfinished);
            self.unfinished.drain(..).for_each(|row| each(&row));
            self.seeds.end += 1;
        }
    }

    fn results(self, study: Study, fingerprint: String, millis: u64) -> Results {
        let seeds = vec![[self.seeds.start, self.seeds.end]];
        Results { study, fingerprint, seeds, millis, sums: self.sums }
    }
}
