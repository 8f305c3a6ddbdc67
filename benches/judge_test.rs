//! Measures the overhead of `nimsum judge --test` on a correct C program. Needs `cc` and `sh`.

#[path = "../tests/integration/support/programs.rs"]
mod programs;
mod support;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use support::{NIMSUM, command, cost, report};

const ROUNDS: usize = 5;

fn test(problem: &str) -> Command {
    command(NIMSUM, &["judge", problem, "--test", "--seed", "1", "--time-limit", "60", "--"])
}

/// Collects the inputs that `--test` generates, by testing the program through a script that copies
/// each one into `folder`.
fn inputs(problem: &str, program: &Path, folder: &Path) -> Vec<PathBuf> {
    let script = r#"tee "$(mktemp "$1/XXXXXX")" | "$0""#;
    cost(test(problem).args(["sh", "-c", script]).args([program, folder]), None, 0);
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect()
}

fn main() {
    for problem in ["counting", "nim-moves", "tree-queries", "meal-plan", "level-up"] {
        let (program, folder) = (programs::right(problem), tempfile::tempdir().unwrap());
        let inputs = inputs(problem, &program, folder.path());
        let (mut tested, mut alone) = (f64::MAX, f64::MAX);
        for _ in 0..ROUNDS {
            tested = tested.min(cost(test(problem).arg(&program), None, 0).seconds);
            let run = |input: &PathBuf| cost(&mut Command::new(&program), Some(input), 0).seconds;
            alone = alone.min(inputs.iter().map(run).sum());
        }
        println!("{problem}, {} tests: {tested:.2} s, and {alone:.2} s alone", inputs.len());
        report(
            "  time over twice the program's own plus a second",
            tested / (2.0 * alone + 1.0),
            1.0,
        );
    }
}
