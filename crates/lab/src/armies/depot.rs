//! What a scenario lets an army be, and armies drawn at random within that.

use brick_files::{Army, ArmyUnit, Attached, NamedProfile, Rules, Scenario, Size, builtin};
use brick_rules::{Battle, Face, Muster, Post, Profile, ProfileId, Side};
use brick_text::{Args, Problem, Text};
use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

use super::Proving;
use super::draft::{BOX, Draft, Squad};

/// The most profiles in one fit or search. Its arithmetic grows as their cube.
const MOST_PROFILES: usize = 200;
/// The most units tried where a scenario sets no lower limit.
const MOST_UNITS: usize = 20;

#[derive(Clone)]
pub(super) struct Depot {
    pub profiles: Vec<Profile>,
    pub points: u32,
    pub units: usize,
    shooters: u32,
    rules: Rules,
    pub named: Vec<NamedProfile>,
    scenario: Scenario,
    /// The cheapest legal army.
    least: Draft,
}

impl Depot {
    pub fn new(proving: &Proving, named: &[NamedProfile]) -> Result<Self, Problem> {
        let profiles: Vec<_> = named.iter().map(|it| it.profile.clone()).collect();
        let Proving { rules, scenario, .. } = proving;
        if profiles.len() > MOST_PROFILES {
            let args = Args::new().count("count", profiles.len()).count("most", MOST_PROFILES);
            return Err(Problem::new("too-many-to-try", &args));
        }
        // An army plays both colours, so it keeps to the lower limits.
        let [red, blue] = &scenario.forces;
        let lower = |a: Option<u32>, b: Option<u32>| a.into_iter().chain(b).min();
        let (points, units) = (lower(red.points, blue.points), lower(red.units, blue.units));
        // With no limit at all, more is always better; the scenario's own army sets the size.
        let usual = builtin().army(&red.army).filter(|_| units.is_none());
        let mut depot = Self {
            profiles,
            points: points.or(usual.map(Army::points)).unwrap_or(u32::MAX),
            units: units.map_or(MOST_UNITS, |most| MOST_UNITS.min(most as usize)),
            shooters: lower(red.shooters, blue.shooters).unwrap_or(u32::MAX),
            rules: rules.clone(),
            named: named.to_vec(),
            scenario: scenario.clone(),
            least: Draft(Vec::new()),
        };
        let pairs = depot.ids().flat_map(|a| depot.ids().map(move |b| vec![a, b]));
        let legal = pairs.map(|men| Draft(vec![Squad::of(men)])).filter(|it| depot.is_legal(it));
        let least = legal.min_by_key(|it| depot.cost(it)).filter(|it| depot.has_room(it));
        depot.least = least.ok_or_else(|| Problem::new("no-legal-army", &Args::new()))?;
        Ok(depot)
    }

    /// A draft's units, as an army would list them.
    pub fn units_of(&self, draft: &Draft) -> Vec<ArmyUnit> {
        let named = |id: ProfileId| self.named[id.index()].clone();
        let unit = |Muster { front, rear, attached }| ArmyUnit {
            name: Text::default(),
            front: front.into_iter().map(named).collect(),
            rear: rear.into_iter().map(named).collect(),
            attached: attached.map(|it| Attached { leader: named(it.profile), post: it.post }),
        };
        draft.musters().into_iter().map(unit).collect()
    }

    pub fn ids(&self) -> impl Iterator<Item = ProfileId> + use<> {
        (0..self.profiles.len() as u16).map(ProfileId)
    }

    pub fn profile(&self, id: ProfileId) -> &Profile {
        &self.profiles[id.index()]
    }

    pub fn cost(&self, draft: &Draft) -> u32 {
        self.size(draft).points
    }

    fn size(&self, draft: &Draft) -> Size {
        Size::of(draft.men().map(|id| &self.named[id.index()]), draft.0.len(), &self.rules)
    }

    pub fn is_unit(&self, squad: &Squad) -> bool {
        squad.men.len() <= BOX + 1
            && squad.muster().flaws(&self.rules.ruleset, &self.profiles).is_empty()
    }

    pub fn admits(&self, draft: &Draft) -> bool {
        self.is_legal(draft) && self.has_room(draft)
    }

    /// On either side of the table, with its like on the other.
    fn has_room(&self, draft: &Draft) -> bool {
        let units = self.units_of(draft);
        Battle::new(&self.scenario.setup(&self.rules.ruleset, [&units; 2]).0).is_ok_and(|it| {
            let due = |side| it.units_of(side).filter(|&unit| it.zone(unit).is_due()).count();
            it.room_to_deploy() == Side::BOTH.map(due)
        })
    }

    fn is_legal(&self, draft: &Draft) -> bool {
        let size = self.size(draft);
        (1..=self.units).contains(&draft.0.len())
            && size.points <= self.points
            && size.shooters <= self.shooters
            && draft.0.iter().all(|squad| self.is_unit(squad))
    }

    pub fn any(&self, rng: &mut impl Rng) -> ProfileId {
        ProfileId(rng.random_range(0..self.profiles.len() as u16))
    }

    pub fn post(&self, rng: &mut impl Rng) -> Post {
        let far = rng.random_range(1..=3);
        let gap = if rng.random_bool(0.75) {
            0.0
        } else {
            self.rules.ruleset.chapter.cohesion / f64::from(far)
        };
        Post { face: Face::ALL[rng.random_range(0..Face::ALL.len())], gap }
    }

    /// A legal army from a few profiles or many, most often with all the units allowed. It costs
    /// up to a part of the limit.
    pub fn random(&self, part: f64, rng: &mut impl Rng) -> Draft {
        let budget = (f64::from(self.points) * part) as u32;
        let kinds = rng.random_range(1..=16);
        let palette: Vec<_> = (0..kinds).map(|_| self.any(rng)).collect();
        let units = if rng.random_bool(0.6) {
            self.units
        } else {
            rng.random_range(self.units.div_ceil(2)..=self.units)
        };
        let mut draft = Draft(Vec::new());
        for attempt in 0..40 * units {
            // A palette of leaders, or of dear figures, cannot fill an army by itself.
            let own = attempt < 20 * units;
            let pick = |rng: &mut _| {
                palette.choose(rng).copied().filter(|_| own).unwrap_or_else(|| self.any(rng))
            };
            let mut grown = draft.clone();
            if draft.0.len() < units && (own || draft.0.is_empty() || rng.random_bool(0.5)) {
                grown.0.push(Squad { men: vec![pick(rng), pick(rng)], post: self.post(rng) });
            } else {
                let squad = &mut grown.0[rng.random_range(0..draft.0.len())];
                squad.men.push(pick(rng));
                // A leader who came early makes room for a fourth warrior.
                if squad.men.len() > BOX {
                    squad.men.sort_by_key(|&id| self.profile(id).is_leader());
                }
            }
            if self.cost(&grown) <= budget && self.is_legal(&grown) {
                draft = grown;
            }
        }
        draft.0.iter_mut().for_each(|squad| self.dress(squad));
        while !draft.0.is_empty() && !self.has_room(&draft) {
            draft.0.pop();
        }
        if draft.0.is_empty() { self.least.clone() } else { draft }
    }

    /// Ranks as a player would set them: those who can fight from behind stand there.
    pub fn dress(&self, squad: &mut Squad) {
        let boxed = squad.men.len().min(BOX);
        squad.men[..boxed].sort_by_key(|&id| {
            let it = self.profile(id);
            let weight = i32::from(it.wounds) * i32::from(it.defence);
            (it.shot.is_some() || it.reach >= 1.5, -weight)
        });
    }
}
