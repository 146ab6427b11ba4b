//! Work that is kept off the request threads.

use std::sync::Arc;

use brick_text::Problem;
use tokio::sync::Semaphore;

use crate::problem::caused;

/// One pool to a kind of work, so that a glut of one kind delays no other.
pub(crate) struct Pools {
    /// The computer's orders.
    pub thinking: Pool,
    /// Loading and listing battles, and mustering built-in armies.
    pub reading: Pool,
    /// Wording whole battles. Only these jobs wait for a room's lock, so whoever holds one may
    /// wait for any pool but this.
    pub welcoming: Pool,
    /// Files that come from outside, and copies that go there.
    pub importing: Pool,
}

impl Default for Pools {
    fn default() -> Self {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        Self {
            thinking: Pool::of(cores - 1),
            reading: Pool::of(cores),
            welcoming: Pool::of(cores),
            importing: Pool::of(1),
        }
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

/// Sees a change through even if whoever asked for it hangs up, so that memory follows the disk.
pub(crate) async fn to_the_end<T: Send + 'static>(
    change: impl Future<Output = T> + Send + 'static,
) -> Result<T, Problem> {
    tokio::spawn(change).await.map_err(|it| caused("failed", it))
}
