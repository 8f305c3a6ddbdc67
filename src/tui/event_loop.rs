//! Passes input to the app and its frames to the window. It does no long work of its own, so it can
//! always quit, suspend, and say that the app is busy.

use std::io;
use std::sync::mpsc::{Receiver, Sender};
use std::time::{Duration, Instant};

use crossterm::event::{Event, KeyModifiers};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::app::Request;
use super::chrome;
use super::input::Keyboard;
use super::keys::Key;
use super::terminal::{Stopping, Window};
use super::wakeup::{Exit, Frame, Wakeup};
use super::worker::Orders;
use crate::i18n::Language;
use crate::store::Saver;

/// How long the app has before the footer says that it is busy, and before quitting goes ahead
/// without the keys that came first.
const PATIENCE: Duration = Duration::from_millis(120);

#[derive(Clone, Copy, PartialEq)]
enum Worker {
    Idle,
    BusySince(Instant),
    /// And the footer says so.
    Slow,
}

/// It sleeps until there is input or something is due.
pub struct EventLoop<'a, W> {
    window: &'a mut W,
    area: Rect,
    saver: &'a Saver,
    orders: Sender<Orders>,
    worker: Worker,
    keyboard: Keyboard,
    /// What the next orders will hold, if there is a reason to give any.
    waiting: Option<Vec<Event>>,
    frame: Frame,
    quit_by: Option<Instant>,
}

impl<'a, W: Window> EventLoop<'a, W> {
    pub fn new(window: &'a mut W, saver: &'a Saver, orders: Sender<Orders>) -> Self {
        Self {
            area: window.area(),
            window,
            saver,
            orders,
            worker: Worker::Idle,
            keyboard: Keyboard::new(Instant::now()),
            waiting: Some(Vec::new()),
            frame: Frame { language: Language::current(), ..Frame::default() },
            quit_by: None,
        }
    }

    pub fn run(mut self, wakeups: &Receiver<Wakeup>) -> io::Result<Exit> {
        loop {
            self.keep_the_worker_going(Instant::now())?;
            let first = match self.due() {
                Some(due) => {
                    wakeups.recv_timeout(due.saturating_duration_since(Instant::now())).ok()
                }
                None => wakeups.recv().ok(),
            };
            // The time is taken first, so that no pause is seen in input that is only queued.
            let now = Instant::now();
            for wakeup in first.into_iter().chain(wakeups.try_iter()) {
                match wakeup {
                    Wakeup::Input(input, at) => self.keyboard.take(input, at),
                    Wakeup::Resized => self.repaint()?,
                    Wakeup::News => drop(self.waiting.get_or_insert_default()),
                    Wakeup::Frame(frame) => self.take_frame(frame)?,
                    Wakeup::Request(Request::Repaint) => self.repaint()?,
                    Wakeup::Request(Request::Suspend) => self.suspend(Stopping::WholeJob)?,
                    Wakeup::Request(Request::Copy(text)) => self.window.copy(&text),
                    Wakeup::Stop => self.suspend(Stopping::ThisProcess)?,
                    Wakeup::Request(Request::Quit) => return Ok(Exit::Quit),
                    Wakeup::End(exit) => return Ok(exit),
                }
            }
            for event in self.keyboard.events(now) {
                self.take_event(event, now)?;
            }
            if self.quit_by.is_some_and(|deadline| deadline <= now) {
                return Ok(Exit::Quit);
            }
        }
    }

    fn due(&self) -> Option<Instant> {
        let worker = match self.worker {
            Worker::Idle => self.frame.due,
            Worker::BusySince(began) => Some(began + PATIENCE),
            Worker::Slow => None,
        };
        [worker, self.keyboard.due(), self.quit_by].into_iter().flatten().min()
    }

    fn keep_the_worker_going(&mut self, now: Instant) -> io::Result<()> {
        let is_due = self.frame.due.is_some_and(|due| due <= now);
        match self.worker {
            // Whatever has piled up is handled before the next frame.
            Worker::Idle if is_due || self.waiting.is_some() => {
                let events = self.waiting.take().unwrap_or_default();
                let _ = self.orders.send(Orders { events, area: self.area });
                self.worker = Worker::BusySince(now);
            }
            Worker::BusySince(began) if began + PATIENCE <= now => {
                self.worker = Worker::Slow;
                self.show()?;
            }
            _ => {}
        }
        Ok(())
    }

    fn take_event(&mut self, event: Event, now: Instant) -> io::Result<()> {
        let pressed = event.as_key_event();
        let is_text = pressed.is_some_and(|key| !key.modifiers.contains(KeyModifiers::CONTROL));
        match pressed.and_then(Key::of) {
            Some(Key::Suspend) => return self.suspend(Stopping::WholeJob),
            Some(Key::Repaint) => return self.repaint(),
            Some(Key::Quit) if !(is_text && self.frame.is_typing) => {
                self.quit_by.get_or_insert(now + PATIENCE);
            }
            _ => {}
        }
        self.waiting.get_or_insert_default().push(event);
        Ok(())
    }

    fn take_frame(&mut self, frame: Frame) -> io::Result<()> {
        // If the app has had every key and goes on, a text field took that `q`.
        if self.waiting.is_none() {
            self.quit_by = None;
        }
        (self.frame, self.worker) = (frame, Worker::Idle);
        self.show()
    }

    fn show(&mut self) -> io::Result<()> {
        let fits = self.frame.buffer.area == self.area;
        let mut buffer = if fits { self.frame.buffer.clone() } else { Buffer::empty(self.area) };
        if self.worker == Worker::Slow {
            self.frame.language.with_current(|| chrome::say_busy(&mut buffer));
        }
        if self.frame.wants_mouse {
            self.window.capture_mouse()
        } else {
            self.window.release_mouse()
        }?;
        self.window.show(buffer, self.frame.focus)?;
        self.saver.start();
        Ok(())
    }

    /// For a window that may have changed in any way.
    fn repaint(&mut self) -> io::Result<()> {
        self.window.forget();
        self.area = self.window.area();
        self.waiting.get_or_insert_default().push(Event::Resize(self.area.width, self.area.height));
        if self.worker == Worker::Slow { self.show() } else { Ok(()) }
    }

    fn suspend(&mut self, stopping: Stopping) -> io::Result<()> {
        // A stopped copy must not sit on the store's lock, and may never go on.
        self.saver.finish();
        self.window.suspend(stopping)?;
        self.repaint()
    }
}
