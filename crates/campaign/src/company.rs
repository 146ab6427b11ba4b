//! A journey together with the campaign that it is of.

use brick_files::{ArmyUnit, Attached, Campaign, Chapter, Contents, FORMAT, NamedProfile, Start};
use brick_rules::{Effect, Post};
use brick_text::{Args, Lang, Problem, Text, phrase, say};
use serde_json::{Value, json};

use crate::journey::{index_of, key_of};
use crate::{Difficulty, Fate, Journey, JourneyStage, Posted, Soldier, Squad};

/// Of all who have ever served, and of battles.
pub(crate) const MOST_LISTED: usize = 1000;
const MOST_UNITS: usize = 100;
/// The battles and kills that earn a man his first ability, and his second.
const VETERAN: [u16; 2] = [3, 8];
/// More after one battle would be a chore.
const MOST_PROMOTED: usize = 2;
const MOST_OFFERED: usize = 3;

/// A journey in which every chapter, profile, ability and man that is named exists.
#[derive(Clone)]
pub struct Company<'a> {
    pub(crate) campaign: &'a Campaign,
    pub(crate) chapter: &'a Chapter,
    pub(crate) journey: Journey,
}

/// A veteran who may earn an ability now.
pub struct Promotion {
    /// His index.
    pub soldier: usize,
    /// The keys to choose from.
    pub talents: Vec<String>,
}

pub(crate) fn refusal(code: &str) -> Problem {
    Problem::new(code, &Args::new())
}

impl<'a> Company<'a> {
    /// The company at the start of a campaign, whose id and edition it is told to keep.
    pub fn begin(
        campaign: &'a Campaign,
        (id, edition): (String, Option<(String, Contents)>),
        difficulty: Difficulty,
    ) -> Self {
        let chapter = &campaign.chapters[0];
        let journey = Journey {
            format: FORMAT,
            name: campaign.company.clone(),
            campaign: id,
            edition,
            difficulty,
            purse: campaign.purse,
            soldiers: Vec::new(),
            units: Vec::new(),
            chronicle: Vec::new(),
            chapter: chapter.id.clone(),
            stage: JourneyStage::Camp,
        };
        let mut company = Self { campaign, chapter, journey };
        for unit in &campaign.units {
            let squad = squad_of(unit, |it| key_of(company.enlist(&it.name.id)));
            company.journey.units.push(squad);
        }
        company.muster();
        company
    }

    /// Takes up a journey that was saved.
    pub fn resume(campaign: &'a Campaign, journey: Journey) -> Result<Self, Problem> {
        if journey.format > FORMAT {
            return Err(refusal("newer-journey"));
        }
        let Journey { soldiers, chronicle, units, .. } = &journey;
        let is_known = |it: &Soldier| {
            let mut talents = it.talents.iter();
            campaign.profile(&it.profile).is_some()
                && talents.all(|it| campaign.lore.abilities.contains_key(it))
        };
        let is_told = |it: &crate::Episode| {
            let paired = it.kills.iter().map(|it| it.0).chain(it.caught.iter().map(|it| it.0));
            let paired = paired.chain(it.moved.iter().map(|it| it.0));
            let listed = [&it.fought, &it.dead, &it.fled].into_iter().flatten().copied();
            campaign.chapter(&it.chapter).is_some()
                && listed.chain(paired).all(|it| it < soldiers.len())
                && it.saved.len() <= MOST_UNITS
                && it.saved.iter().all(|it| campaign.profile(it).is_some())
        };
        let is_after = matches!(journey.stage, JourneyStage::Defeat | JourneyStage::Aftermath);
        let is_whole = soldiers.len().max(chronicle.len()) <= MOST_LISTED
            && units.len() <= MOST_UNITS
            && units.iter().all(|it| it.keys().count() <= MOST_UNITS)
            && soldiers.iter().all(is_known)
            && chronicle.iter().all(is_told)
            && !(is_after && chronicle.is_empty());
        let chapter = campaign.chapter(&journey.chapter).filter(|_| is_whole);
        Ok(Self { campaign, chapter: chapter.ok_or_else(|| refusal("journey-damaged"))?, journey })
    }

    /// What to save.
    pub const fn journey(&self) -> &Journey {
        &self.journey
    }

    /// The chapter that it is in.
    pub const fn chapter(&self) -> &'a Chapter {
        self.chapter
    }

    /// Adds a man, under the next of the campaign's names, and gives his index.
    pub(crate) fn enlist(&mut self, profile: &str) -> usize {
        let (index, names) = (self.journey.soldiers.len(), &self.campaign.names);
        let kind = || self.campaign.profile(profile).map(|it| it.name.name.clone());
        let (name, number) = match names.get(index % names.len().max(1)) {
            Some(name) => (name.clone(), index / names.len() + 1),
            None => (kind().unwrap_or_default(), index + 1),
        };
        let is_first = number == 1 && !names.is_empty();
        let name =
            if is_first { name } else { Text::each(|it| format!("{} {number}", name.get(it))) };
        let (profile, talents, fate) = (profile.to_owned(), Vec::new(), Fate::Serving);
        let soldier = Soldier { name, profile, talents, fate, battles: 0, kills: 0, rallies: 0 };
        self.journey.soldiers.push(soldier);
        index
    }

    /// A soldier as a profile of his own, with his name and all that he has earned.
    pub fn figure(&self, index: usize) -> Option<NamedProfile> {
        let soldier = self.journey.soldiers.get(index)?;
        let mut figure = self.campaign.profile(&soldier.profile)?.clone();
        figure.profile.abilities.extend(soldier.talents.iter().cloned());
        figure.lore = self.campaign.lore.used_by(&figure.profile);
        figure.name.id = key_of(index);
        figure.name.name = or_else(&soldier.name, &figure.name.name);
        Some(figure)
    }

    pub(crate) fn serving(&self) -> impl Iterator<Item = usize> + Clone {
        let soldiers = self.journey.soldiers.iter().enumerate();
        soldiers.filter(|it| it.1.fate == Fate::Serving).map(|it| it.0)
    }

    /// None if it names anyone who is not with the company.
    pub(crate) fn unit(&self, squad: &Squad, index: usize) -> Option<ArmyUnit> {
        let figure = |key: &String| {
            let index = index_of(key).filter(|&it| self.serving().any(|own| own == it))?;
            self.figure(index)
        };
        let rank = |keys: &[String]| keys.iter().map(figure).collect::<Option<Vec<_>>>();
        let attached = match &squad.attached {
            Some(Posted { profile, post, gap }) => {
                Some(Attached { leader: figure(profile)?, post: Post { face: *post, gap: *gap } })
            }
            None => None,
        };
        let name = name_of(squad, index);
        Some(ArmyUnit { name, front: rank(&squad.front)?, rear: rank(&squad.rear)?, attached })
    }

    /// The enemy, less his last unit at the easy level, unless the mission then makes no sense.
    pub fn enemy(&self) -> &'a [ArmyUnit] {
        let all = &self.chapter.enemy[..];
        let fewer = &all[..all.len() - 1];
        let is_named = self.chapter.mission.forces.iter().flat_map(|it| &it.goals).any(|goal| {
            let last = all[fewer.len()].members();
            goal.count.is_some() && goal.who.is_empty()
                || last.clone().any(|it| it.profile.has_any(&goal.who))
        });
        let is_spared = self.journey.difficulty == Difficulty::Easy && fewer.len() > 1 && !is_named;
        if is_spared { fewer } else { all }
    }

    /// The chapter's battle, with the army as it is mustered.
    pub fn start(&self) -> Result<Start, Vec<Problem>> {
        let (squads, rules) = (&self.journey.units, &self.campaign.rules);
        let mut members: Vec<_> = squads.iter().flat_map(Squad::members).collect();
        members.sort_unstable();
        let units = squads.iter().enumerate().map(|(index, it)| self.unit(it, index));
        let units = units.map(|it| it.filter(|it| it.is_legal(rules))).collect::<Option<Vec<_>>>();
        let is_each_once = members.windows(2).all(|it| it[0] != it[1]);
        let units = units.filter(|it| is_each_once && !it.is_empty());
        let units = units.ok_or_else(|| vec![refusal("company-unready")])?;
        let sides = [&self.name(), &phrase("campaign-enemy")];
        Start::of_units(rules, &self.chapter.mission, [&units, self.enemy()], sides)
    }

    fn name(&self) -> Text {
        or_else(&self.journey.name, &self.campaign.company)
    }

    /// The company as an army's file, whose profiles are all who serve.
    pub fn army_file(&self) -> Value {
        let figures: Vec<_> = self.serving().filter_map(|it| self.figure(it)).collect();
        let named = |(index, it): (usize, &Squad)| Squad { name: name_of(it, index), ..it.clone() };
        let units: Vec<_> = self.journey.units.iter().enumerate().map(named).collect();
        self.campaign.army_file(&self.name(), &figures, json!(units))
    }

    /// The enemy's.
    pub fn enemy_file(&self) -> Value {
        let figures: Vec<_> = self.enemy().iter().flat_map(ArmyUnit::members).cloned().collect();
        let units: Vec<_> =
            self.enemy().iter().map(|it| squad_of(it, |it| it.name.id.clone())).collect();
        self.campaign.army_file(&phrase("campaign-enemy"), &figures, json!(units))
    }

    /// Those who can be hired: the campaign's own, and those of each chapter so far.
    pub fn recruits(&self) -> Vec<&'a NamedProfile> {
        let campaign = self.campaign;
        let passed = self.journey.chronicle.iter().filter_map(|it| campaign.chapter(&it.chapter));
        let keys = passed.chain([self.chapter]).flat_map(|it| &it.recruits);
        let mut all = Vec::new();
        for recruit in campaign.recruits.iter().chain(keys).filter_map(|it| campaign.profile(it)) {
            if !all.contains(&recruit) {
                all.push(recruit);
            }
        }
        all
    }

    /// The most seasoned veteran who is due an ability, while a battle's aftermath lasts.
    pub fn promotion(&self) -> Option<Promotion> {
        let Journey { chronicle, soldiers, stage, .. } = &self.journey;
        let promoted = &chronicle.last()?.promoted;
        if *stage != JourneyStage::Aftermath
            || promoted.len() >= MOST_PROMOTED
            || self.chapter.next.is_empty()
        {
            return None;
        }
        let seasoning =
            |index: usize| soldiers[index].battles.saturating_add(soldiers[index].kills);
        let due = self.serving().filter(|&index| {
            VETERAN.get(soldiers[index].talents.len()).is_some_and(|&it| seasoning(index) >= it)
                && promoted.iter().all(|it| it.0 != index)
        });
        let offers = due.map(|soldier| Promotion { soldier, talents: self.talents_for(soldier) });
        offers
            .filter(|it| !it.talents.is_empty())
            .min_by_key(|it| std::cmp::Reverse(seasoning(it.soldier)))
    }

    /// What he lacks and could use: only a shooter is offered a better shot.
    fn talents_for(&self, soldier: usize) -> Vec<String> {
        let Some(NamedProfile { profile, .. }) = self.figure(soldier) else { return Vec::new() };
        let suits = |key: &&String| {
            let gives = &self.campaign.lore.abilities[*key].gives;
            let is_for_shots =
                [Effect::Shooting, Effect::Range].iter().any(|&it| gives.amount(it) != 0.0);
            !profile.abilities.contains(key) && (profile.shot.is_some() || !is_for_shots)
        };
        self.campaign.talents.iter().filter(suits).take(MOST_OFFERED).cloned().collect()
    }
}

fn squad_of(unit: &ArmyUnit, mut key: impl FnMut(&NamedProfile) -> String) -> Squad {
    let [front, rear] = [&unit.front, &unit.rear].map(|it| it.iter().map(&mut key).collect());
    let attached = unit.attached.as_ref().map(|Attached { leader, post }| Posted {
        profile: key(leader),
        post: post.face,
        gap: post.gap,
    });
    Squad { name: unit.name.clone(), front, rear, attached }
}

pub(crate) fn name_of(squad: &Squad, index: usize) -> Text {
    or_else(&squad.name, &say("file-unnamed-unit", &Args::new().count("number", index + 1)))
}

/// A name that was typed may be blank, or longer than a file allows.
fn or_else(name: &Text, other: &Text) -> Text {
    const MOST_LETTERS: usize = 100;
    Text::each(|lang: Lang| {
        let typed = [name.get(lang), other.get(lang)].map(str::trim);
        typed
            .into_iter()
            .find(|it| !it.is_empty())
            .unwrap_or("?")
            .chars()
            .take(MOST_LETTERS)
            .collect()
    })
}
