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
use crate::i18n::msg;
use crate::rules::read_number;
use crate::theory::{Budget, TableError};
use request::TableRequest;

#[derive(clap::Args)]
pub struct Args {
    #[arg(required = true, allow_negative_numbers = true)]
    game: Vec<String>,
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    to: Option<String>,
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args) -> Result<(), Failure> {
    let to = args.to.as_deref().map(|to| read_number(to.trim())).transpose();
    let to = to.map_err(|error| Failure::BadInput(msg!("table-bad-to", cause = error.cause())))?;
    let request = TableRequest::read(&args.game.join(" "), to)?;
    // The budget is a temporary, so its progress bar is cleared before anything is printed.
    let table = request.spec.table(
        request.ending,
        request.last,
        &mut console::with_progress(Budget::unlimited()),
    );
    let table = table.map_err(|TableError { refusal, reached }| match reached {
        Some(reached) => {
            Failure::BadInput(msg!("table-search-refused", cause = refusal.cause(), reached))
        }
        None => refusal.into(),
    })?;
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    if args.json {
        json::write(&mut out, &request, &table)?;
    } else {
        text::write(&mut out, &request, &table)?;
    }
    Ok(out.flush()?)
}
