//! `nimsum judge`: a contest input in, the judge's output out.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use super::console;
use super::failure::Failure;
use super::flags::Flags;
use super::play;
use crate::judge::{Detail, InputError, PROBLEMS, Problem, problem_named};
use crate::position::Position;
use crate::words::{Message, file_name, msg, quote};

#[derive(clap::Args)]
pub struct Args {
    problem: Option<String>,
    file: Option<PathBuf>,
    #[arg(long, requires = "problem")]
    explain: bool,
    #[arg(long, requires = "problem", conflicts_with = "explain")]
    play: bool,
}

pub fn run(args: &Args, flags: &Flags) -> Result<(), Failure> {
    let Some(word) = &args.problem else { return print(&listing()) };
    let problem = problem_named(word).ok_or_else(|| {
        let known = PROBLEMS.iter().map(|each| format!("{} ({})", each.name, each.number));
        Failure::BadInput(msg!(
            "command-unknown-problem",
            word = quote(word),
            problems = Message::one_of(known)
        ))
    })?;
    let file = args.file.as_deref().filter(|&file| file != Path::new("-"));
    if args.play {
        return play::position(read_game(problem, file)?, flags);
    }
    if file.is_none() {
        console::invite(msg!("command-type-problem", problem = problem.name));
    }
    let detail = if args.explain { Detail::WithSteps } else { Detail::AnswerOnly };
    print(&read(file, |input| problem.answer(input, detail))?)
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
        Failure::BadInput(match (error, file.map(file_name)) {
            (InputError::Unreadable(error), Some(file)) => {
                msg!("command-cannot-read-file", file, cause = error.to_string())
            }
            (InputError::Unreadable(error), None) => {
                msg!("command-cannot-read-input", cause = error.to_string())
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

fn print(text: &str) -> Result<(), Failure> {
    let mut out = io::stdout().lock();
    out.write_all(text.as_bytes())?;
    Ok(out.flush()?)
}
