//! Orders that the engine puts forward. Legal moves are without number, so these are samples:
//! every one is accepted, but many accepted orders are not among them.

use smallvec::SmallVec;

use crate::{
    Aim, Aims, Attempt, Battle, Blow, Climb, Face, Facing, Mover, Order, Place, Pose, Side,
    StandId, UnitId, WallId, Zone,
};

/// What one unit might be ordered to do.
#[derive(Clone, Copy)]
pub struct Offers<'a> {
    pub(crate) battle: &'a Battle,
    pub(crate) unit: UnitId,
}

impl Battle {
    /// The units that may be given an order now.
    pub fn ready_units(&self) -> impl Iterator<Item = UnitId> + Clone {
        let acting = self.activation().map(|activation| activation.unit);
        self.unit_ids().filter(move |&unit| {
            Some(self.unit(unit).side) == self.turn()
                && acting.map_or_else(|| self.is_waiting(unit), |acting| acting == unit)
        })
    }

    /// How many of a side's units have yet to deploy, or to finish acting in this round.
    pub fn units_to_act(&self, side: Side) -> usize {
        self.units_of(side).filter(|&unit| self.is_waiting(unit)).count()
    }

    /// What a unit might be ordered to do.
    ///
    /// ```
    /// # use brick_rules::*;
    /// # let setup = toml::from_str(&std::fs::read_to_string("tests/flank.toml").unwrap()).unwrap();
    /// # let battle = Battle::new(&setup).unwrap();
    /// let offers = battle.offers(UnitId(0)).all();
    /// assert!(offers.iter().any(|order| matches!(order, Order::Attack { .. })));
    /// assert_eq!(battle.offers(UnitId(1)).all(), []);
    /// ```
    pub const fn offers(&self, unit: UnitId) -> Offers<'_> {
        Offers { battle: self, unit }
    }
}

impl<'a> Offers<'a> {
    /// A spread of accepted orders of every kind. It is empty unless the unit is ready.
    pub fn all(self) -> Vec<Order> {
        let Some(menu) = Menu::new(self) else { return Vec::new() };
        (0..menu.size).filter_map(|index| menu.offer(index)).collect()
    }

    /// One of [`Self::all`], each as likely as another, without working out the rest.
    /// `below` draws a number below the one that it is given.
    pub fn any(self, mut below: impl FnMut(usize) -> usize) -> Option<Order> {
        let menu = Menu::new(self).filter(|menu| menu.size > 0)?;
        (0..4 * menu.size).find_map(|_| menu.offer(below(menu.size))).or_else(|| {
            let mut all = self.all();
            (!all.is_empty()).then(|| all.swap_remove(below(all.len())))
        })
    }

    /// What a move order might name: its tray, those off it, and skirmishers on it.
    pub fn stands(self) -> impl Iterator<Item = StandId> {
        let unit = self.battle.unit(self.unit);
        let may_leave = unit.formation().filter(move |&it| self.battle.profile(it).skirmisher);
        let tray = unit.tray.map(|_| StandId::Tray(self.unit));
        tray.into_iter().chain(unit.loose().chain(may_leave).map(StandId::Base))
    }

    /// Those of them that may move now.
    pub fn movers(self) -> impl Iterator<Item = Mover<'a>> {
        self.stands().filter_map(move |stand| self.battle.mover(stand).ok())
    }
}

/// The orders that might be offered, numbered, so that one can be tried without the others.
struct Menu<'a> {
    offers: Offers<'a>,
    /// Each kind of order, and how many of it there are.
    parts: SmallVec<[(Part<'a>, usize); 12]>,
    size: usize,
}

enum Part<'a> {
    Deploy(Zone<'a>),
    EndMove,
    EndActivation,
    StepUp,
    Attack,
    Reform,
    Climb(WallId),
    Deed(Attempt),
    Move(Mover<'a>),
}

const BEARINGS: usize = 8;

impl<'a> Menu<'a> {
    fn new(offers @ Offers { battle, unit }: Offers<'a>) -> Option<Self> {
        battle.check_turn(unit).ok()?;
        let mut menu = Self { offers, parts: SmallVec::new(), size: 0 };
        if battle.round() == 0 || !battle.unit(unit).deployed {
            let zone = battle.zone(unit);
            menu.add(Part::Deploy(zone), zone.size());
            return Some(menu);
        }
        menu.add(Part::EndMove, 1);
        menu.add(Part::EndActivation, 1);
        menu.add(Part::StepUp, Place::ALL.len());
        menu.add(Part::Attack, 1);
        menu.add(Part::Reform, 1);
        offers.walls().for_each(|wall| menu.add(Part::Climb(wall), Climb::WAYS));
        offers.deeds().into_iter().for_each(|it| menu.add(Part::Deed(it), 1));
        for mover in offers.movers() {
            menu.add(Part::Move(mover), BEARINGS + Face::ALL.len() * mover.within_charge().count());
        }
        Some(menu)
    }

    fn add(&mut self, part: Part<'a>, count: usize) {
        self.parts.push((part, count));
        self.size += count;
    }

    fn offer(&self, mut index: usize) -> Option<Order> {
        let offers @ Offers { battle, unit } = self.offers;
        let (part, _) = self.parts.iter().find(|(_, count)| {
            index.checked_sub(*count).inspect(|&later| index = later).is_none()
        })?;
        let accepted = |order| battle.check(&order).is_ok().then_some(order);
        match *part {
            Part::Deploy(zone) => accepted(Order::Deploy { unit, to: zone.pose(index) }),
            Part::EndMove => accepted(Order::EndMove { unit }),
            Part::EndActivation => accepted(Order::EndActivation { unit }),
            Part::StepUp => accepted(Order::StepUp { figure: battle.unit(unit).places[index]? }),
            Part::Attack => accepted(Order::Attack { unit, aims: self.first_aims() }),
            Part::Reform => offers.reform().map(Order::Reform),
            Part::Climb(wall) => offers.climb(wall, index).map(Order::Climb),
            Part::Deed(attempt) => Some(Order::Deed(attempt)),
            Part::Move(ref mover) => {
                Some(Order::Move { stand: mover.stand().id, to: march_or_charge(mover, index)? })
            }
        }
    }

    fn first_aims(&self) -> Aims {
        let blows = Blow::open_to(self.offers.battle, self.offers.unit);
        let firsts = blows.chunk_by(|a, b| a.striker == b.striker).map(|own| &own[0]);
        firsts.map(|&Blow { striker, target, .. }| Aim { striker, target }).collect()
    }
}

fn march_or_charge(mover: &Mover, index: usize) -> Option<Pose> {
    let Some(charge) = index.checked_sub(BEARINGS) else {
        let way = Facing::new((index * 360 / BEARINGS) as i32);
        return mover.farthest(way, way, f64::INFINITY);
    };
    let faces = Face::ALL.len();
    mover.charge(mover.within_charge().nth(charge / faces)?, Face::ALL[charge % faces])
}
