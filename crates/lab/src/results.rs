//! A study with what has been played of it, and the joining of two such.

use brick_text::{Args, Problem};

use crate::absorb::Absorb;
use crate::sums::Sums;
use crate::{Contest, Study};

/// What some seeds of a study gave. It serializes as the commands' JSON.
#[derive(Clone, Debug)]
pub struct Results {
    pub(crate) study: Study,
    pub(crate) fingerprint: String,
    /// Ranges without their ends, in order and apart. There is at least one, perhaps empty.
    pub(crate) seeds: Vec<[u64; 2]>,
    pub(crate) millis: u64,
    pub(crate) sums: Sums,
}

impl Results {
    /// What was played.
    pub fn study(&self) -> &Study {
        &self.study
    }

    /// The first and last index of each range of seeds that was played.
    pub fn ranges(&self) -> impl Iterator<Item = [u64; 2]> {
        self.seeds.iter().filter(|[from, to]| from < to).map(|&[from, to]| [from, to - 1])
    }

    /// How many seeds were played.
    pub fn seed_count(&self) -> u64 {
        self.seeds.iter().map(|[from, to]| to - from).sum()
    }

    /// Where to go on from.
    pub fn next_seed(&self) -> u64 {
        self.seeds.last().map_or(0, |&[_, to]| to)
    }

    /// How many battles were played.
    pub fn battles(&self) -> u64 {
        self.seed_count().saturating_mul(self.study.battles_per_seed())
    }

    /// How long they took, over all the runs.
    pub fn seconds(&self) -> f64 {
        self.millis as f64 / 1000.0
    }

    /// Exactly what one run over the seeds of both would have given.
    pub fn merge(mut self, other: &Self) -> Result<Self, Problem> {
        if let Some(part) = self.unlike(other) {
            return Err(Problem::new("different-studies", &Args::new().word("part", part)));
        }
        let mut ranges: Vec<_> = self.ranges().chain(other.ranges()).collect();
        ranges.sort_unstable();
        let mut seeds = Vec::<[u64; 2]>::new();
        for [first, last] in ranges {
            match seeds.last_mut() {
                Some([_, end]) if first < *end => {
                    let args = Args::new().word("last", last.min(*end - 1).to_string());
                    return Err(Problem::new(
                        "seeds-overlap",
                        &args.word("first", first.to_string()),
                    ));
                }
                Some([_, end]) if first == *end => *end = last + 1,
                _ => seeds.push([first, last + 1]),
            }
        }
        if !seeds.is_empty() {
            self.seeds = seeds;
        }
        self.millis.absorb(&other.millis);
        self.sums.absorb(&other.sums);
        Ok(self)
    }

    /// The first thing that makes two results those of different studies.
    fn unlike(&self, other: &Self) -> Option<&'static str> {
        let (a, b) = (&self.study, &other.study);
        let any = |differ: fn(&Contest, &Contest) -> bool| {
            a.contests().iter().zip(b.contests()).any(|(a, b)| differ(a, b))
        };
        let parts = [
            ("kind", a.kind() != b.kind()),
            ("seed", a.seed() != b.seed()),
            ("bots", any(|a, b| a.bots != b.bots)),
            ("rules", any(|a, b| a.setup.rules != b.setup.rules)),
            ("field", any(|a, b| a.setup.field != b.setup.field || a.names.title != b.names.title)),
            ("armies", a != b),
            ("program", self.fingerprint != other.fingerprint),
        ];
        parts.into_iter().find(|it| it.1).map(|it| it.0)
    }
}
