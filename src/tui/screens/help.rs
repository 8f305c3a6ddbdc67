//! The rules, and every key of the screen underneath. A key's line can be chosen in its place,
//! since an input method may keep letters from arriving.

use std::ops::Range;

use crate::i18n::{Message, msg, width};
use crate::rules::Motion;
use crate::tui::bindings::{Binding, KeyHelp, Keys, on, on_motion};
use crate::tui::context::Context;
use crate::tui::keys::Key;
use crate::tui::kit::{Focus, Hit, Pane, Prose, Surface, Tone, chip, draw_stripe, glyphs};
use crate::tui::navigation::Go;
use crate::tui::screen::{Actions, Screen, Title};

const POINTER_WIDTH: usize = 2;
/// From the edge of the card with the rules to its text.
const INDENT: usize = 3;
/// The keys stand in as many columns of at least this width as fit, but no more than [`MAX_COLUMNS`].
const COLUMN_WIDTH: usize = 28;
const MAX_COLUMNS: usize = 2;
const PAGE_LINES: usize = 10;
/// A key further below the window than this is scrolled towards, so that no text is passed unread.
const LONGEST_JUMP: usize = 4;

#[derive(Clone, Copy)]
pub enum Action {
    Move(Motion),
    Press(Key),
    Close,
}

pub struct HelpScreen {
    about: Vec<Message>,
    keys: Vec<KeyHelp>,
    chosen: Option<Key>,
    top: usize,
    /// From the last frame: how many lines are in view, and those of each key that can be chosen.
    room: usize,
    choices: Vec<(Key, Range<usize>)>,
}

/// Where one key goes, in lines from the top of the whole help.
struct Entry {
    columns: Range<usize>,
    lines: Range<usize>,
    /// The room for the pointer and the chip, before the words.
    indent: usize,
}

/// What the key does, and then the other keys that do it if they fit its line.
fn words(key: &KeyHelp, tone: Tone, room: usize) -> Prose {
    let mut words = Prose::of(&key.help, tone);
    if let Some(others) = key.keys.alternatives() {
        let others = format!(" ({others})");
        if width(&key.help) + width(&others) <= room {
            words.add(others, Tone::Faint);
        }
    }
    words
}

impl HelpScreen {
    pub fn new(about: Vec<Message>, mut keys: Vec<KeyHelp>) -> Self {
        keys.retain(|key| key.keys != Keys::One(Key::Help));
        Self { about, keys, chosen: None, top: 0, room: 0, choices: Vec::new() }
    }

    /// The first paragraph goes on a card above the keys, and any others under them.
    fn rules(&self) -> Prose {
        self.about.first().map(|rules| Prose::of(rules, Tone::Plain)).unwrap_or_default()
    }

    fn notes(&self) -> Prose {
        let mut notes = Prose::default();
        for paragraph in self.about.iter().skip(1) {
            notes.line("", Tone::Faint).line(paragraph, Tone::Faint);
        }
        notes
    }

    /// The keys run down one column and then down the next, from the line `top`. Each has a blank
    /// line under it, since chips on lines that touch would run together.
    fn lay_out(&self, page_width: usize, top: usize) -> Vec<Entry> {
        let count = (page_width / COLUMN_WIDTH).clamp(1, MAX_COLUMNS);
        let (column_width, per_column) = (page_width / count, self.keys.len().div_ceil(count));
        let columns = Vec::from_iter(self.keys.chunks(per_column.max(1)).map(|keys| {
            let widest = keys.iter().map(|key| width(key.keys.label())).max().unwrap_or(0);
            (keys, POINTER_WIDTH + widest + chip::PADDING + 1)
        }));
        let height = |key, indent| {
            let room = column_width - indent;
            words(key, Tone::Plain, room).height(room)
        };
        let mut tops = vec![top];
        for row in 0..per_column {
            let heights = columns.iter().filter_map(|(keys, x)| Some(height(keys.get(row)?, *x)));
            tops.push(tops[row] + heights.max().unwrap_or(0) + 1);
        }
        let mut entries = Vec::new();
        for (x, &(keys, indent)) in (0..).step_by(column_width.max(1)).zip(&columns) {
            entries.extend(keys.iter().zip(&tops).map(|(key, &y)| Entry {
                columns: x..x + column_width,
                lines: y..y + height(key, indent),
                indent,
            }));
        }
        entries
    }

    /// Draws what is in view of the card, which has a blank line above its text and one below.
    fn draw_rules(&self, pane: &mut Pane, height: usize) {
        let mut card = pane.rows(0, height.saturating_sub(self.top));
        card.cover(Surface::Panel);
        let rows = 0..card.height();
        draw_stripe(&mut card, rows, Tone::Faint);
        let (y, width) = (usize::from(self.top == 0), card.width().saturating_sub(INDENT + 1));
        let mut text = card.part(INDENT, y, width, usize::MAX);
        self.rules().draw_from(self.top.saturating_sub(1), &mut text);
    }

    fn draw_key(&self, pane: &mut Pane, key: &KeyHelp, entry: &Entry) {
        let mut pane = pane.part(entry.columns.start, 0, entry.columns.len(), usize::MAX);
        let is_chosen = self.chosen.map(Keys::One) == Some(key.keys);
        let first = entry.lines.start;
        if let Some(y) = first.checked_sub(self.top).filter(|&y| y < pane.height()) {
            let x = entry.indent - 1 - chip::PADDING - width(key.keys.label());
            if is_chosen {
                pane.put(x - POINTER_WIDTH, y, glyphs::POINTER, Tone::You);
                chip::solid(&mut pane, x, y, key.keys.label(), Tone::You);
                pane.focus(x, y, Focus::Row);
            } else {
                chip::key(&mut pane, x, y, key.keys.label());
            }
        }
        let words = words(
            key,
            if is_chosen { Tone::You } else { Tone::Plain },
            pane.width() - entry.indent,
        );
        let y = first.saturating_sub(self.top);
        let mut rest = pane.part(entry.indent, y, usize::MAX, usize::MAX);
        words.draw_from(self.top.saturating_sub(first), &mut rest);
    }

    /// The choice that an arrow leads to, if it is near enough.
    fn neighbour(&self, motion: Motion) -> Option<(Key, Range<usize>)> {
        let now = self.choices.iter().position(|&(key, _)| Some(key) == self.chosen);
        let index = match (motion, now) {
            (Motion::Up, Some(now)) => now.checked_sub(1)?,
            (Motion::Down, Some(now)) => now + 1,
            (Motion::Down, None) => {
                self.choices.iter().position(|(_, lines)| lines.start >= self.top)?
            }
            _ => return None,
        };
        let is_near = |(_, lines): &(Key, Range<usize>)| {
            now.is_some() || lines.end <= self.top + self.room + LONGEST_JUMP
        };
        Some(self.choices[index].clone()).filter(is_near)
    }

    fn steer(&mut self, motion: Motion) {
        // Past the last key there may still be text to read.
        if motion == Motion::Down && self.choices.last().is_some_and(|it| Some(it.0) == self.chosen)
        {
            self.top += 1;
            return;
        }
        let neighbour = self.neighbour(motion);
        self.chosen = neighbour.as_ref().map(|&(key, _)| key);
        let lines = match motion {
            Motion::Home | Motion::End => usize::MAX / 2,
            Motion::PageUp | Motion::PageDown => PAGE_LINES,
            _ => 1,
        };
        self.top = match neighbour {
            Some((_, lines)) => self.top.max(lines.end.saturating_sub(self.room)).min(lines.start),
            None if motion.is_backwards() => self.top.saturating_sub(lines),
            None => self.top + lines,
        };
    }
}

impl Screen for HelpScreen {
    fn title(&self) -> Title {
        Title::new(msg!("window-help"))
    }

    fn about(&self) -> Vec<Message> {
        Vec::new()
    }

    fn draw(&mut self, pane: &mut Pane) {
        let mut page = pane.page();
        let mut page = page.below(1);
        let rules_height = match self.rules().height(page.width().saturating_sub(INDENT + 1)) {
            _ if self.about.is_empty() => 0,
            lines => lines + 2,
        };
        let entries = self.lay_out(page.width(), rules_height + 1);
        let keys_end = entries.iter().map(|entry| entry.lines.end).max().unwrap_or(0);
        let (notes, notes_width) = (self.notes(), page.width().saturating_sub(INDENT));
        let height = keys_end + notes.height(notes_width);
        self.room = page.height().saturating_sub(1);
        let hidden = height.saturating_sub(self.room);
        self.top = self.top.min(hidden);
        let mut text = page.rows(self.room.saturating_sub(height) / 2, self.room);
        let mut under_keys =
            text.part(INDENT, keys_end.saturating_sub(self.top), notes_width, usize::MAX);
        notes.draw_from(self.top.saturating_sub(keys_end), &mut under_keys);
        self.draw_rules(&mut text, rules_height);
        self.choices.clear();
        for (key, entry) in self.keys.iter().zip(entries) {
            self.draw_key(&mut text, key, &entry);
            let (Keys::One(key), Entry { columns, lines, .. }) = (key.keys, entry) else {
                continue;
            };
            if let Some(y) = lines.start.checked_sub(self.top) {
                let hit = Hit::Item(self.choices.len());
                text.hit(columns.start, y, columns.len(), lines.len(), hit);
            }
            self.choices.push((key, lines));
        }
        if self.top < hidden {
            page.put_before(page.width(), self.room, msg!("window-more"), Tone::Faint);
        }
    }

    fn click(&mut self, hit: Hit, _context: &mut Context) -> Go {
        if let Hit::Item(index) = hit { Go::BackAndPress(self.choices[index].0) } else { Go::Stay }
    }
}

impl Actions for HelpScreen {
    type Action = Action;

    /// The help has no help, so only the footer says anything.
    fn bindings(&self) -> Vec<Binding<Action>> {
        let (enter, words) = match self.chosen {
            Some(key) => (Action::Press(key), Some(msg!("window-do-it"))),
            None => (Action::Close, None),
        };
        vec![
            on_motion(Keys::UpDown, Action::Move, Message::default()).footer(msg!("key-choose")),
            on_motion(Keys::Pages, Action::Move, Message::default()),
            on(Key::Enter, enter, Message::default()).footer(words),
            on(Key::Help, Action::Close, Message::default()),
        ]
    }

    fn act(&mut self, action: Action, _context: &mut Context) -> Go {
        match action {
            Action::Move(motion) => self.steer(motion),
            Action::Press(key) => return Go::BackAndPress(key),
            Action::Close => return Go::Back,
        }
        Go::Stay
    }
}
