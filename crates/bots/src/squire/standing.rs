//! How well a unit is placed, roughly in victory points. All the squire's taste is here.

use arrayvec::ArrayVec;
use brick_rules::{
    Arc, Battle, Facing, FigureId, FlightEnd, MOST_STEADY, Side, Spot, Stand, StandId, UnitId,
};

use super::goal::Goal;
use super::route::Route;
use super::survey::{enemies, figures_on, nearest_enemy};
use crate::aims::{attack_worth, attack_worth_at, figure_worth};

/// For each inch that the whole unit still has to march.
const INCH: f64 = 0.22;
/// For each inch left of a skirmisher's errand.
const ERRAND_INCH: f64 = 0.12;
/// For each figure off the tray: a straggler, and a skirmisher.
const LOOSE: [f64; 2] = [0.45, 0.1];
/// The share of an attack that counts when it must wait for the next round.
const NEXT_ROUND: f64 = 0.45;
/// The share of an enemy's reply that counts: while he has yet to act, and once he has.
const REPLY: [f64; 2] = [0.6, 0.35];
/// For each enemy figure who could charge its front, a flank or its rear.
const CHARGED: [f64; 3] = [0.05, 0.22, 0.3];
/// How many times his worth a fugitive caught counts for: a blow can wait, and he cannot.
const RESCUE: f64 = 1.5;
/// For a tray with its back to an enemy nearby.
const BACK_TURNED: f64 = 0.3;

/// What a unit is after. It is settled before any order is weighed, so all are judged alike.
pub(super) struct Purpose {
    pub unit: UnitId,
    side: Side,
    route: Route,
    errands: ArrayVec<Errand, MOST_STEADY>,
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
        let goal = Goal::of_unit(battle, anchor);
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
        Self { unit: anchor.unit, side: anchor.side, route, errands: errands.collect() }
    }

    /// The route of a stand: its own if it is a skirmisher on an errand, or else the unit's.
    pub(super) fn route(&self, stand: StandId) -> &Route {
        self.errand(stand).map_or(&self.route, |errand| &errand.route)
    }

    fn errand(&self, stand: StandId) -> Option<&Errand> {
        self.errands.iter().find(|errand| stand == StandId::Base(errand.figure))
    }

    /// The unit's standing, with the attack that it can still make in this activation.
    pub(super) fn standing(&self, battle: &Battle) -> f64 {
        let now = battle.activation_for(self.unit).is_ok_and(|it| it.left > 0 && !it.attacked);
        (NEXT_ROUND + f64::from(now)) * attack_worth(battle, self.unit)
            + self.objectives(battle)
            + self.rescues(battle)
            - self.marching(battle)
            - self.disorder(battle)
            - self.replies(battle)
            - self.own_stands(battle).map(|stand| exposure(battle, stand)).sum::<f64>()
    }

    fn own_stands<'a>(&self, battle: &'a Battle) -> impl Iterator<Item = &'a Stand> {
        battle.stands().iter().filter(|it| it.unit == self.unit && it.steady)
    }

    /// A narrow lead at an objective may yet be lost, so each further figure adds a little less.
    fn objectives(&self, battle: &Battle) -> f64 {
        let rules = battle.rules();
        let is_last_round = battle.round() == rules.battle.rounds;
        let doubt = if is_last_round { 0.3 } else { 1.0 };
        let leads = battle.field().objectives.iter().map(|&at| {
            let claims = battle.claims(at).map(f64::from);
            let lead = claims[self.side.index()] - claims[self.side.enemy().index()];
            lead / (lead.abs() + doubt)
        });
        f64::from(rules.victory.objective) * leads.sum::<f64>()
    }

    fn rescues(&self, battle: &Battle) -> f64 {
        let ours = battle.fugitives().filter(|&it| battle.side_of(it) == self.side);
        let caught = ours.filter(|&it| matches!(battle.flight_of(it).end, FlightEnd::Joins { .. }));
        RESCUE * caught.map(|figure| figure_worth(battle, figure)).sum::<f64>()
    }

    fn marching(&self, battle: &Battle) -> f64 {
        let members = &battle.unit(self.unit).steady;
        let stands = members.iter().filter_map(|&figure| Some((figure, battle.stand_of(figure)?)));
        let costs = stands.map(|(figure, stand)| {
            let Some(errand) = self.errand(StandId::Base(figure)) else {
                return INCH * self.route.left_from(stand.spot) / members.len() as f64;
            };
            // A tray is not steered by the errand of one who has yet to leave it.
            let aboard = errand.aboard.filter(|_| stand.id != StandId::Base(figure));
            ERRAND_INCH * errand.route.left_from(aboard.unwrap_or(stand.spot))
        });
        costs.sum()
    }

    /// Losing a man by one's own order is worse than his worth: it should never pay.
    fn disorder(&self, battle: &Battle) -> f64 {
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
        let is_close = |enemy: &Stand| {
            self.own_stands(battle).any(|own| own.spot.at().distance(enemy.spot.at()) < 4.5)
        };
        let close = battle
            .units_of(self.side.enemy())
            .filter(|&unit| enemies(battle, self.side).any(|it| it.unit == unit && is_close(it)));
        let share = |enemy| REPLY[usize::from(battle.unit(enemy).activated)];
        close.map(|enemy| share(enemy) * attack_worth_at(battle, enemy, self.unit)).sum()
    }
}

/// What a stand risks from enemies who are free to charge it, and by looking the wrong way.
fn exposure(battle: &Battle, own: &Stand) -> f64 {
    if battle.unit(own.unit).attached.is_some_and(|leader| own.id == StandId::Base(leader)) {
        return 0.0;
    }
    let pose = own.spot.pose;
    let chargers = enemies(battle, own.side).filter(|enemy| {
        let gap = enemy.spot.at().distance(pose.at) - enemy.half() - own.half();
        enemy.spot.wall == own.spot.wall
            && gap <= battle.speed_of(figures_on(battle, enemy.id)) + 0.5
            && !battle.is_engaged(enemy)
    });
    let charges = chargers.map(|enemy| {
        let arc = Arc::holding(pose, enemy.spot.at());
        CHARGED[arc as usize] * figures_on(battle, enemy.id).count() as f64
    });
    let offset = nearest_enemy(battle, own).map(|enemy| enemy.spot.at() - pose.at);
    let turned = offset.filter(|it| it.length() < 12.0).map_or(0.0, |offset| {
        f64::from(pose.facing.angle_to(Facing::towards(offset)).saturating_sub(15)) / 165.0
    });
    // Shooters have most to lose by a melee.
    let figures = figures_on(battle, own.id);
    let shooters = figures.clone().filter(|&it| battle.profile(it).shot.is_some()).count();
    let dread = 1.0 + 2.0 * shooters as f64 / figures.count() as f64;
    own.half() * (dread * charges.sum::<f64>() + BACK_TURNED * turned)
}
