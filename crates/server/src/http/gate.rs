//! How much one client, and all of them together, may ask for.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use axum::http::HeaderMap;
use brick_text::Problem;
use governor::{DefaultKeyedRateLimiter, RateLimiter};
use tokio::sync::watch;

use crate::limits::{Limits, per_hour, per_minute, per_second};
use crate::problem::{below, refusal};
use crate::site::Site;

/// Whom limits are counted against. None is whoever runs a server with no proxy, who has none.
pub(crate) type Client = Option<IpAddr>;

pub(crate) struct Gate {
    pub site: Site,
    pub limits: Limits,
    /// Set when the server stops; it is closed once every connection has let go of it.
    pub closing: watch::Sender<bool>,
    /// Open connections by client, and under `None` all of them.
    crowd: Mutex<HashMap<Client, usize>>,
    requests: DefaultKeyedRateLimiter<IpAddr>,
    battles: DefaultKeyedRateLimiter<IpAddr>,
    hints: DefaultKeyedRateLimiter<IpAddr>,
    reviews: DefaultKeyedRateLimiter<IpAddr>,
    studies: DefaultKeyedRateLimiter<IpAddr>,
}

/// A place in the crowd, held until it is dropped.
pub(crate) struct Pass(Arc<Gate>, Client);

impl Drop for Pass {
    fn drop(&mut self) {
        self.0.crowd().entry(self.1).and_modify(|count| *count -= 1);
    }
}

/// One connection. A socket keeps it after its HTTP is over.
pub(crate) struct Peer {
    address: IpAddr,
    _passes: [Option<Pass>; 2],
}

impl Gate {
    pub(crate) fn new(site: Site, limits: Limits) -> Arc<Self> {
        Arc::new(Self {
            site,
            limits,
            closing: watch::Sender::new(false),
            crowd: Mutex::default(),
            requests: RateLimiter::keyed(per_second(limits.requests_per_second)),
            battles: RateLimiter::keyed(per_hour(limits.battles_per_hour)),
            hints: RateLimiter::keyed(per_minute(limits.hints_per_minute)),
            reviews: RateLimiter::keyed(per_hour(limits.reviews_per_hour)),
            studies: RateLimiter::keyed(per_hour(limits.lab.per_hour)),
        })
    }

    pub(super) fn connect(self: &Arc<Self>, address: IpAddr) -> Result<Peer, Problem> {
        let address = address.to_canonical();
        let own = (!address.is_loopback()).then(|| self.pass(Some(household(address))));
        Ok(Peer { address, _passes: [own.transpose()?, Some(self.pass(None)?)] })
    }

    /// A proxy's connections all come from one address, so its clients' sockets are counted here.
    pub(super) fn socket(
        self: &Arc<Self>,
        peer: &Peer,
        client: Client,
    ) -> Result<Option<Pass>, Problem> {
        client.filter(|_| peer.address.is_loopback()).map(|it| self.pass(Some(it))).transpose()
    }

    fn pass(self: &Arc<Self>, client: Client) -> Result<Pass, Problem> {
        let Limits { connections, connections_per_address, .. } = self.limits;
        let mut crowd = self.crowd();
        let count = crowd.entry(client).or_default();
        below(*count, client.map_or(connections, |_| connections_per_address), "server-full")?;
        *count += 1;
        Ok(Pass(self.clone(), client))
    }

    /// Only a proxy on this machine is believed, and only for the address that it added itself.
    pub(super) fn client(&self, peer: &Peer, headers: &HeaderMap) -> Client {
        if !peer.address.is_loopback() {
            return Some(household(peer.address));
        }
        self.site.public.as_ref()?;
        let forwarded = headers.get_all("x-forwarded-for").iter().next_back();
        let last =
            forwarded.and_then(|it| it.to_str().ok()?.rsplit(',').next()?.trim().parse().ok());
        Some(household(last.unwrap_or(peer.address)))
    }

    pub(super) fn allow_request(&self, client: Client) -> Result<(), Problem> {
        allow(&self.requests, client)
    }

    pub(super) fn allow_battle(&self, client: Client) -> Result<(), Problem> {
        allow(&self.battles, client)
    }

    pub(super) fn allow_hint(&self, client: Client) -> Result<(), Problem> {
        allow(&self.hints, client)
    }

    pub(super) fn allow_review(&self, client: Client) -> Result<(), Problem> {
        allow(&self.reviews, client)
    }

    pub(crate) fn allow_study(&self, client: Client) -> Result<(), Problem> {
        allow(&self.studies, client)
    }

    /// Forgets the clients who have gone quiet.
    pub(crate) fn sweep(&self) {
        self.crowd().retain(|_, count| *count > 0);
        self.requests.retain_recent();
        self.battles.retain_recent();
        self.hints.retain_recent();
        self.reviews.retain_recent();
        self.studies.retain_recent();
    }

    fn crowd(&self) -> MutexGuard<'_, HashMap<Client, usize>> {
        self.crowd.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn allow(limiter: &DefaultKeyedRateLimiter<IpAddr>, client: Client) -> Result<(), Problem> {
    client.map_or(Ok(()), |it| limiter.check_key(&it).map_err(|_| refusal("too-fast")))
}

/// One IPv6 subscriber has a whole /64 to choose addresses from.
fn household(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(it) => Ipv6Addr::from_bits(it.to_bits() >> 64 << 64).into(),
        short => short,
    }
}
