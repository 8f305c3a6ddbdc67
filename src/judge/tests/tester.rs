//! Tests the order of inputs, the verdicts and shrinking, with closures in place of programs.

use std::io;
use std::time::Duration;

use super::cases::assert_valid_input;
use super::{answer, line};
use crate::judge::limits::Usage;
use crate::judge::test_set::tests;
use crate::judge::verdict::Execution;
use crate::judge::{
    Limits, PROBLEMS, Stderr, Termination, TestResult, TestSummary, Tester, Verdict, problem_named,
};

fn ran(termination: Termination, output: impl Into<Vec<u8>>) -> Execution {
    Execution {
        termination,
        output: output.into(),
        stderr: Stderr::default(),
        usage: Usage::default(),
    }
}

fn limits() -> Limits {
    Limits::new(Duration::from_secs(60), Some(1000))
}

fn numbers(input: &str) -> Vec<u64> {
    input.split_whitespace().map(|word| word.parse().unwrap()).collect()
}

fn run_tests(
    problem: &str,
    seed: u64,
    mut program: impl FnMut(&str) -> io::Result<Execution>,
) -> io::Result<TestSummary> {
    let runner = &mut |input: &str, _: &Limits| {
        // The largest inputs are validated by a separate test.
        if input.len() < 10_000 {
            assert_valid_input(problem, input);
        }
        program(input)
    };
    let problem = problem_named(problem).unwrap();
    Tester { problem, seed, limits: limits(), runner, on_progress: &mut |_| {} }.run()
}

/// Tests a program that answers correctly unless `fault` returns a termination for the numbers of
/// the input, and returns the shrunk failure.
fn failure(problem: &str, seed: u64, fault: impl Fn(&[u64]) -> Option<Termination>) -> TestResult {
    let program = |input: &str| match fault(&numbers(input)) {
        Some(termination) => Ok(ran(termination, "")),
        None => Ok(ran(Termination::Status(0), answer(problem, input))),
    };
    run_tests(problem, seed, program).unwrap().failure.unwrap().1
}

const WRONG: Termination = Termination::Status(0);

#[test]
fn outputs_are_compared_by_token() {
    for (output, verdict) in [
        ("1 20\n", Verdict::Accepted),
        ("\r\n 1\t\r\n20 \x0b\x0c", Verdict::Accepted),
        ("120", Verdict::WrongAnswer),
        ("1 020", Verdict::WrongAnswer),
        ("1", Verdict::WrongAnswer),
        ("1 20 0", Verdict::WrongAnswer),
        ("1 20\0", Verdict::WrongAnswer),
        ("", Verdict::WrongAnswer),
    ] {
        assert_eq!(
            ran(Termination::Status(0), output).verdict("1 20\n", &limits()),
            verdict,
            "{output:?}"
        );
    }
    assert_eq!(ran(Termination::Status(1), "1").verdict("1", &limits()), Verdict::Crash);
    assert_eq!(ran(Termination::OutputLimit, "1").verdict("1", &limits()), Verdict::WrongAnswer);
}

#[test]
fn a_limit_that_was_passed_comes_before_whatever_the_program_did_next() {
    for termination in [Termination::Status(0), Termination::Signal(11)] {
        let verdict = |seconds, memory| {
            let usage = Usage { time: Duration::from_secs(seconds), memory };
            Execution { usage, ..ran(termination, "1") }.verdict("1", &limits())
        };
        assert_eq!(verdict(61, 1000), Verdict::TimeLimit);
        assert_eq!(verdict(60, 1001), Verdict::MemoryLimit);
        assert_eq!(verdict(60, 1000), verdict(0, 0));
    }
}

#[test]
fn lines_are_compared_by_their_number_of_tokens() {
    let has_the_lines = |output| ran(WRONG, output).has_the_lines_of("1 2\n3\n");
    assert!(["1 2\n3", " 1  2 \r\n3 \r\n\r\n"].into_iter().all(has_the_lines));
    assert!(!["1 2 3\n", "1\n2\n3\n", "\n1 2\n3\n", "1 2\n\n3\n"].into_iter().any(has_the_lines));
}

#[test]
fn the_samples_come_first_and_the_largest_last_and_a_seed_only_adds_small_inputs() {
    let cases = &problem_named("nim-moves").unwrap().cases;
    let inputs = |seed| Vec::from_iter(tests(cases, seed).map(|test| test.input));
    let (first, second) = (inputs(1), inputs(2));
    let (samples, rest) = first.split_at(cases.samples.len());
    let (short, largest) = rest.split_at(rest.len() - cases.largest_count);
    assert_eq!(samples, cases.samples);
    assert!(short.is_sorted_by_key(String::len));
    assert!(largest.iter().all(|input| input.starts_with("1000\n")) && second.ends_with(largest));
    assert!(first == inputs(1));
    let own = first.iter().filter(|input| !second.contains(input)).count();
    assert!((1..=56).contains(&own), "{own}");
}

#[test]
fn a_test_is_too_slow_only_if_it_is_so_twice() {
    for (slow_runs, verdict) in [(1, Verdict::Accepted), (2, Verdict::TimeLimit)] {
        let mut runs = 0;
        let summary = run_tests("nim-moves", 0, |input| {
            runs += 1;
            let is_slow = runs <= slow_runs;
            let termination =
                if is_slow { Termination::ClockLimit } else { Termination::Status(0) };
            Ok(ran(termination, answer("nim-moves", input)))
        });
        assert_eq!(summary.unwrap().verdict(), verdict);
    }
}

#[test]
fn a_program_that_always_fails_gets_the_least_input_at_once() {
    for problem in &PROBLEMS {
        let mut runs = 0;
        let summary = run_tests(problem.name, 0, |_| {
            runs += 1;
            Ok(ran(WRONG, ""))
        });
        assert_eq!(summary.unwrap().failure.unwrap().1.input, problem.cases.smallest);
        assert_eq!(runs, 2);
    }
}

/// A buggy `meal-plan` solution. It chooses greedily, but only checks whether the type that was
/// commonest at the start has to be served next.
fn plan_watching_one_type(types: &[u64]) -> String {
    let count = |food, left: &[usize]| left.iter().filter(|&&index| types[index] == food).count();
    let (mut left, mut order) = (Vec::from_iter(0..types.len()), Vec::<usize>::new());
    let watched = *types.iter().max_by_key(|&&food| count(food, &left)).unwrap();
    if count(watched, &left) > left.len().div_ceil(2) {
        return "-1".into();
    }
    while let Some(place) = left.iter().position(|&index| {
        if 2 * count(watched, &left) > left.len() {
            types[index] == watched
        } else {
            order.last().is_none_or(|&yesterday| types[yesterday] != types[index])
        }
    }) {
        order.push(left.remove(place));
    }
    line(order.iter().map(|index| index + 1))
}

#[test]
fn a_mistake_that_shows_on_a_small_input_comes_back_as_a_dozen_numbers_whatever_the_seed() {
    type Mistake = fn(&[u64]) -> String;
    let mistakes: [(&str, Mistake); 6] = [
        // Ignores that the last cell, n, may be blocked.
        ("counting", |all| {
            let free = all[2..].iter().filter(|&&cell| cell != all[0]);
            answer("counting", &line(all[..2].iter().chain(free)))
        }),
        // Never takes a step of more than 3.
        ("counting", |all| {
            answer("counting", &format!("{} {} {}", all[0], all[1].min(3), line(&all[2..])))
        }),
        // Counts the heaps that share any bit with the XOR.
        ("nim-moves", |all| {
            let sum = all[1..].iter().fold(0, |sum, heap| sum ^ heap);
            line([all[1..].iter().filter(|&heap| heap & sum != 0).count()])
        }),
        ("meal-plan", |all| plan_watching_one_type(&all[1..])),
        // Counts the edges inside a set, not its pairs.
        ("tree-queries", |all| {
            let (edges, mut sets) = (&all[1..2 * all[0] as usize - 1], &all[2 * all[0] as usize..]);
            line(std::iter::from_fn(|| {
                let size = *sets.split_off_first()?;
                let set = sets.split_off(..size as usize)?;
                Some(
                    edges.chunks(2).filter(|edge| edge.iter().all(|end| set.contains(end))).count(),
                )
            }))
        }),
        // Lets one level take all of a round's points.
        ("level-up", |all| {
            let [levels @ .., rounds, raised] = all else { unreachable!() };
            answer("level-up", &format!("{} {} 1", line(levels), rounds * raised))
        }),
    ];
    for (problem, mistake) in mistakes {
        for seed in 0..20 {
            let program = |input: &str| Ok(ran(Termination::Status(0), mistake(&numbers(input))));
            let (_, result) = run_tests(problem, seed, program).unwrap().failure.unwrap();
            assert!(numbers(&result.input).len() <= 12, "{problem}, {seed}: {}", result.input);
            assert_eq!(result.expected, answer(problem, &result.input));
            assert_ne!(numbers(&result.expected), numbers(&mistake(&numbers(&result.input))));
        }
    }
}

#[test]
fn what_only_the_largest_inputs_show_is_still_made_small() {
    let too_many_rounds =
        |all: &[u64]| (all[all.len() - 2] > 1 << 20).then_some(Termination::TimeLimit);
    assert_eq!(failure("level-up", 0, too_many_rounds).input, "1\n1\n2000000 1\n");
    let short_array = |all: &[u64]| (all[0] > 1500).then_some(Termination::Signal(11));
    for problem in ["counting", "tree-queries", "meal-plan", "level-up"] {
        let size = numbers(&failure(problem, 0, short_array).input)[0];
        assert!((1501..=2000).contains(&size), "{problem}: {size}");
    }
}

#[test]
fn shrinking_keeps_to_the_first_kind_of_failure() {
    let fault = |all: &[u64]| Some(if all[0] < 4 { Termination::Status(3) } else { WRONG });
    let result = failure("meal-plan", 0, fault);
    assert_eq!((result.verdict, &*result.input), (Verdict::WrongAnswer, "4\n1 1 1 1\n"));
}

#[test]
fn an_interruption_while_shrinking_ends_it() {
    let mut runs = 0;
    let summary = run_tests("meal-plan", 0, |input| {
        runs += 1;
        match runs {
            1 => Ok(ran(WRONG, "")),
            2 => Ok(ran(WRONG, answer("meal-plan", input))),
            _ => Err(io::ErrorKind::Interrupted.into()),
        }
    });
    assert_eq!((summary.err().unwrap().kind(), runs), (io::ErrorKind::Interrupted, 3));
}
