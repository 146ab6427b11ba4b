//! Where a unit should be going: a fugitive's path, its task, an objective or an enemy.

use arrayvec::ArrayVec;
use brick_rules::{
    Battle, Face, Facing, FigureId, Flight, FlightEnd, Inches, Point, Pose, Shape, Stand, StandId,
    UnitId, WallId,
};

use crate::heed::Heed;
use crate::matchup::{advantage, is_plain};
use crate::mission::{Task, task_of};
use crate::survey::{
    enemies, far_corner, is_roomy, knack_for_walls, least, nearest, shooting_range,
};

/// How much farther he will march for the flank of a pinned enemy than for anyone's front.
const PINNED_LURE: Inches = 4.0;
/// The same for each point by which he would have the better of an enemy.
const MATCHUP_LURE: Inches = 2.0;
/// What makes a unit the wrong one for an objective counts as so much more marching.
const DRAWBACK: Inches = 6.0;
/// On a vast table, units and objectives beyond the nearest so many are left to others.
const NEIGHBOURS: usize = 8;
/// A hunter chooses among so many of the nearest enemy stands.
const QUARRY: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Goal {
    pub at: Point,
    /// How near is near enough.
    pub near: Inches,
    /// The way to face on arrival, if it matters.
    pub facing: Option<Facing>,
    /// An enemy to go round.
    pub round: Option<Shape>,
}

impl Goal {
    pub(crate) const fn near(at: Point, near: Inches) -> Self {
        Self { at, near, facing: None, round: None }
    }

    pub(crate) fn objective(battle: &Battle, at: Point) -> Self {
        Self::near(at, battle.rules().victory.objective_range / 4.0)
    }

    /// Into contact with an enemy.
    pub(crate) fn against(own: &Stand, enemy: &Stand) -> Self {
        Self::near(enemy.spot.at(), own.half() + enemy.half())
    }

    /// The goal of the unit with this anchor.
    pub(crate) fn of_unit(battle: &Battle, anchor: &Stand) -> Self {
        Self::with_task(battle, anchor, task_of(battle, anchor.unit).as_ref(), Heed::ALL)
    }

    pub(crate) fn with_task(
        battle: &Battle,
        anchor: &Stand,
        task: Option<&Task>,
        heed: Heed,
    ) -> Self {
        let is_free = heed.fugitives && task.is_none_or(|it| !it.is_pressing(battle));
        let objective = || {
            kept_objective(battle, anchor)
                .or_else(|| allotted_objective(battle, anchor))
                .or_else(|| contested_objective(battle, anchor))
        };
        (if is_free { rescue(battle, anchor) } else { None })
            .or_else(|| task.map(|it| it.destination(battle, anchor)))
            .or_else(|| heed.flags.then(objective)?.map(|at| Self::objective(battle, at)))
            .or_else(|| hunt(battle, anchor))
            .unwrap_or(Self::near(anchor.spot.at(), 0.0))
    }

    /// A skirmisher's own goal, if he has one. The last of a unit runs for an objective that
    /// nobody else is at, and any who are apart already harry the enemy.
    pub(crate) fn of_skirmisher(battle: &Battle, figure: FigureId, of_unit: &Self) -> Option<Self> {
        let own = battle.stand_of(figure)?;
        let members = battle.unit(own.unit).steady.iter().copied();
        let is_runner = members.rev().find(|&it| battle.profile(it).skirmisher) == Some(figure);
        let range = battle.rules().victory.objective_range;
        let is_vacant = |&at: &Point| {
            let mut others = battle.stands().iter().filter(|it| it.steady && it.id != own.id);
            at != of_unit.at
                && battle.field().wall_under(at).is_none()
                && others.all(|it| !it.may_be_near(at, range) || it.shape().distance_to(at) > range)
        };
        let vacant = battle.field().objectives.iter().copied().filter(|_| is_runner);
        let errand = least(vacant.filter(is_vacant).map(|at| (at, at.distance(own.spot.at()))));
        let is_apart = own.id == StandId::Base(figure);
        errand
            .map(|at| Self::objective(battle, at))
            .or_else(|| is_apart.then(|| hunt(battle, &own))?)
    }
}

/// Points at which a unit's anchor would be in the way of a fugitive that it has room for, and
/// that no other unit will catch.
pub(crate) fn catching_points(battle: &Battle, unit: UnitId) -> impl Iterator<Item = Point> {
    let side = battle.unit(unit).side;
    let ours = battle.fugitives().filter(move |&it| battle.side_of(it) == side);
    let flights =
        ours.filter(move |&it| battle.has_room(unit, it)).map(|it| Flight::of(battle, it));
    flights
        .filter(move |it| !matches!(it.end, FlightEnd::Joins { unit: host, .. } if host != unit))
        .flat_map(|flight| {
            let from = Pose::new(battle.figure(flight.figure).spot.at(), flight.edge.facing());
            let run = battle.profile(flight.figure).speed;
            let steps = [1.0, 1.0 + run / 3.0, 1.0 + run / 1.5, 1.0 + run].into_iter();
            steps.flat_map(move |y| [0.0, -1.4, 1.4].map(|x| from.offset(Point::new(x, y))))
        })
        .filter(|&at| is_roomy(at, far_corner(battle)))
}

fn rescue(battle: &Battle, anchor: &Stand) -> Option<Goal> {
    let actions = battle.activation_for(anchor.unit).ok()?.left;
    // Turning takes some of every move.
    let reach = 0.8 * f64::from(actions) * battle.speed_of(battle.figures_on(anchor.id));
    let points = catching_points(battle, anchor.unit)
        .filter(|&at| battle.field().wall_under(at) == anchor.spot.wall)
        .map(|at| (at, at.distance(anchor.spot.at())));
    least(points.filter(|&(_, distance)| distance <= reach)).map(|at| Goal::near(at, 0.0))
}

/// An objective that the unit is at, with no friend to leave it to.
fn kept_objective(battle: &Battle, anchor: &Stand) -> Option<Point> {
    let friends = || battle.stands_of(anchor.side).iter().filter(|it| it.unit != anchor.unit);
    let is_kept =
        |&at: &Point| battle.claim(anchor, at) > 0 && friends().all(|it| battle.claim(it, at) == 0);
    battle.field().objectives.iter().copied().find(is_kept)
}

/// Objectives go to the side's units, the best-matched pair first. Marching to one only
/// improves the match, so a unit keeps its objective without anybody remembering it.
fn allotted_objective(battle: &Battle, anchor: &Stand) -> Option<Point> {
    let units = battle.units_of(anchor.side);
    let away = |at: Point| at.distance_squared(anchor.spot.at());
    let anchors = units.filter_map(|unit| battle.anchor(unit));
    let anchors = nearest::<_, NEIGHBOURS>(anchors, |it| away(it.spot.at()));
    let objectives = battle.field().objectives.iter().copied();
    let objectives = nearest::<_, NEIGHBOURS>(objectives, |&at| away(at));
    let engaged: ArrayVec<bool, NEIGHBOURS> =
        anchors.iter().map(|it| battle.is_engaged(it)).collect();
    let mut pairs = ArrayVec::<_, { NEIGHBOURS * NEIGHBOURS }>::new();
    for at in objectives {
        let rivals = battle.stands_of(anchor.side.enemy()).iter().map(|it| battle.claim(it, at));
        let flag =
            Flag { at, wall: battle.field().wall_under(at), rivals: rivals.sum::<u16>().into() };
        for (it, &is_engaged) in anchors.iter().zip(&engaged) {
            pairs.push((mismatch(battle, it, is_engaged, &flag), it.unit, at));
        }
    }
    loop {
        let (_, unit, at) = least(pairs.iter().map(|&pair| (pair, pair.0)))?;
        if unit == anchor.unit {
            return Some(at);
        }
        pairs.retain(|pair| pair.1 != unit && pair.2 != at);
    }
}

/// For a unit that is allotted none: a near objective where it could tip the scales.
fn contested_objective(battle: &Battle, anchor: &Stand) -> Option<Point> {
    if battle.round() < battle.rules().victory.from_round {
        return None;
    }
    let heads = battle.unit(anchor.unit).steady.len() as i32;
    let near = battle.field().objectives.iter().filter(|&&at| anchor.may_be_near(at, 12.0));
    least(near.filter_map(|&at| {
        let claims = battle.claims(at).map(i32::from);
        let lead = claims[anchor.side.index()]
            - claims[anchor.side.enemy().index()]
            - i32::from(battle.claim(anchor, at));
        let climb = if battle.field().wall_under(at) == anchor.spot.wall { 0.0 } else { DRAWBACK };
        (lead <= 1 && lead + heads >= 0).then(|| (at, at.distance(anchor.spot.at()) + climb))
    }))
}

struct Flag {
    at: Point,
    wall: Option<WallId>,
    /// The enemy's figures at it.
    rivals: usize,
}

fn mismatch(battle: &Battle, anchor: &Stand, is_engaged: bool, flag: &Flag) -> Inches {
    let Flag { at, wall, rivals } = *flag;
    let distance = anchor.spot.at().distance(at);
    let is_held_up = distance > battle.rules().victory.objective_range && is_engaged;
    let is_outnumbered = battle.unit(anchor.unit).steady.len() < rivals;
    // A climb that is begun is not given up for another unit to begin again.
    let mut members = battle.unit(anchor.unit).steady.iter();
    let is_up = wall.is_some() && members.any(|&it| battle.figure(it).spot.wall == wall);
    let drawbacks = [is_held_up, is_outnumbered, wall != anchor.spot.wall && !is_up];
    let knack =
        wall.map_or(0.0, |_| knack_for_walls(battle, anchor.unit)) + DRAWBACK * f64::from(is_up);
    distance + DRAWBACK * drawbacks.into_iter().filter(|&it| it).count() as f64 - knack
}

/// Shooters look for an enemy who is not in melee, and the rest for one who is pinned in it.
fn hunt(battle: &Battle, own: &Stand) -> Option<Goal> {
    let range = shooting_range(battle, battle.figures_on(own.id));
    let distance = |enemy: &Stand| enemy.spot.at().distance(own.spot.at());
    let quarry = nearest::<_, QUARRY>(enemies(battle, own.side), |it| distance(it));
    let closest = distance(quarry.first()?);
    least(quarry.into_iter().filter(|it| distance(it) < closest + 12.0).map(|enemy| {
        let is_pinned = battle.engaging(enemy).any(|friend| friend.id != own.id);
        let open_side = is_pinned.then(|| open_side(battle, own, enemy)).flatten();
        let (goal, lure) = match (range, open_side) {
            (Some(range), _) if !is_pinned => (Goal::near(enemy.spot.at(), 0.8 * range), range),
            (_, Some(goal)) => (goal, PINNED_LURE),
            _ if is_plain(battle) => (Goal::against(own, enemy), 0.0),
            _ => match advantage(battle, own, enemy) {
                // Where his front is the wrong place to be, a side may not be.
                gain if gain < -1.0 => {
                    let side = self::open_side(battle, own, enemy);
                    (side.unwrap_or(Goal::against(own, enemy)), MATCHUP_LURE * gain)
                }
                gain => (Goal::against(own, enemy), MATCHUP_LURE * gain),
            },
        };
        let size = battle.figures_on(enemy.id).count() as f64;
        let climb = if enemy.spot.wall == own.spot.wall { 0.0 } else { DRAWBACK };
        (goal, goal.at.distance(own.spot.at()) + climb - lure - size)
    }))
}

/// The nearest spot from which to charge a free flank or the rear of an enemy.
pub(crate) fn open_side(battle: &Battle, own: &Stand, enemy: &Stand) -> Option<Goal> {
    let facing_it = |face, gap: Inches| {
        let inward = Pose::new(enemy.spot.at(), enemy.spot.pose.facing.in_through(face));
        inward.shifted(Point::NEG_Y * (enemy.half() + own.half() + gap))
    };
    let is_free = |&face: &Face| {
        let contact = own.moved(facing_it(face, 0.0)).shape();
        let others = battle
            .stands()
            .iter()
            .filter(|it| it.may_be_near(contact.centre(), 1.5) && it.unit != own.unit)
            .map(Stand::shape);
        let walls = battle.field().walls.iter().map(|wall| wall.shape());
        is_roomy(contact.centre(), far_corner(battle))
            && !others.chain(walls).any(|it| it.overlaps(&contact))
    };
    let gap = battle.rules().movement.engagement + 0.5;
    let way_to = |face| facing_it(face, gap).at.distance_squared(own.spot.at());
    let mut faces = [Face::Left, Face::Right, Face::Rear].map(|face| (face, way_to(face)));
    faces.sort_by(|a, b| a.1.total_cmp(&b.1));
    let pose = facing_it(faces.into_iter().map(|it| it.0).find(is_free)?, gap);
    Some(Goal { at: pose.at, near: 1.0, facing: Some(pose.facing), round: Some(enemy.shape()) })
}
