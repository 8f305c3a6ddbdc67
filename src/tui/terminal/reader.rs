//! Reads the terminal on a thread of its own, and notes when each piece came.

use std::io;
use std::sync::mpsc::Sender;
use std::time::{Duration, Instant};

use crate::tui::input::Input;
use crate::tui::wakeup::{Exit, Wakeup};

/// The thread is never joined: on a closed window, a read may never return.
pub fn forward_input(wakeups: Sender<Wakeup>) {
    std::thread::spawn(move || {
        while let Ok(input) = read(&wakeups)
            && wakeups.send(Wakeup::Input(input, Instant::now())).is_ok()
        {}
        let _ = wakeups.send(Wakeup::End(Exit::Quit));
    });
}

/// A new size comes as a signal here.
#[cfg(unix)]
fn read(_wakeups: &Sender<Wakeup>) -> io::Result<Input> {
    use io::ErrorKind::{Interrupted, UnexpectedEof, WouldBlock};
    let mut bytes = [0; 1 << 14];
    loop {
        match io::Read::read(&mut io::stdin(), &mut bytes) {
            Ok(0) => return Err(UnexpectedEof.into()),
            Ok(length) => return Ok(Input::Bytes(bytes[..length].into())),
            // An earlier program may have left the terminal not blocking.
            Err(error) if matches!(error.kind(), Interrupted | WouldBlock) => {
                std::thread::sleep(Duration::from_millis(10))
            }
            Err(error) => return Err(error),
        }
    }
}

#[cfg(not(unix))]
fn read(wakeups: &Sender<Wakeup>) -> io::Result<Input> {
    use crossterm::event::{self, Event, MouseEventKind};
    let is_idle = |event: &Event| match event {
        Event::Key(key) => key.is_release(),
        Event::Mouse(mouse) => {
            matches!(
                mouse.kind,
                MouseEventKind::Moved | MouseEventKind::Drag(_) | MouseEventKind::Up(_)
            )
        }
        _ => true,
    };
    let mut events = vec![event::read()?];
    // A paste is queued whole, as keys.
    while event::poll(Duration::ZERO)? {
        events.push(event::read()?);
    }
    if events.iter().any(Event::is_resize) {
        let _ = wakeups.send(Wakeup::Resized);
    }
    events.retain(|event| !is_idle(event));
    Ok(Input::Events(events))
}
