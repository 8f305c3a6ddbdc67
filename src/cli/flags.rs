//! The global flags, and the language, settings, store and budget that they select.

use std::cell::OnceCell;
use std::io::{self, IsTerminal, Write};

use jiff::ZonedDateTime;

use super::console;
use super::failure::Failure;
use super::screen::has_screen;
use super::value_parsers::LanguageParser;
use crate::coach::Progress;
use crate::i18n::{Language, LanguageChoice, Locale, msg, printable};
use crate::position::Position;
use crate::solver::{Solver, Strategy};
use crate::store::{Colours, FileError, Saver, Saving, Settings, Store};
use crate::theory::{Budget, BudgetLimit, SolveError};
use crate::tui::{self, ColourDepth, Destination, Options};

#[derive(clap::Args, Default)]
pub struct Flags {
    #[arg(long, global = true, value_name = "CODE", value_parser = LanguageParser)]
    lang: Option<Language>,
    #[arg(long, global = true)]
    ascii: bool,
    #[arg(long, global = true)]
    no_mouse: bool,
    #[arg(long, global = true)]
    no_save: bool,
    #[arg(long, global = true)]
    no_limit: bool,
    // These two are loaded on first use and cached. Several callers need them, but most runs with
    // piped output never need the settings.
    #[arg(skip)]
    locale: OnceCell<Locale>,
    #[arg(skip)]
    stored_settings: OnceCell<Result<Settings, FileError>>,
}

pub fn seed_or_random(seed: Option<u64>) -> u64 {
    // Use 32 bits, so that a teacher can read the seed out to a class.
    seed.unwrap_or_else(|| rand::random::<u32>().into())
}

impl Flags {
    /// Extracts `--lang` and `--ascii` from a command line that clap did not finish parsing, so
    /// that the help or error message can respect them.
    pub fn from_unparsed(words: &[String]) -> Self {
        let words = Vec::from_iter(words.iter().map(String::as_str).take_while(|&it| it != "--"));
        let lang = words.iter().enumerate().find_map(|(index, &word)| match word {
            "--lang" => Language::named(words.get(index + 1)?),
            _ => Language::named(word.strip_prefix("--lang=")?),
        });
        Self { lang, ascii: words.contains(&"--ascii"), ..Self::default() }
    }

    fn locale(&self) -> Locale {
        *self.locale.get_or_init(Locale::of_this_system)
    }

    fn stored_settings(&self) -> Result<Settings, FileError> {
        self.stored_settings.get_or_init(|| self.store().settings()).clone()
    }

    fn wants_ascii(&self) -> bool {
        self.ascii || self.locale().is_ascii_only
    }

    /// Whether what is printed in lines must do without signs such as the stars.
    pub fn prints_ascii(&self) -> bool {
        self.wants_ascii() || self.locale().is_linux_console && io::stdout().is_terminal()
    }

    /// Returns the language to use on `stream`. A terminal gets the user's language. A pipe or file
    /// gets English unless `--lang` is given, since a script may be reading it.
    pub fn language_of(&self, stream: &impl IsTerminal) -> Language {
        if stream.is_terminal() { self.user_language() } else { self.lang.unwrap_or_default() }
    }

    /// Returns the language for a worksheet on `stream`.
    pub fn language_of_worksheets(&self, stream: &impl IsTerminal) -> Language {
        if stream.is_terminal() && self.lang.is_some() {
            self.user_language()
        } else {
            self.language_of_files()
        }
    }

    /// Returns the language for a file that people read. The user's language applies, although the
    /// output is no terminal.
    pub fn language_of_files(&self) -> Language {
        // Warn about unreadable settings, or a whole class may get sheets in the wrong language.
        if let (None, Err(error)) = (self.lang, self.stored_settings()) {
            console::warn(&[error]);
        }
        self.lang.unwrap_or_else(|| self.user_language())
    }

    fn user_language(&self) -> Language {
        let stored = || self.stored_settings().unwrap_or_default().language;
        self.locale().language(self.lang.map_or_else(stored, LanguageChoice::Fixed))
    }

    /// Prints a warning if the language given by `--lang` cannot be used in this locale.
    pub fn warn_if_language_unavailable(&self) {
        if let Some(asked) = self.lang
            && asked != Language::current()
        {
            console::report(msg!("command-needs-utf8", code = asked.code()));
        }
    }

    pub fn saves(&self) -> bool {
        !self.no_save
    }

    pub fn store(&self) -> Store {
        Store::open(if self.saves() { Saving::On } else { Saving::Off })
    }

    /// Loads the progress for a command that reports on it. A damaged file is an error here, rather
    /// than being treated as empty.
    pub fn progress(&self) -> Result<Progress, Failure> {
        self.store().progress().map_err(|error| Failure::BadInput(error.message()))
    }

    /// Creates a saver for a command that runs without the full-screen interface.
    pub fn saver(&self) -> Saver {
        Saver::new(self.store(), || {})
    }

    fn limit(&self) -> BudgetLimit {
        if self.no_limit { BudgetLimit::Lifted } else { BudgetLimit::Budget }
    }

    pub fn budget(&self) -> Budget {
        console::with_progress(Budget::within(self.limit()))
    }

    pub fn solve(&self, start: &Position) -> Result<Strategy, Failure> {
        Solver::default().solve(start, &mut self.budget()).map_err(Failure::refusing(start))
    }

    /// Returns the stored settings with the flags applied. If the settings file is invalid, the
    /// defaults are used and the error is put in `file_errors`.
    pub fn options(&self) -> Options {
        let stored = self.stored_settings();
        let file_errors: Vec<FileError> = stored.clone().err().into_iter().collect();
        let mut settings: Settings = stored.unwrap_or_default();
        settings.language = self.lang.map_or(settings.language, LanguageChoice::Fixed);
        settings.ascii |= self.wants_ascii();
        settings.mouse &= !self.no_mouse;
        let is_turned_off = anstyle_query::no_color()
            || anstyle_query::clicolor() == Some(false) && !anstyle_query::clicolor_force();
        let colour_depth = ColourDepth::of_this_terminal();
        // The variables are a wish for every program, and a chosen theme is one for this program.
        if is_turned_off && settings.theme == Colours::Default || colour_depth == ColourDepth::None
        {
            settings.theme = Colours::None;
        }
        if settings.ascii {
            console::enable_ascii_mode();
        }
        let (locale, limit, seed) = (self.locale(), self.limit(), seed_or_random(None));
        Options {
            settings,
            locale,
            colour_depth,
            limit,
            seed,
            calendar: ZonedDateTime::now,
            file_errors,
            warnings: Vec::new(),
        }
    }

    /// Starts the full-screen interface at the home screen, with the `first` screen opened on top
    /// of it.
    pub fn open(&self, first: Option<Destination>) -> Result<(), Failure> {
        self.open_with(first, self.options())
    }

    pub fn open_with(&self, first: Option<Destination>, options: Options) -> Result<(), Failure> {
        if !has_screen() {
            return Err(Failure::Other(msg!("command-needs-terminal")));
        }
        // If a quick check shows that the position is too large to solve, fail before opening the
        // screen, so that the user gets an ordinary error message and exit status.
        if let Some(start) = first.as_ref().and_then(Destination::start_to_solve)
            && let Err(refusal) =
                Solver::default().solve(start, &mut Budget::within(self.limit()).if_quick())
            && refusal != SolveError::Cancelled
        {
            return Err(Failure::refusing(start)(refusal));
        }
        let closed = tui::run(first, self.store(), options)?;
        closed.warnings.iter().for_each(console::report);
        if let Some(line) = closed.share_line {
            // Ignore a write error, since the terminal may have been closed.
            let _ = writeln!(io::stdout(), "{line}");
        }
        let Some(panic) = closed.panic else { return Ok(()) };
        Err(Failure::Other(msg!("command-panic", cause = printable(&panic.replace('\n', " ")))))
    }
}
