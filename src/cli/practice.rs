//! `nimsum practice`: drills on the screen, or a worksheet.

use std::fs;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use super::failure::Failure;
use super::flags::{Flags, seed_or_random};
use super::plain::Dialogue;
use super::question_file::{self, MAX_QUESTIONS};
use super::screen::has_screen;
use super::value_parsers::number_within;
use super::worksheet::{self, KeyPlacement, Sheet};
use crate::coach::{Drill, LEVELS, Plan, Practice, Question, Theme, Trainer};
use crate::i18n::{Message, file_name, msg, printable, quote};
use crate::position::PositionKind;
use crate::rules::{Difficulty, Ending};
use crate::store;
use crate::tui::{Destination, Options};

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, value_name = "NAME")]
    game: Option<String>,
    #[arg(long, ignore_case = true)]
    drill: Option<Drill>,
    #[arg(long, value_name = "NAME", ignore_case = true)]
    theme: Option<Theme>,
    #[arg(long, value_name = "N", value_parser = number_within(LEVELS))]
    level: Option<Difficulty>,
    #[arg(long)]
    misere: bool,
    #[arg(long, conflicts_with = "misere")]
    normal: bool,
    #[arg(long, value_name = "FILE", conflicts_with_all = ["game", "theme", "level", "misere", "normal"])]
    from: Option<PathBuf>,
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[arg(long, value_name = "N", value_parser = number_within(1..=MAX_QUESTIONS))]
    print: Option<Option<u64>>,
    #[arg(long, requires = "print")]
    html: bool,
    #[arg(long, requires = "print", value_name = "WHERE", ignore_case = true)]
    key: Option<KeyPlacement>,
    #[arg(long, requires = "print", value_name = "TEXT")]
    title: Option<String>,
    #[arg(long, requires = "print", conflicts_with_all = ["html", "key", "title"])]
    json: bool,
    #[arg(long, requires = "print", value_name = "FILE")]
    output: Option<PathBuf>,
    #[arg(long, conflicts_with = "print")]
    plain: bool,
}

fn games(name: Option<&str>) -> Result<Vec<PositionKind>, Failure> {
    match name {
        None => Ok(PositionKind::MAIN.into()),
        Some(name) if name.eq_ignore_ascii_case("all") => Ok(PositionKind::all()),
        Some(name) => PositionKind::called(name).map(|game| vec![game]).ok_or_else(|| {
            let names = Message::one_of(
                PositionKind::all().into_iter().map(PositionKind::name).chain(["all"]),
            );
            Failure::BadInput(msg!("notation-unknown-game", word = quote(name), names))
        }),
    }
}

fn trainer(args: &Args, seed: u64) -> Result<Trainer, Failure> {
    let mut drills = args.drill.map_or(Drill::ALL.into(), |drill| vec![drill]);
    drills.retain(|&drill| args.print.is_none() || drill != Drill::WinIt);
    let ending =
        if args.misere { Some(Ending::Misere) } else { args.normal.then_some(Ending::Normal) };
    let (games, theme, level) = (games(args.game.as_deref())?, args.theme, args.level);
    Trainer::new(Plan { games, drills, ending, theme, level }, seed).map_err(Failure::BadInput)
}

pub fn run(args: &Args, flags: &Flags) -> Result<(), Failure> {
    if args.print.is_some() && args.drill == Some(Drill::WinIt) {
        return Err(Failure::BadInput(msg!("command-cannot-print-win-it")));
    }
    let real_path = |path: &Option<PathBuf>| fs::canonicalize(path.as_ref()?).ok();
    if real_path(&args.output).is_some_and(|output| Some(output) == real_path(&args.from)) {
        return Err(Failure::BadInput(msg!("command-output-is-input")));
    }
    let seed = seed_or_random(args.seed);
    // Default to "who wins": it works for any position, and the question gives no hint of the
    // answer.
    let own = |path| question_file::read(path, args.drill.unwrap_or(Drill::WhoWins), flags);
    let practice = match (&args.from, args.print) {
        (Some(path), Some(length)) => {
            let name = file_name(path.file_name().unwrap_or_default().as_ref());
            let length = length.unwrap_or(MAX_QUESTIONS) as usize;
            return print(args, flags, name.into(), own(path)?.into_iter().take(length));
        }
        (None, Some(Some(length))) => {
            return print(
                args,
                flags,
                msg!("worksheet-seed", seed),
                trainer(args, seed)?.worksheet(length),
            );
        }
        (None, Some(None)) => return Err(Failure::BadInput(msg!("command-print-needs-number"))),
        (Some(path), None) => Practice::of_list(own(path)?),
        (None, None) => trainer(args, seed)?.into(),
    };
    let options = Options { seed, ..flags.options() };
    if args.plain || !has_screen() {
        return Dialogue::new(&options, flags).practise(practice);
    }
    flags.open_with(Some(Destination::Drills(practice)), options)
}

fn print(
    args: &Args,
    flags: &Flags,
    source: Message,
    questions: impl Iterator<Item = Question>,
) -> Result<(), Failure> {
    let Some(file) = args.output.as_deref().filter(|&file| file != Path::new("-")) else {
        let (mut out, language) =
            (BufWriter::new(io::stdout().lock()), flags.language_of_worksheets(&io::stdout()));
        language.with_current(|| write(&mut out, args, source, questions))?;
        return Ok(out.flush()?);
    };
    let mut sheet = Vec::new();
    flags.language_of_files().with_current(|| write(&mut sheet, args, source, questions))?;
    store::export(file, &sheet).map_err(|error| {
        Failure::Other(msg!("command-cannot-write-file", file = file_name(file), cause = &error))
    })
}

fn write(
    out: &mut impl Write,
    args: &Args,
    source: Message,
    questions: impl Iterator<Item = Question>,
) -> io::Result<()> {
    if args.json {
        return worksheet::write_json(out, questions);
    }
    let title =
        args.title.as_deref().map_or_else(|| msg!("worksheet-title"), |it| printable(it).into());
    let write = if args.html { worksheet::write_html } else { worksheet::write_text };
    write(out, &Sheet::new(title, source, args.key.unwrap_or_default(), questions))
}
