//! Chomp, against brute force and against what is known about it.

use super::brute_force::BruteForce;
use super::conformance::{conforms, lists_exactly_the_legal_moves};
use crate::i18n::join;
use crate::play::random_position;
use crate::position::PositionKind;
use crate::rules::{Ending, seeded_rng};
use crate::solver::Solver;
use crate::testing::{assert_unreadable, position, solved};
use crate::theory::{Budget, Solvable, SolveError};

fn winning_bites(bar: &str) -> String {
    let (start, strategy) = solved(&format!("chomp {bar}"));
    join(strategy.wins(&start, usize::MAX).listed, ", ")
}

#[test]
fn alone_and_in_sums_it_agrees_with_brute_force() {
    let mut solver = Solver::default();
    for start in
        ["chomp 4x7", "chomp 6 4 4 1 0", "chomp 3 3 2 + nim 3", "chomp 2x3 + chomp 3x2 + kayles 3"]
    {
        lists_exactly_the_legal_moves(&position(start));
        conforms(&mut solver, &position(start));
    }
}

#[test]
fn the_winning_bites_are_the_known_ones() {
    assert_eq!(winning_bites("4x7"), "3 4");
    // A square is won by leaving two equal arms, and two rows by making the second one shorter.
    assert_eq!(winning_bites("6x6"), "2 2");
    assert_eq!(winning_bites("2x60"), "2 60");
    // This is the smallest rectangle with two winning bites.
    assert_eq!(winning_bites("8x10"), "4 9, 5 6");
}

#[test]
#[ignore = "slow"]
fn ten_by_twelve_is_within_the_budget_either_way_round() {
    assert_eq!([winning_bites("10x12"), winning_bites("12x10")], ["2 5", "5 2"]);
}

#[test]
fn it_counts_exactly_the_positions_that_can_follow() {
    for bar in ["1", "3x4", "5 3 3 1 0"] {
        let (start, mut reference) = (position(&format!("chomp {bar}")), BruteForce::default());
        reference.truth(&start);
        assert_eq!(start.part(0).min_positions(), reference.0.len() as f64, "{bar}");
    }
}

#[test]
fn a_bar_that_is_too_large_is_refused_before_any_work() {
    for bar in
        ["11x12", "11x12 misere", "100x100", "2x2000", "12x12 + nim 1", "10x12 + nim 1 misere"]
    {
        let mut budget = Budget::standard().if_quick();
        let refusal =
            Solver::default().solve(&position(&format!("chomp {bar}")), &mut budget).err();
        assert!(refusal.as_ref().is_some_and(SolveError::is_a_limit), "{bar}: {refusal:?}");
    }
    assert_unreadable("chomp 1000x1000", "chomp is limited to 10000 squares");
    assert_unreadable("chomp 1e18", "chomp is limited to 10000 squares");
    assert_unreadable("chomp 1e18x1e18", "a million");
}

#[test]
fn a_bar_is_read_as_people_type_it() {
    for typed in ["2x3", "2X3", "2×3", "2*3", "2 x 3", "2x 3", "2 x3", "２ｘ３", "3 3", "[3, 3]"]
    {
        assert_eq!(position(&format!("Chomp {typed}")).to_string(), "chomp 3 3", "{typed}");
    }
    for (typed, cause) in [
        ("chomp", "as in chomp 4x7"),
        ("chomp 3 5", "row 2 is longer than the row above it"),
        ("chomp 0", "its poisoned square"),
        ("chomp 4x", "\"4x\" is not a rectangle"),
        ("chomp 0x3", "\"0x3\" is not a rectangle"),
        ("chomp 2x3x4", "is not a rectangle"),
        ("nim 2x3", "\"2x3\""),
    ] {
        assert_unreadable(typed, cause);
    }
}

#[test]
fn a_bite_takes_all_below_and_to_the_right_and_never_the_poison() {
    let start = position("chomp 5 5 3");
    assert_eq!(start.after(start.read_move("2 3").unwrap()).to_string(), "chomp 5 2 2");
    for (typed, cause) in [
        ("1 1", "is poisoned"),
        ("3 4", "no square at row 3, column 4"),
        ("0 2", "no square at row 0"),
        ("2", "ROW COLUMN"),
    ] {
        let error = start.read_move(typed).unwrap_err().to_string();
        assert!(error.contains(cause), "{typed}: {error}");
    }
    assert!(position("chomp 1 0").is_over());
}

#[test]
fn random_sums_leave_it_out() {
    for seed in 0..200 {
        let sum = random_position(PositionKind::Sum, 9, Ending::Normal, &mut seeded_rng(seed, 0));
        assert!(!sum.to_string().contains("chomp"), "{sum}");
    }
}
