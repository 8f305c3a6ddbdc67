//! `nimsum learn`.

use super::{Failure, Flags};
use crate::coach::lessons;
use crate::text::quote;
use crate::tui::Opening;

pub fn after_help() -> String {
    let lessons = lessons()
        .iter()
        .zip(1..)
        .map(|(lesson, number)| format!("  {number:2}  {:14}{}\n", lesson.name, lesson.title));
    format!(
        "Examples:\n  nimsum learn\n  nimsum learn 7\n\nLessons:\n{}",
        lessons.collect::<String>()
    )
}

/// Take the course: short lessons, played on the board
#[derive(clap::Args)]
pub struct Args {
    /// A lesson's number or name; without it, the list of lessons opens
    lesson: Option<String>,
}

pub fn run(args: &Args, flags: &Flags) -> Result<(), Failure> {
    let find = |word: &String| {
        let named = |&index: &usize| {
            word.parse() == Ok(index + 1) || lessons()[index].name.eq_ignore_ascii_case(word)
        };
        (0..lessons().len()).find(named).ok_or_else(|| {
            let (word, last) = (quote(word), lessons().len());
            Failure::BadInput(format!(
                "{word} is not a lesson: expected 1 to {last}, or a name from nimsum learn --help"
            ))
        })
    };
    flags.open(Opening::Learn(args.lesson.as_ref().map(find).transpose()?))
}
