//! The commands: read, call, print.

mod console;
mod failure;
mod judge;
mod table;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

use failure::Failure;

#[derive(Parser)]
#[command(version, about)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Table(table::Args),
    Judge(judge::Args),
}

/// The program's entry point; no part of the library's interface.
pub fn run() -> ExitCode {
    let done = match Cli::parse().command {
        Command::Table(args) => table::run(&args),
        Command::Judge(args) => judge::run(&args),
    };
    let (message, status) = match done {
        Ok(()) | Err(Failure::PipeClosed) => return ExitCode::SUCCESS,
        Err(Failure::BadInput(message)) => (message, 2),
        Err(Failure::Other(message)) => (message, 1),
    };
    console::tell(&message);
    ExitCode::from(status)
}
