//! The tricky opponent, against what its moves must be.

use rand::RngExt;

use super::*;
use crate::games::nim::{Bouton, Nim};
use crate::position::Position;
use crate::solver::Strategy;
use crate::theory::Formula;

fn nim(heaps: &[u64], ending: Ending) -> Position {
    Position::of(Nim::new(heaps.into()), ending)
}

/// Whether taking one stone, or as many as `played` took, wins in some heap. It tries each.
fn has_an_easy_answer(position: &Position, played: Move, strategy: &Strategy) -> bool {
    let (next, took) = (position.after(played), played.args.as_slice()[1]);
    let replies = (1..=next.piles().count()).flat_map(|heap| [1, took].map(|take| (heap, take)));
    let mut left =
        replies.filter_map(|(heap, take)| next.play(format!("{heap} {take}").parse().ok()?).ok());
    left.any(|left| !strategy.is_won(&left))
}

#[test]
fn a_lost_nim_position_gets_a_move_without_an_easy_answer_whenever_it_has_one() {
    let mut rng = seeded_rng(1, 0);
    let (mut with_one, mut without) = (0, 0);
    for round in 0..6000 {
        let ending = [Ending::Normal, Ending::Misere][round % 2];
        let (most, strategy) =
            ([3, 7, 20, 300][round / 2 % 4], solved(&nim(&[1], ending).to_string()).1);
        let count = rng.random_range(1..=5);
        let mut heaps: Vec<u64> = (0..count).map(|_| rng.random_range(0..=most)).collect();
        heaps.push(heaps.iter().fold(0, |sum, size| sum ^ size));
        let lost = nim(&heaps, ending);
        if strategy.is_won(&lost) || lost.is_over() {
            continue;
        }
        let exists = lost.moves().any(|each| !has_an_easy_answer(&lost, each, &strategy));
        let chosen = Opponent::Tricky.choose(&lost, None, &strategy, &mut rng).unwrap();
        assert_eq!(!has_an_easy_answer(&lost, chosen, &strategy), exists, "{lost}: {chosen}");
        // In a position too large to sample, this is the only source of such a move.
        assert_eq!(
            Bouton(lost.ending).tricky_move(lost.part(0).downcast().unwrap()).is_some(),
            exists,
            "{lost}"
        );
        *(if exists { &mut with_one } else { &mut without }) += 1;
    }
    assert!(with_one > 1000 && without > 1000, "{with_one} and {without}");
}

#[test]
fn the_one_trap_among_many_huge_twins_is_found() {
    let twins = (1..=300).map(|index| index << 40).flat_map(|size| [size, size]);
    let lost = nim(&Vec::from_iter(twins.chain([2, 4, 6])), Ending::Normal);
    let strategy = solved("nim 1").1;
    let chosen = Opponent::Tricky.choose(&lost, None, &strategy, &mut seeded_rng(1, 0)).unwrap();
    assert!(!has_an_easy_answer(&lost, chosen, &strategy), "{chosen}");
}

#[test]
fn tricky_never_misses_a_win_in_any_game() {
    for (kind, seed) in
        PositionKind::all().into_iter().flat_map(|kind| (0..4).map(move |seed| (kind, seed)))
    {
        let ending = [Ending::Normal, Ending::Misere][seed as usize % 2];
        let start = deal_for(First::You, kind, DealSize::Small, ending, seed).to_string();
        // The tricky opponent plays both sides, so the side that starts must win.
        let (mut position, strategy) = solved(&start);
        let mut moves = 0;
        while let Some(chosen) =
            Opponent::Tricky.choose(&position, None, &strategy, &mut seeded_rng(seed, 0))
        {
            (position, moves) = (position.after(chosen), moves + 1);
        }
        assert_eq!(moves % 2 == 0, ending.is_misere(), "{start}");
    }
}

#[test]
fn on_a_line_no_answer_works_twice_running() {
    let mut game = game("count 99", Opponent::Tricky, First::You);
    let mut steps = Vec::new();
    while let Some(&win) = game.strategy().wins(game.position(), 1).listed.first() {
        steps.push(game.position().amount(win));
        game.play(win);
        game.reply();
    }
    assert!(steps.windows(2).all(|pair| pair[0] != pair[1]), "{steps:?}");
    assert_eq!(BTreeSet::from_iter(steps), [1, 2, 3].into());
}
