//! Levels, results and advice.

use super::*;
use crate::play::{Finish, Opponent, ScoreChange};

fn answer(progress: &mut Progress, answer: Answer, level: &str) -> u64 {
    let (drill, position, moves_the_level) =
        (Drill::FindTheMove, position("nim 1 2"), level == "own");
    progress.note(&Event::Answered { drill, position, answer, settles: None, moves_the_level });
    progress.skill(Kind::NIM, drill).level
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
    let levels =
        |progress: &Progress| Kind::MAIN.map(|game| progress.skill(game, Drill::FindTheMove).level);
    assert_eq!(
        [0, 4, 8, 10].map(|count| levels(&after_lessons(count))),
        [[1, 1], [1, 3], [4, 3], [4, 4]]
    );
    let mut progress = Progress::default();
    answer(&mut progress, Answer::Wrong, "own");
    progress.note(&Event::Examined { won: 5, passed: true });
    assert_eq!(levels(&progress), [4, 4]);
}

#[test]
fn a_result_that_is_undone_is_not_counted_twice() {
    let (mut progress, opponent) = (Progress::default(), Opponent::Hard);
    for (was, is) in
        [(None, Some(Finish::Lost)), (Some(Finish::Lost), None), (None, Some(Finish::WonWithHelp))]
    {
        progress.note(&Event::Scored(ScoreChange { opponent, was, is, mistakes: Vec::new() }));
    }
    let tally = progress.against(opponent);
    assert_eq!((tally.won, tally.won_with_help, tally.lost), (0, 1, 0));
}

#[test]
fn advice_goes_from_the_course_through_the_exam_to_a_real_game() {
    assert_eq!(after_lessons(0).advice(), Advice::Lesson(0));
    let mut progress = after_lessons(10);
    progress.note(&Event::Examined { won: 3, passed: false });
    assert_eq!(progress.advice(), Advice::Exam);
    progress.note(&Event::Examined { won: 4, passed: true });
    assert_eq!(progress.advice(), Advice::Beat(Opponent::Tricky));
}
