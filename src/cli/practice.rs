//! `nimsum practice`: drills on the screen, or a worksheet.

use super::failure::Failure;
use super::flags::{Flags, seed_or_random};
use super::worksheet;
use crate::coach::{Drill, Trainer};
use crate::position::Kind;
use crate::rules::Ending;
use crate::tui::{Destination, Options};
use crate::words::{Message, msg, quote};

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, value_name = "NAME")]
    game: Option<String>,
    #[arg(long, ignore_case = true)]
    drill: Option<Drill>,
    #[arg(long)]
    misere: bool,
    #[arg(long, conflicts_with = "misere")]
    normal: bool,
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=10_000))]
    print: Option<u64>,
    #[arg(long, requires = "print")]
    json: bool,
}

fn games(name: Option<&str>) -> Result<Vec<Kind>, Failure> {
    match name {
        None => Ok(Kind::MAIN.into()),
        Some(name) if name.eq_ignore_ascii_case("all") => Ok(Kind::all()),
        Some(name) => Kind::named(name).map(|game| vec![game]).ok_or_else(|| {
            let names = Message::one_of(Kind::all().into_iter().map(Kind::name).chain(["all"]));
            Failure::BadInput(msg!("notation-unknown-game", word = quote(name), names))
        }),
    }
}

pub fn run(args: &Args, flags: &Flags) -> Result<(), Failure> {
    let mut drills = args.drill.map_or(Drill::ALL.into(), |drill| vec![drill]);
    drills.retain(|&drill| args.print.is_none() || drill != Drill::WinIt);
    if drills.is_empty() {
        return Err(Failure::BadInput(msg!("command-cannot-print-win-it")));
    }
    let ending = args.misere.then_some(Ending::Misere).or(args.normal.then_some(Ending::Normal));
    let seed = seed_or_random(args.seed);
    let trainer = Trainer::new(&games(args.game.as_deref())?, &drills, ending, seed);
    let trainer = trainer.map_err(Failure::BadInput)?;
    match args.print {
        Some(length) if args.json => Ok(worksheet::write_json(trainer.worksheet(length))?),
        Some(length) => {
            Ok(worksheet::write_text(&Vec::from_iter(trainer.worksheet(length)), seed)?)
        }
        None => flags.open_with(
            Some(Destination::Drills(trainer.into())),
            Options { seed, ..flags.options() },
        ),
    }
}
