//! The rows of a table: who wins one heap of each size, or a number line from each cell.

use super::fibonacci::Rises;
use super::line_values::LineValues;
use super::search::Search;
use super::sequence::{Period, Sequence};
use super::strategy::Theory;
use super::{Outcome, Refusal, Solver, Strategy, Work};
use crate::rules::{Code, Fibonacci, HeapRule, Heaps, Line, Part, Position};

/// Fibonacci Nim's values take quadratic time, which is a few seconds here.
const MOST_FIBONACCI_VALUES: u64 = 20_000;
/// A line's values are found from its end, through all the cells that the table leaves out.
const MOST_CELLS_UNSEEN: u64 = 10_000_000;

/// A game with one number that a table can run through.
pub enum Subject {
    /// Gives the rule; the sizes do not matter.
    Heap(Heaps),
    /// Without a limit, each heap is at the start of its game.
    Fibonacci {
        limit: Option<u64>,
    },
    Line(Line),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Row {
    Blocked,
    Value(u64),
    /// In a table without Grundy values.
    Outcome(Outcome),
}

impl Row {
    /// `None` for a blocked cell.
    pub fn outcome(self) -> Option<Outcome> {
        match self {
            Self::Blocked => None,
            Self::Value(value) => Some(Outcome::of(value != 0)),
            Self::Outcome(outcome) => Some(outcome),
        }
    }
}

/// Why a table was not made.
#[derive(Debug, PartialEq, Eq)]
pub struct Unfinished {
    pub refusal: Refusal,
    /// The last row that a search got through.
    pub reached: Option<u64>,
}

impl From<Refusal> for Unfinished {
    fn from(refusal: Refusal) -> Self {
        Self { refusal, reached: None }
    }
}

enum Source {
    Nim,
    Sequence(Box<Sequence>),
    Fibonacci(Rises, Option<u64>),
    Line(LineValues),
    /// A strategy that knows every row, the position that it solved, and any Fibonacci limit.
    Strategy(Strategy, Position, Option<u64>),
    Searched(Vec<Outcome>),
}

/// All the long work is done when a table is made, and rows are worked out as they are read.
pub struct Table {
    last: u64,
    misere: bool,
    source: Source,
}

fn fibonacci(stones: u64, limit: Option<u64>) -> Fibonacci {
    limit.map_or(Fibonacci::new(stones), |limit| Fibonacci::limited(stones, limit))
}

fn ever_splits(rule: &HeapRule) -> bool {
    match rule {
        HeapRule::Octal(code) => code.takes().any(|(_, digit)| digit & Code::SPLIT != 0),
        _ => rule.splits(),
    }
}

/// One search serves all the heaps. A [`Solver`] would drop its memory between them once it grew.
fn search_misere(heaps: &Heaps, last: u64, work: &mut Work) -> Result<Vec<Outcome>, Unfinished> {
    let search = Search::default();
    let (mut outcomes, mut held) = (Vec::new(), Vec::new());
    for size in 0..=last {
        let unfinished = |refusal| Unfinished { refusal, reached: size.checked_sub(1) };
        // Larger heaps split in ever more ways, so the recent growth is the least to expect.
        if let Some([before, .., now]) = held.last_chunk::<9>() {
            let to_come = (now - before) / 8 * u128::from(last + 1 - size);
            work.foresee(0, now + to_come).map_err(unfinished)?;
        }
        work.reach(size, last);
        let position = Position::of(Part::Heaps(heaps.with_sizes(vec![size])), true);
        search.length(&position, work).map_err(unfinished)?;
        outcomes.push(Outcome::of(search.is_won(&position)));
        held.push(search.bytes());
    }
    Ok(outcomes)
}

impl Table {
    /// Rows 0 to `last`, which on a line must not be past the end.
    pub fn new(
        subject: &Subject,
        misere: bool,
        last: u64,
        work: &mut Work,
    ) -> Result<Self, Unfinished> {
        let mut outcomes_only = |part, limit| {
            let position = Position::of(part, misere);
            let strategy = Solver::default().solve(&position, work)?;
            Ok::<_, Refusal>(Source::Strategy(strategy, position, limit))
        };
        let source = match *subject {
            Subject::Heap(Heaps { rule: HeapRule::Nim, .. }) if !misere => Source::Nim,
            Subject::Heap(Heaps { rule: HeapRule::Nim, .. }) => {
                outcomes_only(Part::Heaps(Heaps::nim(vec![last])), None)?
            }
            Subject::Heap(ref heaps) if misere && ever_splits(&heaps.rule) => {
                Source::Searched(search_misere(heaps, last, work)?)
            }
            Subject::Heap(ref heaps) => {
                let mut sequence = Sequence::new(&heaps.rule, misere);
                sequence.extend_to(last, work)?;
                Source::Sequence(sequence.into())
            }
            Subject::Fibonacci { limit } if misere || last > MOST_FIBONACCI_VALUES => {
                outcomes_only(Part::Fibonacci(fibonacci(last, limit)), limit)?
            }
            Subject::Fibonacci { limit } => {
                let mut rises = Rises::default();
                rises.extend_to(last, work)?;
                Source::Fibonacci(rises, limit)
            }
            Subject::Line(ref line) if misere || line.end - last > MOST_CELLS_UNSEEN => {
                outcomes_only(Part::Line(line.clone()), None)?
            }
            Subject::Line(ref line) => {
                Source::Line(LineValues::new(&Line { at: 0, ..line.clone() }, line.end, work)?)
            }
        };
        Ok(Self { last, misere, source })
    }

    pub fn last(&self) -> u64 {
        self.last
    }

    /// Not in misère play, nor where only the outcomes are quick to find.
    pub fn has_values(&self) -> bool {
        !self.misere && !matches!(self.source, Source::Strategy(..))
    }

    /// That of the values, or in misère play of the outcomes, if the rows prove it.
    pub fn period(&self) -> Option<Period> {
        if let Source::Sequence(sequence) = &self.source { sequence.period() } else { None }
    }

    /// Whether enough rows could prove a period, if the game has one.
    pub fn may_prove_period(&self) -> bool {
        matches!(self.source, Source::Sequence(_))
    }

    /// No row has a larger value.
    pub fn largest_value(&self) -> u64 {
        match self.source {
            _ if !self.has_values() => 0,
            Source::Nim => self.last,
            _ => {
                let distinct = self.period().map_or(self.last + 1, |p| p.start + p.length);
                let value = |row| if let Row::Value(value) = row { value } else { 0 };
                self.rows().take(distinct as usize).map(value).max().unwrap_or(0)
            }
        }
    }

    pub fn rows(&self) -> impl Iterator<Item = Row> {
        let mut asked = None;
        (0..self.last + 1).map(move |row| self.row(row, &mut asked))
    }

    /// `asked` keeps a position between rows, which spares a copy for each.
    #[inline(always)]
    fn row(&self, row: u64, asked: &mut Option<Position>) -> Row {
        match &self.source {
            Source::Nim => Row::Value(row),
            Source::Sequence(sequence) => {
                let value = sequence.value(row).expect("the sequence reaches the last row");
                if self.misere { Row::Outcome(Outcome::of(value != 0)) } else { Row::Value(value) }
            }
            Source::Fibonacci(rises, limit) => {
                Row::Value(rises.value(row, fibonacci(row, *limit).limit))
            }
            Source::Line(values) => values.value(row).map_or(Row::Blocked, Row::Value),
            Source::Strategy(strategy, start, limit) => {
                let position = asked.get_or_insert_with(|| start.clone());
                match &mut position.parts[0] {
                    Part::Line(line) if line.blocked.contains(row) => return Row::Blocked,
                    Part::Line(line) => line.at = row,
                    Part::Heaps(heaps) => heaps.sizes[0] = row,
                    part => *part = Part::Fibonacci(fibonacci(row, *limit)),
                }
                Row::Outcome(strategy.outcome(position))
            }
            Source::Searched(outcomes) => Row::Outcome(outcomes[row as usize]),
        }
    }
}
