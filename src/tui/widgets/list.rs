//! A list to choose from, which is also a form when its rows have values to turn.

use ratatui::layout::Constraint::{Fill, Length};

use super::preview::Preview;
use crate::i18n::{Message, msg, width};
use crate::play::Opponent;
use crate::rules::{Ending, Motion};
use crate::tui::bindings::{Binding, Keys, on, on_motion};
use crate::tui::keys::Key;
use crate::tui::kit::{Focus, Hit, Pane, Surface, Tone, glyphs};

/// For the pointer, before the labels.
const INDENT: usize = 3;
/// After the labels, with a row's mark in the middle.
const GAP: usize = 3;
/// The width of a form without its notes, which stays the same while its values change.
const FORM_WIDTH: usize = 44;
const PREVIOUS: &str = "◂ ";
const NEXT: &str = " ▸";

#[derive(Default, Clone)]
pub struct Row {
    pub label: Message,
    /// What the arrow keys turn, in a form.
    pub value: Option<Message>,
    /// It is left out where there is no room for all of it.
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

    /// Takes the note away, for a screen that shows it on its card.
    pub fn take_note(&mut self) -> Message {
        std::mem::take(&mut self.note)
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

    /// The width that these rows need.
    pub fn width(rows: &[Row]) -> usize {
        if rows.iter().any(|row| row.value.is_some()) {
            return FORM_WIDTH;
        }
        let widest = |of: &dyn Fn(&Row) -> usize| rows.iter().map(of).max().unwrap_or(0);
        INDENT + widest(&|row| width(&row.label)) + GAP + widest(&|row| width(&row.note)) + 1
    }

    /// Draws in the middle of the pane, spaced out if there is room.
    pub fn draw_centred(&mut self, pane: &mut Pane, rows: &[Row]) {
        let pitch = if 2 * rows.len() < pane.height() { 2 } else { 1 };
        let mut middle = pane.middle(Self::width(rows), pitch * rows.len() + pitch - 1);
        self.draw(&mut middle, rows.len(), pitch, |index| rows[index].clone());
    }

    /// Asks only for the rows in view, which are `pitch` lines apart. Spaced rows have a blank line
    /// above the first too. Returns the column where the values start.
    pub fn draw(
        &mut self,
        pane: &mut Pane,
        length: usize,
        pitch: usize,
        row: impl FnMut(usize) -> Row,
    ) -> usize {
        self.page = (pane.height() / pitch).max(1);
        let in_range = self.top.min(length.saturating_sub(self.page));
        self.top = in_range.clamp((self.selected + 1).saturating_sub(self.page), self.selected);
        let rows: Vec<_> = (self.top..length).take(self.page).map(row).collect();
        let after_labels =
            INDENT + rows.iter().map(|row| width(&row.label)).max().unwrap_or(0) + GAP;
        for (y, (index, row)) in (pitch - 1..).step_by(pitch).zip((self.top..).zip(&rows)) {
            if index == self.selected {
                let (air, width) = (pitch - 1, pane.width());
                pane.paint(0..width, 2 * y - air..2 * y + 2 + air, Surface::Tile);
                pane.put(1, y, glyphs::POINTER, Tone::You);
                pane.focus(INDENT, y, Focus::Row);
            }
            self.draw_row(&mut pane.rows(y, 1), index, row, after_labels);
        }
        after_labels + width(PREVIOUS)
    }

    fn draw_row(&self, pane: &mut Pane, index: usize, row: &Row, mut x: usize) {
        let is_selected = index == self.selected;
        pane.hit_anywhere(Hit::Item(index));
        pane.put(INDENT, 0, &row.label, if is_selected { Tone::You } else { Tone::Plain });
        if let Some((mark, tone)) = row.mark {
            pane.put(x - GAP + 1, 0, mark, tone);
        }
        if let Some(value) = &row.value {
            let arrows = if is_selected { Tone::You } else { Tone::Faint };
            pane.hit(x - 1, 0, 1 + width(PREVIOUS), 1, Hit::Previous(index));
            x = pane.put(x, 0, PREVIOUS, arrows);
            x = pane.put(x, 0, value, Tone::Strong);
            x = pane.put(x, 0, NEXT, arrows) + GAP;
        }
        // A form would be all words if every row had its note.
        if (is_selected || row.value.is_none()) && x + width(&row.note) <= pane.width() {
            pane.put(x, 0, &row.note, Tone::Faint);
        }
    }

    /// Draws the list with a `preview` of the selected row beside it, if there is room for one.
    pub fn draw_with_preview(&mut self, pane: &mut Pane, rows: &[Row], preview: &Preview) {
        let mut page = pane.page();
        let mut page = page.inset(0, u16::from(page.height() > rows.len() + 1));
        let list_width = Self::width(rows);
        if page.width() < list_width + GAP + Preview::LEAST_WIDTH {
            return self.draw_centred(&mut page, rows);
        }
        let [list, side] = page.split_columns([Length(list_width as u16), Fill(1)], GAP as u16);
        self.draw_centred(&mut page.at(list), rows);
        preview.draw(&mut page.at(side), Tone::Faint);
    }
}
