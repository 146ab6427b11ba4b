//! Who is likely to hold each objective: in this round, the next, and those after.

use brick_rules::{Battle, Inches, Point, Side, Stand, StandId};
use smallvec::{SmallVec, smallvec};

use super::band::{Band, Bands, PACE};
use super::{Memo, Sign, Signs};
use crate::goal::Goal;
use crate::route::{Going, Route};

/// An objective farther than this is nothing to a unit.
const HORIZON: Inches = 28.0;

/// The ways to the objectives, which are the same all through a battle.
pub(super) struct Flags(Vec<Route>);

/// How far a band has to go to each objective within the horizon, with its index.
pub(super) type Distances = SmallVec<[(usize, Inches); 8]>;

/// What one side can bring to an objective.
#[derive(Clone, Copy)]
struct Presence {
    there: f64,
    /// By the end of this round, of the next, and in the long run.
    coming: [f64; 3],
    nearest: Inches,
}

impl Flags {
    pub(super) fn new(battle: &Battle) -> Self {
        let (range, going) = (battle.rules().victory.objective_range, Going::usual(battle));
        let route = |&at: &Point| Route::to(battle, going, Goal::near(at, range));
        Self(battle.field().objectives.iter().map(route).collect())
    }

    /// `gone` is the part of this round's activations that is over.
    pub(super) fn read(
        &self,
        battle: &Battle,
        bands: &[Bands; 2],
        gone: f64,
        memo: Option<&Memo>,
        signs: &mut [Signs; 2],
    ) {
        let absent = Presence { there: 0.0, coming: [0.0; 3], nearest: HORIZON };
        let mut flags: SmallVec<[[Presence; 2]; 8]> = smallvec![[absent; 2]; self.0.len()];
        for side in Side::BOTH.map(Side::index) {
            for band in &bands[side] {
                let nearest = match memo.and_then(|it| it.distances(band.stand.id)) {
                    Some(known) => self.share_out(battle, band, known, &mut flags),
                    None => self.share_out(battle, band, &self.distances(battle, band), &mut flags),
                };
                signs[side][Sign::March] += band.heads * nearest / 10.0;
            }
        }
        let (rules, round) = (battle.rules(), battle.round());
        let points = f64::from(rules.victory.objective);
        let worth = |round| f64::from(battle.objective_points(round));
        let [now, next] = [0, 1].map(|on| worth(round.saturating_add(on)));
        let later: f64 = (round..=rules.battle.rounds).skip(2).map(worth).sum();
        // Only the difference between the sides counts, so all of it is entered as red's.
        let signs = &mut signs[Side::Red.index()];
        for [red, blue] in flags {
            let lead = |when: usize, doubt: f64| {
                let lead = red.coming[when] - blue.coming[when];
                lead / (lead.abs() + doubt + 0.15 * red.coming[when].min(blue.coming[when]))
            };
            signs[Sign::Held] += now * gone * (red.there - blue.there).clamp(-1.0, 1.0);
            signs[Sign::FlagsNow] += now * lead(0, 1.0 - 0.8 * gone);
            signs[Sign::FlagsNext] += next * lead(1, 1.2);
            signs[Sign::FlagsLater] += later * lead(2, 2.0);
            signs[Sign::Neglect] +=
                (next + later).min(points) * (red.nearest - blue.nearest) / 10.0;
        }
    }

    pub(super) fn distances(&self, battle: &Battle, band: &Band) -> Distances {
        let left = |route: &Route| {
            if band.flies {
                (band.stand.spot.at().distance(route.goal.at) - route.goal.near).max(0.0)
            } else {
                route.left_from(battle, band.stand.spot)
            }
        };
        let near =
            self.0.iter().enumerate().filter(|it| band.stand.may_be_near(it.1.goal.at, HORIZON));
        near.map(|(index, route)| (index, left(route))).collect()
    }

    /// Shares a band among the objectives, most of it to the nearest. Returns how far that is.
    fn share_out(
        &self,
        battle: &Battle,
        band: &Band,
        distances: &Distances,
        flags: &mut [[Presence; 2]],
    ) -> Inches {
        let freedom = if band.is_engaged { 0.3 } else { PACE };
        let stride = f64::from(battle.rules().battle.actions) * band.speed + 0.01;
        let now = freedom * stride * f64::from(band.is_fresh);
        let reaches = [now, now + freedom * stride, now + 1.5 * stride];
        let (mut near, mut total) = (SmallVec::<[(usize, Inches, [f64; 3]); 8]>::new(), [0.0; 3]);
        for &(index, left) in distances {
            let pull = |reach: Inches| 1.0 / (1.0 + (1.6 * left / reach).powi(2));
            let arrives = if band.is_fresh {
                ((now - left) / 2.0 + 0.5).clamp(0.0, 1.0) * pull(2.0 * now)
            } else {
                0.0
            };
            let pulls = [arrives, pull(reaches[1]), pull(reaches[2])];
            (0..3).for_each(|when| total[when] += pulls[when]);
            near.push((index, left, pulls));
        }
        let strength = (band.heads + band.might) / 2.0;
        for &(index, left, pulls) in &near {
            let (at, flag) = (self.0[index].goal.at, &mut flags[index][band.stand.side.index()]);
            let claim = |stand: &Stand| f64::from(battle.claim(stand, at));
            let there = claim(band.stand) + leader_of(battle, band).as_ref().map_or(0.0, claim);
            let share = |when: usize| pulls[when] * pulls[when] / (total[when] + 1e-9);
            flag.there += there;
            flag.coming[0] += there + 0.8 * (band.heads - there) * share(0);
            flag.coming[1] += strength * share(1);
            flag.coming[2] += strength * share(2);
            flag.nearest = flag.nearest.min(left);
        }
        let far = if self.0.is_empty() { 0.0 } else { HORIZON };
        near.iter().map(|it| it.1).fold(far, f64::min)
    }
}

fn leader_of(battle: &Battle, band: &Band) -> Option<Stand> {
    let StandId::Tray(unit) = band.stand.id else { return None };
    battle.stand(StandId::Base(battle.unit(unit).attached?))
}
