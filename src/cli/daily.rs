//! `nimsum daily`.

use std::io::{self, Write};

use jiff::ZonedDateTime;
use jiff::civil::Date;
use serde::Serialize;

use super::failure::Failure;
use super::flags::Flags;
use super::screen::has_screen;
use super::{console, plain};
use crate::coach::daily_game;
use crate::i18n::{folded, msg, quote};
use crate::play::{DAILY_GAMES, Opponent};
use crate::tui::Destination;

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, value_name = "YYYY-MM-DD")]
    date: Option<String>,
    #[arg(long)]
    json: bool,
    #[arg(long, conflicts_with = "json")]
    plain: bool,
}

/// The output of `--json`. It depends only on the date, and not on the player's progress.
#[derive(Serialize)]
struct Json {
    date: Date,
    positions: Vec<String>,
    opponent: Opponent,
    seeds: Vec<u64>,
}

/// Parses a year, month and day separated by `-`, `/` or `.`, as in `2027. 1. 5.`, or written as
/// eight digits.
fn parse_date(typed: &str) -> Result<Date, Failure> {
    let text = folded(typed);
    let numbers: Vec<_> =
        text.trim().trim_end_matches('.').split(['-', '/', '.']).map(str::trim).collect();
    let date = || match numbers[..] {
        [year, month, day] if year.len() == 4 => {
            Date::new(year.parse().ok()?, month.parse().ok()?, day.parse().ok()?).ok()
        }
        [digits] if digits.len() == 8 => digits.parse().ok(),
        _ => None,
    };
    date().ok_or_else(|| Failure::BadInput(msg!("daily-not-a-date", word = quote(typed))))
}

pub fn run(args: &Args, flags: &Flags) -> Result<(), Failure> {
    let date = args.date.as_deref().map_or_else(|| Ok(ZonedDateTime::now().date()), parse_date)?;
    if args.json {
        let games: Vec<_> = (0..DAILY_GAMES).map(|index| daily_game(date, index)).collect();
        let json = Json {
            date,
            positions: games.iter().map(|game| game.position().to_string()).collect(),
            opponent: games[0].record().opponent,
            seeds: games.iter().map(|game| game.record().seed).collect(),
        };
        return Ok(console::json_line(&mut io::stdout(), &json)?);
    }
    if !args.plain && has_screen() {
        return flags.open(Some(Destination::Daily(date)));
    }
    play_plain(date, flags)
}

/// Plays the day's unfinished games one after another, and then prints the line to share.
fn play_plain(date: Date, flags: &Flags) -> Result<(), Failure> {
    console::warn(&flags.options().file_errors);
    let (saver, mut lines) = (flags.saver(), None);
    let days = saver.progress().daily;
    plain::say(msg!("daily-plain-title", date = date.to_string()))?;
    let today = ZonedDateTime::now().date();
    if date == today
        && let Some(yesterday) = days.unfinished_yesterday(today)
    {
        plain::say(msg!("daily-plain-yesterday", date = yesterday.to_string()))?;
    }
    if !days.counts(date, today) && !days.is_done(date) {
        plain::say(msg!("daily-for-fun"))?;
    }
    while let Some(index) = saver.progress().daily.next_game(date) {
        plain::say(msg!("daily-game-number", number = index + 1, games = DAILY_GAMES))?;
        let mut session = saver.open_daily_game(date, index, &ZonedDateTime::now());
        plain::play(&mut session, &saver, lines.get_or_insert_with(plain::input))?;
        if session.take_winner().is_none() {
            return Ok(());
        }
    }
    let line = saver.progress().daily.share_line(date).unwrap_or_default();
    Ok(writeln!(io::stdout(), "{}", console::with_symbols(line))?)
}
