//! `nimsum judge`: solves, checks or generates a contest input, or tests a student's program.

mod advice;
mod excerpt;
mod failing_input;
mod json;
mod messages;
mod test;
mod text;

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::{ArgGroup, ValueHint};

use super::console::{self, print};
use super::failure::Failure;
use super::flags::{Flags, seed_or_random};
use super::play;
use crate::i18n::{Message, file_name, msg, quote};
use crate::judge::{Detail, InputError, Limits, PROBLEMS, Problem, problem_named};
use crate::position::Position;

/// The modes that conflict with options of `--test`. Clap ignores `requires` when the required flag
/// conflicts with one that was given, so the conflicts have to be listed as well.
const NOT_TESTING: [&str; 5] = ["statement", "explain", "play", "check", "generate"];
const NOT_SEEDED: [&str; 4] = ["statement", "explain", "play", "check"];

#[derive(clap::Args)]
#[command(group = ArgGroup::new("mode"), group = ArgGroup::new("seeded"))]
pub struct Args {
    problem: Option<String>,
    file: Option<PathBuf>,
    #[arg(last = true, value_hint = ValueHint::AnyPath)]
    command: Vec<OsString>,
    #[arg(long, group = "mode")]
    statement: bool,
    #[arg(long, group = "mode")]
    explain: bool,
    #[arg(long, group = "mode")]
    play: bool,
    #[arg(long, groups = ["mode", "seeded"])]
    test: bool,
    #[arg(long, requires = "test", value_name = "SECONDS", default_value = "2")]
    #[arg(conflicts_with_all = NOT_TESTING, value_parser = test::parse_seconds, allow_negative_numbers = true)]
    time_limit: Duration,
    #[arg(long, requires = "test", conflicts_with_all = NOT_TESTING, value_name = "MIB")]
    #[arg(value_parser = test::parse_mebibytes, allow_negative_numbers = true)]
    memory_limit: Option<u64>,
    #[arg(long, requires = "test", conflicts_with_all = NOT_TESTING)]
    json: bool,
    #[arg(long, groups = ["mode", "seeded"], value_name = "SIZE", ignore_case = true)]
    generate: Option<Size>,
    #[arg(long, requires = "seeded", conflicts_with_all = NOT_SEEDED, value_name = "N")]
    seed: Option<u64>,
    #[arg(long, group = "mode")]
    check: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Size {
    Small,
    Max,
}

pub fn run(args: &Args, flags: &Flags) -> Result<(), Failure> {
    // Without `--test`, `--` only ends the flags, and the problem and the file may follow it.
    let before = args.problem.iter().map(OsString::from).chain(args.file.clone().map(Into::into));
    let mut words = before.chain(args.command.iter().cloned());
    let Some(word) = words.next() else {
        let modes = [args.statement, args.explain, args.play, args.test, args.check];
        let needs_one = modes.contains(&true) || args.generate.is_some();
        return if needs_one { Err(no_problem()) } else { Ok(print(&listing())?) };
    };
    if args.test && args.problem.is_none() {
        return Err(no_problem());
    }
    let (problem, seed) = (named(&word.to_string_lossy())?, || seed_or_random(args.seed));
    if args.test {
        if args.file.is_some() && !args.command.is_empty() {
            return Err(Failure::BadInput(msg!("command-test-takes-no-file")));
        }
        let limits = Limits::new(args.time_limit, args.memory_limit);
        let options = test::TestOptions { seed: seed(), limits, json: args.json };
        return test::run(problem, words.collect(), &options, flags);
    }
    let reads_input = args.generate.is_none() && !args.statement;
    let file = if reads_input { words.next().map(PathBuf::from) } else { None };
    if let Some(word) = words.next() {
        let word = quote(&word.to_string_lossy());
        return Err(Failure::BadInput(msg!("command-judge-extra-word", word)));
    }
    let file = file.as_deref().filter(|&file| file != Path::new("-"));
    let text = match args.generate {
        Some(Size::Small) => problem.small_input(seed()),
        Some(Size::Max) => problem.largest_input(seed()),
        None if args.statement => problem.statement(),
        None if args.play => return play::position(read_game(problem, file)?, flags),
        None if args.check => {
            read(problem, file, |input| problem.check(input))?;
            format!("{}\n", msg!("command-within-limits"))
        }
        None => {
            let detail = if args.explain { Detail::WithSteps } else { Detail::AnswerOnly };
            read(problem, file, |input| problem.answer(input, detail))?
        }
    };
    Ok(print(&text)?)
}

fn known_problems() -> Message {
    Message::one_of(PROBLEMS.iter().map(|each| format!("{} ({})", each.name, each.number)))
}

fn no_problem() -> Failure {
    Failure::BadInput(msg!("command-no-problem", problems = known_problems()))
}

fn named(word: &str) -> Result<&'static Problem, Failure> {
    let unknown =
        || msg!("command-unknown-problem", word = quote(word), problems = known_problems());
    problem_named(word).ok_or_else(|| Failure::BadInput(unknown()))
}

fn read_game(problem: &Problem, file: Option<&Path>) -> Result<Position, Failure> {
    let Some(game) = &problem.game else {
        let games = PROBLEMS.iter().filter(|each| each.game.is_some()).map(|each| each.name);
        return Err(Failure::BadInput(msg!(
            "command-not-a-game",
            problem = problem.name,
            games = Message::all_of(games)
        )));
    };
    if file.is_none() {
        return Err(Failure::BadInput(msg!("command-play-needs-file")));
    }
    read(problem, file, |input| game.position(input))
}

/// Calls `reader` on the file, or on standard input if there is none. An error names the file.
fn read<T>(
    problem: &Problem,
    file: Option<&Path>,
    reader: impl FnOnce(&mut dyn Read) -> Result<T, InputError>,
) -> Result<T, Failure> {
    let read = match file {
        Some(file) => File::open(file).map_err(Into::into).and_then(|mut file| reader(&mut file)),
        None => {
            console::prompt(msg!("command-type-problem", problem = problem.name));
            reader(&mut io::stdin().lock())
        }
    };
    let is_source = file.is_some_and(advice::is_source);
    read.map_err(|error| {
        Failure::BadInput(match (error, file.map(file_name)) {
            (InputError::Unreadable(error), Some(file)) => {
                msg!("command-cannot-read-file", file, cause = &error)
            }
            (InputError::Unreadable(error), None) => {
                msg!("command-cannot-read-input", cause = &error)
            }
            (InputError::Wrong(_), Some(file)) if is_source => {
                msg!("command-source-as-input", file, problem = problem.name)
            }
            (InputError::Wrong(cause), Some(file)) => msg!("shared-in-file", file, cause = *cause),
            (InputError::Wrong(cause), None) => *cause,
        })
    })
}

fn listing() -> String {
    let line =
        |each: &Problem| format!("{}  {:<12}  {}\n", each.number, each.name, (each.summary)());
    PROBLEMS.iter().map(line).collect()
}
