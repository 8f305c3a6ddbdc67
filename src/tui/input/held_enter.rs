//! Makes a held Enter count once.
//!
//! A terminal does not say when a key is let go, and its first repeat looks like a second press. So
//! an Enter that follows another waits a moment, to see whether more are coming.

use std::time::{Duration, Instant};

use crossterm::event::{Event, KeyCode};

/// Above what keyboards take to start repeating, and from one repeat to the next.
const BEFORE_REPEATS: Duration = Duration::from_secs(1);
const BETWEEN_REPEATS: Duration = Duration::from_millis(110);

/// What the last event was, and when.
#[derive(Default, Clone, Copy)]
pub enum HeldEnter {
    #[default]
    OtherKey,
    Pressed(Instant),
    InDoubt(Instant),
    Repeating(Instant),
}

fn enter() -> Event {
    Event::Key(KeyCode::Enter.into())
}

impl HeldEnter {
    /// Gives the events that count.
    pub fn take(&mut self, event: Event, at: Instant) -> Vec<Event> {
        let mut events = Vec::from_iter(self.settle(at));
        *self = match (*self, event == enter()) {
            (Self::InDoubt(_) | Self::Repeating(_), true) => Self::Repeating(at),
            (Self::Pressed(first), true) if at < first + BEFORE_REPEATS => Self::InDoubt(at),
            (_, true) => {
                events.push(event);
                Self::Pressed(at)
            }
            (before, false) => {
                events.extend(matches!(before, Self::InDoubt(_)).then(enter));
                events.push(event);
                Self::OtherKey
            }
        };
        events
    }

    /// When [`Self::settle`] may have an Enter to give.
    pub fn due(&self) -> Option<Instant> {
        if let Self::InDoubt(at) = *self { Some(at + BETWEEN_REPEATS) } else { None }
    }

    /// Gives the Enter that was in doubt, if no other has followed it in time.
    pub fn settle(&mut self, now: Instant) -> Option<Event> {
        let (Self::InDoubt(at) | Self::Repeating(at)) = *self else { return None };
        let before =
            (now >= at + BETWEEN_REPEATS).then(|| std::mem::replace(self, Self::Pressed(at)))?;
        matches!(before, Self::InDoubt(_)).then(enter)
    }
}
