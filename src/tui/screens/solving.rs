//! Long work on a thread of its own, with its progress on the screen.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::sync::{Arc, PoisonError};
use std::time::{Duration, Instant};

use super::{Go, Screen};
use crate::position::{Position, Strategy};
use crate::text::{capital, shorten};
use crate::theory::{Refusal, Work};
use crate::tui::context::Context;
use crate::tui::keys::{Binding, Command, on};
use crate::tui::pane::Pane;
use crate::tui::theme::Tone;

const FRAME: Duration = Duration::from_millis(50);

type Then = Box<dyn FnOnce(Strategy, &mut Context) -> Go>;

#[derive(Default)]
struct Shared {
    percent: AtomicUsize,
    cancelled: AtomicBool,
}

struct Solving {
    position: String,
    shared: Arc<Shared>,
    result: Receiver<Result<Strategy, Refusal>>,
    then: Option<Then>,
    due: Instant,
}

/// Solves a start and goes where `then` says: at once if that is quick, else by way of this screen.
pub fn solve(
    start: Arc<Position>,
    context: &mut Context,
    then: impl FnOnce(Strategy, &mut Context) -> Go + 'static,
) -> Go {
    let (solver, limit, position) = (context.solver.clone(), context.limit, start.clone());
    let attempt = move |mut work| {
        solver.lock().unwrap_or_else(PoisonError::into_inner).solve(&position, &mut work)
    };
    match attempt(Work::within(limit).if_quick()) {
        Ok(strategy) => return then(strategy, context),
        Err(Refusal::Cancelled) => {}
        Err(refusal) => return refuse(refusal, context),
    }
    let (shared, (sender, result)) = (Arc::<Shared>::default(), mpsc::channel());
    let watched = shared.clone();
    let work = Work::within(limit).watched(move |done| {
        watched.percent.store((done * 100.0) as usize, Relaxed);
        !watched.cancelled.load(Relaxed)
    });
    std::thread::spawn(move || sender.send(attempt(work)));
    Go::open(Solving {
        position: shorten(&start.to_string(), 200),
        shared,
        result,
        then: Some(Box::new(then)),
        due: context.now + FRAME,
    })
}

fn refuse(refusal: Refusal, context: &mut Context) -> Go {
    context.notify(capital(&refusal.with_way_out()) + ".");
    Go::Stay
}

impl Screen for Solving {
    fn title(&self) -> [String; 2] {
        ["Solving".into(), String::new()]
    }

    fn about(&self) -> Option<String> {
        Some("The computer works out the whole game once, before the first move. After that, every reply is instant.".into())
    }

    fn bindings(&self) -> Vec<Binding> {
        vec![on(Command::Back, "cancel", "Stop, and go back")]
    }

    fn draw(&mut self, pane: &mut Pane) {
        let (mut pane, percent) = (pane.middle(60, 5), self.shared.percent.load(Relaxed));
        pane.centre(0, "Working out the whole game", Tone::Strong);
        pane.centre(1, &shorten(&self.position, pane.width()), Tone::Faint);
        let end = pane.gauge(0, 3, pane.width().saturating_sub(5), percent, 100);
        pane.put(end, 3, &format!("{percent:4}%"), Tone::Plain);
    }

    fn act(&mut self, _command: Command, _context: &mut Context) -> Go {
        Go::Back
    }

    fn due(&self) -> Option<Instant> {
        Some(self.due)
    }

    fn tick(&mut self, context: &mut Context) -> Go {
        self.due = context.now + FRAME;
        let go = match self.result.try_recv() {
            Ok(Ok(strategy)) => self.then.take().map_or(Go::Stay, |then| then(strategy, context)),
            Ok(Err(refusal)) => refuse(refusal, context),
            Err(TryRecvError::Empty) => return Go::Stay,
            Err(TryRecvError::Disconnected) => Go::Quit,
        };
        // Whatever comes next takes this screen's place.
        match go {
            Go::Stay => Go::Back,
            Go::Open(next) => Go::Replace(next),
            go => go,
        }
    }
}

impl Drop for Solving {
    fn drop(&mut self) {
        self.shared.cancelled.store(true, Relaxed);
    }
}
