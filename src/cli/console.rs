//! How commands speak: messages, progress, how to end typed input, and lines of JSON.

use std::io::{self, IsTerminal, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::solver::Work;

static ASCII: AtomicBool = AtomicBool::new(false);

/// Messages quote what users typed, which need not be ASCII.
pub fn set_ascii(only: bool) {
    ASCII.store(only, Ordering::Relaxed);
}

/// The message, in ASCII if only that may be printed.
pub fn legible(message: &str) -> String {
    if ASCII.load(Ordering::Relaxed) { crate::text::ascii(message) } else { message.into() }
}

/// Unlike `eprintln!`, this survives a closed standard error.
pub fn tell(message: &str) {
    let message = legible(message);
    let _ = writeln!(io::stderr(), "nimsum: {message}");
}

/// Says what is wanted and how to end it, if a person is typing the input.
pub fn invite(wanted: &str) {
    if io::stdin().is_terminal() {
        let end = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
        tell(&format!("type {wanted}, then {end} to finish"));
    }
}

/// Shows a progress bar while the work lasts, if it is long and standard error is a terminal.
/// The bar goes when the work is dropped.
pub fn with_progress(work: Work) -> Work {
    if !io::stderr().is_terminal() {
        return work;
    }
    let (began, mut bar) = (Instant::now(), None);
    work.watched(move |done| {
        if began.elapsed() > Duration::from_millis(200) {
            let bar = bar.get_or_insert_with(|| {
                let style = ProgressStyle::with_template("Solving [{bar:40}] {percent}%");
                let style = style.unwrap_or_else(|_| ProgressStyle::default_bar());
                let bar = ProgressBar::new(1000).with_style(style.progress_chars("=> "));
                bar.with_finish(ProgressFinish::AndClear)
            });
            bar.set_position((done * 1000.0) as u64);
        }
        true
    })
}

/// Prints one JSON object on a line of its own.
pub fn json_line(out: &mut impl Write, object: &impl serde::Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, object)?;
    writeln!(out)
}
