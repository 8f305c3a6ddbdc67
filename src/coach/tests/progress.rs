//! The levels of drills.

use super::*;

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
