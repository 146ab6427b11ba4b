//! What a battle does to the company.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use brick_files::Record;
use brick_rules::{Event, FigureId, Flight, FlightEnd, Phase, Side, Status};
use brick_text::Problem;

use crate::company::{MOST_LISTED, refusal};
use crate::journey::index_of;
use crate::{Company, Difficulty, Episode, Fate, JourneyStage, Squad};

impl Company<'_> {
    /// Reads a finished battle of the company's. Nothing comes of it until it is kept.
    pub(crate) fn episode(&self, battle: &str, record: &Record) -> Result<Episode, Problem> {
        let (end, squads) = (record.replay()?, &self.journey.units);
        let Phase::Over(outcome) = end.phase() else { return Err(refusal("battle-goes-on")) };
        let key = |it: FigureId| &record.names.profiles[end.figure(it).profile.index()].id;
        let own: Vec<_> = end.figure_ids().filter(|&it| end.side_of(it) == Side::Red).collect();
        let men: BTreeMap<_, _> =
            own.iter().filter_map(|&it| Some((it, index_of(key(it))?))).collect();
        let fought: Vec<_> = squads.iter().flat_map(Squad::members).collect();
        let is_there =
            |it: &usize| *it < self.journey.soldiers.len() && men.values().any(|man| man == it);
        if fought.len() != men.len() || !fought.iter().all(is_there) {
            return Err(refusal("not-the-companys-battle"));
        }
        let (mut last_blows, mut kills, mut caught) =
            (BTreeMap::new(), BTreeMap::new(), Vec::new());
        for event in record.steps.iter().flat_map(|it| &it.events) {
            match event {
                Event::Rolled { blow, hits: 1.., .. } => {
                    last_blows.insert(blow.target, blow.striker);
                }
                Event::Killed { figure } if !own.contains(figure) => {
                    if let Some(&man) = last_blows.get(figure).and_then(|it| men.get(it)) {
                        *kills.entry(man).or_insert(0) += 1;
                    }
                }
                Event::Ran(Flight { figure, end: FlightEnd::Joins { unit, .. }, .. }) => {
                    caught.extend(men.get(figure).map(|&man| (man, record.names.unit(*unit))));
                }
                _ => {}
            }
        }
        let mut kills: Vec<_> = kills.into_iter().collect();
        kills.sort_by_key(|it| Reverse(it.1));
        let with = |statuses: &[Status]| {
            let those = men.iter().filter(|it| statuses.contains(&end.figure(*it.0).status));
            those.map(|it| *it.1).collect()
        };
        let is_steady = |it: FigureId| end.figure(it).status == Status::Steady;
        let moved = men.iter().filter_map(|(&figure, &man)| {
            let unit = end.figure(figure).unit.index();
            (is_steady(figure) && !squads.get(unit)?.members().contains(&man))
                .then_some((man, unit))
        });
        let strangers = own.iter().filter(|&&it| is_steady(it) && !men.contains_key(&it));
        Ok(Episode {
            chapter: self.chapter.id.clone(),
            battle: battle.to_owned(),
            won: outcome.winner == Some(Side::Red),
            score: Side::BOTH.map(|side| end.score(side)),
            fought,
            kills,
            dead: with(&[Status::Dead]),
            fled: with(&[Status::Fled, Status::Fugitive]),
            caught,
            moved: moved.collect(),
            saved: strangers
                .map(|&it| key(it))
                .filter(|it| self.chapter.stay.contains(it))
                .cloned()
                .collect(),
            ..Episode::default()
        })
    }

    /// Lets the chronicle's last battle count.
    pub(crate) fn keep(&mut self) {
        let Some(mut episode) = self.journey.chronicle.pop() else { return };
        let soldiers = &mut self.journey.soldiers;
        for (index, soldier) in soldiers.iter_mut().enumerate() {
            if episode.won && soldier.fate == Fate::Missing {
                soldier.fate = Fate::Serving;
                episode.returned.push(index);
            }
            let count = |tally: &mut u16, more: usize| *tally = tally.saturating_add(more as u16);
            count(&mut soldier.battles, episode.fought.contains(&index).into());
            count(
                &mut soldier.kills,
                episode.kills.iter().find(|it| it.0 == index).map_or(0, |it| it.1.into()),
            );
            count(&mut soldier.rallies, episode.caught.iter().filter(|it| it.0 == index).count());
        }
        episode.fled.iter().for_each(|&it| soldiers[it].fate = Fate::Missing);
        episode.dead.iter().for_each(|&it| soldiers[it].fate = Fate::Dead);
        episode.moved.iter().for_each(|&(man, unit)| self.transfer(man, unit));
        let room = MOST_LISTED.saturating_sub(self.journey.soldiers.len() + 2);
        episode.joined = episode.saved.iter().take(room).map(|it| self.enlist(it)).collect();
        let halves = match (episode.won, self.journey.difficulty) {
            (true, Difficulty::Easy) => 3,
            (true, _) | (false, Difficulty::Easy) => 2,
            (false, _) => 1,
        };
        episode.spoils = self.chapter.spoils * halves / 2;
        self.journey.purse = self.journey.purse.saturating_add(episode.spoils);
        episode.kept = true;
        self.journey.chronicle.push(episode);
        self.journey.stage = JourneyStage::Aftermath;
    }
}
