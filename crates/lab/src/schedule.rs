//! The battles of a study, in the order in which they count.

use brick_bots::{Bot, Level};
use brick_rules::{Battle, Side};
use brick_text::Problem;
use sha2::{Digest, Sha256};
use strum::VariantArray;

use crate::play::{Bout, start_of};
use crate::{Contest, Row, Study};

pub(crate) struct Schedule {
    pub study: Study,
    /// The battles of one seed: each one's contest, the contender's colour, and the start.
    seatings: Vec<(usize, Side, Battle)>,
}

impl Schedule {
    pub fn of(study: Study) -> Result<Self, Problem> {
        let mut seatings = Vec::new();
        for (index, contest) in study.contests().iter().enumerate() {
            for &side in contest.colours() {
                seatings.push((index, side, start_of(&contest.blank_record(side).setup)?));
            }
        }
        Ok(Self { study, seatings })
    }

    /// Plays the `nth` battle, counting from a seed's first, unless `go_on` stops it.
    pub fn play(
        &self,
        first_seed: u64,
        nth: u64,
        go_on: impl Fn() -> bool,
    ) -> Result<Option<Row>, Problem> {
        let per_seed = self.seatings.len() as u64;
        let &(contest, contender, ref start) = &self.seatings[(nth % per_seed) as usize];
        let bots = Contest::seated(self.study.contests()[contest].bots, contender);
        let index = first_seed + nth / per_seed;
        let facts = Bout { start, bots, seed: self.study.seed(), index }.facts(go_on)?;
        Ok(facts.map(|facts| Row { index, contest, contender, facts }))
    }

    /// Tells versions of the engine and the bots apart, since a bot keeps its name as it improves:
    /// a digest of one quick battle, and of what the study's bots would do at a few points of it.
    pub fn fingerprint(&self) -> Result<String, Problem> {
        const ASKED_AT: [usize; 4] = [5, 20, 45, 70];
        let plays = |level: &&Level| self.study.contests().iter().any(|it| it.bots.contains(level));
        let (start, mut digest, mut step) = (&self.seatings[0].2, Sha256::new(), 0);
        Bout { start, bots: [Level::Squire; 2], seed: 0, index: 0 }.play(|moment| {
            let asked = Level::VARIANTS.iter().filter(|_| ASKED_AT.contains(&step)).filter(plays);
            let orders: Vec<_> =
                asked.map(|&it| Bot::new(it, 0, 0).choose(moment.battle)).collect();
            digest.update(serde_json::to_vec(&(moment.events, orders)).unwrap_or_default());
            step += 1;
            true
        })?;
        Ok(hex::encode(&digest.finalize()[..8]))
    }
}
