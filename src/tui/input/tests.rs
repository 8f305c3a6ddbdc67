use std::time::{Duration, Instant};

use crossterm::event::{Event, KeyCode};
use proptest::prelude::*;

use super::{Input, Keyboard};
use crate::testing::seeded;

fn name(event: &Event) -> String {
    match event {
        Event::Key(key) => {
            let held: String =
                key.modifiers.iter_names().map(|(name, _)| format!("{name}-")).collect();
            held + &key.code.as_char().map_or(format!("{:?}", key.code), String::from)
        }
        Event::Mouse(mouse) => format!("{:?}@{},{}", mouse.kind, mouse.column, mouse.row),
        other => format!("{other:?}"),
    }
}

/// Each read comes after its pause in milliseconds. The keyboard is asked whenever it says so.
fn meant(reads: impl IntoIterator<Item = (u64, Input)>) -> String {
    let mut now = Instant::now();
    let (mut keyboard, mut events) = (Keyboard::new(now), Vec::new());
    for (pause, input) in reads.into_iter().chain([(5000, Input::Events(Vec::new()))]) {
        now += Duration::from_millis(pause);
        while let Some(due) = keyboard.due().filter(|&due| due <= now) {
            events.extend(keyboard.events(due));
        }
        keyboard.take(input, now);
        events.extend(keyboard.events(now));
    }
    crate::i18n::join(events.iter().map(name), " ")
}

fn typed(reads: &[(u64, &str)]) -> String {
    meant(reads.iter().map(|&(pause, text)| (pause, Input::Bytes(text.into()))))
}

#[test]
fn a_sequence_means_the_same_wherever_it_is_split() {
    for (sent, expected) in [
        ("\x1b[A", "Up"),
        ("\x1bOD", "Left"),
        ("\x1b[1;2C", "SHIFT-Right"),
        ("\x1b[1~\x1b[8~\x1b[6~\x1b[3~", "Home End PageDown Delete"),
        ("\x1bOP\x1b[[A\x1b[11~", "F(1) F(1) F(1)"),
        ("\x1bOq\x1bOp\x1bOy\x1bOk\x1bOm\x1bOl\x1bOM", "1 0 9 + - , Enter"),
        ("\x1b[<0;12;7M\x1b[<0;12;7m", "Down(Left)@11,6"),
        ("\x1b[<65;1;1M\x1b[<35;2;2M\x1b[<0;0;0M", "ScrollDown@0,0"),
        ("\x1b[M q#", "Down(Left)@80,2"),
        ("\x1b[200~q\r\x1b[A\x1b[201~u", "Paste(\"q\\r\\u{1b}[A\") u"),
        ("\x1b[?62;4c\x1b[I\x1b[24~", ""),
        ("ㅂй", "ㅂ й"),
        (
            "\x1b[a\x1b[d\x1bOc\x1b[7$u\x1b[6^",
            "SHIFT-Up SHIFT-Left CONTROL-Right SHIFT-Home u CONTROL-PageDown",
        ),
        ("\x1b]11;rgb:1e1e/1e1e/1e1e\x1b\\u", "u"),
        ("\x1b]2;님\x07\x1bP>|xterm(1)\x1b\\\x1b_Gi=1;OK\x1b\\\x1b^q\x1b\\\x1bXq\x1b[A", "Up"),
        ("\x1b[?2026;2$y\x1b[>1;95;0cu", "u"),
    ] {
        for at in 0..=sent.len() {
            let (first, rest) = sent.as_bytes().split_at(at);
            let reads = [first, rest].map(|bytes| (20, Input::Bytes(bytes.into())));
            assert_eq!(meant(reads), expected, "{sent:?} split at {at}");
        }
    }
}

#[test]
fn esc_is_a_key_of_its_own_and_alt_is_not_esc() {
    assert_eq!(typed(&[(0, "\x1b"), (200, "[")]), "Esc [");
    assert_eq!(typed(&[(0, "\x1b"), (20, "q")]), "Esc q");
    assert_eq!(typed(&[(0, "1 3\x1b\r")]), "1   3 Esc Enter");
    assert_eq!(typed(&[(0, "\x1b\x1b")]), "Esc Esc");
    assert_eq!(typed(&[(0, "\x1bq\x1b\x11\x1b\x1b[D")]), "ALT-q");
    assert_eq!(typed(&[(0, "\x1b[1;\x03")]), "CONTROL-c");
    assert_eq!(typed(&[(0, "\x1b[200~nim"), (2000, "q")]), "Paste(\"nim\") q");
}

#[test]
fn alt_with_an_opening_is_a_key_and_leaves_the_next_key_alone() {
    for opening in ["[", "O", "]", "P", "_"] {
        for (next, name) in
            [("a", "a"), ("1", "1"), ("\r", "Enter"), ("\x1b[A", "Up"), ("ㅂ", "ㅂ")]
        {
            let sent = [(0, &*format!("\x1b{opening}")), (150, next)];
            assert_eq!(typed(&sent), format!("ALT-{opening} {name}"));
        }
    }
    assert_eq!(typed(&[(0, "\x1b["), (400, "A"), (0, "\x1b["), (400, "6~")]), "Up PageDown");
}

#[test]
fn a_control_string_is_swallowed_only_up_to_a_limit() {
    let endless = format!("\x1b]{}", "0".repeat(1 << 16));
    assert_eq!(typed(&[(0, &endless), (10, "q")]), "q");
}

#[test]
fn letters_at_once_are_keys_if_they_only_move_or_the_terminal_marks_its_pastes() {
    assert_eq!(typed(&[(0, "jhjㅏl\r")]), "j h j ㅏ l Enter");
    assert_eq!(typed(&[(0, "\x1b[?2004;1$y"), (500, "tut")]), "t u t");
    assert_eq!(typed(&[(0, "\x1b[200~1\x1b[201~"), (500, "tut")]), "Paste(\"1\") t u t");
    assert_eq!(typed(&[(0, "\x1b[?2004;0$y"), (500, "tut")]), "Paste(\"tut\")");
}

#[test]
fn several_letters_at_once_are_a_paste() {
    assert_eq!(typed(&[(0, "squares\r\n")]), "Paste(\"squares\\n\")");
    assert_eq!(typed(&[(0, "s"), (1, "q"), (1, "u"), (30, " 5")]), "Paste(\"squ 5\")");
    assert_eq!(typed(&[(0, "s"), (30, "q"), (30, "u")]), "s q u");
    assert_eq!(typed(&[(0, "jjjjq")]), "j j j j q");
    let windows = "nim".chars().map(|typed| Event::Key(KeyCode::Char(typed).into()));
    assert_eq!(meant([(0, Input::Events(windows.collect()))]), "Paste(\"nim\")");
}

#[test]
fn a_held_enter_counts_once_and_each_press_counts() {
    for (delay, rate) in [(0, 0), (30, 30), (250, 33), (500, 90), (660, 40)] {
        let held = [vec![(0, "\r"), (delay, "\r")], vec![(rate, "\r"); 30]].concat();
        assert_eq!(typed(&held), "Enter");
        assert_eq!(typed(&[held, vec![(300, "\r")]].concat()), "Enter Enter");
    }
    assert_eq!(typed(&[(150, "\r"); 3]), "Enter Enter Enter");
    assert_eq!(typed(&[(0, "\r\r1\r")]), "Enter Enter 1 Enter");
    assert_eq!(typed(&[(0, "\r\n")]), "Enter");
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn after_any_bytes_and_a_pause_the_next_key_is_read(
        reads in prop::collection::vec((0..200u64, prop::collection::vec(scrap(), 0..12)), 0..6),
        (next, name) in prop::sample::select(&[("a", "a"), ("A", "A"), ("7", "7"), ("\x1b[B", "Down"), ("\x03", "CONTROL-c")][..]),
    ) {
        let reads = reads.into_iter().map(|(pause, scraps)| (pause, Input::Bytes(scraps.concat())));
        let meant = meant(reads.chain([(1000, Input::Bytes(next.into()))]));
        prop_assert_eq!(meant.rsplit(' ').next(), Some(name));
    }
}

/// A byte or two that mean something to the decoder, or any byte.
fn scrap() -> impl Strategy<Value = Vec<u8>> {
    let meaningful =
        "\x1b \x1b \x1b[ \x1b] \x1bP \x1bO \x1b[200~ \x1b[M \x1b[[ < ; 1 ~ $ ? \\ M A q \r \x07";
    let meaningful = prop::sample::select(Vec::from_iter(meaningful.split(' ').map(Vec::from)));
    prop_oneof![4 => meaningful, 1 => any::<u8>().prop_map(|byte| vec![byte])]
}
