//! Joins the steps from what arrives to what a person meant, and keeps their time.

use std::time::Instant;

use crossterm::event::Event;

use super::burst::Burst;
use super::decoder::Decoder;
use super::held_enter::HeldEnter;

/// What one read of the terminal gives.
pub enum Input {
    #[cfg_attr(not(any(unix, test)), expect(dead_code))]
    Bytes(Vec<u8>),
    #[cfg_attr(all(unix, not(test)), expect(dead_code))]
    Events(Vec<Event>),
}

/// Some input means nothing until it is known what follows, or that nothing does. This holds such
/// input back for that long. It never looks at the clock itself.
pub struct Keyboard {
    decoder: Decoder,
    burst: Burst,
    enter: HeldEnter,
    last_input: Instant,
    ready: Vec<Event>,
}

impl Keyboard {
    pub fn new(now: Instant) -> Self {
        let (decoder, burst, enter, ready) = Default::default();
        Self { decoder, burst, enter, last_input: now, ready }
    }

    pub fn take(&mut self, input: Input, at: Instant) {
        self.settle(at);
        self.last_input = at;
        match input {
            Input::Bytes(bytes) => self.decoder.take(&bytes),
            Input::Events(events) => events,
        }
        .into_iter()
        .for_each(|event| self.pass_on(event));
    }

    /// When there will be more to give, if no more is typed.
    pub fn due(&self) -> Option<Instant> {
        let waits = [self.decoder.patience(), self.burst.patience()].into_iter().flatten();
        waits.map(|wait| self.last_input + wait).chain(self.enter.due()).min()
    }

    pub fn events(&mut self, now: Instant) -> Vec<Event> {
        self.settle(now);
        std::mem::take(&mut self.ready)
    }

    fn settle(&mut self, now: Instant) {
        let quiet = now.saturating_duration_since(self.last_input);
        while self.decoder.patience().is_some_and(|wait| quiet >= wait) {
            self.decoder.time_out().into_iter().for_each(|event| self.pass_on(event));
        }
        if self.burst.patience().is_some_and(|wait| quiet >= wait) {
            let events = self.burst.end();
            self.deliver(events);
        }
        self.ready.extend(self.enter.settle(now));
    }

    fn pass_on(&mut self, event: Event) {
        let events = if self.decoder.marks_pastes() {
            [self.burst.end(), vec![event]].concat()
        } else {
            self.burst.take(event)
        };
        self.deliver(events);
    }

    fn deliver(&mut self, events: Vec<Event>) {
        for event in events {
            self.ready.extend(self.enter.take(event, self.last_input));
        }
    }
}
