//! Some orders as a client shows them: in words, and on the table.

use brick_bots::advice::{Course, Motive};
use brick_rules::{Aim, Order, Point, Pose, Rule, StandId, Target, UnitId};
use brick_text::{Names, Text};
use serde::Serialize;
use ts_rs::TS;

use super::{orders, reasons};
use crate::view::{Scene, aim_of};

/// More reasons for an order than this go unread.
const MOST_REASONS: usize = 5;

/// Orders to one unit, up to an attack, a deed or the end of its activation.
#[derive(Clone, Serialize, TS)]
pub(crate) struct Plan {
    unit: UnitId,
    orders: Vec<Order>,
    /// What to do, in words.
    deeds: Vec<Text>,
    /// What speaks for it, the weightiest first, and then what speaks against it.
    remarks: Vec<Remark>,
    /// What the orders change before any dice.
    changes: Scene,
    legs: Vec<Leg>,
    aims: Vec<Aim>,
    /// The flags that the remarks speak of.
    #[ts(as = "Vec<[f64; 2]>")]
    flags: Vec<Point>,
}

/// A fact about some orders.
#[derive(Clone, Serialize, TS)]
pub(crate) struct Remark {
    text: Text,
    rule: Option<Rule>,
    drawback: bool,
}

/// One move of a stand.
#[derive(Clone, Serialize, TS)]
pub(crate) struct Leg {
    stand: StandId,
    from: Pose,
    to: Pose,
}

impl Plan {
    pub(super) fn of(course: &Course, motives: &[Motive], names: &Names) -> Self {
        let (mut battle, mut deeds, mut legs) = (course.before.clone(), Vec::new(), Vec::new());
        for order in &course.orders {
            let before = battle.clone();
            battle.suppose(order).ok();
            deeds.extend(orders::word(order, [&before, &battle], names));
            if let Order::Move { stand, to } = *order {
                let from = orders::pose_of(&before, stand);
                legs.extend(from.map(|from| Leg { stand, from, to }));
            }
        }
        let said = motives.iter().enumerate();
        let said = said.filter(|(at, it)| *at < MOST_REASONS || it.is_drawback()).map(|it| it.1);
        let remark = |motive: &Motive| Remark {
            text: reasons::word(motive, &course.after, names),
            rule: motive.rule(),
            drawback: motive.is_drawback(),
        };
        let flags = said.clone().filter_map(Motive::flag);
        Self {
            unit: course.unit,
            orders: course.orders.clone(),
            deeds,
            remarks: said.map(remark).collect(),
            changes: Scene::of(&course.after).changes_since(&Scene::of(&course.before)),
            legs,
            aims: aims(course),
            flags: flags.map(|flag| battle.field().objectives[flag]).collect(),
        }
    }
}

/// A deed is drawn as one aim, however many it falls on.
fn aims(course: &Course) -> Vec<Aim> {
    match course.attempt().map(|it| (it.figure, it.target)) {
        None => course.blows.iter().map(aim_of).collect(),
        Some((striker, Target::Figure(target))) if target != striker => {
            vec![Aim { striker, target }]
        }
        Some(_) => Vec::new(),
    }
}
