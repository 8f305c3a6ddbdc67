//! The commands: read, call, print.

mod analyze;
mod console;
mod failure;
mod flags;
mod judge;
mod learn;
mod manual;
mod plain;
mod play;
mod practice;
mod review;
mod table;
mod worksheet;

use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use failure::Failure;
use flags::Flags;

/// Play and learn Nim and its family, against a computer that never misses a win
#[derive(Parser)]
#[command(
    name = "nimsum",
    bin_name = "nimsum",
    version,
    max_term_width = 100,
    after_help = "\
Examples:
  nimsum                      Open the menu
  nimsum play nim 3 4 5       Go straight to the board
  nimsum learn                Take the course
  nimsum analyze nim 11 15 8  See who wins, how and why

Environment:
  NIMSUM_HOME  One folder for all that is stored
  NO_COLOR     Use no colours"
)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    flags: Flags,
}

#[derive(Subcommand)]
enum Command {
    Play(play::Args),
    Learn(learn::Args),
    Practice(practice::Args),
    Resume(play::ResumeArgs),
    Review(review::Args),
    Analyze(analyze::Args),
    Table(table::Args),
    Judge(judge::Args),
    Completions(manual::CompletionsArgs),
    /// Print the manual page
    #[command(after_help = "Example:\n  nimsum man > nimsum.1")]
    Man,
}

impl Cli {
    /// Listing the presets and lessons means reading them, which only help is worth.
    fn with_full_help() -> clap::Command {
        Self::command().mut_subcommands(|command| match command.get_name() {
            "play" => command.after_help(play::after_help()),
            "learn" => command.after_help(learn::after_help()),
            _ => command,
        })
    }
}

/// The program's entry point; no part of the library's interface.
pub fn run() -> ExitCode {
    let Cli { command, flags } = Cli::try_parse().unwrap_or_else(|error| {
        Cli::with_full_help().try_get_matches().err().unwrap_or(error).exit()
    });
    if flags.ascii {
        console::print_only_ascii();
    }
    let done = match command {
        None => flags.open(None),
        Some(Command::Play(args)) => play::run(&args, &flags),
        Some(Command::Learn(args)) => learn::run(&args, &flags),
        Some(Command::Practice(args)) => practice::run(&args, &flags),
        Some(Command::Resume(args)) => play::resume(&args, &flags),
        Some(Command::Review(args)) => review::run(&args, &flags),
        Some(Command::Analyze(args)) => analyze::run(&args, &flags),
        Some(Command::Table(args)) => table::run(&args),
        Some(Command::Judge(args)) => judge::run(&args, &flags),
        Some(Command::Completions(args)) => manual::completions(&args),
        Some(Command::Man) => manual::man(),
    };
    let (message, status) = match done {
        Ok(()) | Err(Failure::PipeClosed) => return ExitCode::SUCCESS,
        Err(Failure::BadInput(message)) => (message, 2),
        Err(Failure::Other(message)) => (message, 1),
    };
    console::tell(&message);
    ExitCode::from(status)
}
