//! Ids, seats and invitations, and the hashes that are kept in their place.

use brick_text::Problem;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use ts_rs::TS;

use crate::problem::caused;

/// Random bytes from the operating system.
pub(crate) fn random<const N: usize>() -> Result<[u8; N], Problem> {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes).map_err(|error| caused("no-randomness", error))?;
    Ok(bytes)
}

pub fn new_id() -> Result<String, Problem> {
    random::<12>().map(hex::encode)
}

/// A seat, an invitation or the owner's secret. It does not print, so it cannot slip into a log.
#[derive(Clone, Serialize, Deserialize, TS)]
pub struct Secret(String);

/// What is kept of a secret. Secrets are random, so a fast hash is enough, and the time
/// that comparing two hashes takes tells nothing of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Key(#[serde(with = "hex")] pub [u8; 32]);

impl Secret {
    pub fn new() -> Result<Self, Problem> {
        random::<16>().map(hex::encode).map(Self)
    }

    pub fn reveal(&self) -> &str {
        &self.0
    }

    pub fn key(&self) -> Key {
        Key(digest("key", self.0.as_bytes()))
    }

    /// The invitation follows from the host's seat, so he can be shown it again though it is
    /// stored nowhere.
    pub fn invitation(&self) -> Self {
        Self::derived("invitation", self.0.as_bytes())
    }

    /// Whether a secret that a client made up has the form of 128 random bits or more.
    pub fn is_strong(&self) -> bool {
        (32..=128).contains(&self.0.len()) && self.0.bytes().all(|it| it.is_ascii_hexdigit())
    }

    fn derived(purpose: &str, from: &[u8]) -> Self {
        Self(hex::encode(&digest(purpose, from)[..16]))
    }
}

impl std::fmt::Debug for Secret {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        out.write_str("Secret(..)")
    }
}

impl From<&str> for Secret {
    fn from(text: &str) -> Self {
        Self(text.to_owned())
    }
}

impl Key {
    /// A second secret for a seat, which is handed only to the server's owner.
    pub fn spare(&self) -> Secret {
        Secret::derived("spare", &self.0)
    }
}

fn digest(purpose: &str, bytes: &[u8]) -> [u8; 32] {
    Sha256::new().chain_update(purpose).chain_update(":").chain_update(bytes).finalize().into()
}
