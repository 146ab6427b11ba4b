//! What all the battles of a server share: its limits, its time, its threads and its database.

use std::sync::Arc;

use brick_game::problem::{below, refusal};
use brick_text::Problem;

use crate::clock::Clock;
use crate::limits::Limits;
use crate::pool::Pools;
use crate::store::{Reader, Store};

pub(crate) struct Resources {
    pub limits: Limits,
    pub clock: Clock,
    pub pools: Pools,
    pub store: Store,
}

impl Resources {
    pub(crate) fn new(store: Store, limits: Limits, clock: Clock, private: bool) -> Arc<Self> {
        Arc::new(Self { limits, clock, pools: Pools::new(private), store })
    }

    pub(crate) async fn read<T: Send + 'static>(
        self: &Arc<Self>,
        read: impl FnOnce(&Reader) -> Result<T, Problem> + Send + 'static,
    ) -> Result<T, Problem> {
        let resources = self.clone();
        self.pools.reading.run(move || resources.store.read(read)).await?
    }

    /// Refuses a battle whose seats and result belong to an event.
    pub(crate) async fn check_no_event(
        self: &Arc<Self>,
        event: Option<String>,
    ) -> Result<(), Problem> {
        let Some(id) = event else { return Ok(()) };
        if self.read(move |it| it.has_event(&id)).await? {
            Err(refusal("battle-of-event"))
        } else {
            Ok(())
        }
    }

    /// Whether one more battle may be stored.
    pub(crate) async fn check_space(self: &Arc<Self>) -> Result<(), Problem> {
        below(self.read(Reader::count).await?, self.limits.battles, "too-many-battles")
    }
}
