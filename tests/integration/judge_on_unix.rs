//! `nimsum judge --test` on programs in C and in the shell, and among the signals of Unix.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::process::{Command, Stdio};

use crate::support::judging::{AMPLE, Folder, eventually, numbers};
use crate::support::programs::{compile, right, wrong};
use crate::support::run;
use crate::support::window::Window;

/// The processes to check are the ones that the program listed in the file `pids`.
fn assert_no_process_is_left(folder: &Folder) {
    let pids = folder.read("pids");
    assert!(!pids.is_empty());
    let is_there = |pid: &str| {
        let probe =
            Command::new("sh").args(["-c", "kill -0 $0", pid]).stderr(Stdio::null()).status();
        probe.unwrap().success()
    };
    eventually(|| !pids.split_whitespace().any(is_there));
}

fn name(program: &Path) -> &str {
    program.to_str().unwrap()
}

#[test]
fn mistakes_that_show_on_a_small_input_come_back_as_a_few_numbers() {
    for (problem, mistake) in [
        ("counting", "takes n for the end even when it is blocked"),
        ("meal-plan", "watches only the type that was commonest at first"),
        ("level-up", "counts the points in 32 bits"),
    ] {
        let result = Folder::new().json(problem, AMPLE, &[name(&wrong(problem, mistake))]);
        assert_eq!(result["verdict"], "wrong-answer");
        assert!(numbers(&result["input"]).len() <= 12, "{result}");
        let input = result["input"].as_str().unwrap();
        assert_eq!(run(&["judge", problem, "--check"], input).status, 0);
        assert_eq!(result["expected"], run(&["judge", problem], input).out);
        assert_ne!(numbers(&result["expected"]), numbers(&result["got"]));
    }
}

#[test]
fn pairs_past_32_bits_are_caught_and_the_input_is_saved_over_no_other_file() {
    let folder = Folder::new();
    folder.write("tree-queries-failed-1.txt", "mine");
    let result =
        folder.json("25402", AMPLE, &[name(&wrong("tree-queries", "counts the pairs in 32 bits"))]);
    assert_eq!(result["verdict"], "wrong-answer");
    assert!(numbers(&result["expected"]).iter().any(|&pairs| pairs >= 1 << 31));
    assert_eq!(result["saved"], "tree-queries-failed-2.txt");
    assert!(result["input"] == folder.read("tree-queries-failed-2.txt"));
    assert_eq!(folder.read("tree-queries-failed-1.txt"), "mine");
}

#[test]
fn deep_recursion_has_a_large_stack() {
    // The program goes 64 MiB deep, and then prints a wrong answer so that the run ends.
    let source = r#"
        #include <stdio.h>
        static int down(int depth) {
            volatile char frame[256] = {0};
            return depth ? down(depth - 1) + frame[0] : 77;
        }
        int main(void) { return printf("%d", down(250000)) < 0; }"#;
    assert_eq!(Folder::new().json("16895", AMPLE, &[name(&compile(source, &[]))])["got"], "77");
}

#[test]
fn a_full_stack_in_java_or_python_is_shown_with_the_way_to_raise_it() {
    let java = r#"echo 'Exception in thread "main" java.lang.StackOverflowError'
        yes '    at Main.down(Main.java:3)' | head -n 1024"#;
    let python = "echo 'RecursionError: maximum recursion depth exceeded'";
    for (trace, error, advice) in
        [(java, "StackOverflowError", "-Xss512m"), (python, "RecursionError", "setrecursionlimit")]
    {
        let command = ["sh", "-c", &format!("exec >&2; {trace}; exit 1")];
        let page = Folder::new().test("16895", &[AMPLE], &command).out;
        assert!(page.contains(error) && page.contains(advice), "{page}");
        let result = Folder::new().json("16895", AMPLE, &command);
        let messages = result["messages"].as_str().unwrap();
        assert!(messages.contains(error) && messages.lines().count() <= 3, "{messages}");
    }
}

#[test]
fn the_time_of_a_child_counts() {
    let script = "(while :; do :; done) & wait; echo 1";
    let result = Folder::new().json("25419", "--time-limit=0.02", &["sh", "-c", script]);
    assert_eq!(result["verdict"], "time-limit");
    assert!(result["slowest"].as_f64().unwrap() > 0.02, "{result}");
}

#[test]
fn none_of_the_peak_memory_is_nimsums() {
    // Nimsum holds far more than this while it tests the largest inputs.
    let result = Folder::new().json("level-up", "--memory-limit=6", &[name(&right("level-up"))]);
    assert_eq!(result["verdict"], "accepted", "{}", result["peak_memory"]);
}

#[test]
fn a_hang_up_that_is_ignored_does_not_end_the_run() {
    let script = r#"trap '' HUP; exec "$0" judge 25419 --test -- sh -c 'kill -HUP $PPID; echo 7'"#;
    let output = Command::new("sh").args(["-c", script, crate::support::NIMSUM]).output().unwrap();
    assert!(output.status.code() == Some(1) && output.stdout.starts_with(b"Wrong answer"));
}

#[cfg(target_os = "linux")]
#[test]
fn the_program_has_the_core_limit_that_stops_a_piped_dump_and_no_file_of_ours() {
    let result = Folder::new().json("16895", AMPLE, &["grep", "core file", "/proc/self/limits"]);
    let limits = Vec::from_iter(result["got"].as_str().unwrap().split_whitespace().skip(4));
    assert_eq!(limits[0], if limits[1] == "0" { "0" } else { "1" });
    let inherited = Command::new("ls").arg("/proc/self/fd").output().unwrap().stdout;
    let result = Folder::new().json("16895", AMPLE, &["ls", "/proc/self/fd"]);
    assert_eq!(result["got"], String::from_utf8(inherited).unwrap());
}

#[test]
fn simulating_every_round_is_too_slow() {
    let program = wrong("level-up", "plays every round");
    let page = Folder::new().test("25405", &["--time-limit=0.05"], &[name(&program)]).out;
    assert!(page.starts_with("Over the time limit of 0.05 s"), "{page}");
    assert!(page.contains(" s of processor time. --time-limit sets"), "{page}");
}

#[test]
fn the_page_of_a_game_has_a_command_that_plays_it() {
    let folder = Folder::new();
    let ran = folder.test("25419", &[AMPLE], &["echo", "1"]);
    insta::assert_snapshot!(ran.out);
    let words = Vec::from_iter(ran.out.lines().nth_back(2).unwrap().split_whitespace().skip(1));
    assert!(run(&words, "").out.ends_with("The computer wins.\n"));
}

#[test]
fn a_source_file_given_as_the_input_is_pointed_to_test() {
    let folder = Folder::new();
    folder.write("main.py", "print(1)");
    let ran = run(&["judge", "16895", folder.0.path().join("main.py").to_str().unwrap()], "");
    assert!(
        ran.status == 2 && ran.err.contains("nimsum judge nim-moves --test -- "),
        "{}",
        ran.err
    );
}

#[test]
#[ignore = "slow"]
fn a_game_too_long_to_print_is_played_from_its_file() {
    let folder = Folder::new();
    // This program is right for up to 1,000 numbers, so its failing input is too long to print.
    let script = "tee input | wc -w | grep -qE '[0-9]{4}' || \"$0\" judge counting input";
    let command = ["sh", "-c", script, crate::support::NIMSUM];
    let unsaved = folder.test("25419", &[AMPLE, "--no-save"], &command).out;
    assert!(unsaved.contains("It is not saved") && folder.read("counting-failed-1.txt").is_empty());
    let page = folder.test("25419", &[AMPLE], &command).out;
    assert!(page.contains("\n  nimsum judge counting counting-failed-1.txt --play\n"), "{page}");
}

#[test]
fn unruly_programs_get_a_verdict() {
    let short = "--time-limit=0.02";
    let programs = [
        ("exec >&- 2>&-; trap '' TERM; sleep 1000", short, "time-limit"),
        ("kill -STOP $$", short, "time-limit"),
        ("yes >&2", short, "time-limit"),
        ("cat /dev/zero", AMPLE, "wrong-answer"),
        ("true", AMPLE, "wrong-answer"),
        (r"printf '\377\302\233\177'", AMPLE, "wrong-answer"),
        ("kill 0", AMPLE, "crash"),
    ];
    // Some of them sleep to the limit on the clock, so they run side by side.
    std::thread::scope(|threads| {
        for (script, limit, verdict) in programs {
            threads.spawn(move || {
                let result = Folder::new().json("16895", limit, &["sh", "-c", script]);
                assert_eq!(result["verdict"], verdict, "{script}");
                assert!(result.to_string().len() < 50_000, "{script}");
            });
        }
    });
}

#[test]
fn children_that_are_left_behind_are_killed_and_do_not_hold_up_the_verdict() {
    let folder = Folder::new();
    let mut script = String::from("sleep 1000 & echo $! >>pids");
    if cfg!(target_os = "linux") {
        // A daemon with a child of its own. The pipe says when it has left the session.
        script += "; (setsid sh -c 'sleep 1000 & echo $$ $! >>pids; echo; wait' &) | read line";
    }
    assert_eq!(folder.json("25419", AMPLE, &["sh", "-c", &script])["verdict"], "wrong-answer");
    assert_no_process_is_left(&folder);
}

#[test]
fn children_that_are_not_the_programs_are_spared() {
    let script =
        r#"mkfifo "$1/pipe"; cat "$1/pipe" & exec "$0" judge 25419 --test -- true >"$1/pipe""#;
    let folder = Folder::new();
    let output = Command::new("sh")
        .args(["-c", script, crate::support::NIMSUM])
        .arg(folder.0.path())
        .output();
    assert!(output.unwrap().stdout.starts_with(b"Wrong answer"));
}

fn in_a_terminal(folder: &Folder, script: &str) -> Window {
    let script = format!("cd \"$NIMSUM_HOME\"; {script}");
    let args = ["judge", "25419", "--test", AMPLE, "--", "sh", "-c", &script];
    Window::open(folder.0.path(), &args, &[])
}

#[test]
fn ctrl_c_and_its_like_kill_the_program_and_end_by_that_signal() {
    for signal in [None, Some("TERM"), Some("HUP")] {
        let folder = Folder::new();
        let mut window =
            in_a_terminal(&folder, "trap '' INT; sleep 1000 & echo $$ $! >>pids; wait");
        window.sees("Testing [");
        eventually(|| folder.read("pids").ends_with('\n'));
        match signal {
            Some(name) => window.signal(name),
            None => _ = window.send("\x03"),
        }
        assert!(window.read_to_end().signal().is_some());
        assert_no_process_is_left(&folder);
    }
}

#[test]
fn no_control_code_of_the_program_reaches_the_terminal() {
    let folder = Folder::new();
    let script = r"say() { printf '\033]0;title\007\302\233\377'; }; say >/dev/tty; say; say >&2";
    let mut window = in_a_terminal(&folder, script);
    assert_eq!(window.read_to_end().exit_code(), 1);
    assert!(!window.screen().contents().contains("Testing"));
    let output = String::from_utf8(window.output).unwrap();
    assert!(!output.contains("\x1b]") && !output.contains(['\x07', '\u{9b}']), "{output:?}");
    assert_eq!(output.matches(r"\u{1b}]0;title\u{7}\u{9b}\xff").count(), 2, "{output}");
}

#[test]
fn no_shell_reads_the_command() {
    let folder = Folder::new();
    let result = folder.json("16895", AMPLE, &["echo", "$HOME", "*", "; touch made", "--json"]);
    assert_eq!(result["got"], "$HOME * ; touch made --json\n");
    // The system would run this if it had a first line, and a shell would run it anyway.
    folder.write("script", "echo 1 >made\n");
    fs::set_permissions(folder.0.path().join("script"), fs::Permissions::from_mode(0o755)).unwrap();
    assert_eq!(folder.test("16895", &[], &["./script"]).status, 2);
    assert_eq!(fs::read_dir(folder.0.path()).unwrap().count(), 1);
}

#[test]
fn a_program_that_cannot_be_started_gets_advice_and_status_2() {
    let folder = Folder::new();
    folder.write("main.py", "print(1)\n");
    folder.write("solution", "");
    for (command, advice) in [
        (&["./nothing"][..], "cannot start ./nothing: no such file"),
        (&["solution"], "write ./solution"),
        (&["main.py"], "put its interpreter first"),
        (&["./main.py"], "put its interpreter first"),
        (&["python3 main.py"], "leave out the quotes"),
        (&["\x1b[2J"], "cannot start \\u{1b}[2J"),
        (&[""], "cannot start"),
        (&[], "--test needs the command"),
    ] {
        let ran = folder.test("16895", &["--json"], command);
        assert_eq!((ran.status, &*ran.out), (2, ""));
        assert!(ran.err.contains(advice), "{}", ran.err);
    }
}

#[test]
fn a_missing_folder_for_temporary_files_is_not_blamed_on_the_program() {
    let (mut command, missing) =
        (Command::new(crate::support::NIMSUM), Folder::new().0.path().to_owned());
    command.args(["judge", "25419", "--test", "--", "/bin/sh"]).env("TMPDIR", &missing);
    let output = command.output().unwrap();
    let said = String::from_utf8(output.stderr).unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(said.contains(&format!("cannot be written to {}", missing.display())), "{said}");
    assert!(!said.contains("interpreter"), "{said}");
}

#[test]
fn a_test_that_ran_while_nimsum_was_stopped_is_run_again() {
    // Only the first run crashes. It wakes nimsum as `fg` would.
    let script = "test -e seen || { touch seen; kill -CONT $PPID; sleep 1; exit 3; }";
    let result = Folder::new().json("25419", AMPLE, &["sh", "-c", script]);
    assert_eq!(result["verdict"], "wrong-answer");
}
