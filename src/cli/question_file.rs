//! Reads the file of questions for `practice --from`: one position or preset on each line, with `#`
//! comments.

use std::fs::File;
use std::io::{self, BufReader};
use std::path::Path;

use super::console;
use super::failure::Failure;
use super::flags::Flags;
use crate::coach::{Drill, Question};
use crate::explain::refusal_with_advice;
use crate::i18n::{self, Message, file_name, msg};
use crate::play::Preset;
use crate::position::Reading;
use crate::solver::Solver;

pub const MAX_QUESTIONS: u64 = 10_000;

/// Reads and solves the questions, of which there must be at least one. A line that cannot be used
/// for `drill` is an error rather than being skipped, so that no worksheet silently lacks a
/// question.
pub fn read(path: &Path, drill: Drill, flags: &Flags) -> Result<Vec<Question>, Failure> {
    let file = file_name(path);
    let unreadable = |error: io::Error| {
        Failure::BadInput(msg!("command-cannot-read-file", file = file.clone(), cause = &error))
    };
    let in_file = |cause| Failure::BadInput(msg!("shared-in-file", file = file.clone(), cause));
    let (mut questions, mut solver) = (Vec::new(), Solver::default());
    let mut ask = |text: &str, line| -> Result<Question, Message> {
        let Reading { position, warnings } = Preset::read(text).map_err(|error| error.cause())?;
        console::warn_of_reading(&warnings, Some(line));
        let strategy = solver
            .solve(&position, &mut flags.budget())
            .map_err(|refusal| refusal_with_advice(&refusal, &position))?;
        Question::checked(drill, position, strategy)
    };
    let lines = i18n::lines(BufReader::new(File::open(path).map_err(unreadable)?));
    for (number, line) in (1u64..).zip(lines) {
        let line = line.map_err(unreadable)?;
        let Some(text) = i18n::without_comment(&line) else { continue };
        if questions.len() as u64 == MAX_QUESTIONS {
            return Err(in_file(msg!("command-too-many-questions", most = MAX_QUESTIONS)));
        }
        questions.push(
            ask(text, number)
                .map_err(|cause| in_file(msg!("shared-on-line", line = number, cause)))?,
        );
    }
    if questions.is_empty() { Err(in_file(msg!("command-no-questions"))) } else { Ok(questions) }
}
