//! The one thread that writes. Whatever arrives during a commit shares the next one, so a
//! thousand battles cost few waits for the disk.

use std::sync::Arc;
use std::thread::JoinHandle;

use brick_game::problem::caused;
use brick_text::Problem;
use rusqlite::{Connection, ErrorCode, InterruptHandle, TransactionBehavior};
use tokio::sync::{mpsc, oneshot};

use super::Health;
use super::check::check_pages;
use super::faults::failure;

const MOST_IN_GROUP: usize = 512;

/// Makes a job's writes. It is called again if its group fails.
type Apply = dyn Fn(&Connection) -> rusqlite::Result<()> + Send;

struct Job {
    apply: Box<Apply>,
    done: oneshot::Sender<Result<(), Problem>>,
}

pub(super) struct Writer {
    jobs: mpsc::Sender<Job>,
    /// After `jobs`, whose closing ends the thread.
    _thread: Joined,
}

struct Joined {
    thread: Option<JoinHandle<()>>,
    check: Option<InterruptHandle>,
}

impl Drop for Joined {
    fn drop(&mut self) {
        self.check.iter().for_each(InterruptHandle::interrupt);
        self.thread.take().map(JoinHandle::join);
    }
}

impl Writer {
    /// With `unchecked`, every page is first read through that connection, and writes wait.
    pub(super) fn start(
        mut database: Connection,
        unchecked: Option<Connection>,
        health: Arc<Health>,
    ) -> Result<Self, Problem> {
        let (jobs, mut waiting) = mpsc::channel(MOST_IN_GROUP);
        let check = unchecked.as_ref().map(Connection::get_interrupt_handle);
        let thread = std::thread::Builder::new().name("writer".into()).spawn(move || {
            let checked = match unchecked.map_or(Ok(()), |it| check_pages(&it)) {
                Err(error)
                    if error.sqlite_error_code() == Some(ErrorCode::OperationInterrupted) =>
                {
                    return;
                }
                checked => checked.map_err(|it| failure(&it)).inspect_err(|it| health.note(it)),
            };
            let mut group = Vec::new();
            while waiting.blocking_recv_many(&mut group, MOST_IN_GROUP) > 0 {
                let outcomes = match checked.clone().and_then(|()| health.check()) {
                    Ok(()) => commit_group(&mut database, &group, &health),
                    Err(problem) => {
                        health.note(&problem);
                        vec![Err(problem); group.len()]
                    }
                };
                for (job, outcome) in group.drain(..).zip(outcomes) {
                    job.done.send(outcome).ok();
                }
            }
            if checked.and(health.check()).is_ok() {
                health.folder.close_sound(database);
            }
        });
        let thread = Some(thread.map_err(|it| caused("failed", it))?);
        Ok(Self { jobs, _thread: Joined { thread, check } })
    }

    pub(super) async fn write(
        &self,
        apply: impl Fn(&Connection) -> rusqlite::Result<()> + Send + 'static,
    ) -> Result<(), Problem> {
        let (done, outcome) = oneshot::channel();
        // If the thread has gone, the job is dropped and the wait below fails.
        self.jobs.send(Job { apply: Box::new(apply), done }).await.ok();
        outcome.await.map_err(|it| caused("storage-failed", it))?
    }
}

/// Each job's outcome.
fn commit_group(
    database: &mut Connection,
    jobs: &[Job],
    health: &Health,
) -> Vec<Result<(), Problem>> {
    let noted = |done: rusqlite::Result<()>| {
        done.map_err(|it| failure(&it)).inspect_err(|it| health.note(it))
    };
    let together = commit(database, jobs);
    // Each would wait for a busy database all over again.
    let is_busy =
        |error: &rusqlite::Error| error.sqlite_error_code() == Some(ErrorCode::DatabaseBusy);
    let one_by_one = jobs.len() > 1 && together.as_ref().is_err_and(|it| !is_busy(it));
    let together = noted(together);
    if !one_by_one {
        return vec![together; jobs.len()];
    }
    // One battle's trouble must not refuse the orders of the others.
    jobs.chunks(1).map(|job| health.check().and_then(|()| noted(commit(database, job)))).collect()
}

fn commit(database: &mut Connection, jobs: &[Job]) -> rusqlite::Result<()> {
    let all = database.transaction_with_behavior(TransactionBehavior::Immediate)?;
    jobs.iter().try_for_each(|job| (job.apply)(&all))?;
    all.commit()
}
