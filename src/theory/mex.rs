//! Solves a small game from its list of moves alone.
//!
//! A position's Grundy value is the *mex* of its moves: the least number that is not the value of
//! any position that a move leads to. The player to move loses exactly when the value is 0.

use std::borrow::Cow;
use std::sync::{Mutex, MutexGuard, PoisonError};

use rustc_hash::FxHashMap;

use super::budget::{Budget, STEPS_PER_BYTE};
use super::error::SolveError;
use crate::rules::{Ending, MoveArgs, SmallGame};

/// The values of all the positions of a small game that have been visited, for one ending.
///
/// In misère play a position without a move has the value 1 and not 0, since it is a win. Such
/// values do not add up, so a misère table is only for a game whose piles are not independent.
pub struct MexTable<G> {
    ending: Ending,
    entries: Mutex<FxHashMap<G, MexEntry>>,
}

#[derive(Clone, Copy, Default)]
pub struct MexEntry {
    pub value: u32,
    /// How many moves both sides make in all, when the winner hurries and the loser stalls. It has
    /// no meaning for independent piles, since the lengths of games do not add up.
    pub length: u32,
}

/// A position on the stack of the depth-first search, and what its moves have shown so far.
struct Visit<G> {
    game: G,
    untried: Vec<MoveArgs>,
    /// By value, whether a move leads to it. The mex cannot be above the number of moves.
    seen: Vec<bool>,
    quickest_win: Option<u32>,
    longest: u32,
}

impl<G: SmallGame> Visit<G> {
    fn new(game: G) -> Self {
        let untried: Vec<_> = game.legal_moves().collect();
        let seen = vec![false; untried.len() + 1];
        Self { game, untried, seen, quickest_win: None, longest: 0 }
    }

    /// Tries moves until one leads to a position that the table lacks, and returns that position.
    /// The move is tried again once it has been visited. Returns `None` when all moves are done.
    fn try_moves(&mut self, entries: &FxHashMap<G, MexEntry>) -> Option<G> {
        while let Some(&legal) = self.untried.last() {
            let mut next = self.game.clone();
            next.apply(legal);
            match look_up(entries, &next) {
                Ok(entry) => self.record(entry),
                Err(missing) => return Some(missing.into_owned()),
            }
            self.untried.pop();
        }
        None
    }

    /// Takes into account a move that leads to `next`.
    fn record(&mut self, next: MexEntry) {
        if let Some(seen) = self.seen.get_mut(next.value as usize) {
            *seen = true;
        }
        if next.value == 0 {
            self.quickest_win = Some(self.quickest_win.unwrap_or(u32::MAX).min(next.length + 1));
        }
        self.longest = self.longest.max(next.length + 1);
    }

    fn entry(&self, ending: Ending) -> MexEntry {
        let has_no_move = self.seen.len() == 1;
        if has_no_move {
            return MexEntry { value: ending.is_misere().into(), length: 0 };
        }
        let mex = self.seen.iter().take_while(|&&seen| seen).count();
        MexEntry { value: mex as u32, length: self.quickest_win.unwrap_or(self.longest) }
    }

    /// The memory that its list of moves takes while it is on the stack.
    fn bytes(&self) -> usize {
        self.seen.len() * size_of::<MoveArgs>()
    }
}

/// Trying a move copies and hashes a position, so it costs more with more piles.
fn steps_per_move(game: &impl SmallGame) -> u64 {
    30 + 2 * game.board().sizes.len() as u64
}

fn bytes_per_position<G: SmallGame>(game: &G) -> usize {
    size_of::<(G, MexEntry)>() + size_of_val(game.board().sizes)
}

/// The entry of a position. If the table lacks it, the error is the position to visit first: the
/// game itself, or one of its independent piles.
fn look_up<'a, G: SmallGame>(
    entries: &FxHashMap<G, MexEntry>,
    game: &'a G,
) -> Result<MexEntry, Cow<'a, G>> {
    let sizes = game.board().sizes;
    if !G::INDEPENDENT_PILES || sizes.len() == 1 {
        return entries.get(game).copied().ok_or(Cow::Borrowed(game));
    }
    let mut sum = MexEntry::default();
    for &size in sizes {
        let pile = game.with_sizes(vec![size]).expect("an independent pile is a position");
        sum.value ^= entries.get(&pile).ok_or(Cow::Owned(pile))?.value;
    }
    Ok(sum)
}

impl<G: SmallGame> MexTable<G> {
    pub fn new(ending: Ending) -> Self {
        Self { ending, entries: Mutex::default() }
    }

    fn entries(&self) -> MutexGuard<'_, FxHashMap<G, MexEntry>> {
        self.entries.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Refuses at once a start that is too large, if the game can count its positions. On average
    /// they are taken to have half as many moves as the start.
    pub fn foresee(start: &G, budget: &Budget) -> Result<(), SolveError> {
        let Some(positions) = start.count_positions() else { return Ok(()) };
        let bytes = bytes_per_position(start) as u64;
        let steps = start.legal_moves().count() as u64 / 2 * steps_per_move(start);
        let steps = steps + bytes * STEPS_PER_BYTE;
        budget.foresee((positions * steps as f64) as u128, (positions * bytes as f64) as u128)
    }

    /// The entry of a position that follows from a solved start, or is a cell of its chart. Such a
    /// cell may not have been visited yet, but it is no larger than the start.
    pub fn entry(&self, game: &G) -> MexEntry {
        self.solve(game, &mut Budget::unlimited()).expect("a start of this size was solved")
    }

    /// Visits every position that can follow `start`, and returns the entry of `start`.
    pub fn solve(&self, start: &G, budget: &mut Budget) -> Result<MexEntry, SolveError> {
        let mut entries = self.entries();
        loop {
            match look_up(&entries, start) {
                Ok(entry) => return Ok(entry),
                Err(missing) => self.visit(&mut entries, missing.into_owned(), budget)?,
            }
        }
    }

    /// Keeps a stack of its own and does not recurse, since a game may last thousands of moves.
    fn visit(
        &self,
        entries: &mut FxHashMap<G, MexEntry>,
        start: G,
        budget: &mut Budget,
    ) -> Result<(), SolveError> {
        let mut stack = vec![Visit::new(start)];
        let (mut stack_bytes, mut peak_bytes) = (stack[0].bytes(), 0);
        while let Some(mut visit) = stack.pop() {
            let Some(missing) = visit.try_moves(entries) else {
                budget.spend(visit.seen.len() as u64 * steps_per_move(&visit.game))?;
                budget.keep(bytes_per_position(&visit.game))?;
                stack_bytes -= visit.bytes();
                let entry = visit.entry(self.ending);
                entries.insert(visit.game, entry);
                continue;
            };
            let next = Visit::new(missing);
            stack_bytes += next.bytes();
            if stack_bytes > peak_bytes {
                budget.keep(stack_bytes - peak_bytes)?;
                peak_bytes = stack_bytes;
            }
            stack.extend([visit, next]);
        }
        Ok(())
    }
}
