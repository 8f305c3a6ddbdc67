//! What every screen provides.

use std::time::Instant;

use crossterm::event::KeyEvent;

use super::bindings::{Binding, KeyHelp};
use super::context::Context;
use super::keys::Key;
use super::kit::{Hit, Pane};
use super::navigation::Go;
use crate::i18n::Message;
use crate::play::Player;
use crate::position::Position;

/// The line at the top of a screen.
#[derive(Default)]
pub struct Title {
    pub name: Message,
    /// Fainter words after the name, such as the rule of a game. They get a line of their own if
    /// they do not fit there.
    pub detail: Message,
    pub status: Status,
}

/// What the right end of the title line shows.
#[derive(Default)]
pub enum Status {
    #[default]
    None,
    Text(Message),
    /// The two players with their wins so far, and who is to move.
    Turn {
        players: [Player; 2],
        wins: [u32; 2],
        to_move: Player,
    },
    /// Words that count steps, with a dot for each step if there is room.
    Steps {
        words: Message,
        done: usize,
        all: usize,
    },
}

impl Title {
    pub fn new(name: Message) -> Self {
        Self { name, ..Self::default() }
    }

    pub fn with_detail(self, detail: Message) -> Self {
        Self { detail, ..self }
    }

    pub fn with_status(self, words: Message) -> Self {
        Self { status: Status::Text(words), ..self }
    }
}

/// One page of the program. Only the one on top of the stack is drawn, and gets input.
///
/// Whatever handles input answers with a [`Go`]. Drawing reads no file and changes nothing but how
/// far things are scrolled.
pub trait Screen {
    fn title(&self) -> Title;

    /// The paragraphs that the help has above the keys.
    fn about(&self) -> Vec<Message>;

    fn draw(&mut self, pane: &mut Pane);

    /// Draws in what the title leaves free of its line, for a screen that has no status there.
    fn draw_beside_title(&self, _pane: &mut Pane) {}

    /// Esc, unless the screen binds that itself.
    fn back(&mut self) -> Go {
        Go::Back
    }

    fn click(&mut self, _hit: Hit, _context: &mut Context) -> Go {
        Go::Stay
    }

    fn paste(&mut self, _text: &str) -> Go {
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

    /// Called whenever the screen comes to the top, and when the window or the date changes.
    fn show(&mut self, _context: &mut Context) {}

    /// Takes what the screen above has left with, in [`Go::BackWith`].
    fn receive(&mut self, _position: Position) {}

    /// Whether opening it closes the screens that led to it, so that Esc goes home.
    fn closes_screens_below(&self) -> bool {
        false
    }

    fn close(self: Box<Self>, _context: &mut Context) {}

    #[cfg(test)]
    fn game(&self) -> Option<&crate::play::Game> {
        None
    }
}

/// What can be done on a screen, and with which keys.
pub trait Actions: Screen {
    type Action: 'static;

    /// The keys that work now, the most useful first.
    fn bindings(&self) -> Vec<Binding<Self::Action>>;

    fn act(&mut self, action: Self::Action, context: &mut Context) -> Go;
}

/// A screen with its own type of action hidden, as the stack holds it.
pub trait AnyScreen: Screen {
    fn keys(&self) -> Vec<KeyHelp>;

    /// `None` if the screen does not bind the key.
    fn press(&mut self, key: Key, context: &mut Context) -> Option<Go>;
}

impl<S: Actions> AnyScreen for S {
    fn keys(&self) -> Vec<KeyHelp> {
        self.bindings().into_iter().map(|binding| binding.shown).collect()
    }

    fn press(&mut self, key: Key, context: &mut Context) -> Option<Go> {
        let action = self.bindings().iter().find_map(|binding| binding.action(key))?;
        Some(self.act(action, context))
    }
}
