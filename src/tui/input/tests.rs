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
    fn no_bytes_make_it_panic_or_deaf(
        bytes in prop::collection::vec(prop::sample::select(&b"\x1b\x1b\x1b[[O<;012~MmAq\r\0\xe3\x85\xff"[..]), 0..80)
    ) {
        let reads = [(0, Input::Bytes(bytes)), (1000, Input::Bytes(vec![3]))];
        prop_assert!(meant(reads).ends_with("CONTROL-c"));
    }
}
