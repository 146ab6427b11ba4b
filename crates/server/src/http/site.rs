//! The addresses that a server answers to.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::str::FromStr;

use axum::http::uri::Authority;
use tokio::sync::watch;
use url::Url;

/// Where a proxy shows the server to the world: a scheme and a host, with no path.
///
/// ```
/// use brick_server::PublicUrl;
/// assert!("https://bricks.example.org/".parse::<PublicUrl>().is_ok());
/// assert!("https://example.org/bricks".parse::<PublicUrl>().is_err());
/// ```
#[derive(Clone, Debug)]
pub struct PublicUrl {
    /// As a browser writes it in `Origin`.
    origin: String,
    host: String,
}

impl PublicUrl {
    /// With no slash at its end.
    pub fn origin(&self) -> &str {
        &self.origin
    }
}

impl FromStr for PublicUrl {
    type Err = &'static str;

    fn from_str(typed: &str) -> Result<Self, Self::Err> {
        const FORM: &str = "https://HOST[:PORT]";
        let url = Url::parse(typed).map_err(|_| FORM)?;
        let is_bare = url.path() == "/" && url.query().is_none();
        let host = url.host_str().filter(|_| is_bare && matches!(url.scheme(), "http" | "https"));
        Ok(Self { host: host.ok_or(FORM)?.to_owned(), origin: url.origin().ascii_serialization() })
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Site {
    pub listen: SocketAddr,
    pub public: Option<PublicUrl>,
    /// Whether the owner of a private server has let other devices in.
    pub(super) door: watch::Sender<bool>,
}

impl Site {
    pub(crate) fn new(listen: SocketAddr, public: Option<PublicUrl>) -> Self {
        Self { listen, public, door: watch::Sender::new(false) }
    }

    pub(super) fn is_door_open(&self) -> bool {
        *self.door.borrow()
    }

    /// Whether it was started for this machine alone. A proxy may show it to others all the same.
    pub(crate) fn is_private(&self) -> bool {
        self.listen.ip().is_loopback() && self.public.is_none()
    }

    /// The base of links for this machine.
    pub(crate) fn own_address(&self) -> String {
        let ip = Some(self.listen.ip()).filter(|ip| !ip.is_unspecified());
        self.at(ip.unwrap_or(Ipv4Addr::LOCALHOST.into()))
    }

    /// The bases of links for other devices, the likeliest first. They are looked up each time,
    /// since laptops move.
    pub(crate) fn shared_addresses(&self) -> Vec<String> {
        if let Some(public) = &self.public {
            return vec![public.origin.clone()];
        }
        let mut all = vec![self.listen.ip()];
        if self.listen.ip().is_unspecified() || self.is_door_open() {
            // With no internet there may be no default route, and then no usual address.
            let usual = local_ip_address::local_ip().ok();
            let interfaces = local_ip_address::list_afinet_netifas().unwrap_or_default();
            all = interfaces.into_iter().map(|it| it.1).filter(IpAddr::is_ipv4).collect();
            all.sort_by_key(|&it| {
                (Some(it) != usual, !matches!(it, IpAddr::V4(it) if it.octets()[0] == 192))
            });
        }
        all.into_iter().filter(|it| !it.is_loopback()).map(|it| self.at(it)).collect()
    }

    fn at(&self, ip: IpAddr) -> String {
        format!("http://{}", SocketAddr::new(ip, self.listen.port()))
    }

    /// Whether a `Host` is the server's. Any name that a stranger could point at this machine is
    /// refused, or his page could read the answers as its own (DNS rebinding).
    pub(crate) fn answers_to(&self, host: &str) -> bool {
        let Ok(authority) = host.to_lowercase().parse::<Authority>() else { return false };
        let (name, on_network) =
            (authority.host(), !self.listen.ip().is_loopback() || self.is_door_open());
        if self.public.as_ref().is_some_and(|public| public.host == name) {
            return true;
        }
        match name.trim_matches(['[', ']']).parse::<IpAddr>() {
            Ok(ip) => ip.is_loopback() || on_network,
            Err(_) if on_network => !name.contains('.') || name.ends_with(".local"),
            Err(_) => name == "localhost",
        }
    }

    /// Whether an `Origin` is a page that this server served.
    pub(crate) fn is_own_page(&self, origin: &str, host: &str) -> bool {
        self.public.as_ref().is_some_and(|public| public.origin == origin)
            || origin.strip_prefix("http://").is_some_and(|it| it.eq_ignore_ascii_case(host))
    }
}
