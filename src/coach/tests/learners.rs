//! Simulated learners. They see positions and shown answers, and never ask the solver.

use std::collections::HashMap;

use rand::RngExt;

use super::*;
use crate::explain::Chart;
use crate::position::Move;
use crate::rules::{Cell, Rng, pick, seeded_rng};
use crate::theory::Outcome;

pub fn cells_in(typed: &str) -> impl Iterator<Item = Cell> {
    typed.split(", ").map(|cell| {
        let numbers: Vec<u64> = cell.split(' ').map(|it| it.parse().unwrap()).collect();
        Cell { first: numbers[0], second: numbers.get(1).copied() }
    })
}

/// Submits an answer written as text: `win` or `loss`, a number, a move, or cells with commas
/// between them.
fn submit(exercise: &mut Exercise, typed: &str) {
    match exercise.task.answer_kind() {
        AnswerKind::YesOrNo => exercise.answer_outcome(Outcome::win_if(typed == "win")),
        AnswerKind::Move => {
            let position = exercise.game.position();
            // If the move is illegal here, play the first legal one instead.
            let legal = position.read_move(typed).ok().or(position.moves().next());
            exercise.play(legal.unwrap());
            exercise.reply();
            if exercise.stage == ExerciseStage::Tried {
                exercise.retry();
            }
        }
        AnswerKind::Reason => exercise.answer_reason(typed.parse().unwrap()),
        AnswerKind::Cells => {
            cells_in(typed).for_each(|cell| exercise.mark(cell));
            exercise.check_marks();
        }
        _ => exercise.answer_number(typed.parse().unwrap()),
    }
}

/// A learner who applies what the lessons teach: pairing off groups in Nim, and working back from
/// the end in any other game. The map caches the values of positions.
#[derive(Default)]
pub struct ModelLearner(HashMap<Position, u64>);

impl ModelLearner {
    fn value(&mut self, position: &Position) -> u64 {
        if let Some(&value) = self.0.get(position) {
            return value;
        }
        let reached: Vec<_> =
            position.moves().map(|each| self.value(&position.after(each))).collect();
        let mex = (0..).find(|value| !reached.contains(value)).unwrap();
        let value = if position.is_over() { position.ending.is_misere().into() } else { mex };
        *self.0.entry(position.clone()).or_insert(value)
    }

    fn is_losing(&mut self, position: &Position) -> bool {
        let heaps = position.sizes();
        let counts =
            [1, 2, 4, 8].map(|group| heaps.iter().filter(|&size| size & group != 0).count());
        match position.kind() {
            PositionKind::NIM
                if position.ending == Misere && heaps.iter().all(|&size| size < 2) =>
            {
                counts[0] % 2 == 1
            }
            PositionKind::NIM => counts.iter().all(|count| count % 2 == 0),
            _ => self.value(position) == 0,
        }
    }

    fn wins(&mut self, position: &Position) -> Vec<Move> {
        position.moves().filter(|&each| self.is_losing(&position.after(each))).collect()
    }

    /// The learner's next answer, as text. `found` is how many winning moves they have already
    /// given, for a task that asks for all of them.
    pub fn answer(&mut self, task: Task, position: &Position, found: usize) -> String {
        let heaps = position.sizes();
        let (sum, wins) = (heaps.iter().fold(0, |sum, size| sum ^ size), self.wins(position));
        let heap = wins.first().map_or(0, |&win| position.pile_of(win).pile);
        match (task, task.answer_kind()) {
            (Task::Number(NumberTask::NameTheValue), _) => self.value(position).to_string(),
            (Task::Number(NumberTask::PickTheHeap), _) => (heap + 1).to_string(),
            (Task::Number(NumberTask::NameWhatToLeave), _) => (sum ^ heaps[heap]).to_string(),
            (Task::TryMoves, _) => position.moves().nth(found).unwrap().to_string(),
            (Task::Number(_), _) => sum.to_string(),
            (_, AnswerKind::YesOrNo) => Outcome::win_if(!self.is_losing(position)).id().into(),
            (_, AnswerKind::Cells) => {
                let mut cells: Vec<_> = Chart::to_mark(position).unwrap().cells().collect();
                cells.retain(|(_, here)| self.is_losing(here));
                cells.sort_by_key(|(_, here)| here.size());
                join(cells.iter().map(|(cell, _)| cell), ", ")
            }
            _ => wins.get(found).copied().or(position.moves().next()).unwrap().to_string(),
        }
    }

    pub fn solve(&mut self, exercise: &mut Exercise) {
        let right = exercise.reasons.iter().position(|reason| reason.rebuttal.is_none());
        let mut given = 0;
        while !exercise.is_over() {
            let found = if exercise.task == Task::TryMoves { given } else { exercise.found.len() };
            let typed = match right {
                Some(index) => (index + 1).to_string(),
                None => self.answer(exercise.task, exercise.game.position(), found),
            };
            submit(exercise, &typed);
            given += 1;
        }
        assert_eq!(
            (exercise.stage, exercise.penalty),
            (ExerciseStage::Solved, Penalty::None),
            "{}",
            exercise.start()
        );
    }
}

/// Poses one exercise, lets `learner` answer it, updates `progress`, and returns what comes next.
pub fn run_exercise(
    activity: &mut Activity,
    progress: &mut Progress,
    seed: u64,
    learner: impl FnOnce(&mut Exercise),
) -> AfterExercise {
    let mut exercise = activity.pose(seed, progress);
    learner(&mut exercise);
    if let Some(event) = activity.score(&exercise) {
        progress.apply(&event);
    }
    activity.advance()
}

fn exams_passed(tries: u64, mut choose: impl FnMut(&Position, &mut Rng) -> Move) -> u32 {
    let mut progress = Progress::default();
    for exam in 0..tries {
        let (mut activity, mut rng) = (Activity::Exam(Exam::default()), seeded_rng(exam, 99));
        for game in 0..EXAM_GAMES as u64 {
            run_exercise(&mut activity, &mut progress, exam * 10 + game, |exercise| {
                while !exercise.is_over() {
                    submit(exercise, &choose(exercise.game.position(), &mut rng).to_string());
                }
            });
        }
    }
    let exam = progress.exam.unwrap();
    assert_eq!(u64::from(exam.taken), tries);
    exam.passed
}

#[test]
fn moving_at_random_does_not_pass_the_exam() {
    let passed =
        exams_passed(1000, |position, rng| *pick(&Vec::from_iter(position.moves()), rng).unwrap());
    assert_eq!(passed, 0);
}

/// This learner plays the number line perfectly, so only the Nim games can stop it passing.
#[test]
fn taking_one_stone_from_the_best_heap_does_not_pass_the_exam() {
    let mut method = ModelLearner::default();
    let passed = exams_passed(1000, |position, _| {
        let takes_one =
            |&each: &Move| position.kind() != PositionKind::NIM || position.amount(each) == 1;
        let mut moves = method.wins(position).into_iter().chain(position.moves());
        moves.find(takes_one).unwrap()
    });
    assert_eq!(passed, 0);
}

#[test]
fn the_method_passes_every_exam() {
    let mut method = ModelLearner::default();
    assert_eq!(exams_passed(200, |position, _| method.wins(position)[0]), 200);
}

#[test]
fn the_method_passes_every_lesson_at_the_first_try() {
    let (mut progress, mut method) = (Progress::default(), ModelLearner::default());
    for lesson in 0..lessons().len() {
        let (mut activity, mut asked) = (Activity::Lesson(LessonRun::at(lesson, &progress)), 1);
        while let AfterExercise::Exercise =
            run_exercise(&mut activity, &mut progress, 1, |it| method.solve(it))
        {
            asked += 1;
        }
        assert_eq!(asked, Stop::Lesson(lesson).questions());
    }
    assert_eq!(progress.lessons_done().count(), lessons().len());
}

/// This learner asks to see an answer, and gives that answer to the next position. In one of the
/// two runs it also quits and reopens the lesson in between.
#[test]
fn copying_shown_answers_finishes_no_lesson() {
    let has_answers =
        |&lesson: &usize| lessons()[lesson].steps.iter().any(|it| it.task != Task::TryMoves);
    for (lesson, restarts) in (0..lessons().len())
        .filter(has_answers)
        .flat_map(|lesson| [(lesson, false), (lesson, true)])
    {
        let (mut progress, mut shown) = (Progress::default(), None);
        let mut activity = Activity::Lesson(LessonRun::at(lesson, &progress));
        for turn in 0..60 {
            run_exercise(&mut activity, &mut progress, turn, |exercise| {
                if exercise.task == Task::TryMoves {
                    return ModelLearner::default().solve(exercise);
                }
                let answers = exercise.task.answers(exercise.start(), exercise.game.strategy());
                match shown.take() {
                    Some(typed) => submit(exercise, &String::clone(&typed)),
                    None => shown = answers.first().cloned(),
                }
                exercise.show_answer();
            });
            if restarts && turn == 0 {
                activity = Activity::Lesson(LessonRun::at(lesson, &progress));
            }
        }
        assert_eq!(progress.lessons_done().count(), 0, "lesson {}", lesson + 1);
    }
}

fn guess(exercise: &mut Exercise, rng: &mut Rng) {
    while !exercise.is_over() && exercise.penalty == Penalty::None {
        let position = exercise.game.position();
        let typed = match exercise.task.answer_kind() {
            AnswerKind::Move => pick(&Vec::from_iter(position.moves()), rng).unwrap().to_string(),
            AnswerKind::Cells => {
                let cell = rng.random_range(Chart::to_mark(position).unwrap().firsts);
                exercise.mark(Cell::single(cell));
                continue;
            }
            AnswerKind::Reason => rng.random_range(1..=3).to_string(),
            _ => rng.random_range(1..=7).to_string(),
        };
        submit(exercise, &typed);
    }
}

/// `cargo test guessing_gets -- --nocapture` prints each lesson's figure.
#[test]
fn guessing_gets_through_no_lesson_of_the_core_in_twice_its_questions() {
    const LEARNERS: u64 = 200;
    for stop in path().filter(|stop| stop.chapter().core && stop.questions() > 1) {
        let Stop::Lesson(lesson) = stop else { continue };
        let gets_through = |&seed: &u64| {
            let (mut progress, mut rng) = (Progress::default(), seeded_rng(seed, 7));
            let mut activity = Activity::Lesson(LessonRun::at(lesson, &progress));
            (0..2 * stop.questions()).any(|_| {
                let after = run_exercise(&mut activity, &mut progress, rng.random(), |exercise| {
                    guess(exercise, &mut rng)
                });
                matches!(after, AfterExercise::Finished)
            })
        };
        let through = (0..LEARNERS).filter(gets_through).count() as u64;
        println!("{}: {through} of {LEARNERS}", stop.title());
        assert!(through <= LEARNERS / 10, "{}: {through}", stop.title());
    }
}
