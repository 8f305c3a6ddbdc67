//! The rows of a table: who wins one heap of each size, each pair of heaps, or from each cell.

use super::budget::Budget;
use super::error::SolveError;
use super::outcome::Outcome;
use super::search::Search;
use super::sequence::{Period, Sequence};
use crate::i18n::Message;
use crate::rules::{Ending, Rules};

/// A game with one number that a table can run through.
pub struct TableSpec {
    /// Its notation, without that number.
    pub name: String,
    pub rows: Rows,
    /// What a reader must know about the rows.
    pub note: Option<Message>,
    /// What to say of normal play when no number of rows could prove a period.
    pub period_note: Option<Message>,
    build_rows: BuildRows,
}

/// Does the long work for an ending, up to a last row.
type BuildRows = Box<dyn Fn(Ending, u64, &mut Budget) -> Result<RowSource, Unfinished>>;

/// What the rows of a table stand for.
pub enum Rows {
    /// Heaps of every size, as far as is asked.
    Heaps,
    /// The cells of a track. `missing_end` is the error when no end was typed.
    Cells { end: u64, some_blocked: bool, missing_end: Message },
    /// Every pair of heaps as far as is asked, the first heap's size being the row.
    Pairs,
    /// The cells of a field, row after row.
    Chessboard { rows: u64, columns: u64, some_blocked: bool, missing_size: Message },
}

impl Rows {
    /// For a table in two dimensions that goes as far as `last`.
    pub fn height_and_width(&self, last: u64) -> Option<[u64; 2]> {
        match *self {
            Self::Heaps | Self::Cells { .. } => None,
            Self::Pairs => Some([last + 1; 2]),
            Self::Chessboard { rows, columns, .. } => Some([rows, columns]),
        }
    }

    /// The index of the last entry of a table that goes as far as `last`.
    pub fn last_entry(&self, last: u64) -> u64 {
        self.height_and_width(last).map_or(last, |[height, width]| height.saturating_mul(width) - 1)
    }

    pub fn has_blocked(&self) -> bool {
        matches!(
            self,
            Self::Cells { some_blocked: true, .. } | Self::Chessboard { some_blocked: true, .. }
        )
    }
}

impl TableSpec {
    /// A table of heaps, with nothing more to say.
    pub fn new(
        name: impl Into<String>,
        build_rows: impl Fn(Ending, u64, &mut Budget) -> Result<RowSource, Unfinished> + 'static,
    ) -> Self {
        let (name, build_rows) = (name.into(), Box::new(build_rows));
        Self { name, rows: Rows::Heaps, note: None, period_note: None, build_rows }
    }

    /// Rows 0 to `last`, which on a track must not be past the end.
    pub fn table(
        &self,
        ending: Ending,
        last: u64,
        budget: &mut Budget,
    ) -> Result<Table, Unfinished> {
        let source = (self.build_rows)(ending, last, budget)?;
        Ok(Table { last: self.rows.last_entry(last), ending, source })
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum TableEntry {
    Blocked,
    Value(u64),
    /// In a table without Grundy values.
    Outcome(Outcome),
}

impl TableEntry {
    /// `None` for a blocked cell.
    pub fn outcome(self) -> Option<Outcome> {
        match self {
            Self::Blocked => None,
            Self::Value(value) => Some(Outcome::win_if(value != 0)),
            Self::Outcome(outcome) => Some(outcome),
        }
    }
}

/// Why a table was not made.
#[derive(Debug, PartialEq, Eq)]
pub struct Unfinished {
    pub refusal: SolveError,
    /// The last row that a search got through.
    pub reached: Option<u64>,
}

impl From<SolveError> for Unfinished {
    fn from(refusal: SolveError) -> Self {
        Self { refusal, reached: None }
    }
}

/// Where the rows come from. The functions give `None` for a blocked cell.
pub enum RowSource {
    /// Each heap's value is its size.
    Sizes,
    Sequence(Box<Sequence>),
    Values(Box<dyn Fn(u64) -> Option<u64>>),
    Outcomes(Box<dyn Fn(u64) -> Option<Outcome>>),
}

impl RowSource {
    /// Searches misère play on each `heap` up to `last`. One search serves them all, where a
    /// solver would drop its memory between them once it grew.
    pub fn searched<G: Rules>(
        heap: impl Fn(u64) -> G,
        last: u64,
        budget: &mut Budget,
    ) -> Result<Self, Unfinished> {
        /// How many heaps the growth of the memory is measured over.
        const RECENT: usize = 8;
        let search = Search::new(Ending::Misere);
        let (mut outcomes, mut held) = (Vec::new(), Vec::new());
        for size in 0..=last {
            let unfinished = |refusal| Unfinished { refusal, reached: size.checked_sub(1) };
            // Larger heaps split in ever more ways, so the recent growth is the least to expect.
            if let Some([before, .., now]) = held.last_chunk::<{ RECENT + 1 }>() {
                let to_come = (now - before) / RECENT as u128 * u128::from(last + 1 - size);
                budget.foresee(0, now + to_come).map_err(unfinished)?;
            }
            budget.reach(size, last);
            let parts = [heap(size)];
            search.length(&parts, budget).map_err(unfinished)?;
            outcomes.push(Outcome::win_if(search.is_won(&parts)));
            held.push(search.bytes());
        }
        Ok(Self::Outcomes(Box::new(move |row| Some(outcomes[row as usize]))))
    }
}

/// All the long work is done when a table is made, and rows are worked out as they are read.
pub struct Table {
    last: u64,
    ending: Ending,
    source: RowSource,
}

impl Table {
    pub fn last(&self) -> u64 {
        self.last
    }

    /// Not in misère play, nor where only the outcomes are quick to find.
    pub fn has_values(&self) -> bool {
        !self.ending.is_misere() && !matches!(self.source, RowSource::Outcomes(_))
    }

    /// That of the values, or in misère play of the outcomes, if the rows prove it.
    pub fn period(&self) -> Option<Period> {
        if let RowSource::Sequence(sequence) = &self.source { sequence.period() } else { None }
    }

    /// Whether enough rows could prove a period, if the game has one.
    pub fn may_prove_period(&self) -> bool {
        matches!(&self.source, RowSource::Sequence(sequence) if sequence.may_prove_period())
    }

    /// No row has a larger value.
    pub fn largest_value(&self) -> u64 {
        match self.source {
            _ if !self.has_values() => 0,
            RowSource::Sizes => self.last,
            _ => {
                let distinct = self.period().map_or(self.last + 1, |p| p.start + p.length);
                let value = |row| if let TableEntry::Value(value) = row { value } else { 0 };
                self.rows().take(distinct as usize).map(value).max().unwrap_or(0)
            }
        }
    }

    pub fn rows(&self) -> impl Iterator<Item = TableEntry> {
        (0..self.last + 1).map(|row| self.row(row))
    }

    #[inline(always)]
    pub fn row(&self, row: u64) -> TableEntry {
        match &self.source {
            RowSource::Sizes => TableEntry::Value(row),
            RowSource::Sequence(sequence) => {
                let value = sequence.value(row).expect("the sequence reaches the last row");
                match self.ending {
                    Ending::Normal => TableEntry::Value(value),
                    Ending::Misere => TableEntry::Outcome(Outcome::win_if(value != 0)),
                }
            }
            RowSource::Values(value) => value(row).map_or(TableEntry::Blocked, TableEntry::Value),
            RowSource::Outcomes(outcome) => {
                outcome(row).map_or(TableEntry::Blocked, TableEntry::Outcome)
            }
        }
    }
}
