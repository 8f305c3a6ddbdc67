//! `nimsum judge --test`: tests the program under a progress bar, and reports.

use std::ffi::OsString;
use std::io;
use std::path::Path;
use std::time::Duration;

use super::text::TextReport;
use super::{advice, excerpt, failing_input, json};
use crate::cli::console;
use crate::cli::failure::Failure;
use crate::cli::flags::Flags;
use crate::i18n::{Message, folded, msg};
use crate::judge::{Limits, MEBIBYTE, Problem, Program, TestPhase, TestSummary, Tester, Verdict};

const SECONDS: std::ops::RangeInclusive<f64> = 0.001..=3600.0;
const MEBIBYTES: std::ops::RangeInclusive<u64> = 1..=1 << 20;

pub struct TestOptions {
    pub seed: u64,
    pub limits: Limits,
    pub json: bool,
}

/// Parses a time limit such as `2`, `0.5` or `2s`.
pub fn parse_seconds(text: &str) -> Result<Duration, Message> {
    let seconds = folded(text).trim().trim_end_matches('s').trim_end().parse().ok();
    let seconds = seconds.filter(|seconds| SECONDS.contains(seconds));
    let (least, most) = (SECONDS.start().to_string(), SECONDS.end().to_string());
    seconds.map(Duration::from_secs_f64).ok_or_else(|| msg!("tested-bad-seconds", least, most))
}

/// Parses a memory limit such as `256`, `256M` or `256 MB` into bytes. Sites write MB for MiB.
pub fn parse_mebibytes(text: &str) -> Result<u64, Message> {
    let text = folded(text);
    let text = text.trim();
    let number = ["mib", "mb", "m"].into_iter().find_map(|unit| text.strip_suffix(unit));
    let number = number.unwrap_or(text).trim_end().parse().ok();
    let number = number.filter(|number| MEBIBYTES.contains(number));
    let (least, most) = (*MEBIBYTES.start(), *MEBIBYTES.end());
    number.map(|number| number * MEBIBYTE).ok_or_else(|| msg!("tested-bad-mebibytes", least, most))
}

pub fn run(
    problem: &Problem,
    command: Vec<OsString>,
    options: &TestOptions,
    flags: &Flags,
) -> Result<(), Failure> {
    let Some(name) = command.first().cloned() else {
        return Err(Failure::BadInput(msg!("tested-no-command", problem = problem.name)));
    };
    let summary = run_tests(problem, command.clone(), options)
        .map_err(|error| Failure::BadInput(advice::cannot_start(Path::new(&name), &error)))?;
    let saved = match &summary.failure {
        Some((_, result)) if !excerpt::fits(&result.input) && flags.saves() => {
            let warn =
                |error: &io::Error| console::report(msg!("tested-cannot-save", cause = error));
            failing_input::save(problem, &result.input).inspect_err(warn).ok()
        }
        _ => None,
    };
    let (seed, limits, saved) = (options.seed, options.limits, saved.as_deref());
    let printed = console::print(&if options.json {
        json::line(&summary, seed, saved)
    } else {
        console::escaped(
            TextReport { problem, command: &command, seed, limits, saved }.text(&summary),
        )
    });
    // The exit status must report a failed test even if the output pipe was closed.
    match (printed.map_err(Failure::from), summary.verdict()) {
        (Err(Failure::PipeClosed) | Ok(()), verdict) if verdict != Verdict::Accepted => {
            Err(Failure::Rejected)
        }
        (printed, _) => printed,
    }
}

fn run_tests(
    problem: &Problem,
    command: Vec<OsString>,
    options: &TestOptions,
) -> io::Result<TestSummary> {
    let (program, bar) = (Program::new(command)?, console::bar("{prefix} [{bar:40}] {pos}/{len}"));
    let bar = bar.with_prefix(console::for_stderr(msg!("tested-testing")));
    // The bar skips updates that come in quick succession. Without a steady tick, it would stay out
    // of date throughout a long run.
    bar.enable_steady_tick(Duration::from_millis(100));
    let summary = Tester {
        problem,
        seed: options.seed,
        limits: options.limits,
        runner: &mut |input, limits| program.run(input, limits),
        on_progress: &mut |phase| match phase {
            TestPhase::Testing { done, all } => bar.update(|state| {
                state.set_len(all as u64);
                state.set_pos(done as u64);
            }),
            TestPhase::Shrinking { bytes } => {
                bar.set_style(console::bar_style("{prefix}"));
                bar.set_prefix(console::for_stderr(msg!("tested-shrinking", bytes)));
            }
        },
    }
    .run();
    bar.finish_and_clear();
    program.release();
    summary
}
