//! What results show. A contest or an entrant is given by its index in the study.

use brick_rules::ProfileId;
use serde::Serialize;
use strum::VariantArray;

use crate::absorb::Absorb;
use crate::estimate::{Moments, detectable};
use crate::{Contest, Estimate, Firing, Map, Measure, Results, Tally};

/// How a measure differs between a contest and the first.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Difference {
    /// The later contest.
    pub contest: usize,
    /// What was measured.
    pub measure: Measure,
    /// The later less the first, paired by seed.
    #[serde(flatten)]
    pub change: Estimate,
    /// Whether it stands out, allowing for all the others that were tried.
    pub detectable: bool,
}

/// How often a rule did something.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fired {
    /// What it did.
    pub firing: Firing,
    /// Times a battle.
    pub times: Estimate,
    /// The share of battles in which it did.
    pub battles: Estimate,
}

/// What a profile did for its cost. A leader's ability and the holding of flags are not in it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Worth {
    /// The profile, in the contest's setup.
    pub profile: ProfileId,
    /// 0 in the contender's army or in a mirror, 1 in the opponent's.
    pub army: usize,
    /// The cost of the enemies it wounded or drove off, over its own. None if it is free.
    pub harm: Option<Estimate>,
    /// The share of its figures who were steady at the end.
    pub survival: Estimate,
}

impl Results {
    /// A contest's counts.
    pub fn tally(&self, contest: usize) -> Tally {
        self.sums.contests[contest].tally
    }

    /// Where its figures fell and fled.
    pub fn map(&self, contest: usize) -> &Map {
        &self.sums.contests[contest].map
    }

    /// The measures worth listing: a score says nothing where the sides are alike.
    pub fn measures(&self) -> impl Iterator<Item = Measure> + Clone + use<> {
        let scored = !self.study.contests().iter().all(Contest::is_mirror);
        let listed = move |&it: &Measure| it.topic().is_some() && (scored || it != Measure::Score);
        Measure::VARIANTS.iter().copied().filter(listed)
    }

    /// A measure in a contest; none if too little was played to tell.
    pub fn estimate(&self, contest: usize, measure: Measure) -> Option<Estimate> {
        let moments = self.sums.contests[contest].measures.get(&measure)?;
        let played = &self.study.contests()[contest];
        if measure == Measure::Score && played.both_colours && played.is_mirror() {
            return Some(Estimate { value: 0.5, low: 0.5, high: 0.5 });
        }
        if measure.is_share() { moments.share() } else { moments.mean() }
    }

    /// In a comparison or a sweep, each later contest against the first.
    pub fn differences(&self) -> Vec<Difference> {
        let first = &self.sums.contests[0];
        let (mut differences, mut chances) = (Vec::new(), Vec::new());
        for (contest, sums) in self.sums.contests.iter().enumerate() {
            for measure in self.measures() {
                let [a, b] = [first, sums].map(|it| it.measures.get(&measure));
                let change = || sums.products.get(&measure)?.change(a?, b?);
                if let Some((change, chance)) = change() {
                    differences.push(Difference { contest, measure, change, detectable: false });
                    chances.push(chance);
                }
            }
        }
        let judged = differences.into_iter().zip(detectable(&chances));
        judged.map(|(it, detectable)| Difference { detectable, ..it }).collect()
    }

    /// In a tournament, one entrant's score against another, with a draw as half.
    pub fn score(&self, entrant: usize, against: usize) -> Option<Estimate> {
        let pair = [entrant.min(against), entrant.max(against)];
        let score = self.estimate(self.study.pairs().position(|it| it == pair)?, Measure::Score)?;
        let Estimate { value, low, high } = score;
        let reversed = Estimate { value: 1.0 - value, low: 1.0 - high, high: 1.0 - low };
        Some(if entrant < against { score } else { reversed })
    }

    /// Its score against all the others.
    pub fn standing(&self, entrant: usize) -> Option<Estimate> {
        self.sums.standings.get(entrant)?.share()
    }

    /// The entrants, best first.
    pub fn ranking(&self) -> Vec<usize> {
        let mut entrants: Vec<_> = (0..self.study.entrants().len()).collect();
        let score = |&entrant: &usize| self.standing(entrant).map_or(0.0, |it| it.value);
        entrants.sort_by(|a, b| score(b).total_cmp(&score(a)));
        entrants
    }

    /// The contests, from the least even.
    pub fn most_lopsided(&self) -> Vec<usize> {
        let mut contests: Vec<_> = (0..self.sums.contests.len()).collect();
        let tilt = |&contest: &usize| {
            self.estimate(contest, Measure::Score).map_or(0.0, |it| (it.value - 0.5).abs())
        };
        contests.sort_by(|a, b| tilt(b).total_cmp(&tilt(a)));
        contests
    }

    /// The contender's victory points and its opponent's after each round.
    pub fn score_by_round(&self, contest: usize) -> Vec<[Estimate; 2]> {
        let rounds = self.sums.contests[contest].rounds.iter();
        rounds.filter_map(|[own, other]| Some([own.mean()?, other.mean()?])).collect()
    }

    /// How often each rule fired, in the rulebook's order.
    pub fn fired(&self, contest: usize) -> Vec<Fired> {
        let is_possible =
            |it: Firing| self.study.contests().iter().any(|own| it.is_possible(&own.setup));
        let fired = self.sums.contests[contest].fired.iter().filter(|it| is_possible(*it.0));
        let estimated = fired.filter_map(|(&firing, [times, battles])| {
            Some(Fired { firing, times: times.mean()?, battles: battles.share()? })
        });
        estimated.collect()
    }

    /// The harm done for a point of cost, over all the figures of both armies.
    pub fn usual_harm(&self, contest: usize) -> Option<f64> {
        let mut all = Moments::default();
        self.sums.contests[contest]
            .profiles
            .iter()
            .flatten()
            .for_each(|[harm, _]| all.absorb(harm));
        all.mean().map(|it| it.value)
    }

    /// Each army's profiles, the most harmful for their cost first.
    pub fn worth(&self, contest: usize) -> Vec<Worth> {
        let mut all = Vec::new();
        for (armies, profile) in self.sums.contests[contest].profiles.iter().zip(0..) {
            all.extend(armies.iter().enumerate().filter_map(|(army, [harm, survival])| {
                let (profile, harm) = (ProfileId(profile), harm.mean());
                Some(Worth { profile, army, harm, survival: survival.share()? })
            }));
        }
        let harm = |it: &Worth| it.harm.map_or(0.0, |harm| harm.value);
        all.sort_by(|a, b| a.army.cmp(&b.army).then(harm(b).total_cmp(&harm(a))));
        all
    }
}
