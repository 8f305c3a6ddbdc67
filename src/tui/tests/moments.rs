//! Celebrations: how long they take, and that they hold up nothing.

use super::learning::answer;
use super::*;
use crate::coach::{EXAM_GAMES, Task, lessons};

fn win(settings: &str) -> Rig {
    let mut rig = Rig::set_to(settings, start("nim 1"));
    rig.press("Left Enter");
    rig
}

fn finish_a_lesson(settings: &str) -> Rig {
    let mut rig = Rig::set_to(settings, Some(Destination::Lesson(4)));
    for (index, step) in lessons()[4].steps.iter().enumerate() {
        answer(rig.press(if index > 0 { "Enter" } else { "." }), step.task);
    }
    rig
}

fn pass_the_exam(settings: &str) -> Rig {
    let mut rig = Rig::set_to(settings, Some(Destination::Exam));
    for _ in 0..EXAM_GAMES {
        answer(&mut rig, Task::WinIt);
        rig.press("Enter");
    }
    rig
}

const OCCASIONS: [fn(&str) -> Rig; 3] = [win, finish_a_lesson, pass_the_exam];

#[test]
fn a_win_a_lesson_and_an_exam_are_celebrated_in_rising_order_and_then_all_is_still() {
    let confetti = OCCASIONS.map(|reach| {
        let mut rig = reach("");
        assert!(rig.app.due().is_some());
        assert_eq!(rig.wait(10_000).app.due(), None);
        rig.screen().matches(['•', '▪']).count()
    });
    assert!(confetti[0] > 0 && confetti.is_sorted_by(|a, b| a < b), "{confetti:?}");
}

#[test]
fn at_instant_speed_a_celebration_is_a_still_picture() {
    for reach in OCCASIONS {
        assert_eq!(reach("speed = 'instant'").shows("▪").app.due(), None);
    }
}

#[test]
fn no_key_waits_for_a_celebration() {
    win("").wait(1100).press("Enter").shows("Your move");
    finish_a_lesson("").press("Enter").shows("Threes");
    pass_the_exam("").press("Esc").shows("nimsum");
}
