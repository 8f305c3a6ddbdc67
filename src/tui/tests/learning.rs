use std::collections::BTreeSet;

use insta::assert_snapshot;

use super::*;
use crate::coach::tests::learners::{ModelLearner, cells_in};
use crate::coach::{
    AnswerKind, Drill, EXAM_GAMES, LessonStep, Plan, Practice, Question, Stop, Task, Theme,
    Trainer, lessons, path,
};
use crate::explain::groups_of;
use crate::i18n::{Message, msg};
use crate::position::PositionKind;
use crate::testing::solved;

fn type_out(rig: &mut Rig, text: &str) {
    for typed in text.chars() {
        rig.press(&if typed == ' ' { "Space".into() } else { typed.to_string() });
    }
}

/// Gives the right answer with the keys and the mouse.
pub fn answer(rig: &mut Rig, task: Task) {
    let (mut method, mut found) = (ModelLearner::default(), 0);
    for _ in 0..100 {
        if rig.screen().contains("✓") {
            return;
        }
        let typed = method.answer(task, &position(&rig.position()), found);
        found += usize::from([Task::FindEveryMove, Task::TryMoves].contains(&task));
        match task.answer_kind() {
            AnswerKind::YesOrNo => drop(rig.click_key(if typed == "win" { 'y' } else { 'n' })),
            AnswerKind::Reason => {
                let steps = lessons().iter().flat_map(|lesson| &lesson.steps);
                let right = steps.filter_map(|step| step.reasons.first());
                let mut right =
                    right.map(|it| rig.app.language().with_current(|| it.text.to_string()));
                let shown = right.find(|text| rig.screen().contains(text)).unwrap();
                rig.click_on(&shown).hides("✓").press("Enter");
            }
            AnswerKind::Groups => {
                for size in groups_of(typed.parse().unwrap()) {
                    rig.click_target(Hit::Key(Key::of_digit(size)));
                }
                rig.press("Enter");
            }
            AnswerKind::Cells => {
                for cell in cells_in(&typed) {
                    rig.click_at(Place::Cell(cell));
                }
                if task == Task::MarkTheLosers {
                    rig.press("Enter");
                }
            }
            _ => {
                type_out(rig, &typed);
                rig.press("Enter .");
                let is_answered = rig.app.top().game().unwrap().plies() > 0;
                if task == Task::TryMoves && is_answered && !rig.screen().contains("✓") {
                    rig.press("Enter");
                }
            }
        }
        rig.hides("✗ R");
    }
    panic!("the answer was not taken in\n{}", rig.screen());
}

fn says_about_the_start(rig: &mut Rig, text: &Message) {
    let game = rig.app.top().game().unwrap();
    let text = LessonStep::about(text, &game.record().start, game.strategy());
    rig.says(&rig.app.language().with_current(|| text.to_string()));
}

fn own_question(drill: Drill, text: &str) -> Rig {
    let (position, strategy) = solved(text);
    Rig::new(Some(Destination::Drills(Practice::of_list(vec![Question {
        drill,
        position,
        strategy,
    }]))))
}

#[test]
fn enter_goes_from_the_first_screen_to_the_end_of_the_path() {
    in_every_language(walk_the_path);
}

fn walk_the_path(language: Language) {
    let mut rig = Rig::speaking(language, None);
    let said = |message: Message| language.with_current(|| message.to_string());
    for stop in path() {
        rig.press("Enter").shows(&said(stop.title()));
        match stop {
            Stop::Level(_) => drop(rig.end_in(Outcome::Win)),
            Stop::Lesson(lesson) => take_lesson(&mut rig, lesson),
            Stop::Exam => {
                for _ in 0..EXAM_GAMES {
                    let before = rig.screen();
                    assert_eq!(rig.press("t a Tab").screen(), before);
                    answer(&mut rig, Task::WinIt);
                    rig.press("Enter");
                }
                rig.shows(&said(msg!("exam-passed", won = 5u32, games = 5u32)));
            }
        }
        if stop.is_match() && rig.app.saver().progress().has_won_the_match() {
            let card = rig.app.saver().progress().match_card().map(said);
            rig.press("Enter").says(&card[1]);
            assert_eq!(rig.send(key("c")), Some(Request::Copy(card.join("\n"))));
        }
    }
    assert_eq!(rig.press("Enter").shows("★ 96").app.saver().progress().next_stop(), None);
}

fn take_lesson(rig: &mut Rig, lesson: usize) {
    let (mut stone_widths, number) = (BTreeSet::new(), Stop::Lesson(lesson).number());
    for (index, step) in lessons()[lesson].steps.iter().enumerate() {
        if index > 0 {
            rig.press("Enter");
        }
        if step.position.is_nim() {
            stone_widths.extend(look::stone_width(rig));
        }
        says_about_the_start(rig, &step.say);
        if ![Task::TryMoves, Task::PickTheReason].contains(&step.task) {
            // Asking for help neither finishes the step nor names the theory early.
            let helped =
                ["t", "t", "t", "a"].map(|key| rig.press(key).hides("✓").screen()).concat();
            let is_early = |terms: [&str; 2], lesson: usize| {
                number < Stop::Lesson(lesson).number() && terms.iter().any(|it| helped.contains(it))
            };
            assert!(!is_early(["group", "묶음"], 6), "{helped}");
            assert!(!is_early(["nim-sum", "님 합"], 8), "{helped}");
            assert!(!is_early(["Grundy", "그런디"], 11), "{helped}");
            assert_ne!(rig.press("Enter").position(), step.position.to_string());
            says_about_the_start(rig, &step.say);
        }
        let task = if step.task == Task::WinIt { Task::FindTheMove } else { step.task };
        answer(rig, task);
        let once_more = rig.app.language().with_current(|| msg!("learn-once-more").to_string());
        while words(&rig.screen()).contains(&once_more) {
            answer(rig.press("Enter"), task);
        }
        says_about_the_start(rig, &step.then);
    }
    assert!(stone_widths.len() <= 1, "lesson {} has stones of {stone_widths:?}", lesson + 1);
}

#[test]
fn a_failed_exam_names_each_mistake_and_leads_to_a_lesson() {
    let mut rig = Rig::new(Some(Destination::Exam));
    for _ in 0..EXAM_GAMES {
        let game = rig.app.top().game().unwrap();
        let here = game.position();
        let wrong = here.moves().find(|&each| game.strategy().is_won(&here.after(each))).unwrap();
        rig.send(Event::Paste(wrong.to_string()));
        rig.press("Enter").hides("try again").press("Enter Enter");
    }
    assert_snapshot!("exam", rig.screen());
    rig.press("Enter").shows("Blocked cells and walls");
}

#[test]
fn a_lesson_is_played_on_the_board_and_goes_on_where_it_was_left() {
    let mut rig = Rig::new(Some(Destination::Lesson(1)));
    rig.press("Space Left Space").says("9 is not a trap: from there you can say 10");
    assert_eq!(rig.in_tone(Tone::You), ["→10", "▼"], "9 has the cursor");
    assert_snapshot!("lesson", rig.screen());
    rig.press("Left Left Space").click_at(cell(4)).click_at(cell(1)).says("Now another");
    answer(rig.press("Enter").shows("Step 1 of 2"), Task::MarkBackwards);
    let mut rig = rig.restart();
    rig.press("Down Right Right Enter").shows("Step 2 of 2").press("b").shows("Step 1 of 2");
}

#[test]
fn a_slip_in_a_lessons_game_is_taken_back_by_enter() {
    let mut rig = Rig::new(Some(Destination::Lesson(2)));
    answer(&mut rig, Task::MarkBackwards);
    let before = rig.press("Enter 1 Space 2 Enter .").position();
    rig.aim_for(Outcome::Loss).shows("the trap, 6").shows("Enter  try again");
    assert_eq!(rig.press("Enter").position(), before);
}

#[test]
fn the_board_stays_on_a_wrong_move_and_shows_what_it_left() {
    let mut rig = own_question(Drill::FindTheMove, "nim 1 2 6");
    rig.hides("odd").press("3 Space 4 Enter . . . .").hides("◎");
    assert_eq!(rig.position(), "nim 1 2 2");
    assert_snapshot!("mistake", rig.screen());
    assert_eq!(
        rig.press("Enter").shows("The computer takes 1 from heap 1").position(),
        "nim 0 2 2"
    );
    assert_eq!(rig.press("u").position(), "nim 1 2 6");
    rig.press("a").shows("◎").press("Enter").shows("That was the last question: 0 of 1 right.");
    assert_snapshot!("progress", rig.restart().click_on("Progress").screen());

    let mut rig = own_question(Drill::FindTheMove, "count 10");
    rig.hides("◎").press("3 Enter .").shows("That went past the trap, 2");
    assert_eq!(rig.traps(), [2, 6, 10]);
}

#[test]
fn cells_can_be_typed() {
    let mut rig = own_question(Drill::MarkTheLosers, "count 10");
    rig.press("9 9 Enter")
        .shows("Nobody can get to 99")
        .press("1 0 Space 6 , 2 Enter Enter")
        .shows("✓ Right");
    let mut rig = own_question(Drill::MarkTheLosers, "nim 2 2");
    rig.press("0 Space 0 Space 1 , 1 Enter 2 Space 2 Enter Enter").shows("✓ Right");
}

#[test]
fn with_one_heap_its_number_may_be_left_out() {
    for (text, typed) in
        [("subtract 19 take=1,3,4", "3"), ("subtract 19 take=1,3,4", "1 Space 3"), ("nim 0 3", "3")]
    {
        own_question(Drill::FindTheMove, text).press(typed).press("Enter").shows("✓");
    }
    own_question(Drill::FindTheMove, "subtract 19 take=1,3,4")
        .press("2 Enter")
        .says("2 cannot be taken");
    own_question(Drill::FindTheMove, "nim 1 3").press("2 Enter").says("typed as HEAP TAKE");
}

#[test]
fn the_rule_of_every_game_is_in_view_in_every_drill() {
    for (game, drill) in
        PositionKind::all().into_iter().flat_map(|game| Drill::ALL.map(|drill| (game, drill)))
    {
        if !drill.suits(game) {
            continue;
        }
        for level in [1, 9] {
            let plan = Plan { level: Some(level), ..Plan::of(&[game], &[drill]) };
            let mut rig =
                Rig::new(Some(Destination::Drills(Trainer::new(plan, level).unwrap().into())));
            let start = position(&rig.position());
            let screen =
                words(&rig.says(&start.ending_phrase().to_string()).screen()).to_lowercase();
            for rule in start.parts().iter().map(crate::games::AnyGame::short_rule) {
                assert!(screen.contains(&rule.to_string()), "no {rule} in\n{}", rig.screen());
            }
        }
    }
}

#[test]
fn repeated_misses_offer_the_lesson() {
    let plan = Plan {
        theme: Some(Theme::BlockedTarget),
        ..Plan::of(&PositionKind::MAIN, &[Drill::WhoWins])
    };
    let mut rig = Rig::new(Some(Destination::Drills(Trainer::new(plan, 1).unwrap().into())));
    rig.press("a").hides("lesson").press("Enter a").shows("A lesson teaches this.");
    rig.click_key('g').shows("Blocked cells and walls").press("Esc").shows("0 of 2 right");
}

#[test]
fn a_mistake_in_a_real_game_comes_back_as_a_drill() {
    let mut rig = Rig::new(start("nim 1 6"));
    rig.press("2 Space 6 Enter .").shows("The computer wins");
    let mut rig = rig.restart();
    rig.click_on("Practice").press("Enter a Enter");
    assert_eq!(rig.shows("Leave a trap").position(), "nim 1 6");
}

#[test]
fn a_digit_only_chooses_a_reason_and_a_wrong_one_says_that_it_leads_back() {
    let lesson = lessons().iter().position(|lesson| lesson.name == "two-heaps").unwrap();
    let mut rig = Rig::new(Some(Destination::Lesson(lesson)));
    for step in &lessons()[lesson].steps[..2] {
        answer(&mut rig, step.task);
        rig.press("Enter");
    }
    rig.click_on("The total is even").hides("✗");
    rig.press("Enter").shows("✗").shows("back a step").press("Enter").shows("Step 2 of 3");
}

#[test]
fn half_a_typed_move_is_told_how_to_go_on() {
    own_question(Drill::FindTheMove, "nim 1 2 6").press("2 Enter").says("press Space, and type");
}
