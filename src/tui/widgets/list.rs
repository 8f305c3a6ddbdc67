//! A list to choose from, which is also a form when its rows have values to turn.

use crate::i18n::{Message, msg, shorten_phrase, width};
use crate::play::Opponent;
use crate::rules::{Ending, Motion};
use crate::tui::bindings::{Binding, Keys, on, on_motion};
use crate::tui::keys::Key;
use crate::tui::pane::{FORM_WIDTH, Hit, Pane};
use crate::tui::theme::{self, Tone};

/// For the pointer, before the labels.
const INDENT: usize = 2;
/// After the labels, with a row's mark in the middle.
const GAP: usize = 3;
/// The least room for a value and its arrows, so that the notes line up.
const VALUE_WIDTH: usize = 19;
/// A note that would be cut shorter than this is left out.
const SHORTEST_NOTE: usize = 24;
const PREVIOUS: &str = "◂ ";
const NEXT: &str = " ▸  ";

#[derive(Default, Clone)]
pub struct Row {
    pub label: Message,
    /// What the arrow keys turn, in a form.
    pub value: Option<Message>,
    pub note: Message,
    pub mark: Option<(&'static str, Tone)>,
}

impl Row {
    pub fn item(label: impl Into<Message>, note: Message) -> Self {
        Self { label: label.into(), note, ..Self::default() }
    }

    /// A row of a form, with its value and a note on that.
    pub fn choice(label: Message, (value, note): (Message, Message)) -> Self {
        Self { value: Some(value), ..Self::item(label, note) }
    }

    pub fn ending(ending: Ending) -> Self {
        let note = if ending.is_misere() { msg!("setup-misere-note") } else { Message::default() };
        Self::choice(msg!("setup-ending"), (msg!("rules-ending", ending).as_heading(), note))
    }

    pub fn opponent(opponent: Opponent) -> Self {
        Self::choice(msg!("setup-opponent"), (opponent.label().as_heading(), opponent.about()))
    }
}

/// All that can be done on a screen that is nothing but a list.
#[derive(Clone, Copy)]
pub enum ListAction {
    Move(Motion),
    Open,
}

/// Which row is selected and which are in view. The rows themselves are given anew for each frame.
#[derive(Default)]
pub struct List {
    pub selected: usize,
    /// Whether a blank line sets the first row apart, where the rows have none between them.
    pub has_lead: bool,
    top: usize,
    page: usize,
}

/// The choice before or after `now`, round and round.
pub fn turn<T: Copy + PartialEq>(
    choices: impl IntoIterator<Item = T>,
    now: T,
    motion: Motion,
) -> T {
    let choices = Vec::from_iter(choices);
    let index = choices.iter().position(|&choice| choice == now).unwrap_or(0);
    choices[(index + if motion.is_backwards() { choices.len() - 1 } else { 1 }) % choices.len()]
}

impl List {
    pub fn choose_binding<A: 'static>(steer: fn(Motion) -> A) -> Binding<A> {
        on_motion(Keys::UpDown, steer, msg!("key-choose-row-help")).footer(msg!("key-choose"))
    }

    pub fn change_binding<A: 'static>(change: fn(Motion) -> A) -> Binding<A> {
        on_motion(Keys::LeftRight, change, msg!("key-change-help")).footer(msg!("key-change"))
    }

    /// The keys of a list, given what the footer and the help say of opening a row.
    pub fn bindings<A: Copy + 'static>(
        steer: fn(Motion) -> A,
        open: A,
        footer: Message,
        help: Message,
    ) -> Vec<Binding<A>> {
        vec![
            Self::choose_binding(steer),
            on(Key::Enter, open, help).footer(footer),
            on_motion(Keys::Pages, steer, msg!("key-jump-help")),
        ]
    }

    pub fn steer(&mut self, motion: Motion, length: usize) {
        let last = length.saturating_sub(1);
        self.selected = match motion {
            Motion::Up => self.selected.checked_sub(1).unwrap_or(last),
            Motion::Down if self.selected < last => self.selected + 1,
            Motion::Down | Motion::Home => 0,
            Motion::PageUp => self.selected.saturating_sub(self.page),
            Motion::PageDown => last.min(self.selected + self.page),
            Motion::End => last,
            _ => self.selected,
        };
    }

    /// Moves the selection, or gives the item that is opened.
    pub fn pick<T>(&mut self, action: ListAction, items: Vec<T>) -> Option<T> {
        let ListAction::Move(motion) = action else { return items.into_iter().nth(self.selected) };
        self.steer(motion, items.len());
        None
    }

    /// Selects the row that was clicked, if one was, and gives the way that its value should turn.
    pub fn click(&mut self, hit: Hit) -> Option<Motion> {
        let (row, motion) = match hit {
            Hit::Item(row) => (row, Motion::Right),
            Hit::Previous(row) => (row, Motion::Left),
            _ => return None,
        };
        self.selected = row;
        Some(motion)
    }

    /// Draws in the middle of the pane, spaced out if there is room.
    pub fn draw_centred(&mut self, pane: &mut Pane, rows: &[Row]) {
        let pitch = if 2 * rows.len() < pane.height() { 2 } else { 1 };
        let widest =
            |text: fn(&Row) -> &Message| rows.iter().map(text).map(width).max().unwrap_or(0);
        // A form keeps its place while its values change.
        let is_form = rows.iter().any(|row| row.value.is_some());
        let width = if is_form {
            FORM_WIDTH
        } else {
            2 * INDENT + widest(|row| &row.label) + GAP + widest(|row| &row.note)
        };
        let height = (pitch * rows.len() + 1).saturating_sub(pitch) + self.gap(pitch);
        let mut middle = pane.middle(width, height);
        self.draw(&mut middle, rows.len(), pitch, |index| rows[index].clone());
    }

    fn gap(&self, pitch: usize) -> usize {
        usize::from(self.has_lead && pitch == 1)
    }

    /// Asks only for the rows in view, which are `pitch` lines apart. Gives the column where their
    /// values start.
    pub fn draw(
        &mut self,
        pane: &mut Pane,
        length: usize,
        pitch: usize,
        row: impl FnMut(usize) -> Row,
    ) -> usize {
        self.page = pane.height().saturating_sub(self.gap(pitch)).div_ceil(pitch).max(1);
        let in_range = self.top.min(length.saturating_sub(self.page));
        self.top = in_range.clamp((self.selected + 1).saturating_sub(self.page), self.selected);
        let rows: Vec<_> = (self.top..length).take(self.page).map(row).collect();
        let after_labels =
            INDENT + rows.iter().map(|row| width(&row.label)).max().unwrap_or(0) + GAP;
        for (line, row) in rows.iter().enumerate() {
            let y = line * pitch + if self.top + line > 0 { self.gap(pitch) } else { 0 };
            self.draw_row(&mut pane.rows(y, 1), self.top + line, row, after_labels);
        }
        after_labels + width(PREVIOUS)
    }

    fn draw_row(&self, pane: &mut Pane, index: usize, row: &Row, mut x: usize) {
        let tone = |selected, other| if index == self.selected { selected } else { other };
        pane.hit(0, 0, usize::MAX, 1, Hit::Item(index));
        pane.put(0, 0, if index == self.selected { theme::POINTER } else { "" }, Tone::Chosen);
        pane.put(INDENT, 0, &row.label, tone(Tone::Chosen, Tone::Plain));
        if let Some((mark, tone)) = row.mark {
            pane.put(x - GAP + 1, 0, mark, tone);
        }
        if let Some(value) = &row.value {
            let (arrows, notes) = (tone(Tone::Chosen, Tone::Faint), x + VALUE_WIDTH);
            pane.hit(x - 1, 0, 1 + width(PREVIOUS), 1, Hit::Previous(index));
            x = pane.put(x, 0, PREVIOUS, arrows);
            x = pane.put(x, 0, value, Tone::Strong);
            x = pane.put(x, 0, NEXT, arrows).max(notes);
        }
        let (room, note) = (pane.width().saturating_sub(x), row.note.to_string());
        if room >= width(&note).min(SHORTEST_NOTE) {
            pane.put(x, 0, shorten_phrase(note, room), tone(Tone::Plain, Tone::Faint));
        }
    }
}
