mod daily;
mod drills;
mod exercises;
mod ladder;
pub mod learners;
mod lessons;
mod path;
mod progress;
mod rush;

use super::*;
use crate::i18n::join;
use crate::position::{Position, PositionKind};
use crate::rules::Ending::{Misere, Normal};
use crate::testing::{position, solved};

fn after_lessons(count: usize) -> Progress {
    let mut progress = Progress::default();
    for lesson in &lessons()[..count] {
        progress.apply(&Event::LessonDone(lesson.name.clone()));
    }
    progress
}
