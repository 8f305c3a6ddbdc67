//! `nimsum rush`.

use super::failure::Failure;
use super::flags::{Flags, seed_or_random};
use crate::tui::{Destination, Options};

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

pub fn run(args: &Args, flags: &Flags) -> Result<(), Failure> {
    let options = Options { seed: seed_or_random(args.seed), ..flags.options() };
    flags.open_with(Some(Destination::Rush), options)
}
