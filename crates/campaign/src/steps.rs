//! What a player can do, at each stage of a chapter.

use brick_files::Record;
use brick_rules::Side;
use brick_text::Problem;
use serde::Deserialize;
use ts_rs::TS;

use crate::company::{MOST_LISTED, refusal};
use crate::{Company, JourneyStage};

/// One thing that a player does. Each is allowed at one stage, and so cannot be done twice.
#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "step", rename_all = "kebab-case", deny_unknown_fields)]
pub enum JourneyStep {
    /// In camp: hires a man, and finds him a place.
    Hire {
        /// His profile's key.
        profile: String,
    },
    /// In camp: hires whom the army lacks, and musters it.
    Steward,
    /// In camp: musters it, with those who are there.
    Muster,
    /// In camp: goes to a battle that has been made of [`Company::start`].
    March {
        /// Its id.
        battle: String,
    },
    /// In battle: takes its result.
    Settle {
        /// The text of its record.
        record: String,
    },
    /// In a battle that is lost from storage, or after a defeat: goes back to camp as it was.
    Retry,
    /// After a defeat: lives with it.
    Accept,
    /// In the aftermath: gives the veteran of [`Company::promotion`] an ability.
    Promote {
        /// Its key.
        talent: String,
    },
    /// In the aftermath: goes on to a next chapter, or with none to the end.
    Go {
        /// Its id.
        to: Option<String>,
    },
}

/// However ruined, a company can afford this many quarters of what a mission allows.
const LEAST_QUARTERS: u32 = 3;

impl Company<'_> {
    /// A refusal changes nothing.
    pub fn take(&mut self, step: &JourneyStep) -> Result<(), Vec<Problem>> {
        use {JourneyStage as At, JourneyStep as Step};
        match (self.journey.stage.clone(), step) {
            (At::Camp, Step::Hire { profile }) => self.hire(profile).map_err(|it| vec![it])?,
            (At::Camp, Step::Steward) => self.steward(),
            (At::Camp, Step::Muster) => self.muster(),
            (At::Camp, Step::March { battle }) => {
                self.start()?;
                self.journey.stage = At::Battle { battle: battle.clone() };
            }
            (At::Battle { .. }, Step::Settle { record }) => {
                self.settle(&Record::read(record.as_bytes())?).map_err(|it| vec![it])?;
            }
            (At::Battle { .. } | At::Defeat, Step::Retry) => self.journey.stage = At::Camp,
            (At::Defeat, Step::Accept) => self.keep(),
            (At::Aftermath, Step::Promote { talent }) => {
                self.promote(talent).ok_or_else(out_of_turn)?
            }
            (At::Aftermath, Step::Go { to }) => self.go(to.as_deref()).ok_or_else(out_of_turn)?,
            _ => return Err(out_of_turn()),
        }
        Ok(())
    }

    /// As [`JourneyStep::Settle`], for a record that is in hand.
    pub fn settle(&mut self, record: &Record) -> Result<(), Problem> {
        let JourneyStage::Battle { battle } = &self.journey.stage else {
            return Err(refusal("journey-moved-on"));
        };
        let (episode, chronicle) = (self.episode(battle, record)?, &mut self.journey.chronicle);
        // Only tries that did not count are ever forgotten.
        if let Some(oldest) =
            chronicle.iter().position(|it| !it.kept).filter(|_| chronicle.len() == MOST_LISTED)
        {
            chronicle.remove(oldest);
        }
        let won = episode.won;
        chronicle.push(episode);
        if won {
            self.keep()
        } else {
            self.journey.stage = JourneyStage::Defeat
        }
        Ok(())
    }

    pub(crate) fn hire(&mut self, key: &str) -> Result<(), Problem> {
        let recruit = self.recruits().into_iter().find(|it| it.name.id == key);
        let price = recruit.ok_or_else(|| refusal("journey-moved-on"))?.profile.points;
        let left = self.journey.purse.checked_sub(price.into());
        // Volunteers must always have room.
        let left = left.filter(|_| self.journey.soldiers.len() < MOST_LISTED / 2);
        self.journey.purse = left.ok_or_else(|| refusal("cannot-hire"))?;
        self.enlist(key);
        self.muster();
        Ok(())
    }

    fn promote(&mut self, talent: &String) -> Option<()> {
        let soldier = self.promotion().filter(|it| it.talents.contains(talent))?.soldier;
        self.journey.soldiers[soldier].talents.push(talent.clone());
        self.journey.chronicle.last_mut()?.promoted.push((soldier, talent.clone()));
        Some(())
    }

    fn go(&mut self, to: Option<&str>) -> Option<()> {
        let Some(to) = to else {
            return self.chapter.next.is_empty().then(|| self.journey.stage = JourneyStage::End);
        };
        self.chapter =
            self.campaign.chapter(&self.chapter.next.iter().find(|it| it.to == to)?.to)?;
        (self.journey.chapter, self.journey.stage) = (to.to_owned(), JourneyStage::Camp);
        self.muster();
        let worth: u32 = self
            .serving()
            .filter_map(|it| self.figure(it))
            .map(|it| u32::from(it.profile.points))
            .sum();
        let least = self.chapter.mission.force(Side::Red).points.unwrap_or(0) / 4 * LEAST_QUARTERS;
        self.journey.purse = self.journey.purse.max(least.saturating_sub(worth));
        Some(())
    }
}

fn out_of_turn() -> Vec<Problem> {
    vec![refusal("journey-moved-on")]
}
