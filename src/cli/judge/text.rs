//! The result of `--test` as text for a person to read.

use std::ffi::OsString;
use std::path::Path;

use super::{advice, excerpt, messages};
use crate::i18n::{Message, file_name, join, msg};
use crate::judge::{
    Detail, Limits, MAX_OUTPUT, MEBIBYTE, Problem, Termination, TestResult, TestSummary, Verdict,
    crash_name, paragraph, signal_name,
};

const TOKEN_WIDTH: usize = 24;

pub struct TextReport<'a> {
    pub problem: &'a Problem,
    pub command: &'a [OsString],
    pub seed: u64,
    pub limits: Limits,
    pub saved: Option<&'a Path>,
}

/// Formats a heading with lines under it. The lines are indented, so that the tested program's
/// output cannot be mistaken for part of the report.
fn block(heading: Message, lines: impl IntoIterator<Item = String>) -> String {
    let lines = lines.into_iter().map(|line| format!("  {line}").trim_end().to_owned());
    format!("{}\n{}", paragraph(heading), join(lines, "\n"))
}

impl TextReport<'_> {
    pub fn text(&self, summary: &TestSummary) -> String {
        let Some((kind, result)) = &summary.failure else {
            return self.accepted(summary);
        };
        let (tests, seed) = (summary.tests, msg!("tested-seed", seed = self.seed));
        let (headline, verdict) = match result.verdict {
            Verdict::TimeLimit => {
                let limit = self.limits.time.as_secs_f64().to_string();
                (msg!("tested-time-limit", limit, tests, kind), "slow")
            }
            Verdict::MemoryLimit => {
                let limit = self.limits.memory.unwrap_or(0) / MEBIBYTE;
                (msg!("tested-memory-limit", limit, tests, kind), "memory")
            }
            Verdict::Crash => (msg!("tested-crash", tests, kind), "crash"),
            _ => (msg!("tested-wrong-answer", tests, kind), "wrong"),
        };
        let evidence = [
            Some(self.input(&result.input)),
            Some(block(msg!("tested-expected"), excerpt::start(result.expected.as_bytes()))),
            output(result),
        ];
        let steps = self.problem.answer(&mut result.input.as_bytes(), Detail::StepsOnly);
        let sections = [
            Some(paragraph(headline)),
            Some(join(evidence.into_iter().flatten(), "\n")),
            self.excess(result).or_else(|| what_went_wrong(result)).map(paragraph),
            stderr(result),
            advice::larger_stack(result).map(paragraph),
            steps.ok().map(|steps| format!("{}\n{}", msg!("tested-steps"), steps.trim_end())),
            self.play_command(&result.input).map(|command| block(msg!("tested-play"), [command])),
            // Repeat the verdict at the end, since the headline has often scrolled out of view.
            Some(paragraph(Message::sentences([msg!("tested-verdict", verdict), seed]))),
        ];
        join(sections.into_iter().flatten(), "\n\n") + "\n"
    }

    fn accepted(&self, summary: &TestSummary) -> String {
        let (used, limit) = (summary.most_used, self.limits.time.as_secs_f64().to_string());
        let slowest = format!("{:.3}", used.time.as_secs_f64());
        let lines = [
            Some(msg!("tested-accepted", tests = summary.tests)),
            Some(msg!("tested-slowest", slowest, limit)),
            Some(msg!("tested-peak-memory", mebibytes = format!("{:.1}", used.mebibytes()))),
            summary
                .wrong_lines
                .map(|test| msg!("tested-wrong-lines", test, problem = self.problem.name)),
            Some(msg!("tested-seed", seed = self.seed)),
        ];
        join(lines.into_iter().flatten().map(paragraph), "\n") + "\n"
    }

    /// Says how much the program used, if it was over a limit.
    fn excess(&self, TestResult { run, verdict, .. }: &TestResult) -> Option<Message> {
        let time = format!("{:.2}", run.usage.time.as_secs_f64());
        let mebibytes = format!("{:.1}", run.usage.mebibytes());
        let used = match (verdict, run.termination) {
            (_, Termination::MemoryLimit) => {
                return Some(msg!("tested-stopped-at-memory", mebibytes));
            }
            (Verdict::MemoryLimit, _) => return Some(msg!("tested-used-memory", mebibytes)),
            (_, Termination::ClockLimit) => {
                msg!(
                    "tested-waited",
                    clock = format!("{:.1}", self.limits.clock.as_secs_f64()),
                    time
                )
            }
            (_, Termination::TimeLimit) => msg!("tested-stopped-at-time", time),
            (Verdict::TimeLimit, _) => msg!("tested-used-time", time),
            _ => return None,
        };
        Some(Message::sentences([used, advice::more_time(self.command)]))
    }

    fn input(&self, input: &str) -> String {
        let start = excerpt::start(input.as_bytes());
        if excerpt::fits(input) {
            return block(msg!("tested-input"), start);
        }
        let location = match self.saved {
            Some(file) => block(msg!("tested-saved"), [file_name(file)]),
            None => paragraph(msg!("tested-not-saved")),
        };
        format!("{}\n{location}", block(msg!("tested-input-start", bytes = input.len()), start))
    }

    fn play_command(&self, input: &str) -> Option<String> {
        let game = self.problem.game.as_ref()?;
        let words = match self.saved.map(file_name) {
            Some(file) if file.contains(' ') => {
                format!("judge {} \"{file}\" --play", self.problem.name)
            }
            Some(file) => format!("judge {} {file} --play", self.problem.name),
            None if !excerpt::fits(input) => return None,
            None => format!("play {}", game.position(&mut input.as_bytes()).ok()?),
        };
        Some(format!("nimsum {words}"))
    }
}

fn output(TestResult { run, verdict, .. }: &TestResult) -> Option<String> {
    match run.output.trim_ascii() {
        [] => (*verdict == Verdict::WrongAnswer).then(|| paragraph(msg!("tested-printed-nothing"))),
        // Omit long output at a limit: its first lines would look just like the right answer.
        output
            if matches!(verdict, Verdict::TimeLimit | Verdict::MemoryLimit)
                && !excerpt::fits(output) =>
        {
            None
        }
        _ => Some(block(msg!("tested-printed"), excerpt::start(&run.output))),
    }
}

fn what_went_wrong(TestResult { run, expected, .. }: &TestResult) -> Option<Message> {
    Some(match run.termination {
        Termination::TimeLimit | Termination::ClockLimit | Termination::MemoryLimit => return None,
        Termination::OutputLimit => msg!("tested-flooded", mebibytes = MAX_OUTPUT >> 20),
        Termination::Signal(number) => {
            let signal = signal_name(number).map_or(number.to_string(), Into::into);
            msg!("tested-signal", signal)
        }
        Termination::Status(0) => {
            // If the output is empty or both are short, the difference is obvious without a note.
            let is_short = |text: &[u8]| text.len() < TOKEN_WIDTH;
            if run.output.trim_ascii().is_empty()
                || is_short(expected.as_bytes()) && is_short(&run.output)
            {
                return None;
            }
            let (difference, token) =
                (run.difference(expected)?, |token| excerpt::shortened(token, TOKEN_WIDTH));
            let place = difference.place;
            match (difference.expected.map(token), difference.got.map(token)) {
                (Some(expected), Some(got)) => msg!("tested-differs", place, expected, got),
                (Some(expected), None) => msg!("tested-too-short", place, expected),
                (None, got) => msg!("tested-too-long", got = got?),
            }
        }
        // A negative status is a Windows crash code, and those are usually written in hexadecimal.
        Termination::Status(status @ ..0) => match crash_name(status) {
            Some(name) => msg!("tested-crash-code", status = format!("{status:#X}"), name),
            None => msg!("tested-status", status = format!("{status:#X}")),
        },
        Termination::Status(status) => msg!("tested-status", status = status.to_string()),
    })
}

fn stderr(TestResult { run, .. }: &TestResult) -> Option<String> {
    let lines = messages::for_text(&run.stderr);
    (!lines.is_empty()).then(|| block(msg!("tested-messages"), lines))
}
