//! The screens, and how one leads to another.

mod course;
mod editor;
mod exercise;
mod help;
mod menu;
mod past;
mod play;
mod practice;
mod progress;
mod review;
mod settings;
mod setup;
mod solving;

use std::time::Instant;

use crossterm::event::KeyEvent;

pub use help::Help;
pub use menu::Menu;

use super::context::Context;
use super::keys::{Binding, Command};
use super::pane::{Hit, Pane};
use crate::coach::Trainer;
use crate::play::Record;
use crate::position::Position;
use crate::store::Saved;

pub trait Screen {
    /// The left and right of the title bar.
    fn title(&self) -> [String; 2];

    /// What the help says above the keys. The help itself has none.
    fn about(&self) -> Option<String>;

    /// The keys that work now, the most useful first.
    fn bindings(&self) -> Vec<Binding>;

    fn draw(&mut self, pane: &mut Pane);

    /// Takes a command that a binding lists, or `Back`.
    fn act(&mut self, command: Command, context: &mut Context) -> Go;

    fn click(&mut self, _hit: Hit, _context: &mut Context) -> Go {
        Go::Stay
    }

    fn paste(&mut self, _text: &str, _context: &mut Context) -> Go {
        Go::Stay
    }

    /// Whether a text field has the keys.
    fn is_typing(&self) -> bool {
        false
    }

    /// Offers a key to that field, and says whether it was taken.
    fn edit(&mut self, _key: KeyEvent) -> bool {
        false
    }

    /// When [`Self::tick`] is to be called. Nothing runs while nothing is due.
    fn due(&self) -> Option<Instant> {
        None
    }

    fn tick(&mut self, _context: &mut Context) -> Go {
        Go::Stay
    }

    /// Called whenever the screen comes to the top.
    fn show(&mut self, _context: &mut Context) {}

    fn close(self: Box<Self>, _context: &mut Context) {}

    #[cfg(test)]
    fn game(&self) -> Option<&crate::play::Game> {
        None
    }
}

/// Where to go next.
pub enum Go {
    Stay,
    Back,
    Open(Box<dyn Screen>),
    Replace(Box<dyn Screen>),
    /// Close everything but the menu, and open this.
    Afresh(Box<dyn Screen>),
    Quit,
}

impl Go {
    pub fn open(screen: impl Screen + 'static) -> Self {
        Self::Open(Box::new(screen))
    }

    fn afresh(screen: impl Screen + 'static) -> Self {
        Self::Afresh(Box::new(screen))
    }
}

/// What the command line asks to see first.
pub enum Opening {
    Menu,
    Play(Record),
    Resume(Saved),
    Review(Saved),
    /// The list of lessons, or one by its index.
    Learn(Option<usize>),
    Practice(Box<Trainer>),
}

impl Opening {
    /// The position that will have to be solved.
    pub fn start(&self) -> Option<&Position> {
        match self {
            Self::Play(record) => Some(&record.start),
            Self::Resume(saved) | Self::Review(saved) => Some(&saved.record.start),
            _ => None,
        }
    }

    pub(super) fn open(self, context: &mut Context) -> Go {
        match self {
            Self::Menu => Go::Stay,
            Self::Play(record) => play::start(record, context),
            Self::Resume(saved) => play::resume(saved, context),
            Self::Review(saved) => review::open(saved, context),
            Self::Learn(None) => Go::open(course::Course::default()),
            Self::Learn(Some(lesson)) => Go::open(exercise::Desk::lesson(lesson, context)),
            Self::Practice(trainer) => Go::open(exercise::Desk::drills(*trainer, context)),
        }
    }
}
