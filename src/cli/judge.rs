//! `nimsum judge`: a contest input in, the judge's output out.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use super::{Failure, Flags, console, play};
use crate::judge::{Detail, InputError, PROBLEMS, Problem, problem_named};
use crate::rules::Position;
use crate::text;

/// Solve a contest problem, in the judge's own format
///
/// Reads the input of one of five Baekjoon Online Judge problems and prints exactly what the judge
/// expects, so that you can compare your own program with it.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  nimsum judge                               List the problems
  nimsum judge 25402 input.txt               Solve one by its number
  echo 3 11 15 8 | nimsum judge nim-moves    Or by its name, from standard input
  nimsum judge level-up input.txt --explain  See the steps
  nimsum judge counting input.txt --play     Play the input as a game")]
pub struct Args {
    /// The problem's number or name; without it, the problems are listed
    problem: Option<String>,
    /// The input; without it, or with -, standard input
    file: Option<PathBuf>,
    /// Show the method before the answer, and on a small input every step
    #[arg(long, requires = "problem")]
    explain: bool,
    /// Play FILE as a game (counting and nim-moves only)
    #[arg(long, requires = "problem", conflicts_with = "explain")]
    play: bool,
}

pub fn run(args: &Args, flags: &Flags) -> Result<(), Failure> {
    let Some(word) = &args.problem else { return print(&listing()) };
    let problem = problem_named(word).ok_or_else(|| {
        let known = PROBLEMS.iter().map(|each| format!("{} ({})", each.name, each.number));
        let (word, known) = (text::quote(word), text::list(known, "or"));
        Failure::BadInput(format!("{word} is not a problem: expected {known}"))
    })?;
    let file = args.file.as_deref().filter(|&file| file != Path::new("-"));
    if args.play {
        return play::position(read_game(problem, file)?, flags);
    }
    if file.is_none() {
        console::invite(&format!("the input of {}", problem.name));
    }
    let detail = if args.explain { Detail::WithSteps } else { Detail::AnswerOnly };
    print(&read(file, |input| problem.answer(input, detail))?)
}

fn read_game(problem: &Problem, file: Option<&Path>) -> Result<Position, Failure> {
    let Some(game) = &problem.game else {
        let games = PROBLEMS.iter().filter(|each| each.game.is_some()).map(|each| each.name);
        let (name, games) = (problem.name, text::list(games, "and"));
        return Err(Failure::BadInput(format!("{name} is not a game: --play is for {games}")));
    };
    if file.is_none() {
        let why = "--play needs a FILE, since your moves come from standard input";
        return Err(Failure::BadInput(why.into()));
    }
    read(file, |input| game.position(input))
}

/// Hands the file, or else standard input, to `reader`, and names the file in any message.
fn read<T>(
    file: Option<&Path>,
    reader: impl FnOnce(&mut dyn Read) -> Result<T, InputError>,
) -> Result<T, Failure> {
    let read = match file {
        Some(file) => File::open(file).map_err(Into::into).and_then(|mut file| reader(&mut file)),
        None => reader(&mut io::stdin().lock()),
    };
    read.map_err(|error| {
        Failure::BadInput(match (error, file.map(text::path)) {
            (InputError::Unreadable(error), name) => {
                format!("cannot read {}: {error}", name.as_deref().unwrap_or("standard input"))
            }
            (error, Some(name)) => format!("{name}: {error}"),
            (error, None) => error.to_string(),
        })
    })
}

fn listing() -> String {
    let line =
        |each: &Problem| format!("{}  {:<12}  {}\n", each.number, each.name, (each.summary)());
    PROBLEMS.iter().map(line).collect()
}

fn print(text: &str) -> Result<(), Failure> {
    let mut out = io::stdout().lock();
    out.write_all(text.as_bytes())?;
    Ok(out.flush()?)
}
