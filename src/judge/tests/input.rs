//! Tests for malformed input, and for input that crosses the boundary between two chunks.

use std::io;

use proptest::prelude::*;

use super::run;
use crate::judge::Detail::*;
use crate::judge::chunks::CHUNK_SIZE;
use crate::judge::{PROBLEMS, problem_named};
use crate::testing::seeded;

#[test]
fn wrong_input_is_named_with_its_line_and_cause() {
    let cases = [
        ("counting", "", "line 1: the input is empty: expected the last number n"),
        ("counting", "5 0", "line 1: \"0\" is out of range: the longest step k must be from 1"),
        ("counting", "5 2\n\n1 6", "line 3: \"6\" is out of range: a blocked number must be from"),
        ("counting", "5 2\n0", "line 2: \"0\" is out of range"),
        ("counting", "5 2\n1,000", "line 2: \"1,000\" is not a whole number"),
        ("nim-moves", "3\r\n1 2\r\n\r\n", "line 2: too few numbers: the input ends before heap 3"),
        ("nim-moves", "1\r2\r3", "line 3: too many numbers: the input should end before \"3\""),
        ("nim-moves", "1\n2\nok", "line 3: extra text"),
        ("nim-moves", "1\n-2", "line 2: \"-2\" is out of range: heap 1 of 1"),
        ("nim-moves", "1\n1e3", "line 2: \"1e3\" is not a whole number"),
        ("nim-moves", "1\n18446744073709551617", "line 2: \"18446744073709551617\" is out of"),
        ("nim-moves", "1\n\x1b[2Jé", "line 2: \"\\u{1b}[2J\\u{e9}\" is not a whole number"),
        ("tree-queries", "3\n1 4", "line 2: \"4\" is out of range: an end of edge 1 of 2"),
        ("tree-queries", "3\n1 2\n3 3\n0", "line 3: the edges are no tree: \"3 3\" joins a vertex"),
        ("tree-queries", "4\n2 3\n3 2\n1 4", "line 3: the edges are no tree: \"3 2\" closes a"),
        ("tree-queries", "2\n1 2\n2\n1 1\n2 2 2", "line 5: query 2 names vertex 2 twice"),
        ("tree-queries", "2\n1 2\n1\n3 1 2 1", "line 4: \"3\" is out of range: the size K"),
        ("tree-queries", "10000000\n1 2", "line 2: too few numbers"),
        ("meal-plan", "2\n1 3", "line 2: \"3\" is out of range: the type of restaurant 2 of 2"),
        ("meal-plan", "99999999999", "line 1: \"99999999999\" is out of range"),
        ("level-up", "2\n1 1\n5 3", "line 3: \"3\" is out of range: the number K"),
        ("level-up", "2\n1 1.5\n5 1", "line 2: \"1.5\" is not a whole number"),
    ];
    for (problem, input, start) in cases {
        let message = run(problem, input.as_bytes(), AnswerOnly).unwrap_err();
        assert!(message.starts_with(start), "{input:?}: {message}");
    }
}

#[test]
fn signs_and_leading_zeros_read_as_in_scanf() {
    assert_eq!(run("level-up", b"+1 0010 00 1", AnswerOnly).unwrap(), "10\n");
}

#[test]
fn a_boundary_between_chunks_may_fall_anywhere() {
    let tail = "3\r\n１２３４\u{a0}56\u{3000}7\u{200b}8\r\n0 1\r\n";
    for before_boundary in 0..tail.len() {
        let good = "\n".repeat(CHUNK_SIZE - before_boundary) + tail;
        let bad = format!("{good}9");
        let utf16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
        for encode in [utf16, |text: &str| text.as_bytes().to_vec()] {
            assert_eq!(run("level-up", &encode(&good), AnswerOnly).unwrap(), "56 78 1234\n");
            let message = run("level-up", &encode(&bad), AnswerOnly).unwrap_err();
            assert!(
                message.starts_with(&format!("line {}:", CHUNK_SIZE - before_boundary + 4)),
                "{message}"
            );
        }
    }
}

#[test]
fn half_a_utf16_unit_is_not_dropped() {
    let message = run("nim-moves", b"\xff\xfe1\0 \x002\x003", AnswerOnly).unwrap_err();
    assert!(message.contains("\"2\\u{fffd}\" is not a whole number"), "{message}");
}

#[test]
fn an_endless_word_is_refused() {
    for byte in [0, b'0', b'7', 0xe2] {
        let error = problem_named("counting").unwrap().answer(&mut io::repeat(byte), AnswerOnly);
        let message = error.unwrap_err().to_string();
        assert!(message.starts_with("line 1: ") && message.len() < 500, "{message}");
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn any_input_gets_an_answer_or_a_printable_message(
        input in prop_oneof![
            any::<Vec<u8>>(),
            "([0-4][ \n]){0,12}".prop_map(String::into_bytes),
            "[12] ((1|2|1000000000000000000) ){1,4}".prop_map(String::into_bytes),
        ],
    ) {
        for problem in &PROBLEMS {
            match run(problem.name, &input, WithSteps) {
                Ok(text) => assert!(text.contains("\nAnswer:\n")),
                Err(message) => {
                    assert!(message.starts_with("line "), "{message}");
                    assert!(message.bytes().all(|byte| matches!(byte, b' '..=b'~')), "{message}");
                }
            }
        }
    }
}
