//! Turns the bytes that a Unix terminal sends into events.
//!
//! Crossterm's reader cannot do this job: it takes the first piece of a split sequence for Esc, and
//! drops the keypad's.

use std::time::Duration;

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};

const ESC: u8 = 0x1b;
const CTRL_C: u8 = 3;
const PASTE_START: &[u8] = b"\x1b[200~";
const PASTE_END: &[u8] = b"\x1b[201~";
/// How long the rest is waited for: of what may be the Esc key, and of what cannot be whole.
const AFTER_ESC: Duration = Duration::from_millis(80);
const AFTER_A_PIECE: Duration = Duration::from_secs(1);
const LONGEST_SEQUENCE: usize = 64;

/// How many bytes were read, and their event if the program has a use for it.
type Read = (usize, Option<Event>);

#[derive(Default)]
pub struct Decoder {
    /// The start of something whose rest has not come yet.
    piece: Vec<u8>,
}

impl Decoder {
    /// Takes what came in one read.
    pub fn take(&mut self, bytes: &[u8]) -> Vec<Event> {
        // Alt and its key come together, so this is a key of its own.
        let follows_esc = self.piece == [ESC] && !matches!(bytes.first(), Some(b'[' | b'O'));
        let mut events = Vec::from_iter(follows_esc.then(|| self.give_up()).flatten());
        let searched = self.piece.len().saturating_sub(PASTE_END.len());
        self.piece.extend(bytes);
        if self.piece.starts_with(PASTE_START) && end_of_paste(&self.piece[searched..]).is_none() {
            return events;
        }
        let mut done = 0;
        while let Some((length, event)) = read(&self.piece[done..]) {
            done += length;
            events.extend(event);
        }
        self.piece.drain(..done);
        events
    }

    /// How long to wait for more before [`Self::give_up`], if anything is unfinished.
    pub fn patience(&self) -> Option<Duration> {
        match self.piece[..] {
            [] => None,
            [ESC] => Some(AFTER_ESC),
            _ => Some(AFTER_A_PIECE),
        }
    }

    pub fn give_up(&mut self) -> Option<Event> {
        let piece = std::mem::take(&mut self.piece);
        if piece == [ESC] {
            Some(key(KeyCode::Esc))
        } else {
            piece.strip_prefix(PASTE_START).map(paste)
        }
    }
}

fn key(code: KeyCode) -> Event {
    Event::Key(code.into())
}

fn paste(text: &[u8]) -> Event {
    Event::Paste(String::from_utf8_lossy(text).into())
}

fn end_of_paste(bytes: &[u8]) -> Option<usize> {
    bytes.windows(PASTE_END.len()).position(|window| window == PASTE_END)
}

/// `None` if more must come first.
fn read(bytes: &[u8]) -> Option<Read> {
    if let Some(text) = bytes.strip_prefix(PASTE_START) {
        let end = end_of_paste(text)?;
        return Some((PASTE_START.len() + end + PASTE_END.len(), Some(paste(&text[..end]))));
    }
    match bytes {
        [ESC, b'[' | b'O', ..] => read_sequence(bytes),
        // Alt and an arrow.
        [ESC, ESC, b'[' | b'O', ..] => Some((1 + read_sequence(&bytes[1..])?.0, None)),
        [ESC, ESC | CTRL_C | b'\r' | b'\n', ..] => Some((1, Some(key(KeyCode::Esc)))),
        [ESC, rest @ ..] => {
            let (length, pressed) = read_key(rest)?;
            let plain = pressed.filter(|pressed| pressed.modifiers.is_empty());
            let with_alt = plain.map(|plain| KeyEvent::new(plain.code, KeyModifiers::ALT));
            Some((1 + length, with_alt.map(Event::Key)))
        }
        _ => read_key(bytes).map(|(length, pressed)| (length, pressed.map(Event::Key))),
    }
}

/// One character or control code.
fn read_key(bytes: &[u8]) -> Option<(usize, Option<KeyEvent>)> {
    let (length, pressed) = match *bytes {
        [b'\r', b'\n', ..] => (2, KeyCode::Enter.into()),
        [b'\r' | b'\n', ..] => (1, KeyCode::Enter.into()),
        [b'\t', ..] => (1, KeyCode::Tab.into()),
        [0x7f, ..] => (1, KeyCode::Backspace.into()),
        [code @ 1..=26, ..] => {
            (1, KeyEvent::new(KeyCode::Char((b'a' + code - 1).into()), KeyModifiers::CONTROL))
        }
        _ => {
            let start = &bytes[..bytes.len().min(size_of::<char>())];
            let Some(typed) = start.utf8_chunks().next()?.valid().chars().next() else {
                return Some((str::from_utf8(start).err()?.error_len()?, None));
            };
            if typed.is_control() {
                return Some((typed.len_utf8(), None));
            }
            (typed.len_utf8(), KeyCode::Char(typed).into())
        }
    };
    Some((length, Some(pressed)))
}

/// Esc, `[` or `O`, numbers, and a last byte that says what they mean.
fn read_sequence(bytes: &[u8]) -> Option<Read> {
    match bytes[1..] {
        // The Linux console's function keys, and the mouse reports of old terminals.
        [b'[', b'[', ..] => return Some((4, (*bytes.get(3)? == b'A').then(|| key(KeyCode::F(1))))),
        [b'[', b'M', ..] => {
            let report = bytes.get(3..6)?.iter().map(|byte| u16::from(byte.saturating_sub(b' ')));
            return Some((6, mouse(&Vec::from_iter(report))));
        }
        _ => {}
    }
    let is_last = |&at: &usize| !matches!(bytes[at], b' '..=b'?') || at == LONGEST_SEQUENCE;
    let end = (2..bytes.len()).find(is_last)?;
    if !bytes[end].is_ascii_graphic() {
        return Some((end, None));
    }
    let text = String::from_utf8_lossy(&bytes[2..end]);
    let numbers = text.trim_start_matches('<').split(';').map(|number| number.parse().unwrap_or(0));
    let numbers: Vec<u16> = numbers.collect();
    let event = match (text.starts_with('<'), bytes[end]) {
        (true, b'M') => mouse(&numbers),
        (true, _) => None,
        (false, last) => special_key(bytes[1], numbers[0], last).map(|code| {
            let held = numbers.get(1).map_or(0, |held| held.saturating_sub(1));
            let bits = [KeyModifiers::SHIFT, KeyModifiers::ALT, KeyModifiers::CONTROL];
            let modifiers = bits.into_iter().zip(0..).filter(|(_, bit)| held >> bit & 1 == 1);
            Event::Key(KeyEvent::new(code, modifiers.map(|(modifier, _)| modifier).collect()))
        }),
    };
    Some((end + 1, event))
}

fn special_key(opening: u8, number: u16, last: u8) -> Option<KeyCode> {
    Some(match (opening, number, last) {
        (_, _, b'A') => KeyCode::Up,
        (_, _, b'B') => KeyCode::Down,
        (_, _, b'C') => KeyCode::Right,
        (_, _, b'D') => KeyCode::Left,
        (_, _, b'H') | (_, 1 | 7, b'~') => KeyCode::Home,
        (_, _, b'F') | (_, 4 | 8, b'~') => KeyCode::End,
        (_, _, b'P') | (_, 11, b'~') => KeyCode::F(1),
        (_, 3, b'~') => KeyCode::Delete,
        (_, 5, b'~') => KeyCode::PageUp,
        (_, 6, b'~') => KeyCode::PageDown,
        // The keypad in application mode: each letter is 64 above its sign or digit.
        (b'O', _, b'j'..=b'y') => KeyCode::Char((last - 64).into()),
        (b'O', _, b'X') => KeyCode::Char('='),
        (b'O', _, b'M') => KeyCode::Enter,
        _ => return None,
    })
}

/// From the button, and a column and row that count from 1.
fn mouse(report: &[u16]) -> Option<Event> {
    const MODIFIER_BITS: u16 = 0b11100;
    let &[button, column, row] = report else { return None };
    let kind = match button & !MODIFIER_BITS {
        0 => MouseEventKind::Down(MouseButton::Left),
        64 => MouseEventKind::ScrollUp,
        65 => MouseEventKind::ScrollDown,
        _ => return None,
    };
    let (column, row) = (column.checked_sub(1)?, row.checked_sub(1)?);
    Some(Event::Mouse(MouseEvent { kind, column, row, modifiers: KeyModifiers::NONE }))
}
