//! Tells a paste from typing where the terminal does not mark it, as on Windows.

use std::time::Duration;

use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers};

use crate::tui::keys::Key;

/// Nobody types this many letters at once. A letter that repeats is a held key, and counts once.
const LETTERS_IN_A_PASTE: usize = 3;
/// How long more is waited for: after a character, and once they are known to be a paste.
const AFTER_A_CHARACTER: Duration = Duration::from_millis(3);
const WITHIN_A_PASTE: Duration = Duration::from_millis(50);

/// Characters that have come with no pause between them.
#[derive(Default)]
pub struct Burst {
    text: String,
    letters: usize,
    /// Whether some letter is not one that moves the cursor. A slow link delivers those in bunches,
    /// and no position is spelt with them alone.
    has_other_letters: bool,
}

fn character(event: &Event) -> Option<char> {
    let Event::Key(KeyEvent { code, modifiers, .. }) = *event else { return None };
    // Both together are how Windows reports AltGr.
    let is_text =
        modifiers.contains(KeyModifiers::CONTROL) == modifiers.contains(KeyModifiers::ALT);
    match code {
        KeyCode::Char(typed) if is_text => Some(typed),
        // Windows reports a line feed as Ctrl-Enter.
        KeyCode::Enter if !modifiers.contains(KeyModifiers::ALT) => Some('\n'),
        KeyCode::Tab if is_text => Some('\t'),
        _ => None,
    }
}

fn key(typed: char) -> Event {
    let code = match typed {
        '\n' => KeyCode::Enter,
        '\t' => KeyCode::Tab,
        _ => KeyCode::Char(typed),
    };
    Event::Key(code.into())
}

impl Burst {
    /// Keeps a character. Any other event ends the burst, and is given back after it.
    pub fn take(&mut self, event: Event) -> Vec<Event> {
        let Some(typed) = character(&event) else { return [self.end(), vec![event]].concat() };
        self.letters += usize::from(typed.is_alphabetic() && !self.text.ends_with(typed));
        let moves = Key::of(KeyCode::Char(typed).into()).and_then(Key::motion).is_some();
        self.has_other_letters |= typed.is_alphabetic() && !moves;
        self.text.push(typed);
        Vec::new()
    }

    fn is_a_paste(&self) -> bool {
        self.letters >= LETTERS_IN_A_PASTE && self.has_other_letters
    }

    /// How long to wait for more before [`Self::end`], if there is a burst.
    pub fn patience(&self) -> Option<Duration> {
        match &*self.text {
            "" => None,
            "\n" | "\t" => Some(Duration::ZERO),
            _ if self.is_a_paste() => Some(WITHIN_A_PASTE),
            _ => Some(AFTER_A_CHARACTER),
        }
    }

    pub fn end(&mut self) -> Vec<Event> {
        let burst = std::mem::take(self);
        if burst.is_a_paste() {
            vec![Event::Paste(burst.text)]
        } else {
            burst.text.chars().map(key).collect()
        }
    }
}
