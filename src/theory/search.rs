//! Memoised search of the whole game tree: for misère play, where values do not add up, and for
//! the length of small games.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use rustc_hash::FxHashMap;

use super::budget::Budget;
use super::error::SolveError;
use super::outcome::Outcome;
use crate::i18n::{Message, msg};
use crate::rules::{Ending, Rules};

// Memory is charged for as steps too, so that the budget bounds both.
const STEPS_PER_PIECE: u64 = 2000;
const STEPS_PER_OPTION: u64 = 150;
const STEPS_PER_STATE: u64 = 1000;
const STEPS_PER_LOOKUP: u64 = 50;
const BYTES_PER_STATE: u128 = 100;
/// What is remembered from one position to the next.
const BYTES_KEPT: u128 = 200 << 20;
/// A game within both of these is searched just to learn its length.
const SMALL_POSITIONS: u64 = 5000;
const SMALL_SIZE: u128 = 100;

/// Stands for something that has a move and is played on its own: a heap, or another game.
type Piece = u32;

/// Solves any sum of games from their rules alone, for one ending.
///
/// A position is broken into pieces that never affect each other, and only the sorted set of
/// those is remembered, so the order of the heaps costs nothing. Clones share what has been found.
#[derive(Clone)]
pub struct Search<G>(Arc<Mutex<Memo<G>>>);

struct Memo<G> {
    ending: Ending,
    pieces: Vec<G>,
    numbers: FxHashMap<G, Piece>,
    /// What each move of a piece leaves of it, once asked for.
    options: Vec<Option<Vec<[Option<Piece>; 2]>>>,
    /// The moves left in each sorted set of pieces. Who makes the last move follows from it.
    lengths: FxHashMap<Box<[Piece]>, u32>,
    bytes: u128,
    /// The steps that all of it took.
    cost: u64,
}

/// A state whose moves are being tried.
#[derive(Default)]
struct Visit {
    state: Box<[Piece]>,
    slot: usize,
    option: usize,
    quickest_win: Option<u32>,
    longest: u32,
}

fn is_won(length: u32, ending: Ending) -> bool {
    (length % 2 == 1) != ending.is_misere()
}

/// Makes `next` the sorted state in which one piece has given way to what a move left of it.
fn replace(next: &mut Vec<Piece>, state: &[Piece], slot: usize, option: [Option<Piece>; 2]) {
    next.clear();
    next.extend_from_slice(state);
    next.remove(slot);
    for left in option.into_iter().flatten() {
        next.insert(next.partition_point(|&other| other < left), left);
    }
}

impl<G: Rules> Memo<G> {
    fn hold(&mut self, bytes: u128, budget: &Budget) -> Result<(), SolveError> {
        budget.foresee(0, self.bytes + bytes)?;
        self.bytes += bytes;
        Ok(())
    }

    fn add_pieces(
        &mut self,
        part: G,
        state: &mut Vec<Piece>,
        budget: &mut Budget,
    ) -> Result<(), SolveError> {
        if part.piles() > 1 {
            let mut piles = (0..part.piles()).map_while(|pile| part.pile_alone(pile)).peekable();
            if piles.peek().is_some() {
                return piles.try_for_each(|pile| self.add_pieces(pile, state, budget));
            }
        }
        budget.spend(part.piles() as u64 * 5)?;
        if let Some(&piece) = self.numbers.get(&part) {
            state.push(piece);
        } else if part.has_move() {
            budget.spend(STEPS_PER_PIECE + 100 * part.piles() as u64)?;
            self.hold(300 + 16 * part.piles() as u128, budget)?;
            state.push(self.pieces.len() as Piece);
            self.numbers.insert(part.clone(), self.pieces.len() as Piece);
            self.pieces.push(part);
            self.options.push(None);
        }
        Ok(())
    }

    fn options(
        &mut self,
        piece: Piece,
        budget: &mut Budget,
    ) -> Result<&[[Option<Piece>; 2]], SolveError> {
        if self.options[piece as usize].is_none() {
            let part = self.pieces[piece as usize].clone();
            let count = part.total_moves();
            budget.foresee(count * u128::from(STEPS_PER_OPTION), self.bytes + count * 16)?;
            self.hold(count * 16, budget)?;
            let (mut options, mut left) = (Vec::with_capacity(count as usize), Vec::new());
            for each in part.moves() {
                budget.spend(STEPS_PER_OPTION)?;
                self.add_pieces(part.after(each), &mut left, budget)?;
                options.push([left.pop(), left.pop()]);
            }
            self.options[piece as usize] = Some(options);
        }
        Ok(self.options[piece as usize].as_deref().unwrap_or_default())
    }

    /// The pieces in the order of their moves.
    fn pieces_of(&mut self, parts: &[G], budget: &mut Budget) -> Result<Vec<Piece>, SolveError> {
        let mut pieces = Vec::new();
        for part in parts {
            self.add_pieces(part.clone(), &mut pieces, budget)?;
        }
        Ok(pieces)
    }

    /// For each move of a position that has been visited, in order, whether it wins.
    fn winning(&mut self, parts: &[G]) -> Result<Vec<bool>, SolveError> {
        let pieces = self.pieces_of(parts, &mut Budget::unlimited())?;
        let (mut state, mut next, mut winning) = (pieces.clone(), Vec::new(), Vec::new());
        state.sort_unstable();
        for piece in pieces {
            for &option in self.options[piece as usize].iter().flatten() {
                replace(&mut next, &state, state.partition_point(|&other| other < piece), option);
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

    /// Keeps its own stack, since a game may be millions of moves long.
    fn visit(&mut self, parts: &[G], budget: &mut Budget) -> Result<u32, SolveError> {
        let mut next = self.pieces_of(parts, budget)?;
        next.sort_unstable();
        if let Some(&length) = self.lengths.get(&next[..]) {
            return Ok(length);
        }
        let mut stack = vec![Visit { state: next[..].into(), ..Visit::default() }];
        let mut length = 0;
        while let Some(visit) = stack.last_mut() {
            let Some(&piece) = visit.state.get(visit.slot) else {
                length = visit.quickest_win.unwrap_or(visit.longest);
                self.lengths.insert(std::mem::take(&mut visit.state), length);
                stack.pop();
                continue;
            };
            let Some(&option) = self.options(piece, budget)?.get(visit.option) else {
                // Equal pieces have equal moves.
                visit.slot = visit.state.partition_point(|&other| other <= piece);
                visit.option = 0;
                continue;
            };
            budget.spend(STEPS_PER_LOOKUP + 2 * visit.state.len() as u64)?;
            replace(&mut next, &visit.state, visit.slot, option);
            if let Some(&after) = self.lengths.get(&next[..]) {
                if !is_won(after, self.ending) {
                    visit.quickest_win =
                        Some(visit.quickest_win.unwrap_or(u32::MAX).min(after + 1));
                }
                visit.longest = visit.longest.max(after + 1);
                visit.option += 1;
            } else {
                budget.spend(STEPS_PER_STATE + 60 * next.len() as u64)?;
                self.hold(BYTES_PER_STATE + 4 * next.len() as u128, budget)?;
                stack.push(Visit { state: next[..].into(), ..Visit::default() });
            }
        }
        Ok(length)
    }
}

impl<G: Rules> Search<G> {
    pub fn new(ending: Ending) -> Self {
        let (pieces, numbers, options, lengths) = Default::default();
        let memo = Memo { ending, pieces, numbers, options, lengths, bytes: 0, cost: 0 };
        Self(Arc::new(Mutex::new(memo)))
    }

    fn memo(&self) -> MutexGuard<'_, Memo<G>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn bytes(&self) -> u128 {
        self.memo().bytes
    }

    /// Starts afresh when much is held. Strategies in use keep what they need.
    pub fn trim(&mut self) {
        if self.bytes() > BYTES_KEPT {
            let ending = self.memo().ending;
            *self = Self::new(ending);
        }
    }

    /// Visits everything that can follow a start, or refuses as a new search would.
    pub fn solve(&mut self, parts: &[G], budget: &mut Budget) -> Result<(), SolveError> {
        self.trim();
        let ending = self.memo().ending;
        let attempt = |search: &mut Self, budget: &mut Budget| {
            // The order of visits changes the count of steps a little, so what is kept pays double.
            let kept = search.memo().cost;
            budget.reuse(2 * kept)?;
            search.length(parts, budget)?;
            let new = search.memo().cost - kept;
            if kept > 0 { budget.reuse(new) } else { Ok(()) }
        };
        budget.as_if_afresh(self, || Self::new(ending), attempt)
    }

    /// Refuses at once a search that must visit so many `positions`.
    pub fn foresee(parts: &[G], positions: f64, budget: &Budget) -> Result<(), SolveError> {
        let piles = parts.iter().flat_map(|part| (0..part.piles()).map(|pile| part.moves_in(pile)));
        // The largest pile keeps half its moves, on average.
        let lookups = piles.max().unwrap_or(0) as f64 / 2.0;
        let steps = STEPS_PER_STATE as f64 + STEPS_PER_LOOKUP as f64 * lookups;
        budget.foresee((positions * steps) as u128, (positions * BYTES_PER_STATE as f64) as u128)
    }

    /// Visits everything that can follow, so that all of it is then answered at once.
    pub fn length(&self, parts: &[G], budget: &mut Budget) -> Result<u32, SolveError> {
        self.memo().length(parts, budget)
    }

    /// Both sides' moves to the end, when the winner hurries and the loser stalls.
    pub fn moves_left(&self, parts: &[G]) -> Option<u128> {
        self.length(parts, &mut Budget::unlimited()).ok().map(u128::from)
    }

    /// The same, if finding it cannot keep anyone waiting.
    pub fn moves_left_if_small(&self, parts: &[G]) -> Option<u128> {
        let positions = parts.iter().map(G::estimated_positions).fold(1, u64::saturating_mul);
        if positions > SMALL_POSITIONS || parts.iter().map(G::size).sum::<u128>() > SMALL_SIZE {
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

/// The reason when there is no formula and no nim-sum to show.
pub fn searched_reason(outcome: Outcome) -> Message {
    msg!("why-searched", outcome = outcome.id())
}
