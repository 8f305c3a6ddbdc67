mod course;
mod drills;
mod exercises;
pub mod learners;
mod progress;

use super::*;
use crate::position::{Kind, Position};
use crate::rules::Ending::{Misere, Normal};
use crate::testing::{position, solved};
use crate::words::join;

fn after_lessons(count: usize) -> Progress {
    let mut progress = Progress::default();
    lessons()[..count]
        .iter()
        .for_each(|lesson| progress.note(&Event::LessonDone(lesson.name.clone())));
    progress
}
