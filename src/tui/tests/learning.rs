use insta::assert_snapshot;

use super::*;
use crate::coach::{Drill, Task, Trainer, lessons};
use crate::position::{Chart, Kind, Move};
use crate::tui::pane::Hit;

/// Gives the right answer with the keys and the mouse.
fn answer(rig: &mut Rig, task: Task) {
    let game = rig.app.top().game().unwrap().clone();
    let (start, strategy) = (game.position(), game.strategy());
    let play = |rig: &mut Rig, win: Move| {
        rig.send(Event::Paste(win.to_string()));
        rig.press("Enter .");
    };
    match task {
        Task::WhoWins => {
            rig.click_on(if strategy.is_won(start) { "[y]" } else { "[n]" });
        }
        Task::NameTheValue => {
            rig.press(&format!("{} Enter", strategy.nim_sum(start).unwrap()));
        }
        Task::FindEveryMove => {
            strategy.wins(start, 9).listed.into_iter().for_each(|win| play(rig, win))
        }
        Task::FindTheMove | Task::WinIt => {
            while !rig.screen().contains("✓") {
                play(rig, strategy.wins(&position(&rig.position()), 1).listed[0]);
            }
        }
        Task::MarkTheLosers | Task::MarkBackwards => {
            let mut cells: Vec<_> = Chart::of(start).unwrap().cells().collect();
            cells.sort_by_key(|(_, here)| here.size());
            for (cell, _) in cells.into_iter().filter(|(_, here)| !strategy.is_won(here)) {
                let place = rig.app.place_of(Hit::cell(cell)).expect("the whole chart is in view");
                rig.send(click(place.x, place.y));
            }
            if task == Task::MarkTheLosers {
                rig.press("Enter");
            }
        }
    }
}

#[test]
fn the_whole_course_can_be_taken_on_the_screen() {
    let mut rig = Rig::new(Some(Destination::Lesson(0)));
    for (lesson, number) in lessons().iter().zip(1..) {
        for step in &lesson.steps {
            assert!(words(&rig.screen()).contains(&step.say.to_string()), "{}", rig.screen());
            // Asking for help neither finishes the step nor names the theory early.
            let helped = rig.press("t t").screen() + &rig.press("a").hides("✓").screen();
            assert!(number >= 7 || !helped.contains("nim-sum"), "{helped}");
            assert!(number >= 12 || !helped.contains("Grundy"), "{helped}");
            answer(rig.press("Enter"), step.task);
            assert!(words(&rig.screen()).contains(&step.then.to_string()), "{}", rig.screen());
            rig.press("Enter");
        }
    }
    rig.restart().click_on("Learn").shows("13 of 13 lessons done");
}

#[test]
fn a_lesson_is_played_on_the_board() {
    let mut rig = Rig::new(Some(Destination::Lesson(1)));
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
    let trainer = Trainer::new(&[Kind::NIM], &[Drill::FindTheMove], None, 3).unwrap();
    let mut rig = Rig::new(Some(Destination::Drills(Box::new(trainer))));
    let question = rig.hides("★").position();
    let here = position(&question);
    let larger =
        if here.shape().unwrap().sizes()[0] > here.shape().unwrap().sizes()[1] { 1 } else { 2 };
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
