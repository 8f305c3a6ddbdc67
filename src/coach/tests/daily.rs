//! The puzzle of each date, and the streak.

use std::collections::BTreeSet;

use jiff::civil::{Date, date};
use jiff::{ToSpan, ZonedDateTime};

use super::*;
use crate::play::{Challenge, DAILY_GAMES, GameResult};
use crate::solver::tests::brute_force::BruteForce;
use crate::testing::{local_time, score};

fn dates(count: usize) -> impl Iterator<Item = Date> {
    date(2026, 12, 21).series(1.day()).take(count)
}

fn starts(date: Date) -> [Position; DAILY_GAMES] {
    std::array::from_fn(|index| daily_game(date, index).position().clone())
}

/// If this fails, a change has given players of two releases different puzzles. Undo the change.
#[test]
fn no_date_ever_gets_other_games() {
    let line = |date| format!("{date} | {}\n", join(starts(date), " | "));
    let far = [date(1999, 12, 31), date(2028, 2, 29), date(2100, 1, 1), Date::MAX];
    let actual = String::from_iter(dates(140).chain(far).map(line));
    assert_eq!(actual, include_str!("../../../tests/fixtures/daily-puzzles.txt"));
}

#[test]
fn each_day_has_a_line_nim_and_a_twist_that_can_all_be_won() {
    let (mut search, mut days) = (BruteForce::default(), BTreeSet::new());
    for date in dates(365) {
        let [line, heaps, twist] = starts(date);
        assert_eq!([line.kind(), heaps.kind()], [PositionKind::NUMBER_LINE, PositionKind::NIM]);
        assert!(twist.ending == Misere || !PositionKind::MAIN.contains(&twist.kind()), "{twist}");
        assert!([&line, &heaps, &twist].iter().all(|start| search.truth(start).won), "{date}");
        assert!(days.insert(join([line, heaps, twist], "")), "{date}");
    }
}

fn finish(progress: &mut Progress, date: Date, game: usize, finish: GameResult) {
    progress.apply(&Event::Scored(score(finish, Some(Challenge::Daily(date, game)))));
}

fn begin(progress: &mut Progress, now: &ZonedDateTime, game: usize) {
    let (visit, at) = (DailyVisit::new(now.date(), now), now.timestamp());
    progress.apply(&Event::DailyBegun { visit, game, at });
}

pub fn play_day(progress: &mut Progress, now: &ZonedDateTime) {
    for (game, result) in
        [GameResult::Won, GameResult::Lost, GameResult::WonWithHelp].into_iter().enumerate()
    {
        begin(progress, now, game);
        finish(progress, now.date(), game, result);
    }
}

/// The streak at `now`, after finishing the puzzle at each time in `played`. A time is a local day
/// and time in January 2027, with its zone's offset in hours east of UTC.
fn streak(played: &[(&str, i8)], now: (&str, i8)) -> u32 {
    let time = |(time, hours)| local_time(&format!("2027-01-{time}"), hours);
    let mut progress = Progress::default();
    played.iter().for_each(|&moment| play_day(&mut progress, &time(moment)));
    progress.daily.streak(&time(now))
}

#[test]
fn a_streak_lasts_until_a_day_is_missed() {
    let played = [("04T23:50", 9), ("05T00:10", 9), ("06T12:00", 9)];
    assert_eq!(
        ["06T13:00", "07T23:59", "08T00:01"].map(|now| streak(&played, (now, 9))),
        [3, 3, 0]
    );
    assert_eq!(streak(&[("04T23:50", 9), ("06T00:10", 9)], ("06T00:20", 9)), 1);
}

#[test]
fn a_streak_survives_a_change_of_time_zone() {
    // On a flight from Los Angeles to Seoul, the player skips the 6th.
    let eastwards = [("04T20:00", -8), ("05T20:00", -8), ("07T07:00", 9), ("08T07:00", 9)];
    assert_eq!(streak(&eastwards[..2], eastwards[2]), 2);
    assert_eq!(streak(&eastwards, eastwards[3]), 4);
    assert_eq!(streak(&eastwards[..2], ("07T18:00", 9)), 0);
    // Flying the other way, the player has the 5th again, and it must not count twice.
    let westwards = [("05T09:00", 9), ("06T09:00", 9), ("05T20:00", -8), ("07T09:00", -8)];
    assert_eq!(streak(&westwards[..3], westwards[2]), 2);
    assert_eq!(streak(&westwards, westwards[3]), 3);
}

#[test]
fn a_streak_survives_a_wrong_clock() {
    for wrong in [("01T09:00", 0), ("30T09:00", 0)] {
        let played = [("10T09:00", 0), ("11T09:00", 0), wrong, ("12T09:00", 0)];
        assert_eq!(streak(&played[..3], played[3]), 2);
        assert_eq!(streak(&played, played[3]), 3);
        assert_eq!(streak(&played, ("14T09:00", 0)), 0);
    }
    assert_eq!(streak(&[("10T09:00", 0), ("11T09:00", 0)], ("01T09:00", 0)), 2);
}

#[test]
fn only_a_first_try_on_the_day_counts() {
    let (mut progress, now) = (Progress::default(), local_time("2027-01-05T09:00", 9));
    play_day(&mut progress, &now);
    let stored = toml::to_string(&progress).unwrap();
    let other_day = date(2027, 1, 4);
    for game in 0..DAILY_GAMES {
        begin(&mut progress, &now, game);
        finish(&mut progress, now.date(), game, GameResult::Won);
        finish(&mut progress, other_day, game, GameResult::Won);
    }
    assert_eq!(toml::to_string(&progress).unwrap(), stored);
    assert_eq!(
        [now.date(), other_day].map(|date| progress.daily.share_line(date).unwrap().to_string()),
        ["nimsum 2027-01-05  ★ ✗ ☆  2/3  1-day streak", "nimsum 2027-01-04  ★ ★ ★  3/3  for fun"]
    );
}

#[test]
fn a_puzzle_that_is_under_way_at_midnight_can_be_finished() {
    let (mut progress, now) = (Progress::default(), local_time("2027-01-05T23:59", 9));
    let counts = |progress: &Progress| {
        [5, 6, 7].map(|day| progress.daily.counts(now.date(), date(2027, 1, day)))
    };
    assert_eq!(counts(&progress), [true, false, false]);
    begin(&mut progress, &now, 0);
    assert_eq!(counts(&progress), [true, true, false]);
}
