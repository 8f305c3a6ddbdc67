//! What all screens share.

use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use crate::play::{Session, Size};
use crate::position::{Position, Solver};
use crate::store::{FileError, Saver, Settings};
use crate::theory::Limit;
use crate::words::Message;

/// A notice outlasts keys pressed sooner than this, which were not an answer to it.
const TIME_TO_READ: Duration = Duration::from_secs(2);
const MOST_NOTICES: usize = 2;

/// What the command line has settled.
pub struct Options {
    /// With the flags applied.
    pub settings: Settings,
    pub limit: Limit,
    pub seed: u64,
    /// To be shown on the first screen.
    pub file_errors: Vec<FileError>,
}

/// The state that outlasts any one screen. Screens get it whenever they may change something, and
/// never while they draw.
pub struct Context {
    pub settings: Settings,
    pub limit: Limit,
    pub saver: Saver,
    pub solver: Arc<Mutex<Solver>>,
    /// Screens never look at the clock themselves, so that tests can set it.
    pub now: Instant,
    pub window_height: usize,
    /// The game last left unfinished, so that it can be resumed even if it could not be saved.
    pub parked: Option<Session>,
    /// The deal that was last played, so that the next can be of its size.
    pub last_deal: Option<(Position, Size)>,
    notices: Vec<(Message, Instant)>,
    seed: u64,
}

impl Context {
    pub fn new(saver: Saver, options: Options) -> Self {
        let Options { settings, limit, seed, file_errors } = options;
        file_errors.into_iter().for_each(|error| saver.warn(error));
        let (solver, now) = (Arc::default(), Instant::now());
        Self {
            settings,
            limit,
            saver,
            solver,
            now,
            window_height: 0,
            parked: None,
            last_deal: None,
            notices: Vec::new(),
            seed,
        }
    }

    pub fn next_seed(&mut self) -> u64 {
        let next = self.seed.wrapping_add(1);
        std::mem::replace(&mut self.seed, next)
    }

    /// When a computer that starts to think now will move.
    pub fn after_a_pause(&self) -> Instant {
        self.now + self.settings.speed.pause()
    }

    /// Shows the notice above the footer, on whichever screen is on top.
    pub fn notify(&mut self, notice: Message) {
        self.notices.retain(|(shown, _)| *shown != notice);
        self.notices.push((notice, self.now));
    }

    /// Makes notices of the faults that the store has met.
    pub fn collect_warnings(&mut self) {
        self.saver.warnings().into_iter().for_each(|warning| self.notify(warning));
    }

    /// The latest first.
    pub fn notices(&self) -> impl Iterator<Item = &Message> {
        self.notices.iter().rev().take(MOST_NOTICES).map(|(notice, _)| notice)
    }

    pub fn dismiss_notices(&mut self) {
        self.notices.retain(|&(_, shown)| self.now < shown + TIME_TO_READ);
    }
}
