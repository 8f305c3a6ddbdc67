//! The rules, and every key of the screen underneath. A key's line can be chosen in its place,
//! since an input method may keep letters from arriving.

use std::ops::Range;

use crate::i18n::{Message, align_right, msg, width};
use crate::rules::Motion;
use crate::tui::bindings::{Binding, KeyHelp, Keys, on, on_motion};
use crate::tui::context::Context;
use crate::tui::go::Go;
use crate::tui::keys::Key;
use crate::tui::pane::{Hit, Pane};
use crate::tui::screen::{Actions, Screen, Title};
use crate::tui::theme::{self, Tone};
use crate::tui::widgets::Prose;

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

impl HelpScreen {
    pub fn new(about: Vec<Message>, keys: Vec<KeyHelp>) -> Self {
        Self { about, keys, chosen: None, top: 0, room: 0, choices: Vec::new() }
    }

    /// Also notes where the choices are.
    fn lay_out(&mut self, page_width: usize) -> Prose {
        let mut prose = Prose::default();
        for paragraph in &self.about {
            prose.line(paragraph, Tone::Plain).line("", Tone::Plain);
        }
        // The widest label of all, so that every screen's help lines up alike.
        let label_width = width(Keys::Pages.full_label());
        let mut line = prose.height(page_width);
        self.choices.clear();
        for KeyHelp { keys, help, .. } in &self.keys {
            let (label, tones) = match self.chosen {
                Some(key) if *keys == Keys::One(key) => {
                    (format!("{} {}", theme::POINTER, keys.full_label()), [Tone::Chosen; 2])
                }
                _ => (keys.full_label().to_string(), [Tone::Key, Tone::Plain]),
            };
            let mut entry = Prose::of(align_right(label, label_width) + "  ", tones[0]);
            let lines = line..line + entry.add(help, tones[1]).height(page_width);
            line = lines.end;
            prose.append(entry);
            if let Keys::One(key) = *keys
                && key != Key::Help
            {
                self.choices.push((key, lines));
            }
        }
        prose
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
        Title::plain(msg!("window-help"))
    }

    fn about(&self) -> Vec<Message> {
        Vec::new()
    }

    fn draw(&mut self, pane: &mut Pane) {
        let mut page = pane.page();
        let prose = self.lay_out(page.width());
        let height = prose.height(page.width());
        self.room = page.height().saturating_sub(usize::from(height > page.height()));
        let hidden = height.saturating_sub(self.room);
        self.top = self.top.min(hidden);
        let mut rows = page.rows(0, self.room);
        let mut text = rows.middle(usize::MAX, height);
        prose.draw_from(self.top, &mut text);
        for (index, (_, lines)) in self.choices.iter().enumerate() {
            if let Some(y) = lines.start.checked_sub(self.top) {
                text.hit(0, y, usize::MAX, lines.len(), Hit::Item(index));
            }
        }
        if self.top < hidden {
            page.centre(self.room, msg!("window-more"), Tone::Chosen);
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
