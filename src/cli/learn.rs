//! `nimsum learn`.

use super::failure::Failure;
use super::flags::Flags;
use crate::coach::lessons;
use crate::i18n::{msg, quote};
use crate::tui::Destination;

pub const EXAM: &str = "exam";

#[derive(clap::Args)]
pub struct Args {
    lesson: Option<String>,
}

pub fn run(args: &Args, flags: &Flags) -> Result<(), Failure> {
    let is_exam =
        |word: &String| word.eq_ignore_ascii_case(EXAM) || msg!("exam-title").is_typed_as(word);
    if args.lesson.as_ref().is_some_and(is_exam) {
        return flags.open(Some(Destination::Exam));
    }
    let find = |word: &String| {
        let named = |&index: &usize| {
            word.parse() == Ok(index + 1) || lessons()[index].name.eq_ignore_ascii_case(word)
        };
        let titled = || lessons().iter().position(|lesson| lesson.title.is_typed_as(word));
        (0..lessons().len()).find(named).or_else(titled).ok_or_else(|| {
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
