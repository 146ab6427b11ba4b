//! How much one client, and all of them together, may ask for.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::sync::{Arc, Mutex};

use axum::http::HeaderMap;
use brick_game::Secret;
use brick_game::problem::{below, refusal};
use brick_text::Problem;
use governor::state::keyed::HashMapStateStore;
use governor::{Quota, RateLimiter};
use strum::VariantArray;
use tokio::sync::watch;

use super::Site;
use crate::clock::Clock;
use crate::limits::{Client, Limits, per_hour, per_minute, per_second};
use crate::lock::lock;

/// What a client may ask for only so often.
#[derive(Clone, Copy, VariantArray)]
pub(super) enum Rate {
    Requests,
    Battles,
    Hints,
    Reviews,
    Studies,
}

impl Rate {
    fn quota(self, limits: &Limits) -> Quota {
        match self {
            Self::Requests => per_second(limits.requests_per_second),
            Self::Battles => per_hour(limits.battles_per_hour),
            Self::Hints => per_minute(limits.hints_per_minute),
            Self::Reviews => per_hour(limits.reviews_per_hour),
            Self::Studies => per_hour(limits.lab.per_hour),
        }
    }
}

pub(crate) struct Gate {
    pub site: Site,
    pub limits: Limits,
    pub clock: Clock,
    pub owner: Secret,
    /// Set when the server stops; it is closed once every connection has let go of it.
    pub closing: watch::Sender<bool>,
    /// Open connections by client, and under `None` all of them.
    crowd: Mutex<HashMap<Client, usize>>,
    /// One for each [`Rate`].
    limiters: Vec<RateLimiter<IpAddr, HashMapStateStore<IpAddr>, Clock>>,
}

/// A place in the crowd, held until it is dropped.
pub(crate) struct Pass(Arc<Gate>, Client);

impl Drop for Pass {
    fn drop(&mut self) {
        lock(&self.0.crowd).entry(self.1).and_modify(|count| *count -= 1);
    }
}

/// One connection. A socket keeps it after its HTTP is over.
pub(crate) struct Peer {
    address: IpAddr,
    /// Whether it came by an address that only the open door answers at.
    is_let_in: bool,
    _passes: [Option<Pass>; 2],
}

impl Gate {
    pub(crate) fn new(site: Site, limits: Limits, clock: Clock, owner: Secret) -> Arc<Self> {
        Arc::new(Self {
            site,
            limits,
            owner,
            closing: watch::Sender::new(false),
            crowd: Mutex::default(),
            limiters: Rate::VARIANTS
                .iter()
                .map(|it| RateLimiter::hashmap_with_clock(it.quota(&limits), clock.clone()))
                .collect(),
            clock,
        })
    }

    pub(super) fn connect(
        self: &Arc<Self>,
        address: IpAddr,
        at: Option<SocketAddr>,
    ) -> Result<Peer, Problem> {
        let is_let_in = self.site.is_private() && at != Some(self.site.listen);
        let address = address.to_canonical();
        let own = (!address.is_loopback()).then(|| self.pass(Some(household(address))));
        Ok(Peer { address, is_let_in, _passes: [own.transpose()?, Some(self.pass(None)?)] })
    }

    /// Is ready once the owner has shut the door that a connection came in by.
    pub(super) fn shut_out(&self, peer: &Peer) -> impl Future<Output = ()> + use<> {
        let (mut door, is_let_in) = (self.site.door.subscribe(), peer.is_let_in);
        async move {
            if !is_let_in || door.wait_for(|open| !open).await.is_err() {
                std::future::pending().await
            }
        }
    }

    /// A proxy's connections all come from one address, so its clients' sockets are counted here.
    pub(super) fn socket(
        self: &Arc<Self>,
        peer: &Peer,
        client: Client,
    ) -> Result<Option<Pass>, Problem> {
        let proxied = client.filter(|&it| peer.address.is_loopback() && !self.is_anyone(it));
        proxied.map(|it| self.pass(Some(it))).transpose()
    }

    fn pass(self: &Arc<Self>, client: Client) -> Result<Pass, Problem> {
        let Limits { connections, connections_per_address, .. } = self.limits;
        let mut crowd = lock(&self.crowd);
        let count = crowd.entry(client).or_default();
        below(*count, client.map_or(connections, |_| connections_per_address), "server-full")?;
        *count += 1;
        Ok(Pass(self.clone(), client))
    }

    /// Only a proxy on this machine is believed, and only for the address that it added itself.
    pub(super) fn address_of(&self, peer: &Peer, headers: &HeaderMap) -> IpAddr {
        if !peer.address.is_loopback() {
            return household(peer.address);
        }
        if self.site.public.is_none() {
            return Ipv4Addr::LOCALHOST.into();
        }
        let forwarded = headers.get_all("x-forwarded-for").iter().next_back();
        let last =
            forwarded.and_then(|it| it.to_str().ok()?.rsplit(',').next()?.trim().parse().ok());
        household(last.unwrap_or(peer.address))
    }

    /// Whether an address stands for any number of bots and people that cannot be told apart. Their
    /// play is held to the limits of the whole server, so that one of them cannot stop the rest.
    fn is_anyone(&self, address: IpAddr) -> bool {
        address.is_loopback() && self.site.public.is_none()
    }

    pub(super) fn allow(&self, rate: Rate, client: Client) -> Result<(), Problem> {
        let limiter = &self.limiters[rate as usize];
        let is_play = matches!(rate, Rate::Requests | Rate::Battles);
        let counted = client.filter(|&it| !(is_play && self.is_anyone(it)));
        counted.map_or(Ok(()), |it| limiter.check_key(&it).map_err(|_| refusal("too-fast")))
    }

    /// Forgets the clients who have gone quiet.
    pub(crate) fn sweep(&self) {
        lock(&self.crowd).retain(|_, count| *count > 0);
        self.limiters.iter().for_each(RateLimiter::retain_recent);
    }
}

/// One IPv6 subscriber has a whole /64 to choose addresses from.
fn household(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(it) => Ipv6Addr::from_bits(it.to_bits() >> 64 << 64).into(),
        short => short,
    }
}
