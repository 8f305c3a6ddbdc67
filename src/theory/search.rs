//! Memoised search of the whole game tree: for misère play, where values do not add up, and for
//! the length of small games.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use rustc_hash::FxHashMap;

use super::budget::Budget;
use super::error::SolveError;
use crate::rules::{Ending, Rules};

// These costs include the memory that each thing takes, so that the budget bounds both.
const STEPS_PER_COMPONENT: u64 = 2000;
const STEPS_PER_OPTION: u64 = 150;
pub(super) const STEPS_PER_STATE: u64 = 1000;
pub(super) const STEPS_PER_LOOKUP: u64 = 50;
/// A state and a lookup cost this much more for each component of the state.
pub(super) const STEPS_TO_STORE: u64 = 60;
pub(super) const STEPS_TO_COPY: u64 = 2;
const BYTES_PER_STATE: u128 = 100;
/// A search that holds more than this is emptied before the next position.
const BYTES_KEPT: u128 = 200 << 20;
/// A position within both of these limits is small enough to search just to learn its length.
const SMALL_POSITIONS: u64 = 5000;
const SMALL_SIZE: u128 = 100;

/// The index of a *component*: a heap or a whole game that is played independently of the rest, and
/// still has a move.
type Component = u32;

/// What each move of one component leaves of it: none, one or any number of components.
#[derive(Default)]
struct Options {
    /// The results of all the moves, one after another.
    components: Vec<Component>,
    /// For each move, where its result ends in `components`.
    ends: Vec<u32>,
}

impl Options {
    fn get(&self, index: usize) -> Option<&[Component]> {
        let end = *self.ends.get(index)?;
        let start = index.checked_sub(1).map_or(0, |previous| self.ends[previous]);
        Some(&self.components[start as usize..end as usize])
    }
}

/// Solves any sum of games from their rules alone, for one ending.
///
/// A position is broken into independent components, and is remembered as the sorted list of
/// those, its *state*. Positions that differ only in the order of their heaps are therefore solved
/// once. Clones share what has been found.
#[derive(Clone)]
pub struct Search<G>(Arc<Mutex<Memo<G>>>);

struct Memo<G> {
    ending: Ending,
    components: Vec<G>,
    indices: FxHashMap<G, Component>,
    /// The moves of each component, listed when they are first needed.
    options: Vec<Option<Options>>,
    /// The moves left in each state with best play. Whether that is odd or even tells who makes
    /// the last move, and so who wins.
    lengths: FxHashMap<Box<[Component]>, u32>,
    bytes: u128,
    /// The steps that filling the memo took, which later positions are charged for reusing it.
    cost: u64,
}

/// A state on the stack of the depth-first search. The next move to try is number `option` of the
/// component at index `slot`.
#[derive(Default)]
struct Visit {
    state: Box<[Component]>,
    slot: usize,
    option: usize,
    quickest_win: Option<u32>,
    longest: u32,
}

fn is_won(length: u32, ending: Ending) -> bool {
    (length % 2 == 1) != ending.is_misere()
}

/// Sets `next` to `state` with the component at `slot` replaced by those in `option`.
fn replace(next: &mut Vec<Component>, state: &[Component], slot: usize, option: &[Component]) {
    next.clear();
    next.extend_from_slice(state);
    next.remove(slot);
    for &left in option {
        next.insert(next.partition_point(|&other| other < left), left);
    }
}

impl<G: Rules> Memo<G> {
    fn hold(&mut self, bytes: u128, budget: &Budget) -> Result<(), SolveError> {
        budget.foresee(0, self.bytes + bytes)?;
        self.bytes += bytes;
        Ok(())
    }

    fn add_components(
        &mut self,
        part: G,
        state: &mut Vec<Component>,
        budget: &mut Budget,
    ) -> Result<(), SolveError> {
        if part.pile_count() > 1 {
            let mut piles =
                (0..part.pile_count()).map_while(|pile| part.pile_alone(pile)).peekable();
            if piles.peek().is_some() {
                return piles.try_for_each(|pile| self.add_components(pile, state, budget));
            }
        }
        budget.spend(part.pile_count() as u64 * 5)?;
        if let Some(&component) = self.indices.get(&part) {
            state.push(component);
        } else if part.has_move() {
            budget.spend(STEPS_PER_COMPONENT + 100 * part.pile_count() as u64)?;
            self.hold(300 + 16 * part.pile_count() as u128, budget)?;
            state.push(self.components.len() as Component);
            self.indices.insert(part.clone(), self.components.len() as Component);
            self.components.push(part);
            self.options.push(None);
        }
        Ok(())
    }

    fn options(
        &mut self,
        component: Component,
        budget: &mut Budget,
    ) -> Result<&Options, SolveError> {
        if self.options[component as usize].is_none() {
            let part = self.components[component as usize].clone();
            let count = part.total_moves();
            budget.foresee(count * u128::from(STEPS_PER_OPTION), self.bytes + count * 16)?;
            self.hold(count * 16, budget)?;
            let mut options = Options::default();
            for each in part.moves() {
                budget.spend(STEPS_PER_OPTION)?;
                self.add_components(part.after(each), &mut options.components, budget)?;
                options.ends.push(options.components.len() as u32);
            }
            // The bytes held above allow for two components a move.
            self.hold(4 * (options.components.len() as u128).saturating_sub(2 * count), budget)?;
            self.options[component as usize] = Some(options);
        }
        Ok(self.options[component as usize].get_or_insert_default())
    }

    /// The components of a position, in the order in which its moves are numbered.
    fn components_of(
        &mut self,
        parts: &[G],
        budget: &mut Budget,
    ) -> Result<Vec<Component>, SolveError> {
        let mut components = Vec::new();
        for part in parts {
            self.add_components(part.clone(), &mut components, budget)?;
        }
        Ok(components)
    }

    /// For each move of a position that has been visited, in order, whether it wins.
    fn winning(&mut self, parts: &[G]) -> Result<Vec<bool>, SolveError> {
        let components = self.components_of(parts, &mut Budget::unlimited())?;
        let (mut state, mut next, mut winning) = (components.clone(), Vec::new(), Vec::new());
        state.sort_unstable();
        for component in components {
            let options = self.options[component as usize].as_ref();
            for option in (0..).map_while(|index| options?.get(index)) {
                replace(
                    &mut next,
                    &state,
                    state.partition_point(|&other| other < component),
                    option,
                );
                winning.push(!is_won(self.lengths[&next[..]], self.ending));
            }
        }
        Ok(winning)
    }

    fn length(&mut self, parts: &[G], budget: &mut Budget) -> Result<u32, SolveError> {
        let (before, bytes) = (budget.spent(), self.bytes);
        let length = self.visit(parts, budget);
        if self.bytes > bytes {
            self.cost += budget.spent() - before;
        }
        length
    }

    /// Finds the length of a position and of all that can follow it. This keeps a stack of its own
    /// and does not recurse, since a game may be millions of moves long.
    fn visit(&mut self, parts: &[G], budget: &mut Budget) -> Result<u32, SolveError> {
        let mut next = self.components_of(parts, budget)?;
        next.sort_unstable();
        if let Some(&length) = self.lengths.get(&next[..]) {
            return Ok(length);
        }
        let mut stack = vec![Visit { state: next[..].into(), ..Visit::default() }];
        let mut length = 0;
        while let Some(visit) = stack.last_mut() {
            let Some(&component) = visit.state.get(visit.slot) else {
                length = visit.quickest_win.unwrap_or(visit.longest);
                self.lengths.insert(std::mem::take(&mut visit.state), length);
                stack.pop();
                continue;
            };
            let Some(option) = self.options(component, budget)?.get(visit.option) else {
                // Skip any copies of this component, since they have the same moves.
                visit.slot = visit.state.partition_point(|&other| other <= component);
                visit.option = 0;
                continue;
            };
            budget.spend(STEPS_PER_LOOKUP + STEPS_TO_COPY * visit.state.len() as u64)?;
            replace(&mut next, &visit.state, visit.slot, option);
            if let Some(&after) = self.lengths.get(&next[..]) {
                if !is_won(after, self.ending) {
                    visit.quickest_win =
                        Some(visit.quickest_win.unwrap_or(u32::MAX).min(after + 1));
                }
                visit.longest = visit.longest.max(after + 1);
                visit.option += 1;
            } else {
                budget.spend(STEPS_PER_STATE + STEPS_TO_STORE * next.len() as u64)?;
                self.hold(BYTES_PER_STATE + 4 * next.len() as u128, budget)?;
                stack.push(Visit { state: next[..].into(), ..Visit::default() });
            }
        }
        Ok(length)
    }
}

impl<G: Rules> Search<G> {
    pub fn new(ending: Ending) -> Self {
        let (components, indices, options, lengths) = Default::default();
        let memo = Memo { ending, components, indices, options, lengths, bytes: 0, cost: 0 };
        Self(Arc::new(Mutex::new(memo)))
    }

    fn memo(&self) -> MutexGuard<'_, Memo<G>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn bytes(&self) -> u128 {
        self.memo().bytes
    }

    /// Starts afresh if the memo has grown large. Strategies in use keep the old one.
    pub fn trim(&mut self) {
        if self.bytes() > BYTES_KEPT {
            let ending = self.memo().ending;
            *self = Self::new(ending);
        }
    }

    /// Visits every position that can follow a start. What earlier starts left in the memo saves
    /// time, but never changes whether this one is refused.
    pub fn solve(&mut self, parts: &[G], budget: &mut Budget) -> Result<(), SolveError> {
        self.trim();
        let ending = self.memo().ending;
        let attempt = |search: &mut Self, budget: &mut Budget| {
            // The cost of a state depends a little on the order of the visits. Charging double
            // ensures that a reused memo is never cheaper than a new one.
            let kept = search.memo().cost;
            budget.reuse(2 * kept)?;
            search.length(parts, budget)?;
            let new = search.memo().cost - kept;
            if kept > 0 { budget.reuse(new) } else { Ok(()) }
        };
        budget.as_if_afresh(self, || Self::new(ending), attempt)
    }

    /// Refuses at once a search that must visit more `positions` than the budget allows.
    pub fn foresee(parts: &[G], positions: f64, budget: &Budget) -> Result<(), SolveError> {
        let piles =
            parts.iter().flat_map(|part| (0..part.pile_count()).map(|pile| part.moves_in(pile)));
        // Count only the moves of the largest pile, which on average has half of them left.
        let lookups = piles.max().unwrap_or(0) as f64 / 2.0;
        let steps = STEPS_PER_STATE as f64 + STEPS_PER_LOOKUP as f64 * lookups;
        budget.foresee((positions * steps) as u128, (positions * BYTES_PER_STATE as f64) as u128)
    }

    /// Like [`Self::foresee`], for a game whose piles are not independent. Each of its positions is
    /// then a component of its own, and listing all their `moves` is most of the work.
    pub fn foresee_listing(moves: f64, budget: &Budget) -> Result<(), SolveError> {
        budget.foresee((moves * (STEPS_PER_OPTION + STEPS_PER_LOOKUP) as f64) as u128, 0)
    }

    /// Visits every position that can follow, and returns the moves left with best play. Unlike
    /// [`Self::solve`], this charges only for the positions that are not in the memo yet.
    pub fn length(&self, parts: &[G], budget: &mut Budget) -> Result<u32, SolveError> {
        self.memo().length(parts, budget)
    }

    /// How many moves both sides make in all, when the winner hurries and the loser stalls.
    pub fn moves_left(&self, parts: &[G]) -> Option<u128> {
        self.length(parts, &mut Budget::unlimited()).ok().map(u128::from)
    }

    /// Whether a position with about this many `positions` after it can be searched without a
    /// noticeable wait.
    pub fn is_small(parts: &[G], positions: u64) -> bool {
        positions <= SMALL_POSITIONS && parts.iter().map(G::size).sum::<u128>() <= SMALL_SIZE
    }

    /// Like [`Self::moves_left`], but returns `None` unless the position is small.
    pub fn moves_left_if_small(&self, parts: &[G]) -> Option<u128> {
        let positions = parts.iter().map(G::estimated_positions).fold(1, u64::saturating_mul);
        if !Self::is_small(parts, positions) {
            return (!parts.iter().any(G::has_move)).then_some(0);
        }
        self.moves_left(parts)
    }

    pub fn is_won(&self, parts: &[G]) -> bool {
        let mut memo = self.memo();
        let length = memo.length(parts, &mut Budget::unlimited());
        is_won(length.expect("solving the start visited this position"), memo.ending)
    }

    /// For each move of each part, in order, whether it wins.
    pub fn winning(&self, parts: &[G]) -> Vec<bool> {
        let mut memo = self.memo();
        // A cell of a chart may not follow from the start, and so may still need its visit.
        let visited = memo.length(parts, &mut Budget::unlimited());
        visited.and_then(|_| memo.winning(parts)).expect("solving the start visited this position")
    }
}
