//! How much a server takes on. `docs/hosting.md` states the same numbers.

use std::net::IpAddr;
use std::num::NonZeroU32;
use std::time::Duration;

use governor::Quota;

/// Whom limits are counted against. None is the server's owner, who has none.
pub(crate) type Client = Option<IpAddr>;

/// The largest order is a few hundred bytes.
pub(crate) const MOST_MESSAGE_BYTES: usize = 16 << 10;
/// A few of the largest rulesets, armies and scenarios.
pub(crate) const MOST_BODY_BYTES: usize = 4 << 20;
/// A request for a battle may hold the largest record, with every quote of it escaped.
pub(crate) const MOST_IMPORT_BYTES: usize = 2 * brick_files::Record::MOST_BYTES;

/// What a server refuses to go beyond. The defaults are far above a club's use.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// Battles in the database.
    pub battles: usize,
    /// The size of the database.
    pub database_bytes: u64,
    /// The size up to which all of the database is checked before the server answers.
    pub checked_first_bytes: u64,
    /// Battles and lessons in memory at once.
    pub rooms: usize,
    /// Steps in one battle.
    pub steps: usize,
    /// Open connections.
    pub connections: usize,
    /// Open connections from one address.
    pub connections_per_address: usize,
    /// Spectators of one battle. They never crowd a player out.
    pub watchers: usize,
    /// HTTP requests a second from one address.
    pub requests_per_second: u32,
    /// New battles an hour from one address.
    pub battles_per_hour: u32,
    /// Hints a minute for one address.
    pub hints_per_minute: u32,
    /// Reviews an hour for one address. Each side of a battle is one.
    pub reviews_per_hour: u32,
    /// Messages a second on one socket. A dragged stand asks about 120 times a second.
    pub messages_per_second: u32,
    /// How long a client may stay silent, or leave what it is sent unread.
    pub patience: Duration,
    /// How long a battle that nobody has open stays in memory.
    pub idle: Duration,
    /// What its lab takes on.
    pub lab: LabLimits,
}

/// What the lab refuses to go beyond.
#[derive(Clone, Copy, Debug)]
pub struct LabLimits {
    /// Battles in one study.
    pub battles: u32,
    /// How long a study may play, unless it is the owner's on a private server.
    pub time: Duration,
    /// How long a study goes on that nobody asks about. A hidden tab may ask only once a minute.
    pub unwatched: Duration,
    /// Studies that wait or play.
    pub open: usize,
    /// Those of one address.
    pub open_per_address: usize,
    /// New studies an hour from one address.
    pub per_hour: u32,
    /// Finished studies in memory.
    pub kept: usize,
    /// The size of their files.
    pub kept_bytes: usize,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            battles: 100_000,
            database_bytes: 16 << 30,
            checked_first_bytes: 16 << 20,
            rooms: 5000,
            steps: brick_game::MOST_STEPS,
            connections: 5000,
            connections_per_address: 256,
            watchers: 100,
            requests_per_second: 100,
            battles_per_hour: 200,
            hints_per_minute: 30,
            reviews_per_hour: 60,
            messages_per_second: 500,
            patience: Duration::from_secs(20),
            idle: Duration::from_secs(10),
            lab: LabLimits {
                battles: brick_game::study::MOST_BATTLES,
                time: Duration::from_secs(600),
                unwatched: Duration::from_secs(180),
                open: 10,
                open_per_address: 2,
                per_hour: 120,
                kept: 100,
                kept_bytes: 256 << 20,
            },
        }
    }
}

/// So many a second, and two seconds' worth at once.
pub(crate) fn per_second(count: u32) -> Quota {
    Quota::per_second(at_least_one(count)).allow_burst(at_least_one(count.saturating_mul(2)))
}

pub(crate) fn per_minute(count: u32) -> Quota {
    Quota::per_minute(at_least_one(count))
}

pub(crate) fn per_hour(count: u32) -> Quota {
    Quota::per_hour(at_least_one(count))
}

fn at_least_one(count: u32) -> NonZeroU32 {
    NonZeroU32::new(count).unwrap_or(NonZeroU32::MIN)
}
