//! How well a unit is placed, roughly in victory points. Most of the squire's taste is here.

use brick_rules::{
    Battle, Fighter, FigureId, Flight, FlightEnd, Point, Side, Spot, Stand, StandId, UnitId,
};
use smallvec::SmallVec;

use super::exposure::exposure;
use crate::aims::{attack_worth, best_attack, figure_worth};
use crate::goal::Goal;
use crate::matchup::{favour, is_plain};
use crate::mission::task_of;
use crate::route::Route;
use crate::survey::enemies;

/// For each inch that the whole unit still has to march.
const INCH: f64 = 0.22;
/// For each inch left of a skirmisher's errand.
const ERRAND_INCH: f64 = 0.08;
/// How many times its points an objective held counts for.
const HOLDING: f64 = 0.75;
/// The lead in figures that half holds an objective: before the last round, and in it.
const DOUBT: [f64; 2] = [0.55, 0.3];
/// For each figure off the tray: a straggler, and a skirmisher.
const LOOSE: [f64; 2] = [0.35, 0.05];
/// The share of an attack that counts when it must wait for the next round.
const NEXT_ROUND: f64 = 0.5;
/// The share of an enemy's reply that counts: while he has yet to act, and once he has.
const REPLY: [f64; 2] = [0.35, 0.45];
/// How many times his worth a fugitive caught counts for: a blow can wait, and he cannot.
const RESCUE: f64 = 1.5;
/// About the most that one die of an attack is worth.
const BEST_DIE: f64 = 1.2;
/// For each hit a round that banners, spells and the ground add.
const FAVOUR: f64 = 0.7;

/// What a unit is after. It is settled before any order is weighed, so all are judged alike.
pub(super) struct Purpose {
    pub unit: UnitId,
    side: Side,
    route: Route,
    /// For each inch of the route.
    inch: f64,
    /// Whether where it stands matters to other units' abilities.
    covers_others: bool,
    errands: SmallVec<[Errand; 1]>,
    /// Those that one move could win or lose, each with the side's lead there without this unit.
    objectives: SmallVec<[(Point, f64); 4]>,
    /// Those that it has room for.
    fugitives: SmallVec<[FigureId; 4]>,
    /// No attack of its is likely to be worth more.
    most_attack: f64,
}

/// A skirmisher's own business.
struct Errand {
    figure: FigureId,
    route: Route,
    /// Where his tray was, if he began on it.
    aboard: Option<Spot>,
}

impl Purpose {
    pub(super) fn new(battle: &Battle, anchor: &Stand) -> Self {
        let task = task_of(battle, anchor.unit);
        let goal = Goal::with_task(battle, anchor, task.as_ref());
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
        let ours = battle.fugitives().filter(|&it| battle.side_of(it) == side);
        let dice = members.iter().map(|&it| f64::from(battle.profile(it).dice));
        let is_bounded = is_plain(battle) && !battle.has_deeds();
        let covers = |key| battle.lore().abilities.get(key).is_some_and(|it| it.covers.is_some());
        let mut abilities = members.iter().flat_map(|&it| &battle.profile(it).abilities);
        Self {
            unit,
            side,
            route,
            inch: INCH * task.map_or(1.0, |it| it.haste(battle)),
            covers_others: !is_bounded && abilities.any(covers),
            errands: errands.collect(),
            objectives: objectives_near(battle, unit),
            fugitives: ours.filter(|&it| battle.has_room(unit, it)).collect(),
            most_attack: if is_bounded { BEST_DIE * dice.sum::<f64>() } else { f64::INFINITY },
        }
    }

    /// The route of a stand: its own if it is a skirmisher on an errand, or else the unit's.
    pub(super) fn route(&self, stand: StandId) -> &Route {
        self.errand(stand).map_or(&self.route, |errand| &errand.route)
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
        self.attack_share(battle) * attack + self.gains(battle)
            - self.exposure(battle)
            - self.replies(battle)
    }

    /// The same, if it is above a mark. The slow parts are skipped once it cannot be.
    pub(super) fn standing_above(&self, battle: &Battle, mark: f64) -> Option<f64> {
        let above = |standing: f64| (standing > mark).then_some(standing);
        let (gains, share) = (self.gains(battle), self.attack_share(battle));
        above(gains + share * self.most_attack)?;
        let hope = above(gains + share * attack_worth(battle, self.unit))?;
        above(above(hope - self.exposure(battle))? - self.replies(battle))
    }

    /// An attack counts in full if it can still be made in this activation.
    fn attack_share(&self, battle: &Battle) -> f64 {
        let now = battle.activation_for(self.unit).is_ok_and(|it| it.left > 0 && !it.attacked);
        NEXT_ROUND + f64::from(now)
    }

    fn gains(&self, battle: &Battle) -> f64 {
        self.objectives(battle) + self.rescues(battle)
            - self.marching(battle)
            - self.disorder(battle)
            + self.favour(battle)
    }

    fn favour(&self, battle: &Battle) -> f64 {
        if !battle.has_abilities_in_blows() {
            return 0.0;
        }
        let touched = |it: &&Stand| it.steady && (self.covers_others || it.unit == self.unit);
        let sign = |it: &Stand| if it.side == self.side { FAVOUR } else { -FAVOUR };
        battle.stands().iter().filter(touched).map(|it| sign(it) * favour(battle, it)).sum()
    }

    fn exposure(&self, battle: &Battle) -> f64 {
        self.own_stands(battle).map(|stand| exposure(battle, stand)).sum()
    }

    fn own_stands<'a>(&self, battle: &'a Battle) -> impl Iterator<Item = &'a Stand> {
        battle.stands_of(self.side).iter().filter(|it| it.unit == self.unit && it.steady)
    }

    /// A narrow lead at an objective may yet be lost, so each further figure adds a little less.
    fn objectives(&self, battle: &Battle) -> f64 {
        let rules = battle.rules();
        let doubt = if battle.round() == rules.battle.rounds { DOUBT[1] } else { DOUBT[0] };
        let leads = self.objectives.iter().map(|&(at, lead)| {
            let own: u16 = self.own_stands(battle).map(|it| battle.claim(it, at)).sum();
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
        5.0 * lost.sum::<f64>()
            + loose.map(|it| LOOSE[usize::from(battle.profile(it).skirmisher)]).sum::<f64>()
    }

    /// What enemies at arm's length could do to it without moving.
    fn replies(&self, battle: &Battle) -> f64 {
        let mut close = SmallVec::<[UnitId; 8]>::new();
        for own in self.own_stands(battle) {
            for enemy in enemies(battle, self.side).filter(|it| it.may_be_near(own.spot.at(), 2.5))
            {
                if !close.contains(&enemy.unit) {
                    close.push(enemy.unit);
                }
            }
        }
        let share = |enemy| REPLY[usize::from(battle.unit(enemy).activated)];
        let reply = |enemy| best_attack(battle, enemy, |it| it.unit == self.unit).worth;
        close.into_iter().map(|enemy| share(enemy) * reply(enemy)).sum()
    }
}

fn objectives_near(battle: &Battle, unit: UnitId) -> SmallVec<[(Point, f64); 4]> {
    let (side, members) = (battle.unit(unit).side, &battle.unit(unit).steady);
    let fastest = members.iter().map(|&it| Fighter::of(battle, it).speed()).fold(0.0, f64::max);
    let reach =
        fastest + f64::from(battle.command_of(unit).speed) + battle.rules().victory.objective_range;
    let own = || battle.stands_of(side).iter().filter(move |it| it.unit == unit);
    let near =
        battle.field().objectives.iter().filter(|&&at| own().any(|it| it.may_be_near(at, reach)));
    let lead = |at| {
        let claims = battle.claims(at).map(f64::from);
        let own: u16 = own().map(|it| battle.claim(it, at)).sum();
        claims[side.index()] - claims[side.enemy().index()] - f64::from(own)
    };
    near.map(|&at| (at, lead(at))).collect()
}
