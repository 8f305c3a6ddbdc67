//! Tests that the judge's limits are enforced, and that generated inputs stay within them.

use std::collections::HashSet;

use super::{answer, line};
use crate::judge::{PROBLEMS, problem_named};
use crate::rules::seeded_rng;

fn check(problem: &str, input: &str) -> Result<(), String> {
    let checked = problem_named(problem).unwrap().check(&mut input.as_bytes());
    checked.map_err(|error| error.to_string())
}

fn rising(numbers: &[u64]) -> bool {
    numbers.is_sorted_by(|a, b| a < b)
}

/// Asserts that `input` has the line layout and limits of the problem statement. It reads a line at
/// a time as a Python program would, independently of `check`.
pub fn assert_valid_input(problem: &str, input: &str) {
    let numbers = |line: &str| line.split(' ').map(|word| word.parse().unwrap()).collect();
    let lines: Vec<Vec<u64>> = input.strip_suffix('\n').unwrap().split('\n').map(numbers).collect();
    assert!(lines.iter().flatten().all(|&number| number >= 1));
    let at_most = |numbers: &[u64], most| numbers.iter().all(|&number| number <= most);
    let is_list = |n: u64, list: &[u64], most| list.len() as u64 == n && at_most(list, most);
    let is_sound = match (problem, &Vec::from_iter(lines.iter().map(Vec::as_slice))[..]) {
        ("counting", &[&[n, k], blocked]) => {
            n <= 100_000 && k <= 100 && rising(blocked) && at_most(blocked, n)
        }
        ("nim-moves", &[&[n], heaps]) => n <= 1000 && is_list(n, heaps, 1000),
        ("meal-plan", &[&[n], types]) => (2..=300_000).contains(&n) && is_list(n, types, n),
        ("level-up", &[&[n], levels, &[m, k]]) => {
            n <= 100_000 && is_list(n, levels, 1_000_000_000) && m <= 1_000_000_000 && k <= n
        }
        ("tree-queries", &[&[n], ref rest @ ..]) => {
            let (edges, rest) = rest.split_at(n as usize - 1);
            let (queries, sets) = rest.split_first().unwrap();
            let is_set = |set: &&[u64]| {
                let distinct = HashSet::<&u64>::from_iter(&set[1..]).len() as u64;
                is_list(set[0], &set[1..], n) && distinct == set[0]
            };
            let everything = format!("{n} {} 1 {n} {}", line(edges.concat()), line(1..=n));
            n <= 250_000
                && edges.iter().all(|edge| is_list(2, edge, n))
                && answer(problem, &everything) == line([n * (n - 1) / 2])
                && is_list(1, queries, 100_000)
                && sets.len() as u64 == queries[0]
                && sets.iter().all(is_set)
                && sets.iter().map(|set| set[0]).sum::<u64>() <= 1_000_000
        }
        _ => false,
    };
    assert!(is_sound, "{problem}: {input:.200}");
}

#[test]
fn small_inputs_are_the_judges_own_and_follow_their_seed() {
    for problem in &PROBLEMS {
        let inputs = Vec::from_iter((0..300).map(|seed| problem.small_input(seed)));
        for input in &inputs {
            assert_valid_input(problem.name, input);
            assert_eq!(check(problem.name, input), Ok(()));
            assert!(input.len() < 200, "{input}");
        }
        assert_eq!(problem.small_input(7), inputs[7]);
        assert!(HashSet::<&String>::from_iter(&inputs).len() > 100, "{}", problem.name);
    }
}

#[test]
fn every_edge_case_is_the_judges_own() {
    for problem in &PROBLEMS {
        for input in (problem.cases.edges)(&mut seeded_rng(0, 0)) {
            assert_valid_input(problem.name, &input);
        }
    }
}

#[test]
fn every_largest_shape_is_the_judges_own_and_at_its_limit() {
    for (problem, size) in
        PROBLEMS.iter().zip(["100000 ", "1000\n", "250000\n", "300000\n", "100000\n"])
    {
        let mut answers = HashSet::new();
        for seed in 0..problem.cases.largest_count as u64 {
            let input = problem.largest_input(seed);
            assert!(input.starts_with(size), "{}", problem.name);
            assert_valid_input(problem.name, &input);
            answers.insert(answer(problem.name, &input));
        }
        // The answers must differ, or a program could pass by printing a constant for large inputs.
        assert!(answers.len() > 1, "{}", problem.name);
    }
}

#[test]
fn check_accepts_each_limit_and_names_what_is_past_it() {
    let path = (1..1000).map(|vertex| line([vertex, vertex + 1])).collect::<String>();
    let sets = format!("1000 {}", line(1..=1000)).repeat(1000);
    for (problem, within, past, cause) in [
        ("counting", "100000 1 5", "100001 1 5", "the last number n must be from 1 to 100000"),
        ("counting", "5 100 5", "5 101 5", "the longest step k must be from 1 to 100"),
        ("counting", "5 2 1", "5 2", "the input ends before a blocked number"),
        ("counting", "5 2 1 3", "5 2 3 1", "1 follows 3"),
        ("counting", "5 2 3 4", "5 2 3 3", "3 follows 3"),
        ("nim-moves", "2 1 1000", "2 1 1001", "heap 2 of 2 must be from 1 to 1000"),
        ("nim-moves", "1 1", "1 0", "heap 1 of 1 must be from 1 to 1000"),
        ("nim-moves", &"1000 ".repeat(1001), "1001", "N must be from 1 to 1000"),
        ("nim-moves", "1 1", "1 1 1", "too many numbers"),
        ("tree-queries", "1 1 1 1", "250001", "N must be from 1 to 250000"),
        ("tree-queries", "1 1 1 1", "1 0", "Q must be from 1 to 100000"),
        ("tree-queries", "1 1 1 1", "1 1 0", "the size K of query 1 must be from 1 to 1"),
        ("tree-queries", "3 1 2 2 3 1 1 1", "3 1 2 2 1 1 1 1", "closes a cycle"),
        ("tree-queries", "2 1 2 2 1 2 2 1 2", "2 1 2 1 2 2 2", "names vertex 2 twice"),
        (
            "tree-queries",
            &format!("1000 {path} 1000 {sets}"),
            &format!("1000 {path} 1001 {sets} 1 1"),
            "query 1001 brings the sum of all K to 1000001",
        ),
        ("meal-plan", "2 1 2", "1 1", "N must be from 2 to 300000"),
        ("meal-plan", "2 2 2", "2 2 3", "restaurant 2 of 2 must be from 1 to 2"),
        ("level-up", "1 1 1 1", "100001", "N must be from 1 to 100000"),
        ("level-up", "1 1000000000 1 1", "1 1000000001 1 1", "from 1 to 1000000000"),
        ("level-up", "1 1 1000000000 1", "1 1 0 1", "M must be from 1 to 1000000000"),
        ("level-up", "2 1 1 1 2", "2 1 1 1 3", "must be from 1 to 2"),
    ] {
        assert_eq!(check(problem, within), Ok(()), "{problem} {within:.50}");
        let message = check(problem, past).unwrap_err();
        assert!(message.contains(cause), "{problem} {past:.50}: {message}");
    }
}
