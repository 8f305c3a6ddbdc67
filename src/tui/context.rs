//! What all screens share.

use std::collections::HashSet;
use std::hash::BuildHasher;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use jiff::ZonedDateTime;
use jiff::civil::{Date, Time};

use super::boards::HintPicture;
use super::colour_depth::ColourDepth;
use super::kit::{Palette, Tone, glyphs};
use crate::i18n::{Language, Locale, Message};
use crate::play::{DealSize, MatchScore, Record, Session};
use crate::position::Position;
use crate::solver::Solver;
use crate::store::{FileError, Saver, Settings};
use crate::theory::BudgetLimit;

/// A notice outlasts keys pressed sooner than this, which were not an answer to it.
const TIME_TO_READ: Duration = Duration::from_secs(2);
const MAX_NOTICES: usize = 2;

/// What the command line has settled.
pub struct Options {
    /// With the flags applied.
    pub settings: Settings,
    pub locale: Locale,
    pub colour_depth: ColourDepth,
    pub limit: BudgetLimit,
    pub seed: u64,
    /// The local date and time. Tests give one of their own.
    pub calendar: fn() -> ZonedDateTime,
    /// To be shown on the first screen, as are the `warnings`.
    pub file_errors: Vec<FileError>,
    pub warnings: Vec<Message>,
}

/// The state that outlasts any one screen. Screens get it whenever they may change something, and
/// never while they draw.
pub struct Context {
    pub settings: Settings,
    pub locale: Locale,
    pub colour_depth: ColourDepth,
    pub limit: BudgetLimit,
    pub saver: Saver,
    pub solver: Arc<Mutex<Solver>>,
    /// Screens never look at the clock themselves, so that tests can set it.
    pub now: Instant,
    pub calendar: fn() -> ZonedDateTime,
    pub window_height: usize,
    /// The game last left unfinished, so that it can be resumed even if it could not be saved.
    pub parked: Option<Session>,
    /// Whether a game has been played, so that the last one on disk at the start is old news.
    pub has_played: bool,
    pub match_score: MatchScore,
    /// The deal that was last played, so that the next can be of its size.
    pub last_deal: Option<(Position, DealSize)>,
    /// Hashes of the positions that the editor has shown hints for.
    studied: HashSet<u64>,
    /// To be printed once the terminal has been given back.
    share_line: Arc<Mutex<Option<String>>>,
    notices: Vec<(Message, Tone, Instant)>,
    seed: u64,
}

impl Context {
    pub fn new(saver: Saver, share_line: Arc<Mutex<Option<String>>>, options: Options) -> Self {
        let Options {
            settings,
            locale,
            colour_depth,
            limit,
            seed,
            calendar,
            file_errors,
            warnings,
        } = options;
        file_errors.into_iter().for_each(|error| saver.warn(error));
        let (solver, now) = (Arc::default(), Instant::now());
        Self {
            settings,
            locale,
            colour_depth,
            limit,
            saver,
            solver,
            now,
            window_height: 0,
            calendar,
            parked: None,
            has_played: false,
            match_score: MatchScore::default(),
            studied: HashSet::new(),
            share_line,
            last_deal: None,
            notices: warnings.into_iter().map(|warning| (warning, Tone::Bad, now)).collect(),
            seed,
        }
    }

    pub fn language(&self) -> Language {
        self.locale.language(self.settings.language)
    }

    /// Applies the settings, and saves those that have changed.
    pub fn change_settings(&mut self, new: Settings) {
        self.saver.change_settings(self.settings, new);
        self.settings = new;
    }

    /// Binary comes by itself after its lesson, unless the player has chosen for or against it.
    pub fn hint_picture(&self, position: &Position) -> HintPicture {
        let has_learnt = || self.saver.progress().has_learnt_values_of(position);
        let is_binary = self.settings.binary.unwrap_or_else(has_learnt);
        if is_binary { HintPicture::Binary } else { HintPicture::Stones }
    }

    pub fn palette(&self) -> Palette {
        Palette::new(&self.settings, self.colour_depth)
    }

    /// What [`Self::next_seed`] will return, so that a deal can be shown before it is played.
    pub fn peek_seed(&self) -> u64 {
        self.seed
    }

    pub fn next_seed(&mut self) -> u64 {
        let next = self.seed.wrapping_add(1);
        std::mem::replace(&mut self.seed, next)
    }

    /// When a computer that starts to think now will move.
    pub fn after_a_pause(&self) -> Instant {
        self.now + self.settings.speed.pause()
    }

    pub fn today(&self) -> Date {
        (self.calendar)().date()
    }

    /// When the date will change, and with it what some screens show.
    pub fn midnight(&self) -> Option<Instant> {
        let now = (self.calendar)();
        let start_of_tomorrow = now.date().tomorrow().ok()?.to_datetime(Time::midnight());
        let midnight = now.time_zone().to_timestamp(start_of_tomorrow).ok()?;
        self.now.checked_add(midnight.duration_since(now.timestamp()).unsigned_abs())
    }

    /// The size of the game's start, if that was a deal.
    pub fn size_dealt(&self, record: &Record) -> Option<DealSize> {
        self.last_deal.as_ref().filter(|(start, _)| *start == *record.start).map(|&(_, size)| size)
    }

    pub fn note_studied(&mut self, position: &Position) {
        self.studied.insert(self.studied.hasher().hash_one(position));
    }

    /// Whether the editor has shown hints for it since it was last played.
    pub fn take_studied(&mut self, position: &Position) -> bool {
        !self.studied.is_empty() && self.studied.remove(&self.studied.hasher().hash_one(position))
    }

    /// Keeps a text to be printed after quitting, and returns it as it will be printed.
    pub fn share(&mut self, text: Message) -> String {
        let text = text.to_string();
        let is_ascii = self.settings.ascii || self.locale.is_linux_console;
        let text = if is_ascii { glyphs::in_ascii(&text) } else { text };
        *self.share_line.lock().unwrap_or_else(PoisonError::into_inner) = Some(text.clone());
        text
    }

    /// The same for the share line of a puzzle, if that is finished.
    pub fn share_daily(&mut self, date: Date) -> Option<String> {
        let line = self.saver.progress().daily.share_line(date)?;
        Some(self.share(line))
    }

    /// Shows what has gone wrong above the footer, on whichever screen is on top.
    pub fn notify(&mut self, notice: Message) {
        self.add_notice(notice, Tone::Bad);
    }

    /// The same, for news that is no fault.
    pub fn inform(&mut self, notice: Message) {
        self.add_notice(notice, Tone::Strong);
    }

    fn add_notice(&mut self, notice: Message, tone: Tone) {
        self.notices.retain(|(shown, ..)| *shown != notice);
        self.notices.push((notice, tone, self.now));
    }

    /// Makes notices of the faults that the store has met.
    pub fn collect_warnings(&mut self) {
        self.saver.warnings().into_iter().for_each(|warning| self.notify(warning));
    }

    /// The latest first.
    pub fn notices(&self) -> impl Iterator<Item = (&Message, Tone)> {
        self.notices.iter().rev().take(MAX_NOTICES).map(|(notice, tone, _)| (notice, *tone))
    }

    pub fn dismiss_notices(&mut self) {
        self.notices.retain(|&(.., shown)| self.now < shown + TIME_TO_READ);
    }
}
