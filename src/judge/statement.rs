//! A problem's statement, as `--statement` prints it.

use super::report::{PAGE_WIDTH, paragraph};
use crate::i18n::{Message, join, msg};

const INDENT: &str = "  ";

pub struct Statement {
    pub task: Message,
    pub input: Message,
    pub output: Message,
    pub limits: Message,
    pub sample: &'static str,
    /// Why the sample has the answer that it has.
    pub note: Message,
}

impl Statement {
    pub fn text(self, title: &str, answer: &str) -> String {
        let section = |heading: Message, body: String| {
            let body = textwrap::fill(body.trim_end(), PAGE_WIDTH - INDENT.len());
            format!("{heading}\n{}", textwrap::indent(&body, INDENT))
        };
        let sections = [
            title.into(),
            paragraph(self.task),
            section(msg!("statement-input"), self.input.to_string()),
            section(msg!("statement-output"), self.output.to_string()),
            section(msg!("statement-limits"), self.limits.to_string()),
            section(msg!("statement-sample-input"), self.sample.into()),
            section(msg!("statement-sample-output"), answer.into()),
            paragraph(self.note),
        ];
        join(sections, "\n\n") + "\n"
    }
}
