use insta::assert_snapshot;

use super::*;
use crate::coach::{Drill, Trainer, lessons};
use crate::rules::Kind;

fn words(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[test]
fn every_step_of_the_course_fits_on_the_screen() {
    let mut rig = Rig::new(Opening::Learn(Some(0)));
    for step in lessons().iter().flat_map(|lesson| &lesson.steps) {
        assert!(words(&rig.screen()).contains(&step.say), "{}", rig.screen());
        rig.hides(" more   ↓").hides("0 ├").press("a");
        assert!(words(&rig.screen()).contains(&step.then), "{}", rig.screen());
        rig.press("Enter");
    }
    rig.restart().click_on("Learn").shows("13 of 13 lessons done");
}

#[test]
fn a_lesson_is_played_on_the_board() {
    let mut rig = Rig::new(Opening::Learn(Some(1)));
    rig.press("Space Left Space").shows("9 is not losing: from there, say 10");
    assert_snapshot!("lesson", rig.screen());
    rig.press("Left Left Space")
        .click_on("4 ")
        .click_on("│  1")
        .press("Enter")
        .shows("Step 2 of 3");
}

#[test]
fn a_wrong_answer_is_punished_on_the_board_and_counted() {
    let trainer = Trainer::new(&[Kind::Nim], &[Drill::FindTheMove], None, 3).unwrap();
    let mut rig = Rig::new(Opening::Practice(Box::new(trainer)));
    let question = rig.hides("★").position();
    let here = position(&question);
    let larger = if here.parts[0].stones()[0] > here.parts[0].stones()[1] { 1 } else { 2 };
    rig.press(&format!("{} Space 1 Enter .", 3 - larger))
        .shows("lets the win go. The computer takes");
    assert_eq!(rig.press("Enter").position(), question);
    rig.press("a").shows("★").shows("0 of 1 right");
    assert_snapshot!("progress", rig.restart().click_on("Progress").screen());
}

#[test]
fn a_mistake_in_a_real_game_comes_back_as_a_drill() {
    let mut rig = Rig::new(start("nim 1 6"));
    rig.press("2 Space 6 Enter .").shows("The computer wins");
    let mut rig = rig.restart();
    rig.click_on("Practice").press("Enter a Enter");
    assert_eq!(rig.shows("Find a winning move").position(), "nim 1 6");
}
