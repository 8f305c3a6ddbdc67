//! Console output that the commands share: messages, prompts, progress bars and lines of JSON.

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

/// A progress bar only appears once the work has taken this long.
const BAR_DELAY: Duration = Duration::from_millis(200);
const BAR_STEPS: u64 = 1000;

static ASCII: AtomicBool = AtomicBool::new(false);
static STDERR_LANGUAGE: OnceLock<Language> = OnceLock::new();

/// Sets the language of standard error. It can differ from that of standard output, since only one
/// of the two may be a terminal.
pub fn set_stderr_language(language: Language) {
    STDERR_LANGUAGE.get_or_init(|| language);
}

/// Formats a message in the language of standard error, escaped if ASCII mode is on.
pub fn for_stderr(message: impl Display) -> String {
    STDERR_LANGUAGE.get().copied().unwrap_or_default().with_current(|| escaped(message))
}

/// Turns on ASCII mode. Even English messages need it, since they may quote what the user typed.
pub fn enable_ascii_mode() {
    ASCII.store(true, Ordering::Relaxed);
}

/// Formats a message. In ASCII mode, it escapes every character that is neither ASCII nor a letter
/// of the current language.
pub fn escaped(message: impl Display) -> String {
    let message = message.to_string();
    if ASCII.load(Ordering::Relaxed) { i18n::ascii_and_letters(&message) } else { message }
}

/// Formats a message that contains the program's own symbols, such as stars. In ASCII mode, they
/// are replaced by the same substitutes as on the screen.
pub fn with_symbols(message: impl Display) -> String {
    let message = message.to_string();
    if ASCII.load(Ordering::Relaxed) { in_ascii(&message) } else { message }
}

/// Prints `nimsum: ` and the message to standard error. Unlike `eprintln!`, this does not panic if
/// the stream is closed.
pub fn report(message: impl Display) {
    let message = for_stderr(message);
    let _ = writeln!(io::stderr(), "nimsum: {message}");
}

pub fn warn(errors: &[FileError]) {
    errors.iter().map(FileError::message).for_each(report);
}

/// Prints the warnings about a text that was read, with its `line` if it has one in a file.
pub fn warn_of_reading(warnings: &[Message], line: Option<u64>) {
    for cause in warnings {
        let cause = line.map_or_else(|| cause.clone(), |line| msg!("shared-on-line", line, cause));
        report(msg!("notation-warning", cause));
    }
}

/// Waits for pending saves to finish, and prints any warnings about them.
pub fn flush(saver: &Saver) {
    saver.flush();
    saver.warnings().iter().for_each(report);
}

/// Prints a prompt if standard input is a terminal. The message is given the variable `$system`, so
/// that it can name the keys that end the input.
pub fn prompt(message: Message) {
    if io::stdin().is_terminal() {
        report(message.with("system", if cfg!(windows) { "windows" } else { "unix" }));
    }
}

pub fn bar_style(template: &str) -> ProgressStyle {
    let style = ProgressStyle::with_template(template);
    style.unwrap_or_else(|_| ProgressStyle::default_bar()).progress_chars("=> ")
}

/// Creates a progress bar that is drawn only if standard error is a terminal, and is cleared when
/// dropped.
pub fn bar(template: &str) -> ProgressBar {
    ProgressBar::new(BAR_STEPS)
        .with_style(bar_style(template))
        .with_finish(ProgressFinish::AndClear)
}

/// Attaches a progress bar to the budget. The bar appears if the work is slow and standard error is
/// a terminal, and disappears when the budget is dropped.
pub fn with_progress(budget: Budget) -> Budget {
    if !io::stderr().is_terminal() {
        return budget;
    }
    let (began, mut bar) = (Instant::now(), None);
    budget.watched(move |done| {
        if began.elapsed() > BAR_DELAY {
            let bar = bar.get_or_insert_with(|| {
                let bar = self::bar("{prefix} [{bar:40}] {percent}%");
                bar.with_prefix(for_stderr(msg!("command-solving")))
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
