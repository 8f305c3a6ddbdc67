//! How commands speak: messages, progress, how to end typed input, and lines of JSON.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::i18n::{self, Language, Message, msg};
use crate::store::{FileError, Saver};
use crate::theory::Budget;
use crate::tui::in_ascii;

/// Work that ends sooner shows no bar.
const PATIENCE: Duration = Duration::from_millis(200);
const BAR_STEPS: u64 = 1000;

static ASCII: AtomicBool = AtomicBool::new(false);
static LANGUAGE_OF_ERRORS: OnceLock<Language> = OnceLock::new();

/// Standard error has a language of its own, since only one of the two streams may be a terminal.
pub fn tell_in(language: Language) {
    LANGUAGE_OF_ERRORS.get_or_init(|| language);
}

/// The message as standard error is to get it.
pub fn for_errors(message: impl Display) -> String {
    LANGUAGE_OF_ERRORS.get().copied().unwrap_or_default().speak(|| legible(message))
}

/// Messages quote what users typed, which need not be ASCII.
pub fn print_only_ascii() {
    ASCII.store(true, Ordering::Relaxed);
}

/// The message, in ASCII and the language's own letters if only those may be printed.
pub fn legible(message: impl Display) -> String {
    let message = message.to_string();
    if ASCII.load(Ordering::Relaxed) { i18n::ascii_and_letters(&message) } else { message }
}

/// The same for the program's own signs, such as stars, which have stand-ins.
pub fn with_signs(message: impl Display) -> String {
    let message = message.to_string();
    if ASCII.load(Ordering::Relaxed) { in_ascii(&message) } else { message }
}

/// Unlike `eprintln!`, this survives a closed standard error.
pub fn tell(message: impl Display) {
    let message = for_errors(message);
    let _ = writeln!(io::stderr(), "nimsum: {message}");
}

pub fn warn(errors: &[FileError]) {
    errors.iter().map(FileError::message).for_each(tell);
}

/// Waits for what is still to be saved, and says what went wrong.
pub fn flush(saver: &Saver) {
    saver.flush();
    saver.warnings().iter().for_each(tell);
}

/// Says what is wanted, if a person is typing the input. The message is told the `$system`, for the
/// keys that end it.
pub fn invite(invitation: Message) {
    if io::stdin().is_terminal() {
        tell(invitation.with("system", if cfg!(windows) { "windows" } else { "unix" }));
    }
}

pub fn bar_style(template: &str) -> ProgressStyle {
    let style = ProgressStyle::with_template(template);
    style.unwrap_or_else(|_| ProgressStyle::default_bar()).progress_chars("=> ")
}

/// Shown only if standard error is a terminal, and cleared when it is dropped.
pub fn bar(template: &str) -> ProgressBar {
    ProgressBar::new(BAR_STEPS)
        .with_style(bar_style(template))
        .with_finish(ProgressFinish::AndClear)
}

/// Shows a progress bar while the work lasts, if it is long and standard error is a terminal.
/// The bar goes when the work is dropped.
pub fn with_progress(budget: Budget) -> Budget {
    if !io::stderr().is_terminal() {
        return budget;
    }
    let (began, mut bar) = (Instant::now(), None);
    budget.watched(move |done| {
        if began.elapsed() > PATIENCE {
            let bar = bar.get_or_insert_with(|| {
                let bar = self::bar("{prefix} [{bar:40}] {percent}%");
                bar.with_prefix(for_errors(msg!("command-solving")))
            });
            bar.set_position((done * BAR_STEPS as f64) as u64);
        }
        true
    })
}

pub fn print(text: &str) -> io::Result<()> {
    let mut out = io::stdout().lock();
    out.write_all(text.as_bytes())?;
    out.flush()
}

/// Prints one JSON object on a line of its own.
pub fn json_line(out: &mut impl Write, object: &impl serde::Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, object)?;
    writeln!(out)
}
