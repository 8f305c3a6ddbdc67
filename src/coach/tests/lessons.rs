//! The lessons: what they claim, and the positions that they draw.

use std::collections::HashSet;

use super::learners::{ModelLearner, run_exercise};
use super::*;
use crate::rules::seeded_rng;

fn steps() -> impl Iterator<Item = &'static LessonStep> {
    lessons().iter().flat_map(|lesson| &lesson.steps)
}

/// Checks one of a step's `claims` with the solver. `assets/lessons.toml` describes their syntax.
fn check(claim: &str, about: &Position) {
    let (text, claim) = claim
        .split_once(" | ")
        .map_or((about.to_string(), claim), |(text, claim)| (text.into(), claim));
    let (position, strategy) = solved(&text);
    let answers = |drill| {
        join(
            Question { drill, position: position.clone(), strategy: strategy.clone() }.answers(),
            ", ",
        )
    };
    let value = |size| {
        strategy.nim_sum(&Position::of(position.part(0).with_sizes(vec![size]).unwrap(), Normal))
    };
    let truth = match claim.split(' ').next().unwrap() {
        "value" => format!("value {}", strategy.nim_sum(&position).unwrap()),
        "values" => format!("values {}", join((0..7).filter_map(value), ", ")),
        "moves" => format!("moves {}", answers(Drill::FindTheMove)),
        "losers" => format!("losers {}", answers(Drill::MarkTheLosers)),
        "period" => format!(
            "period 0 {}",
            (1..).find(|period| (0..9).all(|size| value(size) == value(size + period))).unwrap()
        ),
        _ => answers(Drill::WhoWins),
    };
    assert_eq!(claim, truth, "{text}");
}

#[test]
fn every_lesson_says_only_what_is_true() {
    for step in steps() {
        let (position, strategy) = step.original();
        assert!(!step.claims.is_empty() && step.fits(&position, &strategy), "{position}");
        step.claims.iter().for_each(|claim| check(claim, &position));
    }
}

#[test]
fn every_step_has_fresh_positions_that_the_method_solves() {
    let mut method = ModelLearner::default();
    for step in steps().filter(|step| ![Task::TryMoves, Task::PickTheReason].contains(&step.task)) {
        let (mut seen, mut rng) = (vec![step.position.clone()], seeded_rng(1, 0));
        for _ in 0..12 {
            let (position, strategy) = step.draw_replacement(&seen, &mut rng);
            assert!(
                Some(&position) != seen.last() && position.kind() == step.position.kind(),
                "{position}"
            );
            let words =
                [&step.say, &step.then].map(|text| LessonStep::about(text, &position, &strategy));
            assert!(!join(words, "").contains('{'));
            seen.push(position.clone());
            method.solve(&mut Exercise::new(step.task, position, strategy, 1));
        }
        assert_eq!(HashSet::<_>::from_iter(&seen[..3]).len(), 3, "{}", step.position);
        assert!(HashSet::<_>::from_iter(&seen).len() >= 5, "{}", step.position);
    }
}

#[test]
fn a_yes_or_no_answers_only_the_prompt() {
    for step in steps().filter(|step| step.task == Task::WhoWins) {
        let (position, strategy) = step.original();
        assert!(
            !LessonStep::about(&step.say, &position, &strategy).to_string().contains('?'),
            "{position}"
        );
    }
}

#[test]
fn yes_and_no_are_balanced() {
    let asking: Vec<_> = steps().filter(|step| step.task == Task::WhoWins).collect();
    let is_won =
        |(position, strategy): (Position, crate::solver::Strategy)| strategy.is_won(&position);
    let won = asking.iter().filter(|step| is_won(step.original())).count();
    assert!((2 * won).abs_diff(asking.len()) <= 1);
    for step in asking {
        let won = (0..100)
            .filter(|&seed| is_won(step.draw_replacement(&[], &mut seeded_rng(seed, 0))))
            .count();
        assert!((35..=65).contains(&won), "{}: {won}", step.position);
    }
}

/// The lesson with this name, at the step with this number.
fn at_step(name: &str, number: usize) -> (Activity, Progress) {
    let mut progress = Progress::default();
    let place = records::LessonProgress { done: number - 1, ..Default::default() };
    progress.apply(&Event::Reached(name.into(), place));
    let lesson = lessons().iter().position(|lesson| lesson.name == name).unwrap();
    (Activity::Lesson(LessonRun::at(lesson, &progress)), progress)
}

#[test]
fn a_slip_in_a_whole_game_repeats_that_move_and_then_asks_only_for_single_moves() {
    let ((mut activity, mut progress), mut method) =
        (at_step("thirty-one", 2), ModelLearner::default());
    let mut exercise = activity.pose(1, &progress);
    exercise.play("2".parse().unwrap());
    exercise.reply();
    let before = exercise.game.position().clone();
    exercise.play(before.moves().find(|it| it.to_string() != "6").unwrap());
    assert!(activity.takes_back(&exercise));
    progress.apply(&activity.score(&exercise).unwrap());
    exercise.retry();
    assert_eq!(exercise.game.position(), &before);
    // One move in three is right, so two right answers might be guesses.
    for is_done in [false, false, true] {
        run_exercise(&mut activity, &mut progress, 1, |exercise| {
            assert_eq!(exercise.task, Task::FindTheMove);
            method.solve(exercise);
        });
        assert_eq!(progress.lessons_done().count(), usize::from(is_done));
    }
}

#[test]
fn a_wrong_reason_is_rebutted_and_leads_back_one_step() {
    let (mut activity, mut progress) = at_step("two-heaps", 3);
    run_exercise(&mut activity, &mut progress, 1, |exercise| {
        let even = exercise.reasons.iter().position(|it| it.text.to_string().contains("even"));
        exercise.answer_reason(even.unwrap() as u64 + 1);
        assert!(exercise.feedback.to_string().starts_with("An even total is not enough"));
    });
    let again = activity.pose(2, &progress);
    assert!(again.task == Task::FindTheMove && *again.start() != position("nim 4 7"));
}

#[test]
fn the_right_reason_comes_in_every_place() {
    let (mut activity, progress) = at_step("two-heaps", 3);
    let mut place =
        |seed| activity.pose(seed, &progress).reasons.iter().position(|it| it.rebuttal.is_none());
    assert_eq!(HashSet::<_>::from_iter((0..30).map(&mut place)).len(), 3);
}

#[test]
fn the_step_on_taking_a_whole_group_never_needs_regrouping() {
    let step = &lessons()[7].steps[0];
    for seed in 0..50 {
        let (position, strategy) = step.draw_replacement(&[], &mut seeded_rng(seed, 0));
        let sum = strategy.nim_sum(&position).unwrap();
        let holders = position.sizes().iter().filter(|&size| size & sum != 0).count();
        assert!(sum.is_power_of_two() && holders == 1, "{position}");
    }
}

#[test]
fn every_step_is_saved_and_so_is_a_miss() {
    let (mut progress, mut method, lesson) =
        (Progress::default(), ModelLearner::default(), &lessons()[6]);
    let reopen = |progress: &Progress| Activity::Lesson(LessonRun::at(6, progress));
    for (step, number) in lesson.steps.iter().zip(1..).take(3) {
        run_exercise(&mut reopen(&progress), &mut progress, 1, |exercise| {
            assert_eq!(exercise.start(), &step.position);
            exercise.show_answer();
        });
        let mut activity = reopen(&progress);
        for _ in 0..2 {
            run_exercise(&mut activity, &mut progress, 1, |exercise| {
                assert_ne!(exercise.start(), &step.position);
                method.solve(exercise);
            });
        }
        assert_eq!(progress.lesson_progress(lesson).done, number);
    }
}

#[test]
fn only_the_tip_that_names_the_move_calls_for_a_fresh_position() {
    for (tips, done) in [(2, 1), (3, 0)] {
        let (mut activity, mut progress) = at_step("winning-move", 1);
        run_exercise(&mut activity, &mut progress, 1, |exercise| {
            (0..tips).for_each(|_| exercise.tip());
            exercise.play("1 2".parse().unwrap());
        });
        assert_eq!(progress.lesson_progress(&lessons()[7]).done, done);
    }
}

#[test]
fn the_first_move_that_an_arrow_offers_is_never_the_answer() {
    for step in steps().filter(|step| [Task::FindTheMove, Task::WinIt].contains(&step.task)) {
        let (position, strategy) = step.original();
        let first = position.after(position.moves().next().unwrap());
        assert!(strategy.is_won(&first), "{position}");
    }
}
