//! The feedback that an exercise gives on each kind of answer.

use super::*;
use crate::rules::Cell;

fn exercise(task: Task, text: &str) -> Exercise {
    let (start, strategy) = solved(text);
    Exercise::new(task, start, strategy, 1)
}

#[test]
fn a_wrong_move_stays_on_the_board_until_the_reply_is_asked_for() {
    for right in ["1 1", "2 1", "3 1"] {
        let mut exercise = exercise(Task::FindTheMove, "nim 3 5 7");
        exercise.play("1 3".parse().unwrap());
        assert!(exercise.stage == ExerciseStage::Stopped && !exercise.awaits_reply());
        assert_eq!(exercise.feedback.to_string(), "Right heap, but that leaves the twos unpaired.");
        exercise.reply();
        assert_eq!(
            (exercise.stage, exercise.game.position()),
            (ExerciseStage::Missed, &position("nim 0 5 5"))
        );
        exercise.retry();
        exercise.play(right.parse().unwrap());
        assert_eq!((exercise.stage, exercise.penalty), (ExerciseStage::Solved, Penalty::Miss));
    }
}

#[test]
fn a_wrong_mark_is_refuted_with_the_move_that_wins() {
    let cell = Cell::single;
    let mut exercise = exercise(Task::MarkTheLosers, "count 6 step=2");
    [6, 4].into_iter().for_each(|across| exercise.mark(cell(across)));
    exercise.check_marks();
    assert_eq!(exercise.fault, Some(WrongCell { cell: cell(4), leads_to: Some(cell(6)) }));
    exercise.mark(cell(4));
    exercise.check_marks();
    assert!(exercise.feedback.to_string().starts_with("You left out 3"));
}

#[test]
fn a_wrong_number_gets_its_reason() {
    use NumberTask::*;
    for (task, text, given, stage, reason) in [
        (SplitTheHeap, "nim 13", 14, ExerciseStage::Missed, "Those make 14, not 13."),
        (PickUnpaired, "nim 1 3 4", 7, ExerciseStage::Missed, "There are 2 ones, which pair off."),
        (
            PickUnpaired,
            "nim 5 7 11",
            8,
            ExerciseStage::Missed,
            "There are 3 ones, so one is left over.",
        ),
        (PickUnpaired, "nim 1 4", 7, ExerciseStage::Missed, "There are no twos"),
        (
            NameTheNimSum,
            "nim 3 5 7 4",
            101,
            ExerciseStage::Open,
            "101 is the right digits, in binary.",
        ),
        (NameTheNimSum, "nim 3 5 7 4", 19, ExerciseStage::Missed, "19 is all the stones"),
        (NameTheNimSum, "nim 3 5 7 4", 1, ExerciseStage::Missed, "There are 3 fours"),
        (
            NameTheNimSum,
            "nim 3 5 7 4",
            40,
            ExerciseStage::Missed,
            "40 counts a group that no heap has.",
        ),
        (PickTheHeap, "nim 3 13 9", 3, ExerciseStage::Missed, "Heap 3 does not have a four"),
        (PickTheHeap, "nim 3 13 9", 4, ExerciseStage::Open, "The heaps go from 1 to 3."),
        (NameWhatToLeave, "nim 3 13 9", 3, ExerciseStage::Missed, "3 is what to take"),
        (
            NameWhatToLeave,
            "nim 3 13 9",
            9,
            ExerciseStage::Missed,
            "leave the twos and ones unpaired",
        ),
        (NameWhatToLeave, "nim 3 13 9", 99, ExerciseStage::Missed, "fewer than 13"),
        (NameTheValue, "subtract 4 take=1,3,4", 1, ExerciseStage::Missed, "the value of size 3"),
        (NameTheValue, "subtract 4 take=1,3,4", 3, ExerciseStage::Missed, "so is a smaller number"),
    ] {
        let mut exercise = exercise(Task::Number(task), text);
        exercise.answer_number(given);
        let said = exercise.feedback.to_string();
        assert!(exercise.stage == stage && said.contains(reason), "{text}, {given}: {said}");
    }
}

#[test]
fn tips_keep_to_one_move_and_skip_those_that_were_found() {
    let mut exercise = exercise(Task::FindEveryMove, "nim 11 15 8");
    for (heap, win) in [(1, "1 4"), (2, "2 12"), (3, "3 4")] {
        for _ in 0..3 {
            exercise.tip();
            let tip = exercise.feedback.to_string();
            assert!(tip.contains(&format!("heap {heap}")), "{tip}");
        }
        exercise.play(win.parse().unwrap());
    }
    assert_eq!(exercise.stage, ExerciseStage::Solved);
}

#[test]
fn every_move_from_one_two_three_must_be_tried_and_each_is_answered_with_equal_heaps() {
    let mut exercise = exercise(Task::TryMoves, "nim 1 2 3");
    exercise.set_trials(None);
    for (each, tried) in position("nim 1 2 3").moves().zip(1..) {
        exercise.play(each);
        exercise.reply();
        assert!(exercise.feedback.to_string().ends_with("two equal heaps."));
        if tried < 6 {
            assert_eq!(exercise.stage, ExerciseStage::Tried);
            exercise.retry();
            exercise.play(each);
            assert!(exercise.feedback.to_string().starts_with("You have tried"));
        }
    }
    assert_eq!((exercise.stage, exercise.penalty), (ExerciseStage::Solved, Penalty::None));
}

#[test]
fn a_right_mark_names_the_numbers_that_can_reach_it() {
    let mut exercise = exercise(Task::MarkBackwards, "count 10 step=3 blocked=8");
    exercise.mark(Cell::single(10));
    assert_eq!(
        exercise.feedback.to_string(),
        "Right. 7 and 9 can reach 10, so they are not traps."
    );
}
