//! The ladder and the daily puzzle without the screen, and help across runs.

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Command, Stdio};

use crate::support::{NIMSUM, objects, run, run_in};
use serde_json::{Value, json};
use tempfile::TempDir;

/// Answers every position with a winning move, and gives all that was printed.
fn play_well(home: &Path, args: &[&str]) -> String {
    let mut command = Command::new(NIMSUM);
    command.env("NIMSUM_HOME", home).env("LC_ALL", "C.UTF-8").args(args);
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut moves, mut said) = (child.stdin.take().unwrap(), String::new());
    for line in BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap) {
        if let Some(position) = line.strip_prefix("Position: ") {
            let analysis = nimsum::analyze(&position.parse().unwrap(), 1).unwrap();
            writeln!(moves, "{}", analysis.winning_moves()[0]).unwrap();
        }
        said += &(line + "\n");
    }
    assert!(child.wait().unwrap().success());
    said
}

fn progress(home: &TempDir) -> Value {
    objects(&run_in(home.path(), &["progress", "--json"], "").out).remove(0)
}

#[test]
fn a_level_is_listed_with_the_start_that_it_is_played_from_and_a_win_opens_the_next() {
    let home = TempDir::new().unwrap();
    let listed = || objects(&run_in(home.path(), &["ladder", "--json", "--seed=7"], "").out);
    let closed = run_in(home.path(), &["ladder", "mirror"], "");
    assert!(closed.status == 2 && closed.err.contains("level 2 is not open yet"), "{}", closed.err);
    let lose = || run_in(home.path(), &["ladder", "1", "--seed=1"], "2 2").out;
    assert_eq!([lose(), lose()].map(|said| said.ends_with("nimsum learn 5\n")), [false, true]);
    let said = play_well(home.path(), &["ladder", "1", "--seed=7"]);
    let levels = listed();
    assert!(said.contains(&format!("Position: {}\n", levels[0]["position"].as_str().unwrap())));
    assert!(said.contains("3 new stars.\n"), "{said}");
    let keys = ["level", "first", "opponent", "stars", "open"];
    assert_eq!(json!(keys.map(|key| &levels[0][key])), json!([1, "you", "easy", 3, true]));
    assert_eq!(
        json!(levels[1..3].iter().map(|it| &it["open"]).collect::<Vec<_>>()),
        json!([true, false])
    );
    assert_eq!(progress(&home)["ladder"], json!({"one-each": 3}));
}

#[test]
fn todays_puzzle_counts_once_and_another_date_not_at_all() {
    let home = TempDir::new().unwrap();
    let untouched = progress(&home);
    let other = play_well(home.path(), &["daily", "--date", "2020-02-29"]);
    assert!(other.ends_with("nimsum 2020-02-29  ★ ★ ★  3/3  for fun\n"), "{other}");
    assert_eq!(progress(&home), untouched);
    let today = objects(&run(&["daily", "--json"], "").out)[0]["date"].as_str().unwrap().to_owned();
    // Midnight may come in between, so the date is given.
    for _ in 0..2 {
        let said = play_well(home.path(), &["daily", "--date", &today]);
        assert!(said.ends_with("★ ★ ★  3/3  1-day streak\n"), "{said}");
    }
    let progress = progress(&home);
    assert_eq!(
        json!([progress["daily"]["streak"], progress["results"]["perfect"]["won"]]),
        json!([1, 3])
    );
}

#[test]
fn a_daily_game_is_the_seeded_game_that_its_json_names() {
    let (home, date) = (TempDir::new().unwrap(), "--date=2020-02-29");
    let moves = |args: &[&str]| {
        let said = play_well(home.path(), args);
        String::from_iter(said.lines().filter(|line| line.starts_with("Computer: ")))
    };
    let puzzle = objects(&run(&["daily", date, "--json"], "").out).remove(0);
    let one_by_one = (0..3).map(|game| {
        let (position, seed) =
            (puzzle["positions"][game].as_str(), puzzle["seeds"][game].to_string());
        moves(&["play", position.unwrap(), "--seed", &seed])
    });
    assert_eq!(String::from_iter(one_by_one), moves(&["daily", date]));
}

#[test]
#[cfg(unix)]
fn today_is_the_local_date() {
    let date_in = |zone| {
        let out = Command::new(NIMSUM).env("TZ", zone).args(["daily", "--json"]).output().unwrap();
        objects(&String::from_utf8(out.stdout).unwrap())[0]["date"].to_string()
    };
    assert!(date_in("WEST12") < date_in("EAST-14"));
}

#[test]
fn a_date_is_read_as_people_write_it_and_a_bad_one_or_level_is_named() {
    let puzzle = |date| run(&["daily", "--json", "--date", date], "");
    for date in ["2027-1-5", "2027/01/05", "2027. 1. 5.", "20270105", "２０２７-01-05"] {
        assert_eq!(puzzle(date).out, puzzle("2027-01-05").out, "{date}");
    }
    let bad_dates = ["2027-02-30", "05-01-2027", "27-01-05", "tomorrow", ""].map(puzzle);
    let bad_levels = ["0", "33", "x"].map(|level| run(&["ladder", level, "--json"], ""));
    for ran in bad_dates.iter().chain(&bad_levels) {
        assert!(
            ran.status == 2 && ran.out.is_empty() && ran.err.contains("is not a"),
            "{}",
            ran.err
        );
    }
}

#[test]
fn any_look_at_an_unfinished_game_marks_its_win_and_no_other_games() {
    let looks: [(&[&str], _, _); 5] = [
        (&["review", "--json"], "", ""),
        (&["review", "--plain"], "", ""),
        (&["resume"], "hint", ""),
        (&["resume"], "2 1\nundo", ""),
        (&["resume"], "", "hints = true"),
    ];
    for ((look, input, setting), is_sent) in
        looks.into_iter().flat_map(|it| [(it, false), (it, true)])
    {
        let (home, play) = (TempDir::new().unwrap(), ["play", "nim 3 4 5 7", "--seed=1"]);
        let (settings, sent) = (home.path().join("settings.toml"), home.path().join("sent.toml"));
        std::fs::write(&sent, "version = 1\nstart = 'nim 3 4 5 7'").unwrap();
        let file = if is_sent { vec![sent.to_str().unwrap()] } else { Vec::new() };
        run_in(home.path(), &play, "4 5\n");
        std::fs::write(&settings, setting).unwrap();
        run_in(home.path(), &[look, &file].concat(), input);
        std::fs::remove_file(settings).unwrap();
        play_well(home.path(), &[&["resume"], &file[..]].concat());
        play_well(home.path(), &play);
        let expected = json!({"won": 1, "won_with_help": 1, "lost": 0});
        assert_eq!(progress(&home)["results"]["perfect"], expected, "{look:?} {input} {is_sent}");
    }
}
