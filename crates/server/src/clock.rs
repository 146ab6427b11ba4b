//! The time by which limits are measured.

use std::pin::Pin;
use std::task::{Context, Poll};
use std::time::{Duration, Instant};

use tokio::sync::watch;

/// The system's time by default. Clones show the same time.
#[derive(Clone, Debug, Default)]
pub struct Clock {
    held: Option<watch::Sender<Instant>>,
}

impl Clock {
    /// One that moves only by [`Self::advance`], so that a test waits for nothing and races nobody.
    pub fn held() -> Self {
        Self { held: Some(watch::Sender::new(Instant::now())) }
    }

    /// Moves a held clock on. The system's goes its own way.
    pub fn advance(&self, by: Duration) {
        self.held.iter().for_each(|time| time.send_modify(|now| *now += by));
    }

    pub(crate) fn now(&self) -> Instant {
        self.held.as_ref().map_or_else(Instant::now, |time| *time.borrow())
    }

    /// Is ready once so much time has passed since this call.
    pub(crate) fn after(&self, time: Duration) -> Alarm {
        self.at(self.now() + time)
    }

    fn at(&self, deadline: Instant) -> Alarm {
        let Some(time) = self.held.clone() else {
            return Alarm(Box::pin(tokio::time::sleep_until(deadline.into())));
        };
        Alarm(Box::pin(async move {
            time.subscribe().wait_for(|&now| now >= deadline).await.ok();
        }))
    }

    /// What `work` gives, unless it takes longer.
    pub(crate) async fn within<T>(
        &self,
        time: Duration,
        work: impl Future<Output = T>,
    ) -> Option<T> {
        tokio::select! {
            biased;
            done = work => Some(done),
            () = self.after(time) => None,
        }
    }
}

pub(crate) struct Alarm(Pin<Box<dyn Future<Output = ()> + Send + Sync>>);

impl Future for Alarm {
    type Output = ();

    fn poll(mut self: Pin<&mut Self>, context: &mut Context) -> Poll<()> {
        self.0.as_mut().poll(context)
    }
}

impl hyper::rt::Sleep for Alarm {}

impl hyper::rt::Timer for Clock {
    fn sleep(&self, time: Duration) -> Pin<Box<dyn hyper::rt::Sleep>> {
        Box::pin(self.after(time))
    }

    fn sleep_until(&self, deadline: Instant) -> Pin<Box<dyn hyper::rt::Sleep>> {
        Box::pin(self.at(deadline))
    }

    fn now(&self) -> Instant {
        self.now()
    }
}

impl governor::clock::Clock for Clock {
    type Instant = Instant;

    fn now(&self) -> Instant {
        self.now()
    }
}
