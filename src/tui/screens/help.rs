//! The rules, and every key of the screen underneath.

use crate::rules::Motion;
use crate::tui::bindings::{Binding, KeyHelp, Keys, on, on_motion};
use crate::tui::context::Context;
use crate::tui::go::Go;
use crate::tui::keys::Key;
use crate::tui::pane::Pane;
use crate::tui::screen::{Actions, Screen, Title};
use crate::tui::theme::Tone;
use crate::tui::widgets::Prose;
use crate::words::{Message, align_right, msg, width};

const PAGE_LINES: usize = 10;

#[derive(Clone, Copy)]
pub enum Action {
    Scroll(Motion),
    Close,
}

pub struct HelpScreen {
    prose: Prose,
    top: usize,
    /// The most that the last frame could scroll.
    hidden: usize,
}

impl HelpScreen {
    pub fn new(about: Vec<Message>, keys: Vec<KeyHelp>) -> Self {
        let mut prose = Prose::default();
        for paragraph in about {
            prose.line(paragraph, Tone::Plain).line("", Tone::Plain);
        }
        // The widest label of all, so that every screen's help lines up alike.
        let label_width = width(Keys::Pages.full_label());
        for KeyHelp { keys, help, .. } in keys {
            prose
                .line(align_right(keys.full_label(), label_width) + "  ", Tone::Key)
                .add(help, Tone::Plain);
        }
        Self { prose, top: 0, hidden: 0 }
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
        let height = self.prose.height(page.width());
        let room = page.height().saturating_sub(usize::from(height > page.height()));
        self.hidden = height.saturating_sub(room);
        self.top = self.top.min(self.hidden);
        self.prose.draw_from(self.top, &mut page.rows(0, room).middle(usize::MAX, height));
        if self.top < self.hidden {
            page.centre(room, msg!("window-more"), Tone::Chosen);
        }
    }
}

impl Actions for HelpScreen {
    type Action = Action;

    /// The help has no help, so only the footer says anything.
    fn bindings(&self) -> Vec<Binding<Action>> {
        vec![
            on_motion(Keys::UpDown, Action::Scroll, Message::default()).footer(msg!("key-scroll")),
            on_motion(Keys::Pages, Action::Scroll, Message::default()),
            on(Key::Enter, Action::Close, Message::default()),
            on(Key::Help, Action::Close, Message::default()),
        ]
    }

    fn act(&mut self, action: Action, _context: &mut Context) -> Go {
        let Action::Scroll(motion) = action else { return Go::Back };
        let lines = match motion {
            Motion::Home | Motion::End => usize::MAX,
            Motion::PageUp | Motion::PageDown => PAGE_LINES,
            _ => 1,
        };
        self.top = if motion.is_backwards() {
            self.top.saturating_sub(lines)
        } else {
            self.top.saturating_add(lines)
        };
        Go::Stay
    }
}
