//! Runs the app on a thread of its own, so that the event loop is free however long a key takes.

use std::io;
use std::sync::mpsc::{self, Sender};
use std::time::Instant;

use crossterm::event::Event;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::app::{App, Request};
use super::wakeup::{Frame, Wakeup};

/// As much as a main thread has.
const STACK: usize = 8 << 20;

/// Events to handle, and the window to draw for then. Each is answered with one frame.
pub struct Orders {
    pub events: Vec<Event>,
    pub area: Rect,
}

/// The thread is never joined: it may be in the middle of something long when the player quits.
pub fn start(
    open: impl FnOnce() -> App + Send + 'static,
    wakeups: Sender<Wakeup>,
) -> io::Result<Sender<Orders>> {
    let (orders, queue) = mpsc::channel();
    std::thread::Builder::new().stack_size(STACK).spawn(move || {
        let mut app = open();
        queue.into_iter().try_for_each(|orders| follow(orders, &mut app, &wakeups))
    })?;
    Ok(orders)
}

/// `None` once there is no more to do.
fn follow(Orders { events, area }: Orders, app: &mut App, wakeups: &Sender<Wakeup>) -> Option<()> {
    if events.is_empty() {
        app.advance(Instant::now());
    }
    for event in events {
        app.advance(Instant::now());
        let Some(request) = app.handle(event) else { continue };
        let goes_on = request != Request::Quit;
        wakeups.send(Wakeup::Request(request)).ok()?;
        if !goes_on {
            return None;
        }
    }
    let mut buffer = Buffer::empty(area);
    let focus = app.draw(&mut buffer);
    let (due, wants_mouse, is_typing) = (app.wake_at(), app.wants_mouse(), app.top().is_typing());
    let frame = Frame { buffer, focus, due, wants_mouse, is_typing, language: app.language() };
    wakeups.send(Wakeup::Frame(frame)).ok()
}
