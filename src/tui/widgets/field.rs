//! One line of text to edit.

use crossterm::event::{Event, KeyEvent};
use tui_input::Input;
use tui_input::backend::crossterm::to_input_request;

use crate::text::shorten;
use crate::tui::pane::Pane;
use crate::tui::theme::Tone;

#[derive(Default, Clone)]
pub struct Field(Input);

impl Field {
    pub fn text(&self) -> &str {
        self.0.value()
    }

    pub fn set(&mut self, text: &str) {
        self.0 = Input::new(text.replace(char::is_control, " "));
    }

    /// Says whether the key was one for editing.
    pub fn edit(&mut self, key: KeyEvent) -> bool {
        to_input_request(&Event::Key(key)).map(|request| self.0.handle(request)).is_some()
    }

    pub fn insert(&mut self, pasted: &str) {
        let (text, cursor) = (self.0.value().to_owned(), self.0.cursor());
        let split = text.char_indices().nth(cursor).map_or(text.len(), |(at, _)| at);
        self.set(&[&text[..split], pasted, &text[split..]].concat());
        self.0 = std::mem::take(&mut self.0).with_cursor(cursor + pasted.chars().count());
    }

    pub fn draw(&self, pane: &mut Pane, focused: bool) {
        let width = pane.width();
        if !focused {
            pane.put(0, 0, &shorten(self.text(), width), Tone::Strong);
            return;
        }
        let first = (self.0.cursor() + 1).saturating_sub(width);
        let mut x = 0;
        for (index, c) in self.text().chars().chain([' ']).enumerate().skip(first).take(width) {
            let put = if index == self.0.cursor() { Pane::fill } else { Pane::put };
            x = put(pane, x, 0, &c.to_string(), Tone::Strong);
        }
    }
}
