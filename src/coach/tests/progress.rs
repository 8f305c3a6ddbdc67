//! Drill levels, advice, and the home screen's suggestion.

use super::*;
use crate::play::{Challenge, GameResult, Opponent};
use crate::testing::{local_time, score};

fn answer(progress: &mut Progress, answer: Answer, level: &str) -> u64 {
    let (drill, position, moves_the_level) =
        (Drill::FindTheMove, position("nim 1 2"), level == "own");
    progress.apply(&Event::Answered { drill, position, answer, settles: None, moves_the_level });
    progress.skill(PositionKind::NIM, drill).level
}

#[test]
fn the_level_follows_the_answers_at_that_level() {
    let mut progress = Progress::default();
    assert_eq!(
        [Answer::Right; 6].map(|right| answer(&mut progress, right, "own")),
        [1, 2, 2, 3, 3, 4]
    );
    assert_eq!(answer(&mut progress, Answer::Wrong, "fixed"), 4);
    assert_eq!(answer(&mut progress, Answer::Wrong, "own"), 3);
}

#[test]
fn drills_start_at_the_level_that_the_lessons_earned() {
    let levels = |progress: &Progress| {
        PositionKind::MAIN.map(|game| progress.skill(game, Drill::FindTheMove).level)
    };
    assert_eq!(
        [0, 4, 8, 10].map(|count| levels(&after_lessons(count))),
        [[1, 1], [1, 3], [4, 3], [4, 4]]
    );
    let mut progress = Progress::default();
    answer(&mut progress, Answer::Wrong, "own");
    progress.apply(&Event::Examined { won: 5, passed: true });
    assert_eq!(levels(&progress), [4, 4]);
}

#[test]
fn advice_goes_from_the_course_through_the_exam_to_a_real_game() {
    assert_eq!(after_lessons(0).advice(), Advice::Lesson(0));
    let mut progress = after_lessons(10);
    progress.apply(&Event::Examined { won: 3, passed: false });
    assert_eq!(progress.advice(), Advice::Exam);
    progress.apply(&Event::Examined { won: 4, passed: true });
    assert_eq!(progress.advice(), Advice::Beat(Opponent::Tricky));
}

#[test]
fn the_lead_follows_what_the_player_is_doing() {
    let (mut progress, now) = (Progress::default(), local_time("2027-01-05T09:00", 9));
    let on_level = |finish, level: usize| {
        Event::Scored(score(finish, Some(Challenge::Level(ladder()[level].name.clone()))))
    };
    progress.apply(&on_level(GameResult::Lost, 0));
    assert_eq!(progress.suggestion(|| now.date()), Suggestion::Level(0));
    progress.apply(&on_level(GameResult::Won, 0));
    assert_eq!(progress.suggestion(|| now.date()), Suggestion::Daily);
    daily::play_day(&mut progress, &now);
    assert_eq!(progress.suggestion(|| now.date()), Suggestion::Level(1));
    assert_eq!(progress.suggestion(|| now.date().tomorrow().unwrap()), Suggestion::Daily);
    (0..2).for_each(|_| progress.apply(&on_level(GameResult::Lost, 1)));
    assert_eq!(progress.suggestion(|| now.date()), Suggestion::Advice(Advice::Lesson(4)));
    assert_eq!(progress.advice(), Advice::Lesson(4));
    progress.apply(&Event::LessonDone("two-heaps".into()));
    assert_eq!(progress.suggestion(|| now.date()), Suggestion::Level(1));

    let mut pupil = after_lessons(2);
    daily::play_day(&mut pupil, &now);
    assert_eq!(pupil.suggestion(|| now.date()), Suggestion::Advice(Advice::Lesson(2)));
}
