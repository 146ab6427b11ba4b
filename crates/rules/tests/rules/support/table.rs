//! A builder for positions on a 36 by 24 table, with red to act in the first round.

use strum::VariantArray;

use super::numbers::RULES;
use super::*;

/// A length that a test may write without its `.0`.
pub trait Length: Into<f64> {}
impl<T: Into<f64>> Length for T {}

pub const BOX: [Kind; 4] = [Sword; 4];
pub const PAIR: [Kind; 2] = [Sword; 2];

pub fn point(x: impl Length, y: impl Length) -> Point {
    Point::new(x.into(), y.into())
}

pub fn pose(x: impl Length, y: impl Length, facing: i32) -> Pose {
    Pose::new(point(x, y), Facing::new(facing))
}

#[derive(Clone, Debug)]
pub struct Squad(pub PlacedUnit);

/// A red tray: front-left, front-right, rear-left, rear-right.
pub fn red(x: impl Length, y: impl Length, facing: i32, ranks: impl AsRef<[Kind]>) -> Squad {
    trayless(Side::Red).on_tray(pose(x, y, facing), ranks.as_ref())
}

pub fn blue(x: impl Length, y: impl Length, facing: i32, ranks: impl AsRef<[Kind]>) -> Squad {
    trayless(Side::Blue).on_tray(pose(x, y, facing), ranks.as_ref())
}

/// A pair in the far corner, so that blue is not wiped out.
pub fn far_blue() -> Squad {
    blue(34, 22, 180, PAIR)
}

pub fn trayless(side: Side) -> Squad {
    Squad(PlacedUnit { side, tray: None, figures: Vec::new() })
}

pub fn lone_red(kind: Kind, x: impl Length, y: impl Length, facing: i32) -> Squad {
    trayless(Side::Red).apart(kind, x, y, facing)
}

pub fn lone_blue(kind: Kind, x: impl Length, y: impl Length, facing: i32) -> Squad {
    trayless(Side::Blue).apart(kind, x, y, facing)
}

impl Squad {
    pub fn on_tray(mut self, tray: Pose, ranks: &[Kind]) -> Self {
        self.0.tray = Some(tray);
        let boxed = ranks.iter().zip(Place::ALL).filter(|(kind, _)| **kind != Nobody);
        boxed.fold(self, |squad, (&kind, place)| squad.with(kind, Placing::Boxed(place)))
    }

    pub fn apart(self, kind: Kind, x: impl Length, y: impl Length, facing: i32) -> Self {
        self.with(kind, Placing::Apart(pose(x, y, facing)))
    }

    pub fn fleeing(self, kind: Kind, x: impl Length, y: impl Length) -> Self {
        self.with(kind, Placing::Fleeing(pose(x, y, 0)))
    }

    pub fn led_by(self, kind: Kind, face: Face, gap: impl Length) -> Self {
        let post = self
            .0
            .tray
            .unwrap()
            .shifted(Post { face, gap: gap.into() }.offset(kind.profile().radius()));
        self.with(kind, Placing::Apart(post))
    }

    /// Everyone listed so far has taken a wound.
    pub fn wounded(mut self) -> Self {
        self.0.figures.iter_mut().for_each(|figure| figure.wounded = 1);
        self
    }

    pub fn with(mut self, kind: Kind, placing: Placing) -> Self {
        self.0.figures.push(PlacedFigure { profile: kind.id(), placing, wounded: 0 });
        self
    }
}

pub fn muster(front: &[Kind], rear: &[Kind]) -> Muster {
    let ids = |rank: &[Kind]| rank.iter().map(|kind| kind.id()).collect();
    Muster { front: ids(front), rear: ids(rear), attached: None }
}

pub fn led(muster: Muster, leader: Kind, face: Face, gap: impl Length) -> Muster {
    let post = Post { face, gap: gap.into() };
    Muster { attached: Some(Attachment { profile: leader.id(), post }), ..muster }
}

#[derive(Clone, Debug)]
pub struct Table(pub Setup);

pub fn table(squads: impl IntoIterator<Item = Squad>) -> Table {
    let units = squads.into_iter().map(|squad| squad.0).collect();
    Table::new(Forces::Position(Position { round: 1, turn: Side::Red, units }))
}

pub fn armies(red: impl Into<Vec<Muster>>, blue: impl Into<Vec<Muster>>) -> Table {
    Table::new(Forces::Armies([red.into(), blue.into()]))
}

/// A begun battle on a bare table.
pub fn game(squads: impl IntoIterator<Item = Squad>) -> Game {
    table(squads).begin()
}

impl Table {
    fn new(forces: Forces) -> Self {
        let profiles = Kind::VARIANTS.iter().map(|kind| kind.profile()).collect();
        let (lore, mission) = (Lore::of_first_release(), Mission::default());
        Self(Setup {
            rules: RULES,
            profiles,
            lore,
            field: Field::open(36.0, 24.0),
            mission,
            forces,
        })
    }

    pub fn size(mut self, width: impl Length, depth: impl Length) -> Self {
        (self.0.field.width, self.0.field.depth) = (width.into(), depth.into());
        self
    }

    /// A wall from its south-west corner to its north-east one. Its rear faces south.
    pub fn wall(mut self, from: Point, to: Point) -> Self {
        let (at, size) = (from.midpoint(to), to - from);
        self.0.field.walls.push(Slab { at, facing: Facing::new(0), width: size.x, depth: size.y });
        self
    }

    pub fn wood(mut self, at: Point, radius: impl Length) -> Self {
        self.0.field.areas.push(Area::round(Area::WOOD, at, radius.into()));
        self
    }

    pub fn objective(mut self, at: Point) -> Self {
        self.0.field.objectives.push(at);
        self
    }

    pub fn rules(mut self, change: impl FnOnce(&mut Ruleset)) -> Self {
        change(&mut self.0.rules);
        self
    }

    pub fn position(&mut self) -> &mut Position {
        let Forces::Position(position) = &mut self.0.forces else { panic!("not a position") };
        position
    }

    pub fn round(mut self, round: u8) -> Self {
        self.position().round = round;
        self
    }

    pub fn flaws(&self) -> Vec<Flaw> {
        Battle::new(&self.0).err().unwrap_or_default()
    }

    /// The position as given, before any check.
    #[track_caller]
    pub fn battle(&self) -> Battle {
        Battle::new(&self.0).unwrap()
    }

    #[track_caller]
    pub fn judge(&self) -> Judgement {
        judge(&self.battle())
    }

    #[track_caller]
    pub fn begin(&self) -> Game {
        Game::begin(self.battle())
    }
}
