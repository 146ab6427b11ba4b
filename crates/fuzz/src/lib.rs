//! Feeds any bytes to each reader of outside input, and uses whatever it accepts. A fault is a
//! panic. `scripts/fuzz` runs it, and `docs/contributing.md` gives the method.

mod editions;
mod files;
mod host;
mod mutate;
mod records;
mod requests;
mod seeds;
mod sheets;
mod socket;
mod using;

pub use mutate::Mutator;

/// One kind of outside input.
pub struct Target {
    /// What `scripts/fuzz` calls it.
    pub name: &'static str,
    /// Sound inputs to start from.
    pub seeds: fn() -> Vec<Vec<u8>>,
    /// Reads an input and uses it. Says whether it was accepted.
    pub feed: fn(&[u8]) -> bool,
}

/// All of them.
pub const TARGETS: &[Target] = &[
    Target { name: "position", seeds: files::positions, feed: files::position },
    Target { name: "army", seeds: files::armies, feed: files::army },
    Target { name: "ruleset", seeds: files::rulesets, feed: files::ruleset },
    Target { name: "scenario", seeds: files::scenarios, feed: files::scenario },
    Target { name: "edition", seeds: editions::editions, feed: editions::edition },
    Target { name: "picture", seeds: editions::pictures, feed: editions::picture },
    Target { name: "chapter", seeds: editions::chapters, feed: editions::chapter },
    Target { name: "record", seeds: records::records, feed: records::record },
    Target { name: "results", seeds: records::saved_results, feed: records::results },
    Target { name: "csv", seeds: sheets::tables, feed: sheets::table },
    Target { name: "xlsx", seeds: sheets::workbooks, feed: sheets::workbook },
    Target { name: "socket", seeds: socket::talks, feed: socket::talk },
    Target { name: "request", seeds: requests::requests, feed: requests::request },
];
