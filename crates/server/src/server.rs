//! Listening, and stopping.

use std::io;
use std::net::{SocketAddr, TcpListener};
use std::path::PathBuf;
use std::sync::Arc;

use axum::serve::ListenerExt;
use brick_text::{Args, Problem};

use crate::hall::Hall;
use crate::http;

/// How to serve.
#[derive(Clone, Debug)]
pub struct Config {
    /// The address to listen on. Port 0 takes any free one.
    pub listen: SocketAddr,
    /// The folder for the server's data.
    pub data: Option<PathBuf>,
}

/// A server that has its port and has yet to answer on it.
#[derive(Debug)]
pub struct Server {
    listener: TcpListener,
    address: SocketAddr,
}

impl Server {
    /// Takes the port.
    pub fn bind(config: Config) -> Result<Self, Problem> {
        let bound = TcpListener::bind(config.listen).and_then(|listener| {
            listener.set_nonblocking(true)?;
            Ok(Self { address: listener.local_addr()?, listener })
        });
        bound.map_err(|error| cannot_listen(config.listen, &error))
    }

    /// Where it listens.
    pub const fn address(&self) -> SocketAddr {
        self.address
    }

    /// Serves until the process is told to stop.
    pub fn run(self) -> Result<(), Problem> {
        let serve = async {
            // Previews are small and wanted at once.
            let listener = tokio::net::TcpListener::from_std(self.listener)?.tap_io(|stream| {
                stream.set_nodelay(true).ok();
            });
            let app = http::router(Arc::new(Hall::default()));
            tokio::select! {
                served = axum::serve(listener, app) => served,
                stopped = tokio::signal::ctrl_c() => stopped,
            }
        };
        let served = tokio::runtime::Runtime::new().and_then(|runtime| runtime.block_on(serve));
        served.map_err(|error| cannot_listen(self.address, &error))
    }
}

fn cannot_listen(address: SocketAddr, error: &io::Error) -> Problem {
    let code =
        if error.kind() == io::ErrorKind::AddrInUse { "port-taken" } else { "cannot-listen" };
    let args = Args::new().word("address", address.to_string()).word("cause", error.to_string());
    Problem::new(code, &args)
}
