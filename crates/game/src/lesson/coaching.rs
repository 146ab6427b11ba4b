//! What a learner is shown.

use brick_files::builtin;
use brick_rules::{Order, Point, Rule, UnitId};
use brick_text::{Text, say, settings};
use serde::Serialize;
use ts_rs::TS;

use super::{COURSE, Deed, Lesson, LessonProgress, Task};

/// Where a learner is in his lesson.
#[derive(Debug, Serialize, TS)]
pub(crate) struct Coaching {
    id: &'static str,
    /// Its place in the course, from 1.
    number: usize,
    /// The lesson after it.
    next: Option<&'static str>,
    tasks: usize,
    done: usize,
    /// What to do now, or at the end what he has learnt.
    text: Text,
    rules: Vec<Rule>,
    /// None once the lesson is passed.
    task: Option<TaskView>,
    /// All that he has given. They bring a new battle of the same lesson to this place.
    orders: Vec<Order>,
}

#[derive(Debug, Serialize, TS)]
pub(crate) struct TaskView {
    /// Who is to do it.
    unit: UnitId,
    /// Where to press on the table, if anywhere.
    #[ts(as = "Option<[f64; 2]>")]
    mark: Option<Point>,
    /// Which button to press, if any.
    button: Option<&'static str>,
    /// Whether it is an attack, whose dice are staged.
    staged: bool,
    /// Whether its charge is made, and only the dice are left.
    charged: bool,
    /// Whether he has done something else.
    astray: bool,
}

impl Lesson {
    pub fn say(&self, part: &str) -> Text {
        say(&format!("lesson-{}-{part}", self.id), &settings(&builtin().rules.ruleset))
    }
}

impl Coaching {
    pub(crate) fn of(lesson: &Lesson, progress: &LessonProgress, orders: Vec<Order>) -> Self {
        let task = lesson.tasks.get(progress.done);
        let number = COURSE.iter().take_while(|it| it.id != lesson.id).count() + 1;
        Self {
            id: lesson.id,
            number,
            next: COURSE.get(number).map(|it| it.id),
            tasks: lesson.tasks.len(),
            done: progress.done,
            text: lesson.say(task.map_or("learnt", |task| task.id)),
            rules: task.map(|task| task.rules.to_vec()).unwrap_or_default(),
            task: task.map(|task| TaskView::of(task, progress)),
            orders,
        }
    }
}

impl TaskView {
    fn of(task: &Task, progress: &LessonProgress) -> Self {
        let (mark, button) = match task.deed {
            Deed::Charge(..) if progress.charged => (None, Some("roll")),
            Deed::March(at) | Deed::Charge(at, _) => (Some(at), None),
            Deed::Turn => (None, Some("turn")),
            Deed::Reform => (None, Some("reform")),
            Deed::Climb => (None, Some("climb")),
            Deed::Roll => (None, Some("roll")),
            Deed::Finish => (None, Some("finish")),
        };
        Self {
            unit: task.unit,
            mark,
            button,
            staged: !task.dice.is_empty(),
            charged: progress.charged,
            astray: progress.astray,
        }
    }
}
