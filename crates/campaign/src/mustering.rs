//! Making a legal army of whoever is there, with as little change as will do.

use std::cmp::Reverse;

use brick_files::{ArmyUnit, NamedProfile, Size};
use brick_rules::{Face, Side};
use brick_text::Text;

use crate::journey::key_of;
use crate::{Company, Posted, Squad};

const BOX: usize = 4;
const RANK: usize = 2;
/// Where a mission sets no limit.
const USUAL_UNITS: u32 = 5;

/// Whether he is of use from the second rank.
pub(crate) fn is_for_the_rear(figure: &NamedProfile) -> bool {
    figure.profile.reach > 1.0 || figure.profile.is_shooter(&figure.lore)
}

impl Company<'_> {
    /// Leaves the army legal and within the mission's limits, with all in it who have a place.
    /// A company that has no two men who can stand together gets volunteers.
    pub(crate) fn muster(&mut self) {
        let mut placed = Vec::new();
        for mut squad in std::mem::take(&mut self.journey.units) {
            let mut members = Vec::new();
            for member in squad.members() {
                if self.serving().any(|it| it == member) && !placed.contains(&member) {
                    members.push(member);
                    placed.push(member);
                }
            }
            if members.len() < squad.keys().count() || !self.is_legal(&squad) {
                squad = self.largest_of(&squad.name, members);
            }
            self.journey.units.push(squad);
        }
        self.journey.units.retain(|it| !it.front.is_empty());
        while !self.is_within_limits() && self.stand_one_down() {}
        self.fill();
        while self.journey.units.len() > 1 && self.start().is_err() {
            self.journey.units.pop();
        }
        if self.start().is_err() {
            let volunteer = &self.campaign.recruits[0];
            let pair = [self.enlist(volunteer), self.enlist(volunteer)];
            self.journey.units = vec![self.formed(&Text::default(), pair.into())];
            self.fill();
        }
    }

    /// Some men in their best places: those who strike far stand behind, and a fifth beside.
    fn formed(&self, name: &Text, mut members: Vec<usize>) -> Squad {
        let is_leader = |it: &usize| self.figure(*it).is_some_and(|it| it.profile.is_leader());
        let fifth = members.iter().position(is_leader).filter(|_| members.len() > BOX);
        let attached = fifth.map(|it| key_of(members.remove(it)));
        members.sort_by_cached_key(|&it| self.figure(it).is_some_and(|it| is_for_the_rear(&it)));
        let mut front: Vec<_> = members.into_iter().map(key_of).collect();
        let rear = front.split_off(RANK.min(front.len()));
        let attached = attached.map(|profile| Posted { profile, post: Face::Right, gap: 0.0 });
        Squad { name: name.clone(), front, rear, attached }
    }

    /// With each man in turn who does not spoil it. One man alone waits for a comrade.
    fn largest_of(&self, name: &Text, members: Vec<usize>) -> Squad {
        let mut kept = Vec::new();
        for member in members {
            kept.push(member);
            if kept.len() > 1 && !self.is_legal(&self.formed(name, kept.clone())) {
                kept.pop();
            }
        }
        self.formed(name, kept)
    }

    fn is_legal(&self, squad: &Squad) -> bool {
        self.unit(squad, 0).is_some_and(|it| it.is_legal(&self.campaign.rules))
    }

    pub(crate) fn size(&self) -> Size {
        let units: Vec<_> = self.journey.units.iter().filter_map(|it| self.unit(it, 0)).collect();
        Size::of(units.iter().flat_map(ArmyUnit::members), units.len(), &self.campaign.rules)
    }

    fn is_within_limits(&self) -> bool {
        let (size, most) = (self.size(), self.chapter.mission.force(Side::Red));
        let limits =
            [(size.points, most.points), (size.units, most.units), (size.shooters, most.shooters)];
        limits.into_iter().all(|(count, most)| most.is_none_or(|it| count <= it))
    }

    /// Takes the last man out of the last unit, if there is one.
    fn stand_one_down(&mut self) -> bool {
        let Some(last) = self.journey.units.pop() else { return false };
        if let Some((_, rest @ [_, _, ..])) = last.members().split_last() {
            self.journey.units.push(self.largest_of(&last.name, rest.to_vec()));
        }
        true
    }

    /// Those who serve and are in no unit: veterans first, and then the dearest.
    fn reserve(&self) -> Vec<usize> {
        let placed: Vec<_> = self.journey.units.iter().flat_map(Squad::members).collect();
        let mut reserve: Vec<_> = self.serving().filter(|it| !placed.contains(it)).collect();
        reserve.sort_by_cached_key(|&it| {
            let points = self.figure(it).map(|it| it.profile.points);
            Reverse((self.journey.soldiers[it].talents.len(), points))
        });
        reserve
    }

    fn fill(&mut self) {
        for man in self.reserve() {
            self.place(man);
        }
        // Whoever is still alone gives up his unit, and looks for a place in another.
        let (units, alone): (_, Vec<_>) =
            std::mem::take(&mut self.journey.units).into_iter().partition(|it| self.is_legal(it));
        self.journey.units = units;
        for man in alone.iter().flat_map(Squad::members).chain(self.reserve()) {
            if self.reserve().contains(&man) {
                self.join_any(man);
            }
        }
    }

    /// In a unit with room, or else alone in a new one.
    fn place(&mut self, man: usize) {
        let most = self.chapter.mission.force(Side::Red).units.unwrap_or(USUAL_UNITS);
        if !self.join_any(man) && self.journey.units.len() < most as usize {
            let name = self.free_name();
            self.journey.units.push(self.formed(&name, vec![man]));
            if !self.is_within_limits() {
                self.journey.units.pop();
            }
        }
    }

    /// The smallest unit first, and of those the one that has fewest like him.
    fn join_any(&mut self, man: usize) -> bool {
        let kind = |it: usize| self.figure(it).is_some_and(|it| is_for_the_rear(&it));
        let mut order: Vec<_> = (0..self.journey.units.len()).collect();
        order.sort_by_cached_key(|&index| {
            let members = self.journey.units[index].members();
            (
                members.len() > 1,
                members.iter().filter(|&&it| kind(it) == kind(man)).count(),
                members.len(),
            )
        });
        order.into_iter().any(|index| {
            let before = self.journey.units[index].clone();
            let after = self.formed(&before.name, [before.members(), vec![man]].concat());
            let is_legal = self.is_legal(&after);
            self.journey.units[index] = after;
            let fits = is_legal && self.is_within_limits();
            if !fits {
                self.journey.units[index] = before;
            }
            fits
        })
    }

    /// The first of the stock names that no unit has.
    fn free_name(&self) -> Text {
        let names = (1..=5).map(|it| brick_text::phrase(&format!("campaign-unit-{it}")));
        let mut free = names.filter(|name| self.journey.units.iter().all(|it| it.name != *name));
        free.next().unwrap_or_default()
    }

    /// Moves a man to the head of another unit's list, so that others make way for him.
    pub(crate) fn transfer(&mut self, man: usize, to: usize) {
        if to >= self.journey.units.len() {
            return;
        }
        let key = key_of(man);
        for squad in &mut self.journey.units {
            [&mut squad.front, &mut squad.rear]
                .into_iter()
                .for_each(|it| it.retain(|it| *it != key));
            squad.attached.take_if(|it| it.profile == key);
        }
        self.journey.units[to].front.insert(0, key);
    }
}
