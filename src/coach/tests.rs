use super::*;
use crate::play::{Finish, Opponent, ScoreChange};
use crate::position::{Chart, Kind, Position};
use crate::rules::Ending::{Misere, Normal};
use crate::rules::{Board, Cell};
use crate::testing::{position, solved};
use crate::theory::Outcome;
use crate::words::join;

fn exercise(task: Task, text: &str) -> Exercise {
    let (start, strategy) = solved(text);
    Exercise::new(task, start, strategy, 1)
}

/// Answers as a perfect learner would.
fn solve(exercise: &mut Exercise) {
    let (start, strategy) = (exercise.start().clone(), exercise.game.strategy().clone());
    let mut cells: Vec<_> = Chart::of(&start)
        .filter(|_| exercise.task.is_marking())
        .iter()
        .flat_map(Chart::cells)
        .collect();
    cells.sort_by_key(|(_, here)| here.size());
    cells
        .iter()
        .filter(|(_, here)| !strategy.is_won(here))
        .for_each(|&(cell, _)| exercise.mark(cell));
    match exercise.task {
        Task::WhoWins => exercise.name_outcome(strategy.outcome(&start)),
        Task::NameTheValue => exercise.name_value(strategy.nim_sum(&start).unwrap()),
        Task::MarkTheLosers => exercise.check_marks(),
        _ => {}
    }
    while exercise.wants_move() {
        let wins = strategy.wins(exercise.game.position(), 100).listed;
        exercise.play(wins[wins.len() - 1 - exercise.found.len()]);
        exercise.reply();
    }
    assert_eq!((exercise.stage, exercise.slipped), (Stage::Solved, false), "{start}");
}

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
fn every_lesson_can_be_played_through_and_says_only_what_is_true() {
    assert!(lessons().len() >= 13);
    for step in lessons().iter().flat_map(|lesson| &lesson.steps) {
        solve(&mut step.exercise(1));
        assert!(!step.claims.is_empty(), "{}", step.say);
        step.claims.iter().for_each(|claim| check(claim, &step.position));
    }
}

#[test]
fn every_drill_of_every_game_can_be_solved() {
    for (game, drill) in
        Kind::all().into_iter().flat_map(|game| Drill::ALL.map(|drill| (game, drill)))
    {
        for (level, ending) in [(1, Normal), (1, Misere), (9, Normal), (9, Misere)]
            .into_iter()
            .filter(|_| drill.suits(game))
        {
            let question = Question::deal(
                game,
                drill,
                level,
                ending,
                Outcome::Win,
                &mut crate::rules::dice(level, 0),
            );
            assert_eq!((question.position.kind(), question.position.ending), (game, ending));
            assert!(
                question.answers().len() > usize::from(drill == Drill::MarkTheLosers),
                "{}",
                question.position
            );
            solve(&mut question.if_sound().unwrap().exercise(1));
        }
    }
}

#[test]
fn any_winning_move_is_right_and_a_wrong_one_is_punished() {
    for right in ["1 1", "2 1", "3 1"] {
        let mut exercise = exercise(Task::FindTheMove, "nim 3 5 7");
        exercise.play("1 3".parse().unwrap());
        exercise.reply();
        assert_eq!(
            (exercise.stage, exercise.game.position()),
            (Stage::Refuted, &position("nim 0 5 5"))
        );
        exercise.retry();
        exercise.play(right.parse().unwrap());
        assert_eq!((exercise.stage, exercise.slipped), (Stage::Solved, true));
    }
}

#[test]
fn a_wrong_mark_is_refuted_with_the_move_that_wins() {
    let cell = |across| Cell { across, up: None };
    let mut exercise = exercise(Task::MarkTheLosers, "count 6 step=2");
    [6, 4].into_iter().for_each(|across| exercise.mark(cell(across)));
    exercise.check_marks();
    assert_eq!(exercise.fault, Some(Fault { cell: cell(4), leads_to: Some(cell(6)) }));
    exercise.mark(cell(4));
    exercise.check_marks();
    assert!(exercise.feedback.to_string().starts_with("You left out 3"));
}

#[test]
fn who_wins_is_about_half_losses() {
    for game in Kind::all() {
        let questions =
            Trainer::new(&[game], &[Drill::WhoWins], Some(Normal), 5).unwrap().worksheet(100);
        let losses = questions.filter(|question| question.answers() == ["loss"]).count();
        assert!((33..=67).contains(&losses), "{game:?}: {losses}");
    }
}

#[test]
fn the_level_follows_success_and_a_miss_comes_back() {
    let mut trainer = Trainer::new(&[Kind::NIM], &[Drill::FindTheMove], None, 1).unwrap();
    let mut progress = Progress::default();
    let mut answer = |answer| {
        let Question { drill, position, .. } = trainer.next(&progress);
        progress.note(&Event::Answered { drill, position: position.clone(), answer });
        (position, progress.skill(Kind::NIM, drill).level)
    };
    assert_eq!([Answer::Right; 6].map(|right| answer(right).1), [1, 2, 2, 3, 3, 4]);
    let (missed, level) = answer(Answer::Wrong);
    assert_eq!(level, 3);
    assert_eq!(
        [Answer::Right; 5].map(|right| answer(right).0 == missed),
        [false, false, false, true, false]
    );
}

#[test]
fn a_result_that_is_undone_is_not_counted_twice() {
    let (mut progress, opponent) = (Progress::default(), Opponent::Hard);
    for (was, is) in
        [(None, Some(Finish::Lost)), (Some(Finish::Lost), None), (None, Some(Finish::WonWithHelp))]
    {
        progress.note(&Event::Scored(ScoreChange { opponent, was, is, mistakes: Vec::new() }));
    }
    let tally = progress.results(opponent);
    assert_eq!((tally.won, tally.won_with_help, tally.lost), (0, 1, 0));
}

#[test]
fn advice_goes_from_the_course_to_the_perfect_opponent() {
    let mut progress = Progress::default();
    assert_eq!(progress.advice(), Advice::Lesson(0));
    lessons()[..10].iter().for_each(|lesson| progress.note(&Event::LessonDone(&lesson.name)));
    assert_eq!(progress.advice(), Advice::Beat(Opponent::Perfect));
}
