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
    for step in steps().filter(|step| step.task != Task::BreakThePairs) {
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
    assert_eq!(2 * asking.iter().filter(|step| is_won(step.original())).count(), asking.len());
    for step in asking {
        let won = (0..100)
            .filter(|&seed| is_won(step.draw_replacement(&[], &mut seeded_rng(seed, 0))))
            .count();
        assert!((35..=65).contains(&won), "{}: {won}", step.position);
    }
}

#[test]
fn taking_one_stone_at_a_time_does_not_finish_the_lesson_on_the_winning_move() {
    let last = lessons()[7].steps.last().unwrap();
    for seed in 0..100 {
        let (position, strategy) = if seed == 0 {
            last.original()
        } else {
            last.draw_replacement(&[], &mut seeded_rng(seed, 0))
        };
        let mut exercise = Exercise::new(last.task, position, strategy, seed);
        while exercise.wants_move() {
            let here = exercise.game.position();
            let mut moves =
                exercise.game.strategy().wins(here, 9).listed.into_iter().chain(here.moves());
            let one = moves.find(|&each| here.amount(each) == 1).unwrap();
            drop(moves);
            exercise.play(one);
            exercise.reply();
        }
        assert_eq!(exercise.stage, ExerciseStage::Missed, "{}", exercise.start());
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
        run_exercise(&mut reopen(&progress), &mut progress, 1, |exercise| {
            assert_ne!(exercise.start(), &step.position);
            method.solve(exercise);
        });
        assert_eq!(progress.lesson_progress(lesson).done, number);
    }
}

#[test]
fn only_the_tip_that_names_the_move_calls_for_a_fresh_position() {
    for (tips, done) in [(2, 1), (3, 0)] {
        let mut progress = Progress::default();
        run_exercise(
            &mut Activity::Lesson(LessonRun::at(0, &progress)),
            &mut progress,
            1,
            |exercise| {
                (0..tips).for_each(|_| exercise.tip());
                exercise.play("5".parse().unwrap());
            },
        );
        assert_eq!(progress.lesson_progress(&lessons()[0]).done, done);
    }
}
