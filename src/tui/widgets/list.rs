//! A list to choose from, which is also a form when its rows have values to turn.

use unicode_width::UnicodeWidthStr;

use crate::text::shorten;
use crate::tui::keys::{Binding, Command, Keys, bind, on};
use crate::tui::pane::{Hit, Pane};
use crate::tui::theme::{self, Tone};

#[derive(Default, Clone)]
pub struct Row {
    pub label: String,
    /// What the arrow keys turn, in a form.
    pub value: Option<String>,
    pub note: String,
    pub mark: Option<(&'static str, Tone)>,
}

impl Row {
    pub fn item(label: impl Into<String>, note: impl Into<String>) -> Self {
        Self { label: label.into(), note: note.into(), ..Self::default() }
    }

    pub fn choice(label: &str, value: impl Into<String>, note: impl Into<String>) -> Self {
        Self { value: Some(value.into()), ..Self::item(label, note) }
    }
}

#[derive(Default, Clone)]
pub struct List {
    pub selected: usize,
    top: usize,
    page: usize,
}

/// The choice before or after `now`, round and round.
pub fn turn<T: Copy + PartialEq>(choices: &[T], now: T, back: bool) -> T {
    let index = choices.iter().position(|&choice| choice == now).unwrap_or(0);
    choices[(index + if back { choices.len() - 1 } else { 1 }) % choices.len()]
}

impl List {
    pub const FORM_KEYS: [Binding; 2] = [
        bind(Keys::UpDown, "choose", "Choose a row"),
        bind(Keys::LeftRight, "change", "Change it; a click does too"),
    ];

    /// The keys of a list, given what Enter does.
    pub fn keys(short: &'static str, long: &'static str) -> Vec<Binding> {
        vec![
            bind(Keys::UpDown, "choose", "Choose a row"),
            on(Command::Enter, short, long),
            bind(Keys::Pages, "", "Jump"),
        ]
    }

    pub fn steer(&mut self, command: Command, length: usize) {
        let last = length.saturating_sub(1);
        self.selected = match command {
            Command::Up => self.selected.checked_sub(1).unwrap_or(last),
            Command::Down if self.selected < last => self.selected + 1,
            Command::Down | Command::Home => 0,
            Command::PageUp => self.selected.saturating_sub(self.page),
            Command::PageDown => last.min(self.selected + self.page),
            Command::End => last,
            _ => self.selected,
        };
    }

    /// Selects the row that was clicked, and gives the key that the click stands for.
    pub fn click(&mut self, hit: Hit, on_row: Command) -> Option<Command> {
        let (row, command) = match hit {
            Hit::Item(row) => (row, on_row),
            Hit::Previous(row) => (row, Command::Left),
            _ => return None,
        };
        self.selected = row;
        Some(command)
    }

    /// Draws in the middle of the pane, spaced out if there is room.
    pub fn draw_centred(&mut self, pane: &mut Pane, rows: Vec<Row>) {
        let pitch = if 2 * rows.len() < pane.height() { 2 } else { 1 };
        let widest = |width: fn(&Row) -> usize| rows.iter().map(width).max().unwrap_or(0);
        let width = match widest(|row| row.value.iter().count()) {
            0 => 7 + widest(|row| row.label.width()) + widest(|row| row.note.width()),
            // A form keeps its place while its values change.
            _ => 78,
        };
        let length = rows.len();
        let mut middle = pane.middle(width, (pitch * length + 1).saturating_sub(pitch));
        self.draw(&mut middle, length, pitch, |index| rows[index].clone());
    }

    /// Asks only for the rows in view.
    pub fn draw(
        &mut self,
        pane: &mut Pane,
        length: usize,
        pitch: usize,
        row: impl FnMut(usize) -> Row,
    ) {
        self.page = pane.height().div_ceil(pitch).max(1);
        self.top = self
            .top
            .min(length.saturating_sub(self.page))
            .clamp((self.selected + 1).saturating_sub(self.page), self.selected);
        let rows: Vec<_> = (self.top..length).take(self.page).map(row).collect();
        let label_width = rows.iter().map(|row| row.label.width()).max().unwrap_or(0);
        for (line, row) in rows.iter().enumerate() {
            let (index, y) = (self.top + line, line * pitch);
            let selected = index == self.selected;
            pane.hit(0, y, usize::MAX, 1, Hit::Item(index));
            pane.put(0, y, if selected { theme::POINTER } else { "" }, Tone::Chosen);
            pane.put(2, y, &row.label, if selected { Tone::Chosen } else { Tone::Plain });
            let mut x = label_width + 5;
            if let Some((mark, tone)) = row.mark {
                pane.put(x - 2, y, mark, tone);
            }
            if let Some(value) = &row.value {
                let arrows = if selected { Tone::Chosen } else { Tone::Faint };
                pane.hit(x - 1, y, 3, 1, Hit::Previous(index));
                x = pane.put(x, y, "◂ ", arrows);
                x = pane.put(x, y, value, Tone::Strong);
                x = pane.put(x, y, " ▸  ", arrows).max(label_width + 24);
            }
            // A note that would be cut to a stump is left out.
            let room = pane.width().saturating_sub(x);
            if room >= row.note.width().min(24) {
                pane.put(
                    x,
                    y,
                    &shorten(&row.note, room),
                    if selected { Tone::Plain } else { Tone::Faint },
                );
            }
        }
    }
}
