//! A `rule` in the commands: JSON, plain play, saving, review and practice.

use serde_json::{Value, json};

use crate::support::{objects, run, run_in};

const LASKER: &str = "to=([k] for k in 0..n-1; [k][n-k] for k in 1..n-1)";

fn analysis(position: &str) -> Value {
    objects(&run(&["analyze", "--json", position], "").out).remove(0)
}

#[test]
fn json_gives_what_each_winning_move_leaves() {
    assert_eq!(analysis("euclid")["leaves"], json!([[[11, 7]]]));
    let split = analysis(&format!("rule [3] [3] [3] {LASKER}"));
    assert_eq!((&split["winning_moves"][1], &split["leaves"][1]), (&json!("2 1"), &json!([[0]])));
    let sum = analysis("nim 1 1 1 + rule [1] [1] to=([] if n > 0)");
    assert_eq!(sum["leaves"], json!([null, null, null, [], []]));
    assert_eq!(analysis("nim 3").get("leaves"), None);
}

#[test]
fn a_game_lists_its_choices_and_is_saved_resumed_and_reviewed() {
    let home = tempfile::tempdir().unwrap();
    let start = format!("rule [3] {LASKER}");
    let first = run_in(home.path(), &["play", &start, "--opponent", "human"], "1 9\n1 3\nquit\n");
    for line in [
        r#"Choices for [3]: "1 1" leaves [0], "1 2" leaves [1], "1 3" leaves [1][2], "1 4" leaves [2]"#,
        "pile 1 has no choice 9: they go from 1 to 4",
        r#"Choices for [2]: "2 1" leaves [0]"#,
    ] {
        assert!(first.out.contains(line), "{line}: {}", first.out);
    }
    let second = run_in(home.path(), &["resume"], "2 2\n1 1\n2 1\n");
    assert!(second.out.contains(&format!("Position: rule [1] [2] {LASKER}")), "{}", second.out);
    assert!(second.out.ends_with("Player 2 wins.\n"), "{}", second.out);
    let review = run_in(home.path(), &["review"], "").out;
    assert!(review.contains("[3] into [1][2]") && review.contains("[3] into [0]"), "{review}");
}

#[test]
fn a_file_of_rules_makes_questions() {
    let home = tempfile::tempdir().unwrap();
    let file = home.path().join("questions.txt");
    std::fs::write(&file, format!("euclid\nrule [2] [1] {LASKER}\n")).unwrap();
    let practice = ["practice", "--from", file.to_str().unwrap(), "--drill", "find-the-move"];
    let asked = run_in(home.path(), &[&practice[..], &["--plain"]].concat(), "1 2\n1 2\n").out;
    assert!(asked.contains(r#""1 2" leaves [11,7]"#), "{asked}");
    assert_eq!(asked.matches("Right").count(), 2, "{asked}");
    let sheet = run_in(home.path(), &[&practice[..], &["--print", "2"]].concat(), "").out;
    assert!(sheet.contains("Euclid's game with the pile [25,7]"), "{sheet}");
    assert!(sheet.contains("[25,7] into [11,7]"), "{sheet}");
}
