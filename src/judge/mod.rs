//! Five problems from the Baekjoon Online Judge, one per folder. Each has a solver, and generators
//! for the inputs that a student's program is tested on. All read their input with the same token
//! reader.

mod case;
mod chunks;
mod counting;
mod crash_code;
mod edges;
mod error;
mod level_up;
mod limits;
mod meal_plan;
mod nim_moves;
mod problem;
mod program;
mod report;
mod shrink;
mod statement;
mod stderr;
mod test_set;
mod tester;
#[cfg(test)]
mod tests;
mod tokens;
mod tree_queries;
mod verdict;

pub use crash_code::{STACK_OVERFLOW, crash_name};
pub use error::InputError;
pub use limits::{Limits, MEBIBYTE};
pub use problem::{Detail, Problem};
#[cfg(target_os = "linux")]
pub use program::serve_if_launcher;
pub use program::{Program, signal_name};
pub use report::paragraph;
pub use stderr::{Stderr, StderrLine};
pub use tester::{TestPhase, TestResult, TestSummary, Tester};
pub use verdict::{MAX_OUTPUT, Termination, Verdict};

pub static PROBLEMS: [Problem; 5] = [
    counting::PROBLEM,
    nim_moves::PROBLEM,
    tree_queries::PROBLEM,
    meal_plan::PROBLEM,
    level_up::PROBLEM,
];

/// The problem with this number or name, in any letter case.
pub fn problem_named(word: &str) -> Option<&'static Problem> {
    let word = crate::i18n::folded(word).trim().replace(['_', ' '], "-");
    PROBLEMS.iter().find(|problem| word == problem.name || word == problem.number.to_string())
}
