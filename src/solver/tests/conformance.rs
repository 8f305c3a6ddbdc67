//! One conformance suite for every game.

use std::collections::HashSet;

use proptest::prelude::proptest;

use super::brute_force::BruteForce;
use crate::play::random_position;
use crate::position::{Position, PositionKind};
use crate::rules::{Difficulty, Ending, MoveArgs, Rules, seeded_rng};
use crate::solver::{Solver, sample_moves};
use crate::testing::{position, seeded};
use crate::theory::Budget;

/// Checks `start` and every position that can follow it, in normal and in misère play.
pub(super) fn conforms(solver: &mut Solver, start: &Position) {
    for ending in [Ending::Normal, Ending::Misere] {
        let start = start.with_ending(ending);
        let strategy = solver.solve(&start, &mut Budget::unlimited()).unwrap();
        let mut reference = BruteForce::default();
        reference.truth(&start);
        for (here, truth) in &reference.0 {
            assert_eq!(&position(&here.to_string()), here);
            assert_eq!(strategy.is_won(here), truth.won, "{here}");
            assert_eq!(strategy.wins(here, usize::MAX).listed, truth.wins, "{here}");
            assert_eq!(
                strategy.first_wins(here, 2),
                truth.wins[..truth.wins.len().min(2)],
                "{here}"
            );
            assert_eq!(strategy.wins(here, 1).count, truth.wins.len() as u128, "{here}");
            assert_eq!(
                solver.grundy(here, &strategy),
                (!ending.is_misere()).then_some(truth.grundy),
                "{here}"
            );
            let Some(moves_left) = strategy.moves_left(here) else {
                assert!(!PositionKind::MAIN.contains(&here.kind()), "{here}");
                continue;
            };
            assert_eq!(moves_left, truth.moves_left, "{here}");
            let quickest = |win: &&_| reference.0[&here.after(**win)].moves_left + 1 == moves_left;
            assert!(strategy.quickest_wins(here).iter().all(|win| quickest(&win)), "{here}");
        }
    }
}

#[test]
fn every_game_agrees_with_brute_force() {
    let mut solver = Solver::default();
    for start in [
        "nim 7 7 7 3",
        "nim 1 1 2 2 3 1",
        "subtract 12 13 take=1,3,4",
        "subtract 200 1 take=2,5-7",
        "kayles 12",
        "dawson 16",
        "octal 9 4 code=0.137",
        "octal 9 code=4.3",
        "grundy 13",
        "wythoff 30 24",
        "fibonacci 60",
        "staircase 2 1 3 2 1",
        "kayles 5 + nim 3",
        "wythoff 3 4 + count 9 blocked=2,5-7 + fibonacci 6",
        "staircase 1 3 + nim 5 + grundy 5",
        "subtract 14 9 if=(k < n and n % k == 0)",
        "grid 6 8 moves=king blocked=2:2,4:5",
        "grid 4 5 moves=knight,0:1 + subtract 7 if=(k <= n / 2)",
    ] {
        conforms(&mut solver, &position(start));
    }
}

#[test]
fn every_short_line_agrees_with_brute_force() {
    let mut solver = Solver::default();
    for (pattern, step) in (0..1 << 9).flat_map(|pattern| (1..=4).map(move |step| (pattern, step)))
    {
        let blocked = crate::i18n::join((1..=9).filter(|cell| pattern >> (cell - 1) & 1 == 1), ",");
        conforms(&mut solver, &position(&format!("count 9 step={step} blocked={blocked}")));
    }
}

#[test]
fn every_short_octal_code_agrees_with_brute_force() {
    let mut solver = Solver::default();
    for code in (1..64).flat_map(|digits| [0, 4].map(|whole| format!("{whole}.{digits:02o}"))) {
        conforms(&mut solver, &position(&format!("octal 7 code={code}")));
    }
}

/// The brute force trusts the list of moves, so that is checked against the rules themselves.
pub(super) fn lists_exactly_the_legal_moves(start: &Position) {
    for part in start.parts() {
        // The choices of a rule are numbered, and may outnumber its stones.
        let choices = if part.shape().rule().is_some() { part.total_moves() + 1 } else { 0 };
        let most = part.size().max(choices).max(4) as u64 + 1;
        let mut lengths = HashSet::<_>::from_iter(part.moves().map(|it| it.as_slice().len()));
        if lengths.is_empty() {
            lengths.extend(1..=MoveArgs::MAX_LEN);
        }
        let result = |typed| {
            let next = part.after(part.check_move(typed).ok()?);
            // A mirror image leaves the same heaps in another order.
            let Some(piles) = next.shape().piles().filter(|piles| piles.cut_anywhere) else {
                return Some(next);
            };
            let mut sizes = piles.sizes.to_vec();
            sizes.sort_unstable();
            next.with_sizes(sizes)
        };
        let all = lengths.into_iter().flat_map(|length| {
            (0..most.pow(length as u32)).map(move |n| {
                MoveArgs::new(&[n % most, n / most % most, n / most / most][..length])
            })
        });
        let listed: HashSet<_> = part.moves().map(|each| result(each).unwrap()).collect();
        assert_eq!(listed, all.filter_map(result).collect(), "{start}");
    }
}

fn small_deal(kind: PositionKind, seed: u64) -> Position {
    let level: Difficulty =
        if matches!(kind.name(), "count" | "wythoff" | "fibonacci") { 9 } else { 2 };
    random_position(kind, level, Ending::Normal, &mut seeded_rng(seed, 0))
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn random_deals_agree_with_brute_force(kind in 0..PositionKind::all().len(), seed: u64) {
        let start = small_deal(PositionKind::all()[kind], seed);
        lists_exactly_the_legal_moves(&start);
        conforms(&mut Solver::default(), &start);
    }
}

#[test]
fn moves_found_through_a_period_are_those_found_one_by_one() {
    let mut solver = Solver::default();
    for start in
        ["kayles 1001", "kayles 700 + nim 9", "dawson 900 333", "octal 801 code=4.3"].map(position)
    {
        let strategy = solver.solve(&start, &mut Budget::standard()).unwrap();
        let wins: Vec<_> =
            start.moves().filter(|&each| !strategy.is_won(&start.after(each))).collect();
        assert_eq!(strategy.wins(&start, usize::MAX).listed, wins, "{start}");
        assert_eq!(strategy.wins(&start, 3).count, wins.len() as u128, "{start}");
    }
}

#[test]
fn huge_positions_are_answered_exactly() {
    let mut solver = Solver::default();
    for start in [
        "nim 10^18 10^17 3",
        "nim 10^18 10^18 5 misere",
        "count 10^18 step=10^9 blocked=5,10^12-10^13",
        "count 10^18 step=7 misere",
        "subtract 10^18 7 take=1,3,4",
        "subtract 999999999999999998 take=2,5,7 misere",
        "kayles 10^18",
        "dawson 10^18 + nim 10^18 + staircase 4 10^17 + wythoff 9 4",
        "wythoff 10^18 10^18",
        "wythoff 10^18 10^17 misere",
        "fibonacci 10^18",
        "fibonacci 10^18 misere",
        "staircase 10^17 10^17 3",
        "staircase 10^17 10^17 misere",
        "nim 10^18 + nim 2000 misere",
        "subtract 10^18 10^17 3 take=1,3,4 misere",
        "subtract 10^18 10^9 take=5-10^8",
        "subtract 10^18 10^9 take=5-10^8 misere",
        "subtract 10^18 take=10^9-10^17 misere",
        "subtract 10^18 take=1-50 if=(prime(k)) + nim 99",
        "octal 10^18 10^17 2 code=0.33 misere",
        "kayles 10^18 25 9 misere",
        "kayles 10^18 + kayles 25 9 misere",
        "count 10^18 blocked=7,1000 + nim 3",
        "count 10^18 step=10^15 blocked=7,10^16-10^16,3e17-30001e13 + nim 12345",
        "count 10^18 step=10^9 blocked=999999999999999990 + nim 10 20 30 misere",
        "wythoff 100 160 + nim 3 + fibonacci 200 + grundy 12 misere",
        "grid 1000 1000 blocked=999:999,5:5 + nim 7",
        "grid 2 100000 moves=rook at=1:2 misere",
    ]
    .map(position)
    {
        let strategy = solver.solve(&start, &mut Budget::standard()).unwrap();
        let wins = strategy.wins(&start, 20);
        assert!(strategy.is_won(&start) && wins.count > 0, "{start}");
        for win in wins.listed {
            let next = start.play(win).unwrap();
            assert!(!strategy.is_won(&next), "{start}: {win}");
            for reply in sample_moves(&next, 10, &mut seeded_rng(1, 0)) {
                assert!(strategy.is_won(&next.play(reply).unwrap()), "{next}: {reply}");
            }
        }
    }
}
