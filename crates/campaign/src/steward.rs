//! Hiring for a player who would rather not, and for the lab's bots.

use brick_files::NamedProfile;

use crate::Company;
use crate::mustering::is_for_the_rear;

#[derive(Clone, Copy, PartialEq)]
enum Calling {
    Front,
    Rear,
    Leader,
}

fn calling_of(figure: &NamedProfile) -> Calling {
    match (figure.profile.is_leader(), is_for_the_rear(figure)) {
        (true, _) => Calling::Leader,
        (_, true) => Calling::Rear,
        _ => Calling::Front,
    }
}

impl<'a> Company<'a> {
    /// Hires for as long as that makes the army larger.
    pub(crate) fn steward(&mut self) {
        self.muster();
        loop {
            let (wanted, before) = (self.wanted(), self.size().points);
            // A new unit takes two.
            let pairs =
                wanted.iter().take(2).flat_map(|&a| wanted.iter().map(move |&b| vec![a, b]));
            let mut tries = wanted.iter().map(|&it| vec![it]).chain(pairs).filter_map(|some| {
                let mut richer = self.clone();
                some.iter().try_for_each(|it| richer.hire(&it.name.id)).ok()?;
                let cost: u32 = some.iter().map(|it| u32::from(it.profile.points)).sum();
                (richer.size().points >= before + cost.max(1)).then_some(richer.journey)
            });
            let Some(journey) = tries.next() else { return };
            self.journey = journey;
        }
    }

    /// The recruits, with those first whose calling, and then whose kind, the company is shortest of.
    fn wanted(&self) -> Vec<&'a NamedProfile> {
        let callings: Vec<_> =
            self.serving().filter_map(|it| self.figure(it)).map(|it| calling_of(&it)).collect();
        let mut recruits = self.recruits();
        recruits.sort_by_cached_key(|recruit| {
            let calling = calling_of(recruit);
            // Two ranks of two, and a leader to every other box.
            let (weight, count) = (
                if calling == Calling::Leader { 4 } else { 1 },
                callings.iter().filter(|&&it| it == calling).count(),
            );
            let alike =
                self.serving().filter(|&it| self.journey.soldiers[it].profile == recruit.name.id);
            (weight * (count + 1), alike.count())
        });
        recruits
    }
}
