//! `nimsum table`.

mod entry;
mod folded;
mod grid;
mod json;
mod losers;
mod request;
mod text;

use std::io::{self, BufWriter, Write};

use super::console;
use super::failure::Failure;
use super::flags::Flags;
use crate::i18n::{self, msg};
use crate::rules::read_number;
use crate::theory::{Budget, SolveError, TableError};
use request::TableRequest;

#[derive(clap::Args)]
pub struct Args {
    #[arg(allow_negative_numbers = true)]
    game: Vec<String>,
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    to: Option<String>,
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args, flags: &Flags) -> Result<(), Failure> {
    let to = args.to.as_deref().map(|to| read_number(to.trim())).transpose();
    let to = to.map_err(|error| Failure::BadInput(msg!("table-bad-to", cause = error.cause())))?;
    if !args.game.is_empty() {
        return print_table(&args.game.join(" "), None, to, args, flags);
    }
    console::prompt(msg!("command-type-games"));
    let mut has_a_game = false;
    for (number, line) in (1u64..).zip(i18n::lines(io::stdin().lock())) {
        let Some(text) = i18n::without_comment(&line?).map(String::from) else { continue };
        has_a_game = true;
        print_table(&text, Some(number), to, args, flags).map_err(|failure| match failure {
            Failure::BadInput(cause) => {
                Failure::BadInput(msg!("shared-on-line", line = number, cause))
            }
            other => other,
        })?;
    }
    if has_a_game { Ok(()) } else { Err(Failure::BadInput(msg!("table-no-game"))) }
}

fn print_table(
    game: &str,
    line: Option<u64>,
    to: Option<u64>,
    args: &Args,
    flags: &Flags,
) -> Result<(), Failure> {
    let request = TableRequest::read(game, to)?;
    console::warn_of_reading(&request.warnings, line);
    let may_never_end = request.spec.may_never_end;
    let mut budget =
        if may_never_end { flags.budget() } else { console::with_progress(Budget::unlimited()) };
    let table = request.spec.table(request.ending, request.last, &mut budget);
    // This clears the progress bar, before anything is printed.
    drop(budget);
    let table = table.map_err(|TableError { refusal, reached }| match reached {
        Some(reached) => {
            Failure::BadInput(msg!("table-search-refused", cause = refusal.cause(), reached))
        }
        None if refusal == SolveError::OverBudget => Failure::BadInput(msg!("table-over-budget")),
        None => Failure::BadInput(refusal.cause()),
    })?;
    let is_a_line = request.spec.rows.height_and_width(request.last).is_none();
    let guess = if is_a_line && table.period().is_none() { table.guess() } else { None };
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    if args.json {
        json::write(&mut out, &request, &table, guess)?;
    } else {
        text::write(&mut out, &request, &table, guess)?;
    }
    Ok(out.flush()?)
}
