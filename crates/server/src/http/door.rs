//! Letting other devices in, and shutting them out, while the server runs. It listens on every
//! address only while they are let in, so a shut door shows the network no port at all.

use std::io;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::time::Duration;

use brick_game::problem::{caused, refusal};
use brick_text::{Args, Problem, system_cause};
use tokio::net::{TcpListener, TcpSocket, TcpStream};
use tokio::sync::{mpsc, oneshot};

use super::Site;
use crate::store::Folder;

/// Whether to open, and who waits to hear.
type Turn = (bool, oneshot::Sender<Result<(), Problem>>);

/// The owner's handle on the doorway.
pub(crate) struct Door(mpsc::Sender<Turn>);

/// Where connections come in.
pub(crate) struct Doorway {
    /// None only if its port was taken in the moment between two listeners.
    listener: Option<TcpListener>,
    site: Site,
    folder: Folder,
    turns: mpsc::Receiver<Turn>,
}

impl Door {
    pub(super) async fn turn(&self, open: bool) -> Result<(), Problem> {
        let (done, outcome) = oneshot::channel();
        self.0.send((open, done)).await.ok();
        outcome.await.map_err(|it| caused("failed", it))?
    }
}

impl Doorway {
    /// It must be called within the runtime.
    pub(crate) fn listen(address: SocketAddr) -> Result<TcpListener, Problem> {
        let listen = || {
            let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
            // A restart must get its port back at once. On Windows this would let two servers share it.
            socket.set_reuseaddr(cfg!(unix))?;
            socket.bind(address)?;
            // After a restart, every client comes back at once.
            socket.listen(4096)
        };
        listen().map_err(|error| Self::cannot_listen(address, &error))
    }

    pub(crate) fn cannot_listen(address: SocketAddr, error: &io::Error) -> Problem {
        let code =
            if error.kind() == io::ErrorKind::AddrInUse { "port-taken" } else { "cannot-listen" };
        let args =
            Args::new().word("address", address.to_string()).text("cause", system_cause(error));
        Problem::new(code, &args)
    }

    /// It is open from the start if it was left so this evening.
    pub(crate) fn new(listener: TcpListener, site: Site, folder: Folder) -> (Self, Door) {
        let (door, turns) = mpsc::channel(1);
        let mut doorway = Self { listener: Some(listener), site, folder, turns };
        if doorway.site.is_private() && doorway.folder.was_door_left_open() {
            // Failing that it stays shut, as the owner's page then shows.
            doorway.swing(true).ok();
        }
        (doorway, Door(door))
    }

    pub(super) async fn next(&mut self) -> (TcpStream, SocketAddr) {
        loop {
            let accepted = async { self.listener.as_ref()?.accept().await.ok() };
            tokio::select! {
                // Those who are waiting would be cut off with the listener.
                biased;
                accepted = accepted => match accepted {
                    Some(connection) => return connection,
                    None => self.recover().await,
                },
                Some((open, done)) = self.turns.recv() => drop(done.send(self.turn(open))),
            }
        }
    }

    /// Most likely the system is out of descriptors for now.
    async fn recover(&mut self) {
        tokio::time::sleep(Duration::from_millis(50)).await;
        if self.listener.is_none() {
            self.swing(false).ok();
        }
    }

    fn turn(&mut self, open: bool) -> Result<(), Problem> {
        if !self.site.is_private() {
            return Err(refusal("door-is-fixed"));
        }
        if open != self.site.is_door_open() {
            self.swing(open)?;
        }
        self.folder.note_door(open)
    }

    /// One port cannot be had on loopback and on every address at once. Open connections stay.
    fn swing(&mut self, open: bool) -> Result<(), Problem> {
        let own = self.site.listen;
        let any: IpAddr =
            if own.is_ipv4() { Ipv4Addr::UNSPECIFIED.into() } else { Ipv6Addr::UNSPECIFIED.into() };
        self.listener = None;
        let listener = Self::listen(if open { SocketAddr::new(any, own.port()) } else { own });
        self.site.door.send_replace(open && listener.is_ok());
        self.listener = Some(listener?);
        Ok(())
    }
}
