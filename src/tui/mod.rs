//! The full-screen game.

mod app;
mod bindings;
mod boards;
mod chrome;
mod colour_depth;
mod context;
mod event_loop;
mod input;
mod keys;
mod kit;
mod navigation;
mod screen;
mod screens;
mod terminal;
#[cfg(test)]
mod tests;
mod wakeup;
mod widgets;
mod worker;

use std::io;
use std::sync::{Arc, Mutex, PoisonError, mpsc};

pub use colour_depth::ColourDepth;
pub use context::Options;
pub use kit::glyphs::in_ascii;
pub use navigation::{Destination, Purpose};

use crate::i18n::Message;
use crate::store::{Saver, Store};
use app::App;
use context::Context;
use event_loop::EventLoop;
use terminal::Terminal;
use wakeup::{Exit, Wakeup};

/// What there is to say once the terminal has been given back.
pub struct Closed {
    /// Those that came too late to be shown.
    pub warnings: Vec<Message>,
    /// The share line of a daily puzzle or the card of the match, whichever was seen last.
    pub share_line: Option<String>,
    /// What a panic said, if that was the end.
    pub panic: Option<String>,
}

/// Opens the home screen with the `first` screen over it, and runs until the player quits.
pub fn run(first: Option<Destination>, store: Store, options: Options) -> io::Result<Closed> {
    let depth = options.colour_depth;
    let (sender, wakeups) = mpsc::channel();
    terminal::forward_panics(sender.clone(), terminal::leave);
    terminal::forward_signals(sender.clone())?;
    let waker = sender.clone();
    let saver = Saver::new(store, move || drop(waker.send(Wakeup::News)));
    let share_line = Arc::<Mutex<_>>::default();
    let (saver_there, line_there) = (saver.clone(), share_line.clone());
    let open = || App::new(first, Context::new(saver_there, line_there, options));
    let orders = worker::start(open, sender.clone())?;
    let mut terminal = Terminal::open(depth)?;
    terminal::forward_input(sender);
    let exit = EventLoop::new(&mut terminal, &saver, orders).run(&wakeups);
    drop(terminal);
    saver.finish();
    let share_line = share_line.lock().unwrap_or_else(PoisonError::into_inner).take();
    let mut closed = Closed { warnings: saver.warnings(), share_line, panic: None };
    match exit? {
        Exit::Quit => {}
        Exit::Signal(signal) => terminal::raise_default(signal),
        Exit::Panic(said) => closed.panic = Some(said),
    }
    Ok(closed)
}
