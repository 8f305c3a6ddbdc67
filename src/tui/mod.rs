//! The full-screen game.

mod app;
mod boards;
mod chrome;
mod context;
mod keys;
mod pane;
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
pub use screens::Opening;

use crate::store::{Saver, Store};
use app::{App, Request};
use context::Context;
use terminal::{Message, Terminal};

/// Runs until the player quits. Gives back the warnings that came too late to be shown.
pub fn run(opening: Opening, store: Store, options: Options) -> io::Result<Vec<String>> {
    let (sender, messages) = mpsc::channel();
    let waker = sender.clone();
    let saver = Saver::new(store, move || drop(waker.send(Message::Wake)));
    let mut app = App::new(opening, Context::new(saver, options));
    let mut terminal = Terminal::open(sender)?;
    let ending = show(&mut app, &mut terminal, &messages);
    drop(terminal);
    let warnings = app.finish();
    if let Some(signal) = ending? {
        terminal::obey(signal);
    }
    Ok(warnings)
}

/// The event loop. It sleeps until there is input or something is due, and gives the signal that
/// ended it, if one did.
fn show(
    app: &mut App,
    terminal: &mut Terminal,
    messages: &mpsc::Receiver<Message>,
) -> io::Result<Option<i32>> {
    loop {
        terminal.report_mouse(app.wants_mouse())?;
        terminal.draw(|frame| app.draw(frame))?;
        app.saver().start();
        let first = match app.due() {
            Some(due) => messages.recv_timeout(due.saturating_duration_since(Instant::now())),
            None => messages.recv().map_err(RecvTimeoutError::from),
        };
        // Whatever has piled up is handled before the next frame.
        for message in [first.unwrap_or(Message::Wake)].into_iter().chain(messages.try_iter()) {
            app.advance(Instant::now());
            let request = match message {
                Message::Input(event) => app.handle(event),
                Message::Wake => None,
                Message::Suspend => Some(Request::Suspend),
                Message::End(signal) => return Ok(signal),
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
