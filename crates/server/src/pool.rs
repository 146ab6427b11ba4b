//! Work that is kept off the request threads.

use std::sync::{Arc, OnceLock};

use brick_game::problem::caused;
use brick_text::Problem;
use rayon::{ThreadPool, ThreadPoolBuilder};
use thread_priority::{ThreadPriority, set_current_thread_priority};
use tokio::sync::Semaphore;

/// One pool to a kind of work, so that a glut of one kind delays no other.
pub(crate) struct Pools {
    /// The computer's quick orders.
    pub thinking: Pool,
    /// The legend's searches: for his own orders, for hints and for reviews.
    pub searching: Crew,
    /// Loading and listing battles, and mustering built-in armies.
    pub reading: Pool,
    /// Wording whole battles. Only these jobs wait for a room's lock, so whoever holds one may
    /// wait for any pool but this.
    pub welcoming: Pool,
    /// Files that come from outside, and copies that go there.
    pub importing: Pool,
    /// The files that people are editing.
    pub workshop: Pool,
}

impl Pools {
    /// `private` is whether the server is meant for this machine alone.
    pub(crate) fn new(private: bool) -> Self {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        Self {
            thinking: Pool::of(cores - 1),
            searching: Crew::new(private),
            reading: Pool::of(cores),
            welcoming: Pool::of(cores),
            importing: Pool::of(1),
            workshop: Pool::of(2),
        }
    }

    pub(crate) fn for_mustering(&self, has_files: bool) -> &Pool {
        if has_files { &self.importing } else { &self.reading }
    }
}

/// Runs so many jobs at once, first come first served.
pub(crate) struct Pool(Arc<Semaphore>);

impl Pool {
    pub(crate) fn of(size: usize) -> Self {
        Self(Arc::new(Semaphore::new(size.max(1))))
    }

    pub(crate) async fn run<T: Send + 'static>(
        &self,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Problem> {
        let place = self.0.clone().acquire_owned().await.map_err(|it| caused("failed", it))?;
        // The job keeps its place even if whoever asked for it hangs up.
        let done = tokio::task::spawn_blocking(move || (job(), place).0);
        done.await.map_err(|it| caused("failed", it))
    }
}

/// Gives all the cores to one job at a time, first come first served. Side by side, each would
/// take as long as all of them together.
pub(crate) struct Crew {
    queue: Pool,
    /// Jobs that nobody waits for share one place in the queue.
    back_door: Semaphore,
    threads: Arc<OnceLock<Option<ThreadPool>>>,
    private: bool,
}

impl Crew {
    fn new(private: bool) -> Self {
        Self { queue: Pool::of(1), back_door: Semaphore::new(1), threads: Arc::default(), private }
    }

    pub(crate) async fn run<T: Send + 'static>(
        &self,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Problem> {
        let (threads, private) = (self.threads.clone(), self.private);
        let run = move || match threads.get_or_init(|| Self::hire(private)) {
            Some(threads) => threads.install(job),
            None => job(),
        };
        self.queue.run(run).await
    }

    /// The same, for a job that nobody is waiting for.
    pub(crate) async fn run_unhurried<T: Send + 'static>(
        &self,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Problem> {
        let _place = self.back_door.acquire().await;
        self.run(job).await
    }

    /// On a shared server its threads give way to requests and quick orders, but not to the lab.
    fn hire(private: bool) -> Option<ThreadPool> {
        const BELOW_NORMAL: u8 = 30;
        let step_back = move |_| {
            if let (false, Ok(priority)) = (private, BELOW_NORMAL.try_into()) {
                set_current_thread_priority(ThreadPriority::Crossplatform(priority)).ok();
            }
        };
        ThreadPoolBuilder::new().start_handler(step_back).build().ok()
    }
}

/// Sees a change through, so that memory follows the disk: hyper drops a handler wherever it is
/// waiting when its client hangs up. A panic in the change comes back as a problem.
pub(crate) async fn to_the_end<T: Send + 'static>(
    change: impl Future<Output = T> + Send + 'static,
) -> Result<T, Problem> {
    tokio::spawn(change).await.map_err(|it| caused("failed", it))
}
