//! What is dealt: where the armies start, what they fight for, and the ground between them.

use brick_rules::Point;

use super::deck::Deck;
use super::piece::{HALF, Kind, Piece};

/// Tries at finding room for a piece, before it is left out.
const MOST_TRIES: usize = 60;

/// What most of the ground is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Land {
    Ford,
    Woods,
    Ruins,
    Hills,
    Lakes,
}

/// What scores, besides flags and losses.
#[derive(Clone, Copy)]
pub(super) enum Task {
    Flags,
    Hold(Piece),
    BreakThrough(Piece),
    Slay,
}

/// Zones are red's. Flags and terrain are the whole table's.
pub(super) struct Deal {
    pub number: u32,
    pub land: Land,
    pub task: Task,
    /// What the way of deploying is called in messages.
    pub array: &'static str,
    pub zones: Vec<Piece>,
    /// The round in which reinforcements come, and where.
    pub relief: Option<(u8, Piece)>,
    pub flags: Vec<Point>,
    pub terrain: Vec<Piece>,
}

impl Deal {
    pub fn of(number: u32) -> Self {
        let deck = &mut Deck::new(number);
        let land = deck.pick(&[Land::Ford, Land::Woods, Land::Ruins, Land::Hills, Land::Lakes]);
        let hand = deck.pick(&[1.0, -1.0]);
        let (array, zones) = array(deck, hand);
        let task = deck.pick(&[
            Task::Flags,
            Task::Hold(Piece::zone([0.0, 0.0], [6.0, 6.0])),
            Task::BreakThrough(Piece::zone([0.0, 10.0], [10.0, 4.0])),
            Task::Slay,
        ]);
        let relief = (deck.pick(&[2, 3]), Piece::zone([-16.0 * hand, -3.5], [4.0, 5.0]));
        let relief = deck.pick(&[true, false, false]).then_some(relief);
        let flags = flags(deck, task);
        let mut deal =
            Self { number, land, task, array, zones, relief, flags, terrain: Vec::new() };
        deal.lay_terrain(deck);
        deal
    }

    fn lay_terrain(&mut self, deck: &mut Deck) {
        self.terrain.extend(self.landmark(deck).into_iter().flat_map(Piece::pair));
        let main = match self.land {
            Land::Ford | Land::Woods => Kind::Wood,
            Land::Ruins => Kind::Wall,
            Land::Hills => Kind::Hill,
            Land::Lakes => Kind::Lake,
        };
        let count = if self.land == Land::Woods { 4 } else { 2 };
        let other = deck.pick(&[Kind::Wood, Kind::Hill, Kind::Wall]);
        for kind in std::iter::repeat_n(main, count).chain([other]) {
            let found = (0..MOST_TRIES).map(|_| scattered(deck, kind)).find(|&it| self.fits(it));
            self.terrain.extend(found.into_iter().flat_map(Piece::pair));
        }
    }

    /// What lies in the middle of the table, or runs through it.
    fn landmark(&self, deck: &mut Deck) -> Vec<Piece> {
        let road = Piece::block(Kind::Road, [0.0, 0.0], [2.0, 2.0 * HALF.y], 0);
        match self.land {
            Land::Ford => {
                let length = HALF.x - deck.inches(3.0, 4.0);
                vec![
                    road,
                    Piece::block(Kind::River, [HALF.x - length / 2.0, 0.0], [length, 2.0], 0),
                ]
            }
            Land::Ruins if self.flags.contains(&Point::ZERO) => {
                vec![Piece::block(Kind::Wall, [0.0, 0.0], [5.0, 4.0], 0)]
            }
            Land::Hills => vec![Piece::disc(Kind::Hill, Point::ZERO, deck.inches(2.5, 3.5))],
            _ => vec![road],
        }
    }

    /// Zones stay open ground, and a flag may stand in a wood or on a hill but not in water.
    fn fits(&self, piece: Piece) -> bool {
        let goal = match self.task {
            Task::Hold(zone) | Task::BreakThrough(zone) => Some(zone),
            Task::Flags | Task::Slay => None,
        };
        let zones = self.zones.iter().copied().chain(self.relief.map(|it| it.1)).chain(goal);
        let bars_flags = matches!(piece.kind, Kind::Wall | Kind::Lake);
        let flags = self.flags.iter().filter(|_| bars_flags);
        let flags = flags.map(|&at| Piece::disc(Kind::Zone, at, 1.0));
        let taken = zones.flat_map(Piece::pair).chain(flags).chain(self.terrain.iter().copied());
        taken.chain([piece.opposite()]).all(|it| piece.is_clear_of(it))
    }
}

/// Where red deploys. `hand` is 1 or −1, for a deal or its mirror image.
fn array(deck: &mut Deck, hand: f64) -> (&'static str, Vec<Piece>) {
    let zone = Piece::zone;
    match deck.pick(&["lines", "corners", "wings", "close"]) {
        it @ "lines" => (it, vec![zone([0.0, -10.0], [36.0, 4.0])]),
        it @ "corners" => (it, vec![zone([7.0 * hand, -9.5], [22.0, 5.0])]),
        it @ "wings" => (it, [-12.0, 12.0].map(|x| zone([x, -9.5], [12.0, 5.0])).into()),
        it => (it, vec![zone([0.0, -9.0], [20.0, 6.0])]),
    }
}

/// They stay near the middle, so that the armies meet, and no unit is near two at once.
fn flags(deck: &mut Deck, task: Task) -> Vec<Point> {
    let wide = Point::new(deck.inches(7.0, 10.0), deck.inches(-3.5, 3.5));
    let (x, y) = (deck.inches(4.5, 7.0), 3.5);
    let count = match task {
        Task::Flags => deck.pick(&[3, 4]),
        Task::Hold(_) => 2,
        Task::BreakThrough(_) | Task::Slay => deck.pick(&[1, 2, 3]),
    };
    match count {
        1 => vec![Point::ZERO],
        2 => vec![wide, -wide],
        3 => vec![wide, Point::ZERO, -wide],
        _ => [[x, y], [-x, y], [x, -y], [-x, -y]].map(Point::from).into(),
    }
}

fn scattered(deck: &mut Deck, kind: Kind) -> Piece {
    let at = [deck.inches(2.0, 15.0), deck.inches(-9.0, 9.0)];
    match kind {
        Kind::Wall => {
            let size = [deck.inches(4.0, 7.0), deck.inches(2.5, 3.0)];
            Piece::block(kind, at, size, deck.pick(&[0, 0, 45, 90, 135]))
        }
        _ => Piece::disc(kind, at.into(), deck.inches(1.5, 3.0)),
    }
}
