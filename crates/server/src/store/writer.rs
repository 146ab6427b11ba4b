//! The one thread that writes. Whatever arrives during a commit shares the next one, so a
//! thousand battles cost few waits for the disk.

use std::thread::JoinHandle;

use brick_text::Problem;
use rusqlite::{Connection, TransactionBehavior};
use tokio::sync::{mpsc, oneshot};

use super::Write;
use super::database::failure;
use crate::problem::caused;

const MOST_IN_GROUP: usize = 512;

struct Job {
    writes: Vec<Write>,
    done: oneshot::Sender<Result<(), Problem>>,
}

pub(super) struct Writer {
    jobs: mpsc::Sender<Job>,
    /// After `jobs`, whose closing ends the thread.
    _thread: Joined,
}

struct Joined(Option<JoinHandle<()>>);

impl Drop for Joined {
    fn drop(&mut self) {
        self.0.take().map(JoinHandle::join);
    }
}

impl Writer {
    pub(super) fn start(mut database: Connection) -> Result<Self, Problem> {
        let (jobs, mut waiting) = mpsc::channel(MOST_IN_GROUP);
        let thread = std::thread::Builder::new().name("writer".into()).spawn(move || {
            let mut group = Vec::new();
            while waiting.blocking_recv_many(&mut group, MOST_IN_GROUP) > 0 {
                let together = commit(&mut database, &group);
                let shared = group.len() > 1;
                for job in group.drain(..) {
                    // One battle's trouble must not refuse the orders of the others.
                    let done = match &together {
                        Err(_) if shared => commit(&mut database, std::slice::from_ref(&job)),
                        done => done.clone(),
                    };
                    job.done.send(done).ok();
                }
            }
        });
        Ok(Self { jobs, _thread: Joined(Some(thread.map_err(|it| caused("failed", it))?)) })
    }

    pub(super) async fn write(&self, writes: Vec<Write>) -> Result<(), Problem> {
        let (done, outcome) = oneshot::channel();
        // If the thread has gone, the job is dropped and the wait below fails.
        self.jobs.send(Job { writes, done }).await.ok();
        outcome.await.map_err(|it| caused("storage-failed", it))?
    }
}

fn commit(database: &mut Connection, jobs: &[Job]) -> Result<(), Problem> {
    let committed =
        database.transaction_with_behavior(TransactionBehavior::Immediate).and_then(|all| {
            jobs.iter().flat_map(|job| &job.writes).try_for_each(|write| write.apply(&all))?;
            all.commit()
        });
    committed.map_err(|error| failure(&error))
}
