//! Finds the Grundy value of every pile that can be reached, by a search with a stack of its own.
//!
//! A pile has its moves listed, and its value is the mex of what they lead to. If some of that is not
//! solved yet, the pile waits on the stack until it is. A move to a waiting pile is a circle. No long
//! list of moves is kept while a pile waits: it is listed once more instead.

use super::pile_map::{Entry, PileMap};
use crate::rules::{Ending, Lister, MAX_WIDTH, MoveRule, Results, RuleFault, piles_text};
use crate::theory::{Budget, SolveError};

const STEPS_PER_PILE: u64 = 30;
/// For finding a pile in the array, and in the hash table.
const STEPS_PER_DENSE_LOOKUP: u64 = 3;
const STEPS_PER_SPARSE_LOOKUP: u64 = 25;
/// For sorting a pile that is not solved yet among the others.
const STEPS_PER_WAIT: u64 = 20;
/// How many piles of a circle its message names.
const MAX_NAMED: usize = 8;

/// The values of the piles of one rule, for one ending.
///
/// In misère play a position without a move has the value 1 and not 0, since it is a win. Such
/// values do not add up, so they are only for a single pile that cannot split.
pub trait PileValues: Send + Sync {
    /// Visits every pile that can follow from these.
    fn solve(&mut self, piles: &[u64], budget: &mut Budget) -> Result<(), SolveError>;

    /// Makes room for every pile whose numbers go up to `last`.
    fn reserve(&mut self, last: u64);

    /// The entry of any number of piles side by side, all of which have been visited.
    fn entry(&self, piles: &[u64]) -> Entry;
}

/// The search is compiled for each length of pile, which keeps its innermost loop short.
pub fn pile_values(rule: &MoveRule, ending: Ending) -> Box<dyn PileValues> {
    fn new<const W: usize>(rule: MoveRule, ending: Ending) -> Box<dyn PileValues> {
        Box::new(Values::<W> { rule, ending, map: PileMap::default(), bytes_charged: 0 })
    }
    let by_width: [fn(_, _) -> _; MAX_WIDTH] =
        [new::<1>, new::<2>, new::<3>, new::<4>, new::<5>, new::<6>, new::<7>, new::<8>];
    by_width[rule.width() - 1](rule.clone(), ending)
}

struct Values<const W: usize> {
    rule: MoveRule,
    ending: Ending,
    map: PileMap<W>,
    /// The most memory that has been in use at once.
    bytes_charged: usize,
}

/// What some of a pile's moves lead to.
#[derive(Clone, Copy)]
struct Tally {
    /// A bit for each value below 64.
    small_values: u64,
    quickest_win: u32,
    longest: u32,
}

impl Tally {
    const EMPTY: Self = Self { small_values: 0, quickest_win: u32::MAX, longest: 0 };

    /// A pile that is not solved changes nothing.
    #[inline(always)]
    fn record(&mut self, next: Entry) {
        self.small_values |= 1u64.checked_shl(next.value).unwrap_or(0);
        self.quickest_win =
            self.quickest_win.min(if next.value == 0 { next.length } else { u32::MAX });
        self.longest = self.longest.max(next.length);
    }

    /// `seen` says which values from 64 on have been recorded.
    fn entry(self, seen: &[bool]) -> Entry {
        let mut value = self.small_values.trailing_ones();
        if value == u64::BITS {
            value += seen.iter().skip(value as usize).take_while(|&&seen| seen).count() as u32;
        }
        Entry { value, length: 1 + if value == 0 { self.longest } else { self.quickest_win } }
    }
}

/// A pile that waits for those from `first_wanted` on in [`Work::wanted`].
struct Waiting<const W: usize> {
    pile: [u64; W],
    first_wanted: usize,
    tally: Tally,
    /// Whether the tally will be complete once those piles are recorded in it. That takes fewer than
    /// 64 moves, none of which splits the pile.
    is_tally_enough: bool,
}

/// The working memory of the search.
struct Work<'a, const W: usize> {
    lister: Lister<'a>,
    stack: Vec<Waiting<W>>,
    wanted: Vec<[u64; W]>,
    /// By value, whether a move of the pile at hand leads to it.
    seen: Vec<bool>,
}

impl<const W: usize> Values<W> {
    fn no_piles(&self) -> Entry {
        Entry { value: self.ending.is_misere().into(), length: 0 }
    }

    /// Records what the results lead to, and adds any pile that is not solved to `wanted`.
    #[inline]
    fn tally(&self, results: &Results, seen: &mut Vec<bool>, wanted: &mut Vec<[u64; W]>) -> Tally {
        // The mex cannot be above the number of moves.
        seen.clear();
        if results.count() >= u64::BITS as usize {
            seen.resize(results.count(), false);
        }
        let mut tally = Tally::EMPTY;
        let mut record = |next: Entry| {
            tally.record(next);
            if let Some(seen) = seen.get_mut(next.value as usize) {
                *seen = true;
            }
        };
        let mut look_up = |pile: &[u64; W]| {
            let entry = self.map.get(pile);
            if !entry.is_solved() {
                wanted.push(*pile);
            }
            entry
        };
        for (length, numbers) in results.runs() {
            let piles = numbers.as_chunks::<W>().0;
            match length / W {
                0 => record(self.no_piles()),
                1 => piles.iter().for_each(|pile| record(look_up(pile))),
                2 => piles.as_chunks().0.iter().for_each(|[one, other]| {
                    record(Entry { value: look_up(one).value ^ look_up(other).value, length: 0 })
                }),
                count => piles.chunks_exact(count).for_each(|result| {
                    let value = result.iter().fold(0, |sum, pile| sum ^ look_up(pile).value);
                    record(Entry { value, length: 0 })
                }),
            }
        }
        tally
    }

    /// Lists a pile's moves, and solves it or else makes it wait.
    #[inline]
    fn visit(
        &mut self,
        pile: [u64; W],
        work: &mut Work<W>,
        budget: &mut Budget,
    ) -> Result<(), SolveError> {
        let Work { lister, stack, wanted, seen } = work;
        let mut refusal = None;
        let mut charge = |steps| budget.spend(steps).map_err(|error| refusal = Some(error)).is_ok();
        let results = match lister.list(&pile, &mut charge) {
            Ok(results) => results,
            Err(Some(fault)) => return Err(fault.into()),
            Err(None) => return Err(refusal.expect("only a refusal stops the listing")),
        };
        let first_wanted = wanted.len();
        let tally = self.tally(results, seen, wanted);
        let lookup =
            if self.map.is_dense() { STEPS_PER_DENSE_LOOKUP } else { STEPS_PER_SPARSE_LOOKUP };
        let steps = STEPS_PER_PILE
            + lookup * (results.numbers() / W + 1) as u64
            + STEPS_PER_WAIT * (wanted.len() - first_wanted) as u64;
        if results.count() == 0 {
            self.map.insert(pile, self.no_piles());
        } else if wanted.len() == first_wanted {
            self.map.insert(pile, tally.entry(seen));
        } else {
            self.map.insert(pile, Entry::WAITING);
            let is_tally_enough = seen.is_empty() && results.runs().all(|(length, _)| length <= W);
            stack.push(Waiting { pile, first_wanted, tally, is_tally_enough });
            // The furthest pile goes last, and so is solved first, as the likeliest to be near the
            // end of the game. Most piles then need not wait, and the stack stays low.
            let distance = |to: &[u64; W]| {
                to.iter().zip(pile).map(|(a, b)| a.abs_diff(b)).fold(0, u64::saturating_add)
            };
            wanted[first_wanted..].sort_unstable_by_key(distance);
        }
        let lists = size_of_val(&stack[..]) + size_of_val(&wanted[..]) + 8 * results.numbers();
        let bytes = self.map.bytes() + lists;
        if bytes > self.bytes_charged {
            budget.keep(bytes - std::mem::replace(&mut self.bytes_charged, bytes))?;
        }
        budget.spend(steps + lister.take_steps())
    }
}

/// The circle that goes from `first` up through the waiting piles.
fn circle<const W: usize>(stack: &[Waiting<W>], first: [u64; W]) -> RuleFault {
    let piles = stack.iter().map(|waiting| waiting.pile).skip_while(|&pile| pile != first);
    let named = piles.clone().take(MAX_NAMED).map(|pile| piles_text(&pile, W));
    RuleFault::Circle { first: named.collect(), length: piles.count() }
}

impl<const W: usize> PileValues for Values<W> {
    fn solve(&mut self, piles: &[u64], budget: &mut Budget) -> Result<(), SolveError> {
        let rule = self.rule.clone();
        let wanted = piles.as_chunks().0.iter().rev().copied().collect();
        let mut work = Work { lister: rule.lister(), stack: Vec::new(), wanted, seen: Vec::new() };
        loop {
            if let Some(done) = work.stack.pop_if(|top| top.first_wanted == work.wanted.len()) {
                if done.is_tally_enough {
                    self.map.insert(done.pile, done.tally.entry(&[]));
                } else {
                    self.visit(done.pile, &mut work, budget)?;
                }
                continue;
            }
            let Some(&pile) = work.wanted.last() else { return Ok(()) };
            match self.map.get(&pile) {
                Entry::UNVISITED => self.visit(pile, &mut work, budget)?,
                Entry::WAITING => return Err(circle(&work.stack, pile).into()),
                solved => {
                    work.wanted.pop();
                    if let Some(top) = work.stack.last_mut() {
                        top.tally.record(solved);
                    }
                }
            }
        }
    }

    fn reserve(&mut self, last: u64) {
        self.map.reserve(last);
    }

    fn entry(&self, piles: &[u64]) -> Entry {
        let solved = |pile| Some(self.map.get(pile)).filter(|entry| entry.is_solved());
        let entries = piles.as_chunks().0.iter().map(|pile| solved(pile).expect("it was visited"));
        let sum = entries.reduce(|sum, next| Entry { value: sum.value ^ next.value, length: 0 });
        sum.unwrap_or(self.no_piles())
    }
}
