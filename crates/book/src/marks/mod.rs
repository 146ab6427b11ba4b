//! What is drawn over a position. Every line and number here is an answer of the engine's.

mod blows;
mod formation;
pub(crate) mod plates;

use brick_rules::{
    BASE_RADIUS, Battle, Edge, FigureId, Inches, Judgement, Point, Pose, Side, StandId,
};
use brick_text::Text;
use serde::Serialize;
use ts_rs::TS;

/// One thing to show about a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Layer {
    /// On which side of his box each attached leader stands.
    Posts,
    /// The arcs of a side's trays, with their bonuses.
    Arcs(Side),
    /// Every strike and shot open to a side.
    Blows(Side),
    /// The roll that each of a side's strikers needs, and why.
    Needs(Side),
    /// The same for a crowded melee: a bare roll for each striker, and the reasons once a unit.
    Rolls(Side),
    /// The reach of each of a side's figures, and whether it is enough.
    Reaches(Side),
    /// How far from its anchor a scattered unit's members may be.
    Limits,
    /// How far from it they are, and what comes of that.
    Gaps,
    /// The fugitives' runs.
    Flights,
}

impl Layer {
    /// A referee's view of any position.
    pub(crate) const VERDICT: &[Self] = &[
        Self::Limits,
        Self::Gaps,
        Self::Blows(Side::Red),
        Self::Blows(Side::Blue),
        Self::Rolls(Side::Red),
        Self::Rolls(Side::Blue),
        Self::Flights,
    ];
}

/// A line or an area on the table.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "mark", rename_all = "kebab-case")]
#[expect(missing_docs, reason = "the fields are plain from each variant's description")]
pub enum Mark {
    /// A stand's four arcs.
    Arcs { pose: Pose, radius: Inches },
    /// The line at a distance all round a stand.
    Limit { stand: StandId, pose: Pose, gap: Inches },
    /// A measured distance.
    Gap {
        #[ts(as = "[f64; 2]")]
        from: Point,
        #[ts(as = "[f64; 2]")]
        to: Point,
    },
    /// From a striker to a figure that he may pick.
    Blow {
        #[ts(as = "[f64; 2]")]
        from: Point,
        #[ts(as = "[f64; 2]")]
        to: Point,
    },
    /// A fugitive's run, and whether it ends in a unit.
    Run {
        #[ts(as = "[f64; 2]")]
        from: Point,
        #[ts(as = "[f64; 2]")]
        to: Point,
        joins: bool,
    },
}

/// Whether a label tells of something gained, something lost, or neither.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Shade {
    /// Neither.
    Plain,
    /// Gained.
    Gold,
    /// Lost.
    Bad,
}

/// A few words at a point of the table.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Label {
    /// The point.
    #[ts(as = "[f64; 2]")]
    pub at: Point,
    /// On which side of the point the words go; none for right on it.
    pub side: Option<Edge>,
    /// The words.
    pub text: Text,
    /// Their colour.
    pub shade: Shade,
}

/// All that is drawn over a position.
#[derive(Clone, Debug, Default, PartialEq, Serialize, TS)]
pub struct Marks {
    /// Lines and areas.
    pub lines: Vec<Mark>,
    /// Words.
    pub labels: Vec<Label>,
    /// Strikers' centres, each with the rolls that he needs. Only a picture has room for them.
    #[serde(skip)]
    pub(crate) rolls: Vec<(Point, String)>,
}

/// The marks that show some layers of a judged position.
pub(crate) fn marks(judgement: &Judgement, layers: &[Layer]) -> Marks {
    let (battle, mut marks) = (&judgement.table, Marks::default());
    let blows_of = |side| {
        let all = judgement.strikes.iter().chain(&judgement.shots);
        all.filter(|blow| battle.side_of(blow.striker) == side).collect::<Vec<_>>()
    };
    for &layer in layers {
        match layer {
            Layer::Posts => marks.posts(battle),
            Layer::Arcs(side) => marks.arcs(battle, side),
            Layer::Blows(side) => marks.blows(battle, &blows_of(side)),
            Layer::Needs(side) => marks.needs(battle, &blows_of(side)),
            Layer::Rolls(side) => marks.rolls(battle, &blows_of(side)),
            Layer::Reaches(side) => marks.reaches(battle, side, &blows_of(side)),
            Layer::Limits => marks.limits(battle),
            Layer::Gaps => marks.gaps(battle, &judgement.abandoned),
            Layer::Flights => marks.flights(battle, &judgement.flights),
        }
    }
    marks
}

impl Marks {
    /// Puts words just clear of a figure's base, however large, in a direction.
    fn by_figure(&mut self, battle: &Battle, id: FigureId, way: Point, text: Text, shade: Shade) {
        let larger_by = battle.profile(id).radius() - BASE_RADIUS;
        self.beside(battle.figure(id).spot.at() + way * larger_by, way, text, shade);
    }

    /// The same for an ordinary base at a point.
    fn beside(&mut self, figure: Point, direction: Point, text: Text, shade: Shade) {
        let edges = [Edge::North, Edge::East, Edge::South, Edge::West];
        let along = |edge: &Edge| edge.facing().forward().dot(direction);
        let side = edges.into_iter().max_by(|a, b| along(a).total_cmp(&along(b)));
        self.labels.push(Label { at: figure + direction * 0.75, side, text, shade });
    }
}
