//! Listening, and stopping.

use std::net::SocketAddr;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use brick_text::{Lang, Problem};
use tokio::runtime::Runtime;

use crate::battles::Battles;
use crate::clock::Clock;
use crate::club::Club;
use crate::http::{self, App, Doorway, Gate, PublicUrl, Site};
use crate::lab::Lab;
use crate::limits::Limits;
use crate::resources::Resources;
use crate::store::{Folder, Store, owner_secret};

/// How long requests under way get to finish when the server stops.
const GRACE: Duration = Duration::from_secs(2);

/// How to serve.
#[derive(Clone, Debug)]
pub struct Config {
    /// The address to listen on. Port 0 takes any free one.
    pub listen: SocketAddr,
    /// The folder for the database, if not the user's own data folder.
    pub data: Option<PathBuf>,
    /// Where a proxy shows the server, if one does.
    pub public: Option<PublicUrl>,
    /// The language in which it reports storage trouble on standard error.
    pub lang: Lang,
    /// What it refuses to go beyond.
    pub limits: Limits,
    /// The time by which those limits are measured.
    pub clock: Clock,
}

/// A server that has its port and its database, and has yet to answer.
pub struct Server {
    doorway: Doorway,
    app: Arc<App>,
    runtime: Runtime,
}

impl Server {
    /// Takes the port and opens the database, unless that is damaged.
    pub fn bind(
        Config { listen, data, public, lang, mut limits, clock }: Config,
    ) -> Result<Self, Problem> {
        let failed = |error| Doorway::cannot_listen(listen, &error);
        let runtime = Runtime::new().map_err(failed)?;
        let listener = runtime.block_on(async { Doorway::listen(listen) })?;
        let site = Site::new(listener.local_addr().map_err(failed)?, public);
        // Many systems start a process with 1024 descriptors. Some are kept for files.
        if let Ok(allowed) = rlimit::increase_nofile_limit(limits.connections as u64 + 64) {
            limits.connections = limits.connections.min((allowed as usize).saturating_sub(64));
        }
        let store = Store::open(data.as_deref(), &limits, lang)?;
        let folder = Folder::at(data.as_deref())?;
        let (doorway, door) =
            runtime.block_on(async { Doorway::new(listener, site.clone(), folder) });
        let app = App {
            door,
            club: Club::default(),
            battles: Battles::new(Resources::new(store, limits, clock.clone(), site.is_private())),
            lab: Lab::new(limits.lab, clock.clone(), site.is_private()),
            gate: Gate::new(site, limits, clock, owner_secret(data.as_deref())?),
        };
        Ok(Self { doorway, app: Arc::new(app), runtime })
    }

    /// Where it listens.
    pub fn address(&self) -> SocketAddr {
        self.app.gate.site.listen
    }

    /// Its address for a browser on this machine.
    pub fn url(&self) -> String {
        self.app.gate.site.own_address()
    }

    /// What tells its owner from everyone else. It is the same after a restart.
    pub fn owner_secret(&self) -> &str {
        self.app.gate.owner.reveal()
    }

    /// Its address for other devices, if they can reach it.
    pub fn shared_url(&self) -> Option<String> {
        self.app.gate.site.shared_addresses().into_iter().next()
    }

    /// Serves until Ctrl+C or SIGTERM.
    pub fn run(self) {
        self.run_until(told_to_stop());
    }

    /// Serves until `stop` is ready, then lets orders under way finish and closes the database.
    pub fn run_until(self, stop: impl Future<Output = ()>) {
        let Self { doorway, app, runtime } = self;
        runtime.block_on(async {
            tokio::select! {
                biased;
                () = stop => {}
                () = http::accept(doorway, app.clone()) => {}
                () = sweep(&app) => {}
            }
            app.gate.closing.send_replace(true);
            tokio::time::timeout(GRACE, app.gate.closing.closed()).await.ok();
        });
        runtime.shutdown_timeout(GRACE);
        app.lab.close();
    }
}

async fn sweep(App { gate, battles, lab, .. }: &App) {
    loop {
        gate.clock.after(gate.limits.idle / 2).await;
        battles.sweep();
        gate.sweep();
        lab.sweep();
    }
}

async fn told_to_stop() {
    #[cfg(unix)]
    let terminated = async {
        use tokio::signal::unix::{SignalKind, signal};
        signal(SignalKind::terminate()).ok()?.recv().await
    };
    #[cfg(not(unix))]
    let terminated = std::future::ready(None);
    tokio::select! {
        Some(()) = terminated => {}
        Ok(()) = tokio::signal::ctrl_c() => {}
        // A signal that cannot be caught still ends the process, which loses nothing.
        else => std::future::pending().await,
    }
}
