//! The flags that every command takes, and what follows from them.

use std::cell::OnceCell;
use std::io::{self, IsTerminal, Write};

use jiff::ZonedDateTime;

use super::console;
use super::failure::Failure;
use super::values::LanguageParser;
use crate::coach::Progress;
use crate::i18n::{Language, LanguageChoice, Locale, msg, printable};
use crate::position::{Position, Solver, Strategy};
use crate::store::{Colours, FileError, Saver, Saving, Settings, Store};
use crate::theory::{Budget, BudgetLimit, SolveError};
use crate::tui::{self, Destination, Options, Palette};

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
    // Both streams and the screen ask for these, and most runs into a pipe need no settings.
    #[arg(skip)]
    locale: OnceCell<Locale>,
    #[arg(skip)]
    stored_settings: OnceCell<Result<Settings, FileError>>,
}

/// Whether there is a terminal that can show the full screen.
pub fn has_screen() -> bool {
    io::stdin().is_terminal()
        && io::stdout().is_terminal()
        && std::env::var_os("TERM").is_none_or(|term| term != "dumb")
}

pub fn seed_or_random(seed: Option<u64>) -> u64 {
    // Short enough to read out to a class.
    seed.unwrap_or_else(|| rand::random::<u32>().into())
}

impl Flags {
    /// Those that say how to speak, from a command line that clap has not read to its end.
    pub fn among(words: &[String]) -> Self {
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

    pub fn wants_ascii(&self) -> bool {
        self.ascii || self.locale().is_narrow
    }

    /// What a script reads is in English unless it asks for another language.
    pub fn language_of(&self, stream: &impl IsTerminal) -> Language {
        if stream.is_terminal() { self.own_language() } else { self.lang.unwrap_or_default() }
    }

    /// A worksheet is for people, although it usually goes to a file.
    pub fn language_of_worksheets(&self) -> Language {
        // A whole class may get the wrong language because of it.
        if let (None, Err(error)) = (self.lang, self.stored_settings()) {
            console::warn(&[error]);
        }
        self.lang.filter(|_| !io::stdout().is_terminal()).unwrap_or_else(|| self.own_language())
    }

    fn own_language(&self) -> Language {
        let stored = || self.stored_settings().unwrap_or_default().language;
        self.locale().language(self.lang.map_or_else(stored, LanguageChoice::Fixed))
    }

    /// Says why, if the terminal does not get the language that was asked for.
    pub fn explain_language(&self) {
        if let Some(asked) = self.lang.filter(|&asked| asked != Language::current()) {
            console::tell(msg!("command-needs-utf8", code = asked.code()));
        }
    }

    pub fn saves(&self) -> bool {
        !self.no_save
    }

    pub fn store(&self) -> Store {
        Store::open(if self.saves() { Saving::On } else { Saving::Off })
    }

    /// For a command that prints it, and so must not take a damaged file for an empty one.
    pub fn progress(&self) -> Result<Progress, Failure> {
        self.store().progress().map_err(|error| Failure::BadInput(error.message()))
    }

    /// For a command that stores something without the screen.
    pub fn saver(&self) -> Saver {
        Saver::new(self.store(), || {})
    }

    fn limit(&self) -> BudgetLimit {
        if self.no_limit { BudgetLimit::Lifted } else { BudgetLimit::Budget }
    }

    pub fn budget(&self) -> Budget {
        console::with_progress(Budget::within(self.limit()))
    }

    pub fn solve(&self, start: &Position) -> Result<Strategy, SolveError> {
        Solver::default().solve(start, &mut self.budget())
    }

    /// The stored settings, with the flags applied. A file with a mistake gives the defaults.
    pub fn options(&self) -> Options {
        let stored = self.stored_settings();
        let file_errors: Vec<FileError> = stored.clone().err().into_iter().collect();
        let mut settings: Settings = stored.unwrap_or_default();
        settings.language = self.lang.map_or(settings.language, LanguageChoice::Fixed);
        settings.ascii |= self.wants_ascii();
        settings.mouse &= !self.no_mouse;
        let no_color = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
        if no_color || Palette::of_this_terminal() == Palette::None {
            settings.theme = Colours::None;
        }
        if settings.ascii {
            console::print_only_ascii();
        }
        let (locale, limit, seed) = (self.locale(), self.limit(), seed_or_random(None));
        Options { settings, locale, limit, seed, calendar: ZonedDateTime::now, file_errors }
    }

    /// Opens the menu, with the `first` screen over it.
    pub fn open(&self, first: Option<Destination>) -> Result<(), Failure> {
        self.open_with(first, self.options())
    }

    pub fn open_with(&self, first: Option<Destination>, options: Options) -> Result<(), Failure> {
        if !has_screen() {
            return Err(Failure::Other(msg!("command-needs-terminal")));
        }
        // What is known at once to be too much is refused here, with its status, and not on screen.
        let solved = first.as_ref().and_then(Destination::start_to_solve).map(|start| {
            Solver::default().solve(start, &mut Budget::within(self.limit()).if_quick())
        });
        if let Some(Err(refusal)) = solved
            && refusal != SolveError::Cancelled
        {
            return Err(refusal.into());
        }
        let closed = tui::run(first, self.store(), options)?;
        closed.warnings.iter().for_each(console::tell);
        if let Some(line) = closed.share_line {
            // The window may be gone.
            let _ = writeln!(io::stdout(), "{line}");
        }
        closed.panic.map_or(Ok(()), |said| {
            Err(Failure::Other(msg!("command-panic", cause = printable(&said.replace('\n', " ")))))
        })
    }
}
