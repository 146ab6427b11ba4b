//! What all the battles of a server share: its limits, its threads and its database.

use std::sync::Arc;

use brick_game::problem::below;
use brick_text::Problem;

use crate::limits::Limits;
use crate::pool::Pools;
use crate::store::{Reader, Store};

pub(crate) struct Resources {
    pub limits: Limits,
    pub pools: Pools,
    pub store: Store,
}

impl Resources {
    pub(crate) fn new(store: Store, limits: Limits, private: bool) -> Arc<Self> {
        Arc::new(Self { limits, pools: Pools::new(private), store })
    }

    pub(crate) async fn read<T: Send + 'static>(
        self: &Arc<Self>,
        read: impl FnOnce(&Reader) -> Result<T, Problem> + Send + 'static,
    ) -> Result<T, Problem> {
        let resources = self.clone();
        self.pools.reading.run(move || resources.store.read(read)).await?
    }

    /// Whether one more battle may be stored.
    pub(crate) async fn check_space(self: &Arc<Self>) -> Result<(), Problem> {
        below(self.read(Reader::count).await?, self.limits.battles, "too-many-battles")
    }
}
