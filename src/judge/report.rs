//! Builds a problem's output: the answer, preceded by an explanation if one was requested.

use std::fmt::{Display, Write};

use crate::i18n::{Message, align_right, msg, width};

/// The steps of an explanation are shown for at most this many cells, heaps, vertices, queries,
/// restaurants or levels.
pub const MAX_EXPLAINED: usize = 50;

pub const PAGE_WIDTH: usize = 79;

pub fn paragraph(text: Message) -> String {
    textwrap::fill(&text.to_string(), PAGE_WIDTH)
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Detail {
    AnswerOnly,
    WithSteps,
    StepsOnly,
}

/// The text that a problem writes as it solves an input.
pub struct Report {
    detail: Detail,
    text: String,
}

impl Report {
    pub fn new(detail: Detail) -> Self {
        Self { detail, text: String::new() }
    }

    /// Whether steps are wanted.
    pub fn explains(&self) -> bool {
        self.detail != Detail::AnswerOnly
    }

    /// Adds a paragraph of the explanation.
    pub fn say(&mut self, text: Message) {
        self.text += &paragraph(text);
        self.text += "\n\n";
    }

    /// Returns whether `count` items are few enough to show the steps for, and adds a notice if
    /// they are not. `things` selects the noun in the message `judge-steps-left-out`.
    pub fn has_room_for(&mut self, count: u64, things: &'static str) -> bool {
        let room = count <= MAX_EXPLAINED as u64;
        if !room {
            self.say(msg!("judge-steps-left-out", most = MAX_EXPLAINED, things, count));
        }
        room
    }

    /// Adds a table. The last column holds text and is left-aligned; the others hold numbers and
    /// are right-aligned.
    pub fn table<const N: usize>(
        &mut self,
        heading: [Message; N],
        rows: impl IntoIterator<Item = [Message; N]>,
    ) {
        let rows: Vec<_> = [heading].into_iter().chain(rows).collect();
        let widest = |column: usize| rows.iter().map(|row| width(&row[column])).max().unwrap_or(0);
        let mut widths: [usize; N] = std::array::from_fn(widest);
        widths[N - 1] = 0;
        for row in &rows {
            let cells = row
                .iter()
                .zip(widths)
                .map(|(cell, width)| format!("  {}", align_right(cell, width)));
            self.text += cells.collect::<String>().trim_end();
            self.text.push('\n');
        }
        self.text.push('\n');
    }

    /// Adds the answer in the judge's format: the items with `separator` between them.
    pub fn answer(&mut self, items: impl IntoIterator<Item = impl Display>, separator: char) {
        match self.detail {
            Detail::AnswerOnly => {}
            Detail::WithSteps => self.text += &format!("{}\n", msg!("judge-answer")),
            Detail::StepsOnly => return,
        }
        let before = self.text.len();
        for item in items {
            // Writing to a string cannot fail.
            let _ = write!(self.text, "{item}");
            self.text.push(separator);
        }
        if self.text.len() > before {
            self.text.pop();
            self.text.push('\n');
        }
    }

    pub fn into_text(self) -> String {
        self.text
    }
}
