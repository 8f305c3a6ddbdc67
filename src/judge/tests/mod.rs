//! Tests each problem from input text to output text, as the judge would.

mod brute_force;
mod cases;
mod input;
#[cfg(unix)]
mod mutants;
#[cfg(unix)]
#[path = "../../../tests/integration/support/programs.rs"]
mod programs;
mod tester;
mod worst_shapes;

use super::{Detail, problem_named};
use crate::judge::Detail::*;
use crate::testing::position;

fn run(problem: &str, mut input: &[u8], detail: Detail) -> Result<String, String> {
    let problem = problem_named(problem).unwrap();
    problem.answer(&mut input, detail).map_err(|error| error.to_string())
}

fn answer(problem: &str, input: &str) -> String {
    run(problem, input.as_bytes(), AnswerOnly).unwrap()
}

fn explanation(problem: &str, input: &str) -> String {
    run(problem, input.as_bytes(), WithSteps).unwrap()
}

/// The numbers as a line of input or output.
fn line(numbers: impl IntoIterator<Item = impl std::fmt::Display>) -> String {
    crate::i18n::join(numbers, " ") + "\n"
}

#[test]
fn a_game_is_read_as_its_position() {
    let read = |problem, input: &str| {
        let game = problem_named(problem).unwrap().game.as_ref().unwrap();
        game.position(&mut input.as_bytes()).map_err(|error| error.to_string())
    };
    let blocked = position("count 12 step=3 blocked=2,4,5,8,11,12");
    assert_eq!(read("counting", "12 3\n12 2 4 5 5 8 11"), Ok(blocked));
    assert_eq!(read("nim-moves", "3\n11 15 8"), Ok(position("nim 11 15 8")));
    assert!(read("nim-moves", "2\n11 15 8").unwrap_err().contains("too many numbers"));
}

#[test]
fn the_steps_cover_the_odd_cases() {
    for (problem, input, step) in [
        ("counting", "9 2 4 5", "The winner lands on 3.\n"),
        ("counting", "3 1 1", "0  losing: no move\n\nCell 0 is losing"),
        ("nim-moves", "2 0 0", "0 winning moves"),
        ("nim-moves", "3 3 4 5", "2  4     100        6  none\n"),
        ("tree-queries", "3 1 2 2 3 1 2 3 1", "1      0  {1} 0 + {3} 0\n"),
        ("meal-plan", "4 2 1 2 2", "Type 2 is served by 3 of the 4 restaurants"),
        ("level-up", "2 1 9 3 2", "everybody is then at their cap"),
        ("level-up", "3 1 2 9 3 1", "9   12      9  above the water\n"),
    ] {
        let text = explanation(problem, input);
        assert!(text.contains(step), "{problem} {input}:\n{text}");
    }
}

#[test]
fn a_large_input_is_explained_without_steps_and_says_so() {
    let star: String = (2..=51).map(|vertex| line([1, vertex])).collect();
    let many = format!("51\n{}", line(1..=51));
    for (problem, input, notice) in [
        ("counting", "51 3".into(), "up to 50 cells, and this input has 51."),
        ("nim-moves", many.clone(), "up to 50 heaps, and this input has 51."),
        (
            "tree-queries",
            format!("51\n{star}1\n2 1 51"),
            "up to 50 vertices, and this input has 51.",
        ),
        ("tree-queries", format!("1\n51\n{}", "1 1\n".repeat(51)), "first 50 of the 51 queries."),
        ("meal-plan", many.clone(), "up to 50 restaurants, and this input has 51."),
        ("level-up", format!("{many}7 3"), "up to 50 levels, and this input has 51."),
    ] {
        let text = explanation(problem, &input);
        assert!(text.replace('\n', " ").contains(notice), "{text}");
        assert!(text.ends_with(&format!("Answer:\n{}", answer(problem, &input))), "{text}");
    }
}
