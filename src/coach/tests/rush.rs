//! The rush's questions, lives and best score.

use super::*;
use crate::position::Move;

/// Plays a whole rush, answering wrongly the questions whose numbers (from 1) are in `misses`.
/// Returns the positions that were asked, and the report.
fn rush(seed: u64, progress: &mut Progress, misses: &[usize]) -> (Vec<Position>, RushReport) {
    let (mut activity, mut asked) = (Activity::Rush(Rush::new(seed, progress).into()), Vec::new());
    loop {
        let mut exercise = activity.pose(asked.len() as u64, progress);
        let (start, strategy) = (exercise.start().clone(), exercise.game.strategy().clone());
        asked.push(start.clone());
        let loses = |&each: &Move| strategy.is_won(&start.after(each));
        let wrong = if misses.contains(&asked.len()) { start.moves().find(loses) } else { None };
        exercise.play(wrong.unwrap_or_else(|| strategy.first_wins(&start, 1)[0]));
        // The screen may score an exercise several times, which must count it only once.
        for _ in 0..2 {
            if let Some(event) = activity.score(&exercise) {
                progress.apply(&event);
            }
        }
        if let AfterExercise::RushReport(report) = activity.advance() {
            return (asked, report);
        }
    }
}

#[test]
fn the_third_miss_ends_it_and_only_a_better_score_is_kept() {
    let mut progress = Progress::default();
    let (asked, report) = rush(7, &mut progress, &[3, 5, 9]);
    assert_eq!((asked.len(), report.score, report.old_best, progress.best_rush), (9, 6, 0, 6));
    let missed = report.misses.iter().map(|(question, _)| &question.position);
    assert_eq!(Vec::from_iter(missed), [&asked[2], &asked[4], &asked[8]]);
    let (again, report) = rush(7, &mut progress, &[1, 3, 5]);
    assert_eq!(
        (&again[..], report.score, report.old_best, progress.best_rush),
        (&asked[..5], 2, 6, 6)
    );
}

#[test]
fn a_guess_is_ever_less_likely_to_be_right() {
    let mut chances = [0.0; 5];
    for seed in 0..20 {
        let (asked, _) = rush(seed, &mut Progress::default(), &[101, 103, 105]);
        for (index, start) in asked[..50].iter().enumerate() {
            let wins = solved(&start.to_string()).1.wins(start, 0).count;
            assert!(wins < start.total_moves(), "{start}");
            chances[index / 10] += wins as f64 / start.total_moves() as f64;
        }
    }
    assert!(chances.iter().rev().is_sorted() && chances[4] < chances[0] / 2.0, "{chances:?}");
}
