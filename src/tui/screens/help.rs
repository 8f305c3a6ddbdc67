//! The rules, and every key of the screen underneath.

use super::{Go, Screen};
use crate::tui::context::Context;
use crate::tui::keys::{Binding, Command, Keys, bind, on};
use crate::tui::pane::Pane;
use crate::tui::theme::Tone;
use crate::tui::widgets::Prose;

pub struct Help {
    prose: Prose,
    top: usize,
    /// The most that the last frame could scroll.
    hidden: usize,
}

impl Help {
    pub fn new(about: String, bindings: Vec<Binding>) -> Self {
        let mut prose = Prose::default();
        for paragraph in about.lines() {
            prose.line(paragraph, Tone::Plain).line("", Tone::Plain);
        }
        for binding in bindings {
            prose
                .line(format!("{:>18}  ", binding.keys.labels()[1]), Tone::Key)
                .add(binding.long, Tone::Plain);
        }
        Self { prose, top: 0, hidden: 0 }
    }
}

impl Screen for Help {
    fn title(&self) -> [String; 2] {
        ["Help".into(), String::new()]
    }

    fn about(&self) -> Option<String> {
        None
    }

    fn bindings(&self) -> Vec<Binding> {
        vec![
            bind(Keys::UpDown, "scroll", ""),
            bind(Keys::Pages, "", ""),
            on(Command::Enter, "", ""),
            on(Command::Help, "", ""),
        ]
    }

    fn draw(&mut self, pane: &mut Pane) {
        let mut page = pane.page();
        let height = self.prose.height(page.width());
        let room = page.height().saturating_sub(usize::from(height > page.height()));
        self.hidden = height.saturating_sub(room);
        self.top = self.top.min(self.hidden);
        self.prose.draw_from(self.top, &mut page.rows(0, room).middle(usize::MAX, height));
        if self.top < self.hidden {
            page.centre(room, "↓ more", Tone::Chosen);
        }
    }

    fn act(&mut self, command: Command, _context: &mut Context) -> Go {
        self.top = match command {
            Command::Up => self.top.saturating_sub(1),
            Command::Down => self.top + 1,
            Command::PageUp => self.top.saturating_sub(10),
            Command::PageDown => self.top + 10,
            Command::Home => 0,
            Command::End => self.hidden,
            _ => return Go::Back,
        };
        Go::Stay
    }
}
