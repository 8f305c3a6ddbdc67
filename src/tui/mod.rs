//! The full-screen game.

mod app;
mod bindings;
mod boards;
mod chrome;
mod context;
mod go;
mod keys;
mod pane;
mod screen;
mod screens;
mod terminal;
#[cfg(test)]
mod tests;
mod theme;
mod widgets;

use std::io;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Instant;

pub use context::Options;
pub use go::{Destination, Purpose};

use crate::store::{Saver, Store};
use crate::words::Message;
use app::{App, Request};
use context::Context;
use terminal::{Terminal, Wakeup};

/// Opens the menu with the `first` screen over it, and runs until the player quits. Gives back the
/// warnings that came too late to be shown.
pub fn run(first: Option<Destination>, store: Store, options: Options) -> io::Result<Vec<Message>> {
    let (sender, wakeups) = mpsc::channel();
    let waker = sender.clone();
    let saver = Saver::new(store, move || drop(waker.send(Wakeup::Due)));
    let mut app = App::new(first, Context::new(saver, options));
    let mut terminal = Terminal::open(sender)?;
    let ending = show(&mut app, &mut terminal, &wakeups);
    drop(terminal);
    let warnings = app.finish();
    if let Some(signal) = ending? {
        terminal::raise_default(signal);
    }
    Ok(warnings)
}

/// The event loop. It sleeps until there is input or something is due, and gives the signal that
/// ended it, if one did.
fn show(
    app: &mut App,
    terminal: &mut Terminal,
    wakeups: &mpsc::Receiver<Wakeup>,
) -> io::Result<Option<i32>> {
    loop {
        if app.wants_mouse() { terminal.capture_mouse() } else { terminal.release_mouse() }?;
        terminal.draw(|frame| app.draw(frame))?;
        app.saver().start();
        let first = match app.due() {
            Some(due) => wakeups.recv_timeout(due.saturating_duration_since(Instant::now())),
            None => wakeups.recv().map_err(RecvTimeoutError::from),
        };
        // Whatever has piled up is handled before the next frame.
        for wakeup in [first.unwrap_or(Wakeup::Due)].into_iter().chain(wakeups.try_iter()) {
            app.advance(Instant::now());
            let request = match wakeup {
                Wakeup::Input(event) => app.handle(event),
                Wakeup::Due => None,
                Wakeup::Suspend => Some(Request::Suspend),
                Wakeup::End(signal) => return Ok(signal),
            };
            match request {
                Some(Request::Quit) => return Ok(None),
                Some(Request::Suspend) => {
                    // A stopped copy must not sit on the store's lock.
                    app.saver().flush();
                    terminal.suspend()?;
                }
                None => {}
            }
        }
    }
}
