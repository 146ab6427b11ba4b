//! The list of lessons.

use brick_text::Text;
use serde::Serialize;
use ts_rs::TS;

use super::{Brief, Scene};
use crate::game::Game;
use crate::lesson::{COURSE, Lesson};
use crate::problem::Refused;

/// A lesson in the list, with its table as it begins.
#[derive(Debug, Serialize, TS)]
pub struct LessonView {
    id: &'static str,
    about: Text,
    brief: Brief,
    scene: Scene,
}

pub fn lessons() -> Result<Vec<LessonView>, Refused> {
    let view = |lesson: &'static Lesson| {
        let game = Game::of_lesson(lesson, Vec::new())?;
        let (brief, scene) = (Brief::of(&game, &[]), Scene::of(&game.battle));
        Ok(LessonView { id: lesson.id, about: lesson.say("about"), brief, scene })
    };
    COURSE.iter().map(view).collect()
}
