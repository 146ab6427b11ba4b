//! A bot plays a campaign through, many times.

use brick_bots::Level;
use brick_campaign::{Company, Difficulty, Episode, JourneyStage, JourneyStep};
use brick_files::{Campaign, Record, Step};
use brick_text::{Problem, Text};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde::Serialize;

use crate::estimate::Moments;
use crate::play::{Bout, start_of};
use crate::{Control, Estimate, Workers};

/// How a campaign is played. The steward hires, and each run draws its forks and a favourite ability.
pub struct Campaigning<'a> {
    /// Which.
    pub campaign: &'a Campaign,
    /// Who leads the company.
    pub bot: Level,
    /// Against what.
    pub difficulty: Difficulty,
    /// How often a battle is fought before its loss is lived with.
    pub tries: u8,
    /// The same seed gives the same runs.
    pub seed: u64,
}

/// What the runs showed.
#[derive(Serialize)]
pub struct Campaigns {
    /// How many there were.
    pub games: u64,
    /// The share of them in which every battle was won, at some try.
    pub finished: Option<Estimate>,
    /// Each chapter.
    pub chapters: Vec<FirstTries>,
    /// Each way of a fork, by the first tries of its chapter and all that follow.
    pub ways: Vec<FirstTries>,
    /// Each ability that veterans took when they could, by all first tries but the first.
    pub talents: Vec<FirstTries>,
}

/// Some first tries at battles.
#[derive(Serialize)]
pub struct FirstTries {
    /// Of the chapter or the ability.
    pub id: String,
    /// Its name.
    pub name: Text,
    /// The share that was won.
    pub won: Option<Estimate>,
}

struct Run {
    favourite: Option<String>,
    chronicle: Vec<Episode>,
}

impl Run {
    fn first_tries(&self) -> impl Iterator<Item = &Episode> {
        self.chronicle.chunk_by(|a, b| a.chapter == b.chapter).map(|it| &it[0])
    }
}

impl Campaigning<'_> {
    /// Plays so many runs, or as many as there is time for.
    pub fn run(
        &self,
        games: u64,
        workers: &Workers,
        control: &Control,
    ) -> Result<Campaigns, Problem> {
        let (mut runs, campaign) = (Vec::new(), self.campaign);
        control.begin(games);
        workers.in_order(games, |index| self.play(index, control), |run| runs.push(run))?;
        let share = |count: &dyn Fn(&Run) -> Vec<bool>| {
            let mut moments = Moments::default();
            for wins in runs.iter().map(count).filter(|it| !it.is_empty()) {
                moments.add([wins.iter().filter(|&&it| it).count() as u64, wins.len() as u64]);
            }
            moments.share()
        };
        let from = |id: &str, most: usize| FirstTries {
            id: id.to_owned(),
            name: campaign.chapter(id).map(|it| it.mission.name.clone()).unwrap_or_default(),
            won: share(&|run| {
                run.first_tries()
                    .skip_while(|it| it.chapter != id)
                    .take(most)
                    .map(|it| it.won)
                    .collect()
            }),
        };
        let forks = campaign.chapters.iter().filter(|it| it.next.len() > 1);
        let talents = campaign.talents.iter().map(|key| FirstTries {
            id: key.clone(),
            name: campaign.lore.abilities[key].name.clone(),
            won: share(&|run| {
                let later =
                    run.first_tries().skip(1).filter(|_| run.favourite.as_ref() == Some(key));
                later.map(|it| it.won).collect()
            }),
        });
        Ok(Campaigns {
            games: runs.len() as u64,
            finished: share(&|run| vec![run.chronicle.iter().all(|it| it.won || !it.kept)]),
            chapters: campaign.chapters.iter().map(|it| from(&it.id, 1)).collect(),
            ways: forks.flat_map(|it| &it.next).map(|it| from(&it.to, usize::MAX)).collect(),
            talents: talents.collect(),
        })
    }

    fn play(&self, index: u64, control: &Control) -> Result<Option<Run>, Problem> {
        let mut chance = ChaCha8Rng::seed_from_u64(self.seed);
        chance.set_stream(index);
        let mut draw = |count: usize| chance.random_range(0..count.max(1) as u64) as usize;
        let favourite = self.campaign.talents.get(draw(self.campaign.talents.len())).cloned();
        let mut company = Company::begin(self.campaign, Default::default(), self.difficulty);
        let first = |mut all: Vec<Problem>| all.swap_remove(0);
        loop {
            let (journey, next) = (company.journey(), &company.chapter().next);
            let tried = journey.chronicle.iter().filter(|it| it.chapter == journey.chapter).count();
            let step = match journey.stage {
                JourneyStage::Camp => {
                    company.take(&JourneyStep::Steward).map_err(first)?;
                    JourneyStep::March { battle: String::new() }
                }
                JourneyStage::Battle { .. } => {
                    let Some(record) = self.fight(&company, index, control)? else {
                        return Ok(None);
                    };
                    company.settle(&record)?;
                    continue;
                }
                JourneyStage::Defeat if tried < self.tries.into() => JourneyStep::Retry,
                JourneyStage::Defeat => JourneyStep::Accept,
                JourneyStage::Aftermath => match company.promotion().map(|it| it.talents) {
                    Some(offered) => {
                        let liked = favourite.clone().filter(|it| offered.contains(it));
                        JourneyStep::Promote {
                            talent: liked.unwrap_or_else(|| offered[draw(offered.len())].clone()),
                        }
                    }
                    None => {
                        JourneyStep::Go { to: next.get(draw(next.len())).map(|it| it.to.clone()) }
                    }
                },
                JourneyStage::End => break,
            };
            company.take(&step).map_err(first)?;
        }
        control.count_battle();
        Ok(Some(Run { favourite, chronicle: company.journey().chronicle.clone() }))
    }

    fn fight(
        &self,
        company: &Company,
        run: u64,
        control: &Control,
    ) -> Result<Option<Record>, Problem> {
        let mut record = Record::from(company.start().map_err(|mut all| all.swap_remove(0))?);
        let (start, bots) = (&start_of(&record.setup)?, [self.bot, self.difficulty.opponent()]);
        let index = run << 16 | company.journey().chronicle.len() as u64;
        let end = Bout { start, bots, seed: self.seed, index }.play(|moment| {
            let (side, order) = moment.order.map(|(side, order)| (side, order.clone())).unzip();
            record.steps.push(Step { side, order, events: moment.events.to_vec() });
            !control.is_cancelled()
        })?;
        Ok(end.map(|_| record))
    }
}
