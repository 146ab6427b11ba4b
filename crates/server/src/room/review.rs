//! A review is worked out in the background, and asked about until it is done.

use std::sync::Arc;

use brick_game::{ReviewView, ReviewWanted, Reviewing};
use brick_rules::Side;
use brick_text::Problem;

use super::Room;
use crate::lock::lock;

/// The review of one version of a battle.
pub(super) struct Kept {
    version: u32,
    outcome: Result<ReviewView, Problem>,
}

impl Room {
    /// The review so far. If there is none it is begun, provided that `allow` agrees.
    pub(crate) async fn review(
        self: &Arc<Self>,
        ReviewWanted { side }: ReviewWanted,
        allow: impl FnOnce() -> Result<(), Problem>,
    ) -> Result<ReviewView, Problem> {
        let game = self.game().await;
        self.resources.check_fair(&game).await?;
        let (version, kept) = (game.version, &mut lock(&self.reviews)[side.index()]);
        // A failure is told once, and asking again tries again.
        if let Some(Kept { outcome, .. }) = kept.take().filter(|it| it.version == version) {
            return outcome.inspect(|it| *kept = Some(Kept { version, outcome: Ok(it.clone()) }));
        }
        allow()?;
        *kept = Some(Kept { version, outcome: Ok(ReviewView::default()) });
        let job = Job { room: self.clone(), side, version };
        tokio::spawn(async move {
            if let Err(problem) = job.run().await {
                job.report(Err(problem));
            }
        });
        Ok(ReviewView::default())
    }
}

struct Job {
    room: Arc<Room>,
    side: Side,
    version: u32,
}

impl Job {
    /// It queues afresh for each piece of work, so that battles in play get their turns between.
    async fn run(&self) -> Result<(), Problem> {
        let (game, pools) = (self.room.game().await, &self.room.resources.pools);
        let (start, record, side) = (game.start.clone(), game.record.clone(), self.side);
        drop(game);
        let mut work = pools.importing.run(move || Reviewing::new(&start, record, side)).await?;
        while self.report(Ok(work.view.clone())) && !work.is_done() {
            work = pools.searching.run(move || work.advance()).await?;
        }
        Ok(())
    }

    /// Returns whether it is still wanted, as it is not once a later version has been asked about.
    fn report(&self, outcome: Result<ReviewView, Problem>) -> bool {
        let kept = &mut lock(&self.room.reviews)[self.side.index()];
        let own = kept.as_mut().filter(|it| it.version == self.version);
        own.map(|it| it.outcome = outcome).is_some()
    }
}
