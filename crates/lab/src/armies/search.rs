//! The strongest army: bred, then raced, then tried on battles that had no part in choosing it.

use brick_files::{Army, NamedProfile, Start};
use brick_rules::ProfileId;
use brick_text::{Args, Problem, phrase};

use super::depot::Depot;
use super::draft::{Draft, Squad};
use super::hunt::Hunt;
use super::{Outcome, Proving};
use crate::estimate::Moments;
use crate::{Control, Estimate, Workers};

/// A search for the army that does best against some others.
#[derive(Clone, Debug)]
pub struct Search {
    /// The rules, the scenario, the bot and the seed.
    pub proving: Proving,
    /// The profiles that it may field: the ruleset's, or some of them.
    pub profiles: Vec<NamedProfile>,
    /// The armies to beat.
    pub opponents: Vec<Army>,
    /// About how many battles to play: 70% to breed, 20% to race and 10% to confirm.
    pub games: u64,
}

/// The best army found.
#[derive(Clone, Debug, PartialEq)]
pub struct Champion {
    /// The army.
    pub army: Army,
    /// It as an army file.
    pub file: String,
    /// Whether it is none of the opponents, from whom a search starts. If one, it has his name.
    pub is_new: bool,
    /// All the battles played.
    pub games: u64,
    /// Those that confirmed it. None did if the search was cancelled before them.
    pub fresh_games: u64,
    /// Its score in those, a draw as half.
    pub score: Option<Estimate>,
    /// The same against each opponent.
    pub scores: Vec<Option<Estimate>>,
}

impl Search {
    /// The same on any number of threads. If cancelled, it gives the best army so far.
    pub fn run(&self, workers: &Workers, control: &Control) -> Result<Champion, Vec<Problem>> {
        let Self { proving: proving @ Proving { rules, scenario, .. }, profiles, .. } = self;
        if self.opponents.is_empty() {
            return Err(vec![Problem::new("no-opponents", &Args::new())]);
        }
        let depot = Depot::new(proving, profiles).map_err(|it| vec![it])?;
        let admitted =
            |it: &Army| Start::muster(rules, scenario, [it; 2]).and_then(|_| it.under(rules));
        let opponents = self.opponents.iter().map(admitted).collect::<Result<Vec<_>, _>>()?;
        let hunt = Hunt::new(proving, &depot, opponents, workers, control);
        let drafts: Vec<_> = self.opponents.iter().map(|it| self.draft_of(it)).collect();
        let known = drafts.iter().flatten().filter(|it| depot.admits(it)).cloned().collect();
        let (best, fresh, games) = hunt.run(known, self.games).map_err(|it| vec![it])?;
        let twin = drafts.iter().position(|it| it.as_ref().is_some_and(|it| it.is_like(&best)));
        let name = twin.map(|it| self.opponents[it].name.clone());
        let name = name.unwrap_or_else(|| phrase("search-army"));
        let file = best.file(&name, profiles, rules);
        let army = Army::read(file.as_bytes(), rules)?;
        scenario.check(&army)?;
        let (mut all, mut each) =
            (Moments::default(), vec![Moments::default(); self.opponents.len()]);
        let ratio = |it: &[Outcome]| [it.iter().map(|it| it.halves).sum(), 2 * it.len() as u64];
        for seed in fresh.chunks(2 * self.opponents.len()) {
            all.add(ratio(seed));
            each.iter_mut().zip(seed.chunks(2)).for_each(|(sum, pair)| sum.add(ratio(pair)));
        }
        let scores = each.iter().map(Moments::share).collect();
        Ok(Champion {
            army,
            file,
            is_new: twin.is_none(),
            games,
            fresh_games: fresh.len() as u64,
            score: all.share(),
            scores,
        })
    }

    /// An opponent as a place to start from, if it has no profile that is barred.
    fn draft_of(&self, army: &Army) -> Option<Draft> {
        let id = |man| self.profiles.iter().position(|it| it == man).map(|it| ProfileId(it as u16));
        let squads = army.units().iter().map(|unit| {
            let squad = Squad::of(unit.members().map(id).collect::<Option<_>>()?);
            Some(Squad { post: unit.attached.as_ref().map_or(squad.post, |it| it.post), ..squad })
        });
        squads.collect::<Option<_>>().map(Draft)
    }
}
