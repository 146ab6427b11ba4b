//! The lab's studies: a short queue, a few at play, and the latest findings, all in memory.

mod findings;
mod job;

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use axum::body::Bytes;
use brick_game::new_id;
use brick_game::problem::{Refused, below, caused, refusal};
use brick_game::study::{Cut, NewStudy, StudyStatus};
use brick_lab::{Control, Workers};
use brick_text::Problem;
use thread_priority::{ThreadPriority, set_current_thread_priority};

use crate::clock::Clock;
use crate::limits::{Client, LabLimits};
use crate::lock::lock;
use crate::pool::Pool;
use findings::Findings;
use job::{Job, Stage, Task};

/// With two, one long study does not hold up everybody.
const AT_ONCE: usize = 2;

pub(crate) struct Lab {
    limits: LabLimits,
    clock: Clock,
    /// Whether the server is meant for this machine alone, so that its owner gives way to nobody.
    private: bool,
    /// Reads the files of requests, apart from those of live battles.
    planning: Pool,
    /// Oldest first.
    jobs: Mutex<Vec<Job>>,
}

impl Lab {
    pub(crate) fn new(limits: LabLimits, clock: Clock, private: bool) -> Arc<Self> {
        Arc::new(Self { limits, clock, private, planning: Pool::of(1), jobs: Mutex::default() })
    }

    /// Queues a study and returns its id, which nobody can guess.
    pub(crate) async fn submit(
        self: &Arc<Self>,
        asked: NewStudy,
        client: Client,
        game: String,
    ) -> Result<String, Refused> {
        let (id, most) = (new_id()?, self.limits.battles);
        self.check_room(&lock(&self.jobs), client)?;
        let prepared = self.planning.run(move || asked.prepare(most)).await??;
        let mut jobs = lock(&self.jobs);
        // Others may have come while its files were being read.
        self.check_room(&jobs, client)?;
        jobs.push(Job::new(id.clone(), client, Task { prepared, game }, self.clock.now()));
        self.advance(&mut jobs);
        Ok(id)
    }

    fn check_room(&self, jobs: &[Job], client: Client) -> Result<(), Problem> {
        let open = || jobs.iter().filter(|job| !job.is_over());
        let own = open().filter(|job| client.is_some() && job.client == client);
        below(own.count(), self.limits.open_per_address, "too-many-studies")?;
        below(open().count(), self.limits.open, "lab-full")
    }

    pub(crate) fn status(&self, id: &str) -> Result<StudyStatus, Problem> {
        self.visit(id, |job, ahead| {
            job.status(ahead, self.time_allowed(job.client), self.clock.now())
        })
    }

    pub(crate) fn cancel(&self, id: &str) -> Result<StudyStatus, Problem> {
        self.visit(id, |job, _| job.cut_short(Cut::Cancelled))?;
        self.status(id)
    }

    pub(crate) fn file(&self, id: &str, name: &str) -> Result<Bytes, Problem> {
        self.visit(id, |job, _| job.findings()?.file(name))?.ok_or_else(|| refusal("no-such-page"))
    }

    /// Gives `look` the job, and how many wait ahead of it.
    fn visit<T>(&self, id: &str, look: impl FnOnce(&mut Job, usize) -> T) -> Result<T, Problem> {
        let mut jobs = lock(&self.jobs);
        let place = jobs.iter().position(|job| job.id == id);
        let place = place.ok_or_else(|| refusal("no-such-study"))?;
        let ahead = jobs[..place].iter().filter(|job| job.is_waiting()).count();
        jobs[place].seen = self.clock.now();
        Ok(look(&mut jobs[place], ahead))
    }

    /// Starts the studies whose turn has come.
    fn advance(self: &Arc<Self>, jobs: &mut Vec<Job>) {
        let mut free = AT_ONCE.saturating_sub(jobs.iter().filter(|job| job.is_playing()).count());
        for job in jobs.iter_mut() {
            let Some((task, control)) = (free > 0).then(|| job.begin(self.clock.now())).flatten()
            else {
                continue;
            };
            let (lab, id, client) = (self.clone(), job.id.clone(), job.client);
            // Nothing joins this thread, so a server that stops waits for no battle.
            let thread = std::thread::Builder::new().name("lab".into());
            match thread.spawn(move || lab.play(&id, client, &task, &control)) {
                Ok(_) => free -= 1,
                Err(error) => job.stage = Stage::Failed(caused("failed", error)),
            }
        }
        self.forget_oldest(jobs);
    }

    fn play(
        self: &Arc<Self>,
        id: &str,
        client: Client,
        Task { prepared, game }: &Task,
        control: &Control,
    ) {
        let play = || Findings::of(prepared, &self.workers(client)?, control, game);
        // A bug must not take one of the few places for ever.
        let found = catch_unwind(AssertUnwindSafe(play)).unwrap_or(Err(caused("failed", "panic")));
        let mut jobs = lock(&self.jobs);
        if let Some(job) = jobs.iter_mut().find(|job| job.id == id) {
            job.stage = found.map_or_else(Stage::Failed, |it| Stage::Done(Some(it)));
            job.seen = self.clock.now();
        }
        self.advance(&mut jobs);
    }

    fn has_free_rein(&self, client: Client) -> bool {
        self.private && client.is_none()
    }

    /// Without free rein a study has half of the cores, and only while nothing else wants them.
    fn workers(&self, client: Client) -> Result<Workers, Problem> {
        if self.has_free_rein(client) {
            return Workers::new(None);
        }
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let step_back = || drop(set_current_thread_priority(ThreadPriority::Min));
        Workers::prepared(Some((cores / AT_ONCE).max(1)), step_back)
    }

    fn time_allowed(&self, client: Client) -> Duration {
        if self.has_free_rein(client) { Duration::MAX } else { self.limits.time }
    }

    /// Drops the findings that were looked at longest ago, but never the last.
    fn forget_oldest(&self, jobs: &mut Vec<Job>) {
        loop {
            let over = || jobs.iter().enumerate().filter(|(_, job)| job.is_over());
            let bytes: usize = jobs.iter().filter_map(Job::findings).map(Findings::size).sum();
            let kept = over().count();
            let crowded = kept > self.limits.kept || (kept > 1 && bytes > self.limits.kept_bytes);
            match over().min_by_key(|(_, job)| job.seen).filter(|_| crowded) {
                Some((oldest, _)) => jobs.remove(oldest),
                None => return,
            };
        }
    }

    /// Ends the studies that nobody asks about, and those that take too long.
    pub(crate) fn sweep(&self) {
        let mut jobs = lock(&self.jobs);
        for job in jobs.iter_mut() {
            if self.clock.now() - job.seen > self.limits.unwatched {
                job.cut_short(Cut::Unwatched);
            } else if let Stage::Playing { since, .. } = job.stage
                && self.clock.now() - since > self.time_allowed(job.client)
            {
                job.cut_short(Cut::OutOfTime);
            }
        }
        self.forget_oldest(&mut jobs);
    }

    pub(crate) fn close(&self) {
        lock(&self.jobs).drain(..).for_each(|mut job| job.cut_short(Cut::Cancelled));
    }
}
