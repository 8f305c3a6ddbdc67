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
const BELL: u8 = 7;
const PASTE_START: &[u8] = b"\x1b[200~";
const PASTE_END: &[u8] = b"\x1b[201~";
/// The terminal's reply, if it is asked whether it marks its pastes and does.
const PASTES_ARE_MARKED: &[u8] = b"\x1b[?2004;1$y";
/// What may follow Esc to open a sequence, and to open a control string. Esc and one of these alone
/// is that key with Alt.
const SEQUENCE_OPENINGS: &[u8] = b"[O";
const STRING_OPENINGS: &[u8] = b"]PX^_";
/// How long the rest is waited for: of what may be a key, and of what cannot be whole.
const AFTER_ESC: Duration = Duration::from_millis(80);
const AFTER_A_PIECE: Duration = Duration::from_secs(1);
const LONGEST_SEQUENCE: usize = 64;
const LONGEST_STRING: usize = 1 << 16;

/// How many bytes were read, and their event if the program has a use for it.
type Read = (usize, Option<Event>);

#[derive(Default)]
pub struct Decoder {
    /// The start of something whose rest has not come yet.
    piece: Vec<u8>,
    /// Whether the piece is Esc and an opening, and has waited long enough to have been a key.
    is_likely_alt: bool,
    marks_pastes: bool,
}

impl Decoder {
    /// Takes what came in one read.
    pub fn take(&mut self, bytes: &[u8]) -> Vec<Event> {
        let mut events = Vec::new();
        if !self.piece.is_empty() && !self.is_continued_by(bytes) {
            events.extend(self.give_up());
        }
        self.is_likely_alt = false;
        let searched = self.piece.len().saturating_sub(PASTE_END.len());
        self.piece.extend(bytes);
        if self.piece.starts_with(PASTE_START) && end_of_paste(&self.piece[searched..]).is_none() {
            return events;
        }
        let mut done = 0;
        while let Some((length, event)) = read(&self.piece[done..]) {
            let whole = &self.piece[done..done + length];
            self.marks_pastes |= whole == PASTES_ARE_MARKED || whole.starts_with(PASTE_START);
            done += length;
            events.extend(event);
        }
        self.piece.drain(..done);
        events
    }

    fn is_continued_by(&self, bytes: &[u8]) -> bool {
        match (&self.piece[..], bytes) {
            // Alt and its key come together, so any other byte is a key of its own.
            ([ESC], [next, ..]) => {
                SEQUENCE_OPENINGS.contains(next) || STRING_OPENINGS.contains(next)
            }
            // A slow link may still bring the rest of a sequence, which no single key looks like.
            ([_, opening], rest) if self.is_likely_alt => match rest {
                [last] => SEQUENCE_OPENINGS.contains(opening) && b"ABCDFH".contains(last),
                rest => rest.first().is_some_and(u8::is_ascii_graphic),
            },
            _ => true,
        }
    }

    /// Whether the terminal is known to mark its pastes.
    pub fn marks_pastes(&self) -> bool {
        self.marks_pastes
    }

    /// How long to wait for more before [`Self::time_out`], if anything is unfinished.
    pub fn patience(&self) -> Option<Duration> {
        match self.piece[..] {
            [] => None,
            [ESC] | [ESC, _] if !self.is_likely_alt => Some(AFTER_ESC),
            _ => Some(AFTER_A_PIECE),
        }
    }

    pub fn time_out(&mut self) -> Option<Event> {
        let was_likely_alt = std::mem::take(&mut self.is_likely_alt);
        if matches!(self.piece[..], [ESC, _]) && !was_likely_alt {
            self.is_likely_alt = true;
            return None;
        }
        self.give_up()
    }

    fn give_up(&mut self) -> Option<Event> {
        match std::mem::take(&mut self.piece)[..] {
            [ESC] => Some(key(KeyCode::Esc)),
            [ESC, opening] if opening.is_ascii() => {
                Some(Event::Key(KeyEvent::new(KeyCode::Char(opening.into()), KeyModifiers::ALT)))
            }
            ref piece => piece.strip_prefix(PASTE_START).map(paste),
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
        [ESC, opening, text @ ..] if STRING_OPENINGS.contains(opening) => {
            Some((2 + length_of_string(text)?, None))
        }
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

/// A control string is a terminal's reply, perhaps to a program that has ended. It runs up to a bell
/// or to Esc and a backslash. Any other control code cuts it short, and is read as itself.
fn length_of_string(text: &[u8]) -> Option<usize> {
    let end = (0..text.len()).find(|&at| text[at] < b' ' || at == LONGEST_STRING)?;
    match text[end..] {
        [ESC] => None,
        [ESC, b'\\', ..] => Some(end + 2),
        [BELL, ..] => Some(end + 1),
        _ => Some(end),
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
    // Only rxvt ends a sequence with `$`, and only straight after one number.
    let is_of_rxvt = |at: usize| bytes[at] == b'$' && bytes[2..at].iter().all(u8::is_ascii_digit);
    let is_last =
        |&at: &usize| !matches!(bytes[at], b' '..=b'?') || is_of_rxvt(at) || at == LONGEST_SEQUENCE;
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
        (false, _) if text.starts_with(['?', '>', '=']) => None,
        (false, last) => {
            let (last, modifiers) = modifiers_of_rxvt(bytes[1], last, &text)
                .unwrap_or_else(|| (last, modifiers(&numbers)));
            special_key(bytes[1], numbers[0], last)
                .map(|code| Event::Key(KeyEvent::new(code, modifiers)))
        }
    };
    Some((end + 1, event))
}

/// Most terminals say in a second number which modifiers are held.
fn modifiers(numbers: &[u16]) -> KeyModifiers {
    let held = numbers.get(1).map_or(0, |held| held.saturating_sub(1));
    let bits = [KeyModifiers::SHIFT, KeyModifiers::ALT, KeyModifiers::CONTROL];
    let modifiers = bits.into_iter().zip(0..).filter(|(_, bit)| held >> bit & 1 == 1);
    modifiers.map(|(modifier, _)| modifier).collect()
}

/// Rxvt changes the last byte instead. This gives the usual one, and the modifiers.
fn modifiers_of_rxvt(opening: u8, last: u8, numbers: &str) -> Option<(u8, KeyModifiers)> {
    let arrow = last.to_ascii_uppercase();
    Some(match (opening, last) {
        (b'[', b'a'..=b'd') if numbers.is_empty() => (arrow, KeyModifiers::SHIFT),
        (b'O', b'a'..=b'd') => (arrow, KeyModifiers::CONTROL),
        (_, b'$') => (b'~', KeyModifiers::SHIFT),
        (_, b'^') => (b'~', KeyModifiers::CONTROL),
        (_, b'@') => (b'~', KeyModifiers::SHIFT | KeyModifiers::CONTROL),
        _ => return None,
    })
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
