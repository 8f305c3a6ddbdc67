//! `nimsum table`.

mod grid;
mod json;
mod request;

use std::io::{self, BufWriter, Write};

use super::console;
use super::failure::Failure;
use crate::rules::read_number;
use crate::theory::{Unfinished, Work};
use crate::words::msg;
use request::Request;

const EXAMPLES: &str = "\
Examples:
  nimsum table kayles --to 200
  nimsum table subtract take=1,3,4 misere --to 30
  nimsum table count 12 step=3 blocked=2,4,5,8,11,12
  nimsum table octal code=0.16 --to 10^6 --json";

/// List who wins one heap of each size, with its Grundy value and the period
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A position without its heaps, such as kayles or subtract take=1,3,4; or a number line
    #[arg(required = true, allow_negative_numbers = true)]
    game: Vec<String>,

    /// The last heap, up to 10^8; on a number line the last cell, by default its end
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    to: Option<String>,

    /// Print one JSON object instead of a grid
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args) -> Result<(), Failure> {
    let to = args.to.as_deref().map(|to| read_number(to.trim())).transpose();
    let to = to.map_err(|error| Failure::BadInput(msg!("table-bad-to", cause = error.cause())))?;
    let request = Request::read(&args.game.join(" "), to)?;
    // The work is dropped, and its progress bar with it, before anything is printed.
    let table = request.subject.table(
        request.ending,
        request.last,
        &mut console::with_progress(Work::unlimited()),
    );
    let table = table.map_err(|Unfinished { refusal, reached }| match reached {
        Some(reached) => {
            Failure::BadInput(msg!("table-search-refused", cause = refusal.cause(), reached))
        }
        None => refusal.into(),
    })?;
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    if args.json {
        json::write(&mut out, &request, &table)?;
    } else {
        grid::write(&mut out, &request, &table)?;
    }
    Ok(out.flush()?)
}
