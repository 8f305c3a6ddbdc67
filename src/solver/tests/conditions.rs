//! Subtraction games with a condition on the take.

use super::conformance::{conforms, lists_exactly_the_legal_moves};
use crate::rules::Ending;
use crate::solver::Solver;
use crate::testing::{assert_unreadable, position, solved};
use crate::theory::{Budget, Solvable};

#[test]
fn conditions_agree_with_brute_force() {
    let mut solver = Solver::default();
    for options in [
        "if=(k <= n / 2)",
        "if=(k < n and n % k == 0)",
        "if=(gcd(n, k) == 1)",
        "if=(gcd(n, k) > 1)",
        "if=(square(k))",
        "if=(fibonacci(k) and k > 1)",
        "if=(prime(n - k))",
        "if=(k == n % 5 + 1 or k == 2)",
        "if=(k > n)",
        "if=(n / (k - 2) > 3)",
        "take=2-9 if=(prime(k))",
        "take=4,6 if=(prime(k))",
        "take=1-3,7 if=((n + k) % 3 != 0)",
    ] {
        lists_exactly_the_legal_moves(&position(&format!("subtract 12 7 {options}")));
        for heaps in ["60", "13 9", "7 6 5"] {
            conforms(&mut solver, &position(&format!("subtract {heaps} {options}")));
        }
        conforms(&mut solver, &position(&format!("subtract 12 {options} + nim 3")));
    }
}

#[test]
fn large_heaps_agree_with_what_is_known_of_them() {
    // Up to half loses at one less than a power of 2, and a proper divisor at the odd heaps.
    let rules = [
        ("2000 if=(k <= n / 2)", (|heap| (heap + 1).is_power_of_two()) as fn(u64) -> bool),
        ("2000 if=(k < n and n % k == 0)", |heap| heap % 2 == 1),
        ("1e6 if=(power(k, 2))", |heap| heap % 3 == 0),
    ];
    for (game, is_lost) in rules {
        let (start, strategy) = solved(&format!("subtract {game}"));
        let largest = start.size() as u64;
        for heap in (1..=largest).rev().take(2000) {
            let here = position(&format!("subtract {heap} {}", game.split_once(' ').unwrap().1));
            assert_eq!(strategy.is_won(&here), !is_lost(heap), "{here}");
        }
    }
}

#[test]
#[ignore = "slow"]
fn the_promised_heaps_are_within_the_budget() {
    let with_n = ["k <= n / 2", "k < n and n % k == 0", "k < n and gcd(n, k) == 1", "prime(n - k)"];
    let without = ["square(k)", "power(k, 2)", "fibonacci(k)"];
    let games = with_n.map(|it| (10_000, it)).into_iter().chain(without.map(|it| (1_000_000, it)));
    for ((heap, condition), ending) in games.flat_map(|game| [(game, ""), (game, "misere")]) {
        let start = position(&format!("subtract {heap} if=({condition}) {ending}"));
        assert!(Solver::default().solve(&start, &mut Budget::standard()).is_ok(), "{start}");
    }
}

#[test]
fn a_period_is_claimed_only_for_a_finite_list_without_n() {
    let period = |options| {
        let spec = position(&format!("subtract 1 {options}")).part(0).table_spec();
        let table = spec.table(Ending::Normal, 500, &mut Budget::standard()).unwrap();
        table.period().map(|period| period.length)
    };
    assert_eq!(period("take=1-9 if=(k < 4)"), Some(4));
    for options in ["if=(k < 4 or k == 1000)", "take=1-3 if=(n != 1000)", "if=(power(k, 2))"] {
        assert_eq!(period(options), None, "{options}");
    }
}

#[test]
fn an_overflow_is_an_error_that_names_n_and_k() {
    for start in
        ["subtract 99 if=(prime(2^k + n))", "subtract 99 9 if=(prime(2^k + n)) + kayles 9 misere"]
    {
        let refusal =
            Solver::default().solve(&position(start), &mut Budget::standard()).err().unwrap();
        assert!(refusal.cause().to_string().contains("n = 63, k = 63"), "{start}");
    }
    let start = position("subtract 99 if=(prime(2^k + n))");
    assert!(
        start.play("1 70".parse().unwrap()).unwrap_err().to_string().contains("n = 99, k = 70")
    );
}

#[test]
fn an_overflow_that_leaves_the_result_certain_is_no_error() {
    for size in [62, 63, 64, 100, 130, 300] {
        let values = ["2^k <= n", "k < 63 and 2^k <= n"].map(|condition| {
            let (start, strategy) = solved(&format!("subtract {size} if=({condition})"));
            (start.total_moves(), strategy.nim_sum(&start))
        });
        assert_eq!(values[0], values[1]);
    }
}

#[test]
fn a_condition_stands_among_the_other_words() {
    for (typed, read) in [
        ("SUBTRACT if = ( K+1<N ) 3, 4 + nim 1", "subtract 3 4 if=(k + 1 < n) + nim 1"),
        (
            "subtract 9 if=\"(k%2==1)\" take=1-5 misere",
            "subtract 9 take=1-5 if=(k % 2 == 1) misere",
        ),
    ] {
        assert_eq!(position(typed).to_string(), read);
    }
    for (typed, cause) in [
        ("subtract 9 if=k<3", "in brackets"),
        ("subtract 9 if=(k < (3)", "lacks a closing bracket"),
        ("subtract 9 if=(k < 3)4", "is stuck"),
        ("subtract 1e8 if=(k < 3)", "limit of 10^7"),
        ("nim 9 if=(k < 3)", "does not belong in nim"),
    ] {
        assert_unreadable(typed, cause);
    }
}
