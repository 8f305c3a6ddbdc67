//! The keys that screens can bind, and which of the terminal's keys each stands for.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use crate::i18n::{Message, fold, msg};
use crate::rules::Motion;

/// A key, whichever way it was typed: `h`, `H`, `ㅗ` and `←` are all the same one.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Key {
    Motion(Motion),
    Enter,
    Space,
    Tab,
    /// A character of a number or of a move.
    Digit(char),
    Erase,
    /// A letter or sign whose meaning the screen gives.
    Letter(char),
    Back,
    Help,
    Quit,
    Repaint,
    Suspend,
}

/// A key that is part of a typed number or move.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Keystroke {
    Char(char),
    Erase,
}

/// The letters of the Korean and Russian layouts, and the Latin ones on the same keys.
const LAYOUTS: [(&str, &str); 2] = [
    (
        "ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔㅁㄴㅇㄹㅎㅗㅓㅏㅣㅋㅌㅊㅍㅠㅜㅡㅃㅉㄸㄲㅆㅒㅖ",
        "qwertyuiopasdfghjklzxcvbnmqwertop",
    ),
    ("йцукенгшщзхъфывапролдячсмитьі", "qwertyuiop[]asdfghjklzxcvbnms"),
];

fn latin(typed: char) -> char {
    let lower = typed.to_lowercase().next().unwrap_or(typed);
    let mut keys = LAYOUTS.iter().flat_map(|(own, latin)| own.chars().zip(latin.chars()));
    keys.find(|&(own, _)| own == lower).map(|(_, latin)| latin).or(fold(typed)).unwrap_or(typed)
}

/// Whether a Korean input method has joined several keys into one letter or syllable, as it joins `t`
/// and `u` into 셔. They arrive too late to be played one by one.
pub fn is_joined_hangul(event: KeyEvent) -> bool {
    event.code.as_char().is_some_and(|typed| matches!(latin(typed), '가'..='힣' | 'ㄱ'..='ㅣ'))
}

impl Key {
    pub fn of(event: KeyEvent) -> Option<Self> {
        let shift = event.modifiers.contains(KeyModifiers::SHIFT);
        // Control and Alt together are how Windows reports AltGr, which types ordinary characters.
        let held = event.modifiers & (KeyModifiers::CONTROL | KeyModifiers::ALT);
        let control = held == KeyModifiers::CONTROL;
        Some(match event.code {
            _ if held == KeyModifiers::ALT => return None,
            KeyCode::Char(typed) if control => match latin(typed) {
                'c' => Self::Quit,
                'z' if cfg!(unix) => Self::Suspend,
                'h' => Self::Erase,
                'l' => Self::Repaint,
                _ => return None,
            },
            KeyCode::Char(typed) => match latin(typed) {
                'h' => Self::Motion(Motion::Left),
                'j' => Self::Motion(Motion::Down),
                'k' => Self::Motion(Motion::Up),
                'l' => Self::Motion(Motion::Right),
                'q' => Self::Quit,
                '?' => Self::Help,
                ' ' => Self::Space,
                '=' => Self::Letter('+'),
                typed @ ('0'..='9' | ':' | ',' | '^' | '_') => Self::Digit(typed),
                typed => Self::Letter(typed),
            },
            KeyCode::Left if shift => Self::Motion(Motion::FarLeft),
            KeyCode::Right if shift => Self::Motion(Motion::FarRight),
            KeyCode::Left => Self::Motion(Motion::Left),
            KeyCode::Right => Self::Motion(Motion::Right),
            KeyCode::Up => Self::Motion(Motion::Up),
            KeyCode::Down => Self::Motion(Motion::Down),
            KeyCode::PageUp => Self::Motion(Motion::PageUp),
            KeyCode::PageDown => Self::Motion(Motion::PageDown),
            KeyCode::Home => Self::Motion(Motion::Home),
            KeyCode::End => Self::Motion(Motion::End),
            KeyCode::Enter => Self::Enter,
            KeyCode::Tab => Self::Tab,
            KeyCode::Backspace => Self::Erase,
            KeyCode::Esc => Self::Back,
            KeyCode::F(1) => Self::Help,
            _ => return None,
        })
    }

    /// For a number below 10.
    pub fn of_digit(digit: u64) -> Self {
        Self::Digit(char::from(b'0' + (digit % 10) as u8))
    }

    pub fn motion(self) -> Option<Motion> {
        if let Self::Motion(motion) = self { Some(motion) } else { None }
    }

    pub fn keystroke(self) -> Option<Keystroke> {
        match self {
            Self::Digit(typed) => Some(Keystroke::Char(typed)),
            // As in 1e6, and in +2 on a number line.
            Self::Letter(typed @ ('e' | '+')) => Some(Keystroke::Char(typed)),
            Self::Space => Some(Keystroke::Char(' ')),
            Self::Erase => Some(Keystroke::Erase),
            _ => None,
        }
    }

    /// What to press in a text field, where the usual key is text.
    pub fn label_while_typing(self) -> Option<Message> {
        match self {
            Self::Help => Some("F1".into()),
            Self::Quit => Some("Ctrl-C".into()),
            _ => None,
        }
    }
}

/// The key's label, so that a sentence which names a key never has to spell it.
impl From<Key> for Message {
    fn from(key: Key) -> Self {
        match key {
            Key::Enter => msg!("key-name-enter"),
            Key::Space => msg!("key-name-space"),
            Key::Tab => msg!("key-name-tab"),
            Key::Back => msg!("key-name-escape"),
            Key::Help => "?".into(),
            Key::Quit => "q".into(),
            Key::Repaint => "Ctrl-L".into(),
            Key::Suspend => "Ctrl-Z".into(),
            Key::Letter(typed) | Key::Digit(typed) => typed.to_string().into(),
            // These are only ever offered in groups.
            Key::Motion(_) | Key::Erase => Self::default(),
        }
    }
}
