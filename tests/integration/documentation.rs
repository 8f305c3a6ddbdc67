//! Runs the examples in the README and the manual. In a `console` block, each `$` line is a command
//! and the lines after it are its output, where `...` stands for any lines.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

fn fits(expected: &[&str], actual: &[&str]) -> bool {
    match expected {
        [] => actual.is_empty(),
        ["...", rest @ ..] => (0..=actual.len()).any(|skipped| fits(rest, &actual[skipped..])),
        [line, rest @ ..] => actual.first() == Some(line) && fits(rest, &actual[1..]),
    }
}

/// Gives how many examples the page has. They share a folder, so one can build on another.
fn check(page: &Path) -> usize {
    let (text, folder) = (fs::read_to_string(page).unwrap(), tempfile::tempdir().unwrap());
    let binaries = Path::new(env!("CARGO_BIN_EXE_nimsum")).parent().unwrap();
    let path = format!("{}:{}", binaries.display(), std::env::var("PATH").unwrap());
    let blocks = text.split("```console").skip(1).filter_map(|block| block.split("```").next());
    let examples: Vec<_> = blocks.flat_map(|block| block.split("\n$ ").skip(1)).collect();
    for example in &examples {
        let lines: Vec<_> = example.trim_end().lines().collect();
        let mut shell = Command::new("sh");
        shell.args(["-c", &format!("exec 2>&1; {}", lines[0])]).stdin(Stdio::null());
        let output = shell
            .current_dir(&folder)
            .env("PATH", &path)
            .env("LC_ALL", "C.UTF-8")
            .env_remove("LANGUAGE")
            .env("NIMSUM_HOME", folder.path())
            .output();
        let actual = String::from_utf8(output.unwrap().stdout).unwrap();
        assert!(
            fits(&lines[1..], &Vec::from_iter(actual.trim_end().lines())),
            "{}: {}\n{actual}",
            page.display(),
            lines[0]
        );
    }
    examples.len()
}

#[test]
fn the_documented_commands_print_what_is_documented() {
    let pages = fs::read_dir("docs").unwrap().map(|entry| entry.unwrap().path());
    let pages =
        pages.filter(|page| page.is_file()).chain(["README.md", "README.ko.md"].map(PathBuf::from));
    assert!(pages.map(|page| check(&page)).sum::<usize>() > 15);
}
