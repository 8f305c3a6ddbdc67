//! The command line: each command parses its arguments, calls the library and prints the result.

mod analyze;
mod completions;
mod console;
mod daily;
mod failure;
mod flags;
mod help;
mod judge;
mod ladder;
mod learn;
mod manual;
mod path;
mod plain;
mod play;
mod practice;
mod progress;
mod question_file;
mod review;
mod rush;
mod screen;
mod syntax;
mod table;
mod usage;
mod value_parsers;
mod worksheet;

use std::io;
use std::process::ExitCode;

use clap::Parser;

use failure::Failure;
use flags::Flags;
#[cfg(test)]
pub use help::help_ids;
use syntax::{Cli, Command};

/// The program's entry point; no part of the library's interface.
pub fn run() -> ExitCode {
    #[cfg(target_os = "linux")]
    crate::judge::serve_if_launcher();
    // Parse without the help text, which is slow to load and only needed for help and usage errors.
    let parsed = Cli::try_parse();
    let words = || Vec::from_iter(std::env::args_os().map(|it| it.to_string_lossy().into_owned()));
    let (command, flags) = match parsed {
        Ok(Cli { command, flags }) => (Ok(command), flags),
        Err(error) => (Err(error), Flags::from_unparsed(&words())),
    };
    if flags.prints_ascii() {
        console::enable_ascii_mode();
    }
    console::set_stderr_language(flags.language_of(&io::stderr()));
    let done = flags.language_of(&io::stdout()).with_current(|| {
        flags.warn_if_language_unavailable();
        match command {
            Ok(command) => dispatch(command, &flags),
            Err(error) => usage::handle(error, &words()),
        }
    });
    let (message, status) = match done {
        Ok(()) | Err(Failure::PipeClosed) => return ExitCode::SUCCESS,
        Err(Failure::Rejected) => return ExitCode::FAILURE,
        Err(Failure::BadInput(message)) => (message, 2),
        Err(Failure::Other(message)) => (message, 1),
    };
    console::report(&message);
    ExitCode::from(status)
}

fn dispatch(command: Option<Command>, flags: &Flags) -> Result<(), Failure> {
    match command {
        None if screen::lacks_a_console() => path::run(&path::Args::default(), flags),
        None => flags.open(None),
        Some(Command::Path(args)) => path::run(&args, flags),
        Some(Command::Play(args)) => play::run(&args, flags),
        Some(Command::Ladder(args)) => ladder::run(&args, flags),
        Some(Command::Daily(args)) => daily::run(&args, flags),
        Some(Command::Rush(args)) => rush::run(&args, flags),
        Some(Command::Learn(args)) => learn::run(&args, flags),
        Some(Command::Practice(args)) => practice::run(&args, flags),
        Some(Command::Progress(args)) => progress::run(&args, flags),
        Some(Command::Resume(args)) => play::resume(&args, flags),
        Some(Command::Review(args)) => review::run(&args, flags),
        Some(Command::Analyze(args)) => analyze::run(&args, flags),
        Some(Command::Table(args)) => table::run(&args, flags),
        Some(Command::Judge(args)) => judge::run(&args, flags),
        Some(Command::Completions(args)) => completions::run(&args, help::with_help()),
        Some(Command::Man) => manual::run(),
    }
}
