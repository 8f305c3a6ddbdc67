//! `nimsum judge --test` on a real program, on every system.

use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use serde_json::{Value, json};

use crate::support::NIMSUM;
use crate::support::judging::{AMPLE, Folder, eventually, numbers};

/// The path of `tests/programs/student.rs`, which Cargo builds as an example.
fn student() -> String {
    let path = Path::new(NIMSUM).with_file_name("examples").join(format!("student{EXE_SUFFIX}"));
    assert!(path.is_file(), "run all of `cargo test`, or `cargo build --examples` first");
    path.to_str().unwrap().into()
}

fn page(flag: &str, behaviour: &[&str]) -> String {
    Folder::new().test("16895", &[flag], &[&[&*student()], behaviour].concat()).out
}

fn result(flag: &str, behaviour: &[&str]) -> Value {
    Folder::new().json("16895", flag, &[&[&*student()], behaviour].concat())
}

#[test]
fn a_right_program_is_accepted() {
    let result = result(AMPLE, &[]);
    assert_eq!((&result["verdict"], &result["input"]), (&json!("accepted"), &Value::Null));
    assert!(result["tests"].as_u64().unwrap() > 200 && result["wrong_lines"].is_null());
}

#[test]
fn right_numbers_on_the_wrong_lines_pass_with_a_warning() {
    let page = page(AMPLE, &["blank-line"]);
    assert!(page.starts_with("Accepted") && page.contains("Warning: on test 1 the"), "{page}");
}

#[test]
fn a_narrow_type_comes_back_as_one_heap() {
    let result = result(AMPLE, &["nine-bits"]);
    assert_eq!(
        (&result["verdict"], numbers(&result["input"])),
        (&json!("wrong-answer"), vec![1, 512])
    );
}

#[test]
fn a_crash_shows_its_status_and_both_ends_of_its_messages() {
    let page = page(AMPLE, &["exit", "3"]);
    for words in
        ["status 3", "messages:\n  1\n  2\n", "[99980 lines left out]", "  99999\n  100000\n"]
    {
        assert!(page.contains(words), "{page}");
    }
    let result = result(AMPLE, &["exit", "3"]);
    assert_eq!((&result["verdict"], &result["status"]), (&json!("crash"), &json!(3)));
}

#[cfg(windows)]
#[test]
fn a_crash_code_is_named() {
    for (code, words) in
        [(0xC000_0005_u32, "0xC0000005, STATUS_ACCESS_VIOLATION"), (0xC000_00FD, "--stack")]
    {
        let page = page(AMPLE, &["exit", &(code as i32).to_string()]);
        assert!(page.contains(words), "{page}");
    }
}

/// Skip this one under Wine, which reports no processor time for a job.
#[test]
fn computing_counts_towards_the_time_limit() {
    let spinning = result("--time-limit=0.05", &["spin"]);
    assert!(spinning["verdict"] == "time-limit" && spinning["slowest"].as_f64().unwrap() > 0.05);
}

#[test]
fn sleeping_does_not_count_towards_the_time_limit() {
    assert_eq!(result("--time-limit=0.3", &["sleep"])["verdict"], "wrong-answer");
}

#[test]
fn endless_output_is_stopped() {
    assert!(page(AMPLE, &["flood"]).contains("stopped after 16 MiB"));
}

#[test]
fn memory_past_the_limit_fails() {
    let within = result("--memory-limit=99MB", &["hold", "40"]);
    assert_eq!(within["verdict"], "wrong-answer");
    assert!((40.0..70.0).contains(&within["peak_memory"].as_f64().unwrap()), "{within}");
    assert!(page("--memory-limit=32", &["hold", "40"]).starts_with("Over the memory limit of 32"));
}

fn assert_the_child_stops(folder: &Folder) {
    assert!(!folder.read("pulse").is_empty());
    eventually(|| {
        let before = folder.read("pulse");
        std::thread::sleep(Duration::from_millis(200));
        before == folder.read("pulse")
    });
}

#[test]
fn a_child_that_is_left_behind_is_killed() {
    let folder = Folder::new();
    assert_eq!(
        folder.json("16895", AMPLE, &[&student(), "parent", "exit"])["verdict"],
        "wrong-answer"
    );
    assert_the_child_stops(&folder);
}

/// Ctrl-C ends nimsum on Windows as abruptly as this does.
#[cfg(any(windows, target_os = "linux"))]
#[test]
fn the_program_does_not_outlive_nimsum() {
    let (folder, mut nimsum) = (Folder::new(), Command::new(NIMSUM));
    nimsum.args(["judge", "16895", "--test", AMPLE, "--", &student()]);
    // Linux kills only the program itself, and Windows its whole job.
    nimsum.args(if cfg!(windows) { &["parent", "wait"][..] } else { &["pulse"] });
    let mut nimsum = nimsum.current_dir(folder.0.path()).stdout(Stdio::null()).spawn().unwrap();
    eventually(|| !folder.read("pulse").is_empty());
    nimsum.kill().unwrap();
    nimsum.wait().unwrap();
    assert_the_child_stops(&folder);
}

#[test]
fn a_program_in_this_folder_is_found_as_the_systems_shell_would_find_it() {
    let folder = Folder::new();
    fs::copy(student(), folder.0.path().join("a.exe")).unwrap();
    for name in ["a.exe", "a"] {
        let ran = folder.test("16895", &[AMPLE], &[name, "exit", "3"]);
        assert_eq!(ran.out.starts_with("Crash on test 1"), cfg!(windows), "{}", ran.err);
    }
}
