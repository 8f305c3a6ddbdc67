//! What is refused, and what the refusal says. These count steps, never seconds.

use crate::explain::Analysis;
use crate::i18n::join;
use crate::solver::Solver;
use crate::testing::position;
use crate::theory::{Budget, SolveError};
use crate::{Refusal, analyze};

fn refusal(solver: &mut Solver, start: &str, mut budget: Budget) -> Option<SolveError> {
    solver.solve(&position(start), &mut budget).err()
}

#[test]
fn lifting_the_budget_is_suggested_only_where_memory_would_last() {
    let says_no_limit = |start| {
        let refusal = refusal(&mut Solver::default(), start, Budget::brief()).expect(start);
        crate::explain::refusal_with_advice(&refusal, &position(start))
            .to_string()
            .contains("--no-limit")
    };
    for start in
        ["grundy 10^7", "octal 10^18 code=0.354", "dawson 90 misere", "wythoff 9000 9000 + nim 1"]
    {
        assert!(says_no_limit(start), "{start}");
    }
    for start in [
        "grundy 10^18",
        "subtract 10^18 take=1,10^17",
        "dawson 150 misere",
        "dawson 80 80 80 misere",
        "dawson 10^18 misere",
        "grundy 200 misere",
        "kayles 9 + nim 1000 2000 3000 misere",
        "kayles 9 + count 10^18 misere",
        "kayles 9 + subtract 10^18 take=1,2 misere",
        "wythoff 10^18 10^18 + nim 1",
        "fibonacci 10^18 + nim 1",
    ] {
        assert!(!says_no_limit(start), "{start}");
        let without_limit = refusal(&mut Solver::default(), start, Budget::unlimited());
        assert_eq!(without_limit, Some(SolveError::OverMemory), "{start}");
        assert_eq!(analyze(&position(start), 1).err(), Some(Refusal::OverBudget), "{start}");
    }
}

#[test]
fn long_work_can_be_cancelled() {
    let budget = Budget::unlimited().watched(|_| false);
    assert_eq!(
        refusal(&mut Solver::default(), "dawson 90 misere", budget),
        Some(SolveError::Cancelled)
    );
}

#[test]
fn what_was_asked_before_changes_no_answer() {
    let sizes: [(&str, &[u64]); 5] = [
        ("dawson # misere", &[30, 36, 40, 44, 48]),
        ("grundy #", &[9000, 20_000, 30_000, 45_000, 60_000]),
        ("fibonacci # + nim 1", &[1000, 1800, 2400]),
        ("subtract # if=(n % k == 0)", &[1000, 1900, 2600]),
        ("staircase # 3 3 3 misere", &[2, 6, 14, 200]),
    ];
    for (pattern, sizes) in sizes {
        let starts = Vec::from_iter(
            sizes.iter().map(|size| position(&pattern.replace('#', &size.to_string()))),
        );
        let ask = |solver: &mut Solver, index: usize| {
            let analysis = Analysis::new(&starts[index], 0, solver, &mut Budget::brief());
            analysis.map(|analysis| (analysis.outcome(), analysis.moves_left()))
        };
        let afresh =
            Vec::from_iter((0..starts.len()).map(|index| ask(&mut Solver::default(), index)));
        let is_in_full = |index: usize| {
            afresh[index]
                .clone()
                .is_ok_and(|(_, left)| left.is_some() || !pattern.contains("misere"))
        };
        assert!(is_in_full(0) && !is_in_full(starts.len() - 1), "{pattern}: {afresh:?}");
        let mut solver = Solver::default();
        for index in (0..starts.len()).chain((0..starts.len()).rev()) {
            assert_eq!(ask(&mut solver, index), afresh[index], "{}", starts[index]);
        }
    }
}

#[test]
fn past_a_period_no_number_of_heaps_is_refused() {
    let heaps = |count: u64, apart: u64| {
        let sizes = join((0..count).map(|index| 10u64.pow(18) - index * apart), " ");
        position(&format!("octal {sizes} 1 code=0.16"))
    };
    let mut solver = Solver::default();
    let mut ask = |start| Analysis::new(&start, 3, &mut solver, &mut Budget::standard()).unwrap();
    let (pair, many) = (ask(heaps(2, 0)), ask(heaps(1200, 0)));
    // Equal heaps have equal moves, and the heap of 1 has one.
    assert_eq!(
        many.winning_move_count().unwrap() - 1,
        (pair.winning_move_count().unwrap() - 1) * 600
    );
    let too_many_to_count = ask(heaps(50_000, 7));
    assert_eq!(
        (too_many_to_count.winning_moves().len(), too_many_to_count.winning_move_count()),
        (3, None)
    );
}

#[test]
fn the_budget_counts_a_table_for_each_part_that_differs() {
    let solve = |code: fn(u32) -> u32| {
        let parts = (1..=2000).map(|part| format!("octal 3 code=0.{:o}7", code(part)));
        let sum = position(&join(parts, "+"));
        Solver::default().solve(&sum, &mut Budget::brief()).err()
    };
    assert_eq!((solve(|_| 1), solve(|part| part)), (None, Some(SolveError::OverBudget)));
}
