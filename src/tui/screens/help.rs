//! The rules, and every key of the screen underneath. A key's line can be chosen in its place,
//! since an input method may keep letters from arriving.

use std::ops::Range;

use crate::i18n::{Message, msg, width};
use crate::rules::Motion;
use crate::tui::bindings::{Binding, KeyHelp, Keys, on, on_motion};
use crate::tui::context::Context;
use crate::tui::keys::Key;
use crate::tui::kit::{Focus, Prose, Tone, glyphs};
use crate::tui::kit::{Hit, Pane};
use crate::tui::navigation::Go;
use crate::tui::screen::{Actions, Screen, Title};

const POINTER_WIDTH: usize = 2;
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

fn label_width(key: &KeyHelp) -> usize {
    width(key.keys.full_label()) + 1
}

impl HelpScreen {
    pub fn new(about: Vec<Message>, keys: Vec<KeyHelp>) -> Self {
        Self { about, keys, chosen: None, top: 0, room: 0, choices: Vec::new() }
    }

    /// The column at which the words on each key start, after its label.
    fn indent(&self, page_width: usize) -> usize {
        let widest = self.keys.iter().map(|key| width(key.keys.full_label())).max().unwrap_or(0);
        (widest + 4).min(page_width * 2 / 5)
    }

    /// The paragraphs above the keys, and the lines that each key takes under them. A label that is
    /// too wide for its column gets a line of its own.
    fn lay_out(&self, page_width: usize) -> (Prose, Vec<Range<usize>>) {
        let mut about = Prose::default();
        for (index, paragraph) in self.about.iter().enumerate() {
            let tone = if index == 0 { Tone::Plain } else { Tone::Faint };
            about.line(paragraph, tone).line("", Tone::Plain);
        }
        about.line(msg!("window-keys"), Tone::Strong);
        let indent = self.indent(page_width);
        let lines = self.keys.iter().scan(about.height(page_width), |line, key| {
            // The keys that work everywhere stand apart.
            *line += usize::from(key.keys == Keys::One(Key::Back));
            let start = *line;
            *line += Prose::of(&key.help, Tone::Plain).height(page_width - indent);
            *line += usize::from(label_width(key) + POINTER_WIDTH > indent);
            Some(start..*line)
        });
        let lines = lines.collect();
        (about, lines)
    }

    /// Draws a key whose first line is `y` lines from the top of the whole help.
    fn draw_key(&self, pane: &mut Pane, key: &KeyHelp, y: usize) {
        let (indent, is_chosen) =
            (self.indent(pane.width()), self.chosen.map(Keys::One) == Some(key.keys));
        if let Some(y) = y.checked_sub(self.top).filter(|&y| y < pane.height()) {
            let x = indent.saturating_sub(label_width(key) + 1).max(POINTER_WIDTH);
            // Chips on lines that touch would run together.
            pane.put(x, y, key.keys.full_label(), Tone::You);
            if is_chosen {
                pane.put(x - POINTER_WIDTH, y, glyphs::POINTER, Tone::You);
                pane.focus(x, y, Focus::Row);
            }
        }
        let y = y + usize::from(label_width(key) + POINTER_WIDTH > indent);
        let words = Prose::of(&key.help, if is_chosen { Tone::Strong } else { Tone::Faint });
        let mut rest = pane.part(indent, y.saturating_sub(self.top), usize::MAX, usize::MAX);
        words.draw_from(self.top.saturating_sub(y), &mut rest);
    }

    /// The choice that an arrow leads to, if it is near enough.
    fn neighbour(&self, motion: Motion) -> Option<(Key, Range<usize>)> {
        let now = self.choices.iter().position(|&(key, _)| Some(key) == self.chosen);
        let index = match (motion, now) {
            (Motion::Up, Some(now)) => now.checked_sub(1)?,
            (Motion::Down, Some(now)) => (now + 1).min(self.choices.len() - 1),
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
            None => (self.top + lines).min(self.choices.last().map_or(0, |(_, last)| last.start)),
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
        let (about, lines) = self.lay_out(page.width());
        let height = lines.last().map_or(0, |last| last.end);
        let choice = |(key, lines): (&KeyHelp, &Range<usize>)| match key.keys {
            Keys::One(key) if key != Key::Help => Some((key, lines.clone())),
            _ => None,
        };
        self.choices = self.keys.iter().zip(&lines).filter_map(choice).collect();
        self.room = page.height().saturating_sub(1);
        let hidden = height.saturating_sub(self.room);
        self.top = self.top.min(hidden);
        let mut text = page.rows(0, self.room);
        about.draw_from(self.top, &mut text);
        for (key, lines) in self.keys.iter().zip(lines) {
            self.draw_key(&mut text, key, lines.start);
        }
        for (index, (_, lines)) in self.choices.iter().enumerate() {
            if let Some(y) = lines.start.checked_sub(self.top) {
                text.hit(0, y, usize::MAX, lines.len(), Hit::Item(index));
            }
        }
        if self.top < hidden {
            page.centre(self.room, msg!("window-more"), Tone::Faint);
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
            Some(key) => (Action::Press(key), msg!("window-do-it")),
            None => (Action::Close, msg!("window-close")),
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
