//! `nimsum learn`.

use super::failure::Failure;
use super::flags::Flags;
use super::plain::{self, Dialogue};
use super::screen::has_screen;
use crate::coach::{Progress, Stop, lessons, path};
use crate::i18n::{msg, quote};

pub const EXAM: &str = "exam";

#[derive(clap::Args)]
pub struct Args {
    lesson: Option<String>,
    #[arg(long)]
    plain: bool,
}

fn find(word: &str) -> Result<Stop, Failure> {
    if word.eq_ignore_ascii_case(EXAM) || msg!("exam-title").is_typed_as(word) {
        return Ok(Stop::Exam);
    }
    let is_named = |&index: &usize| {
        word.parse() == Ok(index + 1) || lessons()[index].name.eq_ignore_ascii_case(word)
    };
    let titled = || lessons().iter().position(|lesson| lesson.title.is_typed_as(word));
    let last = lessons().len();
    let found = (0..last).find(is_named).or_else(titled).map(Stop::Lesson);
    found.ok_or_else(|| Failure::BadInput(msg!("command-unknown-lesson", word = quote(word), last)))
}

/// The first lesson on the path that is not done, or the very first if all are.
fn next_lesson(progress: &Progress) -> Option<Stop> {
    let mut lessons = path().filter(|stop| matches!(stop, Stop::Lesson(_)));
    lessons.clone().find(|&stop| !progress.has_passed(stop)).or_else(|| lessons.next())
}

pub fn run(args: &Args, flags: &Flags) -> Result<(), Failure> {
    let named = args.lesson.as_deref().map(find).transpose()?;
    let stop = named.or_else(|| next_lesson(&flags.progress().unwrap_or_default()));
    match stop {
        Some(stop) if args.plain || !has_screen() => {
            plain::say(stop.title())?;
            if Dialogue::new(&flags.options(), flags).take(stop)?.is_continue() {
                plain::say(msg!("path-goes-on"))?;
            }
            Ok(())
        }
        _ => flags.open(stop.map(Stop::into)),
    }
}
