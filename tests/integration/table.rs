//! `nimsum table`, run as a user runs it.

use std::io::Read;
use std::process::{Command, Stdio};

use crate::support::{NIMSUM, Ran};
use serde_json::{Value, json};

fn run(words: &str) -> Ran {
    let args: Vec<_> = ["table"].into_iter().chain(words.split_whitespace()).collect();
    crate::support::run(&args, "")
}

fn text(words: &str) -> String {
    let ran = run(words);
    assert_eq!((ran.status, &*ran.err), (0, ""), "{words}");
    ran.out
}

fn table(words: &str) -> Value {
    let out = text(&format!("{words} --json"));
    assert_eq!(out.matches('\n').count(), 1, "{words}");
    serde_json::from_str(&out).unwrap()
}

#[test]
fn json_has_outcomes_values_and_the_period() {
    let expected = json!({
        "game": "subtract take=1,3,4",
        "outcomes": "LWLWWWWLWLW",
        "guess": null,
        "grundy": [0, 1, 0, 1, 2, 3, 2, 0, 1, 0, 1],
        "period": {"start": 0, "length": 7},
    });
    assert_eq!(table("subtract take=1,3,4 --to 10"), expected);
    let one_argument =
        crate::support::run(&["table", "Subtract TAKE = 4, 1, 3", "--to=1e1", "--json"], "");
    assert_eq!(serde_json::from_str::<Value>(&one_argument.out).unwrap(), expected);
}

#[test]
fn a_period_is_given_only_once_the_rows_prove_it() {
    assert_eq!(table("subtract take=1,3,4 --to 9")["period"], Value::Null);
    assert_eq!(table("kayles --to 166")["period"], Value::Null);
    assert_eq!(table("kayles --to 167")["period"], json!({"start": 71, "length": 12}));
    assert_eq!(table("octal code=0.4 --to 2")["period"], Value::Null);
}

#[test]
fn every_game_has_its_values() {
    for (game, outcomes, values) in [
        ("nim --to 4", "LWWWW", json!([0, 1, 2, 3, 4])),
        ("nim --to 0", "L", json!([0])),
        ("staircase --to 3", "LWWW", json!([0, 1, 2, 3])),
        ("kayles --to 6", "LWWWWWW", json!([0, 1, 2, 3, 1, 4, 3])),
        ("dawson --to 6", "LLWWWLW", json!([0, 0, 1, 1, 2, 0, 3])),
        ("octal code=4. --to 4", "LLWLW", json!([0, 0, 1, 0, 1])),
        ("grundy --to 7", "LLLWLWWL", json!([0, 0, 0, 1, 0, 2, 1, 0])),
        ("fibonacci --to 8", "LLLLWLWWL", json!([0, 0, 0, 0, 3, 0, 4, 4, 0])),
        ("fibonacci limit=1 --to 4", "LWLLW", json!([0, 1, 0, 0, 1])),
        ("fibonacci limit=999999999999999999 --to 3", "LWWW", json!([0, 1, 2, 3])),
        ("count 6 step=2 blocked=2,3", "WL##WWL", json!([1, 0, null, null, 2, 1, 0])),
        ("count 6 step=2 at=5 --to 2", "LWW", json!([0, 2, 1])),
        ("count step=1 --to 3", "WLWL", json!([1, 0, 1, 0])),
    ] {
        let table = table(game);
        assert_eq!((&table["outcomes"], &table["grundy"]), (&json!(outcomes), &values), "{game}");
    }
}

#[test]
fn misere_play_has_outcomes_alone() {
    for (game, outcomes) in [
        ("nim --to 4", "WLWWW"),
        ("staircase --to 3", "WLWW"),
        ("subtract take=2,3 --to 8", "WWLLWWWLL"),
        ("octal code=0.33 --to 7", "WLWWLWWL"),
        ("kayles --to 12", "WLWWLWWWWLWWL"),
        ("dawson --to 5", "WWLLWW"),
        ("grundy --to 9", "WWWLWWLWWL"),
        ("fibonacci --to 4", "WWWWW"),
        ("fibonacci limit=1 --to 9", "WLWLLWLWLL"),
        ("count 6 step=2 blocked=2,3", "LW##WLW"),
    ] {
        let table = table(&format!("{game} misere"));
        assert_eq!(
            (&table["outcomes"], &table["grundy"]),
            (&json!(outcomes), &Value::Null),
            "{game}"
        );
    }
}

#[test]
fn the_misere_period_is_that_of_the_outcomes() {
    // The values of this game repeat every 3 heaps only from heap 8 on.
    assert_eq!(table("subtract take=2,4,7 --to 99")["period"], json!({"start": 8, "length": 3}));
    let table = table("subtract take=2,4,7 misere --to 99");
    let outcomes = table["outcomes"].as_str().unwrap().as_bytes();
    let [start, length] =
        ["start", "length"].map(|key| table["period"][key].as_u64().unwrap() as usize);
    let repeats =
        |start: usize, length| outcomes[start + length..] == outcomes[start..100 - length];
    assert!(repeats(start, length));
    assert!(start == 0 || !repeats(start - 1, length));
    assert!((1..length).all(|shorter| !repeats(start, shorter)));
}

#[test]
fn two_dimensions_run_row_after_row() {
    // A rook's two distances from the corner are two heaps of Nim.
    let rook = table("grid 3 4 moves=rook");
    let values = Vec::from_iter((0..12).map(|cell| (2 - cell / 4) ^ (3 - cell % 4)));
    assert_eq!((&rook["grundy"], &rook["columns"]), (&json!(values), &json!(4)));
    let blocked = table("grid 2 3 blocked=1:2 misere");
    assert_eq!((&blocked["outcomes"], &blocked["grundy"]), (&json!("W#LWLW"), &Value::Null));
    let wythoff = table("wythoff --to 2");
    assert_eq!(wythoff["grundy"], json!([0, 1, 2, 1, 2, 0, 2, 0, 1]));
    assert_eq!((&wythoff["outcomes"], &wythoff["columns"]), (&json!("LWWWWLWLW"), &json!(3)));
}

#[test]
fn far_from_the_end_a_line_has_values_and_a_long_fibonacci_table_has_outcomes() {
    let line = table("count 10^18 step=3 blocked=1 --to 8");
    assert_eq!(line["outcomes"], "L#WWLWWWL");
    assert_eq!(line["grundy"], json!([0, null, 2, 1, 0, 3, 2, 1, 0]));
    let fibonacci = table("fibonacci --to 50000");
    let outcomes = fibonacci["outcomes"].as_str().unwrap();
    assert_eq!((outcomes.rfind('L'), &fibonacci["grundy"]), (Some(46368), &Value::Null));
}

#[test]
fn the_grid_lays_a_period_out_in_rows() {
    let expected = "\
subtract take=2,4,7: heaps 0 to 30
Each entry is a Grundy value.
[0] marks a losing heap: whoever must move from it loses.

heap | +0  +1  +2  +3  +4  +5  +6  +7  +8  +9 +10 +11
-----+------------------------------------------------
   0 | [0] [0]  1   1   2   2  [0]  3
     | the period starts here:
   8 |  1  [0]  2   1  [0]  2   1  [0]  2   1  [0]  2
  20 |  1  [0]  2   1  [0]  2   1  [0]  2   1  [0]

11 losing heaps: 0, 1, 6, 9, 12, 15, 18, 21, 24, 27 and 30.
Period 3, proved: from heap 8 on, the values repeat every 3 heaps.
";
    assert_eq!(text("SUBTRACT take=7,4,2 --to 30"), expected);
}

#[test]
fn every_grid_is_narrow_ascii_and_says_what_the_json_does() {
    let many_amounts: Vec<_> = (1..60).map(|root| (root * root).to_string()).collect();
    for game in [
        "dawson --to 400",
        "nim --to 100000",
        "octal code=0.156 --to 9000",
        "subtract take=1-150 --to 700",
        "subtract take=5 misere --to 45",
        "count 40 blocked=3,9-11",
        &format!("subtract take={} --to 300", many_amounts.join(",")),
    ] {
        let (grid, table) = (text(game), table(game));
        assert!(grid.is_ascii() && grid.lines().all(|line| line.len() <= 80), "{grid}");
        let mut entries = Vec::new();
        for (label, row) in grid.lines().filter_map(|line| line.split_once('|')) {
            if let Ok(first) = label.trim().parse::<usize>() {
                assert_eq!(first, entries.len(), "{game}");
                entries.extend(row.split_whitespace());
            }
        }
        let outcomes = table["outcomes"].as_str().unwrap().chars().enumerate();
        let expected = outcomes.map(|(row, outcome)| {
            let entry = table["grundy"][row]
                .as_u64()
                .map_or(outcome.to_string(), |value| value.to_string());
            if outcome == 'L' { format!("[{entry}]") } else { entry }
        });
        assert_eq!(entries, expected.collect::<Vec<_>>(), "{game}");
    }
}

#[test]
fn bad_input_is_refused_with_its_cause() {
    for (words, cause) in [
        ("grid", "needs its rows and columns"),
        ("wythoff 3 5 --to 5", "has heaps"),
        ("kayles + nim --to 5", "not of a sum"),
        ("kayles 5 --to 5", "\"kayles 5\" has heaps"),
        ("fibonacci 9", "has heaps"),
        ("kayles", "--to is needed"),
        ("count step=2", "needs its end"),
        ("count 12 --to 13", "past the end of the line, 12"),
        ("count blocked=9 --to 5", "\"9\" is past the end"),
        ("kayles --to -1", "\"-1\" is negative"),
        ("kayles --to many", "\"many\" is not a whole number"),
        ("kayles --to 100000001", "10^8 entries"),
        ("count 10^18", "10^8 entries"),
        ("dawson misere --to 10^6", "4 GiB of memory, since misere play is searched"),
        ("octal code=0.8 --to 5", "the digits go from 0 to 7"),
        ("subtract --to 5", "needs the amounts"),
        ("chess --to 5", "\"chess\" is not a game"),
    ] {
        let ran = run(words);
        assert_eq!((ran.status, &*ran.out), (2, ""), "{words}");
        assert!(ran.err.contains(cause), "{words}: {}", ran.err);
    }
}

/// It would not end for days if all these heaps were computed.
#[test]
fn the_largest_table_stops_at_its_period_and_ends_quietly_with_its_reader() {
    for form in [&["--json"][..], &[]] {
        let mut command = Command::new(NIMSUM);
        command.args(["table", "kayles", "--to", "10^8"]).args(form);
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        child.stdout.take().unwrap().read_exact(&mut [0; 1000]).unwrap();
        let ended = child.wait_with_output().unwrap();
        assert_eq!((ended.status.code(), ended.stderr), (Some(0), Vec::new()));
    }
}

#[test]
fn a_table_without_a_proved_period_has_a_guess() {
    let guess = |start, length, saltus| json!({"start": start, "length": length, "saltus": saltus});
    let lasker = "rule to=([k] for k in 0..n-1; [k][n-k] for k in 1..n-1)";
    for (words, expected) in [
        ("subtract if=(power(k, 4)) --to 100".into(), guess(0, 5, 0)),
        (format!("{lasker} --to 100"), guess(1, 4, 4)),
        (format!("{lasker} --to 11"), Value::Null),
        ("nim --to 10".into(), guess(0, 1, 1)),
        ("nim misere --to 10".into(), guess(2, 1, 0)),
        ("count 40 step=3 blocked=2".into(), guess(3, 4, 0)),
        ("count 9 step=9".into(), guess(0, 1, -1)),
        ("subtract take=1,3,4 --to 100".into(), Value::Null),
        ("grundy --to 500".into(), Value::Null),
        ("wythoff --to 0".into(), Value::Null),
    ] {
        assert_eq!(table(&words).get("guess"), Some(&expected), "{words}");
    }
    let said = text(&format!("{lasker} --to 100")).replace('\n', " ");
    assert!(
        said.contains("seem to repeat every 4, adding 4 each time. This is not proved."),
        "{said}"
    );
}

#[test]
fn a_rule_has_the_table_of_the_game_that_it_restates() {
    let wythoff =
        "rule to=([a-k, b] for k in 1..a; [a, b-k] for k in 1..b; [a-k, b-k] for k in 1..a)";
    let kayles = "rule to=([i][n-t-i] for t in 1..2 for i in 0..n)";
    for (rule, game) in [(wythoff, "wythoff"), (kayles, "kayles")] {
        for rest in ["--to 40", "misere --to 15"] {
            let [rule, game] = [rule, game].map(|it| table(&format!("{it} {rest}")));
            for key in ["outcomes", "grundy", "columns"] {
                assert_eq!(rule[key], game[key], "{key} {rest}");
            }
        }
    }
    for (words, cause) in [
        ("rule to=([a-1, b, c]) --to 5", "one or two numbers"),
        ("rule to=([a-1, x]) --to 5", "\"x\" is unknown"),
        ("rule to=([n % 3]) --to 5", "[0] → [0]"),
        ("rule to=([n-1]) --to 1e8", "--no-limit"),
        ("rule [5] to=([n-1]) --to 5", "leave them out"),
    ] {
        let ran = run(words);
        assert!(ran.status == 2 && ran.err.contains(cause), "{words}: {}", ran.err);
    }
}
