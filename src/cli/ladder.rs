//! `nimsum ladder`: play a level, or list the levels.

use std::io::{self, BufWriter, Write};

use serde::Serialize;

use super::failure::Failure;
use super::flags::{Flags, seed_or_random};
use super::screen::has_screen;
use super::{console, plain, play};
use crate::coach::{LadderProgress, MAX_STARS, ladder, lessons};
use crate::i18n::{align_left, folded, msg, quote, width};
use crate::play::{First, Opponent, Session};
use crate::store::Autosave;
use crate::tui::{Destination, Options};

#[derive(clap::Args)]
pub struct Args {
    level: Option<String>,
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[arg(long)]
    json: bool,
    #[arg(long, conflicts_with = "json")]
    plain: bool,
}

#[derive(Serialize)]
struct Json {
    level: usize,
    title: String,
    position: String,
    first: First,
    opponent: Opponent,
    stars: u32,
    open: bool,
    name: &'static str,
    idea: String,
    lesson: &'static str,
}

fn find(word: &str) -> Result<usize, Failure> {
    let typed = folded(word.trim());
    let is_named = |&level: &usize| typed.parse() == Ok(level + 1) || ladder()[level].name == typed;
    let is_titled = |&level: &usize| ladder()[level].title().is_typed_as(word);
    let last = ladder().len();
    let found = (0..last).find(is_named).or_else(|| (0..last).find(is_titled));
    found.ok_or_else(|| Failure::BadInput(msg!("ladder-unknown-level", word = quote(word), last)))
}

pub fn run(args: &Args, flags: &Flags) -> Result<(), Failure> {
    let (level, seed) = (args.level.as_deref().map(find).transpose()?, seed_or_random(args.seed));
    let on_screen = !args.plain && has_screen();
    let options = || Options { seed, ..flags.options() };
    if args.json {
        return write_json(level, seed, &flags.progress()?.ladder);
    }
    match level {
        None if on_screen => flags.open_with(None, options()),
        None => write_list(&flags.progress()?.ladder),
        Some(level) => {
            require_open(level, flags)?;
            if on_screen {
                return flags.open_with(Some(Destination::Level(level, None)), options());
            }
            let (options, chosen) = (options(), &ladder()[level]);
            plain::say(msg!("ending-level", number = level + 1, title = chosen.title()))?;
            play::play_plain(&options, flags, |saver| {
                Session::start(chosen.deal(seed, None), Autosave::new(saver))
            })
        }
    }
}

fn require_open(level: usize, flags: &Flags) -> Result<(), Failure> {
    // The first level is always open, even if the progress file cannot be read.
    let climb = if level == 0 { LadderProgress::default() } else { flags.progress()?.ladder };
    match climb.next() {
        Some(next) if !climb.is_open(level) => {
            Err(Failure::BadInput(msg!("ladder-not-open", number = level + 1, next = next + 1)))
        }
        _ => Ok(()),
    }
}

fn write_json(only: Option<usize>, seed: u64, climb: &LadderProgress) -> Result<(), Failure> {
    let mut out = BufWriter::new(io::stdout().lock());
    for (index, level) in
        ladder().iter().enumerate().filter(|&(it, _)| only.is_none_or(|only| only == it))
    {
        let game = level.deal(seed, None);
        let json = Json {
            level: index + 1,
            title: level.title().to_string(),
            position: game.position().to_string(),
            first: game.record().first,
            opponent: level.opponent,
            stars: climb.stars(index),
            open: climb.is_open(index),
            name: &level.name,
            idea: level.idea().to_string(),
            lesson: &lessons()[level.lesson()].name,
        };
        console::json_line(&mut out, &json)?;
    }
    Ok(out.flush()?)
}

fn write_list(climb: &LadderProgress) -> Result<(), Failure> {
    let mut out = BufWriter::new(io::stdout().lock());
    let widest = ladder().iter().map(|level| width(level.title())).max().unwrap_or(0);
    for (index, level) in ladder().iter().enumerate() {
        let standing = if climb.is_open(index) {
            msg!("ladder-stars", stars = climb.stars(index), most = MAX_STARS)
        } else {
            msg!("ladder-closed")
        };
        writeln!(out, "{:2}  {}  {standing}", index + 1, align_left(level.title(), widest))?;
    }
    Ok(out.flush()?)
}
