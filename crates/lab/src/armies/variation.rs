//! Changing an army a little, and keeping it legal.

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng, RngExt};

use super::depot::Depot;
use super::draft::{BOX, Draft, RANK, Squad};

impl Depot {
    /// A legal army a change or a few away from one, perhaps with units of its `mate`.
    pub fn varied(&self, draft: &Draft, mate: &Draft, rng: &mut impl Rng) -> Draft {
        for _ in 0..20 {
            let mut child = draft.clone();
            self.change(&mut child, mate, rng);
            while rng.random_bool(0.4) {
                self.change(&mut child, mate, rng);
            }
            self.balance_books(&mut child, rng);
            if self.admits(&child) && child != *draft {
                return child;
            }
        }
        draft.clone()
    }

    fn change(&self, draft: &mut Draft, mate: &Draft, rng: &mut impl Rng) {
        let squads = &mut draft.0;
        let [unit, other] = [(); 2].map(|()| rng.random_range(0..squads.len()));
        let [man, fellow] = [unit, other].map(|it| rng.random_range(0..squads[it].men.len()));
        let (old, new, size) = (squads[unit].men[man], self.any(rng), squads[unit].men.len());
        let room = squads.len() < self.units;
        match rng.random_range(0..16) {
            0 | 1 => squads[unit].men[man] = new,
            2 => squads[unit]
                .men
                .iter_mut()
                .skip(man / RANK * RANK)
                .take(RANK)
                .for_each(|it| *it = new),
            3 => squads[unit].men.iter_mut().take(BOX).for_each(|it| *it = new),
            4 => {
                let men = squads.iter_mut().flat_map(|squad| &mut squad.men);
                men.filter(|it| **it == old).for_each(|it| *it = new);
            }
            5 => squads[unit].men[man] = squads[other].men[fellow],
            6 => {
                squads[unit].men[man] = squads[other].men[fellow];
                squads[other].men[fellow] = old;
            }
            7 => squads[unit].men.swap(man, rng.random_range(0..size)),
            8 if size <= BOX => squads[unit].men.push(new),
            9 if size > RANK => drop(squads[unit].men.remove(man)),
            10 if size > BOX => squads[unit].post = self.post(rng),
            10 => self.dress(&mut squads[unit]),
            11 if room && size >= BOX => {
                let rear = squads[unit].men.split_off(RANK);
                squads.push(Squad::of(rear));
            }
            11 if room => squads.push(Squad::of(vec![old, new])),
            12 if squads.len() > 1 && rng.random_bool(0.3) => drop(squads.remove(unit)),
            // The order of the units is that of their deployment.
            12 => squads.shuffle(rng),
            13 => squads[unit] = squads[other].clone(),
            _ => {
                let borrowed = mate.0.choose(rng).cloned();
                if !room {
                    squads.remove(unit);
                }
                squads.extend(borrowed);
            }
        }
    }

    /// Saves what is over the limit, and spends what is under it, a figure at a time.
    fn balance_books(&self, draft: &mut Draft, rng: &mut impl Rng) {
        for attempt in 0..40 {
            let cost = self.cost(draft);
            if cost <= self.points && attempt >= 8 {
                return;
            }
            let unit = rng.random_range(0..draft.0.len());
            let (before, squad) = (draft.0[unit].clone(), &mut draft.0[unit]);
            let man = rng.random_range(0..squad.men.len());
            match (rng.random_bool(0.5), cost > self.points) {
                (true, _) => squad.men[man] = self.any(rng),
                (false, true) => drop(squad.men.remove(man)),
                (false, false) => squad.men.push(if rng.random_bool(0.5) {
                    squad.men[man]
                } else {
                    self.any(rng)
                }),
            }
            let now = self.cost(draft);
            let better =
                if cost > self.points { now < cost } else { cost < now && now <= self.points };
            if !(better && self.is_unit(&draft.0[unit])) {
                draft.0[unit] = before;
            }
        }
    }
}
