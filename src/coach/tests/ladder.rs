//! The ladder's levels, their rising difficulty, and the stars.

use std::collections::BTreeSet;

use rand::RngExt;

use super::*;
use crate::i18n::width;
use crate::play::{Challenge, First, Game, GameResult, Opponent, Player, Score};
use crate::rules::seeded_rng;
use crate::solver::tests::brute_force::BruteForce;
use crate::testing::score;

#[test]
fn the_main_games_come_first_and_the_opponents_never_weaken() {
    let kinds: Vec<_> =
        ladder().iter().map(|level| level.deal(0, None).position().kind()).collect();
    assert!(kinds.len() >= 30 && kinds[..24].iter().all(|kind| PositionKind::MAIN.contains(kind)));
    assert!(kinds[24..].iter().all(|kind| !PositionKind::MAIN.contains(kind)));
    assert!(ladder().iter().map(|level| level.opponent).rev().is_sorted());
    assert_eq!([0, 23].map(|level| ladder()[level].opponent), [Opponent::Easy, Opponent::Tricky]);
    let names: BTreeSet<_> = ladder().iter().map(|level| &level.name).collect();
    assert_eq!(names.len(), ladder().len());
    assert!(ladder().iter().all(|it| width(it.idea()) < 72 && it.lesson() < lessons().len()));
}

#[test]
fn every_level_deals_many_starts_and_each_can_be_won() {
    for level in levels() {
        let (mut starts, mut last, mut search) = (BTreeSet::new(), None, BruteForce::default());
        for seed in 0..30 {
            let game = level.deal(seed, last.as_ref());
            let start = game.position();
            assert_ne!(last.replace(start.clone()).as_ref(), Some(start));
            // Large heaps, and rows that split, would take the search too long.
            if start.size() < 20 || start.number_line().is_some() {
                assert_eq!(search.truth(start).won, game.record().first == First::You, "{start}");
            }
            assert_eq!(game.leader(), Player::You, "{start}");
            starts.insert(start.to_string());
        }
        assert!(starts.len() >= 6, "{}: {starts:?}", level.name);
    }
}

fn wins_at_random(mut game: Game, seed: u64) -> bool {
    let mut rng = seeded_rng(seed, u64::MAX);
    while game.winner().is_none() {
        if game.reply().is_none() {
            let index = rng.random_range(0..game.position().total_moves() as u64);
            let chosen = game.position().moves().nth(index as usize).unwrap();
            game.play(chosen);
        }
        // The tricky and perfect opponents never lose a won position, so stop early.
        if game.leader() == Player::Computer && game.record().opponent <= Opponent::Perfect {
            return false;
        }
    }
    game.winner() == Some(Player::You)
}

/// `cargo test a_random_player -- --nocapture` prints each level's figure.
#[test]
fn a_random_player_wins_often_at_the_bottom_and_almost_never_at_the_top() {
    const GAMES: u64 = 200;
    let wins = Vec::from_iter(ladder().iter().map(|level| {
        (0..GAMES).filter(|&seed| wins_at_random(level.deal(seed, None), seed)).count()
    }));
    println!("wins in {GAMES} games: {wins:?}");
    let by_eights = Vec::from_iter(wins.chunks(8).map(|eight| eight.iter().sum::<usize>()));
    assert!(wins[0] >= 40 && wins[..4].iter().all(|&won| won >= 15), "{wins:?}");
    assert!(by_eights[0] > by_eights[1] && by_eights[1] > by_eights[2], "{wins:?}");
    assert!(wins[20..].iter().all(|&won| won <= 2), "{wins:?}");
}

#[test]
fn a_win_opens_the_next_level_and_the_best_stars_stay() {
    let mut progress = Progress::default();
    let mut play = |finish, mistakes: u32| {
        let challenge = Some(Challenge::Level(ladder()[0].name.clone()));
        progress
            .apply(&Event::Scored(Score { flawless: mistakes == 0, ..score(finish, challenge) }));
        let climb = &progress.ladder;
        (climb.stars(0), climb.is_open(1), climb.is_open(2), climb.lesson_to_take(0))
    };
    assert_eq!(play(GameResult::Lost, 1), (0, false, false, None));
    assert_eq!(play(GameResult::Lost, 1), (0, false, false, Some(4)));
    assert_eq!(play(GameResult::WonWithHelp, 0), (1, true, false, None));
    assert_eq!(play(GameResult::Won, 1), (2, true, false, None));
    assert_eq!(play(GameResult::Won, 0), (3, true, false, None));
    assert_eq!(play(GameResult::WonWithHelp, 1), (3, true, false, None));
}
