//! `nimsum judge`, as a student runs it.

use std::io::Write;
use std::process::{Command, Stdio};

use crate::support::{NIMSUM, Ran, run};

const TREE: &str = "7\n1 2\n1 3\n1 5\n2 7\n4 6\n4 7\n6\n1 1\n2 1 2\n4 1 2 3 4\n5 1 2 4 6 7\n\
                    6 1 2 3 4 5 6\n7 1 2 3 4 5 6 7\n";

/// A problem's number and name, an input and its output.
const SAMPLES: [(&str, &str, &str, &str); 10] = [
    ("25419", "counting", "12 3\n2 4 5 8 11 12\n", "1\n"),
    ("25419", "counting", "10 3\n1 2 4 5 7 9\n", "0\n"),
    ("25419", "counting", "10 3\n2 4 5 7 9\n", "1\n"),
    ("25419", "counting", "3 1\n2\n", "1\n"),
    ("16895", "nim-moves", "1\n2\n", "1\n"),
    ("16895", "nim-moves", "3\n11 15 8\n", "3\n"),
    ("25402", "tree-queries", TREE, "0\n1\n3\n10\n7\n21\n"),
    ("25406", "meal-plan", "9\n1 1 1 2 2 3 3 4 3\n", "1 4 2 5 6 3 7 8 9\n"),
    ("25406", "meal-plan", "3\n1 1 1\n", "-1\n"),
    ("25405", "level-up", "5\n5 1 7 5 4\n4 3\n", "5 7 7 7 8\n"),
];

fn output(ran: Ran) -> String {
    assert_eq!((ran.status, ran.err.as_str()), (0, ""));
    ran.out
}

fn assert_refused(ran: Ran, cause: &str) {
    assert_eq!((ran.status, ran.out.as_str()), (2, ""), "{}", ran.err);
    assert!(ran.err.contains(cause), "{}", ran.err);
}

/// Runs `nimsum judge PROBLEM FILE OPTIONS` on a file named input.txt.
fn run_on_file(problem: &str, content: impl AsRef<[u8]>, options: &[&str]) -> Ran {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("input.txt");
    std::fs::write(&file, content).unwrap();
    run(&[&["judge", problem, file.to_str().unwrap()], options].concat(), "")
}

#[test]
fn the_samples_are_answered_by_number_and_by_name() {
    for (number, name, input, expected) in SAMPLES {
        assert_eq!(output(run(&["judge", number], input)), expected);
        assert_eq!(output(run(&["judge", &name.to_uppercase(), "-"], input)), expected);
        let explained = output(run(&["judge", name, "--explain"], input));
        assert!(explained.ends_with(&format!("\n\nAnswer:\n{expected}")), "{explained}");
    }
}

#[test]
fn the_samples_read_the_same_as_windows_and_editors_save_them() {
    for (_, name, input, expected) in SAMPLES {
        let windows = input.replace('\n', "\r\n");
        let utf16 = |mark: &str, unit: fn(u16) -> [u8; 2]| -> Vec<u8> {
            format!("{mark}{windows}").encode_utf16().flat_map(unit).collect()
        };
        for saved in [
            format!("\u{feff}{windows}").into_bytes(),
            format!("{windows}\x1a").into_bytes(),
            input.replace('\n', "\r").into_bytes(),
            input.trim_end().replace(' ', "\u{a0}").into_bytes(),
            format!("\n {}", input.replace(' ', " \t").replace('\n', " \n\n")).into_bytes(),
            utf16("\u{feff}", u16::to_le_bytes),
            utf16("\u{feff}", u16::to_be_bytes),
            utf16("", u16::to_le_bytes),
        ] {
            assert_eq!(output(run_on_file(name, &saved, &[])), expected, "{saved:?}");
            assert_eq!(run_on_file(name, &saved, &["--check"]).status, 0, "{saved:?}");
        }
    }
}

#[test]
fn without_a_problem_all_five_are_listed() {
    let listing = output(run(&["judge"], ""));
    assert_eq!(listing.lines().count(), 5);
    for (number, name, ..) in SAMPLES {
        assert!(listing.contains(&format!("{number}  {name} ")), "{listing}");
    }
    assert!(listing.lines().all(|line| line.len() < 80), "{listing}");
}

#[test]
fn a_statement_has_a_sample_and_nothing_of_the_method() {
    for (number, name, ..) in SAMPLES {
        let statement = output(run(&["judge", number, "--statement"], ""));
        let section = |heading: &str| {
            let section = statement.split("\n\n").find_map(|section| section.strip_prefix(heading));
            section.unwrap().replace("\n  ", "\n").trim_start().to_owned() + "\n"
        };
        assert!(
            statement.starts_with(&format!("{number} {name}\n"))
                && section("Limits").contains("<=")
        );
        assert_eq!(
            output(run(&["judge", name], section("Sample input"))),
            section("Sample output")
        );
        assert!(
            !["XOR", "losing", "parent", "half", "water"]
                .iter()
                .any(|word| statement.contains(word))
        );
    }
}

#[test]
fn an_unknown_problem_is_quoted_beside_the_known_ones() {
    assert_refused(run(&["judge", "1000"], ""), "\"1000\" is not a problem: expected counting");
}

#[test]
fn a_late_mistake_leaves_no_part_of_an_answer() {
    for options in [&[][..], &["--explain"]] {
        let ran = run_on_file("tree-queries", format!("{TREE}8\n"), options);
        assert_refused(ran, "input.txt: line 15: too many numbers");
    }
}

#[test]
fn a_file_that_cannot_be_read_is_named() {
    let folder = tempfile::tempdir().unwrap();
    for path in [folder.path(), &folder.path().join("missing.txt")] {
        let path = path.to_str().unwrap();
        assert_refused(run(&["judge", "counting", path], ""), &format!("cannot read {path}: "));
    }
}

#[test]
fn play_needs_a_game_in_a_sound_file() {
    assert_refused(run(&["judge", "--play"], ""), "<PROBLEM>");
    assert_refused(run(&["judge", "counting", "--play"], "3 1"), "--play needs a FILE");
    assert_refused(run(&["judge", "counting", "-", "--play"], "3 1"), "--play needs a FILE");
    assert_refused(run_on_file("meal-plan", "1 1", &["--play"]), "meal-plan is not a game");
    assert_refused(run_on_file("nim-moves", "2\n1 x", &["--play"]), "input.txt: line 2: \"x\"");
    assert_refused(run_on_file("nim-moves", "1 1", &["--play", "--explain"]), "--explain");
}

#[test]
fn two_dashes_still_end_the_flags_before_a_problem_or_a_file() {
    assert_eq!(output(run(&["judge", "--", "nim-moves"], "1 2")), "1\n");
    assert!(output(run(&["judge", "--explain", "--", "16895", "-"], "1 2")).contains("XOR"));
    assert_refused(run(&["judge", "16895", "--", "-x"], ""), "cannot read -x");
}

#[test]
fn a_generated_input_follows_its_seed_and_passes_the_check() {
    for size in ["small", "max"] {
        let input = |seed| output(run(&["judge", "16895", "--generate", size, "--seed", seed], ""));
        assert!(input("3") == input("3") && input("3") != input("6"));
        assert!(output(run(&["judge", "16895", "--check"], input("3"))).contains("within"));
    }
}

#[test]
fn check_refuses_what_only_nimsum_would_take() {
    assert_eq!(output(run_on_file("nim-moves", "1\n1001", &[])), "1\n");
    let ran = run_on_file("nim-moves", "1\n1001", &["--check"]);
    assert_refused(ran, "input.txt: line 2: \"1001\" is out of range");
}

#[test]
fn flags_that_do_not_go_together_are_refused() {
    for (args, cause) in [
        (&["--test", "--", "./a.out"][..], "name a <PROBLEM> first"),
        (&["25419", "in.txt", "--test", "--", "./a.out"], "takes no FILE"),
        (&["25419", "--", "python3", "main.py"], "needs --test"),
        (&["25419", "in.txt", "--generate", "max"], "\"in.txt\" was not expected"),
        (&["25419", "--generate", "huge"], "small, max"),
        (&["25419", "--check", "--explain"], "--explain"),
        (&["25419", "--json"], "--test"),
        (&["25419", "--memory-limit", "64"], "--test"),
        (&["25419", "--test", "--memory-limit", "0", "--", "true"], "whole MiB from 1"),
        (&["25419", "--test", "--memory-limit", "1.5GB", "--", "true"], "whole MiB from 1"),
        (&["--statement"], "name a <PROBLEM> first"),
        (&["25419", "in.txt", "--statement"], "\"in.txt\" was not expected"),
        (&["25419", "--check", "--json"], "--json"),
        (&["25419", "--check", "--time-limit", "1"], "--time-limit"),
        (&["25419", "--check", "--seed", "1"], "--seed"),
    ] {
        assert_refused(run(&[&["judge"], args].concat(), ""), cause);
    }
    for seconds in ["0", "-1", "nan", "inf", "1e30", "two", ""] {
        let ran = run(&["judge", "25419", "--test", "--time-limit", seconds, "--", "true"], "");
        assert_refused(ran, "seconds from 0.001 to 3600");
    }
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let mut command = Command::new(NIMSUM);
    command.args(["judge", "level-up"]).stdin(Stdio::piped());
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    drop(child.stdout.take());
    child.stdin.take().unwrap().write_all(b"1 1 1 1").unwrap();
    let ended = child.wait_with_output().unwrap();
    assert_eq!((ended.status.code(), ended.stderr), (Some(0), Vec::new()));
}
