//! `nimsum learn`.

use super::failure::Failure;
use super::flags::Flags;
use crate::coach::lessons;
use crate::tui::Destination;
use crate::words::{msg, quote};

pub const EXAM: &str = "exam";

#[derive(clap::Args)]
pub struct Args {
    lesson: Option<String>,
}

pub fn run(args: &Args, flags: &Flags) -> Result<(), Failure> {
    if args.lesson.as_ref().is_some_and(|word| word.eq_ignore_ascii_case(EXAM)) {
        return flags.open(Some(Destination::Exam));
    }
    let find = |word: &String| {
        let named = |&index: &usize| {
            word.parse() == Ok(index + 1) || lessons()[index].name.eq_ignore_ascii_case(word)
        };
        (0..lessons().len()).find(named).ok_or_else(|| {
            Failure::BadInput(msg!(
                "command-unknown-lesson",
                word = quote(word),
                last = lessons().len()
            ))
        })
    };
    let lesson = args.lesson.as_ref().map(find).transpose()?;
    flags.open(Some(lesson.map_or(Destination::Course, Destination::Lesson)))
}
