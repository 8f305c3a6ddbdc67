//! `nimsum path`: go on along the path, or list its stops.

use std::io::{self, BufWriter, Write};

use serde::Serialize;

use super::console;
use super::failure::Failure;
use super::flags::{Flags, seed_or_random};
use super::plain::{self, Dialogue};
use super::screen::has_screen;
use crate::coach::{Progress, Stop, chapters, levels, path};
use crate::i18n::{Message, folded, msg, quote};
use crate::tui::Options;

#[derive(clap::Args, Default)]
pub struct Args {
    stop: Option<String>,
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[arg(long)]
    json: bool,
    #[arg(long, conflicts_with = "json")]
    plain: bool,
}

#[derive(Serialize)]
struct Json {
    stop: usize,
    chapter: String,
    title: String,
    kind: &'static str,
    core: bool,
    level: Option<&'static str>,
    questions: usize,
    done: bool,
}

/// A stop by its number or its title, or the first of a chapter by that one's title.
fn find(word: &str) -> Result<Stop, Failure> {
    let number = folded(word.trim()).parse().ok();
    let chapter = chapters().iter().find(|chapter| chapter.title().is_typed_as(word));
    let found = path()
        .find(|stop| number == Some(stop.number()) || stop.title().is_typed_as(word))
        .or(chapter.map(|chapter| chapter.stops[0]));
    let last = path().count();
    found.ok_or_else(|| Failure::BadInput(msg!("path-unknown-stop", word = quote(word), last)))
}

pub fn run(args: &Args, flags: &Flags) -> Result<(), Failure> {
    let chosen = args.stop.as_deref().map(find).transpose()?;
    if args.json {
        return write_json(chosen, &flags.progress()?);
    }
    // A damaged progress file is reported once play begins, and must not stand in its way.
    let first = chosen.or_else(|| flags.progress().unwrap_or_default().next_stop());
    let options = Options { seed: seed_or_random(args.seed), ..flags.options() };
    if !args.plain && has_screen() {
        return flags.open_with(first.map(Stop::into), options);
    }
    let (mut dialogue, mut next) = (Dialogue::new(&options, flags), first);
    while let Some(stop) = next {
        let (number, stops) = (stop.number(), path().count());
        let (chapter, title) = (stop.chapter().title(), stop.title());
        plain::say(msg!("path-stop", number, stops, chapter, title))?;
        let Some(after) = dialogue.take(stop)?.continue_value() else { return Ok(()) };
        plain::say(Message::default())?;
        next = after;
    }
    Ok(plain::say(msg!("path-finished"))?)
}

fn write_json(only: Option<Stop>, progress: &Progress) -> Result<(), Failure> {
    let mut out = BufWriter::new(io::stdout().lock());
    for stop in path().filter(|&stop| only.is_none_or(|only| only == stop)) {
        let (kind, level) = match stop {
            _ if stop.is_match() => ("match", None),
            Stop::Level(level) => ("game", Some(&*levels()[level].name)),
            Stop::Lesson(_) | Stop::Exam => ("lesson", None),
        };
        let json = Json {
            stop: stop.number(),
            chapter: stop.chapter().title().to_string(),
            title: stop.title().to_string(),
            kind,
            core: stop.chapter().core,
            level,
            questions: stop.questions(),
            done: progress.has_passed(stop),
        };
        console::json_line(&mut out, &json)?;
    }
    Ok(out.flush()?)
}
