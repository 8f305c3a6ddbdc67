//! The contents of `nimsum table`: who wins with each heap, each pair of heaps, or from each cell.

use super::budget::Budget;
use super::error::SolveError;
use super::guess::Guess;
use super::outcome::Outcome;
use super::search::Search;
use super::sequence::{Period, Sequence};
use crate::i18n::Message;
use crate::rules::{Ending, Rules};

/// Describes a game's table, and knows how to compute it.
pub struct TableSpec {
    /// The game's notation, without the sizes that the table runs through.
    pub name: String,
    pub rows: Rows,
    /// A sentence to add to the table's legend.
    pub note: Option<Message>,
    /// What to say about a period in normal play, for a game in which none could be proved.
    pub period_note: Option<Message>,
    /// Whether even a short table may take for ever, so that it needs the work budget.
    pub may_never_end: bool,
    build_rows: BuildRows,
}

/// Computes the rows for an ending, up to the given last row.
type BuildRows = Box<dyn Fn(Ending, u64, &mut Budget) -> Result<RowSource, TableError>>;

/// What the rows of a table stand for.
pub enum Rows {
    /// Heaps of every size, as far as is asked.
    Heaps,
    /// The cells of a number line. `missing_end` is the error when no end was typed.
    Cells { end: u64, some_blocked: bool, missing_end: Message },
    /// Every pair of heaps as far as is asked. The first heap is the row, and the second the
    /// column.
    Pairs,
    /// The cells of a chessboard, row after row.
    Chessboard { rows: u64, columns: u64, some_blocked: bool, missing_size: Message },
}

impl Rows {
    /// The size of a table that goes as far as `last`, or `None` if it has only one dimension.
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
    /// A table of single heaps without notes. Set the public fields for any other.
    pub fn new(
        name: impl Into<String>,
        build_rows: impl Fn(Ending, u64, &mut Budget) -> Result<RowSource, TableError> + 'static,
    ) -> Self {
        let (name, build_rows) = (name.into(), Box::new(build_rows));
        Self {
            name,
            rows: Rows::Heaps,
            note: None,
            period_note: None,
            may_never_end: false,
            build_rows,
        }
    }

    /// Computes rows 0 to `last`. On a number line, `last` must not be past the end.
    pub fn table(
        &self,
        ending: Ending,
        last: u64,
        budget: &mut Budget,
    ) -> Result<Table, TableError> {
        let source = (self.build_rows)(ending, last, budget)?;
        Ok(Table { last: self.rows.last_entry(last), ending, source })
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum TableEntry {
    Blocked,
    Value(u64),
    /// Only who wins, in a table without Grundy values.
    Outcome(Outcome),
}

impl TableEntry {
    /// Who wins, or `None` for a blocked cell.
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
pub struct TableError {
    pub refusal: SolveError,
    /// The last row that was finished, if the rows were being searched one by one.
    pub reached: Option<u64>,
}

impl From<SolveError> for TableError {
    fn from(refusal: SolveError) -> Self {
        Self { refusal, reached: None }
    }
}

/// Where the rows come from. A function takes a row's index, and returns `None` if it is blocked.
pub enum RowSource {
    /// Each heap's value is its size.
    Sizes,
    Sequence(Box<Sequence>),
    Values(Box<dyn Fn(u64) -> Option<u64>>),
    Outcomes(Box<dyn Fn(u64) -> Option<Outcome>>),
}

impl RowSource {
    /// Rows from values that were found by mex. In misère play only who wins is shown.
    pub fn of_values(ending: Ending, value: impl Fn(u64) -> Option<u64> + 'static) -> Self {
        match ending {
            Ending::Normal => Self::Values(Box::new(value)),
            Ending::Misere => {
                Self::Outcomes(Box::new(move |row| Some(Outcome::win_if(value(row)? != 0))))
            }
        }
    }

    /// Searches misère play on `heap(size)` for every size up to `last`. All the heaps share one
    /// search, since each can lead to the positions of the smaller ones.
    pub fn searched<G: Rules>(
        heap: impl Fn(u64) -> G,
        last: u64,
        budget: &mut Budget,
    ) -> Result<Self, TableError> {
        /// How many heaps the growth of the memory is measured over.
        const RECENT: usize = 8;
        let search = Search::new(Ending::Misere);
        let (mut outcomes, mut held) = (Vec::new(), Vec::new());
        for size in 0..=last {
            let unfinished = |refusal| TableError { refusal, reached: size.checked_sub(1) };
            // Larger heaps split in more ways, so memory will grow at least as fast as it has
            // lately. If even that would not fit, stop now.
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

/// A finished table. It may have 10^8 rows, so each is produced only when it is read.
pub struct Table {
    last: u64,
    ending: Ending,
    source: RowSource,
}

impl Table {
    pub fn last(&self) -> u64 {
        self.last
    }

    /// Whether the rows are Grundy values. In misère play, and where values would take too long,
    /// they say only who wins.
    pub fn has_values(&self) -> bool {
        !self.ending.is_misere() && !matches!(self.source, RowSource::Outcomes(_))
    }

    /// The period of the values, or in misère play of the outcomes, if the rows prove one.
    pub fn period(&self) -> Option<Period> {
        if let RowSource::Sequence(sequence) = &self.source { sequence.period() } else { None }
    }

    /// What seems to repeat in a table of one dimension, whether or not a period is proved.
    pub fn guess(&self) -> Option<Guess> {
        // A blocked cell is further from any value than one value is from another, so that no
        // constant can be added across it.
        Guess::find(self.last + 1, |row| match self.row(row) {
            TableEntry::Value(value) => value as i64,
            TableEntry::Outcome(outcome) => (outcome == Outcome::Win).into(),
            TableEntry::Blocked => i64::MIN / 2,
        })
    }

    /// Whether enough rows could prove a period, if the game has one.
    pub fn may_prove_period(&self) -> bool {
        matches!(&self.source, RowSource::Sequence(sequence) if sequence.may_prove_period())
    }

    /// The largest value in any row, which sets the width of the columns.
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
