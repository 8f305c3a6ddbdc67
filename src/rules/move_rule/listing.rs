//! Runs a rule on one pile, and lists its results.

use super::divisors::divisors;
use super::fault::RuleFault;
use super::parser::{Clause, Comprehension, Item, Source};
use super::results::{Results, has_negative};
use super::text::piles_text;
use crate::rules::expression::{Batch, Evaluation, Expression, Undefined};

/// The limits for one pile, whatever the budget. A board lists a pile's moves too, where nothing
/// could refuse it. The steps are those of the standard budget.
const MAX_STEPS: u64 = 3_000_000_000;
const MAX_NUMBERS: usize = 1 << 24;
const STEPS_BETWEEN_REPORTS: u64 = 100_000;
/// For a turn of a loop: on its own, and in a batch.
const STEPS_PER_TURN: u64 = 8;
const STEPS_PER_TURN_IN_A_BATCH: u64 = 1;
/// A loop is run in batches of this many turns, unless it has fewer than the least.
const BATCH: usize = 256;
const LEAST_BATCH: usize = 6;

/// Why the listing of a result, or of the whole pile, stops.
enum Stop {
    NoMove,
    Overflow,
    TooMany,
    Interrupted,
}

impl From<Undefined> for Stop {
    fn from(undefined: Undefined) -> Self {
        match undefined {
            Undefined::NoSuchNumber => Self::NoMove,
            Undefined::TooLarge => Self::Overflow,
        }
    }
}

/// What each turn of a comprehension gives.
#[derive(Clone, Copy, PartialEq)]
enum Gives {
    AResult,
    /// Inside `all(…)`: more piles for the result that is being made.
    MorePiles,
}

/// Is told of the steps spent since it was last called, and returns whether to go on.
type Watcher<'a> = &'a mut dyn FnMut(u64) -> bool;

pub struct Lister<'a> {
    kinds: &'a [Comprehension],
    width: usize,
    /// The numbers of the pile, and then the variable of each loop that is running.
    variables: Vec<i64>,
    results: Results,
    batch: Batch,
    /// The steps that the watcher has not been told of, and those that it has.
    new_steps: u64,
    old_steps: u64,
}

impl<'a> Lister<'a> {
    pub(super) fn new(kinds: &'a [Comprehension], width: usize) -> Self {
        let (variables, results, batch) = Default::default();
        Self { kinds, width, variables, results, batch, new_steps: 0, old_steps: 0 }
    }

    /// The results of `pile`. The error is `None` if the watcher stopped the work.
    pub fn list(&mut self, pile: &[u64], watcher: Watcher) -> Result<&Results, Option<RuleFault>> {
        self.variables.clear();
        self.variables.extend(pile.iter().map(|&number| number as i64));
        self.results.clear();
        self.old_steps = 0;
        let kinds = self.kinds;
        let listed = kinds
            .iter()
            .try_for_each(|kind| self.run(kind, &kind.clauses, Gives::AResult, watcher));
        match listed {
            Ok(()) | Err(Stop::NoMove) => Ok(&self.results),
            Err(Stop::Overflow) => Err(Some(RuleFault::Overflow(piles_text(pile, self.width)))),
            Err(Stop::TooMany) => Err(Some(RuleFault::TooManyMoves(piles_text(pile, self.width)))),
            Err(Stop::Interrupted) => Err(None),
        }
    }

    /// The steps that the watcher has not been told of. The caller is to charge them.
    pub fn take_steps(&mut self) -> u64 {
        std::mem::take(&mut self.new_steps)
    }

    #[inline(always)]
    fn value(&mut self, expression: &Expression) -> Result<i64, Undefined> {
        let mut evaluation = Evaluation { variables: &self.variables, steps: 0 };
        let value = expression.value(&mut evaluation);
        self.new_steps += evaluation.steps;
        value
    }

    #[inline]
    fn spend(&mut self, steps: u64, watcher: Watcher) -> Result<(), Stop> {
        self.new_steps += steps;
        if self.new_steps < STEPS_BETWEEN_REPORTS {
            return Ok(());
        }
        self.old_steps += self.new_steps;
        if self.old_steps > MAX_STEPS || self.results.numbers() + self.results.count() > MAX_NUMBERS
        {
            Err(Stop::TooMany)
        } else if watcher(self.take_steps()) {
            Ok(())
        } else {
            Err(Stop::Interrupted)
        }
    }

    /// Runs the `clauses` that remain of a comprehension. What has no value is no move, and inside
    /// `all(…)` it makes the whole result none.
    #[inline]
    fn run(
        &mut self,
        whole: &Comprehension,
        clauses: &[Clause],
        gives: Gives,
        watcher: Watcher,
    ) -> Result<(), Stop> {
        let ran = match clauses {
            [] => self.add(whole, gives, watcher),
            [first, rest @ ..] => self.run_clause(whole, first, rest, gives, watcher),
        };
        match ran {
            Err(Stop::NoMove) if gives == Gives::AResult => Ok(()),
            _ => ran,
        }
    }

    fn run_clause(
        &mut self,
        whole: &Comprehension,
        clause: &Clause,
        rest: &[Clause],
        gives: Gives,
        watcher: Watcher,
    ) -> Result<(), Stop> {
        match clause {
            Clause::If(test) if self.value(test)? == 0 => Ok(()),
            Clause::If(_) => self.run(whole, rest, gives, watcher),
            Clause::For(Source::Range([from, to])) => {
                let (from, to) = (self.value(from)?, self.value(to)?);
                let turns = if from <= to { from.abs_diff(to).saturating_add(1) } else { 0 };
                if turns > MAX_STEPS / STEPS_PER_TURN_IN_A_BATCH {
                    return Err(Stop::TooMany);
                }
                let values = (turns as usize, |turn| from + turn as i64);
                self.run_loop(whole, values, rest, gives, watcher)
            }
            Clause::For(Source::Divisors(number)) => {
                let values = divisors(self.value(number)?, &mut self.new_steps);
                self.run_loop(whole, (values.len(), |turn| values[turn]), rest, gives, watcher)
            }
        }
    }

    /// Runs the `rest` of the clauses `count` times, with the `value` for each turn.
    fn run_loop(
        &mut self,
        whole: &Comprehension,
        (count, value): (usize, impl Fn(usize) -> i64),
        rest: &[Clause],
        gives: Gives,
        watcher: Watcher,
    ) -> Result<(), Stop> {
        let is_innermost = rest.iter().all(|clause| matches!(clause, Clause::If(_)));
        let suits_batches =
            is_innermost && gives == Gives::AResult && whole.fixed_length().is_some();
        for first in (0..count).step_by(BATCH) {
            let values = (first..count.min(first + BATCH)).map(&value);
            let turns = values.len();
            if suits_batches && turns >= LEAST_BATCH {
                self.batch.values.clear();
                self.batch.values.extend(values.clone());
                let is_added = self.add_batch(whole, rest).is_some();
                let steps = std::mem::take(&mut self.batch.steps);
                self.spend(steps + turns as u64 * STEPS_PER_TURN_IN_A_BATCH, watcher)?;
                if is_added {
                    continue;
                }
            }
            for value in values {
                self.spend(STEPS_PER_TURN, watcher)?;
                self.variables.push(value);
                let ran = self.run(whole, rest, gives, watcher);
                self.variables.pop();
                ran?;
            }
        }
        Ok(())
    }

    /// Adds the numbers of the result for the variables as they stand.
    #[inline]
    fn add(&mut self, whole: &Comprehension, gives: Gives, watcher: Watcher) -> Result<(), Stop> {
        let start = self.results.numbers.len();
        let mut added = whole.result.iter().try_for_each(|item| match item {
            Item::Number(number) => {
                let number = self.value(number)?;
                self.results.numbers.push(number as u64);
                Ok(())
            }
            Item::All(inner) => self.run(inner, &inner.clauses, Gives::MorePiles, watcher),
        });
        if gives == Gives::MorePiles {
            return added;
        }
        let numbers = &self.results.numbers[start..];
        if added.is_ok() && has_negative(numbers) {
            added = Err(Stop::NoMove);
        }
        match added {
            Ok(()) => self.results.close(numbers.len(), 1),
            Err(_) => self.results.numbers.truncate(start),
        }
        added
    }

    /// Adds the results for all the values in the batch, which are those of the innermost loop.
    /// Returns `None`, having added nothing, if they must be tried one by one.
    fn add_batch(&mut self, whole: &Comprehension, tests: &[Clause]) -> Option<()> {
        let Self { batch, variables, results, .. } = self;
        batch.variable = variables.len();
        for test in tests {
            let Clause::If(test) = test else { return None };
            let (holds, mut kept) = (batch.column(test, variables)?, 0);
            for (index, &holds) in holds.iter().enumerate() {
                batch.values[kept] = batch.values[index];
                kept += usize::from(holds != 0);
            }
            batch.values.truncate(kept);
            batch.recycle(holds);
        }
        let (start, length, count) =
            (results.numbers.len(), whole.result.len(), batch.values.len());
        results.numbers.resize(start + length * count, 0);
        for (place, item) in whole.result.iter().enumerate() {
            let Item::Number(number) = item else { unreachable!("the result has a fixed length") };
            let Some(column) = batch.column(number, variables) else {
                results.numbers.truncate(start);
                return None;
            };
            for (result, &number) in results.numbers[start..].chunks_exact_mut(length).zip(&column)
            {
                result[place] = number as u64;
            }
            batch.recycle(column);
        }
        batch.steps += (length * count) as u64;
        let is_whole = !has_negative(&results.numbers[start..]);
        let count = if is_whole { count } else { results.drop_negative(start, length) };
        results.close(length, count);
        Some(())
    }
}
