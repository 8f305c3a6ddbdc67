//! The event loop, with the test in the place of the app and of the window.

use std::io;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use tempfile::TempDir;

use crate::store::{Saver, Saving, Store};
use crate::tui::event_loop::EventLoop;
use crate::tui::input::Input;
use crate::tui::terminal::{Stopping, Window, forward_panics};
use crate::tui::wakeup::{Exit, Frame, Wakeup};
use crate::tui::worker::Orders;

/// Tells all that is done to it.
struct Witness(Sender<String>);

impl Window for Witness {
    fn area(&self) -> Rect {
        Rect::new(0, 0, 80, 24)
    }

    fn show(&mut self, buffer: Buffer, _focus: Position) -> io::Result<()> {
        let text = buffer.content.iter().map(|cell| cell.symbol()).collect();
        self.0.send(text).map_err(io::Error::other)
    }

    fn forget(&mut self) {}

    fn capture_mouse(&mut self) -> io::Result<()> {
        Ok(())
    }

    fn release_mouse(&mut self) -> io::Result<()> {
        Ok(())
    }

    fn copy(&mut self, _text: &str) {}

    fn suspend(&mut self, _stopping: Stopping) -> io::Result<()> {
        self.0.send("suspended".into()).map_err(io::Error::other)
    }
}

/// A running loop whose app is busy with its first orders.
struct Running {
    wakeups: Sender<Wakeup>,
    orders: Receiver<Orders>,
    window: Receiver<String>,
    thread: JoinHandle<Exit>,
}

impl Running {
    fn start() -> Self {
        let ((wakeups, queue), (to_app, orders)) = (mpsc::channel(), mpsc::channel());
        let (witness, window) = mpsc::channel();
        let thread = thread::spawn(move || {
            let home = TempDir::new().unwrap();
            let saver = Saver::new(Store::in_folder(home.path(), Saving::On), || {});
            EventLoop::new(&mut Witness(witness), &saver, to_app).run(&queue).unwrap()
        });
        orders.recv().unwrap();
        Self { wakeups, orders, window, thread }
    }

    fn send(&self, keys: &str) -> &Self {
        self.wakeups.send(Wakeup::Input(Input::Bytes(keys.into()), Instant::now())).unwrap();
        self
    }

    fn sees(&self, text: &str) -> &Self {
        while !self.window.recv_timeout(Duration::from_secs(60)).unwrap().contains(text) {}
        self
    }

    /// Only Unix has job control, so Ctrl-Z does nothing elsewhere.
    fn suspends(&self) -> &Self {
        if cfg!(unix) { self.send("\x1a").sees("suspended") } else { self }
    }
}

#[test]
fn a_busy_app_is_said_to_be_and_holds_up_no_way_out() {
    for quit in ["q", "\x03"] {
        let running = Running::start();
        running.send("ttt").sees("Working").suspends().send(quit);
        assert_eq!(running.thread.join().unwrap(), Exit::Quit);
    }
    let running = Running::start();
    running.wakeups.send(Wakeup::End(Exit::Signal(15))).unwrap();
    assert_eq!(running.thread.join().unwrap(), Exit::Signal(15));
}

#[test]
fn q_is_text_in_a_field_however_slow_that_is() {
    let running = Running::start();
    running.sees("Working");
    running.wakeups.send(Wakeup::Frame(Frame { is_typing: true, ..Frame::default() })).unwrap();
    assert_eq!(running.send("q").orders.recv().unwrap().events.len(), 1);
    running.sees("Working").suspends().send("\x03");
    assert_eq!(running.thread.join().unwrap(), Exit::Quit);
}

#[test]
fn a_panic_on_any_thread_ends_the_loop_with_its_words() {
    let running = Running::start();
    forward_panics(running.wakeups.clone(), || {});
    assert!(thread::spawn(|| panic!("out of stones")).join().is_err());
    let exit = running.thread.join().unwrap();
    assert!(matches!(&exit, Exit::Panic(said) if said.contains("out of stones")), "{exit:?}");
}
