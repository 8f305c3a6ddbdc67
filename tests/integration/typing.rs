//! What people really type and save, through the real program.

use std::fs;

use crate::support::{objects, run, run_in};

#[test]
fn a_hint_gives_the_reason_of_the_move_that_it_names() {
    let hint = |game: &str| run(&["play", game], "hint").out;
    let dawson = hint("dawson 8");
    assert!(dawson.contains("leaving 1 and 5") && !dawson.contains("two rows of 3"), "{dawson}");
    // The same word, with its Hangul in separate letters.
    let decomposed = "\u{1112}\u{1175}\u{11ab}\u{1110}\u{1173}";
    assert!(run(&["play", "nim 3 4 5"], decomposed).out.contains("Hint: "));
}

#[test]
fn titles_work_wherever_a_game_is_named() {
    let first_position = |game: &str| {
        let out = run(&["play", game, "--seed", "1"], "").out;
        out.lines().find(|line| line.starts_with("Position: ")).unwrap().to_owned()
    };
    for (title, name) in [
        ("Wythoff's game misere", "wythoff misere"),
        ("마리앙바드", "marienbad"),
        ("님 # 게임", "nim"),
    ] {
        assert_eq!(first_position(title), first_position(name));
    }
    assert_ne!(first_position("marienbad"), first_position("nim 1 3 5 7 misere"));
    let printed = |args: &[&str]| Some(run(args, "")).filter(|ran| ran.status == 0).unwrap().out;
    let sheet = |game| printed(&["practice", "--game", game, "--print", "2", "--seed", "1"]);
    assert_eq!(sheet("Fibonacci Nim"), sheet("fibonacci"));
    assert_eq!(
        printed(&["table", "그런디 게임", "--to", "9"]),
        printed(&["table", "grundy", "--to", "9"])
    );
}

#[test]
fn a_warning_goes_to_standard_error_and_the_answer_stays() {
    let ran = run(&["analyze", "--json"], "nim 1\nsubtract 21 take=1 3 4\n");
    assert_eq!(
        (ran.status, &objects(&ran.out)[1]["position"]),
        (0, &"subtract 21 3 4 take=1".into())
    );
    assert!(ran.err.starts_with("nimsum: warning: line 2: \"3\" is read as a heap"), "{}", ran.err);
    assert!(run(&["play", "nim 12,345"], "").err.contains("write \"12345\""));
}

#[test]
fn table_reads_its_games_from_standard_input() {
    let ran =
        run(&["table", "--json", "--to", "9"], "\u{feff}# two games\r\nkayles\r\n,,\r\ngrundy\r\n");
    let each =
        ["kayles", "grundy"].map(|game| run(&["table", game, "--json", "--to", "9"], "").out);
    assert_eq!(ran.out, each.concat());
    for (input, cause) in [("", "a game is needed"), ("\nchess", "line 2: \"chess\"")] {
        let ran = run(&["table", "--to", "9"], input);
        assert!(ran.status == 2 && ran.err.contains(cause), "{}", ran.err);
    }
}

#[test]
fn a_worksheet_skips_empty_rows_keeps_its_title_and_stops_at_a_wall() {
    let home = tempfile::tempdir().unwrap();
    let file = home.path().join("questions.csv");
    fs::write(&file, ",,,\r\ncount 20 step=4 blocked=14-17,,,\r\n\"\",\"\";\r\n").unwrap();
    let sheet = |flags: &[&str]| {
        let args =
            ["practice", "--drill", "mark-the-losers", "--print", "--from", file.to_str().unwrap()];
        run_in(home.path(), &[&args, flags].concat(), "").out
    };
    assert_eq!(objects(&sheet(&["--json"]))[0]["answers"], serde_json::json!(["3", "8", "13"]));
    let text = sheet(&["--ascii", "--title", "3학년 Café ★"]);
    assert_eq!(text.matches("3학년 Café ★").count(), 2, "{text}");
    assert!(text.contains("| 13 |") && !text.contains("| 18 |"), "{text}");
}

#[test]
fn a_large_file_that_is_no_game_is_refused_before_it_is_parsed() {
    let home = tempfile::tempdir().unwrap();
    let file = home.path().join("game.toml");
    let long_list = format!("version = 1\nmoves = [{}]", "1,".repeat(2_000_000));
    for (text, cause) in [("a = 1\n".repeat(9999), "not a saved game"), (long_list, "four million")]
    {
        fs::write(&file, text).unwrap();
        let ran = run_in(home.path(), &["review", file.to_str().unwrap()], "");
        assert!(ran.status == 2 && ran.err.contains(cause), "{}", ran.err);
    }
}

#[test]
fn the_daily_puzzle_mentions_yesterdays_if_that_is_unfinished() {
    let home = tempfile::tempdir().unwrap();
    let yesterday = jiff::ZonedDateTime::now().date().yesterday().unwrap();
    let progress =
        format!("version = 3\n[daily.days.{yesterday}]\ngames = ['won', 'begun', 'untried']");
    fs::write(home.path().join("progress.toml"), progress).unwrap();
    let out = run_in(home.path(), &["daily", "--plain"], "").out;
    assert!(out.contains(&format!("nimsum daily --date {yesterday}")), "{out}");
}
