//! Reads a typed line as the answer to an exercise.

use super::command::PlainCommand;
use crate::coach::{AnswerKind, Exercise, Task};
use crate::explain::{Chart, groups_of};
use crate::i18n::{Message, folded, msg};
use crate::rules::Cell;
use crate::theory::Outcome;

/// How the answer is to be typed.
pub fn how_to_answer(exercise: &Exercise) -> Message {
    match exercise.task.answer_kind() {
        AnswerKind::Move => exercise.start().how_to_type(),
        AnswerKind::YesOrNo => msg!("plain-how-yes-or-no"),
        AnswerKind::Cells if has_pairs(exercise) => msg!("plain-how-pairs"),
        AnswerKind::Cells => msg!("plain-how-cells"),
        AnswerKind::Groups => msg!("plain-how-groups"),
        AnswerKind::Heap | AnswerKind::Number | AnswerKind::Reason => msg!("plain-how-number"),
    }
}

fn has_pairs(exercise: &Exercise) -> bool {
    Chart::to_mark(exercise.start()).is_some_and(|chart| chart.seconds.is_some())
}

/// The numbers in a line that has nothing else but spaces and signs between them.
fn numbers(line: &str) -> Option<Vec<u64>> {
    let line = folded(line);
    let words = line.split([' ', '\t', ',', ';', ':', '+', '(', ')']).filter(|it| !it.is_empty());
    words.map(|word| word.parse().ok()).collect::<Option<Vec<_>>>().filter(|it| !it.is_empty())
}

/// Gives the answer to the exercise, or says why the line is none. That is not a miss.
pub fn submit(exercise: &mut Exercise, line: &str) -> Result<(), Message> {
    let numbers = numbers(line);
    match (exercise.task.answer_kind(), PlainCommand::parse(line), numbers.as_deref()) {
        (AnswerKind::Move, ..) => {
            let typed = exercise.game.position().read_move(line);
            exercise.play(typed.map_err(|cause| msg!("plain-illegal", cause))?);
        }
        (AnswerKind::YesOrNo, PlainCommand::Yes, _) => exercise.answer_outcome(Outcome::Win),
        (AnswerKind::YesOrNo, PlainCommand::No, _) => exercise.answer_outcome(Outcome::Loss),
        (AnswerKind::Cells, _, Some(numbers)) => mark(exercise, numbers)?,
        (AnswerKind::Groups, _, Some(sizes)) if are_groups(sizes) => {
            exercise.answer_number(sizes.iter().sum())
        }
        (AnswerKind::Heap | AnswerKind::Number, _, Some(&[number])) => {
            exercise.answer_number(number)
        }
        (AnswerKind::Reason, _, Some(&[number])) => exercise.answer_reason(number),
        _ => return Err(how_to_answer(exercise)),
    }
    Ok(())
}

/// Whether each is the size of a group, and none comes twice.
fn are_groups(sizes: &[u64]) -> bool {
    let all = sizes.iter().fold(0, |all, size| all | size);
    sizes.iter().all(|size| size.is_power_of_two()) && groups_of(all).count() == sizes.len()
}

fn mark(exercise: &mut Exercise, numbers: &[u64]) -> Result<(), Message> {
    let per_cell = 1 + usize::from(has_pairs(exercise));
    let (Some(chart), 0) = (Chart::to_mark(exercise.start()), numbers.len() % per_cell) else {
        return Err(how_to_answer(exercise));
    };
    let cell = |numbers: &[u64]| Cell { first: numbers[0], second: numbers.get(1).copied() };
    let mut cells = Vec::from_iter(numbers.chunks(per_cell).map(cell));
    if let Some(&nowhere) = cells.iter().find(|&&cell| chart.position(cell).is_none()) {
        exercise.mark(nowhere);
    } else if exercise.task == Task::MarkTheLosers {
        exercise.marks = cells.into_iter().collect();
        exercise.check_marks();
    } else {
        // Whatever order they were typed in, they are judged from the end, up to the first fault.
        cells.sort_by_key(|&cell| chart.position(cell).map(|position| position.size()));
        for cell in cells {
            exercise.mark(cell);
            if exercise.is_over() || !exercise.marks.contains(&cell) {
                break;
            }
        }
    }
    Ok(())
}
