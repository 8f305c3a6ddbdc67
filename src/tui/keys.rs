//! The one table of keys. Dispatch, the footer and the help all come from it.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Command {
    Up,
    Down,
    Left,
    Right,
    FarLeft,
    FarRight,
    PageUp,
    PageDown,
    Home,
    End,
    Enter,
    Space,
    Tab,
    /// A character of a number or of a move.
    Type(char),
    Erase,
    /// A letter or sign whose meaning the screen gives.
    Key(char),
    Back,
    Help,
    Quit,
    Suspend,
}

/// Keys that are offered together.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Keys {
    Arrows,
    UpDown,
    LeftRight,
    Far,
    Pages,
    Typing,
    One(Command),
}

impl Keys {
    pub fn has(self, command: Command) -> bool {
        use Command::*;
        match self {
            Self::Arrows => matches!(command, Up | Down | Left | Right),
            Self::UpDown => matches!(command, Up | Down),
            Self::LeftRight => matches!(command, Left | Right),
            Self::Far => matches!(command, FarLeft | FarRight),
            Self::Pages => matches!(command, PageUp | PageDown | Home | End),
            Self::Typing => matches!(command, Type(_) | Space | Erase),
            Self::One(only) => only == command,
        }
    }

    /// As the footer shows them, and as the help does.
    pub fn labels(self) -> [String; 2] {
        let both = |label| [label, label];
        let labels = match self {
            Self::Arrows => ["←↑↓→", "←↑↓→ or hjkl"],
            Self::UpDown => ["↑↓", "↑↓ or kj"],
            Self::LeftRight => ["←→", "←→ or hl"],
            Self::Far => both("Shift ←→"),
            Self::Pages => ["PgUp PgDn", "PgUp PgDn Home End"],
            Self::Typing => ["0-9", "0-9 Space :"],
            Self::One(Command::Enter) => both("Enter"),
            Self::One(Command::Space) => both("Space"),
            Self::One(Command::Tab) => both("Tab"),
            Self::One(Command::Back) => both("Esc"),
            Self::One(Command::Help) => ["?", "? or F1"],
            Self::One(Command::Quit) => ["q", "q or Ctrl-C"],
            Self::One(Command::Suspend) => both("Ctrl-Z"),
            Self::One(Command::Key(key)) => return [key.into(), key.into()],
            Self::One(_) => both(""),
        };
        labels.map(String::from)
    }
}

/// Keys, and what they do on one screen.
#[derive(Debug, Clone, Copy)]
pub struct Binding {
    pub keys: Keys,
    /// For the footer; empty if only the help has room for it.
    pub short: &'static str,
    pub long: &'static str,
}

pub const fn bind(keys: Keys, short: &'static str, long: &'static str) -> Binding {
    Binding { keys, short, long }
}

pub const fn on(command: Command, short: &'static str, long: &'static str) -> Binding {
    bind(Keys::One(command), short, long)
}

pub const fn letter(key: char, short: &'static str, long: &'static str) -> Binding {
    on(Command::Key(key), short, long)
}

/// The letter on the same key, when a Korean layout is on.
fn latin(typed: char) -> char {
    const KOREAN: &str = "ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔㅁㄴㅇㄹㅎㅗㅓㅏㅣㅋㅌㅊㅍㅠㅜㅡㅃㅉㄸㄲㅆㅒㅖ";
    const LATIN: &str = "qwertyuiopasdfghjklzxcvbnmqwertop";
    let found = KOREAN.chars().zip(LATIN.chars()).find(|&(korean, _)| korean == typed);
    found.map(|(_, latin)| latin).or(crate::text::fold(typed)).unwrap_or(typed)
}

pub fn command(key: KeyEvent) -> Option<Command> {
    let shift = key.modifiers.contains(KeyModifiers::SHIFT);
    // Control and Alt together are how Windows reports AltGr, which types ordinary characters.
    let control =
        key.modifiers & (KeyModifiers::CONTROL | KeyModifiers::ALT) == KeyModifiers::CONTROL;
    Some(match key.code {
        KeyCode::Char(typed) if control => match latin(typed) {
            'c' => Command::Quit,
            'z' if cfg!(unix) => Command::Suspend,
            'h' => Command::Erase,
            'j' => Command::Enter,
            _ => return None,
        },
        KeyCode::Char(typed) => match latin(typed) {
            'h' => Command::Left,
            'j' => Command::Down,
            'k' => Command::Up,
            'l' => Command::Right,
            'q' => Command::Quit,
            '?' => Command::Help,
            ' ' => Command::Space,
            '=' => Command::Key('+'),
            typed @ ('0'..='9' | ':' | ',' | '^' | '_') => Command::Type(typed),
            typed => Command::Key(typed),
        },
        KeyCode::Left if shift => Command::FarLeft,
        KeyCode::Right if shift => Command::FarRight,
        KeyCode::Left => Command::Left,
        KeyCode::Right => Command::Right,
        KeyCode::Up => Command::Up,
        KeyCode::Down => Command::Down,
        KeyCode::PageUp => Command::PageUp,
        KeyCode::PageDown => Command::PageDown,
        KeyCode::Home => Command::Home,
        KeyCode::End => Command::End,
        KeyCode::Enter => Command::Enter,
        KeyCode::Tab => Command::Tab,
        KeyCode::Backspace => Command::Erase,
        KeyCode::Esc => Command::Back,
        KeyCode::F(1) => Command::Help,
        _ => return None,
    })
}

/// A key that is part of typed text.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Keystroke {
    Char(char),
    Erase,
}

impl Command {
    pub fn motion(self) -> Option<crate::rules::Motion> {
        use crate::rules::Motion;
        Some(match self {
            Self::Up => Motion::Up,
            Self::Down => Motion::Down,
            Self::Left => Motion::Left,
            Self::Right => Motion::Right,
            Self::FarLeft => Motion::FarLeft,
            Self::FarRight => Motion::FarRight,
            Self::PageUp => Motion::PageUp,
            Self::PageDown => Motion::PageDown,
            Self::Home => Motion::Home,
            Self::End => Motion::End,
            _ => return None,
        })
    }
}
