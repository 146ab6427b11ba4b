//! How well a unit is placed, roughly in victory points. Most of the squire's taste is here.

use arrayvec::ArrayVec;
use brick_rules::{
    Battle, Fighter, FigureId, Flight, FlightEnd, MOST_STEADY, Point, Prowess, Side, Spot, Stand,
    StandId, UnitId,
};
use smallvec::SmallVec;

use super::exposure::exposure;
use crate::aims::{attack_at_a_glance, attack_worth, figure_worth};
use crate::goal::Goal;
use crate::heed::Heed;
use crate::matchup::favour;
use crate::mission::task_of;
use crate::route::Route;

/// For each inch that the whole unit still has to march.
const INCH: f64 = 0.25;
/// The same on the way to a task, which a fight should not distract it from.
const TASK_INCH: f64 = 0.36;
/// For each inch left of a skirmisher's errand.
const ERRAND_INCH: f64 = 0.08;
/// How many times its points an objective held counts for.
const HOLDING: f64 = 0.9;
/// The lead in figures that half holds an objective: before the last round, and in it.
const DOUBT: [f64; 2] = [0.55, 0.3];
/// For each figure off the tray: a straggler, and a skirmisher.
const LOOSE: [f64; 2] = [0.35, 0.05];
/// How many times its worth an attack counts for: in this activation, and in the next round.
const ATTACK: [f64; 2] = [2.75, 0.55];
/// How many times his worth a fugitive caught counts for: a blow can wait, and he cannot.
const RESCUE: f64 = 2.2;
/// For each hit a round that banners, spells and the ground add.
const FAVOUR: f64 = 0.7;

/// What a unit is after. It is settled before any order is weighed, so all are judged alike.
pub(super) struct Purpose {
    pub unit: UnitId,
    heed: Heed,
    side: Side,
    route: Route,
    /// For each inch of the route.
    pub inch: f64,
    /// Whether where it stands matters to other units' abilities.
    covers_others: bool,
    errands: Vec<Errand>,
    /// Those that one move could win or lose, each with the side's lead there without this unit.
    objectives: SmallVec<[(Point, f64); 4]>,
    /// Those that it has room for.
    fugitives: SmallVec<[FigureId; 4]>,
}

/// A skirmisher's own business.
struct Errand {
    figure: FigureId,
    route: Route,
    /// Where his tray was, if he began on it.
    aboard: Option<Spot>,
}

impl Purpose {
    pub(super) fn new(battle: &Battle, anchor: &Stand, heed: Heed) -> Self {
        let task = task_of(battle, anchor.unit);
        let goal = Goal::with_task(battle, anchor, task.as_ref(), heed);
        let members = &battle.unit(anchor.unit).steady;
        let free = members.iter().copied().filter(|&it| {
            members.len() > 1 && battle.profile(it).skirmisher && anchor.id != StandId::Base(it)
        });
        let errands = free.filter_map(|figure| {
            let errand = Goal::of_skirmisher(battle, figure, &goal)?;
            let own = battle.stand_of(figure)?;
            let aboard = (own.id != StandId::Base(figure)).then_some(own.spot);
            Some(Errand { figure, route: Route::new(battle, &own, errand), aboard })
        });
        let route = Route::new(battle, anchor, goal);
        let Stand { unit, side, .. } = *anchor;
        let ours = battle.fugitives().filter(|&it| heed.fugitives && battle.side_of(it) == side);
        let covers = |key| battle.lore().abilities.get(key).is_some_and(|it| it.covers.is_some());
        let mut abilities = members.iter().flat_map(|&it| &battle.profile(it).abilities);
        Self {
            unit,
            heed,
            side,
            route,
            inch: task.map_or(INCH, |it| TASK_INCH * it.haste(battle)),
            covers_others: Prowess::may_be_aided(battle) && abilities.any(covers),
            errands: errands.collect(),
            objectives: if heed.flags { objectives_near(battle, unit) } else { SmallVec::new() },
            fugitives: ours.filter(|&it| battle.has_room(unit, it)).collect(),
        }
    }

    /// The route of a stand: its own if it is a skirmisher on an errand, or else the unit's.
    pub(super) fn route(&self, stand: StandId) -> &Route {
        self.errand(stand).map_or(&self.route, |errand| &errand.route)
    }

    pub(super) fn has_errand(&self, stand: StandId) -> bool {
        self.errand(stand).is_some()
    }

    fn errand(&self, stand: StandId) -> Option<&Errand> {
        self.errands.iter().find(|errand| stand == StandId::Base(errand.figure))
    }

    /// Whether any of the unit is on another level than its goal, or has a wall to get over.
    pub(super) fn needs_a_climb(&self, battle: &Battle) -> bool {
        let is_walled = !battle.field().walls.is_empty();
        self.own_stands(battle).filter(|_| is_walled).any(|it| {
            let route = self.route(it.id);
            it.spot.wall != route.level || route.way(battle, it.spot.at()).wall.is_some()
        })
    }

    /// The unit's standing, given what its attack is worth from where it stands.
    pub(super) fn standing(&self, battle: &Battle, attack: f64) -> f64 {
        self.gains(battle) + self.attack(battle, || attack) - self.exposure(battle)
    }

    /// The same, if it is above a mark. Its risks are skipped if it cannot be.
    pub(super) fn standing_above(&self, battle: &Battle, mark: f64) -> Option<f64> {
        let above = |standing: f64| (standing > mark).then_some(standing);
        let attack = self.attack(battle, || attack_worth(battle, self.unit));
        above(above(self.gains(battle) + attack)? - self.exposure(battle))
    }

    fn attack(&self, battle: &Battle, worth: impl FnOnce() -> f64) -> f64 {
        if battle.activation_for(self.unit).is_ok_and(|it| it.left > 0 && !it.attacked) {
            ATTACK[0] * worth()
        } else {
            ATTACK[1] * attack_at_a_glance(battle, self.unit)
        }
    }

    fn gains(&self, battle: &Battle) -> f64 {
        self.objectives(battle) + self.rescues(battle)
            - self.marching(battle)
            - self.disorder(battle)
            + self.favour(battle)
    }

    fn favour(&self, battle: &Battle) -> f64 {
        if !Prowess::may_be_aided(battle) {
            return 0.0;
        }
        let touched = |it: &&Stand| it.steady && (self.covers_others || it.unit == self.unit);
        let sign = |it: &Stand| if it.side == self.side { FAVOUR } else { -FAVOUR };
        battle.stands().iter().filter(touched).map(|it| sign(it) * favour(battle, it)).sum()
    }

    fn exposure(&self, battle: &Battle) -> f64 {
        self.own_stands(battle)
            .filter(|_| self.heed.flanks)
            .map(|stand| exposure(battle, stand))
            .sum()
    }

    fn own_stands<'a>(&self, battle: &'a Battle) -> impl Iterator<Item = &'a Stand> {
        battle.steady_stands(self.unit)
    }

    /// A narrow lead at an objective may yet be lost, so each further figure adds a little less.
    fn objectives(&self, battle: &Battle) -> f64 {
        let rules = battle.rules();
        let doubt = if battle.round() == rules.battle.rounds { DOUBT[1] } else { DOUBT[0] };
        let own: ArrayVec<_, MOST_STEADY> = self.own_stands(battle).collect();
        let leads = self.objectives.iter().map(|&(at, lead)| {
            let own: u16 = own.iter().map(|it| battle.claim(it, at)).sum();
            let lead = lead + f64::from(own);
            lead / (lead.abs() + doubt)
        });
        let points = rules.victory.objective.max(battle.objective_points(battle.round()));
        HOLDING * f64::from(points) * leads.sum::<f64>()
    }

    fn rescues(&self, battle: &Battle) -> f64 {
        let ours = self.fugitives.iter().copied();
        let caught =
            ours.filter(|&it| matches!(Flight::of(battle, it).end, FlightEnd::Joins { .. }));
        RESCUE * caught.map(|figure| figure_worth(battle, figure)).sum::<f64>()
    }

    fn marching(&self, battle: &Battle) -> f64 {
        let members = &battle.unit(self.unit).steady;
        if self.errands.is_empty() {
            let left = |it: &Stand| {
                self.route.left_from(battle, it.spot) * battle.figures_on(it.id).count() as f64
            };
            return self.inch * self.own_stands(battle).map(left).sum::<f64>()
                / members.len() as f64;
        }
        let stands = members.iter().filter_map(|&figure| Some((figure, battle.stand_of(figure)?)));
        let costs = stands.map(|(figure, stand)| {
            let Some(errand) = self.errand(StandId::Base(figure)) else {
                return self.inch * self.route.left_from(battle, stand.spot) / members.len() as f64;
            };
            // A tray is not steered by the errand of one who has yet to leave it.
            let aboard = errand.aboard.filter(|_| stand.id != StandId::Base(figure));
            ERRAND_INCH * errand.route.left_from(battle, aboard.unwrap_or(stand.spot))
        });
        costs.sum()
    }

    /// Losing a man by one's own order is worse than his worth: it should never pay.
    fn disorder(&self, battle: &Battle) -> f64 {
        if battle.unit(self.unit).loose().next().is_none() {
            return 0.0;
        }
        let lost = battle.strays(self.unit).into_iter().map(|(it, _)| figure_worth(battle, it));
        let unit = battle.unit(self.unit);
        let level = battle.anchor(self.unit).and_then(|anchor| anchor.spot.wall);
        // Those who have climbed ahead are waiting for the rest, as they should.
        let is_ahead = |figure| {
            let wall = battle.figure(figure).spot.wall;
            wall != level && wall == self.route.level
        };
        let loose = unit.loose().filter(|&it| unit.steady.len() > 1 && !is_ahead(it));
        8.0 * lost.sum::<f64>()
            + loose.map(|it| LOOSE[usize::from(battle.profile(it).skirmisher)]).sum::<f64>()
    }
}

fn objectives_near(battle: &Battle, unit: UnitId) -> SmallVec<[(Point, f64); 4]> {
    let (side, members) = (battle.unit(unit).side, &battle.unit(unit).steady);
    let fastest = members.iter().map(|&it| Fighter::of(battle, it).speed()).fold(0.0, f64::max);
    let reach =
        fastest + f64::from(battle.command_of(unit).speed) + battle.rules().victory.objective_range;
    let stands: ArrayVec<_, MOST_STEADY> = battle.steady_stands(unit).collect();
    let own = || stands.iter();
    let near =
        battle.field().objectives.iter().filter(|&&at| own().any(|it| it.may_be_near(at, reach)));
    let lead = |at| {
        let claims = battle.claims(at).map(f64::from);
        let own: u16 = own().map(|it| battle.claim(it, at)).sum();
        claims[side.index()] - claims[side.enemy().index()] - f64::from(own)
    };
    near.map(|&at| (at, lead(at))).collect()
}
