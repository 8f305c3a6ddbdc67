//! One line of text to edit.

use crossterm::event::{Event, KeyEvent};
use tui_input::Input;
use tui_input::backend::crossterm::to_input_request;

use crate::i18n::{shorten, width};
use crate::tui::kit::{Focus, Pane, Surface, Tone};

#[derive(Default)]
pub struct TextField(Input);

impl TextField {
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

    fn around_cursor(&self) -> (&str, &str) {
        let text = self.text();
        text.split_at(text.char_indices().nth(self.0.cursor()).map_or(text.len(), |(at, _)| at))
    }

    pub fn insert(&mut self, pasted: &str) {
        let ((before, after), cursor) = (self.around_cursor(), self.0.cursor());
        self.set(&[before, pasted, after].concat());
        self.0 = std::mem::take(&mut self.0).with_cursor(cursor + pasted.chars().count());
    }

    pub fn draw(&self, pane: &mut Pane) {
        pane.put(0, 0, shorten(self.text(), pane.width()), Tone::Strong);
    }

    /// Scrolls as far as keeps the cursor in view.
    pub fn draw_with_cursor(&self, pane: &mut Pane) {
        let (before, after) = self.around_cursor();
        let (under, after) = after.split_at(after.chars().next().map_or(0, char::len_utf8));
        let under = if under.is_empty() { " " } else { under };
        let mut room = pane.width().saturating_sub(width(under));
        let fits =
            |&(_, c): &(usize, char)| room.checked_sub(width(c)).map(|left| room = left).is_some();
        let first =
            before.char_indices().rev().take_while(fits).last().map_or(before.len(), |(at, _)| at);
        let x = pane.put(0, 0, &before[first..], Tone::Strong);
        pane.focus(x, 0, Focus::Caret);
        let x = pane.put_on(x, 0, under, Surface::Solid(Tone::You), Tone::You);
        pane.put(x, 0, after, Tone::Strong);
    }
}
