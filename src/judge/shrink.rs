//! Makes a failing input smaller for as long as it still fails.
//!
//! Every try runs a program, so the boldest come first, and a large input is only cut coarsely.

use std::fmt::Display;
use std::ops::Range;

/// A list up to this long is worked on item by item.
const SHORT: usize = 48;
/// A longer one loses this share of itself at the least. The result then seldom lands on the
/// very edge of a stack's size, where it would fail only now and then.
const FINEST_SHARE: usize = 8;

/// Whether an input is valid and still fails, or `None` once there is no time left to find out.
pub type Fails<'a> = &'a mut dyn FnMut(&str) -> Option<bool>;

/// Holds the smallest failing case so far. An edit need not keep the case valid.
pub struct Shrinker<'a, C> {
    case: C,
    text: String,
    fails: Fails<'a>,
    has_changed: bool,
    is_out_of_time: bool,
}

/// The values worth trying in place of `number`, from the least: all the small ones, then round
/// ones, which are easier to reason about than the exact point where a program breaks.
fn values_below(number: u64) -> impl Iterator<Item = u64> {
    let round = (1..10).flat_map(|power| [2, 5, 10].map(|digit| digit * 10u64.pow(power)));
    let next = (number <= SHORT as u64).then(|| number.saturating_sub(1));
    (1..=12).chain(round).chain(next).filter(move |value| (1..number).contains(value))
}

impl<'a, C: Clone + Display> Shrinker<'a, C> {
    /// Repeats `round` until it changes nothing. The last input that `fails` agrees to is the best.
    pub fn run(case: C, fails: Fails<'a>, round: fn(&mut Self)) {
        let text = case.to_string();
        let mut shrinker = Self { case, text, fails, has_changed: true, is_out_of_time: false };
        while std::mem::take(&mut shrinker.has_changed) {
            round(&mut shrinker);
        }
    }

    /// Keeps the edit if the case still fails with it.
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

    /// Takes runs of items out of a list.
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
            if left > SHORT && run < left / FINEST_SHARE {
                break;
            }
        }
    }

    /// Gives one number the least value that still fails.
    pub fn lower(&mut self, number: impl Fn(&mut C) -> &mut u64) {
        let now = *number(&mut self.case);
        values_below(now).any(|value| self.edit(|case| *number(case) = value));
    }

    /// The same for each number of a list, if it is short.
    pub fn lower_each(&mut self, list: fn(&mut C) -> &mut Vec<u64>) {
        let length = list(&mut self.case).len();
        if length <= SHORT {
            (0..length).for_each(|index| self.lower(|case| &mut list(case)[index]));
        }
    }
}
