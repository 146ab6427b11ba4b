//! A battle's review for one side, worked out a piece at a time.

use brick_bots::advice::{Mistake, Moment, Motive, Review, Step, Weighed};
use brick_files::Record;
use brick_rules::{Battle, Side};
use brick_text::Names;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::plan::Plan;

/// A request for a review.
#[derive(Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct ReviewWanted {
    pub side: Side,
}

/// A review, as far as it has got.
#[derive(Clone, Default, Serialize, TS)]
pub struct ReviewView {
    /// From 0 to 1.
    progress: f64,
    curve: Vec<CurvePoint>,
    /// How many decisions the side made, and how many of them could be examined.
    decisions: usize,
    examined: usize,
    /// Up to three, the costliest first; null until the review is done.
    mistakes: Option<Vec<MistakeView>>,
}

/// Red's chance to win, once so many steps of the record were over.
#[derive(Clone, Serialize, TS)]
pub(crate) struct CurvePoint {
    steps: usize,
    round: u8,
    red: f64,
    weighed: Option<Weighed>,
}

/// Orders given once so many steps were over, and better ones.
#[derive(Clone, Serialize, TS)]
pub(crate) struct MistakeView {
    steps: usize,
    round: u8,
    given: Plan,
    better: Plan,
    /// The side's chance to win after each of the two.
    chances: [f64; 2],
}

/// A review under way.
pub struct Reviewing {
    review: Review,
    names: Names,
    pub view: ReviewView,
}

impl Reviewing {
    pub fn new(start: &Battle, record: Record, side: Side) -> Self {
        let steps: Vec<Step> =
            record.steps.iter().map(|it| (it.order.as_ref(), &*it.events)).collect();
        let review = Review::new(start, &steps, side);
        let view = ReviewView {
            curve: curve_of(&review),
            decisions: review.decisions,
            examined: review.examined,
            ..ReviewView::default()
        };
        Self { review, names: record.names, view }
    }

    pub fn is_done(&self) -> bool {
        self.view.mistakes.is_some()
    }

    /// Makes one more search.
    pub fn advance(mut self) -> Self {
        self.review.advance();
        let show = |it| MistakeView::of(it, &self.names);
        self.view.mistakes = self.review.mistakes().map(|all| all.iter().map(show).collect());
        self.view.curve = curve_of(&self.review);
        self.view.progress = if self.is_done() { 1.0 } else { self.review.progress() };
        self
    }
}

fn curve_of(review: &Review) -> Vec<CurvePoint> {
    let point = |Moment { steps, round, red, weighed }| CurvePoint { steps, round, red, weighed };
    review.curve().into_iter().map(point).collect()
}

impl MistakeView {
    /// It says what tells the two apart: what only the better gains, and what only the given risks.
    fn of(Mistake { decision, better, chances }: &Mistake, names: &Names) -> Self {
        let (mut faults, mut merits) = (decision.given.motives(), better.motives());
        let is_shared = |it: &Motive| merits.contains(it) && faults.contains(it);
        let shared: Vec<_> = merits.iter().copied().filter(is_shared).collect();
        faults.retain(|it| !shared.contains(it));
        faults.retain(|it| it.is_drawback() || matches!(it, Motive::Attacks { .. }));
        merits.retain(|it| !shared.contains(it));
        if merits.iter().all(Motive::is_drawback) {
            merits.insert(0, Motive::Positional);
        }
        Self {
            steps: decision.steps,
            round: better.before.round(),
            given: Plan::of(&decision.given, &faults, names),
            better: Plan::of(better, &merits, names),
            chances: *chances,
        }
    }
}
