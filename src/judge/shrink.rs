//! Makes a failing input smaller for as long as it still fails.
//!
//! Every attempt runs the student's program, so the biggest reductions are tried first, and a large
//! input is only cut in large pieces.

use std::fmt::Display;
use std::ops::Range;

/// Lists up to this length are shrunk one item at a time.
const SHORT_LIST: usize = 48;
/// A longer list is not cut in pieces smaller than its length divided by this. The result then
/// seldom sits right at a threshold such as the stack size, where it would fail only sometimes.
const MAX_PIECES: usize = 8;

/// Returns whether an input is valid and still makes the program fail, or `None` to stop shrinking.
pub type FailureCheck<'a> = &'a mut dyn FnMut(&str) -> Option<bool>;

/// Holds the smallest failing case found so far. An edit may produce an invalid case, since the
/// [`FailureCheck`] rejects those.
pub struct Shrinker<'a, C> {
    case: C,
    text: String,
    fails: FailureCheck<'a>,
    has_changed: bool,
    is_out_of_time: bool,
}

/// Returns the values to try in place of `number`, smallest first: all the small ones, then round
/// ones, which are easier to reason about than the exact point where a program breaks.
fn values_below(number: u64) -> impl Iterator<Item = u64> {
    let round = (1..10).flat_map(|power| [2, 5, 10].map(|digit| digit * 10u64.pow(power)));
    let next = (number <= SHORT_LIST as u64).then(|| number.saturating_sub(1));
    (1..=12).chain(round).chain(next).filter(move |value| (1..number).contains(value))
}

impl<'a, C: Clone + Display> Shrinker<'a, C> {
    /// Repeats `round` until it changes nothing. The result is not returned: it is the last input
    /// for which `fails` returned `Some(true)`.
    pub fn run(case: C, fails: FailureCheck<'a>, round: fn(&mut Self)) {
        let text = case.to_string();
        let mut shrinker = Self { case, text, fails, has_changed: true, is_out_of_time: false };
        while std::mem::take(&mut shrinker.has_changed) {
            round(&mut shrinker);
        }
    }

    /// Applies `edit` if the edited case still fails, and returns whether it was applied.
    pub fn edit(&mut self, edit: impl FnOnce(&mut C)) -> bool {
        if self.is_out_of_time {
            return false;
        }
        let mut case = self.case.clone();
        edit(&mut case);
        let text = case.to_string();
        if text == self.text {
            return false;
        }
        match (self.fails)(&text) {
            Some(true) => (self.case, self.text, self.has_changed) = (case, text, true),
            Some(false) => return false,
            None => self.is_out_of_time = true,
        }
        !self.is_out_of_time
    }

    /// Tries to remove items from a list in the case: first by truncating the list, then by
    /// removing ever shorter runs. `length` measures the list, and `remove` deletes a range of it.
    pub fn cut(&mut self, length: fn(&C) -> usize, remove: fn(&mut C, Range<usize>)) {
        let all = length(&self.case);
        values_below(all as u64).any(|kept| self.edit(|case| remove(case, kept as usize..all)));
        let mut run = length(&self.case) / 2;
        while run > 0 {
            let mut start = 0;
            while start < length(&self.case) {
                let end = length(&self.case).min(start + run);
                if !self.edit(|case| remove(case, start..end)) {
                    start = end;
                }
            }
            let left = length(&self.case);
            run = run.min(left) / 2;
            if left > SHORT_LIST && run < left / MAX_PIECES {
                break;
            }
        }
    }

    /// Replaces one number with the first of [`values_below`] for which the case still fails.
    pub fn lower(&mut self, number: impl Fn(&mut C) -> &mut u64) {
        let now = *number(&mut self.case);
        values_below(now).any(|value| self.edit(|case| *number(case) = value));
    }

    /// Applies [`Self::lower`] to each number of a list, unless the list is long.
    pub fn lower_each(&mut self, list: fn(&mut C) -> &mut Vec<u64>) {
        let length = list(&mut self.case).len();
        if length <= SHORT_LIST {
            (0..length).for_each(|index| self.lower(|case| &mut list(case)[index]));
        }
    }
}
