//! `nimsum judge --test`: tests the program under a progress bar, and reports.

use std::ffi::OsString;
use std::io;
use std::path::Path;
use std::time::Duration;

use super::page::Page;
use super::{excerpt, json, saving};
use crate::cli::console;
use crate::cli::failure::Failure;
use crate::cli::flags::Flags;
use crate::i18n::{Message, file_name, folded, msg};
use crate::judge::{Outcome, Problem, Program, Stage, Trial, Verdict};

const SECONDS: std::ops::RangeInclusive<f64> = 0.001..=3600.0;

pub struct Options {
    pub seed: u64,
    pub time_limit: Duration,
    pub json: bool,
}

/// Parses a time limit such as `2`, `0.5` or `2s`.
pub fn seconds(text: &str) -> Result<Duration, Message> {
    let seconds = folded(text).trim().trim_end_matches('s').trim_end().parse().ok();
    let seconds = seconds.filter(|seconds| SECONDS.contains(seconds));
    let (least, most) = (SECONDS.start().to_string(), SECONDS.end().to_string());
    seconds.map(Duration::from_secs_f64).ok_or_else(|| msg!("tested-bad-seconds", least, most))
}

pub fn run(
    problem: &Problem,
    command: Vec<OsString>,
    options: &Options,
    flags: &Flags,
) -> Result<(), Failure> {
    let Some(name) = command.first().cloned() else {
        return Err(Failure::BadInput(msg!("tested-no-command", problem = problem.name)));
    };
    let outcome = hold_trial(problem, command, options)
        .map_err(|error| Failure::BadInput(cannot_start(Path::new(&name), &error)))?;
    let saved = match &outcome.failure {
        Some((_, attempt)) if !excerpt::fits(&attempt.input) && flags.saves() => {
            let warn = |error: &io::Error| console::tell(msg!("tested-cannot-save", cause = error));
            saving::save(problem, &attempt.input).inspect_err(warn).ok()
        }
        _ => None,
    };
    let (seed, time_limit, saved) = (options.seed, options.time_limit, saved.as_deref());
    let printed = console::print(&if options.json {
        json::line(&outcome, seed, saved)
    } else {
        console::legible(Page { problem, seed, time_limit, saved }.text(&outcome))
    });
    // The exit status must report a failed test even if the output pipe was closed.
    match (printed.map_err(Failure::from), outcome.verdict()) {
        (Err(Failure::PipeClosed) | Ok(()), verdict) if verdict != Verdict::Accepted => {
            Err(Failure::Rejected)
        }
        (printed, _) => printed,
    }
}

fn hold_trial(problem: &Problem, command: Vec<OsString>, options: &Options) -> io::Result<Outcome> {
    let (program, bar) = (Program::new(command)?, console::bar("{prefix} [{bar:40}] {pos}/{len}"));
    let bar = bar.with_prefix(console::for_errors(msg!("tested-testing")));
    // The bar skips updates that come in quick succession. Without a steady tick, it would stay out
    // of date throughout a long run.
    bar.enable_steady_tick(Duration::from_millis(100));
    let outcome = Trial {
        problem,
        seed: options.seed,
        time_limit: options.time_limit,
        run: &mut |input, time_limit| program.run(input, time_limit),
        watch: &mut |stage| match stage {
            Stage::Testing { done, all } => bar.update(|state| {
                state.set_len(all as u64);
                state.set_pos(done as u64);
            }),
            Stage::Shrinking { bytes } => {
                bar.set_style(console::bar_style("{prefix}"));
                bar.set_prefix(console::for_errors(msg!("tested-shrinking", bytes)));
            }
        },
    }
    .hold();
    bar.finish_and_clear();
    program.release();
    outcome
}

/// Describes a failure to start the program. It adds advice for the common mistakes, which come
/// from expecting a shell to run the command.
fn cannot_start(name: &Path, error: &io::Error) -> Message {
    let program = file_name(name);
    let is_bare = name.components().count() == 1 && error.kind() == io::ErrorKind::NotFound;
    let slip = if error.raw_os_error().is_none() {
        // An error without an OS code is about the temporary input file, not about the command.
        "none"
    } else if name.is_file() {
        if is_bare { "bare" } else { "source" }
    } else if program.contains(' ') {
        "joined"
    } else {
        "none"
    };
    msg!("tested-cannot-start", program, cause = error, slip)
}
