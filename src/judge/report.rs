//! What a problem prints: its answer, after the steps if they were asked for.

use std::fmt::{Display, Write};

/// The most cells, heaps, vertices, queries, restaurants or levels that steps are shown for.
pub const SMALL: usize = 50;

pub struct Report {
    explain: bool,
    text: String,
}

impl Report {
    pub fn new(explain: bool) -> Self {
        Self { explain, text: String::new() }
    }

    /// Whether steps are wanted.
    pub fn explains(&self) -> bool {
        self.explain
    }

    /// Adds a paragraph of the explanation.
    pub fn say(&mut self, paragraph: impl AsRef<str>) {
        self.text += &textwrap::fill(paragraph.as_ref(), 79);
        self.text += "\n\n";
    }

    /// Whether `count` things are few enough for steps. If not, the reader is told so.
    pub fn has_room_for(&mut self, count: u64, things: &str) -> bool {
        let room = count <= SMALL as u64;
        if !room {
            self.say(format!(
                "The steps are left out: they are shown for up to {SMALL} {things}, and this \
                 input has {count}."
            ));
        }
        room
    }

    /// Adds a table. The last column is for words and starts at the left; the others are numbers.
    pub fn table<const N: usize>(
        &mut self,
        heading: [&str; N],
        rows: impl IntoIterator<Item = [String; N]>,
    ) {
        let rows: Vec<_> = [heading.map(String::from)].into_iter().chain(rows).collect();
        let widest = |column: usize| rows.iter().map(|row| row[column].len()).max().unwrap_or(0);
        let mut widths: [usize; N] = std::array::from_fn(widest);
        widths[N - 1] = 0;
        for row in &rows {
            let cells = row.iter().zip(widths).map(|(cell, width)| format!("  {cell:>width$}"));
            self.text += cells.collect::<String>().trim_end();
            self.text.push('\n');
        }
        self.text.push('\n');
    }

    /// Ends with the judge's output: the items with `separator` between them.
    pub fn answer(&mut self, items: impl IntoIterator<Item = impl Display>, separator: char) {
        if self.explain {
            self.text += "Answer:\n";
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
