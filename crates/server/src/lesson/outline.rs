//! The list of lessons.

use brick_text::{Problem, Text};
use serde::Serialize;
use ts_rs::TS;

use super::{COURSE, Lesson, begin};
use crate::view::{Brief, Scene};

/// A lesson in the list, with its table as it begins.
#[derive(Debug, Serialize, TS)]
pub(crate) struct LessonView {
    id: &'static str,
    about: Text,
    brief: Brief,
    scene: Scene,
}

pub(crate) fn outline() -> Result<Vec<LessonView>, Vec<Problem>> {
    let view = |lesson: &Lesson| {
        let game = begin(lesson.id)?;
        let (brief, scene) = (Brief::of(&game, &[]), Scene::of(&game.battle));
        Ok(LessonView { id: lesson.id, about: lesson.say("about"), brief, scene })
    };
    COURSE.iter().map(view).collect()
}
