//! The commands that need no screen.

use std::fs;
use std::process::{Command, Stdio};

use crate::support::{NIMSUM, objects, run, run_in};
use serde_json::{Value, json};
use tempfile::TempDir;

#[test]
fn analyze_gives_every_promised_key() {
    let mut answer = objects(&run(&["analyze", "NIM", "11,", "15 8", "--json"], "").out).remove(0);
    assert!(answer["why"].take().is_string());
    let expected = json!({"position": "nim 11 15 8", "outcome": "win", "grundy": 12, "moves_left": 23,
        "winning_moves": ["1 4", "2 12", "3 4"], "winning_move_count": 3, "why": null});
    assert_eq!(answer, expected);
}

#[test]
fn numbers_are_exact_past_64_bits_and_a_cut_list_is_still_counted() {
    let out =
        run(&["analyze", "--json", "--max-moves=2", &format!("nim{}", " 10^18".repeat(21))], "")
            .out;
    assert!(out.contains(r#""moves_left":20000000000000000001,"#), "{out}");
    assert!(
        out.contains(
            r#"["1 1000000000000000000","2 1000000000000000000"],"winning_move_count":21,"#
        )
    );
}

#[test]
fn a_bad_line_of_a_batch_is_reported_in_its_place() {
    let ran = run(
        &["analyze", "--json"],
        "\u{feff}# mine\r\nnim 1 1\r\n\r\nnim x\r\ngrundy 10^7\r\nmarienbad # preset",
    );
    let answers = objects(&ran.out);
    assert_eq!((ran.status, answers.len()), (2, 4));
    assert!(answers[1]["error"].as_str().unwrap().starts_with("line 4: \"x\""));
    assert!(answers[2]["error"].as_str().unwrap().contains("--no-limit"));
    assert_eq!((&answers[3]["outcome"], &answers[3]["grundy"]), (&json!("loss"), &Value::Null));
}

#[test]
fn outcomes_alone_come_a_line_each() {
    let questions = "grundy 7\n# a comment\ngrundy 8\nnim x\nkayles 4 misere\n";
    let ran = run(&["analyze", "--outcome"], questions);
    assert_eq!((ran.status, &*ran.out), (2, "loss\nwin\nloss\n"));
    assert!(ran.err.contains("line 4"), "{}", ran.err);
    let answers = objects(&run(&["analyze", "--outcome", "--json"], questions).out);
    assert_eq!(answers[1], json!({"position": "grundy 8", "outcome": "win"}));
    assert!(answers[2]["error"].is_string());
}

#[test]
fn bad_input_gets_its_cause_and_status_2() {
    for (args, cause) in [
        (&["analyze", "nim", "-3"][..], "\"-3\" is negative"),
        (&["play", "nim", "3", "\x1bx"], "\"\\u{1b}x\""),
        (&["--ascii", "play", "체스"], "\"\\u{ccb4}\\u{c2a4}\" is not a game"),
        (&["play", "grundy 10^7"], "work budget"),
        (&["play", "grundy 10^18"], "4 GiB of memory"),
        (&["learn", "99"], "\"99\" is not a lesson"),
        (&["practice", "--game", "go"], "\"go\" is not a game"),
        (&["practice", "--print=3", "--drill=win-it"], "cannot be printed"),
        (&["nim", "3", "4"], "as in: nimsum play nim"),
        (&["analyze", "nim", "3", "--misere"], "misere has no dashes"),
        (&["play", "--sed=1"], "Did you mean --seed?"),
        (&["play", "--seed=\x1b[2J"], "invalid value \"\\u{1b}[2J\" for --seed"),
        (&["practice", "--print"], "--print needs a number"),
        (&["practice", "--level=10"], "from 1 to 9"),
        (&["practice", "--theme=wall", "--game=nim"], "only for the game count"),
        (&["practice", "--theme=regroup", "--drill=mark-the-losers"], "no chart to mark"),
        (&["practice", "--theme=misere-ending", "--normal"], "the last move loses"),
        (&["practice", "--from=nowhere.txt", "--print"], "cannot read nowhere.txt"),
        (&["resume", "nowhere.toml"], "nowhere.toml: no such file"),
    ] {
        let ran = run(args, "");
        assert!(
            ran.status == 2 && ran.out.is_empty() && ran.err.contains(cause),
            "{args:?}: {}",
            ran.err
        );
    }
}

#[test]
fn without_a_terminal_the_menu_says_what_to_do() {
    let ran = run(&[], "");
    assert!(ran.status == 1 && ran.err.contains("play --plain"));
}

#[test]
fn plain_play_is_a_dialogue_that_is_saved_resumed_and_reviewed() {
    let home = TempDir::new().unwrap();
    let ran = run_in(home.path(), &["play", "nim 2 3"], "9 9\nhint\n1 2\n");
    let dialogue: Vec<_> =
        ran.out.lines().skip(2).map(|line| &line[..line.len().min(38)]).collect();
    let expected = [
        "Position: nim 2 3",
        "That is not a legal move: there is no ",
        "Position: nim 2 3",
        "Hint: You can win in 3 moves. Play 2 1",
        "Position: nim 2 3",
        "Computer: 2 3 (takes 3 from heap 2)",
        "The computer wins.",
    ];
    assert_eq!((dialogue, ran.status), (expected.into(), 0));
    let review = objects(&run_in(home.path(), &["review", "--json"], "").out).remove(0);
    assert_eq!(
        review["moves"][0],
        json!({"by": "you", "move": "1 2", "mistake": true, "better": ["2 1"], "cause": "wrong-heap"})
    );
    assert_eq!(run_in(home.path(), &["resume"], "").status, 1);

    run_in(
        home.path(),
        &["play", "count 4 step=2", "--opponent=human"],
        "2\nundo\n1\n2\nquit\n3\n",
    );
    assert!(run_in(home.path(), &["resume"], "4\n").out.ends_with("at=2\nPlayer 1 wins.\n"));
}

#[test]
fn presets_and_deals_can_be_won_and_other_starts_offer_a_swap() {
    assert!(run(&["play", "marienbad"], "hint").out.contains("Hint: You can win"));
    let deal = || run(&["play", "kayles", "--first=computer", "--seed=4"], "hint").out;
    assert!(deal().contains("Hint: You can") && deal() == deal());
    let out = run(&["play", "nim 1 1"], "swap\n1 1\n2 1").out;
    assert!(out.matches("lost for you").count() == 1 && out.ends_with("You win.\n"), "{out}");
}

#[test]
fn a_file_that_was_sent_is_never_changed_and_no_save_writes_nothing() {
    let (home, sent) = (TempDir::new().unwrap(), "tests/fixtures/v1/game.toml");
    let before = fs::read(sent).unwrap();
    run_in(home.path(), &["resume", sent, "--no-save"], "2 1");
    assert_eq!(fs::read_dir(home.path()).unwrap().count(), 0);
    run_in(home.path(), &["resume", sent], "2 1");
    assert_eq!(
        (fs::read(sent).unwrap(), fs::read_dir(home.path().join("games")).unwrap().count()),
        (before, 1)
    );
}

#[test]
fn flags_win_over_settings_and_a_mistake_in_them_stops_nothing() {
    let home = TempDir::new().unwrap();
    let play = |flags: &[&str]| run_in(home.path(), &[&["play", "nim 5"], flags].concat(), "");
    fs::write(home.path().join("settings.toml"), "opponent = \"human\"\nhints = true").unwrap();
    assert!(play(&[]).out.contains("Hint: Player 1"));
    assert!(play(&["--opponent=easy", "--no-hints"]).out.ends_with("quit.\nPosition: nim 5\n"));
    fs::write(home.path().join("settings.toml"), "hints = true\nmouse = maybe").unwrap();
    let ran = play(&[]);
    assert!(ran.status == 0 && ran.err.contains("settings.toml: line 2"), "{}", ran.err);
}

#[test]
fn a_contest_input_can_be_played() {
    let home = TempDir::new().unwrap();
    let file = home.path().join("input.txt");
    fs::write(&file, "3 1\n2\n").unwrap();
    let out = run(&["judge", "25419", file.to_str().unwrap(), "--play"], "1").out;
    assert!(out.ends_with("Position: count 3 step=1 blocked=2\nYou win.\n"), "{out}");
}

#[test]
fn progress_is_printed_as_it_is_stored() {
    let home = TempDir::new().unwrap();
    let fresh = objects(&run_in(home.path(), &["progress", "--json"], "").out).remove(0);
    assert_eq!((&fresh["lessons"], &fresh["skills"]), (&json!([]), &json!({})));
    let file = home.path().join("progress.toml");
    fs::write(&file, include_str!("../fixtures/v1/progress.toml")).unwrap();
    let progress = objects(&run_in(home.path(), &["progress", "--json"], "").out).remove(0);
    assert_eq!(progress["lessons"], json!(["counting", "backwards"]));
    assert_eq!(progress["results"], json!({"perfect": {"won": 1, "won_with_help": 2, "lost": 3}}));
    let skill = &progress["skills"]["nim"]["find-the-move"];
    assert_eq!([&skill["level"], &skill["tried"], &skill["right"]], [2, 5, 4]);
    let text = run_in(home.path(), &["progress"], "").out;
    assert!(text.contains("Lessons: 2 of 13") && text.contains("80%"), "{text}");
    fs::write(&file, "lessons = 3").unwrap();
    let damaged = run_in(home.path(), &["progress"], "");
    assert!(damaged.status == 2 && damaged.err.contains("progress.toml: line 1"));
}

#[test]
fn every_command_has_an_example_a_completion_and_a_place_in_the_manual() {
    let (manual, completions) = (run(&["man"], "").out, run(&["completions", "bash"], "").out);
    for command in [
        "play",
        "ladder",
        "daily",
        "rush",
        "learn",
        "practice",
        "progress",
        "resume",
        "review",
        "analyze",
        "table",
        "judge",
        "completions",
        "man",
    ] {
        let help = run(&[command, "--help"], "").out;
        assert!(
            help.split("Example").nth(1).unwrap().contains(&format!("nimsum {command}")),
            "{help}"
        );
        assert!(manual.contains(&format!(".SS nimsum {command}")) && completions.contains(command));
    }
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    for args in
        [&["analyze", "kayles 10^18", "--max-moves=99999"][..], &["practice", "--print=999"]]
    {
        let mut child = Command::new(NIMSUM)
            .args(args)
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        drop(child.stdout.take());
        let output = child.wait_with_output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{args:?}");
    }
}

#[test]
fn every_shell_completes_presets_games_lessons_and_problems() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        let script = crate::support::run(&["completions", shell], "").out;
        for name in ["baskin-robbins", "wythoff", "groups", "exam", "meal-plan"] {
            assert!(script.contains(name), "{shell}: {name}");
        }
    }
}

#[test]
fn plain_play_quotes_what_was_typed_unless_only_ascii_is_wanted() {
    assert!(crate::support::run(&["play"], "셋").out.contains("\"셋\""));
    assert!(crate::support::run(&["play", "--ascii"], "셋").out.is_ascii());
}

#[test]
fn a_long_plain_game_is_saved_whole() {
    let home = tempfile::tempdir().unwrap();
    crate::support::run_in(
        home.path(),
        &["play", "nim 2000", "--opponent=human"],
        "1 1\n".repeat(1500),
    );
    assert!(
        crate::support::run_in(home.path(), &["resume"], "").out.contains("Position: nim 500\n")
    );
}
