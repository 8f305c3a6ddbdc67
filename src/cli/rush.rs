//! `nimsum rush`.

use super::failure::Failure;
use super::flags::{Flags, seed_or_random};
use super::plain::Dialogue;
use super::screen::has_screen;
use crate::tui::{Destination, Options};

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[arg(long)]
    plain: bool,
}

pub fn run(args: &Args, flags: &Flags) -> Result<(), Failure> {
    let options = Options { seed: seed_or_random(args.seed), ..flags.options() };
    if args.plain || !has_screen() {
        return Dialogue::new(&options, flags).rush();
    }
    flags.open_with(Some(Destination::Rush), options)
}
