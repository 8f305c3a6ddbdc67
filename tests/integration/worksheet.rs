//! `nimsum practice --print`.

use crate::support::{Ran, objects, run};
use serde_json::json;
use tempfile::TempDir;

fn from_file(name: &str, bytes: impl AsRef<[u8]>, flags: &[&str]) -> Ran {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join(name);
    std::fs::write(&path, bytes).unwrap();
    run(&[&["practice", "--from", path.to_str().unwrap(), "--print"], flags].concat(), "")
}

#[test]
fn a_worksheets_answers_are_the_solvers() {
    let sheet =
        objects(&run(&["practice", "--game=all", "--print=60", "--seed=2", "--json"], "").out);
    let positions: String = sheet
        .iter()
        .map(|question| format!("{}\n", question["position"].as_str().unwrap()))
        .collect();
    let analyses = objects(&run(&["analyze", "--json"], positions).out);
    assert_eq!((sheet.len(), analyses.len()), (60, 60));
    for (question, analysis) in sheet.iter().zip(analyses) {
        match question["drill"].as_str().unwrap() {
            "who-wins" => assert_eq!(question["answers"], json!([analysis["outcome"]])),
            "find-the-move" => assert_eq!(question["answers"], analysis["winning_moves"]),
            drill => assert_eq!(drill, "mark-the-losers"),
        }
    }
    let text = run(&["practice", "--game=all", "--print=60", "--seed=2"], "").out;
    assert!(
        text.contains("Answer key") && text.is_ascii() && text.lines().all(|line| line.len() <= 80)
    );
}

#[test]
fn the_key_has_a_page_of_its_own_and_can_be_printed_apart() {
    let print = |key| run(&["practice", "--print=9", "--seed=3", "--key", key], "").out;
    assert_eq!(print("last"), [print("none"), print("only")].join("\x0c\n"));
    assert!(!print("none").contains("Answer key") && !print("only").contains("Name:"));
    let page = |key| run(&["practice", "--print=9", "--seed=3", "--html", "--key", key], "").out;
    assert_eq!(["last", "none", "only"].map(|key| page(key).matches("<li>").count()), [18, 9, 9]);
    assert!(
        ["http", "src=", "url(", "<script", "<link"]
            .iter()
            .all(|text| !page("last").contains(text))
    );
}

#[test]
fn questions_are_drawn_and_the_key_has_its_working() {
    let questions = "nim 3 7 # two heaps\nnim 1 2 6\ncount 6 step=2 blocked=3 misere\n";
    insta::assert_snapshot!(from_file("week 1.txt", questions, &[]).out);
}

#[test]
fn own_questions_are_read_as_people_save_them() {
    let text = "\u{feff}# 1주차\r\n\r\nNim 3, 4, 5   # easy\r\n  marienbad\r\n";
    let utf16: Vec<_> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.as_bytes(), &utf16] {
        assert_eq!(
            objects(&from_file("a.txt", bytes, &["--json"]).out),
            [
                json!({"drill": "who-wins", "position": "nim 3 4 5", "answers": ["win"]}),
                json!({"drill": "who-wins", "position": "nim 1 3 5 7 misere", "answers": ["loss"]}),
            ]
        );
    }
    assert_eq!(objects(&from_file("a.txt", text, &["1", "--json"]).out).len(), 1);
}

#[test]
fn a_line_that_cannot_be_asked_is_named_and_nothing_is_printed() {
    for (text, drill, cause) in [
        ("nim 1\nnim x", "who-wins", "a.txt: line 2: \"x\" does not belong"),
        ("\n\nnim 2 2", "find-the-move", "line 3: this position has no winning move"),
        ("nim 1 2 3", "mark-the-losers", "no chart to mark"),
        ("count 10^18", "mark-the-losers", "too large to mark"),
        ("nim 0", "who-wins", "this game is over"),
        ("grundy 10^18", "who-wins", "line 1: this position needs more"),
        ("# nothing", "who-wins", "there is no position in it"),
    ] {
        let ran = from_file("a.txt", text, &["--drill", drill]);
        assert!(ran.status == 2 && ran.out.is_empty() && ran.err.contains(cause), "{}", ran.err);
    }
}

#[test]
fn a_position_too_large_to_draw_is_given_in_words() {
    let questions = "nim 10^18 5\ncount 10^18 step=6\nkayles 10^18\ncount 9 + nim 99";
    for flags in [&["--drill=find-the-move"][..], &["--drill=find-the-move", "--html"], &["--json"]]
    {
        let ran = from_file("a.txt", questions, flags);
        assert!(
            ran.status == 0 && ran.out.len() < 20_000 && ran.out.contains("1000000000000000000"),
            "{}",
            ran.err
        );
    }
}

#[test]
fn a_long_list_is_never_cut_from_a_question() {
    for question in [
        "nim 1 2 3 4 5 6 7 8 9 777",
        "count 999 blocked=2,4,6,8,10,12,14,16,18,20,22,24,26,28,30,777",
    ] {
        assert!(from_file("a.txt", question, &["--key=none"]).out.contains("777"), "{question}");
    }
}

#[test]
fn a_users_text_stays_text() {
    let title = "<script>1</script> & \"2반\" \x1b[2J";
    let page = from_file("a&b.txt", "nim 1 # <b>", &["--html", "--title", title]).out;
    assert!(page.contains("&lt;script&gt;1&lt;/script&gt; &amp; &quot;2반&quot; \\u{1b}[2J"));
    assert!(page.contains("a&amp;b.txt") && !page.contains("<script"));
    assert!(!from_file("a.txt", "nim 1", &["--title", title]).out.contains('\x1b'));
}

#[test]
fn output_replaces_a_file_with_the_sheet_in_utf8_and_nothing_else() {
    let folder = tempfile::tempdir().unwrap();
    let print = |more: &[&str]| {
        let args = ["practice", "--print", "3", "--seed", "1", "--html", "--lang", "ko"];
        crate::support::run_at(folder.path(), &[&args, more].concat())
    };
    let read = |name| std::fs::read_to_string(folder.path().join(name)).unwrap();
    std::fs::write(folder.path().join("학습지.html"), "nim 1 2").unwrap();
    let refused = print(&["--from", "학습지.html", "--output", "./학습지.html"]);
    assert_eq!((refused.status, &*read("학습지.html")), (2, "nim 1 2"));

    let ran = print(&["--output", "학습지.html"]);
    assert_eq!((ran.status, &*ran.out, &*ran.err), (0, "", ""));
    assert_eq!(read("학습지.html"), print(&[]).out);
    for unwritable in ["missing/sheet.html", "."] {
        let ran = print(&["--output", unwritable]);
        assert!(
            ran.status == 1 && ran.err.contains(&format!("{unwritable} 파일에 쓸 수")),
            "{}",
            ran.err
        );
    }
    assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 1);
}
