//! Long work on a thread of its own, with its progress on the screen.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, PoisonError};
use std::time::{Duration, Instant};

use crate::explain::refusal_with_advice;
use crate::i18n::{Message, msg, shorten, width};
use crate::solver::Strategy;
use crate::theory::{Budget, SolveError};
use crate::tui::bindings::{Binding, on};
use crate::tui::context::Context;
use crate::tui::keys::Key;
use crate::tui::kit::Pane;
use crate::tui::kit::{Tone, glyphs};
use crate::tui::navigation::{Destination, Go, Purpose};
use crate::tui::screen::{Actions, Screen, Title};

const FRAME: Duration = Duration::from_millis(50);
const WIDTH: usize = 60;
const HEIGHT: usize = 5;
const GAUGE_LINE: usize = 3;

#[derive(Default)]
struct Shared {
    percent: AtomicUsize,
    cancelled: AtomicBool,
}

/// Waits for the solver's thread, and cancels it if it is closed first.
pub struct SolvingScreen {
    position: String,
    shared: Arc<Shared>,
    result: Receiver<Result<Strategy, SolveError>>,
    purpose: Option<Purpose>,
    due: Instant,
}

pub enum Attempt {
    Solved(Box<Purpose>, Strategy),
    Running(Box<SolvingScreen>),
    /// A notice says why.
    Refused,
}

/// Solves a start at once if that is quick, and else starts on it in the background.
pub fn attempt(purpose: Purpose, context: &mut Context) -> Attempt {
    let (solver, start) = (context.solver.clone(), purpose.record().start.clone());
    let solve = move |mut budget| {
        solver.lock().unwrap_or_else(PoisonError::into_inner).solve(&start, &mut budget)
    };
    match solve(Budget::within(context.limit).if_quick()) {
        Ok(strategy) => return Attempt::Solved(purpose.into(), strategy),
        Err(SolveError::Cancelled) => {}
        Err(refusal) => {
            context.notify(refusal_with_advice(&refusal, &purpose.record().start).as_sentence());
            return Attempt::Refused;
        }
    }
    let (shared, (sender, result)) = (Arc::<Shared>::default(), mpsc::channel());
    let watched = shared.clone();
    let budget = Budget::within(context.limit).watched(move |done| {
        watched.percent.store((done * 100.0) as usize, Relaxed);
        !watched.cancelled.load(Relaxed)
    });
    std::thread::spawn(move || sender.send(solve(budget)));
    let (position, due) = (shorten(&purpose.record().start, WIDTH), context.now + FRAME);
    Attempt::Running(Box::new(SolvingScreen {
        position,
        shared,
        result,
        purpose: Some(purpose),
        due,
    }))
}

impl Screen for SolvingScreen {
    fn title(&self) -> Title {
        Title::new(msg!("window-solving"))
    }

    fn about(&self) -> Vec<Message> {
        vec![msg!("window-solving-about")]
    }

    fn draw(&mut self, pane: &mut Pane) {
        let (mut pane, percent) =
            (pane.middle(WIDTH, HEIGHT), self.shared.percent.load(Relaxed).min(100));
        pane.centre(0, msg!("window-working"), Tone::Strong);
        pane.centre(1, shorten(&self.position, pane.width()), Tone::Faint);
        let label = format!("{percent:4}%");
        let end = pane.width().saturating_sub(width(&label));
        let done = pane.put(0, GAUGE_LINE, glyphs::BAR.repeat(end * percent / 100), Tone::You);
        pane.put(done, GAUGE_LINE, "─".repeat(end - done), Tone::Faint);
        pane.put(end, GAUGE_LINE, label, Tone::Plain);
    }

    fn due(&self) -> Option<Instant> {
        Some(self.due)
    }

    fn tick(&mut self, context: &mut Context) -> Go {
        self.due = context.now + FRAME;
        match self.result.try_recv() {
            Ok(Ok(strategy)) => {
                let solved =
                    self.purpose.take().map(|purpose| Destination::Solved(purpose, strategy));
                solved.map_or(Go::Back, |solved| Go::Replace(solved.into()))
            }
            Ok(Err(refusal)) => {
                if let Some(purpose) = &self.purpose {
                    let cause = refusal_with_advice(&refusal, &purpose.record().start);
                    context.notify(cause.as_sentence());
                }
                Go::Back
            }
            // If the thread has panicked, the event loop has heard of it.
            Err(_) => Go::Stay,
        }
    }
}

#[derive(Clone, Copy)]
pub struct Cancel;

impl Actions for SolvingScreen {
    type Action = Cancel;

    fn bindings(&self) -> Vec<Binding<Cancel>> {
        vec![on(Key::Back, Cancel, msg!("window-solving-cancel-help")).footer(msg!("key-cancel"))]
    }

    fn act(&mut self, Cancel: Cancel, _context: &mut Context) -> Go {
        Go::Back
    }
}

impl Drop for SolvingScreen {
    fn drop(&mut self) {
        self.shared.cancelled.store(true, Relaxed);
    }
}
