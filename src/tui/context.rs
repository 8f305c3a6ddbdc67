//! What all screens share.

use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use crate::coach::{Event, Progress};
use crate::play::Game;
use crate::position::Solver;
use crate::store::{Autosave, Saver, Settings, Trouble};
use crate::theory::Limit;

/// A notice outlasts keys pressed sooner than this, which were not an answer to it.
const TIME_TO_READ: Duration = Duration::from_secs(2);

/// What the command line has settled.
pub struct Options {
    /// With the flags applied.
    pub settings: Settings,
    pub limit: Limit,
    pub seed: u64,
    /// To be shown on the first screen.
    pub troubles: Vec<Trouble>,
}

pub struct Context {
    pub settings: Settings,
    pub limit: Limit,
    pub saver: Saver,
    pub solver: Arc<Mutex<Solver>>,
    pub now: Instant,
    /// The game last left unfinished, so that it can be resumed even if it could not be saved.
    pub parked: Option<(Game, Autosave)>,
    notices: Vec<(String, Instant)>,
    /// Read when first needed.
    progress: Option<Progress>,
    seed: u64,
}

impl Context {
    pub fn new(saver: Saver, options: Options) -> Self {
        let Options { settings, limit, seed, troubles } = options;
        let (solver, now) = (Arc::default(), Instant::now());
        let mut context = Self {
            settings,
            limit,
            saver,
            solver,
            now,
            parked: None,
            notices: Vec::new(),
            progress: None,
            seed,
        };
        troubles.into_iter().for_each(|trouble| context.warn(trouble));
        context
    }

    pub fn next_seed(&mut self) -> u64 {
        let next = self.seed.wrapping_add(1);
        std::mem::replace(&mut self.seed, next)
    }

    /// When a computer that starts to think now will move.
    pub fn after_a_pause(&self) -> Instant {
        self.now + self.settings.speed.pause()
    }

    pub fn notify(&mut self, notice: String) {
        self.notices.retain(|(shown, _)| *shown != notice);
        self.notices.push((notice, self.now));
    }

    /// Tells of a trouble once.
    pub fn warn(&mut self, trouble: Trouble) {
        self.saver.news(trouble).into_iter().for_each(|news| self.notify(news));
    }

    pub fn notices(&self) -> impl Iterator<Item = &str> {
        self.notices.iter().rev().take(2).map(|(notice, _)| notice.as_str())
    }

    pub fn dismiss_notices(&mut self) {
        self.notices.retain(|&(_, shown)| self.now < shown + TIME_TO_READ);
    }

    pub fn progress(&mut self) -> &Progress {
        if self.progress.is_none() {
            self.saver.flush();
            self.progress = self.saver.store.progress().map_err(|trouble| self.warn(trouble)).ok();
        }
        self.progress.get_or_insert_default()
    }

    pub fn note(&mut self, event: Event) {
        // What is not saved can only be remembered here.
        if !self.saver.store.is_saving() {
            self.progress();
        }
        self.progress.iter_mut().for_each(|progress| progress.note(&event));
        self.saver.note(event);
    }

    pub fn save(&mut self, game: &Game, autosave: &mut Autosave) {
        autosave.save(game, &self.saver).into_iter().for_each(|event| self.note(event));
    }
}
