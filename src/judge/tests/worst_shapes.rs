//! Tests inputs at the judge's limits and ten times beyond, with structures whose answers can be
//! calculated directly. Long outputs are compared with `assert!`, so that a failure does not print
//! megabytes.

use std::fmt::Write;
use std::iter::repeat_n;

use super::{answer, line, run};
use crate::judge::Detail::*;

const BILLION: u64 = 1_000_000_000;

/// Formats the numbers as a line. This is faster than `line` for millions of numbers.
fn numbers(all: impl IntoIterator<Item = u64>) -> String {
    let mut text = String::new();
    all.into_iter().for_each(|number| write!(text, "{number} ").unwrap());
    text.pop();
    text + "\n"
}

#[test]
fn a_long_path_needs_no_stack_and_counts_past_32_bits() {
    for size in [250_000, 2_500_000] {
        let edges = numbers((1..size).flat_map(|vertex| [vertex, vertex + 1]));
        // The whole path, and then the path cut in the middle.
        let half = size / 2;
        let (all, cut) = (numbers(1..=size), numbers((1..=size).rev().filter(|&v| v != half)));
        let input = format!("{size}\n{edges}2\n{size} {all}{} {cut}", size - 1);
        let pairs = |group: u64| group * (group - 1) / 2;
        let expected = line([pairs(size)]) + &line([pairs(half) + pairs(half - 1)]);
        assert_eq!(answer("tree-queries", &input), expected);
    }
}

#[test]
fn a_million_queries_on_the_centre_of_a_star_never_visit_its_edges() {
    let edges = numbers((2..=250_000).flat_map(|leaf| [leaf, 1]));
    let input = format!("250000\n{edges}1000000\n{}", "2 1 9\n".repeat(1_000_000));
    assert!(answer("tree-queries", &input) == "1\n".repeat(1_000_000));
}

#[test]
fn one_type_may_hold_half_the_restaurants_rounded_up() {
    // Types 2, 3, 4 and so on once each, and then the common type.
    let plan = |rare: u64, common: u64| {
        let types = (2..rare + 2).chain(repeat_n(1, common as usize));
        answer("meal-plan", &format!("{}\n{}", rare + common, numbers(types)))
    };
    for half in [150_000, 1_500_000] {
        let in_turn = (1..=half).flat_map(|index| [index, half + index]);
        assert!(plan(half, half) == numbers(in_turn));
    }
    let half = 149_999;
    let common_first = (1..=half).flat_map(|index| [half + index, index]).chain([2 * half + 1]);
    assert!(plan(half, half + 1) == numbers(common_first));
    assert_eq!(plan(half, half + 2), "-1\n");
}

#[test]
fn long_runs_of_one_type_are_passed_over_only_once() {
    let third = 100_000;
    let input = format!("300000\n{}", numbers((0..3 * third).map(|index| index / third + 1)));
    // Types 1 and 2 take turns until type 3 holds half of what is left.
    let early = (1..=third / 2).flat_map(|index| [index, third + index]);
    let rest = (third / 2 + 1..=third).chain(third + third / 2 + 1..=2 * third);
    let late = rest.zip(2 * third + 1..).flat_map(|(other, common)| [other, common]);
    assert!(answer("meal-plan", &input) == numbers(early.chain(late)));
}

#[test]
fn raising_everybody_a_billion_times_adds_a_billion() {
    for (all, rounds) in [(100_000, BILLION), (1_000_000, 10 * BILLION), (99, BILLION * BILLION)] {
        let levels = (1..=all).map(|index| index * (rounds / all));
        let input = format!("{all}\n{}{rounds} {all}", numbers(levels.clone().rev()));
        assert!(answer("level-up", &input) == numbers(levels.map(|level| level + rounds)));
    }
}

#[test]
fn equal_levels_share_the_points_evenly() {
    let (all, rounds, raised) = (100_000, BILLION - 1, 77_777);
    let input = format!("{all}\n{}{rounds} {raised}", numbers((0..all).map(|_| BILLION)));
    let (each, spare) = (rounds * raised / all, rounds * raised % all);
    let finals = (0..all).map(|index| BILLION + each + u64::from(index >= all - spare));
    assert!(answer("level-up", &input) == numbers(finals));
}

#[test]
fn the_games_take_ten_times_the_judges_sizes() {
    // With the odd numbers blocked, a step of 1,000 is equivalent to a step of 500 on a line half
    // as long.
    for (end, first_wins) in [(1_002_000, "0\n"), (1_002_002, "1\n")] {
        let input = format!("{end} 1000\n{}", numbers((1..end).step_by(2)));
        assert_eq!(answer("counting", &input), first_wins);
    }
    assert_eq!(answer("nim-moves", &format!("10001\n{}", "10000 ".repeat(10_001))), "10001\n");
}

#[test]
fn the_blocked_list_ends_at_a_million() {
    let input = format!("9 2\n{}", "1 ".repeat(1_000_000));
    assert_eq!(answer("counting", &input), "0\n");
    let message = run("counting", (input + "1").as_bytes(), AnswerOnly).unwrap_err();
    assert_eq!(message, "line 2: the list is past the limit of a million numbers");
}
